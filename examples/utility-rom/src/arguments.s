; Reading a statement's arguments. BASIC does the work, so each may be any integer expression.

        .include "tools.inc"

ERROR_RANGE     = 100           ; a number that BASIC itself does not use

        .code

; read_value: reads one argument.
;   Out:      VALUE = it
;   Errors:   those of an expression
.proc read_value
        jsr EXPRESSION
        jmp POP_VALUE
.endproc

; read_two_bytes: reads two arguments from 0 to 255, which must end the statement.
;   Out:      A = the first, X = the second
;   Errors:   ERROR_RANGE, 94, and those of an expression
.proc read_two_bytes
        jsr read_byte
        pha                     ; an expression may change any of BASIC's scratch bytes
        jsr SKIP_COMMA
        jsr read_byte
        pha
        jsr END_CHECK
        pla
        tax
        pla
        rts
.endproc

; read_byte: reads one argument from 0 to 255.
;   Out:      A = it
;   Errors:   ERROR_RANGE, and those of an expression
.proc read_byte
        jsr read_value
        lda VALUE+1
        ora VALUE+2
        ora VALUE+3
        bne out_of_range
        lda VALUE
        rts
.endproc

; out_of_range: raises ERROR_RANGE. It is reached by a jump, and BASIC empties the stack.
.proc out_of_range
        lda #ERROR_RANGE
        jmp RAISE_ERROR
.endproc
