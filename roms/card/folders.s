; The commands that only pass names to the device.

; *CWD name, *MKDIR name and *RMDIR name
change_folder_command:
        lda #CHANGE_FOLDER
        skip_word
make_folder_command:
        lda #MAKE_FOLDER
        skip_word
remove_folder_command:
        lda #REMOVE_FOLDER
        pha
        jsr need_name
        pla
        jmp give_with_name

; *REN name name
rename_command:
        jsr start_sending
        jsr @pass_name
        jsr @pass_name
        lda #RENAME
        jmp give_command

@pass_name:
        jsr need_name
        tya
        pha
        jsr send_name
        pla
        tay
        rts
