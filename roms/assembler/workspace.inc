; The assembler's scratch, which lasts for one assembler statement, and the forms that an operand can take.

code            = assembler_scratch             ; 3 bytes: the instruction being built
opcode          = code
operand         = code + 1                      ; 4 bytes at first, over allowed_forms
code_length     = error_number                  ; as on the original, where a stray `LDX #00` finds it
allowed_forms   = assembler_scratch + 4         ; the ALLOW bits of the mnemonic
mnemonic_key    = assembler_scratch + 5         ; 2 bytes
source_start    = statement_temp                ; the offset of the statement's first character

location_low    = variable_byte0 + 'P' - '@'
location_high   = variable_byte1 + 'P' - '@'

ALLOW_ABSOLUTE    = %00000001
ALLOW_ZERO_PAGE   = %00000010
ALLOW_ZERO_PAGE_X = %00000100
ALLOW_ABSOLUTE_X  = %00001000
ALLOW_ABSOLUTE_Y  = %00010000
ALLOW_INDIRECT    = %00100000                   ; both (e,X) and (e),Y
ALLOW_IMMEDIATE   = %01000000
ALLOW_ACCUMULATOR = %10000000
