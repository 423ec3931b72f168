; The commands that act on one file, on a pattern's matches, or on all of a folder.

ADDRESS_COLUMN  = 16
SHIFT_AND_CTRL  = $C0           ; in PORT_B

; *CAT [name]
catalogue_command:
        set_word entry_action, catalogue_entry
        jmp for_each_entry

; *INFO [name]
info_command:
        set_word entry_action, describe_entry
        jmp for_each_entry

; *DELETE [name]
delete_command:
        set_word entry_action, delete_entry ; runs on

; Reads a name, and calls entry_action for the file of that name, or else for each entry that it lists.
; The action finds the whole path at file_name, and has path_length and attributes.
for_each_entry:
        jsr read_name
        lda #OPEN_TO_READ
        jsr try_with_name
        bcs @folder
        jsr close_own_file
        lda #0
        sta path_length
        sta attributes
@act:   jmp (entry_action)

@folder:
        lda #OPEN_FOLDER
        jsr give_with_name
        jsr keep_folder_path
@entry: lda #NEXT_ENTRY
        jsr give_command
        cmp #DONE
        beq @done
        jsr receive_entry
        and #HIDDEN
        bne @entry
        jsr @act
@pause: lda PORT_B
        and #ESC_KEY
        beq @done
        lda PORT_B
        cmp #SHIFT_AND_CTRL
        bcc @pause
        bit PORT_C
        bvc @pause              ; REPT
        bvs @entry              ; always
@done:  rts

; Makes the name in name_buffer a path that an entry's name can follow, and sets path_length.
keep_folder_path:
        ldx #0
@part:  stx path_length
@next:  lda name_buffer,x
        inx
        cmp #'/'
        beq @part
        cmp #'\'
        beq @part
        cmp #'*'
        beq @done               ; a pattern is dropped
        cmp #'?'
        beq @done
        cmp #CR
        bne @next
        dex
        cpx path_length
        beq @done
        lda #'/'
        sta name_buffer,x
        inx
        stx path_length
@done:  rts

; Puts the entry's name after the path. Gives A = attributes.
receive_entry:
        jsr start_receiving
        ldx path_length
@next:  jsr receive_byte
        beq @end
        sta name_buffer,x
        inx
        cpx #NAME_BUFFER_SIZE - 1
        bcc @next
@end:   lda #CR
        sta name_buffer,x
        jsr receive_byte
        sta attributes
        rts

catalogue_entry:
        jsr print_entry_name
        jmp oscrlf

; A folder, and a file that is too short to have a header, show only their names.
describe_entry:
        lda attributes
        and #FOLDER
        bne catalogue_entry
        sta file_load_given     ; 0, so that the file's own address is shown
        lda #OPEN_TO_READ
        jsr give_with_name
        jsr read_header
        php
        jsr close_own_file
        plp
        bcc catalogue_entry
        jsr print_entry_name
        ldx #ADDRESS_COLUMN     ; a limit, since a program's own write routine may not move the cursor
@space: jsr print_space
        lda column
        cmp #ADDRESS_COLUMN
        bcs @addresses
        dex
        bne @space
@addresses:
        jmp print_addresses

delete_entry:
        lda attributes
        and #FOLDER
        bne @done
        jsr print_entry_name
        jsr print_inline
        .byte "; CONFIRM"
        nop
        jsr ask
        bne @done
        lda #DELETE_FILE
        jmp give_with_name
@done:  rts

print_entry_name:
        ldx path_length
@next:  lda name_buffer,x
        cmp #CR
        beq @done
        jsr oswrch
        inx
        bne @next               ; always
@done:  rts
