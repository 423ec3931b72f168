// What every tape has: keys, the foot of the screen, sound, and a tidy stop. tapes/README.md has the contracts.
//name text #28C3 up to 60 characters, for refuse and play
//name pitch #B0
//name ticks #B1
//name hiss #B2
//name has_foot #B3
//name string #B4 an address
//name place #B6
//name beat #B7
//name speaker #B002
//name read_vector #20A
//name write_vector #208
house: REM THE ROUTINES THAT ALL THE TAPES SHARE
DIM ZZ(last_label);FOR K=0 TO last_label;ZZK=-1;NEXT
//built
// Stores at P the hexadecimal in the REM lines that follow, as far as a full stop. That is six times as quick as `!`.
// Locations 5 and 6 point into the line that BASIC is running, and a line's digits begin 8 bytes after the last line.
:unpack LDA #331;STA string;LDA #34C;STA string+1;LDA 5;STA #52;LDA 6;STA #53;LDX @0;LDY @255
:_seek INY;LDA (#52),Y;CMP @13;BNE _seek
:_line TYA;CLC;ADC #52;STA #52;BCC _first;INC #53
:_first LDY @8
:_byte LDA (#52),Y;CMP @13;BEQ _line;CMP @46;BEQ _end
  JSR _digit;ASL A;ASL A;ASL A;ASL A;STA #54;LDA (#52),Y;JSR _digit;ORA #54;STA (string,X)
  INC string;BNE _byte;INC string+1;BNE _byte
:_digit INY;CMP @65;BCC _low;SBC @7
:_low AND @15
:_end RTS
//end
?has_foot=0
//built
// The half periods of A to G, with C as middle C, and then of the same an octave higher.
:scale BYTES 0,86,77,146,130,116,109,97
  BYTES 0,43,38,72,64,57,54,48
:start_words TEXT " RETURN STARTS        ESC STOPS"
:again_words TEXT " RETURN: AGAIN        ESC STOPS"
:win_tune TEXT "CEGc Gcc"
:lose_tune TEXT "GFEDCCC"

// However BASIC comes to its prompt, it asks for a key, and the read vector brings it here. After an error the
// message is left on the screen.
:at_prompt LDA 0;BEQ stop;JSR release;JMP #FE94
:stop JSR release;JSR #FD69;JMP #C2CA
// A tape may have used the 6522's interrupts or the second colour set, so those are switched off too.
:release LDA @6;STA #B003;LDA @127;STA #B80E;LDA @#52;LDX @#FE;JSR set_writer
  LDA @#94;BNE set_reader
:guard LDA @0;STA 0;LDA @at_prompt&255;LDX @at_prompt/256
:set_reader STA read_vector;STX read_vector+1;RTS
:set_writer STA write_vector;STX write_vector+1;RTS

:start LDA @start_words&255;LDX @start_words/256
  JSR foot
// The screen is off while it waits, so that the cursor keys cannot move or mark anything.
:key SEC;JSR #FD11;JSR #FE94;CLC;JSR #FD11
  CMP @27;BEQ stop;LSR has_foot;BCC _fold
  LDX #81FF;CPX @#A0;BNE _fold;LDX @31;TAY;LDA @32
:_wipe STA #81E0,X;DEX;BPL _wipe;TYA
:_fold CMP @97;BCC result;CMP @123;BCS result;AND @95
// Gives A to BASIC, in the four bytes of K.
:result LDX @0;STX #347;STX #362;STX #37D;STA #32C;RTS

:again LDA @again_words&255;LDX @again_words/256;JSR foot
  JSR key;CMP @89;BEQ _yes;CMP @13;BEQ _yes
  CMP @78;BNE again;JMP stop
:_yes RTS

// Shows the string at A,X in inverse on the last row of a text screen.
:foot STA string;STX string+1;LDA #B000;AND @16;BNE _end
  TAX;TAY
:_next LDA (string),Y;INY;CMP @13;BNE _show;DEY;LDA @32
:_show AND @63;ORA @128;STA #81E0,X;INX;CPX @32;BNE _next
  LDA @1;STA has_foot
:_end RTS

:refuse LDA @text&255;LDX @text/256;JSR foot
:buzz LDX @250;LDY @30;BNE tone
:blip LDX @40;LDY @4
:tone STX pitch;LDA @0;STA ticks
:_count DEX;BNE _time
  LDA speaker;EOR @4;STA speaker;LDX pitch
:_time DEC ticks;BNE _count;DEY;BNE _count;RTS

// Multiplying by 5 and adding 1 goes through all 256 bytes, and leaves RND alone.
:noise STX pitch;LDX @1
:_count DEX;BNE _time;LDA speaker;EOR @4;STA speaker
  LDA hiss;ASL A;ASL A;SEC;ADC hiss;STA hiss
  AND pitch;TAX;INX
:_time DEC ticks;BNE _count;DEY;BNE _count;RTS

:win LDA @win_tune&255;LDX @win_tune/256;LDY @25;BNE tune
:lose LDA @lose_tune&255;LDX @lose_tune/256;LDY @35
  BNE tune
:play LDA @text&255;LDX @text/256
:tune STA string;STX string+1;STY beat;LDY @0
:_next STY place;LDA (string),Y;CMP @13;BEQ _end
  CMP @96;AND @7;BEQ _rest;BCC _note;ORA @8
:_note TAY;LDX scale,Y;LDY beat;JSR tone
:_on LDY place;INY;BNE _next
:_end RTS
:_rest LDY beat
:_wait DEC ticks;NOP;NOP;BNE _wait;DEY;BNE _wait;BEQ _on
//end
LINK guard
