; Saving memory as a program.

; *SAVE name start end [exec]
save_command:
        jsr need_name
        ldx #file_start
        jsr need_hex
        lda file_start
        sta file_load
        sta file_exec
        lda file_start+1
        sta file_load+1
        sta file_exec+1
        ldx #file_end
        jsr need_hex
        ldx #file_exec
        jsr read_hex
        jsr need_command_end
        ldx #file_block
        jmp ossave

; save_file: OSSAVE. It asks before it replaces a file.
;   In:       X = the address in page zero of a block: see file_block
;   Keeps:    the flags
;   Errors:   161
save_file:
        php
        cld
        jsr copy_block
        jsr create_file
        bne @done
        sec
        lda file_end
        sbc file_start
        sta file_length
        sta remaining
        lda file_end+1
        sbc file_start+1
        sta file_length+1
        sta remaining+1
        jsr write_header
        jsr write_data
        jsr close_own_file
        jsr report_addresses    ; last, or it would be part of a picture that is saved from the screen
@done:  plp
        rts

; Makes the file named at file_name, as file 0. Clears Z if there is one already, and the user wants to keep it.
create_file:
        ldy #0
        lda (file_name),y
        cmp #CR
        beq @unnamed            ; the device would take that for the current folder
        lda #CREATE
        jsr try_with_name
        bcc @made
        cmp #EXISTS
        bne @failed
        jsr print_inline
        .byte "OVERWRITE"
        nop
        jsr ask
        bne @kept
        lda #DELETE_FILE
        jsr give_with_name
        lda #CREATE
        jsr give_command
@made:  lda #0
@kept:  rts
@unnamed:
        lda #INVALID_NAME
@failed:
        jmp card_error

write_header:
        jsr start_sending
        ldx #HEADER_NAME_SIZE
        ldy #0
@name:  lda (file_name),y
        iny
        cmp #CR
        bne @send
        dey                     ; stay at the CR, to pad the name with zeros
        lda #0
@send:  jsr send_byte
        dex
        bne @name
        ldx #file_load
        jsr send_word
        ldx #file_exec
        jsr send_word
        ldx #file_length
        jsr send_word
        lda #HEADER_SIZE        ; runs on

; Writes the first A bytes of the buffer to file 0, or 256 if A is 0. Keeps Y.
write_block:
        jsr set_value
        lda #WRITE_BYTES
        jmp give_command

write_data:
        jsr next_block
        bcs @done
        jsr start_sending
        ldy #0
@byte:  lda (file_start),y
        jsr send_byte
        iny
        dex
        bne @byte
        tya
        jsr write_block
        ldx #file_start
        jsr advance_pointer
        jmp write_data
@done:  rts
