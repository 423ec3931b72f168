; An open file's buffer, which holds one of its sectors. X is the channel.

; locate_byte: brings the pointer's sector into the buffer, and points (data_ptr),Y at its byte.
;   Keeps:    X
;   Errors:   92, and those of the disc
locate_byte:
        lda channel_buffer,x
        beq @read
        lda channel_pointer+1,x
        cmp channel_held,x
        bne @flush
        lda channel_pointer+2,x
        cmp channel_held+1,x
        beq @held
@flush: jsr flush_buffer
@read:  lda #0
        sta channel_buffer,x    ; in case the read fails
        lda channel_pointer+1,x
        sta channel_held,x
        lda channel_pointer+2,x
        sta channel_held+1,x
        lda #READ_OPERATION
        jsr transfer_buffer
@held:  ldy channel_pointer,x   ; runs on

; Points data_ptr at the buffer, whose page is the channel's number, 1 to 5, after that of the channels. Clears C.
point_at_buffer:
        lda #0
        sta data_ptr
        txa
        jsr high_nibble
        lsr a                   ; which clears C
        adc #>channels
        sta data_ptr+1
        rts

; flush_buffer: writes the buffer to the disc, if it has been changed.
;   Keeps:    X
;   Errors:   92, and those of the disc
flush_buffer:
        lda channel_buffer,x
        bmi @dirty
        rts
@dirty: jsr find_own_entry      ; the sector may be another file's by now, or on another disc
        lda #WRITE_OPERATION    ; runs on

; Moves the sector in channel_held, by the operation in A.
transfer_buffer:
        pha
        jsr point_at_buffer
        lda channel_start,x
        adc channel_held,x
        sta first_sector
        lda channel_start+1,x
        adc channel_held+1,x
        sta first_sector+1
        lda channel_drive,x
        and #DRIVE_BITS
        sta unit
        lda #1
        sta sector_count
        pla
        jsr transfer
        lda #BUFFER_CLEAN
        sta channel_buffer,x
        rts
