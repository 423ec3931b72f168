; Factors: signs, variables, brackets, indirection, arrays and the functions.
; An operand's handler is reached by JMP, with text_index past its keyword, and returns as factor does.

        .include "basic.inc"

; The order settles what an abbreviation means, and also gives each operand its share of time.
keywords operands, extension_operand, ONE_PAGE
        keyword "(", bracket
        keyword "#", hexadecimal_constant
        keyword "FIN", fin_function
        keyword "RND", random_number
        keyword "FOUT", fout_function
        keyword "TOP", top_function
        keyword "?", byte_operand
        keyword "!", word_operand
        keyword "COUNT", count_function
        keyword "LEN", len_function
        keyword "CH", ch_function
        keyword "ABS", abs_function
        keyword "BGET", bget_function
        keyword "GET", get_function
        keyword "PTR", ptr_function
        keyword "EXT", ext_function
        end_keywords

; factor: an operand with an optional sign. factor_at_y starts at offset Y.
;   Out:      the value pushed, X = slots_used
;   Errors:   29 if there is no operand, 91 or 109 for a bad constant, 134 for a bad subscript, 174 if a ) is missing,
;             and those of the expression or function that it reads
routine_at $C8BA, factor_at_y
        sty text_index
entry factor, $C8BC
        jsr find_name
        bcs push_variable
        beq array
        cmp #'-'
        beq minus
        cmp #'+'
        bne other_operand
after_sign:
        inc text_index
        jsr find_name
        bcs push_variable
        bne other_operand
array:  jmp array_operand

minus:  jsr after_sign
        jmp negate

; push_variable: pushes variable number X.
;   In:       X = 0 for @, or 1 to 26 for A to Z
;   Out:      Y = that number, X = slots_used
entry push_variable
        txa
        tay
        inc slots_used
        ldx slots_used

; load_variable: replaces the top value by that of variable number Y.
;   In:       X = slots_used
entry load_variable, $C8E3
        lda variable_byte3,y
        sta slot_byte3-1,x
        lda variable_byte2,y
        sta slot_byte2-1,x
        lda variable_byte1,y
        sta slot_byte1-1,x
        lda variable_byte0,y
        sta slot_byte0-1,x
        rts

other_operand:
        cmp #'9' + 1
        bcs @keyword
        cmp #'0'
        bcc @keyword
        jmp decimal_constant
@keyword:
        jmp keyword_operand

routine keyword_operand
        match_initial operands

routine array_operand
        jsr named_element
        pace 324
        jmp pop_and_fetch

routine extension_operand
        lda extension_signature
        cmp #FLOAT_FITTED
        bne @none
        jmp (operand_extension)
@none:  fail ERROR_OPERAND

routine bracket
        jsr condition
        jsr next_char
        cmp #')'
        beq @closed
        jmp missing_word
@closed:
        pace_and_return 324

routine byte_operand
        jsr popped_factor

; push_byte_at: pushes the byte whose address is in `value`.
;   Out:      X = slots_used, Y = text_index
;   Keeps:    value
entry push_byte_at
        ldy #0
        lda (value),y
        jmp push_word

routine word_operand
        jsr factor
pop_and_fetch:
        jsr pop_value

; push_word_at: pushes the four bytes whose address is in `value`.
;   In:       X = slots_used
;   Out:      X = slots_used, which is now one more
;   Keeps:    value
entry push_word_at
        inx
        stx slots_used
        ldy #0
        lda (value),y
        sta slot_byte0-1,x
        iny
        lda (value),y
        sta slot_byte1-1,x
        iny
        lda (value),y
        sta slot_byte2-1,x
        iny
        lda (value),y
        sta slot_byte3-1,x
        rts

routine top_function
        lda top
        ldy top+1
        jmp push_word

routine count_function
        lda print_count
        jmp push_byte

routine abs_function
        jsr factor
        jmp absolute

routine ch_function
        jsr string_operand
        jmp push_byte_at

routine len_function
        jsr popped_factor
        lda #CR
        ldy #0
@character:
        cmp (value),y
        beq @found
        iny
        bne @character
@found: tya
        jmp push_byte
