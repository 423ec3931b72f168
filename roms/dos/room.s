; An open file's place on the disc: checking that it still has it, and making it larger. X is the channel.

; find_own_entry: finds an open file in its drive's catalogue.
;   Out:      Y = its entry; size = the most room that it could have
;   Keeps:    X
;   Errors:   92, with the channel freed, if the file has been deleted or moved; those of the disc
find_own_entry:
        txa
        pha
        lda channel_drive,x
        and #DRIVE_BITS         ; a load may have overwritten the channel
        sta unit
        ldy #0
@letter:
        lda channel_name,x
        sta name,y
        inx
        iny
        cpy #ENTRY_SIZE
        bne @letter
        jsr find_entry
        pla
        tax
        bcs @gone
        lda entry_sector,y
        sta place
        cmp channel_start,x
        bne @gone
        lda entry_high,y
        and #SECTOR_HIGH_BITS
        sta place+1
        cmp channel_start+1,x
        bne @gone
        jsr measure_gap
        bcc @gone
        lda size+1
        cmp channel_room+1,x
        lda size+2
        sbc channel_room+2,x
        bcc @gone
        rts
@gone:  jsr free_channel
        fail ERROR_FILE_GONE

; grow_room: makes a file's room, and its length in the catalogue, reach to the next file or the end of the disc.
;   Keeps:    X
;   Errors:   19, with the file closed, if it does already; 92, and those of the disc
grow_room:
        jsr find_own_entry
        lda channel_room+1,x
        cmp size+1
        lda channel_room+2,x
        sbc size+2
        bcc @grow
        jsr close_channel
        fail ERROR_CANNOT_GROW
@grow:  jsr resize_entry        ; runs on

; set_room: sets the channel's room to the number of sectors in size.
;   Keeps:    X, Y
set_room:
        lda size+1
        sta channel_room+1,x
        lda size+2
        sta channel_room+2,x
        rts
