; IF, GOTO, GOSUB, RETURN and LINK.

        .include "basic.inc"

target_label    = statement_temp        ; the letter, or 0 for a line number on the expression stack

keywords then_word, no_then
        keyword "THEN", run_statement
        end_keywords

routine if_statement
        jsr condition
        jsr pop_value

; finish_if: does what follows the condition of an IF. Reached by JMP.
;   In:       A = 0 if the condition is false
entry finish_if
        ldy text_index
        tax
        bne @true
        jmp skip_line
@true:  match then_word

routine no_then
        lda (text_ptr),y
        cmp #'T'
        beq @misspelt
        jmp run_statement
@misspelt:
        jmp missing_word

; read_target: reads the label or the factor after GOTO or GOSUB.
routine read_target
        jsr peek_char
        sta target_label
        sec
        sbc #'a'
        cmp #LABEL_COUNT
        bcs @number
        sty text_index
        rts
@number:
        dey
        lda #0
        sta target_label
        jmp factor_at_y

routine gosub_statement
        jsr read_target
        jsr place_after_statement
        ldx gosub_depth
        cpx #GOSUB_LIMIT
        bcs @too_deep
        inc gosub_depth
        lda text_ptr+1
        sta place_high+FIRST_GOSUB,x
        lda text_ptr
        sta place_low+FIRST_GOSUB,x
        bcc jump                ; always
@too_deep:
        fail ERROR_TOO_MANY_GOSUBS

entry goto_statement
        jsr read_target
        jsr end_check
jump:   lda target_label
        beq @number
        asl
        tax
        lda label_addresses - <('a' * 2) + 1,x
        beq @unknown_label
        sta text_ptr+1
        lda label_addresses - <('a' * 2),x
        sta text_ptr
        jmp resume
@unknown_label:
        jmp search_for_label
@number:
        jmp jump_to_line

routine jump_to_line
        jsr pop_value
        jsr find_line
        bne @missing
        jsr take_line_number
        jsr move_to_line
        jmp run_statement
@missing:
        fail ERROR_NO_SUCH_LINE

; The line number follows the search, so a failure names the last line.
routine search_for_label, ONE_PAGE
        jsr first_line
        bmi @missing
@line:  jsr take_line_number
        iny
        lda (line_ptr),y
        cmp target_label
        beq @found
        jsr following_line
        bpl @line
@missing:
        fail ERROR_NO_SUCH_LABEL
@found: sbc #'a'
        asl
        tax
        jsr move_to_line
        jsr remember_label
        jmp run_statement

; take_line_number: makes the line at line_ptr the current line number.
;   Out:      Y = 2
routine take_line_number
        ldy #1
        lda (line_ptr),y
        sta line_number+1
        iny
        lda (line_ptr),y
        sta line_number
        rts

; move_to_line: sets text_ptr to line_ptr + Y, as advance_text does.
;   Keeps:    X
routine move_to_line
        lda line_ptr+1
        sta text_ptr+1
        lda line_ptr
        sta text_ptr
        jmp advance_text

routine return_statement
        jsr end_check
        lda gosub_depth
        beq @no_gosub
        dec gosub_depth
        clc
        adc #FIRST_GOSUB
        tax
        jmp resume_at_place
@no_gosub:
        fail ERROR_NO_GOSUB

routine link_statement
        jsr factor
        jsr end_check
        jsr pop_value
        pace 60
        ldy variable_byte0 + 'Y' - '@'
        ldx variable_byte0 + 'X' - '@'
        lda variable_byte0 + 'A' - '@'
        jsr @call
        cld
        jmp next_statement
@call:  jmp (value)
