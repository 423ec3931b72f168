; The AtoMMC device: a microcontroller that reads the card's FAT files, and passes data through a 256-byte buffer.

CARD_COMMAND    = $B400         ; written
CARD_VALUE      = $B401         ; a command's one-byte argument
CARD_DATA_OUT   = $B403         ; to the buffer
CARD_ANSWER     = $B400         ; read; bit 7 is set while the device is busy
CARD_DATA_IN    = $B402         ; from the buffer

; Each goes back to the buffer's start, for CARD_DATA_IN and for CARD_DATA_OUT.
READ_BUFFER     = $20
WRITE_BUFFER    = $21

; These take a name in the buffer, ended by a zero.
OPEN_FOLDER     = $00
CHANGE_FOLDER   = $02
MAKE_FOLDER     = $04
REMOVE_FOLDER   = $05
RENAME          = $08           ; the new name follows the old
DELETE_FILE     = $14

NEXT_ENTRY      = $01           ; gives a name, a zero and the attributes; or the answer DONE
HIDDEN          = $02
FOLDER          = $10

; The device has four files. File 0 is the ROM's, and 1 to 3 are for programs.
; These commands take 32 times the file's number. An open for any of 1 to 3 uses the lowest that is free.
FILE_STEP       = 32
CLOSE           = $10
OPEN_TO_READ    = $11
CREATE          = $13
FILE_STATUS     = $15           ; gives the length, a sector and the position, 4 bytes each, and the attributes
SEEK            = $16
OPEN_TO_WRITE   = $17

; These take 4 times the file's number, and a count as the value; 0 means 256.
TRANSFER_STEP   = 4
READ_BYTES      = $22
WRITE_BYTES     = $23

; Each of these answers with a byte, and the command after it sets that byte to the value.
PORT_DIRECTIONS = $A0
PORT_PINS       = $A2
OPTIONS         = $F0           ; bit 6 set: SHIFT with BREAK starts MENU. Clear: BREAK alone does

DEVICE_VERSION  = $E0
LOADER_VERSION  = $E1
HEARTBEAT       = $FE           ; answers BEAT and its complement by turns
BEAT            = $55

; The answers. Those between DONE and HANDLE_BASE are failures.
DONE            = $40
DISK_FAULT      = $41
INTERNAL_ERROR  = $42
NOT_READY       = $43
NOT_FOUND       = $44
NO_PATH         = $45
INVALID_NAME    = $46
ACCESS_DENIED   = $47
EXISTS          = $48
INVALID_OBJECT  = $49
WRITE_PROTECTED = $4A
TOO_MANY        = $52
NO_HEADER       = $5F           ; the ROM's own: no device gives it
HANDLE_BASE     = $60           ; plus the file's number, from an open; alone, a read has met the end
LAST_HANDLE     = HANDLE_BASE + 3

; A program on the card is an ATM image: a name, the load address, the execution address, the length, and the data.
HEADER_NAME_SIZE = 16
HEADER_SIZE     = HEADER_NAME_SIZE + 6
