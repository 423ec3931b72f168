; Opening and closing files. X is the channel.

NEW_FILE_LENGTH = $4000

; open_file: OSFIND. Opens a file, closing it first if it is open.
;   In:       X = where in page zero the address of the name is; C set to read, or clear to empty or create it
;   Out:      A = the handle, or 0 if there is no such file to read
;   Keeps:    X, Y
;   Errors:   141, 181, and those of closing, of add_entry and of the disc
entry open_file, $E953
        php
        cld
        ror open_mode
        txa
        pha
        tya
        pha
        lda 0,x
        ldy 1,x
        sta block_name
        sty block_name+1
        jsr open_named_file
        sta caller_a
        pla
        tay
        pla
        tax
        plp
        lda caller_a
        rts

; Gives the handle in A. As in Acorn's DOS, a sixth file is created before it is refused.
open_named_file:
        jsr take_name
        jsr close_namesake
        jsr find_entry
        bcc @exists
        lda #0
        bit open_mode
        bmi @done
        ldx #block_length - block_load
@blank: sta block_load,x
        dex
        bpl @blank
        lda #>NEW_FILE_LENGTH
        sta block_length+1
        jsr add_entry
        jsr write_catalogue
        jsr report_details
@exists:
        jsr find_free_channel
        jsr open_channel
        jsr end_use
        txa
@done:  rts

; Gives in X the lowest channel that is not open. Keeps Y.
find_free_channel:
        lda #HANDLE_STEP
@try:   jsr select_channel
        beq @found
        txa
        clc
        adc #HANDLE_STEP
        cpx #LAST_HANDLE
        bne @try
        fail ERROR_TOO_MANY_OPEN
@found: rts

; Sets up channel X for entry Y, as open_mode asks.
open_channel:
@letter:
        lda entry_name,y
        sta channel_name,x
        lda #0
        sta channel_name+8,x    ; the eight turns also clear the rest of the channel
        sta channel_name+16,x
        sta channel_name+24,x
        iny
        inx
        txa
        and #ENTRY_SIZE - 1
        bne @letter
        jsr previous_entry
        txa
        jsr select_channel      ; which takes X back to the channel's start
        lda handle_bit
        ora open_files
        sta open_files
        lda unit
        sta channel_drive,x
        lda entry_sector,y
        sta channel_start,x
        lda entry_high,y
        and #SECTOR_HIGH_BITS
        sta channel_start+1,x
        jsr measure_entry
        jsr set_room
        bit open_mode
        bmi @to_read
        lda channel_qualifier,x
        bmi @done               ; a locked file looks empty, but must stay whole
        inc channel_written,x
@done:  rts
@to_read:
        lda entry_length,y
        sta channel_length,x
        lda entry_length+1,y
        sta channel_length+1,x
        lda entry_high,y
        jsr high_nibble
        sta channel_length+2,x
        rts

; Closes the file in name and unit, if it is open.
close_namesake:
        lda #LAST_HANDLE
@channel:
        jsr select_channel
        beq @next
        lda channel_drive,x
        cmp unit
        bne @next
        lda channel_qualifier,x
        eor name+NAME_LENGTH
        asl a                   ; the lock does not count
        bne @next
        ldy #0
@letter:
        lda channel_name,x
        cmp name,y
        bne @next
        inx
        iny
        cpy #NAME_LENGTH
        bne @letter
        txa
        jmp close_if_open
@next:  txa
        and #<-HANDLE_STEP
        sec
        sbc #HANDLE_STEP
        bne @channel
        rts

; shut_file: OSSHUT. Closes a file, if it is open.
;   In:       Y = the handle, or 0 for all
;   Keeps:    A, X, Y
;   Errors:   92, and those of the disc, after which the file is still open
shut_file:
        php
        jsr enter_call
        cpy #0
        beq @all
        jsr close_if_open
        jmp leave_call
@all:   clc                     ; A starts at 0
        adc #HANDLE_STEP
        jsr close_if_open
        txa
        cmp #LAST_HANDLE
        bne @all
        jmp leave_call

; Closes the file whose handle is in A, if it is open. Gives its channel in X.
close_if_open:
        jsr select_channel
        bne close_channel
        rts

; close_channel: writes what is pending and the length, and frees the channel.
;   Keeps:    X
close_channel:
        lda channel_written,x
        beq free_channel
        jsr flush_buffer
        jsr find_own_entry
        lda channel_length,x
        sta size
        lda channel_length+1,x
        sta size+1
        lda channel_length+2,x
        sta size+2
        jsr resize_entry        ; runs on

; free_channel: forgets the file, and writes nothing.
;   Keeps:    X
free_channel:
        txa
        tay
        jsr end_redirection
        tya
        jsr select_channel
        eor open_files
        sta open_files
        rts
