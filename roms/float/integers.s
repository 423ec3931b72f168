; Conversion to and from 32-bit integers, which are held in the top four bytes of acc's mantissa.

        .include "atom.inc"
        .include "workspace.inc"

INTEGER_EXPONENT = BIAS + 32

; float_of_integer: reads an integer factor into acc. This is FLT.
routine float_of_integer
        jsr factor
        pace 936
        jsr pop_bytes
        jsr swap_registers
        ; Runs on.

; from_integer: makes acc the number that it holds as an integer.
;   In:       the top four bytes of acc's mantissa = the integer, most significant first
;   Keeps:    other, pointer, tally
entry from_integer
        lda #0
        sta acc_last
        lda #INTEGER_EXPONENT
        sta acc_exponent
        lda acc_mantissa
        and #NEGATIVE
        sta acc_sign
        jsr apply_sign
        jmp normalise

; to_integer: truncates acc. One of size 2^31 or more gives the largest positive integer, whatever its sign.
; As in the original, the smaller the number, the longer it takes.
;   Out:      the top four bytes of acc's mantissa = the integer, most significant first
;   Keeps:    other, pointer, tally
routine to_integer
        lda #INTEGER_EXPONENT
        cmp acc_exponent
        beq @too_big
        bcs @fits
@too_big:
        jsr clear_acc
        inc acc_last
        jsr negate_mantissa
        jmp shift_acc_right
@fits:  jsr align
        lda #0
        sta acc_last
apply_sign:
        bit acc_sign
        bpl @positive
        jmp negate_mantissa
@positive:
        rts
