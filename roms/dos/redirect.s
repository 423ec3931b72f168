; *EXEC and *SPOOL: taking the keyboard's place with a file, and copying the output to one.
; X says which is meant: it indexes the two vectors, old_vectors, redirections and the two handles.

SPOOLING        = 0
EXECUTING       = read_vector - write_vector
        .assert exec_handle - spool_handle = EXECUTING, error, "the handles must lie as the vectors do"

; exec_file, spool_file: open a file and redirect to it, in place of any earlier one.
;   In:       X = where in page zero the address of the name is
;   Errors:   94, and those of opening
entry exec_file, $E51C
        sec
        jsr open_file
        ldx #EXECUTING
        tay
        bne redirect
        jmp no_such_file

spool_file:
        clc
        jsr open_file
        ldx #SPOOLING           ; runs on

; Gives vector X to the file whose handle is in A.
redirect:
        pha
        ldy spool_handle,x
        beq @hook
        jsr shut_file
@hook:  pla
        sta spool_handle,x
        ldy #2
@byte:  lda write_vector,x
        sta old_vectors,x
        lda redirections,x
        sta write_vector,x
        inx
        dey
        bne @byte
        rts

redirections:
        .word spool_character, exec_character

; end_redirection: puts a vector back if the file being closed has it.
;   In:       Y = the file's handle
;   Keeps:    Y
end_redirection:
        ldx #EXECUTING
        cpy exec_handle
        beq unhook
        ldx #SPOOLING
        cpy spool_handle
        beq unhook
        rts

; abandon_redirection: for a fresh start, when the handle may be rubbish. Puts vector X back if it is still ours.
abandon_redirection:
        lda write_vector,x
        cmp redirections,x
        bne forget_handle
        lda write_vector+1,x
        cmp redirections+1,x
        bne forget_handle
unhook: jsr restore_vector      ; runs on
forget_handle:
        lda #0
        sta spool_handle,x
        rts

restore_vector:
        lda old_vectors,x
        sta write_vector,x
        lda old_vectors+1,x
        sta write_vector+1,x
        rts

; Both routines step out of their vector while they use the file. An error there then ends the redirection, where it
; would otherwise come back for ever, with its own message or the next prompt.

; spool_character: OSWRCH during *SPOOL.
spool_character:
        sta caller_a
        pha
        txa
        pha
        tya
        pha
        lda write_vector
        pha
        lda write_vector+1
        pha
        ldx #SPOOLING
        jsr restore_vector
        lda catalogue_unit
        pha
        lda caller_a
        ldy spool_handle
        jsr put_byte
        pla
        cmp catalogue_unit
        beq @resume
        and #DRIVE_BITS         ; the DOS may be part-way through printing the catalogue that has just been replaced
        sta unit
        php
        cld
        jsr read_catalogue
        plp
@resume:
        pla
        sta write_vector+1
        pla
        sta write_vector
        pla
        tay
        pla
        tax
        pla
        jmp (old_vectors + SPOOLING)

; exec_character: OSRDCH during *EXEC.
exec_character:
        php
        txa
        pha
        tya
        pha
        lda read_vector
        pha
        lda read_vector+1
        pha
        ldx #EXECUTING
        jsr restore_vector
        ldy exec_handle
        jsr get_byte
        sta caller_a
        pla
        sta read_vector+1
        pla
        sta read_vector
        bcc @leave
        jsr shut_file
        sec
@leave: pla
        tay
        pla
        tax
        bcs @ended
        lda caller_a
        plp
        rts
@ended: plp
        jmp (old_vectors + EXECUTING)
