; NEW, OLD, END, RUN and LIST.

        .include "basic.inc"

LIST_WIDTH      = 5
last_low        = slot_byte0 + 1        ; the last line to list stays in slot 1, which printing leaves alone
last_high       = slot_byte1 + 1

routine new_command
        jsr end_check
        jmp new_program

routine old_statement
        jsr end_check
        lda text_page
        sta value+1
        sty value
        dey
        tya
        sta (value),y
        jmp end_program

routine_at $CD98, end_program_statement
        jsr end_check

; end_program: sets TOP from the text, and goes to the prompt.
entry end_program, $CD9B
        jsr first_line
        bmi @end
@line:  jsr following_line
        bpl @line
@end:   ldx line_ptr+1
        stx top+1
        ldx line_ptr
        stx top
        iny
        jsr add_to_top
        jmp prompt

; add_to_top: adds Y to TOP.
;   Out:      Y = 1
;   Keeps:    X
routine_at $CDBC, add_to_top
        tya
        ldy #1
        clc
        adc top
        sta top
        bcc @done
        inc top+1
@done:  rts

routine run_program_statement
        jsr end_check
        ldx top+1
        stx dim_ptr+1
        ldx top
        stx dim_ptr
        jmp run_program

; run_program: runs the program in the text page, with everything else as it is. Reached by JMP.
routine_at $CE86, run_program
        ldy #0
        sty text_ptr
        ldx text_page
        stx text_ptr+1
        jmp next_statement

; list_limit: optional_constant, but a variable is an error.
;   Errors:   39
routine_at $C465, list_limit
        jsr find_name
        bcs list_variable

; optional_constant: pushes the decimal constant at text_index, if there is one.
;   Out:      C set if there is
entry optional_constant, $C46A
        lda #0                  ; utility ROMs jump to this zero: as a BRK, it gives error 109
        jsr at_digit
        bcs @none
        jsr decimal_constant
        sec
        rts
@none:  clc
        rts
list_variable:
        fail ERROR_LIST_VARIABLE

routine_at $CA51, list_command
        lda text_index
        pha
        jsr list_limit
        bcs @first_given
        lda #0
        jsr push_byte
@first_given:
        jsr skip_comma
        pla
        bcc @last
        sta text_index          ; with no comma, the first number is read again as the last
@last:  jsr list_limit
        bcs @last_given
        ldy #$FF
        jsr push_word
@last_given:
        jsr end_check
        dec slots_used
        jsr pop_value
        jsr find_line
        jmp list_lines

; Lists from line_ptr on.
routine list_lines
@line:  ldy #2
        lda last_low
        cmp (line_ptr),y
        lda (line_ptr),y
        tax
        dey
        lda last_high
        sbc (line_ptr),y
        bcc @done
        lda (line_ptr),y
        bmi @done
        tay
        txa
        jsr push_word
        dec slots_used
        lda #LIST_WIDTH
        sta field_width
        jsr print_decimal
        lda #STANDARD_WIDTH
        sta field_width
        lda line_ptr+1
        sta value+1
        lda line_ptr
        sta value
        ldy #3
        jsr print_string
        jsr new_line
        jsr test_escape
        jsr following_line
        jmp @line
@done:  jmp prompt
