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
