; Loading and saving whole files.

; take_name: sets name to the one at block_name, with the qualifier in force, and unit to the current drive.
;   Errors:   181
take_name:
        ldy #0
@copy:  lda (block_name),y
        cmp #CR
        beq @pad
        sta name,y
        iny
        cpy #NAME_LENGTH + 1
        bne @copy
        jmp bad_name
@pad:   lda #' '
@space: sta name,y
        iny
        cpy #NAME_LENGTH + 1
        bne @space
        lda qualifier
        and #<~LOCK_BIT
        sta name+NAME_LENGTH
        jmp use_current_drive

; Copies the caller's block from X, and takes its name.
take_block:
        cld
        copy_from_x block, BLOCK_SIZE
        bmi take_name           ; always

; load_file: OSLOAD.
;   In:       X = the caller's block
;   Out:      the block holds the file's details, with the load address that was used
;   Errors:   94, 181, 211
load_file:
        jsr take_block
        jsr need_entry
        jsr load_entry          ; runs on

; end_use: goes back to the qualifier from before *USE.
;   Keeps:    X, Y
end_use:
        lda next_qualifier
        sta qualifier
        rts

; save_file: OSSAVE. The catalogue is written last, so it never names data that failed to reach the disc.
;   In:       X = the caller's block
;   Errors:   104, 179, 181, 182, 211, 231
save_file:
        jsr take_block
        jsr find_entry
        bcs @new
        jsr remove_entry
@new:   sec
        lda block_end
        ldx block_start
        stx data_ptr
        sbc block_start
        sta block_length
        lda block_end+1
        ldx block_start+1
        stx data_ptr+1
        sbc block_start+1
        sta block_length+1
        jsr add_entry
        lda #WRITE_OPERATION
        jsr transfer_extent     ; runs on

; commit_entry: writes the catalogue, reports entry Y, and ends any *USE.
commit_entry:
        jsr write_catalogue
        jsr report_details
        jmp end_use
