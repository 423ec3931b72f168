; FIF and FUNTIL.

        .include "atom.inc"
        .include "workspace.inc"

LESS            = %001
GREATER         = %010
EQUAL           = %100

routine fif_statement
        jsr float_comparison
        bne @finish
        pace 144
@finish:
        jmp finish_if

routine funtil_statement
        jsr float_comparison
        jmp finish_until

; float_comparison: reads two expressions and the comparison between them.
;   Out:      A = 0, and Z set, if it does not hold
;   Errors:   95 if there is none
routine float_comparison
        jsr float_expression

        ; X gathers the outcomes that the symbols accept.
        ldx #0
        cmp #'<'
        bne @greater
        inx
        iny
        lda (text_ptr),y
@greater:
        cmp #'>'
        bne @equal
        inx
        inx
        iny
        cpx #LESS | GREATER
        beq @gathered
        pace 180
        lda (text_ptr),y
@equal: cmp #'='
        bne @gathered
        iny
        txa
        ora #EQUAL
        tax
@gathered:
        txa
        bne @right
        jmp float_syntax_error
@right: pha
        sty text_index
        jsr push_acc
        jsr float_expression
        jsr pop_other
        pace 396

        ; The sign of the side that is greater in size decides, or of either side if they differ.
        ldy acc_sign
        cpy other_sign
        bne @decide
        jsr compare_sizes
        beq @same
        bcs @decide
        tya
        eor #NEGATIVE
        tay
@decide:
        pla
        dey
        bmi @less
        and #GREATER
        rts
@less:  and #LESS
        rts
@same:  pla
        and #EQUAL
        rts
