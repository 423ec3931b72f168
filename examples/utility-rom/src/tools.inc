; What the ROM uses of the Atom and its BASIC. These addresses are the same in Acorn's ROMs and in atom's own.

; BASIC's workspace.
TEXT_INDEX      = $03           ; how far the statement has been read
TEXT            = $05           ; the address that TEXT_INDEX counts from
VALUE           = $52           ; four bytes, lowest first. It is ours to use until the next expression

; BASIC's routines.
EXPRESSION      = $C78B         ; reads an integer expression at TEXT_INDEX, and pushes it on BASIC's own stack
POP_VALUE       = $C3CB         ; pops it to VALUE. X must be as EXPRESSION left it
SKIP_COMMA      = $C231
END_CHECK       = $C4E4         ; raises error 94 unless the statement ends here
END_STATEMENT   = $C558         ; jump here to make that check and go on
NEXT_STATEMENT  = $C55B         ; or here, if it has been made
RAISE_ERROR     = $C9DA         ; jump here with the number in A

; The system's routines. These keep X and Y.
OSWRCH          = $FFF4         ; writes the character in A
OSCRLF          = $FFED
PRINT_HEX       = $F802         ; writes A as two digits
PRINT_SPACE     = $F7FD

PORT_C          = $B002
SPEAKER         = %00000100     ; a bit of port C

; What the ROM's files share.
        .global read_value, read_two_bytes, out_of_range
        .global beep, dump, locate
