; The operand of an instruction: reading its form and value, and completing the code.

        .include "atom.inc"
        .include "workspace.inc"

JMP_BASE        = $40
USES_Y_MASK     = %11000011     ; picks out LDX and STX, which index by Y where their family indexes by X
USES_Y          = %10000010

; forms COLUMN: applies the macro COLUMN to each form's name, the bit that allows it, what it adds to the base opcode,
; and the instruction's length. Each absolute form follows the zero-page form that a small value would take.
.macro forms column
        column ZERO_PAGE,       ALLOW_ZERO_PAGE,   $04, 2
        column ABSOLUTE,        ALLOW_ABSOLUTE,    $0C, 3
        column ZERO_PAGE_X,     ALLOW_ZERO_PAGE_X, $14, 2
        column ABSOLUTE_X,      ALLOW_ABSOLUTE_X,  $1C, 3
        column ABSOLUTE_Y,      ALLOW_ABSOLUTE_Y,  $18, 3
        column INDIRECT_X,      ALLOW_INDIRECT,    $00, 2
        column INDIRECT_Y,      ALLOW_INDIRECT,    $10, 2
        column JUMP_INDIRECT,   ALLOW_ABSOLUTE,    $2C, 3
        column ACCUMULATOR,     ALLOW_ACCUMULATOR, $08, 1
        column IMMEDIATE_EVEN,  ALLOW_IMMEDIATE,   $00, 2
        column IMMEDIATE_ODD,   ALLOW_IMMEDIATE,   $08, 2
.endmacro

.macro bit_column name, allow, offset, length
name = <(* - form_bits)
        .byte allow
.endmacro

.macro shape_column name, allow, offset, length
        .byte offset | length
.endmacro

LENGTH_BITS = %00000011

table form_bits
        forms bit_column

table form_shapes
        forms shape_column

; assemble_operand: reads the operand and completes the instruction.
;   In:       opcode = the base opcode, allowed_forms
;   Out:      code, code_length; text_index at the comment, if any
;   Errors:   156, and those of an expression
routine assemble_operand
        ldx #ACCUMULATOR
        jsr next_char
        cmp #'A'
        beq apply_form
        cmp #'('
        bne @not_indirect
        jmp assemble_indirect
@not_indirect:
        cmp #'@'
        bne @address
        jsr read_value
        lda opcode              ; the odd and the even opcodes keep their immediate forms in different places
        and #1
        clc
        adc #IMMEDIATE_EVEN
        tax
        bne apply_form          ; always

@address:
        sty text_index
        jsr read_value
        beq @indexed
        ldx #ZERO_PAGE
        lda allowed_forms
        bne @by_size
        jmp assemble_branch

@indexed:
        lda opcode
        and #USES_Y_MASK
        tax
        jsr next_char
        cpx #USES_Y
        bne @register
        eor #'X' ^ 'Y'
@register:
        ldx #ABSOLUTE_Y
        cmp #'Y'
        beq apply_form
        ldx #ZERO_PAGE_X
        cmp #'X'
        bne bad_operand
@by_size:
        lda operand + 1
        beq apply_form
        inx
        ; Runs on.

; apply_form: completes the instruction in form X, if the mnemonic has that form and the value fits it.
entry apply_form
        lda form_bits,x
        and allowed_forms
        beq bad_operand
        lda form_shapes,x
        and #LENGTH_BITS
        sta code_length
        tay
        eor form_shapes,x
        clc
        adc opcode
        sta opcode
        cpy #2
        bne @done
        lda operand + 1
        bne bad_operand
@done:  rts

entry bad_operand
        fail ERROR_ADDRESSING_MODE

; assemble_indirect: assemble_operand for the forms that begin with a bracket.
routine assemble_indirect
        jsr read_value
        bne @closed
        lda #'X'
        jsr expect
        lda #')'
        ldx #INDIRECT_X
        bne @last               ; always

@closed:
        lda #')'
        jsr expect
        ldx #JUMP_INDIRECT
        lda opcode
        cmp #JMP_BASE
        beq @apply
        lda #','
        jsr expect
        lda #'Y'
        ldx #INDIRECT_Y
@last:  jsr expect
@apply: jmp apply_form

; expect: takes the next character, which must be the one in A.
;   Keeps:    X
;   Errors:   156
routine expect
        pha
        jsr next_char
        pla
        cmp (text_ptr),y
        beq @done
        jmp bad_operand
@done:  rts

; read_value: evaluates an expression as the operand, and takes a comma if one follows.
;   Out:      operand; Z set if there was a comma
routine read_value
        lda opcode              ; a floating-point operand may change the assembler's scratch
        pha
        lda allowed_forms
        pha
        jsr expression
        ldy #operand
        jsr pop_to
        pla
        sta allowed_forms
        pla
        sta opcode
        jsr next_char
        cmp #','
        beq @done
        sty text_index
@done:  rts

; assemble_branch: turns the operand from an address into an offset. One that is too far is reported and becomes 0,
; since on a first pass the label is not yet known.
routine assemble_branch
        lda #2
        sta code_length

        ; Counted from the furthest place back that a branch can reach, a target in range is 0 to 255 bytes on.
        lda operand
        sec
        sbc location_low
        tax
        lda operand + 1
        sbc location_high
        tay
        txa
        clc
        adc #128 - 2
        bcc @biased
        iny
@biased:
        eor #128
        cpy #0
        beq @store

        ldx #0
@report:
        lda out_of_range,x
        beq @store
        jsr oswrch
        inx
        bne @report             ; always
@store: sta operand
        rts

table out_of_range
        .byte "OUT OF RANGE:", LF, CR, 0
