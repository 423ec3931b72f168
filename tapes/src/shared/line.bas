// Reads an answer that ends with RETURN. Unlike INPUT it cannot overflow, and never evaluates what is typed.
//name reply #21C up to 32 characters
//name reply_length #B8
//name reply_room #B9
//built
:line STA reply_room;LDA @0;STA reply_length;JSR cursor
:_key JSR key;LDX reply_length;CMP @13;BEQ _end
  CMP @127;BEQ _delete;CMP @32;BCC _key;CMP @96;BCS _key
  CPX reply_room;BCS _key
  STA reply,X;INC reply_length;BNE _echo
:_delete DEX;BMI _key;STX reply_length
:_echo JSR #FFF4;JMP _key
:_end STA reply,X;JSR cursor
// The number is built up in #52 to #54, which BASIC spares during a LINK, by adding it ten times to each digit.
  LDA @0;LDX @2
:_zero STA #52,X;DEX;BPL _zero
  LDY reply_length;BEQ _no_number;CPY @8;BCS _no_number
  TAY
:_digit LDA reply,Y;EOR @48;CMP @10;BCS _no_number
  STA #56;LDA @0;STA #57;STA #58;LDX @10
:_add CLC;LDA #56;ADC #52;STA #56;LDA #57;ADC #53;STA #57
  LDA #58;ADC #54;STA #58;DEX;BNE _add
  STA #54;LDA #57;STA #53;LDA #56;STA #52
  INY;CPY reply_length;BNE _digit
  JSR result;LDA #53;STA #347;LDA #54;STA #362;RTS
:_no_number LDA @255;STA #32C;STA #347;STA #362;STA #37D
  RTS

// Shows a hidden cursor, or hides it again.
:cursor LDA #E1;EOR @128;STA #E1
  LDY #E0;LDA (#DE),Y;EOR @128;STA (#DE),Y;RTS

:erase DEC reply_length;BMI _end;LDA @127;JSR #FFF4
  JMP erase
:_end INC reply_length;RTS
//end
