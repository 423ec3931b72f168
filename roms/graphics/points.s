; The point routines, which PLOT reaches through point_vector and machine code calls directly.
;
; All but mode 0's turn x and y into the number of a bit, counted from the top left, and go on to paint_bit.
; Games call them in their inner loops, so each takes the time that it takes on an Atom, on the screen and off it.
;
;   In:       point_x, point_y; point_action = 1 to set, 2 to invert, anything else to clear
;   Out:      on the screen: point_address, A = the byte's new value, with N and Z set from it; Y = 0, C clear
;   Keeps:    all of page zero but point_address and point_scratch

        .include "atom.inc"

row             = point_address + 1     ; becomes the address's high byte as the bit's number is divided by 8
mask            = point_scratch

; X on the way to paint_bit.
ONE_BIT         = 0
TWO_BITS        = 1

; Leaves by OFF unless x and y are both less than 256.
.macro clip_high_bytes off
        lda point_y + 1
        ora point_x + 1
        bne off
.endmacro

; Turns the last y, in A, into the row counted from the top, or leaves by OFF.
.macro find_row off
        sec
        sbc point_y
        bcc off
.endmacro

; Spends a few cycles, too few for a pace.
.macro idle cycles
    .repeat cycles / 2
        nop
    .endrepeat
.endmacro

routine_at $F6E2, point_mode_0
        clip_high_bytes @off
        lda point_x
        cmp #64
        bcs @off
        lda #47 + 1             ; C is clear
        sbc point_y
        bcc @off
        ldy #3                  ; from memory, for a loop of 8 cycles
        sty point_scratch
        ldx #$FF
@divide:
        inx                     ; three rows of points to a row of characters
        sbc point_scratch
        bcs @divide
        tay                     ; -3 to -1, from the top of the character down

        txa
    .repeat 5
        asl
    .endrepeat
        sta point_address
        lda #>SCREEN
        adc #0
        sta point_address + 1
        lda point_x
        lsr
        ora point_address
        sta point_address

        tya
        rol                     ; -6 to -1: the block's mask, counted back from the end of the table
        tay
        lda point_masks + 8 - 256,y
        jmp paint_mask
@off:   rts

; The start of a routine for a picture 128 points wide. It goes on with Y = x and A = the last y.
.macro start_128_wide last_y, off
        clip_high_bytes off
        ldy point_x
        bmi off
        lda #last_y
.endmacro

routine_at $F73B, point_mode_1
        start_128_wide 63, @off
        jmp point_128_wide
@off:   rts

routine_at $F754, point_mode_2
        start_128_wide 95, @off
        jmp point_128_wide
@off:   rts

routine_at $F76D, point_mode_3
        start_128_wide 191, @off
        jmp point_128_wide
@off:   rts

routine_at $F7AA, point_mode_4
        clip_high_bytes @off
        pace 12
        lda #191
        find_row @off
        sta row
        lda point_x
        ldx #ONE_BIT
        pace 12
        idle 4
        jmp paint_bit
@off:   rts

table_at $F7C9, point_masks
        .byte 128, 64, 32, 16, 8, 4, 2, 1

routine_at $DF52, point_colour_1
        clip_high_bytes @off
        lda point_x
        cmp #64
        bcs @off
        asl
        tay
        lda #63
        find_row @off
        ldx #TWO_BITS
        jmp point_in_16_bytes
@off:   rts

routine_at $DF70, point_colour_2
        start_128_wide 63, @off
        jmp point_128_wide_colour
@off:   rts

routine_at $DF88, point_colour_3
        start_128_wide 95, @off
        jmp point_128_wide_colour
@off:   rts

routine_at $DFA0, point_colour_4
        start_128_wide 191, off_screen
point_128_wide_colour:
        pace 12
        find_row off_screen
        sta row
        tya
        asl
        ldx #TWO_BITS
        jmp paint_bit
off_screen:
        rts

; The rest of the routine for modes 1 to 3, with Y = x and A = the last y.
routine point_128_wide, ONE_PAGE
        idle 8
        find_row painted
        ldx #ONE_BIT

; point_in_16_bytes: paint_bit, for bit Y of row A in a picture with 128 bits to a row.
point_in_16_bytes:
        sta row
        tya
        asl
        lsr row
        ror
        ; Runs on.

; paint_bit: acts on the point that begins at a bit of the picture.
;   In:       row and A = the high and low bytes of the bit's number, X = ONE_BIT or TWO_BITS
paint_bit:
        tay
        lsr row
        ror
        lsr row
        ror
        sec                     ; the screen is at $8000
        ror row
        ror
        sta point_address
        tya
        and #7
        tay
        lda point_masks,y
        dex
        bmi paint_mask

        ora point_masks + 1,y
        ldy #0
        ldx point_action
        dex
        bne invert_or_clear
        sta mask
        idle 2
        lda colour_byte
        eor (point_address),y
        and mask
        jmp flip_bits

; paint_mask: acts on the bit of the byte at point_address that is set in A.
paint_mask:
        ldy #0
        ldx point_action
        dex
        bne invert_or_clear
        idle 2
        clc
        ora (point_address),y
        sta (point_address),y
painted:
        rts

invert_or_clear:
        dex
        beq flip_bits
        and (point_address),y
flip_bits:
        clc
        eor (point_address),y
        sta (point_address),y
        rts
