; Loading a program and starting it.

library:
        .byte "/LIB/"
LIBRARY_SIZE = * - library
        .assert LIBRARY_SIZE <= LONGEST_ENTRY, error, "name_buffer has no room for the library's path"

; Any other command is *RUN of that name, from the library if it does not open as it is.
unknown_command:
        jsr take_name_and_text
        lda #OPEN_TO_READ
        jsr try_with_name
        bcc run_file
@shift: lda name_buffer,x
        sta name_buffer+LIBRARY_SIZE,x
        dex
        bpl @shift
        ldx #LIBRARY_SIZE - 1
@path:  lda library,x
        sta name_buffer,x
        dex
        bpl @path
        bmi run_file            ; always

; *RUN name [text]
run_command:
        jsr take_name_and_text
run_file:
        jsr load_quietly
        lda file_exec
        cmp #<start_basic       ; what SAVE gives a BASIC program; to go there would wipe it
        bne call_program
        lda file_exec+1
        cmp #>start_basic
        beq run_basic

; The program may use BASIC's text pointer, and the line buffer, where a direct line is waiting to be finished.
call_program:
        lda text_index
        pha
        lda text_ptr
        pha
        lda text_ptr+1
        pha
        jsr @enter
        pla
        sta text_ptr+1
        tax
        pla
        sta text_ptr
        pla
        sta text_index
        cpx #>line_buffer
        bne @done
        clc
        adc text_ptr
        bmi @done               ; in the stack: the caller is not BASIC, and has its own use for these bytes
        tax
        lda #CR                 ; BASIC expects the end of the line here
        sta line_buffer,x
@done:  rts
@enter: jmp (file_exec)

; *CHAIN name
chain_command:
        jsr load_command        ; runs on

; Sets TOP, so that DIM does not spoil the program, and has BASIC obey RUN.
run_basic:
        jsr find_top
        set_word text_ptr, run_statement
        jmp run_with_empty_stack

run_statement:
        .byte "RUN", CR

; Sets TOP from the text in the text page. If that is not a program, the search stops short of the chips.
find_top:
        ldx #top
        ldy #0
        sty top
        lda text_page
        sta top+1
@line:  ldy #1
        lda (top),y
        bmi @end
        ldy #2                  ; past the line number, either byte of which may be a CR
        jsr advance_pointer
@character:
        ldy #1
        jsr advance_pointer
        lda top+1
        cmp #>PORT_A
        bcs @done
        lda (top),y             ; advance_pointer has made Y 0
        cmp #CR
        bne @character
        beq @line               ; always
@end:   ldy #2
        jsr advance_pointer
@done:  rts

; Reads the name, and moves the rest of the line to the start of line_buffer. Gives X = the name's length.
take_name_and_text:
        jsr need_name
        txa
        pha
        jsr skip_command_spaces
        ldx #0
@move:  lda line_buffer,y
        sta line_buffer,x
        inx
        iny
        cmp #CR
        bne @move
        pla
        tax
        rts

; Loads the file named at file_name to its own address, through the load vector, with messages off.
load_quietly:
        lda load_vector+1
        cmp #>load_file
        bne @load
        jsr open_program        ; so that a missing file fails now, and does not leave the messages off
@load:  lda #0
        sta file_load_given
        lda messages_off
        pha
        lda #$FF
        sta messages_off
        ldx #file_block
        sec
        jsr osload
        pla
        sta messages_off
        rts
