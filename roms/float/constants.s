; The constants and the coefficients of the functions. They lie in one page, so one byte names each.
;
; Each series is the odd polynomial with the least greatest relative error over its range, found by Lawson's reweighted
; least squares on 200 Chebyshev points. The coefficient of x was fixed first; then each of the others, from the lowest
; power up, was rounded to the format and those above it were fitted again.

        .include "atom.inc"

; number EXPONENT, MANTISSA: five bytes as in a variable, with the sign in the mantissa's top bit.
.macro number exponent, mantissa
        .byte exponent
        .dbyt .hiword(mantissa), .loword(mantissa)
.endmacro

table constants, ONE_PAGE

; SIN x * (1 - 2^-32), for x up to pi/2; error 2.4E-11. The original's sines are a unit short, and seldom reach 1.
; Truncation shows that: it is why a circle of radius 80 reaches only 79.
entry sine_series
        number $67, $CD322FDD   ; -2.388796336E-8
        number $6E, $38B827CF   ;  2.752532921E-6
        number $74, $D00BEC0B   ; -1.984086709E-4
        number $7A, $08888622   ;  8.333331098E-3
        number $7E, $AAAAAAA3   ; -0.1666666662
        number $80, $7FFFFFFF   ;  0.9999999998

entry half_pi
        number $81, $490FDAA2
entry quadrants_in_radian
        number $80, $22F9836E   ; 2/pi
entry half_pi_head
        number $81, $49100000   ; pi/2 to 12 bits
entry half_pi_tail
        number $6F, $95777A5D   ; and the rest, -4.454455103E-6

; ATN x, for x up to 1/2; error 1.2E-11.
entry arc_tangent_series
        number $7B, $F52F1ACC   ; -0.02992968782
        number $7D, $0437770B   ;  0.06455891611
        number $7D, $B55E8C2B   ; -0.08855924135
        number $7D, $6308E9D7   ;  0.1108568448
        number $7E, $924537DF   ; -0.1428421717
        number $7E, $4CCCB07F   ;  0.1999995782
        number $7F, $AAAAAA88   ; -0.3333333293
entry one
        number $81, $00000000

; This, e and 1/e are a unit from the nearest: they are what RAD 1, EXP 1 and EXP-1 give on the original.
entry radians_in_degree
        number $7B, $0EFA3512

entry log_of_two
        number $80, $317217F8

; The inverse hyperbolic tangent of x, for x up to 0.1717; error 4.8E-12.
entry inverse_tanh_series
        number $7D, $717C2144   ;  0.1179125403
        number $7E, $121C6BCC   ;  0.1426865428
        number $7E, $4CCD3D23   ;  0.2000016739
        number $7F, $2AAAAA7F   ;  0.3333333282
        number $81, $00000000   ;  1

entry degrees_in_radian
        number $86, $652EE0D3

; Minus the hyperbolic tangent of x/2, for x up to 1/2; error 1.8E-11.
entry tanh_series
        number $72, $A8895A56   ; -4.018224112E-5
        number $75, $5CC77278   ;  4.211026962E-4
        number $79, $88882C0E   ; -4.166623603E-3
        number $7C, $2AAAAA5F   ;  0.04166666557
        number $80, $80000000   ; -0.5

entry e
        number $82, $2DF85458
entry reciprocal_of_e
        number $7F, $3C5AB1B2
