; Moving the sectors that the block describes, on the drive in unit.

; load_entry: reports and loads the file of entry Y, at block_load if block_has_load says so.
;   Out:      the block holds the file's details
load_entry:
        tya
        pha
        ldx #0
        bit block_has_load
        bpl @copy
        ldx #block_exec - block_load ; pass over the file's own load address
        iny
        iny
@copy:  lda entry_details,y
        sta block_load,x
        iny
        inx
        cpx #ENTRY_SIZE
        bne @copy
        pla
        tay
        jsr report_details      ; runs on

; read_extent, write_extent: move whole sectors to or from block_load.
; transfer_extent: the same at data_ptr, for the operation in A.
;   In:       block_length, block_sector. Bits 16-19 of the length are ignored, as memory is only 64K
;   Keeps:    Y
;   Errors:   182, 211
read_extent:
        lda block_load+1        ; most games load over the catalogue
        cmp #>catalogue + CATALOGUE_SECTORS
        bcs @read
        lda block_length
        cmp #1                  ; C adds a sector that is part full
        lda block_length+1
        adc block_load+1
        bcs @forget
        cmp #>catalogue
        bcc @read
@forget:
        jsr forget_catalogue
@read:  lda #READ_OPERATION
        skip_word
write_extent:
        lda #WRITE_OPERATION
        ldx block_load
        stx data_ptr
        ldx block_load+1
        stx data_ptr+1
transfer_extent:
        ldx block_length+1
        stx sector_count
        ldx block_length
        beq @whole
        inc sector_count
        jmp @move
@whole: ldx sector_count
        bne @move
        rts
@move:  pha
        lda block_sector+1
        sta first_sector
        lda block_sector
        and #SECTOR_HIGH_BITS
        sta first_sector+1
        pla
        jmp transfer
