; Loading a file from tape, and the catalogue.

        .include "atom.inc"
        .include "cassette.inc"

; A load has no other use for these.
expected_sum = file_exec + 1
wanted_block = file_start + 1

; load_file: the standard OSLOAD.
;   In:       X = the address in page zero of a block: see file_block
;   Out:      the last header read; load_mode
;   Keeps:    the flags
;   Errors:   6, 48, 118, 165
routine_at $F96E, load_file
        php
        sei
        cld
        jsr take_file_block
        lda #ASK_PLAY
        jsr prompt_for_tape
        nop                     ; runs on

; load_unprompted: the same without the prompt, by JMP with the status pushed and the block in file_block.
entry load_unprompted, $F97A
        sei
        jsr test_unnamed
        beq @unnamed
        jsr load_named
        lda #0
        beq @done               ; always
@unnamed:
        jsr load_unnamed
@done:  sta load_mode
        plp
        rts

; load_named: loads blocks up to the last of the file.
;   In:       Y = 0
routine load_named
        sty wanted_block
@block: jsr find_block
        jsr choose_address
        bit header_flags
        bvc @check
        ldy #$FF
@byte:  iny
        jsr osbget
        sta (file_load),y
        cpy header_length
        bne @byte
@check: lda checksum
        sta expected_sum
        jsr osbget
        cmp expected_sum
        bne @damaged
        bit header_flags
        bpl @done
        inc file_load+1
        inc wanted_block
        bne @block              ; always: no file has 256 blocks
@done:  rts
@damaged:
        jsr print_inline
        .byte "SUM"
        fail ERROR_CHECKSUM

; find_block: reads headers until one has the file's name and, unless any will do, the number in wanted_block.
;   In:       file_name, wanted_block, load_mode
;   Out:      the header, as read_header leaves that of a named block
;   Errors:   48 if CTRL ends the search
routine find_block
        jsr read_header
        bcc @given_up
        bne find_block
        ldy #$FF
@letter:
        iny
        lda (file_name),y
        cmp tape_name,y
        bne @other_file
        cmp #CR
        bne @letter

        bit load_mode
        bmi @found
        lda header_block+1
        bne @rewind
        lda header_block
        cmp wanted_block
        bcc find_block
        beq @found
@rewind:
        lda #ASK_REWIND
        jsr prompt_for_tape
        lda #ASK_PLAY
        jsr prompt_for_tape
        jmp find_block
@found: rts

@other_file:
        lda header_flags
        and #NOT_FIRST_BLOCK
        ora messages_off
        bne find_block
        tay
        jsr print_tape_name
        jsr oscrlf
        jmp find_block
@given_up:
        fail ERROR_SEARCH_ENDED

; choose_address: sets file_load to the address in the header, unless the caller gave one.
;   In:       file_load_given, header_load
;   Keeps:    X, Y, C
routine choose_address
        bit file_load_given
        bmi @done
        lda header_load
        sta file_load
        lda header_load+1
        sta file_load+1
@done:  rts

; load_unnamed: loads the next unnamed file.
;   Out:      file_load = the address after the data; A = WAS_UNNAMED
routine load_unnamed
        jsr read_header
        bcs @heard
        jmp command_error
@heard: beq load_unnamed
        jsr choose_address
        ldy #0
@byte:  jsr osbget
        sta (file_load),y
        ldx #file_load
        jsr step_to_limit
        ldx #header_load
        jsr step_to_limit
        bne @byte
        lda #WAS_UNNAMED
        rts

; catalogue_command: *CAT. Prints a line for each header, until CTRL is pressed.
routine catalogue_command
        jsr need_command_end
        php
        sei
        lda #ASK_PLAY
        jsr prompt_for_tape
@header:
        jsr read_header
        bcc @done
        beq @named
        ldy #0
        sty header_flags
        jsr pad_tape_name
        bcs @addresses          ; always
@named: ldy #0
        jsr print_tape_name
@addresses:
        jsr print_header_addresses
        bit header_flags
        bvc @end_line
        ldx #header_block
        jsr print_hex_word
        lda header_length
        jsr print_hex_byte
@end_line:
        jsr oscrlf
        jmp @header
@done:  plp
        rts
