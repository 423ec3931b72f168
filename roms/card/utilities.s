; The commands that show or set details of the device, of a file or of memory.

CRC_POLYNOMIAL  = $2D
STATUS_NUMBERS  = 3

crc_address     = file_load
crc             = file_exec
crc_bits        = file_start
setting         = file_load

; *HELP
help_command:
        jsr print_rom_name
        jsr print_inline
        .byte "DEVICE "
        lda #DEVICE_VERSION
        jsr @print_version
        jsr print_inline
        .byte "LOADER "
        lda #LOADER_VERSION
@print_version:
        jsr query
        pha
    .repeat 4
        lsr a
    .endrepeat
        jsr print_hex_digit
        lda #'.'
        jsr oswrch
        pla
        jsr print_hex_digit
        jmp oscrlf

; *CFG [n], *PBD [n] and *PBV [n]
options_command:
        lda #OPTIONS
        skip_word
port_directions_command:
        lda #PORT_DIRECTIONS
        skip_word
port_pins_command:
        lda #PORT_PINS
        pha
        ldx #setting
        jsr read_hex
        bcs @show
        lda setting
        jsr set_value
        pla
        ora #1                  ; the command that sets it
        jmp give_command
@show:  pla
        jsr query
        jsr print_hex_byte
        jmp oscrlf

; *FATINFO name
file_status_command:
        jsr need_name
        lda #OPEN_TO_READ
        jsr give_with_name
        lda #FILE_STATUS
        jsr give_command
        jsr start_receiving
        ldy #STATUS_NUMBERS
@number:
        ldx #4                  ; the stack turns its bytes round
@push:  jsr receive_byte
        pha
        dex
        bne @push
        ldx #4
@print: pla
        jsr print_hex_byte
        dex
        bne @print
        jsr print_space
        dey
        bne @number
        jsr receive_byte
        jsr print_hex_byte
        jsr oscrlf
        jmp close_own_file

; *CRC start length
crc_command:
        ldx #crc_address
        jsr need_hex
        ldx #remaining
        jsr need_hex
        set_word crc, 0
@block: jsr next_block
        bcs @print
        ldy #0
@byte:  lda (crc_address),y
        jsr add_to_crc
        iny
        dex
        bne @byte
        inc crc_address+1
        jmp @block
@print: ldx #crc
        jsr print_hex_word
        jmp oscrlf

; Shifts the bits of A into crc, lowest first. Keeps X and Y.
add_to_crc:
        sec                     ; a 1 above the eight bits marks their end
        ror a
        sta crc_bits
@bit:   rol crc
        rol crc+1
        bcc @next
        lda crc
        eor #CRC_POLYNOMIAL
        sta crc
@next:  lsr crc_bits
        bne @bit
        rts
