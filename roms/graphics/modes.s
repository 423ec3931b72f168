; CLEAR and COLOUR, which choose the display mode and the point routine. Each is entered by JMP, with text_index just
; past its keyword and the slots empty.

        .include "atom.inc"

fill_ptr        = basic_scratch

LAST_MODE       = 4
BLANK_BLOCKS    = $40           ; a character of six unlit blocks
TWO_COLOUR_BIT  = %00100000     ; of PORT_A
MODE_BITS       = %11110000
MODE_2          = $70

; The page after the picture, for modes 1 to 4.
table mode_ends
        .byte $84, $86, $8C, $98

.define POINT_ROUTINES point_mode_0, point_mode_1, point_mode_2, point_mode_3, point_mode_4

; The archive's menu sets its display modes from these three tables.
table_at $F6D3, point_routines_low
        .lobytes POINT_ROUTINES
entry point_routines_high, $F6D8
        .hibytes POINT_ROUTINES
entry mode_ports, $F6DD
        .byte $00, $30, MODE_2, $B0, $F0

; The four lie in one page.
table colour_routines_low
        .lobytes point_colour_1, point_colour_2, point_colour_3, point_colour_4

; Utility ROMs read these.
table_at $DF4E, colour_bytes
        .byte $00, $55, $AA, $FF

;   Errors:   129 if the picture would cover the program
routine clear_statement, ONE_PAGE
        pace 48
        jsr popped_factor
        ldy #0
        tax
        beq @text_mode
        cpx #LAST_MODE
        bcc @check_text
        ldx #LAST_MODE
@check_text:
        lda mode_ends - 1,x
        bit text_page
        bpl @fill
        cmp text_page
        bcc @fill
        fail ERROR_TEXT_IN_PICTURE

@fill:  sty fill_ptr
        lda #>SCREEN
        sta fill_ptr + 1
@page:  tya
@byte:  sta (fill_ptr),y
        iny
        bne @byte
        inc fill_ptr + 1
        lda fill_ptr + 1
        cmp mode_ends - 1,x
        bne @page
        beq @select             ; always

@text_mode:
        lda #BLANK_BLOCKS
@blank: sta SCREEN,y
        sta SCREEN + $100,y
        iny
        bne @blank
@select:
        jmp select_plain_mode

; select_mode_in_y: CLEAR Y without clearing the memory, for utility ROMs. select_plain_mode takes the mode in X.
routine_at $F6AD, select_mode_in_y
        tya
        tax
select_plain_mode:
        lda point_routines_low,x
        sta point_vector
        ldy point_routines_high,x
        lda mode_ports,x
        ; Runs on.

; select_mode: sets the high byte of point_vector to Y, writes A to the display port, and ends the statement.
select_mode:
        sty point_vector + 1
        sta PORT_A
        jmp end_statement

routine colour_statement, ONE_PAGE
        pace 216
        jsr popped_factor
        and #3
        tax
        lda colour_bytes,x
        sta colour_byte

        ; Mode 2 alone is bigger in colour.
        lda PORT_A
        tay
        and #MODE_BITS
        eor #MODE_2
        bne @choose
        tax
@extend:
        sta SCREEN + $600,x
        sta SCREEN + $700,x
        inx
        bne @extend

@choose:
        tya
        rol
        rol
        rol
        and #3                  ; bits 7 and 6 give the size of the picture
        tax
        lda colour_routines_low,x
        sta point_vector
        tya
        and #<~TWO_COLOUR_BIT
        ldy #>point_colour_1
        jmp select_mode
