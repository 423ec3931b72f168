// What a game that runs in machine code needs each frame, in a graphics mode of 32 bytes a row.
//
//   JSR frame     waits for the next flyback, and meanwhile plays any effect
//   JSR effect    starts one: for A frames from pitch X, which changes by Y each frame. A slide of 128 is a hiss
//   JSR controls  is `stick`, with RETURN as a second fire key
//   LINK settle   waits until those keys have been left alone for half a second, so that fire cannot skip a result
//   JSR random    gives a byte in A from RND's seed, and keeps X
//   LINK band     fills Y rows from row X down with the byte A
//   LINK figure   shows the digit A in byte column X, and steps X on. `figures` shows both digits of a decimal byte.
//                 They go on the seven rows from the address in `counter`, as ?figure_ink on ?figure_paper
//   LINK earn     adds the decimal bytes A, and X hundreds, to `score`, and shows it from column ?score_column
//
// `score` has two decimal digits to a byte, so print it with &. A tape that uses this must use `stick` first.
//name effect_left #A8
//name effect_pitch #A9
//name effect_slide #AA
//name counter #AC an address
//name figure_ink #AE
//name figure_paper #AF
//name score_column #AB
//name score #9C a word
//built
:digits
| ######.. ..##.... ######.. ######.. ##..##.. ######.. ######.. ######.. ######.. ######..
| ##..##.. ####.... ....##.. ....##.. ##..##.. ##...... ##...... ....##.. ##..##.. ##..##..
| ##..##.. ..##.... ....##.. ....##.. ##..##.. ##...... ##...... ....##.. ##..##.. ##..##..
| ##..##.. ..##.... ######.. ..####.. ######.. ######.. ######.. ....##.. ######.. ######..
| ##..##.. ..##.... ##...... ....##.. ....##.. ....##.. ##..##.. ..##.... ##..##.. ....##..
| ##..##.. ..##.... ##...... ....##.. ....##.. ....##.. ##..##.. ..##.... ##..##.. ....##..
| ######.. ######.. ######.. ######.. ....##.. ######.. ######.. ..##.... ######.. ######..

:effect STA effect_left;STX effect_pitch;STY effect_slide;RTS
:frame LDA effect_left;BNE _sound;JMP #FE66
:_sound DEC effect_left;CLC;LDA effect_pitch;ADC effect_slide;STA effect_pitch;LDY @0
:_wave LDA speaker;EOR @4;STA speaker;LDX effect_pitch
  LDA effect_slide;CMP @128;BNE _poll
  LDA hiss;ASL A;ASL A;ADC hiss;ADC @1;STA hiss;AND @63;TAX;INX
// Y is set once the picture has been seen, as the flyback that it may be in now does not count.
:_poll BIT speaker;BPL _flyback;LDY @1
:_count DEX;BNE _poll;BEQ _wave
:_flyback TYA;BEQ _count;RTS

// RETURN is bit 1 of the keyboard's row 6.
:controls LDA held_keys;PHA;JSR stick
  LDA #B000;TAX;ORA @6;STA #B000;LDA #B001;STX #B000
  AND @2;BNE _new;LDA held_keys;ORA @16;STA held_keys
:_new PLA;EOR @255;AND held_keys;STA new_keys;LDA held_keys;RTS

:settle LDA @30;STA effect_left
:_wait JSR #FE66;JSR controls;BNE settle;DEC effect_left;BNE _wait;RTS

// BASIC's RND leaves its number on the stack that location 4 counts, so it is dropped, and the seed is read instead.
:random TXA;PHA;LDY @8;JSR #C988;DEC 4;PLA;TAX;LDA 8;RTS

:band PHA;STY #54;TXA;LSR A;LSR A;LSR A;ORA @#80;STA #53
  TXA;ASL A;ASL A;ASL A;ASL A;ASL A;TAY;LDA @0;STA #52;PLA
:_row LDX @32
:_byte STA (#52),Y;INY;DEX;BNE _byte;CPY @0;BNE _next;INC #53
:_next DEC #54;BNE _row;RTS

:earn SED;CLC;ADC score;STA score;TXA;ADC score+1;STA score+1
  LDA @0;ADC score+2;STA score+2;CLD
  LDX score_column;JSR figure;LDA score+1;JSR figures;LDA score
:figures PHA;LSR A;LSR A;LSR A;LSR A;JSR figure;PLA
:figure AND @15;STA #52;ASL A;ASL A;ASL A;SEC;SBC #52;STA #52;TXA;TAY;LDX #52
:_row LDA figure_ink;EOR figure_paper;AND digits,X;EOR figure_paper;STA (counter),Y
  INX;TYA;CLC;ADC @32;TAY;CMP @224;BCC _row;AND @31;TAX;INX;RTS
//end
?effect_left=0;!counter=#AA558040
