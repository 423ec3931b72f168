; FOR and NEXT, DO and UNTIL.

        .include "basic.inc"

loop_variable   = statement_temp

keywords step_word, missing_word
        keyword "STEP", expression
        end_keywords

; read_limit: reads TO or T., and pushes the limit of a FOR. A keyword table would be too slow.
;   Out:      X = slots_used
;   Errors:   174 if the word is missing, and those of an expression
routine read_limit
        jsr peek_char
        cmp #'T'
        bne @missing
        lda (text_ptr),y
        cmp #'O'
        beq @limit
        cmp #'.'
        bne @missing
@limit: iny
        sty text_index
        jmp expression
@missing:
        jmp missing_word

; read_step: pushes the step of a FOR, which is 1 unless given.
;   Out:      X = slots_used
;   Errors:   174 for another word that begins with S, and those of an expression
routine read_step
        jsr skip_spaces
        cmp #'S'
        beq @given
        lda #1
        jmp push_byte
@given: pace 120
        match step_word

routine for_statement
        jsr find_name
        bcc @bad
        stx loop_variable
        txa
        jsr push_byte
        jsr need_equals
        jsr assign_variable
        lda for_depth
        cmp #FOR_LIMIT
        bcc @room
@bad:   fail ERROR_FOR

@room:  jsr read_limit
        jsr read_step
        jsr place_after_statement
        jmp stack_loop

; Pops the step and the limit to the top of the FOR stack, with the variable and the place.
routine stack_loop
        jsr pop_pair
        lda loop_variable
        ldy for_depth
        inc for_depth
        sta for_variable,y
        lda text_ptr+1
        sta for_place_high,y
        lda text_ptr
        sta for_place_low,y
        ldx #<-8
        clc
@byte:  lda value+8,x
        sta for_limit,y
        tya
        adc #FOR_LIMIT
        tay
        inx
        bne @byte
        jmp run_statement

routine next_loop_statement
        jsr find_name
        ldy for_depth
        beq @no_loop
        bcc @newest
        txa
@search:
        cmp for_variable-1,y
        beq @named
        dey
        bne @search
@no_loop:
        fail ERROR_NO_FOR

@named: sty for_depth
        pace 24
        clc
@newest:
        ldx for_variable-1,y
    .repeat 4, i
        lda for_step - 1 + i * FOR_LIMIT,y
        adc variable_byte0 + i * NAME_COUNT,x
        sta variable_byte0 + i * NAME_COUNT,x
    .endrepeat

        ; The loop goes on while limit - sum, less one if the step is negative, has the sign of the step.
        lda #$7F
        cmp for_step - 1 + 3 * FOR_LIMIT,y
    .repeat 4, i
        lda for_limit - 1 + i * FOR_LIMIT,y
        sbc variable_byte0 + i * NAME_COUNT,x
    .endrepeat
        bvc @signed
        eor #$80
@signed:
        eor for_step - 1 + 3 * FOR_LIMIT,y
        bmi @finished
        lda for_place_high-1,y
        sta text_ptr+1
        lda for_place_low-1,y
        sta text_ptr
        pace 12
        jmp resume
@finished:
        dec for_depth
        jmp end_statement

routine do_statement
        ldx do_depth
        cpx #DO_LIMIT
        bcs @too_deep
        inc do_depth
        jsr advance_before
        lda text_ptr+1
        sta place_high,x
        lda text_ptr
        sta place_low,x
        jmp run_statement
@too_deep:
        fail ERROR_TOO_MANY_DOS

routine until_statement
        jsr condition
        dec slots_used
        lda slot_byte0-1,x

; finish_until: does what follows the condition of an UNTIL. Reached by JMP.
;   In:       A = 0 if the condition is false
entry finish_until
        ldx do_depth
        beq @no_do
        tay
        beq resume_at_place
        dec do_depth
        jmp end_statement
@no_do: fail ERROR_NO_DO

; resume_at_place: goes back to remembered place number X - 1. Reached by JMP.
entry resume_at_place
        lda place_high-1,x
        sta text_ptr+1
        lda place_low-1,x
        sta text_ptr
        jmp resume
