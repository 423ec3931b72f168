; Moving numbers between the registers, memory and BASIC's slots.

        .include "atom.inc"
        .include "workspace.inc"

; load_one, load_constant, load_other: unpacks into other the number 1, the constant whose address has the low byte A,
; or the five bytes at pointer.
;   Out:      pointer = the number's address
routine load_one
        lda #<one
entry load_constant
        sta pointer
        lda #>constants
        sta pointer+1
entry load_other
        ldy #NUMBER_SIZE - 1
@byte:  lda (pointer),y
        sta other_exponent,y
        dey
        bpl @byte
        ; Runs on.

; unpack_other: makes a register of the five bytes of a variable, which are in other from its exponent on.
;   Keeps:    X, Y, acc
entry unpack_other
        lda other_mantissa
        and #NEGATIVE
        sta other_sign
        lda #0
        sta other_last
    .repeat NUMBER_SIZE, byte
        ora other_exponent + byte
    .endrepeat
        beq @zero
        asl other_mantissa
        sec
        ror other_mantissa
@zero:  rts

; pop_other: takes into other the number that push_acc left in the top slot.
;   Out:      X = slots_used
;   Keeps:    Y, acc
routine pop_other
        jsr pop_bytes
        jmp unpack_other

; pop_bytes: pop_other without the unpacking, so that it also serves for an integer.
;   Out:      the slot's four bytes at the top of other's mantissa, most significant first; X = slots_used
;   Keeps:    Y, acc
routine pop_bytes
        dec slots_used
        ldx slots_used
        lda slot_exponent,x
        sta other_exponent
        lda slot_byte0,x
        sta other_mantissa+3
        lda slot_byte1,x
        sta other_mantissa+2
        lda slot_byte2,x
        sta other_mantissa+1
        lda slot_byte3,x
        sta other_mantissa
        rts

; push_acc: pushes acc, which has been rounded.
; push_bytes: pushes A and the next three bytes of acc's mantissa as an integer.
;   Out:      X = slots_used
routine push_acc
        jsr signed_top_byte
entry push_bytes
        inc slots_used
        ldx slots_used
        sta slot_byte3-1,x
        lda acc_mantissa+1
        sta slot_byte2-1,x
        lda acc_mantissa+2
        sta slot_byte1-1,x
        lda acc_mantissa+3
        sta slot_byte0-1,x
        lda acc_exponent
        sta slot_exponent-1,x
        rts

; signed_top_byte: A = the top of acc's mantissa as a variable has it, with the sign in place of the leading 1.
; Storing it in acc_mantissa leaves the variable's five bytes from acc_exponent on.
;   Keeps:    X, Y, C, acc
routine signed_top_byte
        lda acc_mantissa
        and #<~NEGATIVE
        ora acc_sign
        rts

; swap_registers: exchanges acc and other.
;   Out:      X = $FF
;   Keeps:    C
routine swap_registers, ONE_PAGE
        ldx #REGISTER_SIZE - 1
@byte:  ldy acc,x
        lda other,x
        sty other,x
        sta acc,x
        dex
        bpl @byte
        rts

; save_first, save_second: copies acc to that saved register, and to other.
; recall_first, recall_second: copies that saved register to other.
;   Keeps:    acc, and the saved register that is not named
routine save_first
        sec
        skip_byte
entry recall_first
        clc
        ldy #first_saved - float_spare + REGISTER_SIZE - 1
        bne copy_saved          ; always
entry save_second
        sec
        skip_byte
entry recall_second
        clc
        ldy #second_saved - float_spare + REGISTER_SIZE - 1
copy_saved:
        ldx #REGISTER_SIZE - 1
@byte:  bcc @recall
        lda acc,x
        sta float_spare,y
@recall:
        lda float_spare,y
        sta other,x
        dey
        dex
        bpl @byte
        rts

; clear_acc: acc = 0.
;   Out:      A = 0
routine clear_acc
        ldx #REGISTER_SIZE
        lda #0
@byte:  sta acc-1,x
        dex
        bne @byte
        rts
