; What a character does at the cursor: printing, moving and scrolling.

        .include "atom.inc"
        .include "console.inc"

; act_at_cursor: prints or obeys A, and draws the cursor again.
;   In:       Y = column; the cursor has been taken away
routine act_at_cursor, ONE_PAGE
        ldx #CLASS_DELETE_CODE
        jsr classify
        beq @obey
        cmp #' '
        bcc @ignore
        adc #$20 - 1            ; the screen's codes have the character set's eighths in another order
        bmi @store
        eor #$60
@store: jsr wait_flyback
        sta (row_address),y
        jmp cursor_right

@ignore:
        jmp redraw_cursor

@obey:  lda #>wrap_to_next_row
        pha
        lda control_actions,x
        pha
        rts

; The action of each control code, in the order of class_starts.
table control_actions
        .lobytes redraw_cursor - 1, cursor_left - 1, cursor_right - 1, cursor_down - 1, cursor_up - 1
        .lobytes form_feed - 1, carriage_return - 1, paging_on - 1, paging_off - 1, home - 1, cursor_left - 1

; Each action is entered with Y = column, X = its class and C set.
routine wrap_to_next_row, ONE_PAGE
        ldy #0
        sty column
cursor_down:
        pace 24
        lda row_address
        adc #COLUMNS - 1
        bcc @move
        ldx row_address+1
        cpx #>SCREEN + 1
        bcs @scroll
        tax
        bne @move               ; as on the original, a row poked out of line wraps within its page
        inc row_address+1
@move:  sta row_address
        bcc redraw_cursor       ; always
@scroll:
        jmp scroll

form_feed:
        jmp clear_screen
home:   jmp home_cursor
paging_on:
        lda #ROWS
        sta page_count
        clc
paging_off:
        jmp switch_paging

cursor_left:
        dey
        bpl rub_out
        ldy #COLUMNS - 1
cursor_up:
        lda row_address
        bne @move
        lda row_address+1
        cmp #>SCREEN            ; below the screen this takes one more off, as the original does
        beq redraw_cursor
@move:  lda row_address
        sbc #COLUMNS
        sta row_address
        bcs rub_out
        dec row_address+1
rub_out:
        cpx #CLASS_DELETE_CODE
        bne set_column
        lda #' '
        jsr wait_flyback
        sta (row_address),y
        bpl set_column          ; always

carriage_return:
        ldy #$FF
cursor_right:
        iny
        cpy #COLUMNS
        bcs wrap_to_next_row
set_column:
        sty column
redraw_cursor:
        ldy column
        jsr wait_flyback
        lda cursor_mask
        eor (row_address),y
        sta (row_address),y
        rts

; scroll: moves the screen up a row, first waiting for a key if a page is full. It takes three frames.
routine scroll
        ldx page_count
        bmi @move
        dex
        bne @count
@pause: jsr scan_keys
        bcs @pause
        ldx #ROWS
@count: stx page_count

@move:  ldx #0
        jsr wait_next_flyback
@upper: lda SCREEN+COLUMNS,x
        sta SCREEN,x
        inx
        bne @upper
        ldx #COLUMNS
        jsr wait_flyback
@lower: lda SCREEN+256,x
        sta SCREEN+256-COLUMNS,x
        inx
        bne @lower
        jsr blank_row
        jmp redraw_cursor
