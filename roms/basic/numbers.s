; Printing numbers, right-aligned in the field that @ sets. Games call print_decimal with page zero full of their own
; data, so it uses only the bytes named here.

        .include "basic.inc"

sign            = slot_byte1 + 2        ; bit 7 is set for a minus
digits          = slot_byte3 + 2        ; 10 bytes, the units first

.define POWERS 1, 10, 100, 1000, 10000, 100000, 1000000, 10000000, 100000000, 1000000000
POWER_COUNT     = 10

; Four rows, the least significant bytes first.
.macro power_row row, powers
    .repeat POWER_COUNT, i
        .byte <(.mid(i * 2, 1, {powers}) >> (8 * row))
    .endrepeat
.endmacro

table powers_of_ten
    .repeat 4, row
        power_row row, {POWERS}
    .endrepeat

; apply_power OPERATION: adds ten to the power X to slot 0, or subtracts it.
.macro apply_power operation
    .repeat 4, row
        lda slot_byte0 + row * (slot_byte1 - slot_byte0)
        operation powers_of_ten + row * POWER_COUNT,x
        sta slot_byte0 + row * (slot_byte1 - slot_byte0)
    .endrepeat
.endmacro

; print_decimal: prints slot 0, signed, whatever slots_used holds. print_with_sign takes the sign from A and N,
; and print_magnitude leaves `sign` as it was.
;   Out:      X = #FF
;   Changes:  slot 0, #27, #45-#4E and COUNT
routine_at $C589, print_decimal
        lda slot_byte3
entry print_with_sign, $C58B
        sta sign
        bpl print_magnitude
        inx                     ; a caller whose X is not 0 gets the original's wrong answer
        jsr negate
entry print_magnitude, $C593
        ldx #POWER_COUNT - 1
@digit: ldy #0
        sec
        bcs @subtract           ; always
@count: iny
        pace 24
@subtract:
        apply_power sbc
        bcs @count
        apply_power adc
        sty digits,x
        dex
        bpl @digit
        ldx #POWER_COUNT - 1
        jmp print_digits

; print_hexadecimal: prints `value`, unsigned.
;   Out:      X = #FF
;   Changes:  #27, #45-#4C and COUNT
routine print_hexadecimal
        ldx #0
        stx sign
        ldy #0
@byte:  lda value,y
        and #$0F
        sta digits,x
        inx
        lda value,y
        lsr
        lsr
        lsr
        lsr
        sta digits,x
        inx
        iny
        cpy #4
        bne @byte
        dex
        pace 324
        jmp print_digits

; print_digits: prints the padding, the sign, and the digits from number X down, less their leading zeros.
routine print_digits
@leading_zero:
        lda digits,x
        bne @pad
        dex
        bne @leading_zero
@pad:   lda sign
        asl
        txa
        adc #0                  ; the length, less one
        tay
@space: iny
        cpy field_width
        bcs @sign
        lda #' '                ; each time, since games' write routines change A
        jsr print_counted
        jmp @space
@sign:  bit sign
        bpl @digit
        lda #'-'
        jsr print_counted
@digit: lda digits,x
        ora #'0'
        cmp #'9' + 1
        bcc @print
        adc #'A' - '9' - 2
@print: jsr print_counted
        dex
        bpl @digit
        rts
