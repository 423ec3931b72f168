; Where the next apple goes.

        .include "game.inc"

TAPS            = $B4           ; these bits take the register through all 65,535 values but 0

        .zeropage
seed:           .res 2          ; never 0

        .code

; place_apple: puts an apple in an empty cell. There is always one: a winning snake covers about half of the board.
;   Out:      cell = its address
.proc place_apple
        jsr random
        sta cell
        jsr random
        and #1                  ; the screen is two pages long
        ora #>SCREEN
        sta cell+1

        lda cell
        cmp #COLUMNS
        lda cell+1
        sbc #>SCREEN
        bcc place_apple         ; that is in the row with the score
        ldy #0
        lda (cell),y
        cmp #EMPTY
        bne place_apple
        lda #APPLE
        sta (cell),y
        rts
.endproc

; random: gives eight new bits from a linear-feedback shift register.
;   Out:      A = the bits
;   Keeps:    Y
.proc random
        ldx #8
        lda seed+1
shift:  lsr a
        ror seed
        bcc next
        eor #TAPS
next:   dex
        bne shift
        sta seed+1
        lda seed
        rts
.endproc
