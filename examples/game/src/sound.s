; The Atom has no sound chip. A note is a loop that moves the speaker, and nothing else happens meanwhile.

        .include "game.inc"

        .zeropage
pitch:          .res 1

        .code

; beep: sounds a note.
;   In:       A = its pitch: each half wave takes 5 * A + 17 cycles. X = the number of half waves
.proc beep
        sta pitch
half_wave:
        lda PORT_C
        eor #SPEAKER
        sta PORT_C
        ldy pitch
delay:  dey
        bne delay
        .assert >delay = >*, error, "a branch across a page takes a cycle more, which would lower the note"
        dex
        bne half_wave
        rts
.endproc
