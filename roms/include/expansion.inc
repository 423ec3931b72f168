; What the ROMs for #E000 share. Each is one run of code, assembled from the rom.s of its folder.

        .include "atom.inc"
        .include "firmware.inc"

        .autoimport -           ; nothing else is linked with it
        .org DISC_ROM

; pad_to ADDRESS: leaves the ROM blank up to a fixed address, and stops the build if the code has run past it.
.macro pad_to address
        .assert * <= address, error, .sprintf("the code has run past $%04X", address)
    .if * < address
        .res address - *, $FF
    .endif
.endmacro
