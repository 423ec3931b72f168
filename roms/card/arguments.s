; Reading the parts of a star command. Y is the offset in line_buffer throughout, and moves past what is read.

; read_name: copies a name to name_buffer. It ends at a space, or is in quotes. With none there, it is empty.
;   Out:      file_name points at it; X = its length, Z set if that is 0
;   Errors:   118, 135
read_name:
        set_word file_name, name_buffer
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
        beq bad_syntax
        cmp #'"'
        bne @inside
        iny
        cmp line_buffer,y       ; two quotes stand for one
        beq @inside
@end:   lda #CR
        sta name_buffer,x
        txa
        rts

@store: sta name_buffer,x
        inx
        cpx #LONGEST_PATH + 1
        bcs @too_long
        rts
@too_long:
        jmp name_too_long

; need_name: read_name, but the name must be there.
;   Errors:   118, 135
need_name:
        jsr read_name
        beq bad_syntax
        rts

; need_hex: read_hex, but the number must be there.
;   Errors:   135
need_hex:
        jsr read_hex
        bcc bad_syntax
        rts

; need_command_end: checks that only spaces are left.
;   Keeps:    X
;   Errors:   135
need_command_end:
        jsr skip_command_spaces
        cmp #CR
        bne bad_syntax
        rts

bad_syntax:
        jmp syntax_error

; read_hex: reads a hexadecimal number, after any spaces. Its last four digits count.
;   In:       X = where in page zero to put it
;   Out:      C set if there is one; if not, nothing is stored
;   Keeps:    X
read_hex:
        jsr skip_command_spaces
        jsr hex_digit_value
        bcs @none
        pha
        lda #0
        sta 0,x
        sta 1,x
        pla
@digit:
    .repeat 4
        asl 0,x
        rol 1,x
    .endrepeat
        ora 0,x
        sta 0,x
        iny
        lda line_buffer,y
        jsr hex_digit_value
        bcc @digit
        rts
@none:  clc
        rts
