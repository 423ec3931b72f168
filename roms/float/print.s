; The text of a number, and the statements that use it: STR and FPRINT.

        .include "atom.inc"
        .include "workspace.inc"

length          = tally                 ; of the text so far; it outlasts writing a character
before_point    = text_scratch          ; counts down the digits before the full stop
digits_left     = text_scratch + 1

number_text     = slot_byte1            ; 16 bytes: FPRINT has nothing in the slots, and writing leaves them alone

DIGITS          = 9
DIGIT_EXPONENT  = BIAS + 4              ; at which the top four bits of the mantissa are the whole part
ONE_ALIGNED     = $10                   ; the top byte of 1 and 10 at that exponent
TEN_ALIGNED     = $A0

; write_number: writes the text of acc, and a CR, at pointer.
;   Out:      length = how many bytes that is
routine write_number
        lda #0
        sta length
        sta ten_power
        ldx #2                  ; zero is 0.0
        lda acc_mantissa
        beq @place_point
        pace 936
        lda acc_sign
        beq @reduce
        lda #'-'
        jsr put_char

        ; Bring the size to between 1 and 10.
@reduce:
        lda acc_mantissa
        cmp #TEN_ALIGNED
        lda acc_exponent
        sbc #DIGIT_EXPONENT
        bcc @enlarge
        jsr tenth
        jmp @reduce
@too_small:
        jsr times_ten
@enlarge:
        lda #BIAS
        cmp acc_exponent
        bcs @too_small

        ; Add 2^-28, which is all the rounding that the digits get.
        lda #DIGIT_EXPONENT
        jsr align
        lda #$FF
        jsr add_byte            ; #100, since align leaves C set
        ldx #DIGITS
        lda acc_mantissa
        cmp #TEN_ALIGNED
        bcc @place_point
        lda #ONE_ALIGNED
        sta acc_mantissa
        inc ten_power

@place_point:
        stx digits_left
        ldx #0
        ldy ten_power
        cpy #DIGITS - 1
        bcc @plain
        ldy #0
        skip_word
@plain: stx ten_power
        iny
        sty before_point
        jmp write_digits

; write_digits: the rest of write_number, with acc at DIGIT_EXPONENT.
routine write_digits
        lda acc_mantissa
@digit: lsr
        lsr
        lsr
        lsr
        jsr put_digit
        dec before_point
        bne @fraction
        lda #'.'
        jsr put_char
@fraction:
        dec digits_left
        beq @power
        lda #ONE_ALIGNED - 1
        and acc_mantissa
        sta acc_mantissa
        jsr mantissa_times_ten
        bcc @digit              ; always

@power: ldx ten_power
        beq @end
        lda #'E'
        jsr put_char
        txa
        bpl @split
        lda #'-'
        jsr put_char
        dex
        txa
        eor #$FF
@split: ldx #0
@tens:  cmp #10
        bcc @units
        sbc #10
        inx
        bne @tens               ; always
@units: pha
        txa
        beq @last
        jsr put_digit
@last:  pla
        jsr put_digit
@end:   lda #CR
        skip_word
put_digit:
        ora #'0'

; put_char: adds A to the text at pointer.
;   Keeps:    X
entry put_char
        ldy length
        sta (pointer),y
        inc length
        rts

routine str_statement
        jsr float_expression
        jsr push_acc
        jsr skip_comma
        jsr last_expression
        jsr pop_value
        jsr pop_other
        jsr swap_registers
        jsr write_number
        jmp next_statement

routine fprint_statement
        pace 120
@item:  jsr print_text_items
        cmp #';'
        beq @end
        cmp #CR
        beq @end
        jsr skip_comma
        bcc fprint_statement

        jsr float_expression
        lda #number_text
        sta pointer
        lda #0
        sta pointer+1
        jsr write_number
        ldx length
        dex                     ; for the CR
        lda #' '
@pad:   cpx variable_byte0      ; @, the width
        bcs @padded
        jsr print_counted
        inx
        bne @pad                ; always
@padded:
        ldx #0
@char:  lda number_text,x
        cmp #CR
        beq @item
        jsr print_counted
        inx
        bne @char               ; always
@end:   jmp end_statement
