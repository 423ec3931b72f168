; The ROM's scratch. Games are loaded over nearly all other RAM, so it keeps to #C9-#D7 and the two line buffers.
; Its routines for OSRDCH also use saved_x and saved_y, as the standard one does.

file_length     = file_end              ; 2 bytes: as in the file's header
remaining       = file_block + 10       ; 2 bytes: what is left to transfer
path_length     = file_block + 12       ; in a listing: where the entry's own name starts in name_buffer
entry_action    = file_block + 13       ; 2 bytes: in a listing, the routine for each entry
attributes      = file_start            ; in a listing: the entry's
keys_at_reset   = file_block            ; at start-up: PORT_B
menu_index      = remaining             ; at start-up: how much of the menu command has been typed

name_buffer     = string_buffer
NAME_BUFFER_SIZE = 64
LONGEST_ENTRY   = 14                    ; <FILENAME.EXT>
LONGEST_PATH    = NAME_BUFFER_SIZE - LONGEST_ENTRY - 2  ; leaves room for a slash, an entry and a CR

print_inline    = firmware_print_inline
