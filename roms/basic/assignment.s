; Assignment to variables, memory and array elements. The target waits on the expression stack.

        .include "basic.inc"

routine let_statement
        jsr find_name
        bcs variable_statement
        cmp #'?'
        beq @indirect
        cmp #'!'
        beq @indirect
        cmp #'$'
        bne not_assignable
@indirect:
        jmp keyword_statement

; variable_statement: a statement that begins with variable number X.
entry variable_statement
        jsr next_char
        cmp #'='
        bne @offset
        txa
        jsr push_byte
        jsr last_expression
        jsr store_variable
        pace 144
        jmp next_statement

@offset:
        cmp #'?'
        beq @indirect
        cmp #'!'
        bne not_assignable
@indirect:
        pha
        jsr push_variable
        jsr factor
        jsr pop_address_sum
        jsr push_value
        pace 144
        pla
        cmp #'!'
        beq @word
        jmp assign_byte
@word:  jmp assign_word

not_assignable:
        jmp missing_word

routine byte_assignment
        jsr factor
assign_byte:
        jsr address_and_value
        sta (other),y
        jmp next_statement

; element_assignment: a statement that begins with the array that find_name has just found.
routine element_assignment
        jsr named_element
        pace 396
        jmp assign_word

routine word_assignment
        jsr factor
assign_word:
        jsr address_and_value
@byte:  lda value,y
        sta (other),y
        iny
        cpy #4
        bne @byte
        jmp next_statement

; address_and_value: reads `= expression` to the end of the statement, and pops it and the address below it.
;   Out:      value = the value, A = its low byte, other = the address, Y = 0
routine address_and_value
        jsr last_assigned
        jsr pop_value
        ldy #other
        jsr pop_to
        lda value
        ldy #0
        rts

; push_variable_number: if a variable is at text_index, passes it and pushes its number.
;   Out:      C set if there was one
routine_at $C434, push_variable_number
        jsr find_name
        bcc @none
        txa
        jmp push_byte
@none:  rts

; assign_variable: evaluates an expression, and runs on into store_variable.
;   In:       the variable's number, pushed
;   Out:      as store_variable
;   Errors:   those of an expression
routine_at $CA2C, assign_variable
        jsr expression

; store_variable: pops a value, and stores it in the variable whose number it pops from below it.
;   Out:      Y = that number, X = slots_used
entry store_variable, $CA2F
        dec slots_used
        dec slots_used
        ldx slots_used
        ldy slot_byte0,x
        lda slot_byte3+1,x
        sta variable_byte3,y
        lda slot_byte2+1,x
        sta variable_byte2,y
        lda slot_byte1+1,x
        sta variable_byte1,y
        lda slot_byte0+1,x
        sta variable_byte0,y
        rts
