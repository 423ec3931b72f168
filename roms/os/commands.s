; Star commands: finding one by its name, and passing its arguments to the load and save vectors.

        .include "atom.inc"
        .include "cassette.inc"

table commands
        command "CAT", catalogue_command
        command "LOAD", load_command
        command "SAVE", save_command
        command "RUN", run_command
        command "MON", messages_on_command
        command "NOMON", messages_off_command
        command "FLOAD", finish_load_command
        command {"DOS", CR}, disc_command
        command "", unknown_command

; obey_command: the standard OSCLI. Obeys the line in line_buffer, whose first word may be cut short by a full stop.
; The command's routine is entered with Y past its name, and X = 0.
;   Errors:   48, and the command's
routine_at $F8EF, obey_command
        find_command commands
        jmp start_command

; Enters the routine whose address is at offset X of the table, by way of the stack.
routine start_command
        lda commands,x
        pha
        lda commands+1,x
        pha
        ldx #0
        stx load_mode
        rts

routine_at $F923, jump_via_file_name
        jmp (file_name)

routine_at $F926, unknown_command
        jsr print_inline
        .byte "COM?"
entry command_error
        fail ERROR_COMMAND

; With no ROM there, a read gives the address's high byte.
routine_at $F918, disc_command
        lda #>DISC_ROM
        cmp DISC_ROM
        branch_out beq, unknown_command
        jmp DISC_ROM

; The community's card ROM has these two in its own table of commands.
routine_at $FA19, messages_off_command
        dex
entry messages_on_command, $FA1A
        jsr need_command_end
        stx messages_off
        rts

routine_at $F954, finish_load_command
        lda #ANY_BLOCK_ORDER
        sta load_mode
load_command:
        jsr read_name
        ; Runs on.

; load_after_name: the rest of *LOAD. The community's card ROM comes here when it has read a name that has no quotes.
;   In:       file_name; Y = the offset after the name
;   Errors:   135, and the load routine's
entry load_after_name, $F95B
        ldx #file_load
        jsr read_hex            ; which also sets file_load_given
        jsr need_command_end
        ldx #file_block
        jmp osload

routine run_command
        jsr load_command
        bit load_mode
        bvs @unnamed
        jmp (header_exec)
@unnamed:
        jmp (file_load)

routine_at $FA73, jump_via_file_load
        jmp (file_load)

routine_at $FABB, save_command
        jsr read_name
        ; Runs on.

; save_after_name: the rest of *SAVE, which the community's card ROM uses as it does load_after_name.
; read_hex changes the byte after each number, so file_start, which follows file_exec, is filled in last.
entry save_after_name, $FABE
        ldx #file_load
        jsr need_hex
        ldx #file_end
        jsr need_hex
        ldx #file_exec
        jsr read_hex
        jsr need_command_end    ; which sets C
        lda file_load
        ldx file_load+1
        bit file_exec+2
        bmi @exec_given
        sta file_exec
        stx file_exec+1
@exec_given:
        sta file_start
        stx file_start+1
        ldx #file_block
        jmp ossave
