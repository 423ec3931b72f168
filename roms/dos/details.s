; Printing a file's details.

; print_details: prints the line that *INFO gives.
;   In:       Y = the entry
;   Keeps:    Y
entry print_details, $E1BF
        tya
        pha
        jsr print_qualifier
        jsr print_space
        jsr print_name
        ldx #2                  ; the load and execution addresses
@address:
        jsr print_space
        lda entry_details+1,y
        jsr print_hex_byte
        lda entry_details,y
        jsr print_hex_byte
        iny
        iny
        dex
        bne @address
        pla
        tay
        ldx #2
        jsr print_spaces
        lda entry_high,y
        jsr high_nibble
        jsr print_hex_digit
        lda entry_length+1,y
        jsr print_hex_byte
        lda entry_length,y
        jsr print_hex_and_space
        lda entry_high,y
        jsr print_hex_digit
        lda entry_sector,y
        jsr print_hex_byte
        jmp oscrlf

; report_details: print_details, if messages are on.
;   Keeps:    Y; and unit, which *SPOOL would change
report_details:
        lda details_off
        bne @done
        lda unit
        pha
        jsr print_details
        pla
        sta unit
@done:  rts

; print_qualifier: prints that of entry Y.
;   Keeps:    X, Y
print_qualifier:
        lda entry_qualifier,y
        and #<~LOCK_BIT
        jmp oswrch
