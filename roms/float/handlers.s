; The ways in from integer BASIC, and the way on to further ROMs.

        .include "atom.inc"
        .include "keywords.inc"
        .include "workspace.inc"

DISC_SIGNATURE    = $BF
UTILITY_SIGNATURE = $40

table_at $D000, float_header
        .byte $AA, $55
        .addr float_statement, float_operand

; float_statement (JMP): runs a statement that integer BASIC does not know, or passes it on.
;   In:       Y = the offset of its text
routine float_statement
        sty text_index
        match float_statements

        keywords float_statements, pass_statement_on
        keyword "%", float_assignment
        keyword "FIF", fif_statement
        keyword "FUNTIL", funtil_statement
        keyword "COLOUR", colour_statement
        keyword "FDIM", fdim_statement
        keyword "STR", str_statement
        keyword "FPRINT", fprint_statement
        keyword "FINPUT", finput_statement
        keyword "FPUT", fput_statement
        end_keywords

; pass_statement_on (JMP): offers the statement to a ROM at #E000 or #A000. Empty statements come this way too.
;   In:       Y = text_index, at the statement's first character; X = 0
routine pass_statement_on
        sty statement_start
        pace 612
        lda DISC_ROM+4
        cmp #DISC_SIGNATURE
        bne @no_disc
        jmp DISC_ROM+5
@no_disc:
        lda UTILITY_ROM
        cmp #UTILITY_SIGNATURE
        bne @nobody
        jmp UTILITY_ROM+2
@nobody:
        jmp end_statement

; float_operand: reads a factor that integer BASIC does not know, and pushes it, truncated.
;   In:       Y = the offset of its text
;   Out:      text_index is past it; X = slots_used
;   Errors:   29 if it is not a floating-point factor either
routine float_operand
        sty text_index
        jsr factor_for_integer
        jsr to_integer
        lda acc_mantissa
        jmp push_bytes
