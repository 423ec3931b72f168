; Reading the parts of a command. Y is the offset in line_buffer throughout.

LONGEST_STRING  = 63

; read_last_string: read_string, of the last thing on the line.
;   Errors:   181, 223
read_last_string:
        jsr read_string
        jmp need_command_end

string_too_long:
unclosed_quote:
bad_name:
        fail_with "NAME?", ERROR_FILE_NAME

bad_syntax:
        fail_with "SYNTAX?", ERROR_DOS_SYNTAX

; read_string: copy_string, with block_name pointing at the copy.
;   Errors:   181
read_string:
        set_word block_name, string_buffer ; runs on

        .include "arguments.inc"
