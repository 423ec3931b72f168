; The 56 mnemonics: their table, and reading one from the text.

        .include "atom.inc"
        .include "workspace.inc"

BRANCH  = 0                     ; a plain address, which is none of the forms in the table
JUMP    = ALLOW_ABSOLUTE
PLAIN   = ALLOW_ABSOLUTE | ALLOW_ZERO_PAGE
INDEXED = PLAIN | ALLOW_ZERO_PAGE_X | ALLOW_ABSOLUTE_X
SHIFT   = INDEXED | ALLOW_ACCUMULATOR
STORE   = INDEXED | ALLOW_ABSOLUTE_Y | ALLOW_INDIRECT
READ    = STORE | ALLOW_IMMEDIATE

; mnemonics COLUMN: applies the macro COLUMN to each name, its base opcode, and its forms if it takes an operand.
; operands.s adds an offset to the base for the form. For LDX and STX, the X forms stand for those with Y.
.macro mnemonics column
        column "ADC", $61, READ
        column "AND", $21, READ
        column "CMP", $C1, READ
        column "EOR", $41, READ
        column "LDA", $A1, READ
        column "ORA", $01, READ
        column "SBC", $E1, READ
        column "STA", $81, STORE
        column "ASL", $02, SHIFT
        column "LSR", $42, SHIFT
        column "ROL", $22, SHIFT
        column "ROR", $62, SHIFT
        column "DEC", $C2, INDEXED
        column "INC", $E2, INDEXED
        column "LDX", $A2, INDEXED | ALLOW_IMMEDIATE
        column "LDY", $A0, INDEXED | ALLOW_IMMEDIATE
        column "STX", $82, PLAIN | ALLOW_ZERO_PAGE_X
        column "STY", $80, PLAIN | ALLOW_ZERO_PAGE_X
        column "CPX", $E0, PLAIN | ALLOW_IMMEDIATE
        column "CPY", $C0, PLAIN | ALLOW_IMMEDIATE
        column "BIT", $20, PLAIN
        column "JMP", $40, JUMP
        column "JSR", $14, JUMP
        column "BCC", $90, BRANCH
        column "BCS", $B0, BRANCH
        column "BEQ", $F0, BRANCH
        column "BMI", $30, BRANCH
        column "BNE", $D0, BRANCH
        column "BPL", $10, BRANCH
        column "BVC", $50, BRANCH
        column "BVS", $70, BRANCH
        column "BRK", $00
        column "CLC", $18
        column "CLD", $D8
        column "CLI", $58
        column "CLV", $B8
        column "DEX", $CA
        column "DEY", $88
        column "INX", $E8
        column "INY", $C8
        column "NOP", $EA
        column "PHA", $48
        column "PHP", $08
        column "PLA", $68
        column "PLP", $28
        column "RTI", $40
        column "RTS", $60
        column "SEC", $38
        column "SED", $F8
        column "SEI", $78
        column "TAX", $AA
        column "TAY", $A8
        column "TSX", $BA
        column "TXA", $8A
        column "TXS", $9A
        column "TYA", $98
.endmacro

; A name's key is the low five bits of each letter, as they lie after being shifted into the top of a word in turn.
.define KEY(name) ((.strat(name, 0) & 31) << 1 | (.strat(name, 1) & 31) << 6 | (.strat(name, 2) & 31) << 11)

.macro key_low_column name, base, forms
        .byte <(KEY {name})
.endmacro

.macro key_high_column name, base, forms
        .byte >(KEY {name})
.endmacro

.macro opcode_column name, base, forms
        .byte base
.endmacro

.macro forms_column name, base, forms
    .ifnblank forms
        .byte forms
    .endif
.endmacro

table mnemonic_keys_low
        mnemonics key_low_column
MNEMONIC_COUNT = * - mnemonic_keys_low

table mnemonic_keys_high
        mnemonics key_high_column

table mnemonic_opcodes
        mnemonics opcode_column

table mnemonic_forms
        mnemonics forms_column
MNEMONICS_WITH_OPERAND = * - mnemonic_forms

; assemble_instruction: reads any labels, a mnemonic and its operand. Fewer than three characters are no instruction,
; whether a label or the end of the statement follows them.
;   Out:      code, code_length (0 to 3); text_index at the comment, if any
;   Errors:   76, 134, 156, 208, and those of an expression
routine assemble_instruction
        lda #0
        sta code_length
        sta mnemonic_key
        lda #%01000000          ; a marker, which the third letter's last bit pushes out
        sta mnemonic_key + 1
@letter:
        jsr next_char
        jsr is_separator
        beq @too_short
        cmp #'\'
        beq @too_short
        cmp #':'
        beq @label
        ldx #5
@bit:   lsr
        ror mnemonic_key + 1
        ror mnemonic_key
        dex
        bne @bit
        bcc @letter

        dex
@search:
        lda mnemonic_key
@next:  inx
        cpx #MNEMONIC_COUNT
        beq @unknown
        cmp mnemonic_keys_low,x
        bne @next
        lda mnemonic_keys_high,x
        cmp mnemonic_key + 1
        bne @search

        lda mnemonic_opcodes,x
        sta opcode
        inc code_length
        cpx #MNEMONICS_WITH_OPERAND
        bcs @done
        lda mnemonic_forms,x
        sta allowed_forms
        jmp assemble_operand

@label: jsr set_label
        jmp assemble_instruction

@too_short:
        sty text_index
@done:  rts

@unknown:
        fail ERROR_MNEMONIC
