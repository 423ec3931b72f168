; The catalogue in memory: reading it, writing it, and knowing whose it is. The drive is the one in unit.

; use_current_drive: sets unit to the current drive.
;   Keeps:    X, Y
use_current_drive:
        lda drive
        and #DRIVE_BITS
        sta unit
        rts

; need_catalogue: reads the catalogue, unless memory holds it and the disc has been turning ever since.
; need_current_catalogue: the same, for the current drive.
; read_catalogue, write_catalogue: move it whatever memory holds.
;   Keeps:    Y; and X, for the last two
;   Errors:   182, 211
need_current_catalogue:
        jsr use_current_drive   ; runs on
need_catalogue:
        jsr start_drive
        lda drive
        and #CATALOGUE_HELD | DRIVE_BITS
        eor #CATALOGUE_HELD     ; gives the drive if its catalogue is held, and otherwise no drive at all
        cmp unit
        bne read_catalogue
        sta catalogue_unit
        rts

write_catalogue:
        lda #WRITE_OPERATION
        skip_word
read_catalogue:
        lda #READ_OPERATION
        pha
        jsr forget_catalogue
        set_word data_ptr, catalogue
        lda #0
        sta first_sector
        sta first_sector+1
        lda #CATALOGUE_SECTORS
        sta sector_count
        pla
        jsr transfer
        lda entries_end         ; every search relies on its being a whole number of entries
        and #<-ENTRY_SIZE
        sta entries_end
        lda unit
        sta catalogue_unit
        eor drive
        and #DRIVE_BITS
        bne @done
        lda drive
        ora #CATALOGUE_HELD
        sta drive
@done:  rts

; forget_catalogue: notes that memory may differ from the current drive's catalogue.
;   Keeps:    A, X, Y
forget_catalogue:
        asl drive
        lsr drive
        rts
