; Taking over from the tape system.

; start_dos: sets the vectors and the controller, and chooses drive 0 and the space. Open files are forgotten.
start_dos:
        set_file_vectors
        set_word command_vector, obey_command
        set_word nmi_vector, controller_interrupt
        ldx #SPOOLING
        jsr abandon_redirection
        ldx #EXECUTING
        jsr abandon_redirection
        lda #' '
        sta qualifier
        sta next_qualifier
        lda #0
        sta drive
        sta open_files
        jmp reset_controller

        file_vector_table
