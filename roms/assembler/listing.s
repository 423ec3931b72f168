; The assembler's output: the code, stored at P, and the line of listing.

        .include "atom.inc"
        .include "workspace.inc"

destination     = basic_scratch

NUMBER_WIDTH    = 5

; store_and_list: stores the code at P, moves P past it, and prints the statement's line of listing.
;   In:       code, code_length; the statement's text from source_start up to text_index
routine store_and_list
        lda location_high
        sta destination + 1
        pha
        lda location_low
        sta destination
        pha
        clc
        adc code_length
        sta location_low
        bcc @store
        inc location_high
@store: ldy code_length
        bpl @next_byte          ; always
@store_byte:
        lda code,y
        sta (destination),y
@next_byte:
        dey
        bpl @store_byte

        jsr list_line_number
        pla
        tay
        pla
        jsr print_hex_byte
        tya
        jsr print_hex_and_space

        ldx #0
@column:
        cpx code_length
        bcs @blank
        lda code,x
        jsr print_hex_byte
        jmp @next_column
@blank: jsr print_space
        jsr print_space
@next_column:
        jsr print_space
        inx
        cpx #3
        bne @column

        ldy source_start
@text:  cpy text_index
        beq @end_line
        lda (text_ptr),y
        jsr print_counted
        iny
        bne @text               ; always
@end_line:
        jmp new_line

; list_line_number: prints the line number and a space, leaving the field width @ as it was.
;   In:       line_number; slots_used = 0
;   Keeps:    text_ptr, text_index
;   Changes:  as print_decimal
routine list_line_number
        lda line_number
        ldy line_number + 1
        jsr push_word
        dec slots_used
        lda variable_byte0
        pha
        lda #NUMBER_WIDTH
        sta variable_byte0
        jsr print_decimal
        pla
        sta variable_byte0
        jmp print_space
