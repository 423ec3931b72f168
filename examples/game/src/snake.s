; The snake. The addresses of its cells are kept in a ring of 256, round which the head's index leads the tail's.

        .include "game.inc"

FIRST_CELL      = SCREEN + 8 * COLUMNS + 4
FIRST_GROWTH    = 3

        .zeropage
cell:           .res 2          ; the address of a cell, for any routine that needs one
heading:        .res 1          ; the direction of the next move
last_heading:   .res 1          ; and of the last one
growth:         .res 1          ; the moves for which the tail is to stay where it is
head:           .res 1
tail:           .res 1

        .bss
ring_low:       .res 256
ring_high:      .res 256

        .code

; new_snake: draws a snake that is only a head, and will grow as it goes right.
.proc new_snake
        lda #RIGHT
        sta heading
        sta last_heading
        lda #FIRST_GROWTH
        sta growth
        lda #<FIRST_CELL
        sta cell
        lda #>FIRST_CELL
        sta cell+1
        ldx #0
        stx tail
        beq place_head          ; always
.endproc

; move_snake: moves it by one cell, and runs on into place_head. The tail goes first, so the head may take its place.
;   Out:      A = what the head has run into, such as EMPTY or APPLE
.proc move_snake
        ldx head
        lda #BODY
        jsr paint
        jsr move_tail

        ldy #0                  ; the high byte of the direction, which is signed
        lda heading
        sta last_heading
        bpl add
        dey
add:    ldx head
        clc
        adc ring_low,x
        sta cell
        tya
        adc ring_high,x
        sta cell+1
        inx
.endproc

; place_head: makes a cell the head.
;   In:       cell = its address, X = its index in the ring
;   Out:      A = what was there
.proc place_head
        stx head
        lda cell
        sta ring_low,x
        lda cell+1
        sta ring_high,x
        ldy #0
        lda (cell),y
        pha
        lda #HEAD
        sta (cell),y
        pla
        rts
.endproc

; move_tail: rubs out the last cell, unless the snake is growing.
.proc move_tail
        lda growth
        beq rub_out
        dec growth
        rts
rub_out:
        ldx tail
        inc tail
        lda #EMPTY              ; and on into paint
.endproc

; paint: changes one of the snake's cells.
;   In:       A = the byte for the screen, X = the cell's index in the ring
.proc paint
        ldy ring_low,x
        sty cell
        ldy ring_high,x
        sty cell+1
        ldy #0
        sta (cell),y
        rts
.endproc
