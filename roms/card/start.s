; Starting up: finding the device, taking the vectors, and starting the card's MENU.

HEARTBEAT_FRAMES = 120          ; a real device takes a moment to start
BANNER_END      = SCREEN + .strlen("ACORN ATOM")
SCREEN_CODE_BITS = $3F

; start: the end of a reset. With CTRL down, or with no device, the cassette system stays. Does not return.
start:  cld
        bit PORT_B
        bvc @basic              ; CTRL
        ldy PORT_B              ; SHIFT is read now, so that it need not be held while the device starts
        ldx #HEARTBEAT_FRAMES
@listen:
        lda #HEARTBEAT
        jsr query
        cmp #BEAT
        beq @found
        jsr wait_next_flyback
        dex
        bne @listen
        beq @basic              ; always

@found: ldx #BANNER_SIZE - 1
@banner:
        lda banner,x
        and #SCREEN_CODE_BITS
        sta BANNER_END,x
        dex
        bpl @banner
        jsr take_vectors

        sty keys_at_reset
        lda #OPTIONS
        jsr query
        asl a
        eor keys_at_reset       ; sets bit 7 if SHIFT is as the option asks
        bpl @basic
        lda #0
        sta menu_index
        set_word read_vector, type_menu_command
@basic: jmp start_basic

banner: .byte " + ATOMMC2"
BANNER_SIZE = * - banner

start_by_hand:
        jsr take_vectors        ; runs on

; print_rom_name: prints the ROM's name and a new line.
print_rom_name:
        ldx #0
@next:  lda rom_name,x
        jsr osasci
        inx
        cmp #CR
        bne @next
        rts

; take_vectors: makes the card the filing system.
;   Keeps:    Y
take_vectors:
        set_word irq_vector, ignore_interrupt
        set_word command_vector, obey_command
        set_file_vectors
        rts

        file_vector_table

; The IRQ routine. The firmware has pushed A.
ignore_interrupt:
        pla
        rti

; type_menu_command: the OSRDCH that gives BASIC its first line, and then hands back to the keyboard.
;   Out:      A = the character
;   Keeps:    X, Y, the flags
type_menu_command:
        php
        stx saved_x
        ldx menu_index
        inc menu_index
        lda menu_command,x
        ldx saved_x
        cmp #CR
        bne @done
        jsr read_from_keyboard
        lda #CR
@done:  plp
        rts

menu_command:
        .byte "*MENU", CR
