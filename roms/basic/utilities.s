; Ways in that only utility ROMs use. Where BASIC has a use for such a routine too, it is with its own subject.

        .include "basic.inc"

routine_at $C31B, obey_statement
        jmp run_statement

; test_float: looks for the floating-point package.
;   Out:      C set if it is fitted; Y = statement_start
routine_at $C424, test_float
        ldy statement_start
        lda extension_signature
        eor #FLOAT_FITTED ^ $FF
        cmp #$FF
        rts

; store_byte: pops a value and the address below it, and stores the low byte there.
;   In:       X = slots_used
;   Out:      value = the address
routine_at $CE96, store_byte
        jmp pop_and_store_byte

routine pop_and_store_byte
        dec slots_used
        lda slot_byte0-1,x
        pha
        jsr pop_value
        pla
        ldy #0
        sta (value),y
        rts

; count_hex_and_space, count_space, count_hex: print A in hexadecimal, a space, or both, and add that to COUNT.
;   Keeps:    X, Y
routine_at $F376, count_hex_and_space
        jsr count_hex
entry count_space, $F379
        lda #' '
        jmp print_counted
entry count_hex, $F37E
        inc print_count
        inc print_count
        jmp print_hex_byte
