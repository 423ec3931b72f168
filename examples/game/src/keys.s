; The keys. They are read straight from the keyboard's matrix, since the system's own routine would wait for one.

        .include "game.inc"

; A key is known by its row and its bit. The joystick is wired to keys of row 0.
.define KEY_W           4, %100000
.define KEY_A           6, %001000
.define KEY_S           8, %100000
.define KEY_D           3, %001000
.define KEY_SPACE       9, %000001
.define KEY_ESC         0, %100000
.define JOYSTICK_FIRE   0, %000001
.define JOYSTICK_LEFT   0, %000010
.define JOYSTICK_DOWN   0, %000100
.define JOYSTICK_RIGHT  0, %001000
.define JOYSTICK_UP     0, %010000

; Sets Z if the key is down.
.macro test row, mask
        ldy #row
        lda #mask
        jsr test_key
.endmacro

.struct Control
        row       .byte
        mask      .byte
        direction .byte
.endstruct

        .rodata
controls:
        .byte KEY_W, UP
        .byte KEY_A, LEFT
        .byte KEY_S, DOWN
        .byte KEY_D, RIGHT
        .byte JOYSTICK_UP, UP
        .byte JOYSTICK_LEFT, LEFT
        .byte JOYSTICK_DOWN, DOWN
        .byte JOYSTICK_RIGHT, RIGHT
CONTROLS_SIZE = * - controls

        .code

; steer: sets the heading from any key that is down, unless that would turn the snake back on itself.
.proc steer
        ldx #0
try:    ldy controls + Control::row,x
        lda controls + Control::mask,x
        jsr test_key
        bne next
        lda controls + Control::direction,x
        clc
        adc last_heading
        beq next                ; opposite directions add up to 0
        lda controls + Control::direction,x
        sta heading
next:   .repeat .sizeof(Control)
        inx
        .endrep
        cpx #CONTROLS_SIZE
        bne try
        rts
.endproc

; test_escape: looks at ESC.
;   Out:      C set if it is down
.proc test_escape
        test KEY_ESC
        clc
        bne done
        sec
done:   rts
.endproc

; test_start: looks at SPACE and the fire button.
;   Out:      Z set if either is down
;   Keeps:    C
.proc test_start
        test KEY_SPACE
        beq done
        test JOYSTICK_FIRE
done:   rts
.endproc

; test_key: looks at one key, and leaves row 0 chosen, as BASIC expects. The display must be in its text mode.
;   In:       Y = the key's row, A = its bit
;   Out:      Z set if it is down
;   Keeps:    X, C
.proc test_key
        sty PORT_A
        ldy #0
        and PORT_B
        sty PORT_A
        rts
.endproc
