; The catalogue in memory: reading and writing it, and finding, adding and removing entries.
; Entries are in falling order of sector. Y is the entry throughout, and the drive is the one in unit.

; use_current_drive: sets unit to the current drive.
;   Keeps:    X, Y
use_current_drive:
        lda drive
        and #DRIVE_BITS
        sta unit
        rts

; need_catalogue: reads the catalogue, unless memory holds it and the disc has been turning ever since.
; read_catalogue, write_catalogue: move it whatever memory holds.
;   Keeps:    Y; and X, for the last two
;   Errors:   182, 211
need_current_catalogue:
        jsr use_current_drive
need_catalogue:
        jsr start_drive
        lda drive
        and #CATALOGUE_HELD | DRIVE_BITS
        eor #CATALOGUE_HELD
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
        lda #<catalogue
        sta data_ptr
        lda #>catalogue
        sta data_ptr+1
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

; find_entry: looks for the file in name, reading the catalogue if need be.
;   Out:      C clear and Y = its entry; or C set
find_entry:
        jsr need_catalogue
        ldy #0
@entry: cpy entries_end
        bcs @done
        ldx #0
@letter:
        lda entry_name,y
        eor name,x
        cpx #NAME_LENGTH
        beq @qualifier
        iny
        inx
        cmp #0
        beq @letter
        dey
@next:  tya
        ora #ENTRY_SIZE - 1
        tay
        iny
        bne @entry              ; always
@qualifier:
        asl a                   ; the lock does not count
        bne @next
        iny
        jsr previous_entry
        clc
@done:  rts

; need_entry: find_entry, but the file must be there.
;   Errors:   94
need_entry:
        jsr find_entry
        bcs @missing
        rts
@missing:
        jmp no_such_file

; remove_entry: takes an entry out, in memory only. If an error follows, the disc still has the file.
;   Errors:   179
remove_entry:
        lda entry_qualifier,y
        bpl @unlocked
        fail_with "PROT", ERROR_LOCKED
@unlocked:
        jsr forget_catalogue
        lda entries_end
        sec
        sbc #ENTRY_SIZE
        sta entries_end
@move:  cpy entries_end
        bcs @done
        lda entry_name+ENTRY_SIZE,y
        sta entry_name,y
        lda entry_details+ENTRY_SIZE,y
        sta entry_details,y
        iny
        bne @move               ; always
@done:  rts

; add_entry: gives a new file the lowest gap that holds it, and an entry, in memory only.
;   In:       name, block_load, block_exec, block_length
;   Out:      Y = the entry; block_sector
;   Errors:   104, 231
add_entry:
        ldy entries_end
        cpy #MAX_ENTRIES * ENTRY_SIZE
        bcc @search
        fail_with "FULL", ERROR_CATALOGUE_FULL
@search:
        lda #CATALOGUE_SECTORS
        sta place
        lda #0
        sta place+1
@gap:   jsr measure_gap
        bcc @too_small
        lda #0
        cmp block_length
        lda size+1
        sbc block_length+1
        lda size+2
        sbc #0
        bcs @found
@too_small:
        tya
        bne @next
        fail_with "NO ROOM", ERROR_DISC_FULL
@next:  jsr previous_entry
        jsr measure_entry
        clc
        lda entry_sector,y
        adc size+1
        sta place
        lda entry_high,y
        and #$0F
        adc size+2
        sta place+1
        jmp @gap

@found: ldx entries_end
        jsr forget_catalogue
        lda place
        sta block_sector+1
        lda place+1
        sta block_sector
        txa
        clc
        adc #ENTRY_SIZE
        sta entries_end
        sty temp
@move:  cpx temp
        beq @fill
        dex
        lda entry_name,x
        sta entry_name+ENTRY_SIZE,x
        lda entry_details,x
        sta entry_details+ENTRY_SIZE,x
        jmp @move
@fill:  ldx #0
@byte:  lda name,x
        sta entry_name,y
        lda block_load,x
        sta entry_details,y
        iny
        inx
        cpx #ENTRY_SIZE
        bne @byte
        jmp previous_entry

; measure_gap: counts the sectors from place up to the file of the entry before Y, or else to the end of the disc.
;   Out:      size = their length; C clear if place is beyond that
;   Keeps:    X, Y
measure_gap:
        .assert disc_sectors = entry_high - ENTRY_SIZE, error, "the disc's end must pass for a file before the first"
        lda #0
        sta size
        sec
        lda entry_sector-ENTRY_SIZE,y
        sbc place
        sta size+1
        lda entry_high-ENTRY_SIZE,y
        and #$0F
        sbc place+1
        sta size+2
        rts

; measure_entry: sets size+1 and size+2 to the number of sectors that a file takes.
;   Keeps:    X, Y
measure_entry:
        lda entry_high,y
        jsr high_nibble
        sta size+2
        lda entry_length,y
        cmp #1
        lda entry_length+1,y
        adc #0
        sta size+1
        bcc @done
        inc size+2
@done:  rts

; resize_entry: sets a file's length to size, and writes the catalogue.
;   Keeps:    X, Y, size
resize_entry:
        lda size
        sta entry_length,y
        lda size+1
        sta entry_length+1,y
        lda size+2
        .repeat 4
        asl a
        .endrepeat
        eor entry_high,y
        and #$F0
        eor entry_high,y
        sta entry_high,y
        jmp write_catalogue
