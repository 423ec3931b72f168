; The way in. BASIC offers a ROM at $A000 each statement that it does not know.

        .include "tools.inc"

; A keyword's letters are followed by its routine's address, high byte first. In this ROM that byte has bit 7 set, and
; so it also marks the end of the letters. The address is one too low, because RTS is what jumps to it.
.macro keyword name, routine
        .byte name
        .dbyt routine - 1
.endmacro

        .rodata
keywords:
        keyword "BEEP", beep
        keyword "DUMP", dump
        keyword "LOCATE", locate
        .byte 0

        .segment "HEADER"
        .byte $40, $BF          ; the signature that BASIC looks for
        .assert * = $A002, error, "BASIC jumps to $A002"

; find_keyword: goes to the routine of the statement's keyword, or gives the statement back to BASIC.
;   In:       TEXT_INDEX = the offset of the statement
;   Out:      TEXT_INDEX = the offset after the keyword, if there is one
.proc find_keyword
        ldx #0
try:    ldy TEXT_INDEX
compare:
        lda keywords,x
        bmi found
        cmp (TEXT),y
        bne skip
        inx
        iny
        bne compare             ; always

skip:   inx
        lda keywords,x
        bpl skip
        inx                     ; past the address
        inx
        lda keywords,x
        bne try
        jmp END_STATEMENT       ; which is error 94, unless the statement is empty

found:  sty TEXT_INDEX
        pha
        lda keywords+1,x
        pha
        rts
.endproc
