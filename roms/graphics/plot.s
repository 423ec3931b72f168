; PLOT, MOVE, DRAW and WAIT. Each is entered by JMP, with text_index just past its keyword and the slots empty.

        .include "atom.inc"

; The arguments wait in the first three slots, since evaluating a later one may change point_x and point_y.
plot_code       = slot_byte0

; The bits of the plot code.
ACTION_BITS     = %0011         ; 0 only moves
ABSOLUTE        = %0100
SINGLE_POINT    = %1000

routine move_statement
        pace 120
        lda #ABSOLUTE
        skip_word
entry draw_statement
        lda #ABSOLUTE | 1
        sta plot_code
        inc slots_used
        bne read_target         ; always

entry plot_statement
        pace 60
        jsr factor
        jsr skip_comma
read_target:
        jsr factor
        jsr skip_comma
        jsr factor
        jsr end_check

        ; The point starts at the old cursor. The new cursor is the arguments plus the old one, or plus nothing.
        ldx #3
@byte:  lda graphics_cursor,x
        sta point_x,x
        lda plot_code
        and #ABSOLUTE
        bne @absolute
        pace 24
        beq @next_byte          ; always
@absolute:
        lda #0
        sta graphics_cursor,x
@next_byte:
        dex
        bpl @byte
        jmp plot_to_target

; Adds the arguments to the graphics cursor, and then draws a line, acts on one point or only moves.
routine plot_to_target
        ldx #2
        ldy #2
@axis:  clc
        lda slot_byte0,y
        adc graphics_cursor,x
        sta graphics_cursor,x
        lda slot_byte1,y
        adc graphics_cursor + 1,x
        sta graphics_cursor + 1,x
        ldx #0
        dey
        bne @axis
        stx slots_used

        lda plot_code
        and #ACTION_BITS
        sta point_action
        beq @no_line
        lda plot_code
        and #SINGLE_POINT
        bne @no_line
        jmp draw_line

@no_line:
        ldx #3
@arrive:
        lda graphics_cursor,x
        sta point_x,x
        dex
        bpl @arrive
        lda point_action
        beq @done
        jsr plot_point
@done:  jmp next_statement

routine wait_statement
        jsr end_check
        pace 264
        jsr wait_next_flyback
        jmp next_statement
