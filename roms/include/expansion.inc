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

; set_word PLACE, VALUE: stores a 16-bit constant. Changes A.
.macro set_word place, value
        lda #<(value)
        sta place
        lda #>(value)
        sta place+1
.endmacro

; jump_to_command ROWS: enters the routine of the row that find_command finds, with Y past the command's name.
.macro jump_to_command rows
        find_command rows
        lda rows,x
        pha
        lda rows+1,x
        pha
        rts
.endmacro

; copy_from_x PLACE, SIZE: copies bytes from page zero at X. They go by way of the stack, since the two may overlap.
; Changes A, X and Y, and leaves N set.
.macro copy_from_x place, size
        ldy #size
@push:  lda 0,x
        pha
        inx
        dey
        bne @push
        ldx #size - 1
@pull:  pla
        sta place,x
        dex
        bpl @pull
.endmacro

; set_file_vectors: points the eight vectors from load_vector on at the routines of file_vectors. Keeps Y.
.macro set_file_vectors
        ldx #FILE_VECTORS_SIZE - 1
@vector:
        lda file_vectors,x
        sta load_vector,x
        dex
        bpl @vector
.endmacro

FILE_VECTORS_SIZE = shut_vector + 2 - load_vector

; file_vector_table: the table for that. Both ROMs give their routines these names.
.macro file_vector_table
file_vectors:
        .addr load_file, save_file, read_arguments, set_pointer, get_byte, put_byte, open_file, shut_file
        .assert * - file_vectors = FILE_VECTORS_SIZE, error, "each file vector needs a routine"
.endmacro
