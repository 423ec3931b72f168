; The statements and functions that call the filing system. Blocks and values are passed at `value`, with X pointing
; at them and the handle in Y.

        .include "basic.inc"

; The block for OSLOAD and OSSAVE.
block           = value
load_address    = block + 2
use_address     = block + 4
exec_address    = block + 4
start_address   = block + 6
end_address     = block + 8

; For SGET and SPUT.
handle          = other
offset          = other + 1

; The rest of the line goes to the operating system. Programs that it starts use the registers and text_index as they
; find them, so those are as on the original.
routine star_statement
        ldx #0
@copy:  sty text_index
        lda (text_ptr),y
        iny
        sta line_buffer,x
        inx
        cmp #CR
        bne @copy
        jsr oscli
        jmp end_statement

; program_block: reads a name to the end of the statement, and starts a block for the text page.
;   Out:      X = the block, A = the text page, Y = 0
routine_at $CEFA, program_block
        jsr string_operand
        jsr end_check
        dey
        sty load_address
        lda text_page
        sta load_address+1
        ldx #block
        rts

routine load_command
        jsr program_block
        dey
        sty use_address
        sec
        jsr osload
        jmp end_program

routine save_statement
        jsr program_block
        sta start_address+1
        sty start_address
        ldy top+1
        sty end_address+1
        ldy top
        sty end_address
        ldy #>start_basic
        sty exec_address+1
        ldy #<start_basic
        sty exec_address
        clc
        jsr ossave
        jmp next_statement

routine fout_function
        clc
        skip_byte
entry fin_function
        sec
        php
        jsr string_operand
        plp
        ldx #value
        jsr osfind
        jmp push_byte

; read_handle: reads a factor, and runs on into pop_handle.
;   Out:      Y = the handle, X = slots_used
;   Errors:   those of a factor
routine_at $CF3E, read_handle
        jsr factor

; pop_handle: pops a handle.
;   Out:      Y = the handle, X = slots_used, which is 0 in a statement
;   Keeps:    A
pop_handle:
        dec slots_used
        ldx slots_used
        ldy slot_byte0,x
        rts

; handle_and_value: reads a handle, an optional comma and an expression, to the end of the statement.
;   Out:      as pop_handle; value = the expression, A = its low byte
routine handle_and_value
        jsr factor
        jsr skip_comma
        jsr last_expression
pop_value_and_handle:
        jsr pop_value
        jmp pop_handle

routine ptr_function
        lda #0
        skip_word
entry ext_function
        lda #1
        pha
        jsr read_handle
        pla
        ldx #value
        jsr osrdar
        lda #0
        sta value+3
        jmp push_value

routine ptr_statement
        jsr factor
        jsr last_assigned
        jsr pop_value_and_handle
        ldx #value
        jsr osstar
        jmp next_statement

routine shut_statement
        jsr factor
        jsr end_check
        jsr pop_handle
        jsr osshut
        jmp next_statement

routine bget_function
        jsr read_handle
        jsr osbget
        jmp push_byte

routine get_function
        jsr read_handle
        ldx #0
@byte:  jsr osbget
        sta value,x
        inx
        cpx #4
        bne @byte
        jmp push_value

routine bput_statement
        jsr handle_and_value
        jsr osbput
        jmp next_statement

routine put_statement
        jsr handle_and_value
@byte:  lda value,x
        jsr osbput
        inx
        cpx #4
        bne @byte
        jmp next_statement

; A reply with no CR goes round and round the same 256 bytes, and so cannot fill the memory.
routine sget_statement
        jsr handle_and_value
        sty handle
@byte:  ldy handle
        jsr osbget
        stx offset
        ldy offset
        sta (value),y
        inx
        cmp #CR
        bne @byte
        jmp next_statement

;   Errors:   29 if there is no CR in 256 bytes
routine sput_statement
        jsr factor
        jsr skip_comma
        jsr string_operand
        jsr end_check
        jsr pop_handle
        sty handle
@byte:  txa
        tay
        lda (value),y
        pha
        ldy handle
        jsr osbput
        pla
        cmp #CR
        beq @done
        inx
        bne @byte
        fail ERROR_OPERAND
@done:  jmp next_statement
