; Putting a typed line into the program.

        .include "basic.inc"

cursor          = other                 ; 2 bytes

; edit_line: deletes the line with the number at text_index, and inserts any text that follows. Reached by JMP.
routine edit_line
        jsr decimal_constant    ; which leaves the number in `value`
        jsr find_line
        bne @insert
        jsr delete_line
        jsr find_line
@insert:
        ldx text_index
        ldy #2
@measure:
        iny
        inx
        lda a:line_buffer-1,x
        cmp #CR
        bne @measure
        cpy #3
        beq @done
        jsr open_gap

@copy:  dex                     ; backwards, from the CR
        lda line_buffer,x
        sta (line_ptr),y
        dey
        cpy #2
        bne @copy
        lda value
        sta (line_ptr),y
        dey
        lda value+1
        sta (line_ptr),y
@done:  jmp prompt

; delete_line: removes the line at line_ptr. TOP follows the lines as they move down, so it may be stale beforehand,
; as it is after *LOAD or a change of text page.
;   In:       line_ptr = the CR before the line
;   Out:      top = the address after the program; line_ptr is no longer at a line
;   Keeps:    X, value
routine delete_line
        lda line_ptr
        sta top
        lda line_ptr+1
        sta top+1
        jsr following_line
@line:  sta (top),y
        bmi @end
        iny
        lda (line_ptr),y
        sta (top),y
@byte:  iny
        lda (line_ptr),y
        sta (top),y
        cmp #CR
        bne @byte
        tya
        pha
        jsr add_to_top
        pla
        tay
        jsr advance_line
        jmp @line
@end:   iny
        jmp add_to_top

; open_gap: raises TOP by Y, and moves all from the CR at line_ptr to the byte at the old TOP up by as much.
;   Keeps:    X, Y
;   Errors:   248
routine open_gap
        txa
        pha
        lda top
        sta cursor
        lda top+1
        sta cursor+1
        tya
        pha
        jsr add_to_top
        pla
        tay
        ldx #top
        jsr test_ram
        bne @no_room
        ldx #0
        beq @move               ; always
@byte:  lda cursor
        bne @down
        dec cursor+1
@down:  dec cursor
@move:  lda (cursor,x)
        sta (cursor),y
        lda line_ptr
        cmp cursor
        lda line_ptr+1
        sbc cursor+1
        bcc @byte
        pla
        tax
        rts
@no_room:
        jmp no_room_for_line

routine_at $CDF6, no_room_for_line
        fail_here ERROR_NO_ROOM_FOR_LINE
