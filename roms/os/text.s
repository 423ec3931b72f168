; Printing messages and hexadecimal numbers. All of it goes through the write vector.

        .include "atom.inc"

; print_inline: prints the text after the JSR, and goes on at the byte that ends it, the first of $80 or more.
;   Out:      A = that byte, Y = 0
;   Keeps:    X
routine_at $F7D1, print_inline
        pla
        sta message_ptr
        pla
        sta message_ptr+1
        jmp @step
@print: jsr oswrch
@step:  inc message_ptr
        bne @fetch
        inc message_ptr+1
@fetch: ldy #0
        lda (message_ptr),y
        bpl @print
        jmp (message_ptr)

; print_hex_word: prints the word in page zero at X, and a space. The entries before it print two words.
;   Out:      X = the address after the last word
;   Keeps:    Y
routine_at $F7EC, print_header_addresses
        ldx #header_load
entry print_two_hex_words, $F7EE
        jsr print_hex_word
entry print_hex_word, $F7F1
        inx
        lda 0,x
        jsr print_hex_byte
        lda <-1,x
        inx                     ; runs on

; print_hex_and_space, print_space, print_hex_byte, print_hex_digit: print what their names say.
;   In:       A = the byte; for print_hex_digit, only its low four bits count
;   Keeps:    X, Y
entry print_hex_and_space, $F7FA
        jsr print_hex_byte
entry print_space, $F7FD
        lda #' '
        jmp oswrch

entry print_hex_byte, $F802
        pha
        .repeat 4
        ror a
        .endrepeat
        jsr print_hex_digit
        pla                     ; runs on
entry print_hex_digit, $F80B
        and #$0F
        ora #'0'
        cmp #'9' + 1
        bcc @write
        adc #'A' - '9' - 2
@write: jmp oswrch
