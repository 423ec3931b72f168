; Multiplication, division and remainder. Each is reached by JMP with Y past its operator, works on the magnitudes, and
; goes back to continue_term. The loops take a time that depends on the left operand, as programs expect.

        .include "basic.inc"

total           = point_x               ; 4 bytes: the product, or the remainder
bits_left       = statement_start

; pop_magnitudes: pops the sizes of the right operand to `other` and of the left to `value`, and clears `total`.
;   In:       X = slots_used
routine pop_magnitudes
        pace 96
        jsr absolute
        ldy #other
        jsr pop_to
        jsr absolute
        lda #0
        sta total+3
        sta total+2
        sta total+1
        sta total
        jmp pop_value

; The product's magnitude is kept modulo 2^31.
routine multiply
        jsr factor_at_y
        lda slot_byte3-2,x
        eor slot_byte3-1,x
        pha
        jsr pop_magnitudes
        jmp shift_and_add

; Adds `other` to `total` for each 1 in `value`, doubling it as it goes.
routine shift_and_add, ONE_PAGE
@bit:   lsr value+3
        ror value+2
        ror value+1
        ror value
        bcc @added
        clc
    .repeat 4, i
        lda other+i
        adc total+i
        sta total+i
    .endrepeat
@added: shift_left other, asl
        lda value+3
        ora value+2
        ora value+1
        ora value
        bne @bit
        asl total+3
        lsr total+3
        jmp signed_total

; The remainder has the sign of the left operand.
routine remainder
        jsr factor_at_y
        lda slot_byte3-2,x
        pha
        jsr divide_magnitudes
entry signed_total
        ldy #total

; Pushes the four bytes at Y, negated if the byte on the 6502 stack is negative.
signed_result:
        jsr push_from
        pla
        bpl @done
        jsr negate
@done:  jmp continue_term

routine divide
        jsr factor_at_y
        lda slot_byte3-2,x
        eor slot_byte3-1,x
        pha
        jsr divide_magnitudes
        ldy #value
        jmp signed_result

; divide_magnitudes: pops two values, and leaves their quotient in `value` and the remainder in `total`.
; Only the low 31 bits of the dividend count.
;   Errors:   129
routine divide_magnitudes, ONE_PAGE
        jsr pop_magnitudes
        pace 48
        lda other+3
        ora other+2
        ora other+1
        ora other
        bne @can_divide
        fail ERROR_DIVISION

@can_divide:
        ldx #32
@leading_zero:
        dex
        beq @done
        shift_left value, asl
        bpl @leading_zero
        stx bits_left

@bit:   shift_left value, asl
        shift_left total, rol
        sec                     ; try a subtraction, into X, Y, the stack and A
        lda total
        sbc other
        tax
        lda total+1
        sbc other+1
        tay
        lda total+2
        sbc other+2
        pha
        lda total+3
        sbc other+3
        bcc @too_big
        sta total+3
        stx total
        sty total+1
        inc value
@too_big:
        pla
        bcc @next
        sta total+2
@next:  dec bits_left
        bne @bit
@done:  rts
