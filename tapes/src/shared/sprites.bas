// Moving shapes for modes 4 and 4a. They are drawn by exclusive OR, so drawing one again rubs it out. Places are in
// dots from the top left, 256 across in either mode; in colour they must be even. It uses #400 to #6FF, and
// keeps the shapes from #700 up, or from the address put in `store` after `shapes`.
//
//   LINK shapes   starts the set afresh from the pictures at X+256*Y. A is the background's byte: #AA for blue, or 0
//                 for two colours
//   LINK cut      makes the next A pictures, each X bytes wide and Y rows high, the next shapes. They count from 1 to 31
//   LINK stamp    draws shape A at X,Y, for good
//   LINK sprite   moves sprite X, from 0 to 14, to X?across and X?down, as shape X?look. Shape 0 hides it
//   LINK forget   hides every sprite without drawing, for a screen that has been cleared
//
// From machine code, `sprite` keeps X. Rows from page ?floor on are not drawn, nor those above the top.
//name across #400
//name down #420
//name look #440
//name shown 16 how far on in each of those three the screen's present state is kept
//name last_byte #460 of a row of each shape
//name shape_rows #480
//name copy_low #500 where each shape is kept, at each of the eight places in a byte
//name copy_high #600
//name floor #A0
//name slot #A1
//name picture #A2 an address
//name store #A4 an address
//name shape_count #A6
//name sprite_paper #A7
//name from #52 an address; these four are for the old shape, and the same for the new one are 6 further on
//name onto #54 an address
//name row_end #56
//name rows_left #57
//built
:shapes STA sprite_paper;STX picture;STY picture+1
  LDA @0;STA store;STA shape_count;STA shape_rows
  LDA @7;STA store+1;LDA @#98;STA floor
:forget LDA @0;LDX @31
:_next STA look,X;DEX;BPL _next;RTS

// A row gets a blank byte at its end, so that each copy is the last one with all its bits moved along.
:cut STA slot;STX row_end;STY from+6
:_shape INC shape_count;LDX shape_count;LDA row_end;STA last_byte,X
  LDA from+6;STA shape_rows,X;STA rows_left;LDY @0
:_row LDX @0;LDA row_end;STA onto
:_byte LDA (picture,X);EOR sprite_paper;STA (store),Y;INY
  INC picture;BNE _same;INC picture+1
:_same DEC onto;BNE _byte;TXA;STA (store),Y;INY;DEC rows_left;BNE _row
  STY onto;LDA shape_count;ASL A;ASL A;ASL A;STA onto+1
:_copy LDX onto+1;LDA store;STA copy_low,X;STA from
  LDA store+1;STA copy_high,X;STA from+1
// In colour an odd place is never drawn, so the next copy goes over it.
  TXA;LSR A;LDA sprite_paper;BEQ _on;BCS _shift
:_on CLC;LDA store;ADC onto;STA store;BCC _shift;INC store+1
:_shift LDY @0;LDX onto;CLC
:_bits LDA (from),Y;ROR A;STA (store),Y;INY;DEX;BNE _bits
  INC onto+1;LDA onto+1;AND @7;BNE _copy;DEC slot;BNE _shape;RTS

:stamp STA look+15;STX across+15;STY down+15
  LDA @0;STA look+15+shown;LDX @15
:sprite LDA look,X;CMP look+shown,X;BNE _move
  LDA across,X;CMP across+shown,X;BNE _move
  LDA down,X;CMP down+shown,X;BNE _move;RTS
:_move STX slot;TXA;ORA @shown;LDX @0;JSR aim;LDA slot;LDX @6;JSR aim
// A row of the old and a row of the new in turn, so that the beam never finds the sprite missing.
:_old DEC rows_left;BMI _new;LDY row_end;LDA onto+1;CMP floor;BCS _under
:_rub LDA (from),Y;EOR (onto),Y;STA (onto),Y;DEY;BPL _rub
:_under LDX @0;JSR next_row
:_new DEC rows_left+6;BMI _test;LDY row_end+6
  LDA onto+7;CMP floor;BCS _below
:_draw LDA (from+6),Y;EOR (onto+6),Y;STA (onto+6),Y;DEY;BPL _draw
:_below LDX @6;JSR next_row;JMP _old
:_test LDA rows_left;BPL _old;LDX slot;LDA look,X;STA look+shown,X
  LDA across,X;STA across+shown,X;LDA down,X;STA down+shown,X;RTS

:next_row SEC;LDA from,X;ADC row_end,X;STA from,X;BCC _down;INC from+1,X
:_down CLC;LDA onto,X;ADC @32;STA onto,X;BCS _page;RTS
:_page LDA onto+1,X;ADC @0;AND @#9F;STA onto+1,X;RTS

// Sets up the old shape, or the new if X is 6, from entry A of the tables.
:aim TAY;LDA down,Y;STA onto+1,X;LDA across,Y
  LSR onto+1,X;ROR A;LSR onto+1,X;ROR A;SEC;ROR onto+1,X;ROR A;STA onto,X
  LDA onto+1,X;AND @#9F;STA onto+1,X
  LDA across,Y;AND @7;STA from,X;LDA look,Y;TAY
  LDA last_byte,Y;STA row_end,X;LDA shape_rows,Y;STA rows_left,X
  TYA;ASL A;ASL A;ASL A;ORA from,X;TAY
  LDA copy_low,Y;STA from,X;LDA copy_high,Y;STA from+1,X;RTS
//end
