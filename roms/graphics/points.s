; The point routines, which PLOT reaches through point_vector and machine code calls directly.
;
; Each turns x and y into the number of a bit in the picture, counted from the top left, and goes on to paint_bit.
; Games call them in their inner loops, so each takes the time that it takes on an Atom, on the screen and off it.
;
;   In:       point_x, point_y; point_action = 1 to set, 2 to invert, anything else to clear
;   Out:      for a point on the screen: point_address, A = the byte's new value, with N and Z set from it, Y = 0
;   Keeps:    all of page zero but point_address and point_scratch

        .include "atom.inc"

row             = point_address + 1     ; becomes the address's high byte as the bit's number is divided by 8
mask            = point_scratch

; X on the way to paint_bit.
ONE_BIT         = 0
TWO_BITS        = 1

; Leaves by OFF unless x and y are both less than 256.
.macro clip_high_bytes off
        lda point_y + 1
        ora point_x + 1
        bne off
.endmacro

; Turns the last y, in A, into the row counted from the top, or leaves by OFF.
.macro find_row off
        sec
        sbc point_y
        bcc off
.endmacro

routine_at $F6E2, point_mode_0
        clip_high_bytes @off
        lda #47
        find_row @off
        ldy #3
        sty point_scratch
        ldx #$FF
@divide:
        inx                     ; three rows of points to a row of characters
        sbc point_scratch
        bcs @divide
        stx row
        tax                     ; -3 to -1, from the top of the character down
        lda point_x
        cmp #64
        bcs @off
        lsr
        tay
        txa
        rol                     ; its low three bits are now 2 to 7: the block's place in the character
        and #7
        sta point_scratch
        tya
        asl
        asl
        asl
        ora point_scratch
        ldx #ONE_BIT
        jmp paint_bit
@off:   rts

.macro narrow_point last_y
        clip_high_bytes @off
        lda #last_y
        jmp point_128_wide
@off:   rts
.endmacro

routine_at $F73B, point_mode_1
        narrow_point 63

routine_at $F754, point_mode_2
        narrow_point 95

routine_at $F76D, point_mode_3
        narrow_point 191

routine_at $F7AA, point_mode_4
        clip_high_bytes @off
        lda #191
        find_row @off
        sta row
        lda point_x
        ldx #ONE_BIT
        jmp paint_bit
@off:   rts

table_at $F7C9, point_masks
        .byte 128, 64, 32, 16, 8, 4, 2, 1

routine_at $DF52, point_colour_1
        clip_high_bytes @off
        lda #63
        find_row @off
        sta row
        lda point_x
        asl
        bcs @off
        ldx #TWO_BITS
        jmp point_in_16_bytes
@off:   rts

.macro colour_point last_y
        clip_high_bytes @off
        lda #last_y
        jmp point_128_wide_colour
@off:   rts
.endmacro

routine_at $DF70, point_colour_2
        colour_point 63

routine_at $DF88, point_colour_3
        colour_point 95

routine_at $DFA0, point_colour_4
        clip_high_bytes off_screen
        lda #191
point_128_wide_colour:
        find_row off_screen
        sta row
        lda point_x
        asl
        bcs off_screen
        ldx #TWO_BITS
        jmp paint_bit
off_screen:
        rts

routine point_128_wide, ONE_PAGE
        find_row painted
        sta row
        lda point_x
        ldx #ONE_BIT
point_in_16_bytes:
        asl
        bcs painted
        lsr row
        ror
        ; Runs on.

; paint_bit: acts on the point that begins at a bit of the picture.
;   In:       row and A = the high and low bytes of the bit's number, X = ONE_BIT or TWO_BITS
paint_bit:
        tay
        lsr row
        ror
        lsr row
        ror
        sec                     ; the screen is at $8000
        ror row
        ror
        sta point_address
        tya
        and #7
        tay
        lda point_masks,y
        dex                     ; with one bit to a point, the ink is all ones
        bmi @act
        ora point_masks + 1,y
        ldx colour_byte

        ; Find the bits that must change: for ink or none, those of the point that differ from it.
@act:   sta mask
        txa
        ldy #0
        ldx point_action
        dex
        beq @ink
        lda #$FF
        dex
        beq @change
        tya
@ink:   eor (point_address),y
@change:
        and mask
        eor (point_address),y
        sta (point_address),y
painted:
        rts
