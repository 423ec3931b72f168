; The filing system for the AtoMMC memory card. It calls only the addresses of firmware.inc, so it runs on Acorn's
; firmware too.

        .include "expansion.inc"
        .include "cassette.inc"
        .include "atommc.inc"
        .include "workspace.inc"

; Reset comes here in place of start_basic.
        jmp start

; Floating point would hand its unknown statements to a ROM with #BF at #E004.
        pad_to $E005

        .include "start.s"
        .include "device.s"
        .include "errors.s"
        .include "commands.s"
        .include "arguments.s"
        .include "load.s"
        .include "save.s"
        .include "run.s"
        .include "listing.s"
        .include "folders.s"
        .include "random_access.s"
        .include "exec.s"
        .include "utilities.s"

; LINK #EFCC starts the filing system by hand.
        pad_to $EFCC
        jmp start_by_hand

; The Bad Apple players look for the first ten of these bytes, and stop with a warning without them.
        pad_to $EFD0
rom_name:
        .byte "ATOMMC2 V3 COMPATIBLE", CR
