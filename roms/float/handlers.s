; The ways in from integer BASIC, and the way on to further ROMs.

        .include "atom.inc"

DISC_SIGNATURE    = $BF
UTILITY_SIGNATURE = $40

table_at $D000, float_header
        .byte $AA, $55
        .addr float_statement, float_operand

; float_statement (JMP): runs a statement that integer BASIC does not know, or passes it on.
;   In:       Y = the offset of its first character
routine float_statement
        sty text_index
        sty statement_start
        pace 1152
        ldx #0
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

routine float_operand
        fail ERROR_OPERAND
