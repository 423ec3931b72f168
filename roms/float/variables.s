; Variables and arrays: finding them, assignment, FINPUT and FDIM.

        .include "atom.inc"
        .include "workspace.inc"

wrapped         = counter               ; a bit for each carry out of an address

; find_variable: reads the variable, array element or indirection, if any, that follows a %.
;   In:       text_index is past the %
;   Out:      C clear and pointer = its address, or C set
;   Errors:   149, and those of an integer factor
routine find_variable
        jsr find_name
        bcs @variable
        beq @element
        cmp #'!'
        beq @indirect
        sec
        rts

@variable:
        stx pointer
        txa
        asl
        asl
        adc pointer
        .assert <float_variables = 0, error
        sta pointer
        lda #>float_variables
        sta pointer+1
        rts

@element:
        iny
        sty text_index
        txa
        pha
        jsr factor              ; with no call between, subscripts can nest twelve deep
        jsr pop_value
        pla
        tax
        lda float_array_low,x
        ldy float_array_high,x
        jsr add_elements
        beq @found
        fail ERROR_FLOAT_SUBSCRIPT

@indirect:
        inc text_index
        jsr popped_factor
@found: clc
        rts

; add_elements: pointer = an address plus the size of `pointer` elements.
;   In:       A, Y = the address, low and high
;   Out:      Z clear if the sum went past #FFFF
routine add_elements
        ldx #0
        stx wrapped
        ldx #NUMBER_SIZE
@add:   clc
        adc pointer
        pha
        tya
        adc pointer+1
        tay
        pla
        rol wrapped
        dex
        bne @add
        sta pointer
        sty pointer+1
        ldx wrapped
        rts

routine float_assignment
        jsr find_variable
        bcc @variable
        fail ERROR_FLOAT_VARIABLE
@variable:
        lda pointer
        ldy pointer+1
        jsr push_word
        jsr need_equals
        jsr float_expression
        jsr end_check
        jsr store_acc
        jmp next_statement

; store_acc: pops an address, and stores acc there as a variable. It must have been rounded, and is spoilt.
;   Out:      pointer = the address, X = slots_used
routine store_acc
        jsr pop_value
        jsr signed_top_byte
        sta acc_mantissa
        ldy #NUMBER_SIZE - 1
@byte:  lda acc_exponent,y
        sta (pointer),y
        dey
        bpl @byte
        rts

routine finput_statement
@part:  jsr print_text_items
        cmp #'%'
        bne @separator
        sty text_index
        jsr find_variable
        bcs @separator
        lda pointer
        ldy pointer+1
        jsr push_word
        jsr read_reply
        lda #<string_buffer
        ldy #>string_buffer
        sec
        jsr read_elsewhere
        jsr store_acc
@separator:
        jsr skip_comma
        bcc @part
        jmp end_statement

routine fdim_statement
        lda line_number
        ora line_number+1
        beq @refuse
@item:  jsr next_char
        cmp #'%'
        bne @refuse
        iny
        lda (text_ptr),y
        jsr name_here
        bcs @refuse
        bne @refuse
        iny
        sty text_index
        txa
        pha
        jsr expression
        jsr pop_value
        inc pointer             ; for element 0
        bne @counted
        inc pointer+1
@counted:
        pla
        tax
        lda dim_ptr+1
        sta float_array_high,x
        tay
        lda dim_ptr
        sta float_array_low,x
        jsr add_elements
        sta dim_ptr
        sty dim_ptr+1
        jsr test_dim_ram
        bne @refuse
        jsr skip_comma
        bcc @item
        jsr find_name
        bcs @refuse
        jmp end_statement
@refuse:
        fail ERROR_FDIM
