; The DOS's memory and its errors.

; The block of a load or save. It starts as the caller's, and ends as the file's details from the catalogue.
block           = $9A
BLOCK_SIZE      = 10
block_name      = block         ; 2 bytes each
block_load      = block + 2
block_exec      = block + 4
block_length    = block + 6
block_sector    = block + 8     ; high byte first
block_has_load  = block + 4     ; from the caller of a load: bit 7 is set if block_load is to be used
block_start     = block + 6     ; from the caller of a save
block_end       = block + 8

; State that programs read and write.
qualifier       = $AC
next_qualifier  = $CD           ; the one to go back to after *USE
drive           = $EE           ; bits 0-1, and CATALOGUE_HELD
details_off     = $EF           ; *NOMON

DRIVE_BITS      = 3
CATALOGUE_HELD  = $80

; Private state. It is in page zero because games load over #2000-#27FF.
old_vectors     = $BB           ; 4 bytes: the write and read vectors from before *SPOOL and *EXEC
spool_handle    = $BF           ; 0 if there is none
open_files      = $C0           ; a bit for each handle
exec_handle     = $C1
catalogue_unit  = $C9           ; the drive whose catalogue was last read

; Scratch. Programs keep data across a load in the bytes that Acorn's DOS leaves alone, so a load uses none of those.
data_ptr        = $A5           ; 2 bytes: the memory of a transfer
first_sector    = $A7           ; 2 bytes: its logical sector
sector_count    = $A9
run_length      = $AA           ; how many of those are on this track
tries_left      = $AB
operation       = $AD           ; READ_OPERATION or WRITE_OPERATION
last_listed     = $AE           ; these two are entries, for *CAT
next_listed     = $AF
list_column     = $B0
caller_a        = $C2           ; the registers of a call on an open file
caller_x        = $C3
caller_y        = $C4
handle_bit      = $C5
data_byte       = $C6
open_mode       = $C7           ; bit 7 is set to read
size            = $CA           ; 3 bytes: a length. The upper two are a number of sectors
place           = $D5           ; 2 bytes: a logical sector
result          = $EC           ; the 8271's
unit            = $ED           ; the drive being worked on, which need not be the current one
name            = $F0           ; NAME_LENGTH characters, padded with spaces, and the qualifier
inline_ptr      = $F8           ; 2 bytes
waits_left      = $FA           ; for a drive to be ready
temp            = $FB

; The catalogue: a sector of names and a sector of details. Y is 8 times an entry's number, counting from 0.
catalogue       = $2000
title_start     = catalogue             ; the title's first characters
title_end       = catalogue + $100      ; and the rest
entries_end     = catalogue + $105      ; the Y after the last entry
disc_sectors    = catalogue + $106      ; in the form of entry_high and entry_sector
entry_name      = catalogue + 8
entry_qualifier = entry_name + NAME_LENGTH      ; and LOCK_BIT
entry_details   = catalogue + $108
entry_length    = entry_details + 4     ; after the load and execution addresses
entry_high      = entry_details + 6     ; bits 16-19 of the length, then bits 8-11 of the sector
entry_sector    = entry_details + 7

CATALOGUE_SECTORS = 2
ENTRY_SIZE      = 8
MAX_ENTRIES     = 31
NAME_LENGTH     = 7
TITLE_LENGTH    = 13
TITLE_START_LENGTH = 8
SECTOR_HIGH_BITS = $0F          ; in entry_high and block_sector
LOCK_BIT        = $80

; An open file has a channel, indexed by its handle in X, and a buffer of one sector in the pages that follow.
channels        = $2200
channel_name    = channels              ; as in its entry
channel_qualifier = channel_name + NAME_LENGTH
channel_pointer = channels + 8          ; these three are 3 bytes each, 4 apart, in OSRDAR's order
channel_length  = channels + 12
channel_room    = channels + 16
channel_start   = channels + 20         ; 2 bytes: the first logical sector
channel_held    = channels + 22         ; 2 bytes: which of the file's sectors is in the buffer
channel_buffer  = channels + 24         ; 0 if the buffer is empty, or one of the states below
channel_written = channels + 25         ; not 0 if closing must update the catalogue
channel_ended   = channels + 26         ; not 0 once OSBGET has reported the end
channel_drive   = channels + 27

BUFFER_CLEAN    = 1
BUFFER_DIRTY    = $80
HANDLE_STEP     = 32
LAST_HANDLE     = 5 * HANDLE_STEP

ERROR_CANNOT_GROW       = 19
ERROR_POINTER           = 24
ERROR_PUT_HANDLE        = 33
ERROR_GET_HANDLE        = 54
ERROR_PAST_END          = 87
ERROR_DRIVE             = 90
ERROR_FILE_GONE         = 92
ERROR_NO_FILE           = 94
ERROR_DISC_FULL         = 104
ERROR_POINTER_HANDLE    = 120
ERROR_WRITE_LOCKED      = 140
ERROR_TOO_MANY_OPEN     = 141
ERROR_LOCKED            = 179
ERROR_FILE_NAME         = 181
ERROR_DISC_PROTECTED    = 182
ERROR_DISC              = 211
ERROR_DOS_SYNTAX        = 223
ERROR_CATALOGUE_FULL    = 231
ERROR_NO_COMMAND        = 245

; fail_with TEXT, NUMBER: prints the text and raises that error.
.macro fail_with text, number
        jsr print_inline
        .byte text
        fail number
.endmacro
