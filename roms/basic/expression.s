; Expressions and terms: the binary operators, but for multiplication and division.
; Like every evaluator, each starts at text_index, moves it on, pushes one value and returns X = slots_used.

        .include "basic.inc"

; for_each_byte OPERATION: value = value OPERATION other, with X = -4 as pop_pair leaves it.
.macro for_each_byte operation
        .local @byte
@byte:  lda value+4,x
        operation other+4,x
        sta value+4,x
        inx
        bne @byte
.endmacro

; expression: terms joined by + - | and :. It stops before any spaces that follow.
routine_at $C78B, expression
        jsr term
@operator:
        jsr peek_char
        cmp #'+'
        beq @add
        cmp #'-'
        beq @subtract
        cmp #'|'
        beq @or
        cmp #':'
        beq @exclusive_or
        rts

@subtract:
        jsr term_at_y
        jsr pop_difference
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
;   Out:      X = -4
routine pop_pair
        ldy #other
        jsr pop_to
        jsr pop_value
        ldx #<-4
        rts

; pop_difference: pops two values, and leaves the left less the right in `value`.
;   Out:      A = its top byte, V set if it overflowed, Z set
routine pop_difference
        jsr pop_pair
        sec
        for_each_byte sbc
        rts

; term: factors joined by * / % & ? and !. term_at_y starts at offset Y.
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
