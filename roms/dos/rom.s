; The DOS: a filing system for Acorn's disc pack, whose controller is an Intel 8271.
;
; Programs call #E000, and utility ROMs the other fixed addresses below. A file that follows pad_to begins with the
; routine for that address, and the other files fill the space between. The DOS calls only the addresses of
; firmware.inc, so it runs on Acorn's firmware too.

        .include "expansion.inc"
        .include "console.inc"
        .include "workspace.inc"

; Floating point takes a ROM with #BF at #E004 for an extension of BASIC, and *DOS one that begins #E0 for no ROM.
; The JMP and the blank bytes after it are neither.
        jmp start_dos

        pad_to $E016
        .include "text.s"
        .include "start.s"

        pad_to $E0FB
entry high_nibble, $E0FB        ; shifts A right four places
    .repeat 4
        lsr a
    .endrepeat
        rts

        pad_to $E109
entry previous_entry, $E109     ; takes an entry's size from Y
    .repeat ENTRY_SIZE
        dey
    .endrepeat
        rts

        pad_to $E154
entry no_such_file, $E154
        fail_with "FILE?", ERROR_NO_FILE

        pad_to $E1BF
        .include "details.s"

        pad_to $E223
entry directory, $E223          ; *DIR with no drive
        jmp need_current_catalogue
        .include "controller.s"
        .include "sectors.s"
        .include "listing.s"

        pad_to $E4A3
entry read_block_sectors, $E4A3 ; read_extent, on the current drive
        jsr use_current_drive
        jmp read_extent
        .include "extents.s"

        pad_to $E510
entry execute, $E510            ; jumps to the block's execution address
        jsr wait_until_idle
        jmp (block_exec)

        pad_to $E51C
        .include "redirect.s"
        .include "arguments.s"

        pad_to $E6B0
entry write_block_sectors, $E6B0 ; write_extent, on the current drive
        jsr use_current_drive
        jmp write_extent
        .include "room.s"

        pad_to $E74A
entry write_current_catalogue, $E74A
        jsr use_current_drive
        jmp write_catalogue
        .include "catalogue.s"
        .include "entries.s"

        pad_to $E953
        .include "open.s"

        pad_to $EAF0
        .include "bytes.s"
        .include "buffers.s"
        .include "files.s"
        .include "commands.s"
