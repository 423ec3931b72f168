; LOG, EXP and HTN.

        .include "atom.inc"
        .include "workspace.inc"

ROOT_HALF       = $B5                   ; the top byte of the mantissa of SQR(1/2)
BYTE_EXPONENT   = BIAS + 8              ; at which the top byte of the mantissa is the whole part
LIMIT_EXPONENT  = BIAS + 7              ; these two make 89.5
LIMIT_MANTISSA  = $B3
FLAT_EXPONENT   = BIAS + 5              ; from 16 out, HTN rounds to 1

routine log_function
        jsr float_factor

; logarithm: acc = its natural logarithm. For m * 2^k, with m within a factor of SQR 2 of 1, that is k * LOG 2 and
; twice the inverse hyperbolic tangent of (m-1) / (m+1).
;   Errors:   191
entry logarithm
        lda acc_mantissa
        eor acc_sign
        bmi @positive
        fail ERROR_LOGARITHM
@positive:
        long_pace 2000
        ldx #BIAS
        cmp #ROOT_HALF
        bcs @split
        inx
@split: lda acc_exponent
        stx acc_exponent
        sec
        sbc acc_exponent
        pha                     ; k, and its sign extended
        lda #0
        sbc #0
        pha
        jsr ratio
        with_constant odd_series, inverse_tanh_series
        jsr float_double
        jsr save_first
        pla
        sta acc_mantissa
        sta acc_mantissa+1
        sta acc_mantissa+2
        pla
        sta acc_mantissa+3
        jsr from_integer
        with_constant multiply_by_constant, log_of_two
        jsr recall_first
        jmp float_add

routine exp_function
        jsr float_factor

; exponential: acc = e to the power acc. The nearest whole number is taken off, and made up for by multiplying by e or
; 1/e that many times, so that the time and the error grow as the original's do. unpaced_exponential is for HTN, which
; has a pace of its own.
;   Errors:   238, 169
entry exponential
        bit acc_exponent
        bpl unpaced_exponential
        long_pace 2000
        bit acc_sign
        bpl unpaced_exponential
        long_pace 5000
entry unpaced_exponential
        lda acc_mantissa
        cmp #LIMIT_MANTISSA
        lda acc_exponent
        bpl small_exponential
        sbc #LIMIT_EXPONENT
        bcc @in_range
        lda acc_sign
        bmi @zero
        fail ERROR_EXPONENT
@zero:  jmp clear_acc

@in_range:
        lda acc_sign
        pha
        lda #BYTE_EXPONENT
        jsr align
        ldy acc_mantissa
        bit acc_mantissa+1
        bpl @nearest
        iny
        jsr negate_mantissa
        jsr float_negate        ; the top byte is now more than #80, so this takes effect
@nearest:
        sty tally
        lda #0
        sta acc_mantissa
        jsr normalise
        jsr small_exponential
        jsr round
        jsr save_first
        jsr load_one
        jsr swap_registers
        pla
        tax
        lda #<e
        dex
        bmi @power
        lda #<reciprocal_of_e
@power: jsr multiply_by_constant
        jsr round
        lda pointer
        dec tally
        bne @power
        jsr recall_first
        jmp float_multiply

; small_exponential: the same for a size up to 1/2: (1+t) / (1-t), where t is the hyperbolic tangent of half of it.
small_exponential:
        lda acc_mantissa
        beq @ratio
        with_constant odd_series, tanh_series
@ratio: jsr ratio
        jmp float_negate

routine htn_function
        jsr float_factor
        lda acc_exponent
        cmp #FLAT_EXPONENT
        bcc @curved
        jmp sign_of_acc
@curved:
        jsr float_double
        lda acc_exponent
        bpl @small
        cmp #BIAS + 2
        bcc @exponential
        long_pace 8500
@exponential:
        jsr unpaced_exponential
        jmp ratio
@small: long_pace 16500
        with_constant odd_series, tanh_series
        jmp float_negate
