; Multiplying and dividing by ten, for reading and printing numbers. Each step is rounded to 40 bits, so that after the
; longest run of them the error is still well under a sixteenth of a variable's last bit.

        .include "atom.inc"
        .include "workspace.inc"

; mantissa_times_ten: multiplies acc's mantissa, a whole number with room for it, by ten.
;   Out:      A = its top byte, C clear
;   Keeps:    Y
routine mantissa_times_ten
        jsr shift_left
        jsr copy_mantissa
        jsr shift_left
        jsr shift_left
        jmp add_mantissas

; times_ten: multiplies acc, which is not zero, by ten, as 8 * (acc + acc/4), and takes 1 from ten_power.
;   Errors:   169
routine times_ten
        dec ten_power
        pace 12
        lda acc_exponent
        clc
        adc #3
        bcc @fits
        jmp float_overflow
@fits:  sta acc_exponent
        jsr copy_mantissa
        jsr shift_acc_right
        jsr shift_right
        jsr add_mantissas
        jmp take_carry

; tenth: divides acc by ten, as (acc - acc/5) / 8, and adds 1 to ten_power.
;   Keeps:    pointer, tally, text_scratch
;   Changes:  other's mantissa, counter
routine tenth, ONE_PAGE
        inc ten_power
        pace 72
        jsr copy_mantissa
        lda #0                  ; the remainder
        ldx #<-MANTISSA_SIZE
@byte:  ldy #8
        asl other_last + 1,x
@bit:   rol
        cmp #5
        bcc @record
        sbc #5
@record:
        rol other_last + 1,x
        dey
        bne @bit
        inx
        bne @byte

        eor #$FF
        cmp #<~2                ; a remainder of more than 2 rounds the fifth up
        jsr subtract_mantissas
        lda #3
        clc
        jmp normalise_less
