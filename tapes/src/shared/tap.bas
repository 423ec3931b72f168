// Reads keys by looking once a frame. Unlike `key` it can give up, and it keeps up to eight keys that are typed while
// `paint` is drawing. A tape that uses this must use `paint` first.
//
//   LINK tap        waits up to A frames, or for ever if A is 0, and gives the code of a new key, or 0. The cursor keys
//                   give go_left, go_right, go_down and go_up, and repeat when held. ESC stops
//   LINK steer      is the same, but the four in $steering_keys, at first Z, X, / and :, count as the cursor keys
//   LINK skip_held  forgets those keys, and any that is down now. Call it as a player's turn begins
//   LINK rasp       is a `buzz` that keeps keys too. `listen_once` keeps one in the middle of any other slow work
//name go_left 8
//name go_right 9
//name go_down 10
//name go_up 11
//built
:queue BYTES 0,0,0,0,0,0,0,0
:queued BYTES 0
:last_key BYTES 0
:repeat_in BYTES 0
:frames_left BYTES 0
:is_steering BYTES 0
:steering_keys TEXT "ZX/:"
// The codes of the first 16 keys of the matrix. The rest are in the order of their characters, but for , - . and /.
:odd_keys BYTES 32,0,0,0,0,0,go_right,go_up,0,0,0,0,0,13,0,127

:skip_held JSR #FE71;STY last_key;LDA @0;STA queued;RTS

// Looks at the keyboard, and queues a key that is new.
:listen_once JSR #FE71;CPY @59;BNE _look;JMP stop
:_look CPY last_key;STY last_key;BEQ _end;LDA @18;STA repeat_in;JSR key_code;BEQ _end
  LDX queued;CPX @8;BCS _end;STA queue,X;INC queued
:_end RTS

:rasp JSR _part;JSR _part
:_part JSR listen_once;LDX @250;LDY @10;JMP tone

:steer SEC;BCS read_tap
:tap CLC
:read_tap ROR is_steering;STA frames_left
:_frame LDA queued;BNE _take;JSR #FE66;JSR listen_once;LDA queued;BNE _take
  DEC repeat_in;BNE _none;LDA @7;STA repeat_in;LDY last_key;JSR key_code
  JSR direction;CMP @go_up+1;BCS _none;TAX;BNE _give
:_none LDA frames_left;BEQ _frame;DEC frames_left;BNE _frame;LDA @0;BEQ _give
:_take LDY queue;LDX @0
:_close_up LDA queue+1,X;STA queue,X;INX;CPX @7;BNE _close_up;DEC queued;TYA;JSR direction
:_give JMP result

// Gives the code of key number Y, or 0.
:key_code TYA;BMI _none;CMP @16;BCS _plain;LDA odd_keys,Y;BEQ _end;CMP @go_up+1;BCS _end
  BIT #B001;BMI _end;EOR @1
:_end TAX;RTS
:_none LDA @0;RTS
:_plain ADC @31;CMP @60;BCC _end;CMP @64;BCS _end;SBC @15;RTS

:direction BIT is_steering;BPL _end;LDX @3
:_next CMP steering_keys,X;BEQ _found;DEX;BPL _next
:_end RTS
:_found TXA;ORA @go_left;RTS

:listen_meanwhile LDA @listen_once&255;STA meanwhile;LDA @listen_once/256;STA meanwhile+1;RTS
//end
LINK listen_meanwhile
