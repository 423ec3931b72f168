; The floating-point package's scratch.
;
; Arithmetic is done in two registers, acc and other. A register is a sign, an exponent plus 128, and a mantissa of 40
; bits, most significant byte first, whose top bit is set. Zero has all seven bytes 0. The mantissa's last byte is
; finer than a variable can hold: a function keeps it from step to step, and `round` takes it off.
;
; An integer factor may change #52-#5E, so nothing is in acc while one is read. The assembler's #62-#69 are left
; alone, since its operands may have floating point in them.

REGISTER_SIZE   = 7
MANTISSA_SIZE   = 5
NUMBER_SIZE     = 5                             ; in a variable

NEGATIVE        = $80                           ; a sign is this or 0
BIAS            = 128                           ; the exponent of the numbers from 1/2 up to 1

pointer         = float_scratch                 ; 2 bytes: where pop_value and string_operand leave an address
counter         = float_scratch + 2             ; any arithmetic may change these two
bits            = float_scratch + 3
tally           = float_scratch + 4             ; a count that arithmetic leaves alone

acc             = float_scratch + 5
acc_sign        = acc
acc_exponent    = acc + 1
acc_mantissa    = acc + 2
acc_last        = acc_mantissa + MANTISSA_SIZE - 1

ten_power       = acc + REGISTER_SIZE           ; in decimal conversion, acc stands for acc * 10^ten_power
text_scratch    = ten_power + 1                 ; 2 bytes, for whatever is reading or writing text

other           = float_scratch + 26
other_sign      = other
other_exponent  = other + 1
other_mantissa  = other + 2
other_last      = other_mantissa + MANTISSA_SIZE - 1

slot_exponent   = other + REGISTER_SIZE         ; a fifth row for the 13 slots

; Two more registers, where a function keeps values that it needs again.
first_saved     = float_spare
second_saved    = float_spare + REGISTER_SIZE

; with_constant OPERATION, NAME: calls OPERATION with that constant (see constants.s).
.macro with_constant operation, name
        lda #<name
        jsr operation
.endmacro

; long_pace CYCLES: spends that long, to the nearest 500. Changes X and the flags.
.macro long_pace cycles
        ldx #(cycles + 250) / 500
        jsr pace_500_times_x
.endmacro
