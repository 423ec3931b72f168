; Reading the text: spaces, punctuation and names.

        .include "basic.inc"

; skip_spaces: moves text_index to the next character that is not a space.
;   Out:      A = that character, Y = text_index
;   Keeps:    X
routine skip_spaces, ONE_PAGE
        lda #' '
        ldy text_index
@space: cmp (text_ptr),y
        bne @found
        iny
        bne @space
@found: lda (text_ptr),y
        sty text_index
        rts

; peek_char: looks at the next character that is not a space, and leaves text_index alone. peek_from_y starts at Y.
;   Out:      A = that character, Y = the offset past it
;   Keeps:    X
routine peek_char, ONE_PAGE
        ldy text_index
entry peek_from_y
        lda (text_ptr),y
        iny
        cmp #' '
        beq peek_from_y
        rts

; next_char: takes the next character that is not a space.
;   Out:      A = that character, Y = its offset, text_index = past it
;   Keeps:    X
routine_at $F291, next_char
        jsr skip_spaces
        inc text_index
        rts

; skip_comma: passes a comma, if one follows any spaces.
;   Out:      C clear if there was one; Y = the offset past it, or of what is there instead; X = slots_used
routine_at $C231, skip_comma
        ldx slots_used
        jsr peek_char
        eor #','
        cmp #1
        bcs @none
        sty text_index
        rts
@none:  dey
        rts

; need_equals: takes an equals sign.
;   Keeps:    X
;   Errors:   174
routine need_equals
        jsr next_char
        cmp #'='
        bne @missing
        rts
@missing:
        jmp missing_word

; missing_word: raises error 174. Two vectors point here at reset.
routine_at $C2AC, missing_word
        fail_here ERROR_MISSING_WORD

; find_name: skips spaces, and looks for a variable or an array. name_here looks at A, the character at offset Y.
;   Out:      a variable: C set, X = its number, text_index = past it
;             an array:   C clear, Z set, X = its number, Y = the offset of its second letter
;             neither:    C clear, Z clear, A = the character at text_index
routine find_name, ONE_PAGE
        ldy text_index
        dey
@space: iny
        lda (text_ptr),y
        cmp #' '
        beq @space
        sty text_index
entry name_here
        eor #'@'
        cmp #NAME_COUNT
        bcs @no_letter
        tax
        iny
        lda (text_ptr),y
        eor #'@'
        cmp #NAME_COUNT
        bcc @word
        cmp #'.' ^ '@'
        beq @word
        sty text_index
        sec
        rts
@word:  txa
        eor #'@'
        cmp (text_ptr),y
        clc
        rts
@no_letter:
        eor #'@'
        cmp #'@'
        clc
        rts
