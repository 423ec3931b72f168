; The interpreter's main loop: recognising a statement, ending it, and going on to the next.
; A statement's handler is reached by JMP, with text_index past its keyword and nothing on either stack.

        .include "basic.inc"

; The order settles what an abbreviation means, and also gives each statement its share of time.
keywords statements, unknown_statement, ONE_PAGE
        keyword "NEXT", next_loop_statement
        keyword "RETURN", return_statement
        keyword "REM", skip_line
        keyword "GOTO", goto_statement
        keyword "GOSUB", gosub_statement
        keyword "DO", do_statement
        keyword "UNTIL", until_statement
        keyword "IF", if_statement
        keyword "LET", let_statement
        keyword "LINK", link_statement
        keyword "PRINT", print_statement
        keyword "FOR", for_statement
        keyword "!", word_assignment
        keyword "?", byte_assignment
        keyword "$", string_assignment
        keyword "END", end_program_statement
        whole_keyword "DRAW", draw_statement
        whole_keyword "DIM", dim_statement
        whole_keyword "MOVE", move_statement
        whole_keyword "PLOT", plot_statement
        whole_keyword "[", assembler_statement
        whole_keyword "WAIT", wait_statement
        whole_keyword "CLEAR", clear_statement
        keyword "INPUT", input_statement
        keyword "RUN", run_program_statement
        keyword "*", star_statement
        keyword "BPUT", bput_statement
        keyword "PTR", ptr_statement
        keyword "PUT", put_statement
        keyword "SGET", sget_statement
        keyword "SPUT", sput_statement
        keyword "SHUT", shut_statement
        keyword "SAVE", save_statement
        whole_keyword "OLD", old_statement
        end_keywords

; resume: runs the statement that follows the remembered place now in text_ptr, unless ESC is down. Reached by JMP.
routine resume
        lda #1
        sta text_index
        lda #ESC_KEY
        and PORT_B
        beq escaped

; run_statement: runs the statement at text_index. Reached by JMP.
entry run_statement
        jsr find_name
        bcs variable
        beq element
entry keyword_statement
        match_initial statements
variable:
        jmp variable_statement
element:
        jmp element_assignment
escaped:
        jmp escape

; Empty statements come here too. The floating-point package passes on what it does not know, or ends it likewise.
routine unknown_statement
        sty statement_start
        lda extension_signature
        cmp #FLOAT_FITTED
        bne @none
        jmp (statement_extension)
@none:  jmp end_statement

; last_assigned: reads `= expression`, and makes the end check. last_expression needs no equals sign.
;   Out:      the value pushed, X = slots_used; text_ptr = the semicolon or CR, text_index = Y = 1
;   Errors:   174 if the = is missing, 94, and those of an expression
routine_at $C4DE, last_assigned
        jsr need_equals
entry last_expression, $C4E1
        jsr expression

; end_check: needs a semicolon or CR, after any spaces, and runs on into advance_text with its offset.
; The next two entries start from offset Y.
;   Errors:   94
entry end_check, $C4E4
        ldy text_index
entry end_check_from_y, $C4E6
        sty text_index
entry end_check_at_y, $C4E8
        jsr peek_from_y
        cmp #';'
        beq advance_before
        cmp #CR
        bne statement_error
        sty text_index          ; only to fill the room up to the next fixed address

; advance_before: advance_text, by Y - 1.
;   In:       Y = the offset past the byte that text_ptr is to point at
;   Out:      Y = 1
;   Keeps:    X
entry advance_before
        dey

; advance_text: adds Y to text_ptr, sets text_index to 1, and runs on into test_escape.
;   Out:      Y = 1
;   Keeps:    X
entry advance_text, $C4F6
        tya
        clc
        adc text_ptr
        bcc @same_page
        inc text_ptr+1
@same_page:
        sta text_ptr
entry restart_text, $C500
        ldy #1
        sty text_index

; test_escape: goes to the prompt if ESC is down. Programs choose the keyboard row, so it must not.
;   Keeps:    X, Y
entry test_escape, $C504
        lda #ESC_KEY
        and PORT_B
        beq escape
        rts
entry escape
        ldx #$FF
        txs
        jmp prompt
statement_error:
        fail ERROR_STATEMENT

; end_statement: makes the end check and goes on. next_statement goes on from the separator at text_ptr. Reached by JMP.
routine_at $C558, end_statement
        jsr end_check
entry next_statement, $C55B
        ldy #0                  ; utility ROMs jump to this zero: as a BRK, it gives error 94
        jsr pass_separator_at_y
        jmp run_statement

; Machine code comes back to BASIC here too.
routine_at $C3C3, continue_basic
        jmp next_statement

; skip_line: ignores the rest of the line, from offset Y, and runs the next. Reached by JMP.
routine_at $C575, skip_line
        lda #CR
        dey
@character:
        iny
        cmp (text_ptr),y
        bne @character
        jsr enter_line
        jmp run_statement

; pass_separator: after the end check, steps over the semicolon, or into the next line and past its label.
; At the end of a direct line it goes to the prompt.
;   Out:      text_ptr = the address before the next statement, text_index = 1
;   Errors:   94 at the end of the program
routine pass_separator
        ldy #0
pass_separator_at_y:
        lda (text_ptr),y
        eor #';'
        beq entered
enter_line:
        ldx text_ptr+1
        dex
        beq @direct
        iny
        lda (text_ptr),y
        bmi @no_more_lines
        sta line_number+1
        iny
        lda (text_ptr),y
        sta line_number
        iny
        lda (text_ptr),y
        sec
        sbc #'a'
        cmp #LABEL_COUNT
        bcc @label
        jmp advance_before

@direct:
        jmp prompt
@no_more_lines:
        jmp statement_error

@label: asl
        tax
        jsr advance_text
        lda text_ptr+1
        sta label_addresses+1,x
        lda text_ptr
        sta label_addresses,x
entered:
        rts

; place_after_statement: the end check and pass_separator, for a statement that is to be come back to.
;   Errors:   94, and 152 at the end of a direct line
routine place_after_statement
        jsr end_check
        dey
        lda (text_ptr),y
        cmp #';'
        bne @end_of_line
        rts
@end_of_line:
        ldx text_ptr+1
        dex
        beq @direct
        jmp enter_line
@direct:
        fail ERROR_END_OF_DIRECT_LINE

; Programs point vectors at these two, to make a call do nothing.
routine_at $C278, do_nothing
        rts

routine_at $F0AD, also_do_nothing
        rts
