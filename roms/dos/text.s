; Printing messages, and raising errors.

; print_inline: prints the text after the JSR, and goes on at the byte that ends it: 0, or the first of $80 or more.
;   Keeps:    X
entry print_inline, $E016
        pla
        sta inline_ptr
        pla
        sta inline_ptr+1
@next:  inc inline_ptr
        bne @fetch
        inc inline_ptr+1
@fetch: ldy #0
        lda (inline_ptr),y
        beq @end
        bmi @end
        jsr oswrch
        jmp @next
@end:   jmp (inline_ptr)

; print_spaces: prints X spaces.
;   Keeps:    Y
print_spaces:
        jsr print_space
        dex
        bne print_spaces
        rts

; raise_error: enters the BRK vector as a BRK would whose return address has the error number as its low byte.
;   In:       A = the error number
raise_error:
        pha
        pha
        php
        jmp (brk_vector)
