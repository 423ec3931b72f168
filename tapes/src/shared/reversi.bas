// The rules of Othello. The board is 10 by 10, so that it has a border: square 10*row+column holds 0, or side 1 or 2.
// Row 1 is at the top.
//
//   LINK opening   sets out the four discs
//   LINK trap      gives the number of discs that side A turns from square X, and lists their squares at `trapped`
//   LINK survey    gives the number of moves that side A has, and lists their squares at `moves`
//   LINK step      gives the square next to X in the direction A, which is a code of `tap`. It stops at an edge
//
// side?discs is that side's count, which the tape keeps up. square?weights says how good a square is to hold.
//name board #2800
//name trapped #2868
//name moves #2880
//name discs #80 three bytes
//name mover #83
//name origin #84
//name heading #85
//name trap_count #86
//name move_count #87
//built
:headings BYTES -1,1,10,-10,9,-9,11,-11
// Each is 15 more than the square's true weight, so that none is negative.
:weights BYTES 0,0,0,0,0,0,0,0,0,0
  BYTES 0,114,17,30,23,23,30,17,114,0
  BYTES 0,17,0,15,16,16,15,0,17,0
  BYTES 0,30,15,24,20,20,24,15,30,0
  BYTES 0,23,16,20,18,18,20,16,23,0
  BYTES 0,23,16,20,18,18,20,16,23,0
  BYTES 0,30,15,24,20,20,24,15,30,0
  BYTES 0,17,0,15,16,16,15,0,17,0
  BYTES 0,114,17,30,23,23,30,17,114

:opening LDA @0;LDX @99
:_next STA board,X;DEX;BPL _next;LDX @1;STX board+45;STX board+54
  INX;STX board+44;STX board+55;STX discs+1;STX discs+2;RTS

:trap STA mover;STX origin
:try_origin LDY @0;STY trap_count;LDA origin;JSR is_inside;BCS _end;LDX origin;LDA board,X;BNE _end
  LDA @7;STA heading
:_line LDY trap_count;LDA origin
:_along LDX heading;CLC;ADC headings,X;TAX;LDA board,X;BEQ _next;CMP mover;BEQ _closed
  TXA;STA trapped,Y;INY;BNE _along
:_closed STY trap_count
:_next DEC heading;BPL _line
:_end LDA trap_count;JMP result

:survey STA mover;LDA @0;STA move_count;LDA @11;STA origin
:_square JSR try_origin;TAX;BEQ _next;LDX move_count;LDA origin;STA moves,X;INC move_count
:_next INC origin;LDA origin;CMP @89;BNE _square;LDA move_count;JMP result

:step STX origin;AND @3;TAY;TXA;CLC;ADC headings,Y;TAY;JSR is_inside;TYA;BCC _end;LDA origin
:_end JMP result

// Clears the carry if square A is not part of the border.
:is_inside SEC;SBC @11;CMP @78;BCS _end;SEC
:_tens SBC @10;BCS _tens;ADC @10;CMP @8
:_end RTS
//end
