; Reading a line from the keyboard.

        .include "basic.inc"

line_start      = basic_scratch         ; the offset from line_buffer at which the line begins

CANCEL          = $18                   ; CTRL-X
LINE_SIZE       = 64

; read_reply: prints a question mark, and reads a line to string_buffer.
;   Keeps:    X
routine read_reply
        lda #'?'
        ldy #string_buffer - line_buffer
        jmp prompt_at_y

; prompt_for_line: prints A, and reads a line to line_buffer. ESC goes to the prompt.
;   Out:      A = 0, Y = the offset of the CR; COUNT = 0
;   Keeps:    X
routine_at $CD0F, prompt_for_line
        ldy #0
prompt_at_y:
        sty line_start
        jsr print_counted
start_again:
        ldy line_start

; read_line: the same with no prompt, from offset Y of the line that begins at line_start.
entry read_line, $CD18
        tya
        sec
        sbc line_start
        cmp #LINE_SIZE
        bcc @room
@full:  jsr osrdch              ; only DELETE counts now, and only it is echoed
        cmp #DELETE
        bne @full
        jsr oswrch
@delete:
        cpy line_start
        beq read_line
        dey
        bcs read_line           ; always
@cancel:
        jsr new_line
        beq start_again         ; always
@escape:
        jmp escape
@room:  jsr osecho
        cmp #DELETE
        beq @delete
        cmp #CANCEL
        beq @cancel
        cmp #ESC
        beq @escape
        sta line_buffer,y
        iny
        eor #CR
        bne read_line
        dey
        jmp clear_count

; new_line: prints LF and CR, and sets COUNT to 0.
;   Out:      A = 0, Z set
;   Keeps:    X, Y
routine_at $CD54, new_line
        jsr oscrlf
clear_count:
        lda #0
        sta print_count
        rts
