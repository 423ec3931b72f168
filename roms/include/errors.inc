; The error numbers.

ERROR_TOO_MANY_GOSUBS   = 2
ERROR_CHECKSUM          = 6
ERROR_TOO_MANY_DOS      = 18
ERROR_OPERAND           = 29
ERROR_DIM_NO_ROOM       = 30
ERROR_NO_GOSUB          = 31
ERROR_LIST_VARIABLE     = 39
ERROR_COMMAND           = 48    ; also CTRL in the search for an unnamed file
ERROR_FDIM              = 69
ERROR_ASSEMBLER_LABEL   = 76
ERROR_HEX_DIGIT         = 91
ERROR_STATEMENT         = 94
ERROR_FLOAT_SYNTAX      = 95
ERROR_NUMBER_TOO_BIG    = 109
ERROR_FOR               = 111
ERROR_NAME              = 118
ERROR_ROOT              = 123
ERROR_NO_SUCH_LINE      = 127
ERROR_ANGLE             = 128
ERROR_DIVISION          = 129
ERROR_TEXT_IN_PICTURE   = 129
ERROR_SUBSCRIPT         = 134
ERROR_COMMAND_SYNTAX    = 135
ERROR_FLOAT_SUBSCRIPT   = 149
ERROR_END_OF_DIRECT_LINE = 152
ERROR_ADDRESSING_MODE   = 156
ERROR_NO_SUCH_LABEL     = 157
ERROR_PRINT_QUOTE       = 159
ERROR_CARD              = 161
ERROR_SEARCH_ENDED      = 165
ERROR_FLOAT_RANGE       = 169
ERROR_MISSING_WORD      = 174
ERROR_LOGARITHM         = 191
ERROR_NO_DO             = 198
ERROR_STRING_QUOTE      = 200
ERROR_MNEMONIC          = 208
ERROR_DIM               = 216
ERROR_NO_FOR            = 230
ERROR_FLOAT_VARIABLE    = 230
ERROR_EXPONENT          = 238
ERROR_NO_ROOM_FOR_LINE  = 248

; fail_here NUMBER: raises it with a BRK, which must lie where the address that it pushes has that low byte.
.macro fail_here number
        .assert <(* + 2) = number, lderror, "this BRK would give the wrong error"
        brk
.endmacro

; fail NUMBER: raises that error.
.macro fail number
        lda #number
        jmp raise_error
.endmacro

; enter_brk_vector: as a BRK would whose return address has A, the error number, as its low byte.
.macro enter_brk_vector
        pha                     ; the address's high byte means nothing
        pha
        php
        jmp (brk_vector)
.endmacro
