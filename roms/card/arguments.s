; Reading the parts of a star command. Y is the offset in line_buffer throughout, and moves past what is read.

LONGEST_STRING  = LONGEST_PATH

; need_name: read_name, but the name must be there.
;   Errors:   118, 135
need_name:
        jsr read_name
        beq bad_syntax
        rts

; need_hex: read_hex, but the number must be there.
;   Errors:   135
need_hex:
        jsr read_hex
        bcs bad_syntax
        rts

unclosed_quote:
bad_syntax:
        jmp syntax_error

string_too_long:
        jsr print_inline
        .byte "NAME"
        fail ERROR_NAME

; read_name: copy_string, with file_name pointing at the copy.
;   Errors:   118, 135
read_name:
        set_word file_name, name_buffer ; runs on

        .include "arguments.inc"
