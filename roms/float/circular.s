; The circular functions and their inverses.

        .include "atom.inc"
        .include "workspace.inc"

quadrant        = tally

ANGLE_LIMIT     = BIAS + 24             ; the exponent of 2^23
HALF_PI_TOP     = $C9                   ; the top byte of its mantissa
STRAIGHT_EXPONENT = BIAS - 15           ; below 2^-16, a number is its own arc tangent

routine tan_function
        jsr float_factor
        jsr push_acc
        jsr sine
        jsr round
        jsr pop_other
        jsr push_acc
        jsr swap_registers
        jsr cosine
        jsr round
        jsr pop_other
        jmp float_divide

routine cos_function
        jsr float_factor
        jmp cosine

routine sin_function
        jsr float_factor

; sine, cosine: acc = that function of acc. A cosine is the sine one quadrant on.
;   Errors:   128
entry sine
        lda #0
        skip_word
entry cosine
        lda #1
        sta quadrant
        lda acc_exponent
        cmp #ANGLE_LIMIT
        bcc @in_range
        fail ERROR_ANGLE
@in_range:
        ldx acc_sign
        beq @full_pace
        ldx acc_mantissa
        cpx #HALF_PI_TOP
        sbc #BIAS + 1
        bcc @paced              ; an angle from -pi/2 to 0 takes us longer than the original
@full_pace:
        long_pace 6500
@paced: long_pace 4000
        jsr remove_quadrants
        lsr quadrant
        bcc @rising
        jsr complement_angle
@rising:
        with_constant odd_series, sine_series
        lsr quadrant
        bcc @positive
        jmp float_negate
@positive:
        rts

; remove_quadrants: takes whole right angles from acc, leaving 0 to pi/2, and adds their number to quadrant.
; There may be 2^23 of them, so pi/2 is taken in two parts, of which the first is short enough to multiply exactly.
; The rest is rounded as the constant half_pi is, which makes SIN PI and COS(PI/2) zero, as they are in the original.
;   In:       acc = an angle whose size is less than 2^23
;   Out:      acc, rounded
;   Changes:  other, pointer, both saved registers
routine remove_quadrants
        jsr save_first
        with_constant multiply_by_constant, quadrants_in_radian
        bit acc_sign
        bpl @count
        jsr one_minus           ; so that truncation goes down
        jsr float_negate
@count: jsr to_integer
        lda acc_mantissa+3
        clc
        adc quadrant
        sta quadrant
        jsr from_integer
        jsr save_second
        with_constant @remove, half_pi_head
        jsr save_first
        jsr recall_second
        jsr swap_registers
        with_constant @remove, half_pi_tail
        jmp round

@remove:
        jsr multiply_by_constant
        jsr recall_first
        jmp float_subtract

routine atn_function
        jsr float_factor

; arc_tangent: acc = its arc tangent. The series reaches 1/2; up to 1 the angle is first turned back by 45 degrees, and
; beyond that the reciprocal is used.
;   Out:      acc = an angle from -pi/2 to pi/2, not rounded
;   Changes:  other, pointer, both saved registers
entry arc_tangent
        asl acc_sign
        bcc @positive
        jsr @positive
        jmp float_negate

@positive:
        lda acc_exponent
        cmp #BIAS + 1
        bcc @up_to_one
        jsr load_one
        jsr float_divide
        jsr round
        jsr @up_to_one
        jsr round
        jmp complement_angle
@done:  rts

@up_to_one:
        lda acc_exponent
        bmi @from_half
        cmp #STRAIGHT_EXPONENT
        bcc @done
        long_pace 4000
@series:
        lda #<arc_tangent_series
        jmp odd_series
@from_half:
        jsr ratio
        jsr @series
        with_constant load_constant, half_pi
        dec other_exponent
        jmp float_add

routine acs_function
        jsr asn_function
        ; Runs on.

; complement_angle: acc = pi/2 - acc.
;   Keeps:    tally, the saved registers
entry complement_angle
        with_constant load_constant, half_pi
        jmp float_subtract

; asn_function: reads a factor x, and takes its arc sine. That is the arc tangent of x / SQR(1 - x*x), with each step
; rounded as it would be in a program.
;   Out:      acc = the angle, rounded
;   Errors:   123 if the size of x is more than 1, and those of float_factor
routine asn_function
        jsr float_factor
        jsr save_second
        jsr float_multiply
        jsr round
        jsr one_minus
        jsr round
        jsr square_root
        jsr recall_second
        lda acc_mantissa
        beq @right_angle
        jsr float_divide
        jsr round
        jsr arc_tangent
        jmp round               ; for ACS
@right_angle:
        jsr complement_angle
        lda second_saved        ; the sign of x
        sta acc_sign
        rts
