; Decimal and hexadecimal constants. Each pushes its value, and returns X = slots_used.

        .include "basic.inc"

; Any value from here up is too big once it has another digit; no smaller one can overflow 32 bits.
TOO_BIG_TO_GROW = $0D000000

; clear_value: sets `value` to 0, and Y to text_index.
.macro clear_value
        ldy #0
    .repeat 4, i
        sty value+3-i
    .endrepeat
        ldy text_index
.endmacro

; decimal_constant: reads the digits at text_index.
;   Errors:   109
routine decimal_constant, ONE_PAGE
        clear_value
@digit: lda (text_ptr),y
        eor #'0'
        cmp #10
        bcs @done
        iny
        tax
        lda value+3
        cmp #TOO_BIG_TO_GROW >> 24
        bcs @too_big

        ; The value becomes twice the sum of itself and four times itself, plus the digit.
    .repeat 4, i
        lda value+i
        rol
        sta other+i
    .endrepeat
        shift_left other, asl
    .repeat 4, i
        lda other+i
        adc value+i
        sta value+i
    .endrepeat
        shift_left value, asl
        txa
        adc value
        sta value
        bcc @added
        ldx #<-3
@carry: inc value+4,x
        bne @added
        inx
        bne @carry
@added: bit value+3
        bpl @digit
@too_big:
        fail ERROR_NUMBER_TOO_BIG
@done:  sty text_index
        jmp push_value

; hexadecimal_constant: reads the digits at text_index; the last eight count. hexadecimal_at_y starts at offset Y.
;   Errors:   91
routine_at $C90A, hexadecimal_at_y
        sty text_index
entry hexadecimal_constant
        clear_value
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
@bit:   shift_left value, asl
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
