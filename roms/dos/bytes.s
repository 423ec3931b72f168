; Reading and writing the bytes of open files. X is the channel.

END_OF_FILE     = $FF           ; also what fills a gap in a file
CTRL_D          = 4

; get_byte: OSBGET.
;   In:       Y = the handle, or 0 for the keyboard
;   Out:      C clear and A = the next byte; or, at the end, C set and A = END_OF_FILE
;   Keeps:    X, Y
;   Errors:   54; 87 at the end a second time; those of flush_buffer and of the disc
entry get_byte, $EAF0
        cpy #0
        beq @keyboard
        php
        jsr enter_call
        jsr select_channel
        bne @open
        fail ERROR_GET_HANDLE
@open:  jsr compare_pointer
        bcs @at_end
        jsr locate_byte
        lda (data_ptr),y
        jsr advance_pointer
        ldx caller_x
        ldy caller_y
        plp
@byte:  ora #0                  ; N and Z describe the byte
        clc
        rts
@at_end:
        lda channel_ended,x
        beq @first_time
        fail ERROR_PAST_END
@first_time:
        inc channel_ended,x
        ldx caller_x
        plp
@ended: lda #END_OF_FILE
        sec
        rts
@keyboard:
        jsr osecho
        cmp #CTRL_D
        beq @ended
        bne @byte               ; always

; put_byte: OSBPUT.
;   In:       A = the byte; Y = the handle, or 0 for the screen
;   Keeps:    A, X, Y
;   Errors:   19, 33, 92, 140, and those of the disc
put_byte:
        php
        cpy #0
        bne @file
        plp
        pha
        jsr osasci
        pla
        rts
@file:  sta data_byte
        jsr enter_call
        jsr select_channel
        bne @open
        fail ERROR_PUT_HANDLE
@open:  jsr need_unlocked
        jsr write_byte          ; runs on

; leave_call: the end of a call that began with PHP and enter_call.
leave_call:
        lda caller_a
        ldx caller_x
        ldy caller_y
        plp
        rts

; enter_call: saves the registers for leave_call, which also wants the status pushed, and gives the handle in A.
enter_call:
        cld
        sta caller_a
        stx caller_x
        sty caller_y
        tya
        rts

; read_arguments: OSRDAR. A closed file gives what it last had.
;   In:       A = 0 for the pointer, 1 the length, 2 the room; X = where in page zero to put its 3 bytes; Y = the handle
;   Keeps:    A, X, Y
read_arguments:
        php
        jsr enter_call
        and #<-HANDLE_STEP
        sta temp
        lda caller_a
        asl a                   ; the three fields are 4 bytes apart
        asl a
        ora temp
        tay
        lda channel_pointer,y
        sta 0,x
        lda channel_pointer+1,y
        sta 1,x
        lda channel_pointer+2,y
        sta 2,x
        jmp leave_call

; set_pointer: OSSTAR. A pointer past the end lengthens the file.
;   In:       X = where in page zero the pointer's 3 bytes are; Y = the handle
;   Keeps:    A, X, Y
;   Errors:   24, 92, 120, 140, and those of the disc
set_pointer:
        php
        jsr enter_call
        jsr select_channel
        bne @open
        fail ERROR_POINTER_HANDLE
@open:  lda #0
        sta channel_ended,x
        lda #channel_room - channels
        jsr compare_wanted
        bcs @check
        fail ERROR_POINTER
@pad:   jsr need_unlocked
        lda channel_length,x
        sta channel_pointer,x
        lda channel_length+1,x
        sta channel_pointer+1,x
        lda channel_length+2,x
        sta channel_pointer+2,x
        lda #END_OF_FILE
        sta data_byte
        jsr write_byte
@check: lda #channel_length - channels
        jsr compare_wanted
        bcc @pad
        ldy caller_x
        lda 0,y
        sta channel_pointer,x
        lda 1,y
        sta channel_pointer+1,x
        lda 2,y
        sta channel_pointer+2,x
        jmp leave_call

; Clears C if the channel's field at offset A is less than the pointer that set_pointer was given. Keeps X.
compare_wanted:
        stx temp
        ora temp
        tay
        ldx caller_x
        lda channels,y
        cmp 0,x
        lda channels+1,y
        sbc 1,x
        lda channels+2,y
        sbc 2,x
        ldx temp
        rts

; select_channel: finds the channel of the handle in A, whose low bits do not count.
;   Out:      X = the channel; handle_bit = its bit in open_files; A = that bit if it is open, or else 0 and Z set
;   Keeps:    Y
select_channel:
        and #<-HANDLE_STEP
        pha
        jsr high_nibble
        lsr a                   ; the handle divided by HANDLE_STEP
        tax
        lda handle_bits,x
        sta handle_bit
        pla
        tax
        lda handle_bit
        and open_files
        rts

handle_bits:
        .byte 0, 1, 2, 4, 8, 16, 0, 0

; Raises error 140 if the file is locked.
need_unlocked:
        lda channel_qualifier,x
        bmi @locked
        rts
@locked:
        fail ERROR_WRITE_LOCKED

; Sets C if the pointer is at the end of the file.
compare_pointer:
        lda channel_pointer,x
        cmp channel_length,x
        lda channel_pointer+1,x
        sbc channel_length+1,x
        lda channel_pointer+2,x
        sbc channel_length+2,x
        rts

; Writes data_byte at the pointer, and moves on.
write_byte:
        lda channel_pointer+1,x
        cmp channel_room+1,x
        lda channel_pointer+2,x
        sbc channel_room+2,x
        bcc @store
        jsr grow_room
@store: jsr locate_byte
        lda data_byte
        sta (data_ptr),y
        lda #BUFFER_DIRTY
        sta channel_buffer,x
        sta channel_written,x
        jsr compare_pointer
        bcc advance_pointer
        inc channel_length,x
        bne advance_pointer
        inc channel_length+1,x
        bne advance_pointer
        inc channel_length+2,x  ; runs on
advance_pointer:
        inc channel_pointer,x
        bne @done
        inc channel_pointer+1,x
        bne @done
        inc channel_pointer+2,x
@done:  rts
