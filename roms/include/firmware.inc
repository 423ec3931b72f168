; The addresses in the firmware that an expansion ROM may call. Each is the same in Acorn's ROMs, and has its contract
; at the label of the same name.

start_basic             = $C2B2
run_with_empty_stack    = $C2F2

firmware_print_inline   = $F7D1 ; the DOS has a print_inline of its own
print_hex_word          = $F7F1
print_hex_and_space     = $F7FA
print_space             = $F7FD
print_hex_byte          = $F802
print_hex_digit         = $F80B
skip_command_spaces     = $F876
hex_digit_value         = $F87E
syntax_error            = $FA7D
write_character         = $FE52
wait_next_flyback       = $FE66
read_character          = $FE94

ossave                  = $FFDD
osload                  = $FFE0
osecho                  = $FFE6
osasci                  = $FFE9
oscrlf                  = $FFED
oswrch                  = $FFF4
