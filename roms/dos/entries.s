; Finding, adding, removing and measuring the entries of the catalogue in memory.
; They are in falling order of sector. Y is the entry throughout, and the drive is the one in unit.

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
@next:  tya                     ; on to the start of the next entry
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
@gap:   jsr measure_gap         ; from the last entry, which is lowest on the disc, to the first
        bcc @too_small
        lda #0
        cmp block_length        ; a gap is whole sectors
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
        and #SECTOR_HIGH_BITS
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
        and #SECTOR_HIGH_BITS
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
        cmp #1                  ; C adds a sector that is part full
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
        eor entry_high,y        ; takes the high half from A, and keeps the low
        and #<~SECTOR_HIGH_BITS
        eor entry_high,y
        sta entry_high,y
        jmp write_catalogue
