; The new statements. Each is reached with TEXT_INDEX after its keyword, and ends by jumping back into BASIC.

        .include "tools.inc"

COLUMNS         = 32
ROWS            = 16
CURSOR_RIGHT    = 9
CURSOR_DOWN     = 10
CURSOR_HOME     = 30
DUMP_LENGTH     = 8

        .code

; BEEP pitch,length: sounds a note. A pitch of 224 is the A above middle C, and the length is in half waves.
.proc beep
        jsr read_two_bytes
        jsr tone
        jmp NEXT_STATEMENT
.endproc

; tone: moves the speaker to and fro.
;   In:       A = the pitch: each half wave takes 5 * A + 17 cycles. X = the number of half waves. In both, 0 is 256
.proc tone
pitch   = VALUE
        sta pitch
half_wave:
        lda PORT_C
        eor #SPEAKER
        sta PORT_C
        ldy pitch
delay:  dey
        bne delay
        dex
        bne half_wave
        .assert >half_wave = >*, error, "a branch across a page takes a cycle more, which would lower the note"
        rts
.endproc

; DUMP address: prints the address and the eight bytes there, in hexadecimal.
.proc dump
        jsr read_value
        jsr END_CHECK
        lda VALUE+1
        jsr PRINT_HEX
        lda VALUE
        jsr PRINT_HEX
        ldy #0
next:   jsr PRINT_SPACE
        lda (VALUE),y
        jsr PRINT_HEX
        iny
        cpy #DUMP_LENGTH
        bne next
        jsr OSCRLF
        jmp NEXT_STATEMENT
.endproc

; LOCATE column,row: moves the cursor. The top left is 0,0.
.proc locate
        jsr read_two_bytes
        cmp #COLUMNS
        bcs refuse
        cpx #ROWS
        bcs refuse
        pha
        lda #CURSOR_HOME
        jsr OSWRCH
        lda #CURSOR_DOWN
        jsr write_many
        pla
        tax
        lda #CURSOR_RIGHT
        jsr write_many
        jmp NEXT_STATEMENT
refuse: jmp out_of_range
.endproc

; write_many: writes a character several times.
;   In:       A = the character, X = how many times, from 0 to 127
.proc write_many
        dex
        bmi done
        jsr OSWRCH
        jmp write_many
done:   rts
.endproc
