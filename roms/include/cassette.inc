; What the files of the cassette system share.

; The fields of file_block.
file_name       = file_block            ; the address of the name, which ends with CR
file_load       = file_block + 2
file_load_given = file_block + 4        ; in a load: bit 7 is set if file_load overrides the file's own address
file_exec       = file_block + 4        ; the rest are for a save
file_start      = file_block + 6
file_end        = file_block + 8
FILE_BLOCK_SIZE = 10

LONGEST_NAME    = 13

; A named block begins with four of these. After its name come header_flags down to header_load.
SYNC_BYTE       = '*'
SYNC_BYTES      = 4
HEADER_FIELDS   = header_flags - header_load + 1

; The bits of header_flags.
MORE_BLOCKS     = $80
HAS_DATA        = $40
NOT_FIRST_BLOCK = $20

; The bits of load_mode.
ANY_BLOCK_ORDER = $80
WAS_UNNAMED     = $40

; What prompt_for_tape asks for. Utility ROMs know these numbers.
ASK_PLAY        = 4
ASK_REWIND      = 5
ASK_RECORD      = 6

; The low half of port C. Each leaves the speaker bit set.
TAPE_LOW        = 4
TAPE_HIGH       = 5
TAPE_TONE       = 7
