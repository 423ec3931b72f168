; FPUT and FGET. A number is filed backwards, with its exponent last.

        .include "atom.inc"
        .include "workspace.inc"

handle          = pointer

routine fput_statement
        jsr factor
        jsr skip_comma
        jsr float_expression
        jsr end_check
        jsr signed_top_byte
        sta acc_mantissa
        jsr pop_value
        ldy handle
        ldx #NUMBER_SIZE - 1
@byte:  lda acc_exponent,x
        jsr osbput
        dex
        bpl @byte
        jmp next_statement

routine fget_function
        jsr popped_factor
        ldy handle
        ldx #NUMBER_SIZE - 1
@byte:  jsr osbget
        sta other_exponent,x
        dex
        bpl @byte
        jsr unpack_other
        jmp swap_registers
