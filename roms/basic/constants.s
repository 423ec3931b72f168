; Decimal and hexadecimal constants. Each pushes its value, and returns X = slots_used.

        .include "basic.inc"

carry           = other
product_high    = other + 1

; clear_value: sets `value` to 0.
;   Out:      Y = text_index
routine clear_value
        ldy #0
        sty value+3
        sty value+2
        sty value+1
        sty value
        ldy text_index
        rts

; decimal_constant: reads the digits at text_index. If there are none, it pushes 0.
;   Errors:   109
routine decimal_constant, ONE_PAGE
        jsr clear_value
@digit: lda (text_ptr),y
        eor #'0'
        cmp #10
        bcs @done
        iny
        ldx #0
@byte:  sta carry               ; each byte becomes ten times itself, plus the carry from below
        lda #0
        sta product_high
        lda value,x
        asl
        rol product_high
        asl
        rol product_high
        adc value,x
        bcc @fivefold
        inc product_high
@fivefold:
        asl
        rol product_high
        adc carry
        sta value,x
        lda product_high
        adc #0
        inx
        cpx #2
        bcc @byte
        bne @high_half
        sta carry               ; most constants never reach the high half
        ora value+2
        ora value+3
        beq @digit
        lda carry
@high_half:
        cpx #4
        bcc @byte
        tax
        bne @too_big
        lda value+3
        bpl @digit
@too_big:
        fail ERROR_NUMBER_TOO_BIG
@done:  sty text_index
        jmp push_value

; hexadecimal_constant: reads the digits at text_index; the last eight count.
;   Errors:   91
routine hexadecimal_constant, ONE_PAGE
        jsr clear_value
@digit: lda (text_ptr),y
        cmp #'A'
        bcc @figure
        cmp #'F' + 1
        bcs @done
        sbc #'A' - 10 - 1
        bcs @shift              ; always
@figure:
        eor #'0'
        cmp #10
        bcs @done
@shift: ldx #4
@bit:   asl value
        rol value+1
        rol value+2
        rol value+3
        dex
        bne @bit
        ora value
        sta value
        iny
        bne @digit
@done:  cpy text_index
        beq @no_digit
        sty text_index
        jmp push_value
@no_digit:
        fail ERROR_HEX_DIGIT
