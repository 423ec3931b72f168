; A program with one of each thing that a .dbg file describes. README.md says how to build it.

.include "macros.inc"
.import count
.export start

TIMES = 3
SCREEN := $8000

.zeropage
frame:  .res 1

.code
.proc start
        ldx #TIMES
loop:   print_twice 'A'
        jsr count
        dex
        bne loop
        .repeat 2
        nop
        .endrep
        rts
table:  .byte $EA
.endproc

.scope sound
.proc play
loop:   jmp loop
.endproc
.endscope

irq:    ldy #2
@wait:  dey
        bne @wait
        rti
        .res 2
name:   .asciiz "A"
write:  rts
