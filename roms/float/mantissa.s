; Whole-number arithmetic on the 40-bit mantissas of the two registers.

        .include "atom.inc"
        .include "workspace.inc"

; shift_acc_right, shift_right: halves acc's mantissa, or the one at X. rotate_right brings C in at the top.
;   Out:      C = the bit that fell off
;   Keeps:    A, Y
routine shift_acc_right
        ldx #acc_mantissa
entry shift_right
        clc
entry rotate_right
    .repeat MANTISSA_SIZE, byte
        ror byte,x
    .endrepeat
        rts

; shift_left: doubles acc's mantissa.
;   Out:      C = the bit that fell off, N = the new top bit
;   Keeps:    A, X, Y
routine shift_left
        asl acc_last
    .repeat MANTISSA_SIZE - 1, byte
        rol acc_last - 1 - byte
    .endrepeat
        rts

; align: shifts acc right until its exponent is at least A.
;   Out:      C set
routine align, ONE_PAGE
        sta counter
        ldy acc_exponent
@test:  cpy counter
        bcs @aligned
        jsr shift_acc_right
        iny
        bne @test               ; always
@aligned:
        sty acc_exponent
        rts

; add_mantissas: adds other's mantissa, and C, to acc's.
;   Out:      C = the carry
;   Keeps:    Y
routine add_mantissas, ONE_PAGE
        ldx #MANTISSA_SIZE - 1
@byte:  lda other_mantissa,x
        adc acc_mantissa,x
        sta acc_mantissa,x
        dex
        bpl @byte
        rts

; add_byte: adds A, and C, to acc's mantissa.
;   Out:      C = the carry
routine add_byte
        ldx #MANTISSA_SIZE - 1
@byte:  adc acc_mantissa,x
        sta acc_mantissa,x
        bcc @done
        lda #0
        dex
        bpl @byte
@done:  rts

; subtract_mantissas: takes other's mantissa from acc's, and 1 more if C is clear. Division has no time for a loop.
;   Keeps:    Y
routine subtract_mantissas
    .repeat MANTISSA_SIZE, byte
        lda acc_last - byte
        sbc other_last - byte
        sta acc_last - byte
    .endrepeat
        rts

; negate_mantissa: takes acc's mantissa from 0.
;   Out:      X = $FF
;   Keeps:    Y
routine negate_mantissa
        ldx #MANTISSA_SIZE - 1
        sec
@byte:  lda #0
        sbc acc_mantissa,x
        sta acc_mantissa,x
        dex
        bpl @byte
        rts

; compare_sizes, compare_mantissas: compares acc with other, leaving out the signs, or the exponents too.
;   Out:      C and Z as from CMP
;   Keeps:    Y
routine compare_sizes, ONE_PAGE
        lda acc_exponent
        cmp other_exponent
        bne compared
entry compare_mantissas
        ldx #<-MANTISSA_SIZE
@byte:  lda acc_last + 1,x
        cmp other_last + 1,x
        bne compared
        inx
        bne @byte
compared:
        rts

; copy_mantissa: gives other the mantissa of acc.
;   Out:      X = $FF
;   Keeps:    Y, C
routine copy_mantissa, ONE_PAGE
        ldx #MANTISSA_SIZE - 1
@byte:  lda acc_mantissa,x
        sta other_mantissa,x
        dex
        bpl @byte
        rts
