; Programs are paced by the interpreter, so wherever ours is quicker than the original it spends the difference.

; The delays that common/pace.s has, in cycles with the JSR.
.define PACE_STEPS 12, 24, 36, 48, 60, 72, 96, 120, 144, 180, 216, 264, 324, 396, 492, 612, 756, 936

; Sets @pace_step to the one of the steps that is nearest to CYCLES.
.macro nearest_pace cycles, steps
    .repeat (.tcount({steps}) + 1) / 2, i
        @pace_candidate .set .mid(i * 2, 1, {steps})
        .if cycles * 2 > @pace_step + @pace_candidate
            @pace_step .set @pace_candidate
        .endif
    .endrepeat
.endmacro

.macro choose_pace cycles
        .assert cycles <= 1000, error, "too long for one pace"
        @pace_step .set 12
        nearest_pace cycles, {PACE_STEPS}
.endmacro

; pace CYCLES: spends about that long. Keeps all registers and flags; takes up to 8 bytes of stack.
.macro pace cycles
        choose_pace cycles
        jsr .ident(.sprintf("pace_%d", @pace_step))
.endmacro

; pace_and_return CYCLES: the same, in place of an RTS.
.macro pace_and_return cycles
        choose_pace cycles + 3
        jmp .ident(.sprintf("pace_%d", @pace_step))
.endmacro
