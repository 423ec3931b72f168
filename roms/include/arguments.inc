; Reading the parts of a star command, for the ROMs at #E000. Y is the offset in line_buffer throughout, and moves past
; what is read. The file that includes this defines LONGEST_STRING, and has within reach of a branch the three errors:
; string_too_long, unclosed_quote and bad_syntax.

; copy_string: copies a name or an argument to string_buffer, with a CR. It is in quotes, or else runs to the next
; space. With none there, it is empty.
;   Out:      X = its length, Z set if that is 0
copy_string:
        ldx #0
        jsr skip_command_spaces
        cmp #'"'
        beq @quoted
@bare:  cmp #' '
        beq @end
        cmp #CR
        beq @end
        jsr @store
        iny
        lda line_buffer,y
        jmp @bare

@inside:
        jsr @store
@quoted:
        iny
        lda line_buffer,y
        cmp #CR
        beq unclosed_quote
        cmp #'"'
        bne @inside
        iny
        cmp line_buffer,y       ; two quotes stand for one
        beq @inside
@end:   lda #CR
        sta string_buffer,x
        txa
        rts

@store: sta string_buffer,x
        inx
        cpx #LONGEST_STRING + 1
        bcs string_too_long
        rts

; need_command_end: checks that only spaces are left.
;   Keeps:    X
need_command_end:
        jsr skip_command_spaces
        cmp #CR
        bne bad_syntax
        rts

; read_hex: reads a hexadecimal number, after any spaces. Its last four digits count.
;   In:       X = where in page zero to put it
;   Out:      C set, and nothing stored, if there is none
;   Keeps:    X
read_hex:
        jsr skip_command_spaces
        jsr hex_digit_value
        bcs @done
        sta 0,x
        lda #0
        sta 1,x
@digit: iny
        lda line_buffer,y
        jsr hex_digit_value
        bcs @end
    .repeat 4
        asl 0,x
        rol 1,x
    .endrepeat
        ora 0,x
        sta 0,x
        jmp @digit
@end:   clc
@done:  rts
