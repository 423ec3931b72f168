; Waiting for the display, and the bell. Games take their speed from these.

        .include "atom.inc"
        .include "cassette.inc"

SET_SPEAKER = 5                 ; a command for PORT_CONTROL; bit 0 is the new level

; wait_next_flyback: waits until flyback begins. wait_flyback: returns at once if it has begun already.
;   Out:      N clear; V clear if REPT is down
;   Keeps:    A, X, Y, C
routine_at $FE66, wait_next_flyback
        bit PORT_C
        bpl wait_next_flyback
entry wait_flyback, $FE6B
        bit PORT_C
        bmi wait_flyback
        rts

; wait_frames: waits X frames, or 256 if X is 0. The other entries choose X; the first two also set port C.
;   Out:      X = 0, Z set
;   Keeps:    A, Y, C
routine_at $FB78, record_silence
        ldx #TAPE_LOW
entry record_level, $FB7A
        stx PORT_C
entry wait_two_seconds, $FB7D
        ldx #120
        bpl wait_frames
entry wait_half_second, $FB81
        ldx #30
entry wait_frames, $FB83
        jsr wait_next_flyback
        dex
        bne wait_frames
        rts
entry wait_tenth_second, $FB8A
        ldx #6
        bpl wait_frames

; bell: 388 Hz for 0.16 s. sound_speaker makes 128 - Y half cycles of it, each 1,290 cycles long.
;   In:       A = the first command for PORT_CONTROL; X shortens the first half cycle unless it is 0
;   Out:      X = 0, Y = $80
;   Keeps:    C
routine_at $FD1A, bell
        lda #SET_SPEAKER
entry bell_from_a, $FD1C
        tay
entry sound_speaker, $FD1D
        sta PORT_CONTROL
        eor #1
@hold:  dex
        bne @hold
        iny
        bpl sound_speaker
        rts
