; What BASIC does with an error.

        .include "basic.inc"

; handle_error: BASIC's routine for the BRK vector. It runs the text that error_handler points at.
;   In:       the status on the stack, and under it the error number; at the later entries, that is in A or stored
routine_at $C9D8, handle_error
        pla
        pla
entry handle_error_in_a, $C9DA
        sta error_number
entry handle_stored_error, $C9DC
        ldx error_handler+1
        stx text_ptr+1
        ldx error_handler
        stx text_ptr
        jmp run_with_empty_stack

; The report is BASIC text, because programs put this address back in error_handler.
table_at $C9E7, standard_handler
        .byte "@=1;P.$6,$7',", '"', "ERROR ", '"', ",?0;@=8;"
        .byte "IF?2|?1T.P.", '"', " LINE", '"', ",#FFFF&!1", CR
        .dbyt 0
        .byte "P.';END", CR
