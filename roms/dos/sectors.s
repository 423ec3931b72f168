; Moving a run of sectors between the disc and memory.

SECTORS_PER_TRACK = 10
SECTORS_OF_256  = $20           ; beside the count, in a command's last parameter
TRIES           = 10
NO_RESULT       = $FF

READ_OPERATION  = READ_DATA
WRITE_OPERATION = WRITE_DATA | WRITING

; What first_sector becomes once it has been divided.
sector          = first_sector
track           = first_sector + 1

; transfer: reads or writes sectors, and returns when all have been moved.
;   In:       A = READ_OPERATION or WRITE_OPERATION; unit, data_ptr, first_sector; sector_count, where 0 is 256
;   Out:      data_ptr is past the data
;   Keeps:    X, Y
;   Errors:   182, 211
transfer:
        sta operation
        txa
        pha
        tya
        pha
        ldx #0                  ; counts the whole tracks in first_sector
        lda first_sector
        sec
@divide:
        sta sector
        sbc #SECTORS_PER_TRACK
        bcs @next_track
        dec first_sector+1
        bmi @divided
        sec
@next_track:
        inx
        bne @divide
        dex                     ; a damaged catalogue's sector must not wrap round to a real track
        bne @divide             ; always
@divided:
        stx track
@track: lda #SECTORS_PER_TRACK
        sec
        sbc sector
        ldx sector_count
        beq @run
        cmp sector_count
        bcc @run
        txa
@run:   sta run_length
        jsr transfer_run
        inc track
        lda #0
        sta sector
        lda sector_count
        sec
        sbc run_length
        sta sector_count
        bne @track
        pla
        tay
        pla
        tax
        rts

; Moves run_length sectors of one track.
transfer_run:
        lda #TRIES
        sta tries_left
@try:   jsr start_drive
        lda data_ptr+1          ; for another try
        pha
        lda #NO_RESULT
        sta result
        php
        sei                     ; an IRQ routine would lose bytes, and might change Y
        ldy #0
        lda operation
        jsr send_command
        lda track
        jsr send_parameter
        lda sector
        jsr send_parameter
        lda run_length
        ora #SECTORS_OF_256
        jsr send_parameter
        jsr wait_until_idle
        plp
        pla
        ldx result
        bne @failed
        rts
@failed:
        sta data_ptr+1
        cpx #WRITE_PROTECTED
        beq @give_up
        dec tries_left
        beq @give_up
        lda #SEEK               ; the head may be on the wrong track, and only track 0 can be sensed
        jsr send_command
        lda #0
        jsr send_parameter
        jmp @try
@give_up:
        jmp disc_error
