score = $80

; Adds A to the score, in decimal. The score stops at 99.
.proc add_score
        sed
        clc
        adc score
        bcc store
        lda #$99
store:  sta score
        cld
        rts
.endproc
