; What loading, saving and the catalogue share: the prompts, the caller's block, and reading a header.

        .include "atom.inc"
        .include "cassette.inc"

; open_tape: the standard OSFIND. Asks for the tape to be played if C is set, and recorded if not.
;   Out:      A = CR, which serves as the handle
routine_at $FC38, open_tape
        lda #ASK_PLAY
        bcs prompt_for_tape
        lda #ASK_RECORD
        bcc prompt_for_tape     ; always

; prompt_for_tape: turns the tone on, asks the user to work the recorder, and waits for a key.
;   In:       A = ASK_PLAY, ASK_REWIND or ASK_RECORD
;   Out:      A = CR
entry prompt_for_tape, $FC40
        ldy #TAPE_TONE
        sty PORT_C
        bit messages_off
        bne @key
        cmp #ASK_REWIND
        bcc @play
        beq @rewind
        jsr print_inline
        .byte "RECORD"
        bne @tape               ; always, like the next
@rewind:
        jsr print_inline
        .byte "REWIND"
        bne @tape
@play:  jsr print_inline
        .byte "PLAY"
        nop
@tape:  jsr print_inline
        .byte " TAPE"
        nop
@key:   jsr osrdch
        jmp oscrlf

; take_file_block: copies the caller's block to file_block, and measures its name. The community's card ROM begins
; each load and save with it.
;   In:       X = the block's address in page zero
;   Out:      Y = the name's length; Z set if that is 0
;   Errors:   118
routine_at $F84F, take_file_block
        ldy #0
@copy:  lda 0,x
        sta file_block,y
        inx
        iny
        cpy #FILE_BLOCK_SIZE
        bne @copy
        ldy #$FF
@letter:
        iny
        lda (file_name),y
        cmp #CR
        beq @done
        cpy #LONGEST_NAME
        bne @letter
        jmp name_error
@done:  tya
        rts

routine name_error
        jsr print_inline
        .byte "NAME"
        fail ERROR_NAME

; test_unnamed: looks at the name in file_block.
;   Out:      Z set if it is empty; Y = 0
routine test_unnamed
        ldy #0
        lda (file_name),y
        cmp #CR
        rts

; read_header: waits for the next block or unnamed file, and reads its header.
;   Out:      C clear if CTRL ended the search. Otherwise:
;             Z set for a named block, with tape_name, header_load to header_flags, and their sum in checksum
;             Z clear for an unnamed file, with its start in header_load and its end in header_exec
routine read_header
        jsr await_leader
        clc
        bvc @done
        lda #0
        sta checksum
        ldx #SYNC_BYTES
        jsr read_fields
        ldy #SYNC_BYTES
@sync:  lda header_load-1,y
        eor #SYNC_BYTE
        bne @found
        dey
        bne @sync

@name:  jsr osbget
        sta tape_name,x
        cpx #LONGEST_NAME       ; a damaged name must not run on over page zero
        bcs @full
        inx
@full:  cmp #CR
        bne @name
        ldx #HEADER_FIELDS
        jsr read_fields
@found: sec
@done:  rts

; read_fields: reads X bytes, backwards, ending at header_load.
;   Out:      X = 0, Z set
routine read_fields
        jsr osbget
        sta header_load-1,x
        dex
        bne read_fields
        rts

; print_tape_name: prints tape_name from offset Y, and pads it with spaces to one more than the longest name.
;   In:       Y = the offset, or at pad_tape_name the number of characters already printed
;   Out:      C set
;   Keeps:    X
routine_at $F992, print_tape_name
        lda tape_name,y
        cmp #CR
        bne print_name_letter
entry pad_tape_name, $F999
        iny
        jsr print_space
        cpy #LONGEST_NAME + 1
        bcc pad_tape_name
        rts
print_name_letter:
        jsr oswrch
        iny
        bne print_tape_name     ; always

; step_to_limit: adds 1 to the word in page zero at X.
;   Out:      Z set if it then equals the word at X + 2
;   Keeps:    X, Y
routine_at $FA08, step_to_limit
        inc 0,x
        bne @compare
        inc 1,x
@compare:
        lda 1,x
        eor 3,x
        bne @done
        lda 0,x
        eor 2,x
@done:  rts
