; Expressions and terms: the binary operators, but for multiplication and division.
; Like every evaluator, each starts at text_index, moves it on, pushes one value and returns X = slots_used.

        .include "basic.inc"

; expression: terms joined by + - | and :. It stops before any spaces that follow.
;   Out:      the value pushed, X = slots_used; A = the next character that is not a space, Y = the offset past it
;   Errors:   those of a term
routine_at $C78B, expression
        jsr term
@operator:
        jsr peek_char
        cmp #'-'
        beq @subtract
        cmp #'+'
        beq @add
        cmp #'|'
        beq @or
        cmp #':'
        beq @exclusive_or
        rts

@subtract:
        jsr term_at_y
        jsr pop_pair
        sec
        for_each_byte sbc
        beq @result             ; always

@or:    jsr term_at_y
        jsr pop_pair
        for_each_byte ora
        beq @result             ; always

@exclusive_or:
        jsr term_at_y
        jsr pop_pair
        for_each_byte eor
        beq @result             ; always

@add:   jsr term_at_y
        jsr pop_pair
        clc
        for_each_byte adc
@result:
        jsr push_value
        jmp @operator

; pop_pair: pops the right operand to `other` and the left to `value`.
;   Out:      A = the low byte of the left, X = slots_used
;   Keeps:    C
routine pop_pair
        ldy #other
        jsr pop_to
        jmp pop_value

; term: factors joined by * / % & ? and !. term_at_y starts at offset Y.
;   Out:      as expression
;   Errors:   129, and those of a factor
routine term_at_y
        sty text_index
entry term
        jsr factor
entry continue_term
        jsr peek_char
        cmp #'&'
        beq @and
        cmp #'?'
        beq @byte_at
        cmp #'!'
        beq @word_at
        cmp #'*'
        beq @multiply
        cmp #'/'
        beq @divide
        cmp #'%'
        beq @remainder
        rts

@multiply:
        jmp multiply
@divide:
        jmp divide
@remainder:
        jmp remainder

@byte_at:
        jsr factor_at_y
        jsr pop_address_sum
        jsr push_byte_at
        pace 180
        jmp continue_term

@word_at:
        jsr factor_at_y
        jsr pop_address_sum
        jsr push_word_at
        pace 180
        jmp continue_term

@and:   jsr factor_at_y
        jsr pop_pair
        for_each_byte and
        jsr push_value
        jmp continue_term
