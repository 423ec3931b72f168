; INPUT.

        .include "basic.inc"

routine input_statement
@item:  jsr print_text_items
        cmp #','
        beq @passed
        cmp #'$'
        beq @string
        jsr push_variable_number
        bcc @end
        jsr read_reply
        jsr assign_reply
        jsr skip_comma
        bcc @item
@end:   jmp end_statement

@string:
        sty text_index
        jsr expression
        jsr read_reply
        jsr aim_at_string_buffer
        ldy #other
        jsr pop_to
        jsr copy_string
        ldy text_index
@passed:
        sty text_index
        jmp @item

; assign_reply: assign_variable, with the reply as the text.
;   In:       the variable's number, pushed; the reply in string_buffer
;   Keeps:    text_ptr, text_index
;   Errors:   those of an expression
routine assign_reply
        lda text_index
        pha
        lda text_ptr+1
        pha
        lda text_ptr
        pha
        ldx #<string_buffer
        stx text_ptr
        ldx #>string_buffer
        stx text_ptr+1
        dex
        stx text_index
        jsr assign_variable
        pla
        sta text_ptr
        pla
        sta text_ptr+1
        pla
        sta text_index
        rts
