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

routine_at $FFCB, osshut
        jmp (shut_vector)
entry osfind, $FFCE
        jmp (open_vector)
entry osbput, $FFD1
        jmp (put_byte_vector)
entry osbget, $FFD4
        jmp (get_byte_vector)
entry osstar, $FFD7
        jmp (set_args_vector)
entry osrdar, $FFDA
        jmp (read_args_vector)
entry ossave, $FFDD
        jmp (save_vector)
entry osload, $FFE0
        jmp (load_vector)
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
entry oswrch, $FFF4
        jmp (write_vector)
entry oscli, $FFF7
        jmp (command_vector)

table_at $FFFA, hardware_vectors
        .addr non_maskable_interrupt, reset, interrupt
