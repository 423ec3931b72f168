; RND.

        .include "basic.inc"

; random_number: makes 32 steps of the seed, and pushes its low four bytes. random_steps makes Y steps.
;   Out:      A = 0, X = slots_used, Y = text_index, C = the last bit to leave the seed
;   Changes:  only the seed, the slot and slots_used, which may hold anything
routine_at $C986, random_number
        ldy #32
entry random_steps, $C988
        lda #1 << 3
        and seed+2
        cmp #1                  ; C = bit 19
        adc seed+4
        lsr                     ; C = bit 19 XOR bit 32
        rol seed
        rol seed+1
        dey
        rol seed+2
        rol seed+3
        rol seed+4
        tya
        bne random_steps
        ldy #seed
        jmp push_from
