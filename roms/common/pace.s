; The delays behind the pace macro.

        .include "atom.inc"

; pace_N: returns N cycles after its JSR began. Each step spends its lead over the next and runs on into it.
;   Keeps:    everything
routine pace_936
        jsr pace_180
entry pace_756
        jsr pace_144
entry pace_612
        jsr pace_120
entry pace_492
        jsr pace_96
entry pace_396
        jsr pace_72
entry pace_324
        jsr pace_60
entry pace_264
        jsr pace_48
entry pace_216
        jsr pace_36
entry pace_180
        jsr pace_36
entry pace_144
        jsr pace_24
entry pace_120
        jsr pace_24
entry pace_96
        jsr pace_24
entry pace_72
        jsr pace_12
entry pace_60
        jsr pace_12
entry pace_48
        jsr pace_12
entry pace_36
        jsr pace_12
entry pace_24
        jsr pace_12
entry pace_12
        rts
