; The simple functions, SQR, and what the others have in common. NAME_function reads its argument and leaves a result
; in acc, which float_factor rounds.

        .include "atom.inc"
        .include "workspace.inc"

NEWTON_STEPS    = 5

routine pi_function
        pace 492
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
        pace 324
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
        pace 492
        pla
        jmp multiply_by_constant

routine sqr_function
        jsr float_factor

; square_root: acc = its square root, by Newton's method. Halving the exponent gives a guess that is out by a factor of
; at most 1.42. Five steps, with every result rounded, give the same last bit as the original.
;   Keeps:    second_saved
;   Errors:   123
entry square_root
        lda acc_sign
        bmi @negative
        lda acc_mantissa
        beq @done
        long_pace 2000
        jsr save_first
        lda acc_exponent
        lsr
        adc #BIAS / 2
        sta acc_exponent
        lda #NEWTON_STEPS
        sta tally
@step:  jsr recall_first
        jsr float_divide
        jsr round
        jsr float_add
        jsr round
        dec acc_exponent
        dec tally
        bne @step
@done:  rts
@negative:
        fail ERROR_ROOT

; ratio: acc = (acc - 1) / (acc + 1), as 1 - 2 / (acc + 1). It turns a tangent back by 45 degrees, and takes e^2x to
; the hyperbolic tangent of x.
;   Keeps:    tally, the saved registers
;   Errors:   169 if acc is -1
routine ratio
        jsr add_one
        jsr load_one
        inc other_exponent
        jsr float_divide
        jmp one_minus

; odd_series: acc = a polynomial in the odd powers of acc, by Horner's rule. Each step is rounded, which makes sines
; reach 1 at the same round angles as the original's.
;   In:       A = the low byte of the address of its coefficients. They run from the highest power down, and only the
;             last is 1/2 or more in size
;   Keeps:    tally
routine odd_series
        ldx acc_mantissa
        bne @evaluate
        long_pace 32000         ; the original has no short cut here
        rts
@evaluate:
        pha
        jsr save_first
        jsr float_multiply      ; the square
        jsr round
        jsr save_second
        pla
        jsr multiply_by_constant
@term:  jsr round
        lda pointer
        clc
        adc #NUMBER_SIZE
        jsr add_constant
        jsr round
        ldy #0
        lda (pointer),y
        bmi @last
        jsr recall_second
        jsr float_multiply
        jmp @term
@last:  jsr recall_first
        jmp float_multiply

; pace_500_times_x: spends about 500 cycles X times over, for long_pace.
;   Out:      X = 0, Z set
;   Keeps:    A, Y, C
routine pace_500_times_x
        pace 492
        dex
        bne pace_500_times_x
        rts
