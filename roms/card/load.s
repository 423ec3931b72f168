; Loading a program, and what saving and listing share with it.

; *LOAD name [address]
load_command:
        jsr need_name
        ldx #file_load
        jsr read_hex
        lda #0
        bcs @chosen
        lda #$FF
@chosen:
        sta file_load_given
        jsr need_command_end
        ldx #file_block
        jmp osload

; *MON and *NOMON
messages_on_command:
        ldx #0
        skip_word
messages_off_command:
        ldx #$FF
        jsr need_command_end
        stx messages_off
        rts

; load_file: OSLOAD. A file that is shorter than its header says is loaded as far as it goes.
;   In:       X = the address in page zero of a block: see file_block
;   Out:      file_exec = the execution address, where the archive's menu reads it
;             header_exec = the same, where the firmware's *RUN does; file_load = the address after the data
;   Keeps:    the flags
;   Errors:   161
load_file:
        php
        cld
        jsr copy_block
        jsr open_program
        jsr report_addresses    ; first, or it would spoil a picture that loads into the screen
        lda file_exec
        sta header_exec
        lda file_exec+1
        sta header_exec+1

@block: jsr next_block
        bcs @done
        txa
        jsr read_block
        ldy #0
@byte:  jsr receive_byte
        sta (file_load),y
        iny
        dex
        bne @byte
        ldx #file_load
        jsr advance_pointer
        jmp @block
@done:  jsr close_own_file
        plp
        rts

; open_program: opens the file named at file_name as file 0, and reads its header.
;   Out:      as read_header
;   Errors:   161
open_program:
        lda #OPEN_TO_READ
        jsr give_with_name
        jsr read_header
        bcc @no_header
        rts
@no_header:
        jsr close_own_file
        lda #NO_HEADER
        jmp card_error

; read_header: reads the header of file 0, which has just been opened.
;   In:       bit 7 of file_load_given is set if file_load is to stay as it is
;   Out:      C clear if the file is too short to have a header. Otherwise file_load, file_exec and file_length are
;             filled in, and remaining = how many of those bytes the file holds
;   Errors:   161
read_header:
        jsr measure_data
        bcc @done
        lda #HEADER_SIZE
        jsr read_block
        ldx #HEADER_NAME_SIZE
        jsr skip_received
        ldx #file_load
        bit file_load_given
        bpl @load
        ldx #file_exec          ; to be overwritten
@load:  jsr receive_word
        ldx #file_exec
        jsr receive_word
        ldx #file_length
        jsr receive_word

        ldx file_length
        ldy file_length+1
        cpx remaining
        tya
        sbc remaining+1
        bcs @done
        stx remaining
        sty remaining+1
        sec
@done:  rts

; Sets remaining to the size of file 0 less a header, or to $FFFF if that is more. Clears C if it is less than 0.
measure_data:
        lda #FILE_STATUS
        jsr give_command
        jsr start_receiving
        sec
        jsr receive_byte
        sbc #HEADER_SIZE
        sta remaining
        jsr receive_byte
        sbc #0
        sta remaining+1
        jsr receive_byte
        sbc #0
        tax
        jsr receive_byte
        sbc #0
        bne @large
        txa
        beq @done
@large: set_word remaining, $FFFF
@done:  rts

; Reads A bytes of file 0, or 256 if A is 0, ready for receive_byte. Keeps X.
read_block:
        jsr set_value
        lda #READ_BYTES
        jsr give_command
        jmp start_receiving

; advance_pointer: moves a pointer on by 1 to 256 bytes.
;   In:       X = the pointer's address in page zero; Y = how far, with 0 for 256
;   Out:      Y = one less
;   Keeps:    X
advance_pointer:
        dey
        tya
        sec
        adc 0,x
        sta 0,x
        bcc @done
        inc 1,x
@done:  rts

; copy_block: copies a caller's block to file_block.
;   In:       X = its address in page zero
copy_block:
        copy_from_x file_block, FILE_BLOCK_SIZE
        rts

; report_addresses: print_addresses, unless messages are off.
report_addresses:
        bit messages_off
        bpl print_addresses
        rts

; print_addresses: prints file_load, file_exec, file_length and a new line.
print_addresses:
        ldx #file_load
        jsr print_hex_word      ; which moves X on to file_exec
        jsr print_hex_word
        ldx #file_length
        jsr print_hex_word
        jmp oscrlf
