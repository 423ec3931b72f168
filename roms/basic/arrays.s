; Arrays, and DIM.

        .include "basic.inc"

; named_element: array_element, for the array that find_name has just found.
;   In:       X = the array's number, Y = the offset of its second letter
;   Out:      X = slots_used
;   Errors:   134
routine named_element
        iny
        sty text_index
        txa
        tay

; array_element: reads a subscript, and pushes the element's address.
;   In:       Y = the array's number, text_index = past its name
;   Out:      X = slots_used
;   Errors:   134
entry array_element
        tya
        pha
        jsr popped_factor
        jsr times_four
        pla
        tay
        txa
        clc
        adc array_low,y
        tax
        lda value+1
        adc array_high,y
        bcs @beyond
        tay
        txa
        jmp push_word
@beyond:
        fail ERROR_SUBSCRIPT

; times_four: multiplies the 16 bits in A and value+1 by four, into X and value+1.
;   In:       A = the low byte, value+1 = the high
;   Out:      X = the low byte, value+1 = the high
;   Keeps:    Y
routine times_four
        asl
        rol value+1
        asl
        rol value+1
        tax
        rts

routine dim_statement
@item:  lda line_number
        ora line_number+1
        beq @bad
        jsr find_name
        bcs @vector
        bne @bad

        iny
        sty text_index
        jsr read_size
        jsr times_four
        lda dim_ptr+1
        sta array_high,y
        lda dim_ptr
        sta array_low,y
        jsr reserve
        bcc @reserved
@bad:   fail ERROR_DIM

@vector:
        jsr read_size
        tax
        lda dim_ptr+1
        sta variable_byte1,y
        lda dim_ptr
        sta variable_byte0,y
        jsr reserve
@reserved:
        sta dim_ptr+1
        jsr test_dim_ram
        bne @no_room
        jsr skip_comma
        bcc @item
        jsr find_name
        bcs @bad
        jmp end_statement
@no_room:
        fail ERROR_DIM_NO_ROOM

; read_size: reads the factor after name number X.
;   Out:      A and value+1 = one more than the factor; Y = the name's number
routine read_size
        stx statement_temp
        jsr popped_factor
        ldy statement_temp
        clc
        adc #1
        bcc @done
        inc value+1
@done:  pace_and_return 48

; reserve: adds the 16 bits in X and value+1 to the DIM pointer, but stores only the low byte.
;   Out:      A = the high byte, C set if the sum passed #FFFF
routine reserve
        txa
        clc
        adc dim_ptr
        sta dim_ptr
        lda value+1
        adc dim_ptr+1
        rts

; test_dim_ram: writes #55 at the DIM pointer. test_ram does so at the pointer in page zero at X.
;   Out:      Z set if that is RAM
;   Keeps:    Y
routine test_dim_ram
        ldx #dim_ptr
entry test_ram
        lda #$AA
        jsr @holds
        bne @done
        lsr
@holds: sta (0,x)
        cmp (0,x)
@done:  rts
