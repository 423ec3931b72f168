; The assembler as a mode of the interpreter: the statements between [ and ], and their labels.

        .include "atom.inc"
        .include "workspace.inc"

element         = basic_scratch

; assembler_statement: assembles and lists one statement after another, until one begins with ].
;   In:       JMP, with text_index just past the [
;   Errors:   76, 94, 134, 156, 208, and those of an expression
routine assembler_statement
        pace 180
@statement:
        ldy text_index
        lda (text_ptr),y
        cmp #']'
        bne @assemble
        inc text_index
        jmp run_statement

@assemble:
        sty source_start
        jsr assemble_instruction

        ; Whatever is left is a comment.
        ldy text_index
        dey
@comment:
        iny
        lda (text_ptr),y
        jsr is_separator
        bne @comment
        sty text_index

        jsr store_and_list
        jsr end_check
        jsr pass_separator
        jmp @statement

; is_separator: tells whether a character ends a statement.
;   In:       A = the character
;   Out:      Z set if it does
;   Keeps:    A, X, Y
routine is_separator
        cmp #';'
        beq @done
        cmp #CR
@done:  rts

; set_label: reads the name of an array element and sets the element to the low 16 bits of P.
;   In:       text_index just past the colon
;   Errors:   76, 134, and those of a factor
routine set_label
        jsr next_char
        sta element
        jsr next_char
        cmp element
        bne @not_an_array
        sbc #'@'
        cmp #'Z' - '@' + 1
        bcs @not_an_array
        tay
        jsr array_element
        jsr pop_value
        ldy #0
        lda location_low
        sta (element),y
        iny
        lda location_high
        sta (element),y
        lda #0
@zeros: iny
        sta (element),y
        cpy #3
        bne @zeros
        rts

@not_an_array:
        fail ERROR_ASSEMBLER_LABEL
