; The expression stack. Every routine here returns X = slots_used.

        .include "basic.inc"

; popped_factor: evaluates a factor, and runs on into pop_value.
;   Out:      value = the factor; A = its low byte, with N and Z
;   Errors:   those of a factor
routine_at $C3C8, popped_factor
        jsr factor

; pop_value: pops the top value to `value`. pop_to pops it to the four bytes of page zero at Y.
;   Out:      A = its low byte, with N and Z
;   Keeps:    C
entry pop_value, $C3CB
        ldy #value
entry pop_to, $C3CD
        dec slots_used
        ldx slots_used
        lda slot_byte3,x
        sta 3,y
        lda slot_byte2,x
        sta 2,y
        lda slot_byte1,x
        sta 1,y
        lda slot_byte0,x
        sta 0,y
        rts

; pop_address_sum: pops two values, and leaves the low 16 bits of their sum in `value`.
;   In:       X = slots_used
routine pop_address_sum
        dex
        dex
        clc
        lda slot_byte0+1,x
        adc slot_byte0,x
        sta value
        lda slot_byte1+1,x
        adc slot_byte1,x
        sta value+1
        stx slots_used
        rts

; push_value: pushes `value`. push_from pushes the four bytes of page zero at Y.
;   Out:      A = 0, Y = text_index
;   Keeps:    C
routine push_value
        ldy #value
entry push_from
        ldx slots_used
        lda 3,y
        sta slot_byte3,x
        lda 2,y
        sta slot_byte2,x
        lda 1,y
        sta slot_byte1,x
        lda 0,y
        sta slot_byte0,x
        inx
        stx slots_used
        ldy text_index
        lda #0
        rts

; push_byte: pushes A, as a value from 0 to 255.
;   Out:      Y = text_index
routine_at $C97C, push_byte
        ldy #0
        jmp push_word

; push_word: pushes A + 256 * Y.
;   Out:      Y = text_index
routine push_word
        inc slots_used
        ldx slots_used
        sty slot_byte1-1,x
        sta slot_byte0-1,x
        lda #0
        sta slot_byte3-1,x
        sta slot_byte2-1,x
        ldy text_index
        rts

; absolute: replaces the value in slot X - 1 by its magnitude. negate changes its sign.
;   Keeps:    X
routine absolute
        lda slot_byte3-1,x
        bpl positive
entry negate
        ldy #0
        sec
    .repeat 4, i
        tya
        sbc slot_byte0 - 1 + i * (slot_byte1 - slot_byte0),x
        sta slot_byte0 - 1 + i * (slot_byte1 - slot_byte0),x
    .endrepeat
positive:
        rts
