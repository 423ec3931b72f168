; The prompt, and the ways into BASIC that pass through it. None returns, and each runs on into the next.

        .include "basic.inc"

STANDARD_PAGE   = $29

; These are commands only at the start of a direct line.
keywords direct_commands, run_statement
        keyword "LIST", list_command
        keyword "LOAD", load_command
        keyword "NEW", new_command
        end_keywords

; start_basic: NEW in the standard page. It needs nothing in RAM to be valid.
routine_at $C2B2, start_basic
        ldx #STANDARD_PAGE
        stx text_page
entry new_program, $C2B6
        ldy text_page
        lda #CR

; new_in_page: NEW in page Y, with A = CR.
entry new_in_page, $C2BA
        ldx #0
        stx top
        sty top+1
        sta (top,x)
        inc top
        lda #$FF
        sta (top,x)
        inc top
entry standard_width_and_prompt, $C2CA
        ldy #STANDARD_WIDTH
        sty field_width
entry prompt, $C2CF
        cld
        lda #'>'
        jsr prompt_for_line

; obey_line: treats line_buffer as a line just typed.
entry obey_line, $C2D5
        ldx #>handle_error
        stx brk_vector+1
        ldx #<handle_error
        stx brk_vector
        ldy #<line_buffer
        sty line_number+1
        sty line_number
        sty text_ptr
        iny
        sty text_ptr+1
entry run_with_standard_handler, $C2EA
        ldy #>standard_handler
        sty error_handler+1
        ldy #<standard_handler
        sty error_handler
entry run_with_empty_stack, $C2F2
        ldx #$FF
        txs

; run_text: forgets all loops, calls and labels, and obeys the text at text_ptr as a direct line.
entry run_text, $C2F5
        ldy #0
        tya
        ldx #2 * LABEL_COUNT
@label: sta label_addresses-1,x
        dex
        bne @label
        sty for_depth
        sty gosub_depth
        sty do_depth
        sty slots_used
        sty text_index
        jsr at_digit
        bcc @edit
        match direct_commands
@edit:  jmp edit_line

; at_digit: skips spaces. It clears #54 and #55 too: programs started from the prompt rely on finding them so.
;   Out:      C clear if a digit follows
routine at_digit
        ldy #0
        sty value+3
        sty value+2
        jsr skip_spaces
        eor #'0'
        cmp #10
        rts
