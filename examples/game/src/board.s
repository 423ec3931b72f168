; The screen: the walls, and above them a row with the score and a message.

        .include "game.inc"

TOP_WALL        = SCREEN + COLUMNS
BOTTOM_WALL     = SCREEN + (ROWS - 1) * COLUMNS
SCORE_PLACE     = SCREEN + 7
MESSAGE_PLACE   = SCREEN + 10
MESSAGE_LENGTH  = COLUMNS - 10

; In the screen's memory the letters are 1 to 26. Digits and punctuation are as in ASCII.
        .repeat 26, letter
        .charmap $41 + letter, 1 + letter
        .endrep

; A message is padded on its left, so that it covers the last one. Its name is its offset in `messages`.
.macro message name, text
name = * - messages
        .res MESSAGE_LENGTH - .strlen(text), EMPTY
        .byte text
.endmacro

        .zeropage
score:          .res 1          ; two decimal digits

        .rodata
caption:
        .byte "APPLES"
CAPTION_LENGTH = * - caption

messages:
        message welcome,   "SNAKE: PRESS SPACE"
        message playing,   "WASD OR JOYSTICK"
        message game_over, "OUCH! PRESS SPACE"
        message you_win,   "YOU WIN! PRESS SPACE"

        .code

; draw_board: clears the screen, draws the walls, and sets the score to 0.
.proc draw_board
        ldx #0
cells:  txa                     ; each turn does a cell in either half of the screen
        clc
        adc #1
        and #COLUMNS - 2        ; 0 for the first column and the last
        beq side
        lda #EMPTY
        bne store               ; always
side:   lda #WALL
store:  sta SCREEN,x
        sta SCREEN + $100,x
        inx
        bne cells

        ldx #COLUMNS - 1
rows:   lda #WALL
        sta TOP_WALL,x
        sta BOTTOM_WALL,x
        lda #EMPTY
        sta SCREEN,x
        dex
        bpl rows

        ldx #CAPTION_LENGTH - 1
letters:
        lda caption,x
        sta SCREEN,x
        dex
        bpl letters
        lda #0
        beq set_score           ; always
.endproc

; add_point: adds 1 to the score, and runs on into set_score.
.proc add_point
        sed
        clc
        lda score
        adc #1
        cld
.endproc

; set_score: keeps the score and shows it.
;   In:       A = its two decimal digits
.proc set_score
        sta score
        lsr a
        lsr a
        lsr a
        lsr a
        ora #'0'
        sta SCORE_PLACE
        lda score
        and #$0F
        ora #'0'
        sta SCORE_PLACE + 1
        rts
.endproc

; show_message: writes a message at the top right.
;   In:       X = the message, such as `welcome`
.proc show_message
        ldy #0
next:   lda messages,x
        sta MESSAGE_PLACE,y
        inx
        iny
        cpy #MESSAGE_LENGTH
        bne next
        rts
.endproc
