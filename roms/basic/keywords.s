; Matching the text against a keyword table.

        .include "atom.inc"
        .include "keywords.inc"

keyword_table   = basic_scratch         ; 2 bytes
initial         = basic_scratch + 2
candidate       = basic_scratch + 3     ; the offset of the entry being tried
position        = basic_scratch + 4     ; in the text
handler         = initial               ; 2 bytes

; match_keyword: skips spaces, and jumps to the handler of the first keyword that matches, or else to the fallback.
; It takes about 110 cycles, 22 for each entry passed over, and 29 for each further letter matched.
;   In:       A, Y = the table's address, low and high
;   Out:      text_index = Y = past the keyword, or for the fallback at the first character; X = slots_used
;   Changes:  #52-#56
routine match_keyword, ONE_PAGE
        sta keyword_table
        sty keyword_table+1
        jsr skip_spaces
        sta initial
        ldy #2
@try:   lda initial
        cmp (keyword_table),y
        beq @candidate
@next:  iny
        lda (keyword_table),y
        tay
        bne @try
        lda (keyword_table),y
        bne @jump               ; always

@candidate:
        sty candidate
        ldx candidate
        inx
        lda text_index
        sta position
@letter:
        inc position
        inx
        txa
        tay
        lda (keyword_table),y
        bmi @found
        ldy position
        cmp (text_ptr),y
        beq @letter
        lda (text_ptr),y
        cmp #'.'
        beq @abbreviated
@miss:  ldy candidate
        bne @next               ; always

@abbreviated:
        inc position
        txa
        tay
@skip:  iny
        lda (keyword_table),y
        bpl @skip
        cmp #$80 | MAY_ABBREVIATE
        bcc @miss
@found: ldx position
        stx text_index
@jump:  ora #MAY_ABBREVIATE
        sta handler+1
        iny
        lda (keyword_table),y
        sta handler
        ldx slots_used
        ldy text_index
        jmp (handler)
