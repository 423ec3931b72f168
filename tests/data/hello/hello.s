OSWRCH = $FFF4                  ; writes the character in A
OSCRLF = $FFED                  ; starts a new line

.proc start
        ldx #0
next:   lda message,x
        beq done
        jsr OSWRCH
        inx
        bne next
done:   lda #42
        jsr print_number
        jmp OSCRLF              ; whose RTS goes back to BASIC
.endproc

; Writes A, from 0 to 99, as two digits.
.proc print_number
        ldx #'0'
tens:   cmp #10
        bcc units
        sbc #10
        inx
        bne tens
units:  pha
        txa
        jsr OSWRCH
        pla
        ora #'0'
        jmp OSWRCH
.endproc

message: .asciiz "THE ANSWER IS "
