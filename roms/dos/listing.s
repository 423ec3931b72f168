; Listing the catalogue.

NO_ENTRY        = $FF

other_qualifier = size

; list_catalogue: prints the title and the names, in order, from the catalogue in memory.
list_catalogue:
        ldx #0
@title: lda title_start,x
        cpx #TITLE_START_LENGTH
        bcc @letter
        lda title_end-TITLE_START_LENGTH,x
@letter:
        jsr oswrch
        inx
        cpx #TITLE_LENGTH
        bne @title
        jsr print_inline
        .byte " DRIVE "
        lda drive
        and #DRIVE_BITS
        jsr print_hex_digit
        jsr print_inline
        .byte " QUAL "
        lda qualifier
        jsr oswrch
        ldy #NO_ENTRY
@file:  sty last_listed
        jsr find_next_listed
        bne @list
        jmp oscrlf
@list:  ldx last_listed
        cpx #NO_ENTRY
        beq @new_qualifier
        jsr compare_qualifiers
        bne @new_qualifier
        inc list_column
        lda list_column
        lsr a                   ; two names to a line
        bcs @indent
        jsr oscrlf
@indent:
        ldx #6
        bne @name               ; always
@new_qualifier:
        lda #0
        sta list_column
        jsr oscrlf
        jsr print_qualifier
        lda #':'
        jsr oswrch
        ldx #4
@name:  jsr print_spaces
        jsr print_name
        jmp @file

; Gives in Y the lowest entry that sorts after last_listed, or sets Z if there is none.
find_next_listed:
        lda #NO_ENTRY
        sta next_listed
        ldy entries_end
@entry: tya
        beq @done
        jsr previous_entry
        ldx last_listed
        cpx #NO_ENTRY
        beq @unlisted
        jsr compare_entries
        bcs @entry
@unlisted:
        ldx next_listed
        cpx #NO_ENTRY
        beq @lowest
        jsr compare_entries
        bcc @entry
@lowest:
        sty next_listed
        jmp @entry
@done:  ldy next_listed
        cpy #NO_ENTRY
        rts

; Clears C if entry X sorts before entry Y. A damaged disc may have a name twice, so position settles a tie. Keeps Y.
compare_entries:
        sty temp
        jsr compare_qualifiers
        bne @done
@letter:
        lda entry_name,x
        cmp entry_name,y
        bne @done
        inx
        iny
        tya
        and #ENTRY_SIZE - 1
        cmp #NAME_LENGTH
        bne @letter
        txa
        sbc #NAME_LENGTH        ; X as it was given
        cmp temp
@done:  ldy temp
        rts

; Compares the qualifier of entry X with that of entry Y. The shifts drop their locks.
compare_qualifiers:
        lda entry_qualifier,y
        asl a
        sta other_qualifier
        lda entry_qualifier,x
        asl a
        cmp other_qualifier
        rts

; print_name: prints the name of entry Y, after # if it is locked and otherwise a space.
;   Keeps:    Y
print_name:
        lda #' '
        ldx entry_qualifier,y
        bpl @mark
        lda #'#'
@mark:  jsr oswrch
        tya
        tax
@letter:
        lda entry_name,x
        jsr oswrch
        inx
        txa
        and #ENTRY_SIZE - 1
        cmp #NAME_LENGTH
        bne @letter
        rts
