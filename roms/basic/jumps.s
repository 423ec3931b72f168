; IF, GOTO, GOSUB, RETURN and LINK.

        .include "basic.inc"

target          = statement_temp        ; twice a label's number, or negative if a line number has been pushed

keywords then_word, no_then
        keyword "THEN", run_statement
        end_keywords

routine if_statement
        jsr condition
        dec slots_used
        lda slot_byte0-1,x

; finish_if: does what follows the condition of an IF. Reached by JMP.
;   In:       A = 0 if the condition is false
entry finish_if
        ldy text_index
        tax
        bne @true
        jmp skip_line
@true:  match then_word

; THEN may be left out, but no other word may begin with its T.
routine no_then
        lda (text_ptr),y
        cmp #'T'
        beq @misspelt
        jmp run_statement
@misspelt:
        jmp missing_word

; read_target: reads the label after GOTO or GOSUB and makes sure that its address is known, or pushes the factor.
;   Errors:   157
routine read_target
        jsr peek_char
        sec
        sbc #'a'
        cmp #LABEL_COUNT
        bcs @number
        sty text_index
        asl
        sta target
        tax
        lda label_addresses+1,x
        beq @unknown
        rts
@unknown:
        jmp search_for_label
@number:
        ror target
        dey
        jmp factor_at_y

; locate_target: read_target from offset Y, for utility ROMs, which come in at either address.
;   Out:      #57 = the label's letter, and line_ptr = its address; or #57 = 0, and the line number pushed
routine_at $CC1F, locate_target
        jmp locate_at_y

routine_at $CC25, locate_at_y
        sty text_index
        jsr read_target
        lda #0
        ldx target
        bmi @done
        lda label_addresses,x
        sta line_ptr
        lda label_addresses+1,x
        sta line_ptr+1
        txa
        lsr
        adc #'a'
@done:  sta line_ptr-1
        rts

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
jump:   ldx target
        bmi @number
        lda label_addresses+1,x
        sta text_ptr+1
        lda label_addresses,x
        sta text_ptr
        jmp run_statement
@number:
        jmp jump_to_line

; Pops a line number, and runs that line.
;   Errors:   127
routine jump_to_line
        jsr pop_and_seek_line
        bcs @missing
        lda line_ptr+1
        sta text_ptr+1
        lda line_ptr
        sta text_ptr
        jmp run_statement
@missing:
        jmp no_such_line

routine_at $CC7D, no_such_line
        fail_here ERROR_NO_SUCH_LINE

; pop_and_seek_line: pops a line number, and runs on into seek_line.
;   Out:      as seek_line
routine_at $C62E, pop_and_seek_line
        dec slots_used
        ldx slots_used

; seek_line: finds the line whose number is in slot X.
;   Out:      C clear, line_number set, and line_ptr = the address before its text; or C set, and line_ptr as find_line
entry seek_line, $C632
        lda slot_byte1,x
        sta value+1
        lda slot_byte0,x
        sta value
        jsr find_line
        sec
        bne @done
        jsr advance_line_and_restart
        clc
@done:  rts

; search_for_label: finds the first line with label number X / 2, and remembers its address.
; The line number follows the search, so a failure names the last line.
routine search_for_label, ONE_PAGE
        jsr first_line
        bmi @missing
@line:  sta line_number+1
        iny
        lda (line_ptr),y
        sta line_number
        iny
        txa
        lsr
        adc #'a'
        cmp (line_ptr),y
        beq @found
        jsr following_line
        bpl @line
@missing:
        fail ERROR_NO_SUCH_LABEL
@found: jsr advance_line
        lda line_ptr+1
        sta label_addresses+1,x
        lda line_ptr
        sta label_addresses,x
        rts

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
        ldx variable_byte0 + 'X' - '@'
        lda variable_byte0 + 'A' - '@'
        ldy variable_byte0 + 'Y' - '@'  ; last, so that it sets N and Z
        jsr @call
        cld
        jmp next_statement
@call:  jmp (value)
