; Talking to the device. A real one needs 100 cycles after a command or a value, and 40 after a byte of data.
; Unless it says otherwise, every routine here keeps X and Y.

; query: gives a command that does not use the card, and whose answer may be any byte.
;   In:       A = the command
;   Out:      A = the answer; N and Z describe it
query:  sta CARD_COMMAND
        jsr wait_96
        lda CARD_ANSWER
        rts

; try_command: gives a command, and waits for it to end. After about 7 seconds it fails with NOT_READY.
;   In:       A = the command
;   Out:      A = the answer; C set if that is a failure
try_command:
        jsr query
        bpl @answered
        txa
        pha
        tya
        pha
        ldx #0
        ldy #0
@poll:  jsr wait_96
        bit CARD_ANSWER
        bpl @stop
        dex
        bne @poll
        dey
        bne @poll
@stop:  pla
        tay
        pla
        tax
        lda CARD_ANSWER
        bpl @answered
        lda #NOT_READY
@answered:
        cmp #HANDLE_BASE
        bcs @handle
        cmp #DONE + 1
        rts
@handle:
        clc
        rts

; close_own_file: closes file 0.
;   Errors:   161
close_own_file:
        lda #CLOSE              ; runs on

; give_command: try_command, but a failure is an error.
;   Errors:   161
give_command:
        jsr try_command
raise_any_failure:
        bcs @failed
        rts
@failed:
        jmp card_error

; try_with_name: sends a name, and then gives a command as try_command does.
;   In:       A = the command; file_name points at the name, which ends with CR
;   Keeps:    X only
try_with_name:
        pha
        jsr start_sending
        jsr send_name
        pla
        jmp try_command

; give_with_name: try_with_name, but a failure is an error.
;   Keeps:    X only
;   Errors:   161
give_with_name:
        jsr try_with_name
        jmp raise_any_failure

; send_name: adds the name that file_name points at, and a zero, to the buffer. It is cut short if it would not fit.
;   Keeps:    X only
send_name:
        ldy #0
@next:  lda (file_name),y
        cmp #CR
        beq @end
        jsr send_byte
        iny
        cpy #$FF
        bne @next
@end:   lda #0                  ; runs on

; send_byte: adds A to the buffer.
;   Keeps:    everything
send_byte:
        sta CARD_DATA_OUT
        jmp wait_48

; receive_byte: takes the next byte of the buffer.
;   Out:      A = the byte; N and Z describe it
;   Keeps:    C too
receive_byte:
        lda CARD_DATA_IN
        jsr wait_24             ; with the RTS and the next JSR, that makes 40
        rts

; send_word, receive_word: send two bytes from page zero at X, and receive two there.
send_word:
        lda 0,x
        jsr send_byte
        lda 1,x
        jmp send_byte

receive_word:
        jsr receive_byte
        sta 0,x
        jsr receive_byte
        sta 1,x
        rts

; skip_received: passes over X bytes of the buffer.
;   Keeps:    Y only
skip_received:
        jsr receive_byte
        dex
        bne skip_received
        rts

; set_value: sets the argument of the next command to A.
set_value:
        sta CARD_VALUE
        jmp wait_96

; start_sending, start_receiving: go back to the start of the buffer, for send_byte and for receive_byte.
;   Keeps:    C too
start_sending:
        lda #WRITE_BUFFER
        skip_word
start_receiving:
        lda #READ_BUFFER
        sta CARD_COMMAND
        jsr wait_12             ; runs on

; Each takes that many cycles with its JSR, by doing the next twice, and keeps everything.
wait_96:
        jsr wait_48
wait_48:
        jsr wait_24
wait_24:
        jsr wait_12
wait_12:
        rts

; next_block: takes up to 256 off remaining, as the count for a READ_BYTES or a WRITE_BYTES.
;   Out:      C set if nothing was left; otherwise X = the count, with 0 for 256
;   Keeps:    Y only
next_block:
        ldx #0
        lda remaining+1
        beq @last
        dec remaining+1
        clc
        rts
@last:  lda remaining
        cpx remaining           ; sets C only if that is 0
        stx remaining
        tax
        rts
