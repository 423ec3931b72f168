; What the game uses of the Atom. These addresses are the same in Acorn's ROMs and in atom's own.

SCREEN          = $8000         ; a byte for each cell of text
COLUMNS         = 32
ROWS            = 16

PORT_A          = $B000         ; the low half chooses a row of keys, and the high half the display mode
PORT_B          = $B001         ; the keys of that row: a bit is 0 while its key is down
PORT_C          = $B002
SPEAKER         = %00000100     ; a bit of port C

OSWRCH          = $FFF4         ; writes the character in A
WAIT_FLYBACK    = $FE66         ; waits for the end of a frame, of which there are 60 a second
FORM_FEED       = 12            ; the character that clears the screen
