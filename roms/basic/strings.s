; Strings: operands, and assignment.

        .include "basic.inc"

; string_operand: reads quoted text, which it copies to string_buffer, or an address with an optional dollar sign.
;   Out:      value = the string's address; X = slots_used, with nothing pushed
;   Errors:   200
routine_at $CEB1, string_operand
        jsr peek_char
        ldx #0
        cmp #'"'
        beq @quoted
        cmp #'$'
        bne @address
        sty text_index
@address:
        jsr expression
        pace 180
        jmp pop_value

@keep:  sta string_buffer,x
        inx
        iny
@quoted:
        lda (text_ptr),y
        cmp #CR
        beq unclosed
        cmp #'"'
        bne @keep
        iny
        cmp (text_ptr),y
        beq @keep
        sty text_index
        lda #CR
        sta string_buffer,x
; aim_at_string_buffer: makes string_buffer the string operand.
;   Out:      value = its address, X = slots_used
;   Keeps:    Y
entry aim_at_string_buffer
        lda #>string_buffer
        sta value+1
        lda #<string_buffer
        sta value
        ldx slots_used
        rts
unclosed:
        fail ERROR_STRING_QUOTE

; string_pair: reads `expression = string`.
;   Out:      other = the left address, just popped; value = the right address
routine string_pair
        jsr expression
        jsr need_equals
        jsr string_operand
        ldy #other
        jmp pop_to

routine string_assignment
        jsr string_pair
        jsr copy_string
        pace 60
        jmp end_statement

; copy_string: copies the string at `value`, with its CR, to the address in `other`.
;   Out:      Y = the offset of the CR
;   Keeps:    X, value, other
routine copy_string, ONE_PAGE
        ldy #$FF
@character:
        iny
        lda (value),y
        sta (other),y
        eor #CR
        bne @character
        rts
