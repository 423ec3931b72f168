; Saving a file to tape. Every byte goes through the put-byte vector.

        .include "atom.inc"
        .include "cassette.inc"

; save_file: the standard OSSAVE.
;   In:       X = the address in page zero of a block: see file_block
;   Keeps:    the flags
;   Errors:   118
routine_at $FAE5, save_file
        php
        sei
        cld
        jsr take_file_block
        lda #ASK_RECORD
        jsr prompt_for_tape
        jsr wait_two_seconds    ; X is now 0
        jsr test_unnamed
        beq @unnamed

        lda file_end            ; make it the last byte, so that a file can end at the top of memory
        bne @in_page
        dec file_end+1
@in_page:
        dec file_end
        stx header_block
        stx header_block+1
@block: jsr make_header
        jsr save_block
        inc header_block
        inc file_load+1
        inc file_start+1
        bit header_flags
        bmi @block
        plp
        rts

@unnamed:
        jsr save_unnamed
        plp
        rts

; save_unnamed: records the file's end and start as they will be when it is loaded, and then its bytes.
;   In:       Y = 0
routine save_unnamed
        sec
        lda file_end
        sbc file_start
        pha
        lda file_end+1
        sbc file_start+1
        tax
        clc
        pla
        adc file_load
        sta file_exec
        txa
        adc file_load+1
        sta file_exec+1
        ldx #4
@address:
        lda file_load-1,x
        jsr osbput
        dex
        bne @address
        ldx #file_start
@byte:  lda (file_start),y
        jsr osbput
        jsr step_to_limit
        bne @byte
        rts

; make_header: fills in the header of the block that begins at file_start, all but its number.
;   In:       file_end = the address of the file's last byte
routine make_header
        ldx #4
@copy:  lda file_load-1,x       ; and file_exec
        sta header_load-1,x
        dex
        bne @copy

        sec                     ; the bytes left, less one, to A and Y
        lda file_end
        sbc file_start
        tay
        lda file_end+1
        sbc file_start+1
        beq @last
        ldy #$FF
        bcc @flags              ; none are left
        ldx #MORE_BLOCKS | HAS_DATA
        skip_word
@last:  ldx #HAS_DATA
@flags: sty header_length
        txa
        ldx header_block
        beq @first
        ora #NOT_FIRST_BLOCK
@first: sta header_flags
        rts

; save_block: records the leader, the header, the data at file_start, the checksum and the silence after it.
;   In:       file_name, file_start, header_block, and the header from make_header
;   Out:      X = 0
routine save_block
        ldx #TAPE_TONE
        jsr record_level
        stx checksum
        ldy #<-SYNC_BYTES
@sync:  lda #SYNC_BYTE
        jsr osbput
        iny
        bne @sync
@name:  lda (file_name),y
        jsr osbput
        iny
        cmp #CR
        bne @name
        ldx #HEADER_FIELDS
@field: lda header_load-1,x
        jsr osbput
        dex
        bne @field
        jsr wait_half_second

        bit header_flags
        bvc @sum
        ldy #$FF
@byte:  iny
        lda (file_start),y
        jsr osbput
        cpy header_length
        bne @byte
@sum:   lda checksum
        jsr osbput
        jmp record_silence
