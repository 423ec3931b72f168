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

; raise_error: as the firmware's routine of that name, which has no fixed address.
;   In:       A = the error number
raise_error:
        enter_brk_vector
