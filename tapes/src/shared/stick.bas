// Reads the keys that are held now, several at once, without waiting.
//name steering #28BD the keys for left, right, up, down and fire
//name held_keys #BA
//name new_keys #BB
//built
// The bits of #B001 for the joystick's switches, in the order of `steering`. They are on row 0.
:switches BYTES 2,8,16,4,1
:stick LDA held_keys;STA new_keys;LDA @0;STA held_keys
  LDA #B001;AND @32;BNE _read;JMP stop
:_read LDX @4
:_key LDA steering,X;JSR is_down;BCS _found
  LDA #B001;AND switches,X;EOR @255;CMP @255
:_found ROL held_keys;DEX;BPL _key
  LDA new_keys;EOR @255;AND held_keys;STA new_keys
  LDA held_keys;JMP result

:held JSR is_down;LDA @0;ROL A;JMP result
// Sets the carry if the key for the character in A is down, and keeps X. A key's number is ten times its bit, plus
// 9, less its row.
:is_down SEC;SBC @32;BEQ _number;CMP @16;BCS _number
  ADC @16
:_number LDY @8
:_tens DEY;SEC;SBC @10;BCS _tens;EOR @255
  ORA #B000;STA #B000;LDA #B001;PHA
  LDA #B000;AND @#F0;STA #B000
  PLA;AND #F7C9,Y;EOR @255;CMP @255;RTS
//end
$steering="ZX:/ ";?held_keys=0
