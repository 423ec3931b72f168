; The star commands. Each routine is entered with Y past the command's name in line_buffer.

commands:
        command "CAT", catalogue_command
        command "DIR", directory_command
        command "INFO", info_command
        command "LOAD", load_command
        command "SAVE", save_command
        command "DELETE", delete_command
        command "RUN", run_command
        command "LOCK", lock_command
        command "UNLOCK", unlock_command
        command "MON", messages_on_command
        command "NOMON", messages_off_command
        command "SET", set_command
        command "DRIVE", drive_command
        command "TITLE", title_command
        command "USE", use_command
        command "EXEC", exec_command
        command "SHUT", shut_command
        command "GO", go_command
        command "SPOOL", spool_command
        command "VDU", vdu_command
        command "", file_command

; obey_command: OSCLI. Obeys the first command that the line begins with, or that a full stop cuts short.
obey_command:
        jump_to_command commands

catalogue_command:
        jsr directory_command
        jmp list_catalogue

directory_command:
        jsr drive_command
        jmp need_current_catalogue

drive_command:
        jsr skip_command_spaces
        cmp #CR
        beq @done
        eor #'0'                ; only a digit gives less than 10
        tax
        iny
        jsr need_command_end
        cpx #DRIVE_BITS + 1
        bcc @valid
        fail_with "DRIVE?", ERROR_DRIVE
@valid: jsr use_current_drive
        cpx unit
        beq @done
        stx drive               ; which clears CATALOGUE_HELD
@done:  rts

; Finds the entry of the file whose name is the rest of the line.
need_named_entry:
        jsr read_last_string
        jsr take_name
        jmp need_entry

info_command:
        jsr need_named_entry
        jsr print_details
        jmp end_use

delete_command:
        jsr need_named_entry
        jsr report_details
        jsr remove_entry        ; runs on
commit_catalogue:
        jsr write_catalogue
        jmp end_use

lock_command:
        jsr need_named_entry
        lda #LOCK_BIT
        ora entry_qualifier,y
        bne store_lock          ; always
unlock_command:
        jsr need_named_entry
        lda #<~LOCK_BIT
        and entry_qualifier,y   ; runs on
store_lock:
        sta entry_qualifier,y
        jmp commit_entry

; A drive may follow the title.
title_command:
        jsr read_string
        jsr directory_command
        ldx #0
        ldy #0
@letter:
        lda string_buffer,y
        iny
        cmp #CR
        bne @store
        dey                     ; stay at the CR, to pad the title with spaces
        lda #' '
@store: cpx #TITLE_START_LENGTH
        bcs @end
        sta title_start,x
        bcc @next               ; always
@end:   sta title_end-TITLE_START_LENGTH,x
@next:  inx
        cpx #TITLE_LENGTH
        bne @letter
        beq commit_catalogue    ; always

load_command:
        jsr read_string
        ldx #block_load
        jsr read_hex
        lda #0
        bcs call_load
        lda #$FF                ; runs on

; Loads through the vector. A is block_has_load.
call_load:
        sta block_has_load
        ldx #block
        sec
        jmp osload

save_command:
        jsr read_string
        ldx #block_start
        jsr read_hex
        ldx #1
@default:
        lda block_start,x
        sta block_load,x
        sta block_exec,x
        dex
        bpl @default
        ldx #block_end          ; if there was no start, there is no end either
        jsr read_hex
        bcc @exec
        jmp bad_syntax
@exec:  ldx #block_exec
        jsr read_hex
        jsr need_command_end
        ldx #block
        sec
        jmp ossave

run_command:
        jsr read_name_and_argument
        lda #0
        jsr call_load
        jmp execute

; Any other word is a file to run, from drive 0 with the space qualifier.
file_command:
        jsr read_name_and_argument
        jsr take_name
        lda #' '
        sta name+NAME_LENGTH
        lda #0
        sta unit
        sta block_has_load
        jsr find_entry
        bcc @found
        fail_with "COMMAND?", ERROR_NO_COMMAND
@found: jsr load_entry
        jmp execute

; The argument must be left in string_buffer, so the name moves out: enough of it to show whether it is too long.
read_name_and_argument:
        jsr read_string
        ldx #NAME_LENGTH
@move:  lda string_buffer,x
        sta name,x
        dex
        bpl @move
        jsr read_last_string
        set_word block_name, name
        rts

go_command:
        ldx #block_exec
        jsr read_hex
        jsr need_command_end
        jmp execute

messages_off_command:
        ldx #$FF
        skip_word
messages_on_command:
        ldx #0
        jsr need_command_end
        stx details_off
        jmp end_use

set_command:
        jsr read_qualifier
        stx next_qualifier
        rts

; As in Acorn's DOS, the saved qualifier is replaced even if the line then proves to be wrong.
use_command:
        lda qualifier
        sta next_qualifier      ; runs on

; Sets the qualifier, and X, to the character after the command's name.
read_qualifier:
        ldx line_buffer,y
        cpx #CR
        beq @set
        iny
        jsr need_command_end
        ldx a:line_buffer-1,y   ; as in Acorn's DOS, the last character counts: a trailing space wins
@set:   stx qualifier
        rts

exec_command:
        jsr read_last_string
        ldx #block_name
        jmp exec_file

spool_command:
        jsr read_last_string
        ldx #block_name
        jmp spool_file

shut_command:
        ldy #0
        jmp shut_file

; Only *VDU 0, the Atom's own screen, is known: *VDU 1 is for a display card.
vdu_command:
        jsr skip_command_spaces
        cmp #'0'
        bne @end
        iny
@end:   jsr need_command_end
        ldx #3                  ; the write and read vectors
@vector:
        lda @standard,x
        sta write_vector,x
        dex
        bpl @vector
        jsr print_inline
        .byte SCREEN_ON, PAGING_OFF, CLEAR_SCREEN, "ACORN ATOM", LF, LF, CR
        nop
        rts
@standard:
        .word write_character, read_character
