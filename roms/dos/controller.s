; The 8271: its commands, its interrupt, and the drives' motors.

FDC_STATUS      = $0A00
FDC_COMMAND     = $0A00
FDC_RESULT      = $0A01
FDC_PARAMETER   = $0A01
FDC_RESET       = $0A02
FDC_DATA        = $0A04

PARAMETER_FULL  = $20           ; in the status, whose bit 7 is busy
DATA_WANTED     = $04

WRITE_DATA      = $0B           ; commands, less the two bits that select a drive
READ_DATA       = $13
SEEK            = $29
READ_DRIVE_STATUS = $2C
SPECIFY         = $35
WRITE_REGISTER  = $3A
COMMAND_BITS    = $3F
WRITING         = $80           ; in operation, beside the command

MODE_REGISTER   = $17
NO_DMA          = $C1
OUTPUT_PORT     = $23
MOTOR_ON        = $08
SIDE_1          = $20

NOT_READY       = $10           ; results
WRITE_PROTECTED = $12

READY_WAITS     = 160           ; each of 256 looks at the drive: about 3 seconds in all

; wait_until_idle: waits for the end of any command.
;   Keeps:    A, X, Y
entry wait_until_idle, $E226
        bit FDC_STATUS
        bmi wait_until_idle
        rts

; controller_interrupt: the NMI routine. Moves one byte at (data_ptr),Y and steps on, or stores a command's result.
; The code that it interrupts lends it Y. Bytes come every 64 cycles, and one takes 59 at most, with the way in.
;   In:       A is on the stack
controller_interrupt:
        lda FDC_STATUS
        and #DATA_WANTED
        beq @ended
        bit operation
        bmi @write
        lda FDC_DATA
        sta (data_ptr),y
        iny
        beq @next_page
        pla
        rti
@write: lda (data_ptr),y
        sta FDC_DATA
        iny
        beq @next_page
        pla
        rti
@next_page:
        inc data_ptr+1
        pla
        rti
@ended: lda FDC_RESULT
        sta result
        pla
        rti
        .assert >controller_interrupt = >(* - 1), error, "a branch across a page would slow the interrupt"

; send_command: begins a command for the drive in unit.
;   In:       A = the command
;   Out:      X = unit
;   Keeps:    Y
send_command:
        and #COMMAND_BITS
        ldx unit
        ora select_bits,x
send_bare_command:
        jsr wait_until_idle
        sta FDC_COMMAND
        rts

; send_parameter: gives the command its next parameter, from A.
;   Keeps:    A, X, Y
send_parameter:
        pha
@wait:  lda FDC_STATUS
        and #PARAMETER_FULL
        bne @wait
        pla
        sta FDC_PARAMETER
        rts

; Drives 2 and 3 are the other sides of 0 and 1.
select_bits:    .byte $40, $80, $40, $80
ready_bits:     .byte $04, $40, $04, $40
side_bits:      .byte 0, 0, SIDE_1, SIDE_1

; reset_controller: ends any command, stops the motors, and describes the drives to the 8271.
reset_controller:
        ldx #1
        stx FDC_RESET
        dex
        nop                     ; the chip needs a few cycles of reset
        stx FDC_RESET
@specify:
        lda #SPECIFY
        jsr send_bare_command
@parameter:
        lda specifications,x
        jsr send_parameter
        inx
        txa
        and #3                  ; a row has 4 bytes
        bne @parameter
        cpx #SPECIFICATIONS_SIZE
        bne @specify
        lda #WRITE_REGISTER
        jsr send_bare_command
        lda #MODE_REGISTER
        jsr send_parameter
        lda #NO_DMA
        jmp send_parameter

; A register, and values for it and the next two.
specifications:
        .byte $0D, 20, 5, $CA   ; 40 ms a step, 10 ms to settle; stop after 12 idle turns; the head's loading time
        .byte $10, $FF, $FF, 0  ; drive 0 has no bad tracks, and is on track 0
        .byte $18, $FF, $FF, 0  ; drive 1
SPECIFICATIONS_SIZE = * - specifications

; start_drive: selects the drive and side in unit, and waits for it to be ready.
;   Keeps:    Y
;   Errors:   211 if it holds no disc
start_drive:
        jsr test_ready
        bne @select
        jsr forget_catalogue    ; the disc may have been changed while it stood still
@select:
        lda #WRITE_REGISTER
        jsr send_command
        lda #OUTPUT_PORT
        jsr send_parameter
        lda #MOTOR_ON
        ora select_bits,x
        ora side_bits,x
        jsr send_parameter
        lda #READY_WAITS
        sta waits_left
        sta temp
@look:  jsr test_ready
        bne @ready
        dec temp                ; counts the looks
        bne @look
        dec waits_left
        bne @look
        ldx #NOT_READY
        jmp disc_error
@ready: rts

; Clears Z if the drive in unit is ready. Asking also keeps its motor running.
test_ready:
        lda #READ_DRIVE_STATUS
        jsr send_command
        jsr wait_until_idle
        lda FDC_RESULT
        and ready_bits,x
        rts

; disc_error: raises the error for the 8271's result in X.
disc_error:
        cpx #WRITE_PROTECTED
        bne @other
        fail_with "DISK PROT", ERROR_DISC_PROTECTED
@other: jsr print_inline
        .byte "DISK ERROR "
        txa
        jsr print_hex_byte
        fail ERROR_DISC
