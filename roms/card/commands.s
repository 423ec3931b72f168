; Star commands: finding one by its name.

; The order settles what an abbreviation means.
commands:
        command "CAT", catalogue_command
        command "CWD", change_folder_command
        command "DELETE", delete_command
        command "EXEC", exec_command
        command "RUN", run_command
        command "HELP", help_command
        command "INFO", info_command
        command "LOAD", load_command
        command "MKDIR", make_folder_command
        command "REN", rename_command
        command "RMDIR", remove_folder_command
        command "MON", messages_on_command
        command "NOMON", messages_off_command
        command "CFG", options_command
        command "PBD", port_directions_command
        command "PBV", port_pins_command
        command "SAVE", save_command
        command "FATINFO", file_status_command
        command "CRC", crc_command
        command "CHAIN", chain_command
        command "", unknown_command

; obey_command: OSCLI. Obeys the line in line_buffer, whose first word may be cut short by a full stop.
; The command's routine is entered with Y past its name.
;   Errors:   the command's
obey_command:
        jump_to_command commands
