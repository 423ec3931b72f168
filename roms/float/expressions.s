; Floating-point expressions. Each part is read from text_index, and leaves its value, rounded, in acc.
; A left operand waits in a slot. A level of brackets takes 6 or 7 bytes of stack, a function 4 more and a sign 2.

        .include "atom.inc"
        .include "keywords.inc"
        .include "workspace.inc"

in_integer      = text_scratch          ; bit 7 is set while the factor is one that integer BASIC has asked for

; float_expression: reads an expression.
;   Out:      A = the next character that is not a space, Y = text_index = its offset
routine float_expression
        jsr float_term
@more:  cmp #'+'
        beq @operator
        cmp #'-'
        bne done
@operator:
        pha
        jsr hold_left
        jsr float_term
        pla
        cmp #'+'
        beq @add
        jsr float_negate
@add:   jsr pop_other
        jsr float_add
        pace 96
        jsr round
        jsr skip_spaces
        bne @more               ; always

; float_term: the same for a term.
float_term:
        jsr float_factor
@more:  jsr powers
        cmp #'*'
        beq @operator
        cmp #'/'
        bne done
@operator:
        pha
        jsr hold_left
        jsr float_factor
        jsr powers
        jsr pop_other
        pla
        cmp #'/'
        beq @divide
        jsr float_multiply
        jmp @round
@divide:
        jsr float_divide
        pace 144
@round: jsr round
        jmp @more
done:   rts

; powers: applies each ^ that follows the factor in acc.
;   Out:      as float_expression
routine powers
        jsr skip_spaces
        cmp #'^'
        beq @power
        rts
@power: jsr logarithm
        jsr round
        jsr hold_left
        jsr float_factor
        jsr pop_other
        jsr float_multiply
        jsr round
        jsr exponential
        jsr round
        jmp powers

; hold_left: passes an operator, and pushes its left operand.
;   In:       text_index = the operator's offset; acc = the operand, rounded
;   Out:      X = slots_used
;   Keeps:    Y, acc
routine hold_left
        inc text_index
        jmp push_acc

; float_factor: reads a factor. factor_for_integer does not go back to integer BASIC for one that it does not know.
;   Out:      acc = its value, rounded; text_index is past it
;   Errors:   95 if a ) is missing, 29 if there is no factor, and those of the function or element that it reads
routine factor_for_integer
        sec
        skip_byte
entry float_factor
        clc
        ror in_integer
        bmi @sign
        pace 324                ; integer BASIC has already spent that on its own factor
@sign:  jsr read_sign
        bne @primary
        jsr @primary
        jmp float_negate

@primary:
        jsr at_number
        bcc @number
        cmp #'%'
        bne @value
        inc text_index
        jsr find_variable
        bcs @after_percent
        jsr load_other
        jmp swap_registers

@after_percent:
        jsr at_number
        bcs @value
@number:
        jmp read_number

@value: cmp #'('
        beq @brackets
        call_match float_functions
        jmp round

@brackets:
        inc text_index
        jsr float_expression
        inc text_index
        cmp #')'
        bne float_syntax_error
        pace_and_return 756
entry float_syntax_error
        fail ERROR_FLOAT_SYNTAX

; The order decides what an abbreviation means.
        keywords float_functions, integer_operand
        keyword "ACS", acs_function
        keyword "ASN", asn_function
        keyword "ATN", atn_function
        keyword "ABS", float_abs_function
        keyword "COS", cos_function
        keyword "EXP", exp_function
        keyword "HTN", htn_function
        keyword "LOG", log_function
        keyword "PI", pi_function
        keyword "SIN", sin_function
        keyword "SQR", sqr_function
        keyword "TAN", tan_function
        keyword "DEG", deg_function
        keyword "RAD", rad_function
        keyword "SGN", sgn_function
        keyword "VAL", value_of_string
        keyword "FLT", float_of_integer
        keyword "FGET", fget_function
        end_keywords

routine integer_operand
        bit in_integer
        bmi @unknown
        jmp float_of_integer
@unknown:
        fail ERROR_OPERAND
