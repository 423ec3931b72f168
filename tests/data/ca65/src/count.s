.export count

.code
count:  inc $80
        rts
irq:    rti

; This runs at another address than the one that it is linked at.
.segment "MOVED"
.org $0400
moved:
        clc
        rts
