; Files of bare bytes, for FIN, FOUT and their kin. Programs open a file here and then read it through the device's
; registers, so the ROM keeps nothing about one and never reads ahead. Only a handle's low two bits count.

FILE_NUMBER_BITS = 3
POSITION_OFFSET = 8             ; in what FILE_STATUS gives

; open_file: OSFIND. A file that is opened to write keeps what it holds.
;   In:       X = the address in page zero of its name's address; C set to read, clear to write
;   Out:      A = its handle, or 0 if it cannot be opened to read
;   Keeps:    X
;   Errors:   161, if it cannot be opened to write
open_file:
        lda 0,x
        ldy 1,x
        sta file_name
        sty file_name+1
        bcs @read
        lda #OPEN_TO_WRITE + FILE_STEP
        jmp give_with_name
@read:  lda #OPEN_TO_READ + FILE_STEP
        jsr try_with_name
        bcc @done
        lda #0
@done:  rts

; shut_file: OSSHUT. It never fails.
;   In:       Y = the handle, or 0 for all but the one that *EXEC is reading
;   Keeps:    everything
shut_file:
        php
        pha
        tya
        bne @one
        ldy #LAST_HANDLE
        jsr is_executing
        bne @each
        dey
@each:  jsr close_handle
        dey
        cpy #HANDLE_BASE
        bne @each
        ldy #0
        beq @done               ; always
@one:   jsr close_handle
@done:  pla
        plp
        rts

; close_handle: closes the file whose handle is in Y, if it is open.
;   Keeps:    X, Y
close_handle:
        jsr file_offset
        ora #CLOSE
        jmp try_command

; get_byte: OSBGET.
;   In:       Y = the handle, or 0 for the keyboard
;   Out:      A = the byte, with C clear; at the end, $FF with C set. N and Z describe A
;   Keeps:    X, Y
;   Errors:   161
get_byte:
        tya
        beq @keyboard
        jsr try_get_byte
        bcc @done
        cmp #HANDLE_BASE
        bne @failed
        lda #$FF
@done:  rts
@failed:
        jmp card_error
@keyboard:
        jmp osecho

; try_get_byte: reads a byte of a file.
;   In:       Y = the handle
;   Out:      C clear, A = the byte, and N and Z describe it; or C set, and A = a failure or HANDLE_BASE for the end
;   Keeps:    X, Y
try_get_byte:
        lda #1
        jsr set_value
        jsr transfer_offset
        ora #READ_BYTES
        jsr try_command
        cmp #DONE + 1
        bcs @done
        jsr start_receiving
        jmp receive_byte
@done:  rts

; put_byte: OSBPUT.
;   In:       A = the byte; Y = the handle, or 0 for the screen
;   Keeps:    everything
;   Errors:   161
put_byte:
        php
        pha
        cpy #0
        beq @screen
        jsr start_sending
        pla
        pha
        jsr send_byte
        lda #1
        jsr set_value
        jsr transfer_offset
        ora #WRITE_BYTES
        jsr give_command
        jmp @done
@screen:
        jsr osasci
@done:  pla
        plp
        rts

; read_arguments: OSRDAR.
;   In:       Y = the handle; A = 0 for the position, 1 for the length; X = where in page zero to put its three bytes
;   Keeps:    X, Y
;   Errors:   161
read_arguments:
        pha
        jsr file_offset
        ora #FILE_STATUS
        jsr give_command
        jsr start_receiving
        pla
        bne @read
        txa
        pha
        ldx #POSITION_OFFSET
        jsr skip_received
        pla
        tax
@read:  jsr receive_word
        jsr receive_byte
        sta 2,x
        rts

; set_pointer: OSSTAR.
;   In:       Y = the handle; X = the address in page zero of the position's three bytes
;   Keeps:    X, Y
;   Errors:   161
set_pointer:
        jsr start_sending
        jsr send_word
        lda 2,x
        jsr send_byte
        lda #0
        jsr send_byte
        jsr file_offset
        ora #SEEK
        jmp give_command

; These give what to add to a command for the handle in Y: TRANSFER_STEP, and FILE_STEP, times the file's number.
transfer_offset:
        .assert TRANSFER_STEP = 1 << 2 && FILE_STEP = 1 << 5, error, "the shifts must match the steps"
        tya
        and #FILE_NUMBER_BITS
        asl a
        asl a
        rts

file_offset:
        jsr transfer_offset
        asl a
        asl a
        asl a
        rts
