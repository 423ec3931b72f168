; Scanning the keyboard, waiting for a key, and turning its number into a character.

        .include "atom.inc"
        .include "console.inc"

KEY_ROWS        = 10
KEY_BITS        = 6
DISPLAY_MODE    = $F0           ; the half of port A that is not the keyboard's
LOCKED          = $60
CONTROL_BITS    = $1F

; scan_keys: looks once for the key with the highest number. A key's number is 10 * bit + 9 - row.
;   In:       at scan_keys_from, Y = what the highest key is to count as
;   Out:      a key is down: C clear, Y = its number, A = its bit, X = 10 - its row, N clear if SHIFT is down
;             none is: C set, Y = $FF, A = X = 0
;             Z set; V clear if CTRL is down; row 0 is selected
routine_at $FE71, scan_keys
        ldy #KEY_BITS * KEY_ROWS - 1
entry scan_keys_from, $FE73
        lda #1 << (KEY_BITS - 1)
        clc
        jmp scan_bit

; Games call the scan on every turn, so it takes the original's time: 220 cycles for each bit.
routine scan_bit, ONE_PAGE
        ldx #KEY_ROWS
@row:   bit PORT_B
        beq @down
        dey
        inc PORT_A
        dex
        bne @row
        pha
        lda #DISPLAY_MODE
        and PORT_A
        sta PORT_A
        pla
        pha                     ; 7 cycles
        pla
        lsr a
        bcc scan_bit
        rts
@down:  jmp select_first_row

; select_first_row: selects row 0 of the keyboard.
;   Keeps:    everything, and the display mode
routine_at $FE85, select_first_row
        php
        pha
        lda #DISPLAY_MODE
        and PORT_A
        sta PORT_A
        pla
        plp
        rts

; Loaders point the read vector here so that no key is needed.
routine_at $FE93, read_nothing
        rts

; read_character: the standard OSRDCH. Programs come in at the later entries with the status pushed.
;   Out:      A = the character
;   Keeps:    X, Y, the flags
routine_at $FE94, read_character
        sty saved_y
        stx saved_x
        php
        cld
await_release:
        jsr scan_keys
        bcs @settle
        bit PORT_C
        bvs await_release       ; unless REPT is down
@settle:
        jsr wait_tenth_second
entry await_key, $FEA7
        jsr scan_keys
        bcs await_key
        jsr scan_keys           ; again, in case the key bounced
        bcs await_key
entry convert_key_in_y, $FEB1
        tya
entry convert_key, $FEB2
        jmp key_to_character

toggle_lock:
        lda #LOCKED
        eor lock_mask
        sta lock_mask
        bcs await_release       ; always

routine_at $FEC1, jump_via_console_scratch
        jmp (console_scratch)

routine_at $FEC4, try_lower_class
        dex

; classify: finds the class of a control code or of a key number.
;   In:       A = the code or number, X = the highest class to try
;   Out:      X = its class, Z set if A is the first of that class, C set
;   Keeps:    A, Y
entry classify, $FEC5
        cmp class_starts,x
        bcc try_lower_class
        rts

table class_starts, ONE_PAGE
        .byte 0, 8, 9, 10, 11, 12, 13, 14, 15, 30, DELETE

; For each class of key: its first number, its first character, and the bits that SHIFT flips.
.macro key_classes field
        field  0, ' ',    0
        field  1, '[',    $20
        field  5, 0,      0     ; LOCK
        field  6, 0,      0     ; the cursor keys
        field  8, 8,      0     ; RETURN, and places with no key
        field 14, 0,      0     ; COPY
        field 15, DELETE, 0
        field 16, '0',    0
        field 17, '1',    $10
        field 28, ',',    $10
        field 32, '@',    $20
        field 33, 'A',    $20
        field 59, ESC,    0
.endmacro

.macro first_key key, character, shifted
        .byte key
.endmacro

.macro character_offset key, character, shifted
        .byte <(character - key)
.endmacro

.macro shift_bits key, character, shifted
        .byte shifted
.endmacro

        key_classes first_key

table key_offsets
        key_classes character_offset

table key_shifts
        key_classes shift_bits

; The disc ROM classifies a key itself, and jumps to one of these with C set. One routine serves every class.
.macro key_class_entry address, name
        routine_at address, name
        branch_out bcs, key_to_character
.endmacro

        key_class_entry $FD9A, convert_lock
        key_class_entry $FDC0, convert_delete
        key_class_entry $FDC2, convert_escape
        key_class_entry $FDC6, convert_letter
        key_class_entry $FDC8, convert_at_sign
        key_class_entry $FDD2, convert_bracket
        key_class_entry $FDD6, convert_punctuation
        key_class_entry $FDD8, convert_digit
        key_class_entry $FDDF, convert_space

; key_to_character: ends a read with the character of a key, or acts on the key and waits for another.
;   In:       A = Y = the key's number; the status is pushed
routine_at $FDE2, key_to_character
        ldx #CLASS_LAST_KEY
        jsr classify
        cpx #CLASS_LOCK_KEY
        beq @lock
        cpx #CLASS_CURSOR_KEYS
        beq @cursor
        cpx #CLASS_COPY_KEY
        beq @copy
        cpx #CLASS_LETTER_KEYS
        bne @plain
        eor lock_mask
@plain: clc
        adc key_offsets-CLASS_FIRST_KEY,x
        bit PORT_B
        bmi @unshifted
        eor key_shifts-CLASS_FIRST_KEY,x
@unshifted:
        branch_out bvs, leave_read
        cmp #DELETE             ; CTRL spares this, and the $DF that no key at all gives
        branch_out bcs, leave_read
        and #CONTROL_BITS
        branch_out bpl, leave_read ; always
@lock:  jmp toggle_lock
@cursor:
        jmp move_cursor
@copy:  jmp copy_character

; Keys 6 and 7 give the codes 9 and 11, or one less with SHIFT.
routine move_cursor
        lda PORT_B
        asl a
        tya
        rol a
        eor #4
        jsr show_character
        jmp await_release

; Undoes what act_at_cursor does to a character. C is set.
routine copy_character
        ldy column
        jsr wait_flyback
        lda cursor_mask
        eor (row_address),y
        bmi @in_order
        eor #$60
@in_order:
        sbc #$20
        jmp leave_read
