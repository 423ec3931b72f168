; All the RAM that the firmware uses. Programs read and write the state, so it is kept here and nowhere else.
; Scratch outlives no statement or call; a file gives the scratch that it uses names of its own.

; BASIC.
error_number    = $00
line_number     = $01           ; 2 bytes
text_index      = $03           ; the offset from text_ptr
slots_used      = $04
text_ptr        = $05           ; 2 bytes
print_count     = $07           ; COUNT
seed            = $08           ; 5 bytes
top             = $0D           ; 2 bytes
statement_temp  = $0F           ; scratch that an expression leaves alone
error_handler   = $10           ; 2 bytes: the address of BASIC text
text_page       = $12
do_depth        = $13
gosub_depth     = $14
for_depth       = $15
slot_byte0      = $16           ; the expression stack: 13 slots, a row for each byte, least significant first
dim_ptr         = $23           ; 2 bytes
slot_byte1      = $25
slot_byte2      = $34
slot_byte3      = $43
basic_scratch   = $52           ; 8 bytes
statement_start = $5E           ; the offset of a statement that BASIC does not know; otherwise scratch

; Graphics.
point_x         = $5A           ; 2 bytes; with point_y, scratch for multiplication and division
point_y         = $5C           ; 2 bytes
point_action    = $5E           ; 1 sets, 2 inverts, anything else clears
point_address   = $5F           ; 2 bytes
point_scratch   = $61

assembler_scratch = $62         ; 14 bytes
float_scratch   = $52           ; 46 bytes, over all of the above

; The cassette system.
byte_scratch    = $C0           ; 6 bytes, for OSBGET and OSBPUT
tape_scratch    = $C6           ; 3 bytes
file_block      = $C9           ; 10 bytes: the load or save in progress
tape_temp       = $D3
header_load     = $D4           ; 2 bytes: the last header read starts here
header_exec     = $D6           ; 2 bytes
header_length   = $D8           ; the length of the data, less one
header_block    = $D9           ; 2 bytes
header_flags    = $DB           ; scratch
checksum        = $DC
load_mode       = $DD           ; bit 7: *FLOAD. Bit 6: the file was unnamed

; The screen, the keyboard and the printer.
row_address     = $DE           ; 2 bytes
column          = $E0           ; bit 7 is set while the screen is off
cursor_mask     = $E1
console_scratch = $E2           ; 2 bytes
saved_x         = $E4
saved_y         = $E5
page_count      = $E6           ; bit 7 is set while paging is off
lock_mask       = $E7
message_ptr     = $E8           ; 2 bytes
messages_off    = $EA
file_temp       = $EB
byte_temp       = $EC           ; for OSBGET and OSBPUT
tape_name       = $ED           ; 14 bytes
file_scratch    = $FB           ; 3 bytes
printer_ignore  = $FE
interrupt_a     = $FF

line_buffer     = $0100         ; the typed line, or a star command
string_buffer   = $0140         ; the reply to INPUT, a quoted string, or a file name
STACK           = $0100

nmi_vector      = $0200
brk_vector      = $0202
irq_vector      = $0204
command_vector  = $0206
write_vector    = $0208
read_vector     = $020A
load_vector     = $020C
save_vector     = $020E
read_args_vector = $0210
set_args_vector = $0212
get_byte_vector = $0214
put_byte_vector = $0216
open_vector     = $0218
shut_vector     = $021A

control_stacks  = $0240         ; 171 bytes: FOR, DO and GOSUB
array_low       = $02EB         ; 27 bytes a row: @, then A to Z
array_high      = $0306
variable_byte0  = $0321
variable_byte1  = $033C
variable_byte2  = $0357
variable_byte3  = $0372
label_addresses = $038D         ; 26 words
graphics_cursor = $03C1         ; x and y, 2 bytes each
float_spare     = $03C5         ; 20 bytes of scratch
colour_byte     = $03FD
point_vector    = $03FE

float_variables = $2800         ; 27 of 5 bytes
float_array_low = $2887
float_array_high = $28A2
