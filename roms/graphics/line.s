; The line drawer, and the routines for stepping and plotting a point that it shares with programs.

        .include "atom.inc"

; A point routine may change any other memory, so all of the line's state is here.
long_size       = basic_scratch         ; 2 bytes; at first, the size along x
short_size      = basic_scratch + 2     ; 2 bytes; at first, the size along y
long_step       = basic_scratch + 4     ; the axis (0 for x, 2 for y) times 2, plus 1 for a step up
short_step      = basic_scratch + 6
; What is left before the next step along the short axis. Its bytes lie beside the steps, which X can then index.
slack_low       = basic_scratch + 5
slack_high      = basic_scratch + 7

; step_point_down, step_point_up: move the point by one.
;   In:       X = 0 for x, 2 for y
;   Keeps:    X, Y
routine_at $F668, step_point_down
        lda point_x,x
        bne @low
        dec point_x + 1,x
@low:   dec point_x,x
stepped:
        rts

entry step_point_up, $F671
        inc point_x,x
        bne stepped
        inc point_x + 1,x
        rts

; plot_point: calls the point routine in use.
;   In:       point_x, point_y, point_action
;   Changes:  whatever that routine does; a program may have put its own in point_vector
entry plot_point, $F678
        jmp (point_vector)

; trace_line: plots the points of a line that draw_line has measured, and goes on with the next statement.
; A step along the long axis takes 80 cycles and one along the short axis 55, as on an Atom.
routine trace_line, ONE_PAGE
@point: jsr plot_point
        lda long_step
        lsr
        tax
        lda point_x,x
        eor graphics_cursor,x
        bne @step
        lda point_x + 1,x
        eor graphics_cursor + 1,x
        beq @done
@step:  jsr step_point
        sec
        lda slack_low
        sbc short_size
        sta slack_low
        lda slack_high
        sbc short_size + 1
        sta slack_high
        bcs @point

        lda slack_low
        adc long_size
        sta slack_low
        lda slack_high
        adc long_size + 1
        sta slack_high
        lda short_step
        lsr
        tax
        jsr step_point
        jmp @point

@done:  jmp next_statement

; step_point: step_point_up if C is set, otherwise step_point_down.
step_point:
        bcs @up
        jmp step_point_down
@up:    jmp step_point_up

; draw_line: acts on each point from point_x and point_y to the graphics cursor, and goes on with the next statement.
;   In:       JMP; point_action
routine draw_line
        ldx #2
@measure:
        sec
        lda graphics_cursor,x
        sbc point_x,x
        sta long_size,x
        lda graphics_cursor + 1,x
        sbc point_x + 1,x
        sec
        bpl @measured
        lda point_x,x
        sbc graphics_cursor,x
        sta long_size,x
        lda point_x + 1,x
        sbc graphics_cursor + 1,x
        clc
@measured:
        sta long_size + 1,x
        txa
        rol
        sta long_step,x
        dex
        dex
        bpl @measure

        ; The long axis is y unless the line is strictly wider than it is high. C stays clear if it is y.
        lda long_size           ; C is clear from the ROL
        sbc short_size
        lda long_size + 1
        sbc short_size + 1
        bcc @steep
        pace 72
        bcs @ordered            ; always
@steep: ldx #0
        jsr swap_axes
        inx
        jsr swap_axes
        ldx #long_step - long_size
        jsr swap_axes

        ; Start half way. A steep line has a little less, which sends an exact tie to the side of its end.
@ordered:
        lda long_size
        sbc #0
        tay
        lda long_size + 1
        sbc #0
        lsr
        sta slack_high
        tya
        ror
        sta slack_low
        jmp trace_line

; swap_axes: exchanges the byte at long_size + X with its fellow of the other axis.
;   Keeps:    X, C
routine swap_axes
        lda long_size,x
        ldy short_size,x
        sta short_size,x
        sty long_size,x
        rts
