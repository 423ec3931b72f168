; Switching on, and BREAK.

        .include "atom.inc"
        .include "cassette.inc"
        .include "console.inc"

PORT_MODE       = $8A           ; port A and the low half of port C are outputs
ARRAY_BYTES     = 52            ; the last two of the 54 are left as they are
EXPANDED_TEXT   = $2900
UNEXPANDED_TEXT = $8200

; reset: sets up the chips and the system's own state, prints the banner and enters BASIC with an empty program.
routine_at $FF3F, reset
        cld
        ldx #$FF
        txs
        txa
        ldx #ARRAY_BYTES
@array: sta array_low-1,x
        dex
        bne @array
        stx lock_mask
        stx messages_off

@vector:
        lda default_vectors,x
        sta irq_vector,x
        inx
        cpx #DEFAULT_VECTORS_SIZE
        bne @vector

        ldx #PORT_MODE
        stx PORT_CONTROL
        ldx #TAPE_TONE
        stx PORT_C
        ldx #LF
        stx printer_ignore
        ldx #>SCREEN            ; or taking the old cursor away would spoil a byte wherever a game left it pointing
        stx row_address+1
        jsr print_inline
        .byte SCREEN_ON, CLEAR_SCREEN, PAGING_OFF, "ACORN ATOM", LF, LF, CR

        ldy #>UNEXPANDED_TEXT
        sty text_page
        cli
        stx EXPANDED_TEXT       ; NEW is about to overwrite this byte anyway
        cpx EXPANDED_TEXT
        branch_out beq, leave_reset
        jmp new_program

; Owners of a memory card start its ROM by changing the two bytes at #FF95, so the same change must work here.
routine_at $FF94, leave_reset
        jmp start_basic

table default_vectors
        .addr UTILITY_ROM, obey_command, write_character, read_character, load_file, save_file
        .addr missing_word, missing_word, get_tape_byte, put_tape_byte, open_tape, do_nothing
DEFAULT_VECTORS_SIZE = <(* - default_vectors)
