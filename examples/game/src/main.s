; Snake: steer to the apples, and keep clear of the walls and of your own tail.

        .include "game.inc"
        .import __MAIN_START__, __BSS_LOAD__

WINNING_SCORE   = $99           ; in decimal mode, as the score is
GROWTH          = 2             ; cells for each apple
SLOWEST         = 9             ; frames for each move, at first
FASTEST         = 4

; An ATM file begins with its name, where it loads, where it starts, and its length.
        .segment "HEADER"
        .byte "SNAKE"
        .res 11
        .word __MAIN_START__, start, __BSS_LOAD__ - __MAIN_START__

        .zeropage
frames_left:    .res 1          ; until the next move

        .code

; start: plays one game after another, and returns to BASIC when ESC is pressed.
.proc start
        lda #1                  ; anything but 0
        sta seed
        sta seed+1
        jsr new_game
        ldx #<welcome
again:  jsr show_message
        jsr await_player
        bcs leave
        jsr new_game
        jsr play
        bcc again
leave:  lda #FORM_FEED
        jmp OSWRCH
.endproc

.proc new_game
        jsr draw_board
        jmp new_snake
.endproc

; await_player: waits for SPACE or the fire button. The time that this takes is what makes each game different.
;   Out:      C set if ESC is pressed instead
.proc await_player
        jsr WAIT_FLYBACK
        jsr random
        jsr test_escape
        bcs done
        jsr test_start
        bne await_player
done:   rts
.endproc

; play: moves the snake until the game is over.
;   Out:      C set if ESC has ended it; otherwise X = the message to show
.proc play
        ldx #<playing
        jsr show_message
feed:   jsr place_apple
move:   jsr await_move
        bcs done
        jsr move_snake
        cmp #EMPTY
        beq move
        cmp #APPLE
        bne crash

        jsr eat
        lda score
        cmp #WINNING_SCORE
        bcc feed
        ldx #<you_win
        clc
done:   rts

crash:  lda #LOW_NOTE
        ldx #250
        jsr beep
        ldx #<game_over
        clc
        rts
.endproc

; await_move: lets the frames of one move go by. It reads the keys in each, so that a quick tap is not missed.
;   Out:      C set if ESC is pressed
.proc await_move
        jsr frames_per_move
        sta frames_left
frame:  jsr WAIT_FLYBACK
        jsr steer
        jsr test_escape
        bcs done
        dec frames_left
        bne frame
done:   rts
.endproc

; frames_per_move: the snake gets quicker with every ten apples.
;   Out:      A = the frames
.proc frames_per_move
        lda score
        lsr a                   ; the tens
        lsr a
        lsr a
        lsr a
        eor #$FF                ; SLOWEST less the tens
        sec
        adc #SLOWEST
        cmp #FASTEST
        bcs done
        lda #FASTEST
done:   rts
.endproc

.proc eat
        lda growth
        clc
        adc #GROWTH
        sta growth
        jsr add_point
        lda #HIGH_NOTE
        ldx #60
        jmp beep
.endproc
