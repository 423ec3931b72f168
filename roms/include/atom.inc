; What every source file includes. Each file is assembled alone, and any name it does not define is imported.

        .autoimport +

        .include "layout.inc"
        .include "hardware.inc"
        .include "memory.inc"
        .include "errors.inc"
        .include "pace.inc"

BELL    = 7
LF      = 10
CR      = 13
ESC     = 27
DELETE  = 127

; command NAME, ACTION: a row of a table of star commands. The routine's address less one follows the name, high byte
; first. That byte has bit 7 set, and so ends the name.
.macro command name, action
        .byte name
        .dbyt action - 1
.endmacro

; find_command ROWS: finds the first row that the line begins with, or that a full stop cuts short. The last row's name
; must be empty. It leaves X at the row's address, and Y past the name in the line.
.macro find_command rows
        cld
        ldx #<-2
@command:
        inx
        ldy #0
        jsr skip_command_spaces
        dey
@letter:
        iny
        inx
        lda rows,x
        bmi @found
        cmp line_buffer,y
        beq @letter
@rest:  inx
        lda rows,x
        bpl @rest
        lda #'.'
        cmp line_buffer,y
        bne @command
        iny
@found:
.endmacro
