; Reading the parts of a command. Y is the offset in line_buffer throughout.

MAX_STRING      = 63

; read_string: copies a name or an argument to string_buffer. It is in quotes, or else runs to the next space.
;   Out:      block_name points at it, and a CR ends it
;   Errors:   181
read_string:
        lda #<string_buffer
        sta block_name
        lda #>string_buffer
        sta block_name+1
        ldx #0
        jsr skip_command_spaces
        cmp #'"'
        beq @quoted
@plain: cmp #CR
        beq @end
        cmp #' '
        beq @end
        jsr @store
        iny
        lda line_buffer,y
        jmp @plain
@in_quotes:
        jsr @store
@quoted:
        iny
        lda line_buffer,y
        cmp #CR
        beq bad_name
        cmp #'"'
        bne @in_quotes
        iny
        cmp line_buffer,y       ; two quotes stand for one
        beq @in_quotes
@end:   lda #CR
@store: sta string_buffer,x
        cpx #MAX_STRING + 1
        bcs bad_name
        inx
        rts

bad_name:
        fail_with "NAME?", ERROR_FILE_NAME

; read_address: reads a hexadecimal number, after any spaces. Its last four digits count.
;   In:       X = where in page zero to put it
;   Out:      C set, and nothing stored, if there is none
read_address:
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

; read_last_string: read_string, of the last thing on the line.
; need_end: checks that only spaces are left.
;   Keeps:    X, for need_end
;   Errors:   223
read_last_string:
        jsr read_string
need_end:
        jsr skip_command_spaces
        cmp #CR
        bne bad_syntax
        rts

bad_syntax:
        fail_with "SYNTAX?", ERROR_DOS_SYNTAX
