; The printer, on side A of the 6522. It is on while CA2, its strobe, is an output: there is no flag in RAM.

        .include "atom.inc"
        .include "console.inc"

DATA_LINES      = $7F
PORT_B_CONTROLS = $F0           ; the half of the PCR that belongs to programs
STROBE_LOW      = $0C
STROBE_HIGH     = $0E

; The way out of write_printer when nothing is sent. It lies just before it, within reach of a branch.
routine_at $FEF5, printer_is_off
        pla
        cmp printer_ignore
not_printed:
        ora #0
        rts

; write_printer: obeys the codes that turn the printer on and off, and sends it the others while it is on.
;   In:       A = the character
;   Out:      N and Z describe A; C set if it is one of those two codes, or at least printer_ignore
;   Keeps:    A, X, Y
entry write_printer, $FEFB
        pha
        cmp #PRINTER_OFF
        beq turn_off
        cmp #PRINTER_ON
        beq turn_on
        lda #STROBE_HIGH
        and PRINTER_PCR
        beq printer_is_off
        pla
        cmp printer_ignore
        beq not_printed         ; or runs on

; send_to_printer: waits until the printer is ready, and sends it A.
;   Out:      N and Z describe A
;   Keeps:    A, X, Y, C
entry send_to_printer, $FF10
        bit PRINTER_DATA
        bmi send_to_printer
        sta PRINTER_DATA
        pha
        lda #PORT_B_CONTROLS
        and PRINTER_PCR
        ora #STROBE_LOW
        sta PRINTER_PCR
raise_strobe:
        ora #STROBE_HIGH
set_controls:
        sta PRINTER_PCR
        pla
        rts

turn_on:
        lda #DATA_LINES
        sta PRINTER_DDR
        lda #PORT_B_CONTROLS
        and PRINTER_PCR
        jmp raise_strobe

; Old !BOOT files on the archive's discs call this RTS, and then find their own address just below the stack pointer.
entry return_at_once, $FF37
        rts

turn_off:
        lda #PORT_B_CONTROLS
        and PRINTER_PCR
        bcs set_controls        ; always
