; Reading the parts of a star command. Y is the offset in line_buffer throughout.

        .include "atom.inc"
        .include "cassette.inc"

; skip_command_spaces: moves Y to the next character that is not a space.
;   Out:      A = that character
;   Keeps:    X
routine_at $F875, next_command_character
        iny
entry skip_command_spaces, $F876
        lda line_buffer,y
        cmp #' '
        beq next_command_character
        rts

; hex_digit_value: converts the character in A.
;   Out:      C clear and A = 0 to 15; or C set if it is not a hexadecimal digit, with 7 off A if it is above '9'.
;             As on the original, the seven characters between '9' and 'A' count as 3 to 9
;   Keeps:    X, Y
routine_at $F87E, hex_digit_value
        cmp #'9' + 1
        bcc @figure
        sbc #'A' - '9' - 1
@figure:
        eor #'0'
        cmp #16
        bcc @done
        eor #'0'
@done:  rts

; read_hex: reads a hexadecimal number, after any spaces. Its last four digits count.
;   In:       X = where in page zero to put it
;   Out:      Z set, and the number 0, if there is none; the byte at X + 2 is then 0, and otherwise $FF
;   Keeps:    X
routine_at $F893, read_hex
        jsr skip_command_spaces
        lda #0
        sta 0,x
        sta 1,x
@digit: sta 2,x
        lda line_buffer,y
        jsr hex_digit_value
        bcs @done
        sec                     ; a 1 behind the digit's four bits marks their end
        rol a
        .repeat 4
        asl a
        .endrepeat
@bit:   rol 0,x
        rol 1,x
        asl a
        bne @bit
        iny
        lda #$FF
        bne @digit              ; always
@done:  lda 2,x
        rts

; need_hex: read_hex, but the number must be there.
;   Errors:   135
routine_at $FA65, need_hex
        jsr read_hex
        branch_out beq, syntax_error
        rts

; need_command_end: checks that only spaces are left.
;   Keeps:    X
;   Errors:   135
routine_at $FA76, need_command_end
        jsr skip_command_spaces
        cmp #CR
        beq command_ended
entry syntax_error, $FA7D
        jsr print_inline
        .byte "SYN?"
        fail ERROR_COMMAND_SYNTAX
command_ended:
        rts

; read_name: copies a name in quotes to string_buffer. With no quote there, the name is empty.
;   Out:      file_name points at it; X = file_block
;   Errors:   135
routine_at $F818, read_name
        ldx #<string_buffer
        jsr skip_command_spaces
        cmp #'"'
        bne @end
@next:  iny
        lda line_buffer,y
        cmp #'"'
        bne @store
        iny
        cmp line_buffer,y       ; two quotes stand for one
        bne @end
@store: sta string_buffer & $FF00,x
        inx
        cmp #CR
        bne @next
        jmp syntax_error
@end:   lda #CR
        sta string_buffer & $FF00,x
        jmp point_at_name

; point_at_name: the end of read_name. The community's card ROM reads names in its own way, and then calls this.
;   Out:      file_name points at string_buffer; X = file_block
;   Keeps:    Y
routine_at $F844, point_at_name
        lda #<string_buffer
        sta file_name
        lda #>string_buffer
        sta file_name+1
        ldx #file_block
        rts
