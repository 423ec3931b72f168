; The jump table through which programs call the system, and the ways in for interrupts.

        .include "atom.inc"

BREAK_FLAG = $10

; interrupt: tells an IRQ from a BRK, in the 25 and 30 cycles that programs allow for.
;   Out:      interrupt_a = A. An IRQ goes on with A pushed; a BRK with the flags as they were before it
;   Keeps:    A, X, Y
routine_at $FFB2, interrupt
        sta interrupt_a
        pla
        pha
        and #BREAK_FLAG
        bne @break
        lda interrupt_a
        pha
        jmp (irq_vector)
@break: lda interrupt_a
        plp
        php
        jmp (brk_vector)

routine_at $FFC7, non_maskable_interrupt
        pha
        jmp (nmi_vector)

; The system calls. Each goes through its vector, and so a filing system or a program may replace it. What a call
; keeps, and its errors, are those of the routine that the vector points at.

; osshut: closes a file.
;   In:       Y = its handle
routine_at $FFCB, osshut
        jmp (shut_vector)
; osfind: opens a file.
;   In:       X = the address in page zero of its name's address; C set to read, clear to write
;   Out:      A = its handle
entry osfind, $FFCE
        jmp (open_vector)
; osbput: writes a byte to a file.
;   In:       A = the byte, Y = the handle
entry osbput, $FFD1
        jmp (put_byte_vector)
; osbget: reads a byte from a file.
;   In:       Y = the handle
;   Out:      A = the byte
entry osbget, $FFD4
        jmp (get_byte_vector)
; osstar: sets a file's pointer.
;   In:       Y = the handle, X = the address in page zero of the new pointer
entry osstar, $FFD7
        jmp (set_args_vector)
; osrdar: reads a file's pointer or length.
;   In:       Y = the handle; A = 0 for the pointer, 1 for the length; X = where in page zero to put its three bytes
entry osrdar, $FFDA
        jmp (read_args_vector)
; ossave, osload: save and load a whole file.
;   In:       X = the address in page zero of a block: see file_block
entry ossave, $FFDD
        jmp (save_vector)
entry osload, $FFE0
        jmp (load_vector)
; osrdch: waits for a key.
;   Out:      A = the character
entry osrdch, $FFE3
        jmp (read_vector)

; osecho reads a character, osasci writes one with a new line for CR, and oscrlf writes a new line.
; Each runs on into the next.
;   Out:      A = the character
;   Keeps:    X, Y
entry osecho, $FFE6
        jsr osrdch
entry osasci, $FFE9
        cmp #CR
        bne oswrch
entry oscrlf, $FFED
        lda #LF
        jsr oswrch
entry write_return, $FFF2
        lda #CR
; oswrch: writes a character.
;   In:       A = the character
entry oswrch, $FFF4
        jmp (write_vector)
; oscli: obeys a star command.
;   In:       line_buffer = the command, without its star, and a CR
entry oscli, $FFF7
        jmp (command_vector)

table_at $FFFA, hardware_vectors
        .addr non_maskable_interrupt, reset, interrupt
