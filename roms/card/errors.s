; Reporting failures, and asking before a file is lost.

; A message starts with its failure's code, which is below any character and so also ends the message before it.
.macro message failure, text
        .byte failure - DONE, text
.endmacro

messages:
        message INTERNAL_ERROR, "INTERNAL ERROR"
        message NOT_READY, "NOT READY"
        message NOT_FOUND, "NOT FOUND"
        message NO_PATH, "NO PATH"
        message INVALID_NAME, "INVALID NAME"
        message ACCESS_DENIED, "ACCESS DENIED"
        message EXISTS, "EXISTS"
        message INVALID_OBJECT, "INVALID OBJECT"
        message WRITE_PROTECTED, "WRITE PROTECTED"
        message TOO_MANY, "TOO MANY"
        message NO_HEADER, "NO HEADER"
last_message:                           ; also for a failure that has none
        message DISK_FAULT, "DISK FAULT"
        .byte 0

; card_error: prints a failure's message, and raises error 161.
;   In:       A = the failure
card_error:
        eor #DONE
        ldx #0
@find:  cmp messages,x
        beq @print
        inx
        cpx #last_message - messages
        bne @find
@print: inx
        lda messages,x
        cmp #' '
        bcc @raise
        jsr oswrch
        jmp @print
@raise: fail ERROR_CARD

; raise_error: as the firmware's routine of that name, which has no fixed address.
;   In:       A = the error number
raise_error:
        enter_brk_vector

; ask: prints the end of a question, reads a character, and prints a new line.
;   Out:      Z set if it was Y
ask:    jsr print_inline
        .byte " (Y):"
        nop
        jsr osecho
        pha
        jsr oscrlf
        pla
        cmp #'Y'
        rts
