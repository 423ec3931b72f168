; Taking over from the tape system.

; start_dos: sets the vectors and the controller, and chooses drive 0 and the space. Open files are forgotten.
start_dos:
        ldx #FILE_VECTORS_SIZE - 1
@vector:
        lda file_vectors,x
        sta load_vector,x
        dex
        bpl @vector
        lda #<obey_command
        sta command_vector
        lda #>obey_command
        sta command_vector+1
        lda #<controller_interrupt
        sta nmi_vector
        lda #>controller_interrupt
        sta nmi_vector+1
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

file_vectors:
        .word load_file, save_file, read_arguments, set_pointer, get_byte, put_byte, find_handle, shut_handle
FILE_VECTORS_SIZE = * - file_vectors
