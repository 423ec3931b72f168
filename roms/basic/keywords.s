; Matching the text against a keyword table.

        .include "basic.inc"

; These leave #54-#57 alone, as the original does: see at_digit.
letters         = basic_scratch + 6     ; 2 bytes: aimed so that one index serves both the keyword and the text
initial         = statement_start
handler         = keyword_table

; match_keyword: skips spaces, and jumps to the handler of the first keyword that matches, or else to the fallback.
; It takes about 130 cycles, 22 for each entry passed over, and 25 for each further letter matched.
;   In:       A, Y = the table's address, low and high
;   Out:      text_index = Y = past the keyword, or for the fallback at the first character; X = slots_used
;   Changes:  #52, #53, #58, #59, #5E
routine match_keyword, ONE_PAGE
        sta keyword_table
        sty keyword_table+1
        jsr skip_spaces
entry search_keywords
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
        tax
        iny
        lda (keyword_table),y
        stx handler+1
        jmp @jump

@candidate:
        tya
        pha
        sbc text_index          ; letters = the table + this entry's offset + 1 - text_index
        ldx keyword_table+1
        bcs @ahead
        dex
        sec
@ahead: adc keyword_table
        sta letters
        bcc @aimed
        inx
@aimed: stx letters+1
        ldy text_index
@letter:
        iny
        tya
        tax
        lda (letters),y
        bmi @found
        nop                     ; so that NEXT and N. both keep the time of a delay loop
        nop
        cmp (text_ptr),y
        beq @letter
        lda (text_ptr),y
        cmp #'.'
        beq @abbreviated
@miss:  pla
        tay
        bne @next               ; always

@abbreviated:
        inx
@skip:  iny
        lda (letters),y
        bpl @skip
        cmp #$80 | MAY_ABBREVIATE
        bcc @miss
@found: stx text_index
        ora #MAY_ABBREVIATE
        sta handler+1
        pla
        iny
        lda (letters),y
@jump:  sta handler
        ldx slots_used
        ldy text_index
        jmp (handler)
