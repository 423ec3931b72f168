; The simple functions, SQR, and what the others have in common. NAME_function reads its argument and leaves a result
; in acc, which float_factor rounds.

        .include "atom.inc"
        .include "workspace.inc"

NEWTON_STEPS    = 5

routine pi_function
        with_constant load_constant, half_pi
        inc other_exponent
        jmp swap_registers

routine float_abs_function
        jsr float_factor
        lda #0
        sta acc_sign
        rts

routine sgn_function
        jsr float_factor
entry sign_of_acc
        lda acc_mantissa
        beq @zero
        jsr load_one
        lda acc_sign
        sta other_sign
        jmp swap_registers
@zero:  rts

routine deg_function
        lda #<degrees_in_radian
        skip_word
entry rad_function
        lda #<radians_in_degree
        pha
        jsr float_factor
        pla
        jmp multiply_by_constant

routine sqr_function
        jsr float_factor

; square_root: acc = its square root, by Newton's method. Halving the exponent gives a guess that is out by a factor of
; at most 1.42, and four steps bring that below 2^-39. The fifth is for the original's pace.
;   Keeps:    second_saved
;   Errors:   123
entry square_root
        lda acc_sign
        bmi @negative
        lda acc_mantissa
        beq @done
        jsr save_first
        lda acc_exponent
        lsr
        adc #BIAS / 2
        sta acc_exponent
        lda #NEWTON_STEPS
        sta tally
@step:  jsr recall_first
        jsr float_divide
        jsr float_add
        dec acc_exponent
        dec tally
        bne @step
@done:  rts
@negative:
        fail ERROR_ROOT

; ratio: acc = (acc - 1) / (acc + 1), as 1 - 2 / (acc + 1). It turns a tangent back by 45 degrees, and takes e^2x to
; the hyperbolic tangent of x.
routine ratio
        jsr add_one
        jsr load_one
        inc other_exponent
        jsr float_divide
        jmp one_minus

; odd_series: acc = a polynomial in the odd powers of acc, by Horner's rule.
;   In:       A = the low byte of the address of its coefficients. They run from the highest power down, and only the
;             last is 1/2 or more in size
;   Keeps:    tally
routine odd_series
        pha
        jsr save_first
        jsr recall_first
        jsr float_multiply
        jsr save_second
        pla
        jsr multiply_by_constant
@term:  lda pointer
        clc
        adc #NUMBER_SIZE
        jsr add_constant
        ldy #0
        lda (pointer),y
        bmi @last
        jsr recall_second
        jsr float_multiply
        jmp @term
@last:  jsr recall_first
        jmp float_multiply

; pace_500_times_x: the body of long_pace.
routine pace_500_times_x
        pace 492
        dex
        bne pace_500_times_x
        rts
