; Reading numbers: constants, VAL, and the reply to FINPUT.

        .include "atom.inc"
        .include "workspace.inc"

past_point      = text_scratch          ; -1 once the full stop has been passed
written_power   = text_scratch + 1      ; the digits after E

WHOLE_EXPONENT  = BIAS + 40
FULL            = 25                    ; with this top byte the mantissa has twelve digits, and no room for more

; next_digit: moves text_index on by one.
;   Out:      A = the character there, exclusive-ORed with '0'; C clear if that makes it the value of a digit
;   Keeps:    X
routine next_digit
        inc text_index
entry this_digit
        ldy text_index
        lda (text_ptr),y
        eor #'0'
        cmp #10
        rts

; read_number: reads the number at text_index into acc, and moves past it.
;   In:       there is a digit or a full stop there
;   Errors:   169
routine read_number
        jsr clear_acc
        sta ten_power
        sta past_point
        jsr this_digit
        bcs @point
        sta acc_last
@next:  jsr next_digit
        bcc @digit
@point: cmp #'.' ^ '0'
        bne @letter
        lda past_point
        bne @scale              ; a second full stop ends the number
        dec past_point
        bne @next               ; always

@digit: tay
        pace 144
        lda acc_mantissa
        cmp #FULL
        bcs @count
        jsr mantissa_times_ten
        tya
        jsr add_byte
@count: lda ten_power           ; C is set if the digit was left out
        adc past_point
        sta ten_power
        jmp @next

@letter:
        cmp #'E' ^ '0'
        bne @scale
        jsr read_power
@scale: pace 60
        lda #WHOLE_EXPONENT
        sta acc_exponent
        jsr normalise
        lda acc_mantissa
        beq @round
@step:  lda ten_power
        bmi @down
        beq @round
        jsr times_ten
        jmp @step
@down:  jsr tenth
        jmp @step
@round: jmp round

; read_power: reads an E, any sign and up to two digits, and adds their value to ten_power.
;   In:       text_index = the offset of the E
;   Out:      text_index is past what it has read
;   Keeps:    acc
routine read_power
        ldx #0                  ; -1 for a minus sign
        jsr next_digit
        cmp #'+' ^ '0'
        beq @signed
        cmp #'-' ^ '0'
        bne @first
        dex
@signed:
        inc text_index
@first: jsr this_digit
        bcs @done
        sta written_power
        jsr next_digit
        bcs @add
        inc text_index
        ldy #10
@tens:  adc written_power
        dey
        bne @tens
        sta written_power
@add:   txa
        cmp #NEGATIVE
        eor written_power
        adc ten_power
        bvc @fits
        txa                     ; the furthest power on that side is out of range just as surely
        eor #$7F
@fits:  sta ten_power
@done:  rts

; value_of_string: VAL.
routine value_of_string
        jsr string_operand
        pace 936
        lda pointer
        ldy pointer+1
        clc
        ; Runs on.

; read_elsewhere: reads acc from other text, and leaves BASIC's place as it was.
;   In:       A, Y = the text's address, low and high; C set for an expression, clear for a number with any sign
entry read_elsewhere
        tax
        lda text_index
        pha
        lda text_ptr
        pha
        lda text_ptr+1
        pha
        sty text_ptr+1
        stx text_ptr
        lda #0
        sta text_index
        jsr @read
        pla
        sta text_ptr+1
        pla
        sta text_ptr
        pla
        sta text_index
        rts

@read:  bcc @number
        jmp float_expression
@number:
        jsr read_sign
        php
        jsr clear_acc
        jsr at_number
        bcs @none
        jsr read_number
@none:  plp
        bne @positive
        jmp float_negate
@positive:
        rts

; at_number: skips spaces.
;   Out:      C clear if a number begins there; A = the character
routine at_number
        jsr skip_spaces
        cmp #'.'
        beq @number
        eor #'0'
        cmp #10
        eor #'0'
        rts
@number:
        clc
        rts

; read_sign: skips spaces and any sign.
;   Out:      Z set if it was a minus
routine read_sign
        jsr skip_spaces
        cmp #'-'
        beq @sign
        cmp #'+'
        bne @none
@sign:  inc text_index
        cmp #'-'
@none:  rts
