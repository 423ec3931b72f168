; Bytes on tape, at 300 baud. A bit lasts eight cycles of the 2400 Hz tone: a 1 is the tone itself, and a 0 is half
; its pitch. A byte is a 0, eight data bits with the lowest first, and a 1.

        .include "atom.inc"
        .include "cassette.inc"

TONE_BIT        = $10           ; in port C
INPUT_BIT       = $20
CYCLES_PER_BIT  = 8
BITS_PER_BYTE   = 10
LONG_HALF       = 8             ; a half wave of this many of time_half_wave's units is part of a 0

; The reader keeps time by the tape itself, in half cycles of the tone, so the tape's speed hardly matters.
BIT_LENGTH      = 2 * CYCLES_PER_BIT
START_BIT_SEEN  = 10            ; this much of it is enough, which lets a caller be a little late
MOSTLY_SHORT    = 12            ; a 1 has 16 half waves and a 0 has 8

; The leader must be longer than the 0.5 s of tone within a block, and shorter than the 1 s that many tapes have.
LEADER_PAGES    = 16

shifter         = byte_scratch
bit_time        = byte_scratch + 1
half_waves      = byte_scratch + 2
leader_left     = byte_scratch + 1      ; 2 bytes
callers_y       = byte_scratch + 3
last_reading    = byte_scratch + 5
callers_x       = byte_temp

; get_tape_byte: the standard OSBGET. Waits for a byte, and returns at the end of its last data bit.
;   Out:      A = the byte, which N and Z describe; it is added to checksum
;   Keeps:    X, Y, D, I
routine_at $FBEE, get_tape_byte
        php
        sei
        cld
        stx callers_x
        sty callers_y
        jsr receive_byte
        ldx callers_x
        ldy callers_y
        lda shifter
        plp
        jmp add_to_checksum

; receive_byte: waits for a byte from the tape. The start bit is shifted in like the others, and ends the byte as it
; drops out of the far end.
;   Out:      shifter = the byte
;   Changes:  A, X, Y
routine receive_byte, ONE_PAGE
        lda #$FF
        sta shifter
@hunt:  lda #0
        sta half_waves
@start: jsr add_half_wave
        cpx #LONG_HALF
        bcc @hunt
        cmp #START_BIT_SEEN
        bcc @start
@half:  jsr add_half_wave
        cmp #BIT_LENGTH
        bcc @half
        and #BIT_LENGTH - 1
        ldx half_waves
        cpx #MOSTLY_SHORT
        ror shifter
        ldx #0
        stx half_waves
        bcs @half
        rts

; add_half_wave: waits for the end of a half wave, counts it, and adds 1 to A for a short one or 2 for a long one.
;   Out:      X as time_half_wave gives it
routine add_half_wave
        sta bit_time
        pace 12                 ; puts LONG_HALF midway between the two pitches
        jsr time_half_wave
        inc half_waves
        lda bit_time
        adc #1
        rts

; add_to_checksum: adds A to it.
;   Out:      N and Z describe A
;   Keeps:    A, X, Y
routine_at $FC23, add_to_checksum
        clc
        pha
        adc checksum
        sta checksum
        pla
        rts

; put_tape_byte: the standard OSBPUT. Sends A, adds it to checksum, and returns after the stop bit with the tone on.
;   Keeps:    everything
routine_at $FC7C, put_tape_byte
        php
        sei
        pha
        sta shifter
        stx callers_x
        sty callers_y
        jsr add_to_checksum
        ldy #BITS_PER_BYTE * CYCLES_PER_BIT
        clc                     ; C is the bit being sent
@cycle: jsr wait_tone_cycle
        lda #TAPE_TONE
        bcs @send
        tya
        and #TAPE_HIGH - TAPE_LOW
        ora #TAPE_LOW
@send:  sta PORT_C
        dey
        tya
        and #CYCLES_PER_BIT - 1
        bne @cycle
        sec
        ror shifter
        tya
        bne @cycle
        jsr wait_tone_cycle
        ldx callers_x
        ldy callers_y
        pla
        plp
        rts

; time_half_wave: waits for the cassette input to change.
;   Out:      X = the time in units of 33 cycles, or 0 if it gave up after 255; C set if X >= LONG_HALF
routine_at $FCBD, time_half_wave
        ldy PORT_C
        ldx #0
@poll:  inx
        beq @done
        jsr test_tape_input
        beq @poll
@done:  cpx #LONG_HALF
        rts

; test_tape_input: compares the cassette input with an earlier reading.
;   In:       Y = that reading of port C
;   Out:      Y = a new one; Z set if the input is the same
entry test_tape_input, $FCCD
        tya
        ldy PORT_C
        sty last_reading
        eor last_reading
        and #INPUT_BIT
        rts

; wait_tone_cycle: waits until the tone next falls. wait_tone_cycles does so X + 1 times.
;   Out:      X = $FF
;   Keeps:    Y, C
entry wait_tone_cycle, $FCD8
        ldx #0
entry wait_tone_cycles, $FCDA
@low:   lda PORT_C
        and #TONE_BIT
        beq @low
@high:  and PORT_C
        bne @high
        dex
        bpl @low
        rts

; await_leader: waits until SHIFT and CTRL are up, and then for 0.8 s of unbroken tone. SHIFT stands in for the tone.
;   Out:      V clear if CTRL ended the wait
routine await_leader, ONE_PAGE
        lda PORT_B
        cmp #$C0
        bcc await_leader
@broken:
        lda #LEADER_PAGES
        sta leader_left
        sta leader_left+1
@listen:
        bit PORT_B
        bvc @done
        bpl @done
        jsr time_half_wave
        dex                     ; so that silence, too, is long
        cpx #LONG_HALF
        bcs @broken
        dec leader_left
        bne @listen
        dec leader_left+1
        bne @listen
@done:  rts
