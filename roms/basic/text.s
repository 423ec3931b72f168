; Reading the text.

        .include "atom.inc"

; skip_spaces: moves text_index to the next character that is not a space.
;   Out:      A = that character, Y = text_index
;   Keeps:    X
routine skip_spaces, ONE_PAGE
        ldy text_index
        dey
@space: iny
        lda (text_ptr),y
        cmp #' '
        beq @space
        sty text_index
        rts
