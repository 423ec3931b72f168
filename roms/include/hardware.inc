; The chips and the fixed places of the board.

SCREEN          = $8000
UTILITY_ROM     = $A000
DISC_ROM        = $E000

; The 8255.
PORT_A          = $B000         ; bits 0-3 keyboard row, 4-7 display mode
PORT_B          = $B001         ; bits 0-5 keys, 6 CTRL, 7 SHIFT; 0 when down
PORT_C          = $B002         ; bits 0-1 cassette out, 2 speaker, 3 colour set, 4 tone, 5 cassette in, 6 REPT, 7 FS
PORT_CONTROL    = $B003
ESC_KEY         = $20           ; in PORT_B, with keyboard row 0 selected

; The 6522, whose side A is the printer port.
PRINTER_DATA    = $B801         ; bit 7 is BUSY
PRINTER_DDR     = $B803
PRINTER_PCR     = $B80C
