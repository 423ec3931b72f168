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
