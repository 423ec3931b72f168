; Conditions: comparisons, AND and OR. Each of these replaces only the low byte of its left operand.

        .include "basic.inc"

; The outcomes that satisfy a comparison.
LESS            = %001
EQUAL           = %010
GREATER         = %100

keywords logic_words, do_nothing
        keyword "OR", or_operator
        keyword "AND", and_operator
        end_keywords

keywords comparisons, do_nothing
        keyword "<>", not_equal
        keyword "<=", not_greater
        keyword "<", less
        keyword ">=", not_less
        keyword ">", greater
        keyword "=", equal
        end_keywords

; condition: reads relations joined by AND and OR.
;   Out:      one value pushed, whose low byte is 0 if the condition is false; X = slots_used
;   Errors:   those of a relation
routine_at $C70C, condition
        jsr relation
continue_condition:
        jsr skip_spaces
        cmp #'A'
        beq @word
        cmp #'O'
        beq @word
        rts
@word:  match logic_words

and_operator:
        jsr relation
        jsr pop_value
        and slot_byte0-1,x
        jmp combined

or_operator:
        jsr relation
        jsr pop_value
        ora slot_byte0-1,x
combined:
        sta slot_byte0-1,x
        jmp continue_condition

; relation: an expression with one comparison at most, or a comparison of strings.
;   Out:      one value pushed, whose low byte is 1 or 0 after a comparison; X = slots_used
;   Errors:   174 if there is no = between strings, and those of an expression
routine relation
        jsr skip_spaces
        cmp #'$'
        beq @strings
        jsr expression
        match comparisons
@strings:
        inc text_index
        jsr string_pair
        pace 144
        ldy #$FF
@character:
        iny
        lda (value),y
        eor (other),y
        bne @differ
        lda (value),y
        eor #CR
        bne @character
        sec
        skip_byte
@differ:
        clc
        jmp push_truth

; The six comparisons. Each names the outcomes that satisfy it, and they share the rest.
routine not_equal
        pace 72
        lda #LESS | GREATER
        skip_word
equal:  lda #EQUAL
        skip_word
not_less:
        lda #EQUAL | GREATER
        skip_word
not_greater:
        lda #LESS | EQUAL
        skip_word
less:   lda #LESS
        skip_word
greater:
        lda #GREATER
        pha
        pace 60
        jsr expression
        jsr pop_pair
        sec
        for_each_byte sbc
        bvc @signed
        eor #$80
@signed:
        tay
        bmi @outcome            ; X is 0 for less, 1 for equal and 2 for greater
        inx
        lda value+3
        ora value+2
        ora value+1
        ora value
        beq @outcome
        inx
@outcome:
        pla
@select:
        lsr
        dex
        bpl @select

; Takes back the value last popped, with C as its low byte.
push_truth:
        inc slots_used
        ldx slots_used
        lda #0
        rol
        sta slot_byte0-1,x
        rts
