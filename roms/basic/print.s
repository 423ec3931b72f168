; PRINT, and the printing of characters and text.

        .include "basic.inc"

hexadecimal     = statement_temp        ; 0 while numbers are decimal

APOSTROPHE      = $27

; print_counted: prints A, and adds one to COUNT.
;   Keeps:    A, X, Y
routine_at $CA4C, print_counted
        inc print_count
        jmp oswrch

routine print_statement
        lda #0
        sta hexadecimal
@item:  jsr print_text_items
        cmp #','
        beq @radix
        cmp #'&'
        beq @radix
        cmp #'$'
        beq @dollar
        cmp #';'
        beq @end
        cmp #CR
        beq @end

        jsr expression
        jsr pop_value
        lda hexadecimal
        bne @hexadecimal
        jsr print_decimal
        jmp @item
@hexadecimal:
        jsr print_hexadecimal
        jmp @item

@radix: eor #','
        sta hexadecimal
        sty text_index
        pace 144
        jmp @item

@end:   jsr advance_before
        jmp next_statement

@dollar:
        sty text_index
        jsr expression
        jsr pop_value
        pace 264
        lda value+3
        ora value+2
        ora value+1
        beq @character
        ldy #0
        jsr print_string
        jmp @item
@character:
        lda value
        jsr print_counted
        jmp @item

; print_string: prints the string at `value`, from offset Y, without its CR.
; After 256 bytes it gives up, and prints the address's low byte as a character, as the original does.
;   In:       value = the string's address, Y = the offset of the first character to print
;   Keeps:    X, value
routine print_string, ONE_PAGE
@character:
        lda (value),y
        cmp #CR
        beq @done
        jsr print_counted
        iny
        bne @character
        lda value
        jmp print_counted
@done:  rts

; print_text_items: prints any quoted text and apostrophes at text_index.
;   Out:      A = the next character that is not a space, at text_index; Y = the offset past it
;   Errors:   159
routine_at $C372, print_text_items
@item:  jsr skip_spaces
        iny
        cmp #'"'
        beq @quoted
        cmp #APOSTROPHE
        bne @done
        jsr new_line
@passed:
        sty text_index
        pace 12
        jmp @item

@print: jsr print_counted
        iny
@quoted:
        lda (text_ptr),y
        cmp #CR
        beq @unclosed
        cmp #'"'
        bne @print
        iny
        cmp (text_ptr),y
        beq @print
        bne @passed             ; always
@unclosed:
        fail ERROR_PRINT_QUOTE
@done:  rts
