; Walking through the lines of the program.

        .include "basic.inc"

; first_line: points line_ptr at the first CR of the text page. following_line moves it on by one line.
;   Out:      A = the high byte of that line's number, with N set at the end of the program; Y = 1
;   Keeps:    X
routine first_line, ONE_PAGE
        ldy text_page
        sty line_ptr+1
        ldy #0
        sty line_ptr
        dey
        skip_word
entry following_line
        ldy #2
        lda #CR
@character:
        iny
        cmp (line_ptr),y
        bne @character

; advance_line: adds Y to line_ptr.
;   Out:      A = the byte after the one that line_ptr now points at, with N; Y = 1
;   Keeps:    X
entry advance_line
        clc
        tya
        adc line_ptr
        sta line_ptr
        bcc @moved
        inc line_ptr+1
@moved: ldy #1
        lda (line_ptr),y
        rts

; advance_line_and_restart: adds Y to line_ptr, sets text_index and Y to 1, and tests ESC.
;   Out:      Y = 1. If ESC is down it goes to the prompt instead
;   Keeps:    X
routine_at $CEA1, advance_line_and_restart
        jsr advance_line
        jmp restart_text

; find_line: points line_ptr at the first line whose number is not less than the 16 bits in `value`, or at the end.
;   Out:      Z set if it has that very number, which is then in line_number, with Y = 2
routine find_line, ONE_PAGE
        jsr first_line
        bmi @done
@line:  tax
        iny
        lda (line_ptr),y
        cmp value
        txa
        sbc value+1
        bcs @reached
        jsr following_line
        bpl @line
@done:  rts
@reached:
        bne @done
        lda (line_ptr),y
        cmp value
        bne @done
        sta line_number
        stx line_number+1
        rts
