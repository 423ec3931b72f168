; Writing a character to the screen.
;
; The screen is touched only in flyback, and the cycles between the waits decide how many characters fit in one.
; That sets the speed of every program that prints, so they are as the original's.

        .include "atom.inc"
        .include "console.inc"

INVERSE = $80

; write_character: the standard OSWRCH. Programs with screen drivers of their own come in at the later entries,
; with the stack, saved_x and saved_y as they would be there.
;   In:       A = the character
;   Out:      flags as write_printer leaves them
;   Keeps:    A, X, Y
routine_at $FE52, write_character
        jsr write_printer
entry write_screen, $FE55
        stx saved_x
        sty saved_y
        php
        cld
        pha
entry show_and_leave, $FE5C
        jsr show_character
entry leave_write, $FE5F
        pla
entry leave_read, $FE60
        ldy saved_y
        ldx saved_x
        plp
        rts

; select_text_mode: does that, and turns the screen on.
;   Keeps:    A, Y
routine_at $FD0B, select_text_mode
        clc
        ldx #0
        stx PORT_A              ; runs on

; switch_screen: turns the screen off if C is set, and on if not.
;   Keeps:    A, X, Y
entry switch_screen, $FD11
        php
        rol column
        plp
        ror column
screen_switched:
        nop                     ; programs that print with the screen off are paced by this
        nop
        rts

; show_character: puts A on the screen, or obeys it as a control code. The four codes here leave the cursor alone.
;   In:       A = the character. While the screen is off, only SCREEN_ON is obeyed
;   Changes:  A, X, Y
routine_at $FD29, show_character
        cmp #SCREEN_ON
        branch_out beq, select_text_mode
        ldy column
        branch_out bmi, screen_switched
        cmp #SCREEN_OFF
        branch_out beq, switch_screen
        cmp #ESC
        branch_out beq, select_text_mode
        cmp #BELL
        branch_out beq, bell
        jsr flip_cursor
        jmp act_at_cursor

; flip_cursor: waits for flyback, and flips the bits of cursor_mask in cell Y of the cursor's row.
;   Keeps:    A, X, Y, C
routine_at $FD44, flip_cursor
        jsr wait_flyback
        pha
entry flip_cursor_now, $FD48
        lda cursor_mask
        eor (row_address),y
        sta (row_address),y
        pla
        rts

; clear_screen: selects text mode, blanks the screen, turns it on, and draws the cursor at the top left.
;   In:       at clear_with_mask, Y = the new cursor_mask
;   Out:      A = $80, Y = 0
;   Keeps:    X
routine_at $FD69, clear_screen
        ldy #INVERSE
entry clear_with_mask, $FD6B
        lda #' '
        sty cursor_mask
        ldy #0
        sty PORT_A
@blank: sta SCREEN+256,y
        sta SCREEN,y
        dey
        bne @blank              ; runs on
entry home_cursor, $FD7D
        lda #>SCREEN
        sta row_address+1
        ldy #<SCREEN
        sty row_address
        sty column
        branch_out beq, flip_cursor ; always

; switch_paging: turns paged mode off if C is set, and on if not; then as flip_cursor.
routine_at $FD92, switch_paging
        php
        asl page_count
        plp
        ror page_count
        branch_out bcc, flip_cursor ; always

; blank_row: fills the cursor's row with spaces; blank_cells, its first Y + 1 cells.
;   Out:      A = a space, Y = $FF
;   Keeps:    X, C
routine_at $FE22, blank_row
        ldy #COLUMNS - 1
entry blank_cells, $FE24
        lda #' '
@blank: sta (row_address),y
        dey
        bpl @blank
        rts
