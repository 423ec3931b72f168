; Keyword tables. Each place in the grammar has one; `match` finds the first keyword of it that the text has.
;
;               keywords functions, unknown_function
;               keyword "ABS", absolute
;               whole_keyword "PI", pi
;               end_keywords
;
; A table starts with the address of its fallback. Each entry is the first letter, the offset of the next entry (0
; after the last), the other letters, and the handler's address. Addresses have their high byte first: its bit 7 ends
; the letters, and its bit 6, which is set in any ROM address, is cleared to forbid abbreviation.

MAY_ABBREVIATE  = $40

keyword_count .set 0
keyword_offset .set 0

; keywords NAME, FALLBACK [, ONE_PAGE]: begins a table of up to 256 bytes, which is a block of its own.
.macro keywords name, fallback, placement
        table name, placement
        .dbyt fallback
        keyword_offset .set 2
.endmacro

.macro keyword_entry text, handler, mask
        .ident(.sprintf("keyword_%d", keyword_count)) = keyword_offset
        keyword_count .set keyword_count + 1
        keyword_offset .set keyword_offset + .strlen(text) + 3
        .assert keyword_offset <= 256, error, "the keyword table is too long"
        .byte .strat(text, 0), <.ident(.sprintf("keyword_%d", keyword_count))
    .repeat .strlen(text) - 1, i
        .byte .strat(text, i + 1)
    .endrepeat
        .byte >(handler) & (mask), <(handler)
.endmacro

; keyword TEXT, HANDLER: a word or a symbol. Some of its first characters and a full stop match too.
.macro keyword text, handler
        keyword_entry text, handler, $FF
.endmacro

; whole_keyword TEXT, HANDLER: one that cannot be abbreviated.
.macro whole_keyword text, handler
        keyword_entry text, handler, $FF ^ MAY_ABBREVIATE
.endmacro

.macro end_keywords
        .ident(.sprintf("keyword_%d", keyword_count)) = 0
        keyword_count .set keyword_count + 1
.endmacro

; match TABLE: jumps to the handler of the keyword at text_index, or to the fallback. See match_keyword.
.macro match name
        lda #<name
        ldy #>name
        jmp match_keyword
.endmacro

; call_match TABLE: the same, but the handler's RTS comes back here.
.macro call_match name
        lda #<name
        ldy #>name
        jsr match_keyword
.endmacro
