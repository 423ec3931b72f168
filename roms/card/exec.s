; *EXEC: taking what is typed from a file.
; It cannot be file 0, which a load in it would close, and no RAM is safe from a load. So it is always the last handle,
; which is the one that programs are least likely to want.

; *EXEC name
exec_command:
        jsr need_name
        jsr is_executing
        bne @open
        jsr stop_executing
@open:  jsr start_sending
        jsr send_name
        jsr open_last_handle
        cmp #LAST_HANDLE
        bne @failed
        set_word read_vector, read_executed
        rts
@failed:
        jmp card_error

; Opens the file named in the buffer. The device gives the lowest free handle, so this holds each of those until it
; has the last. Gives A = LAST_HANDLE, or a failure.
open_last_handle:
        lda #OPEN_TO_READ + FILE_STEP
        jsr try_command
        bcs @done
        cmp #LAST_HANDLE
        beq @done
        pha
        jsr open_last_handle
        tax
        pla
        tay
        jsr close_handle
        txa
@done:  rts

; read_executed: the OSRDCH that gives the file's bytes, less line feeds, and then hands back to the keyboard.
;   Out:      A = the character
;   Keeps:    X, Y, the flags
read_executed:
        php
        sty saved_y
        ldy #LAST_HANDLE
@next:  jsr try_get_byte
        bcs @end
        cmp #LF
        beq @next
        ldy saved_y
        plp
        rts
@end:   jsr stop_executing
        ldy saved_y
        plp
        jmp read_character

stop_executing:
        ldy #LAST_HANDLE
        jsr close_handle        ; runs on

; read_from_keyboard: puts the standard routine back in the read vector.
;   Keeps:    X, Y
read_from_keyboard:
        set_word read_vector, read_character
        rts

; is_executing: sets Z if the read vector is reading a file.
;   Keeps:    X, Y
is_executing:
        lda read_vector
        cmp #<read_executed
        bne @done
        lda read_vector+1
        cmp #>read_executed
@done:  rts
