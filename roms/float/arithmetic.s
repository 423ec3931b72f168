; The four operations. Each leaves 40 bits in acc. If its operands had 32, rounding that gives the original's result to
; the bit: a sum is cut to 40 bits, a product leaves out the partial products below them, and a quotient has 39.
; Each gives error 169 if the result is too big and zero if it is too small, and changes other, counter and bits.

        .include "atom.inc"
        .include "workspace.inc"

LONGEST_ALIGNMENT = 32

; float_add: acc = other + acc.
; add_one, add_constant: the same with 1, or with the constant whose address has the low byte A.
;   Out:      acc = the sum, not rounded
;   Keeps:    tally, the saved registers
;   Errors:   169
routine add_one
        lda #<one
entry add_constant
        jsr load_constant
entry float_add
        jsr compare_sizes
        bcs @ordered
        jsr swap_registers
        sec
@ordered:
        lda acc_exponent
        sbc other_exponent
        beq @aligned
        cmp #LONGEST_ALIGNMENT + 1
        bcs settled
        tay
@shift: ldx #other_mantissa
        jsr shift_right
        dey
        bne @shift
@aligned:
        lda acc_sign
        eor other_sign
        beq add_sizes
        sec
        jsr subtract_mantissas
        jmp normalise

add_sizes:
        clc
        jsr add_mantissas
        ; Runs on.

; take_carry: if C is set, brings it in at the top of acc.
;   Keeps:    A, Y, other
;   Errors:   169
entry take_carry
        bcc settled
        ldx #acc_mantissa
        jsr rotate_right
        inc acc_exponent
        beq float_overflow
settled:
        rts

; normalise: shifts acc until the top bit of its mantissa is set, or makes it a proper zero.
;   Out:      acc, which is zero if it was too small for that
;   Keeps:    other, pointer, tally
entry normalise
        lda #0
        clc
        ; Runs on.

; normalise_less: the same, and takes A from the exponent, of which C is a ninth bit.
entry normalise_less
        sta counter
        lda acc_mantissa
    .repeat MANTISSA_SIZE - 1, byte
        ora acc_last - byte
    .endrepeat
        beq @zero
        php
@byte:  lda acc_mantissa
        bne @bit
        ldx #MANTISSA_SIZE - 1
@move:  ldy acc_mantissa,x
        sta acc_mantissa,x
        tya
        dex
        bpl @move
        lda counter
        clc
        adc #8
        sta counter
        bne @byte               ; always
@zero:  jmp clear_acc

@shift: inc counter
        jsr shift_left
@bit:   bpl @shift
        lda acc_exponent
        sec
        sbc counter
        sta acc_exponent
        pla
        and #1
        sbc #0
        beq settled
        bmi @zero
entry float_overflow
        fail ERROR_FLOAT_RANGE

; one_minus: acc = 1 - acc.
; float_subtract: acc = other - acc.
;   Out:      acc = the difference, not rounded
;   Keeps:    tally, the saved registers
;   Errors:   169
routine one_minus
        jsr load_one
entry float_subtract
        jsr float_negate
        jmp float_add

; float_negate: acc = -acc.
;   Keeps:    X, Y, C, other
routine float_negate
        lda acc_mantissa
        and #NEGATIVE           ; zero has no sign
        eor acc_sign
        sta acc_sign
        rts

; float_double: acc = 2 * acc, which must not be too big.
;   Keeps:    A, X, Y, C, other
routine float_double
        bit acc_mantissa
        bpl @zero
        inc acc_exponent
@zero:  rts

; round: rounds acc to the 32 bits of a variable. Half way goes to the odd one.
;   Out:      A = acc_last = 0
;   Keeps:    Y, other, pointer
;   Errors:   169
routine round
        lda acc_last-1
        eor #1
        lsr                     ; C is set if the last bit to be kept is 0
        lda #$7F
        jsr add_byte
        jsr take_carry
        lda #0
        sta acc_last
        rts

; float_multiply: acc = other * acc.
; multiply_by_constant: the same, with the constant whose address has the low byte A.
; As in the original, each 1 in acc's mantissa takes 100 cycles.
;   Out:      acc = the product, not rounded; after multiply_by_constant, pointer = the constant's address
;   Keeps:    tally, the saved registers
;   Errors:   169
routine multiply_by_constant, ONE_PAGE
        jsr load_constant
entry float_multiply
        lda acc_mantissa
        and other_mantissa
        bmi @neither_zero
        jmp clear_acc
@neither_zero:
        ldx #MANTISSA_SIZE
        stx counter
        ldy #0
@take:  lda acc_mantissa-1,x
        pha
        sty acc_mantissa-1,x
        dex
        bne @take

@byte:  pla
        sta bits
        ldy #8
@bit:   ldx #other_mantissa
        jsr shift_right
        asl bits
        bcc @next
        clc
        jsr add_mantissas
@next:  dey
        bne @bit
        dec counter
        bne @byte
        lda other_exponent
        ldy #BIAS
        ; Runs on.

; scale_result: adds A less Y to the exponent of a product or quotient, gives it its sign, and normalises it.
entry scale_result
        clc
        adc acc_exponent
        sta acc_exponent
        lda other_sign
        eor acc_sign
        sta acc_sign
        tya
        jmp normalise_less

; float_divide: acc = other / acc.
;   Out:      other = the divisor
;   Errors:   169 if that is zero
routine float_divide, ONE_PAGE
        lda acc_mantissa
        bne @divisor
        jmp float_overflow
@divisor:
        jsr swap_registers
        lda acc_mantissa
        bne @dividend
        rts

        ; Long division, with the remainder in C and acc. The quotient's bytes wait on the stack.
@dividend:
        lda #MANTISSA_SIZE
        sta counter
        clc
@byte:  ldy #8
@bit:   bcs @fits
        jsr compare_mantissas
        bcc @record
@fits:  jsr subtract_mantissas
        sec
@record:
        rol bits
        jsr shift_left
        dey
        bne @bit
        lda bits
        pha
        dec counter
        bne @byte

        ldx #MANTISSA_SIZE - 1
@give:  pla
        sta acc_mantissa,x
        dex
        bpl @give
        lsr acc_last            ; the fortieth bit is dropped
        asl acc_last
        lda other_exponent
        eor #$FF
        ldy #$FF - BIAS - 1     ; the quotient's first bit is worth 1, not 1/2
        jmp scale_result
