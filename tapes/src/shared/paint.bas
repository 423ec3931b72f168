// Still pictures and their words, for modes 4 and 4a. A tape that uses this must use `letters` too, and
// must leave CLEAR and COLOUR to it.
//
// A colour is a byte of the screen: green, yellow, blue or red in mode 4a, and black or white in mode 4. Any other byte
// is a pattern, moved along a point on every second row, so grey and orange are chequers. A shape has its bottom left
// at the graphics cursor, which MOVE sets, and must lie on the screen.
//
//   LINK colour_page   starts mode 4a, filled with A. That is ?backdrop, on which words are shown in the colour ?pen
//   LINK black_page    starts mode 4, in white on black
//   LINK first_colours undoes its change of colour set, for a page of text. Stopping does so too
//   LINK box           fills X points across by Y up with A. `invert` is the same by exclusive OR
//   LINK oval          fills the ellipse that fits such a box, of up to 127 rows
//   LINK scene         draws the list at P: `a_box` or `an_oval`, colour, x, y, width, height, and so on up to a 0.
//                      Places count from the cursor, and the colour `chosen` is A
//   LINK stencil       draws the shape at P in A, with each point X by Y. It begins with its bytes across and its rows
//   LINK say           wipes the bottom line, and centres the next PRINT there. `tell` has the line above, and
//                      `say_at` the line at Y
//   LINK caption       is `centre` for one PRINT at size A: #23 is twice as wide and three times as tall
//   LINK jot           is `write`, at size 1
//   LINK offer         is `again`, with its words on the bottom line
//
// The last four also pass their words to the system with the screen off, so that a transcript has them. While anything
// is being drawn, the routine whose address is at `meanwhile` is called about once a frame.
//name green 0
//name yellow #55
//name blue #AA
//name red 255
//name orange #77
//name black 0
//name white 255
//name grey #AA
//name chosen 1
//name a_box 1
//name an_oval 2
//name pen #3FD
//name cursor_x #3C1
//name cursor_y #3C3
//name p_low #331 of the variable P
//name p_high #34C
// #62 to #77 are the assembler's and floating point's, but are free during a LINK.
//name row_address #62
//name span_left #64
//name span_width #65
//name span_row #66
//name row_colours #67 for even and odd rows
//name span_colour #69
//name span_mask #6A
//name span_end #6B
//name span_last #6C its last byte
//name covered #6D the bits that are painted over, and not inverted
//name box_left #6E
//name box_foot #6F
//name box_width #70
//name box_height #71
//name rows_done #72
//name curve_rest #73
//name curve_step #74
//name outline #75 an address
//name outline_bits #77
//built
:backdrop BYTES 0
:chosen_colour BYTES 0
:meanwhile BYTES do_nothing&255,do_nothing/256
:work_left BYTES 0
:point_routine BYTES 0,0
:edge_masks BYTES 255,127,63,31,15,7,3,1,0
// How far in the edge of a circle is, in 256ths of its width, from its foot up to its middle.
:curve
  BYTES 112,100,93,86,81,76,72,68,64,61,58,55,52,49,47,44,42,40,38,36,34,32,31,29,27,26,24,23,21,20,19,18,17
  BYTES 15,14,13,12,11,11,10,9,8,7,7,6,5,5,4,4,3,3,2,2,2,1,1,1,1,0,0,0,0,0,0,0

:black_page LDA @black;LDX @#AA;LDY @#F7;JSR new_page;LDA @white;STA pen
  LDA @7;STA #B003;LDA @#F0;STA #B000;RTS
:colour_page LDX @#A0;LDY @#DF;JSR new_page;LDA @yellow;STA pen;LDA @#D0;STA #B000
:first_colours LDA @6;STA #B003;RTS
// X and Y are the mode's point routine, as CLEAR and COLOUR would set it.
:new_page STA backdrop;STX point_routine;STY point_routine+1
  LDX @counted_point&255;STX #3FE;LDX @counted_point/256;STX #3FF;LDX @#97;LDY @0;STY row_address
:_page STX row_address+1
:_byte STA (row_address),Y;INY;BNE _byte;DEX;BMI _page;INY;STY paper
:small_letters LDA @1;STA wide;STA tall;RTS

// Work is counted in points, and a row of a shape is worth two. Each new shape ends the count, as BASIC has been busy.
:counted_point JSR count_work;JMP (point_routine)
:count_work DEC work_left;BPL do_nothing;LDA @60;STA work_left;JMP (meanwhile)
:do_nothing RTS

:at_cursor STX box_width;STY box_height;LDX cursor_x;STX box_left;LDX cursor_y;STX box_foot
:set_colour LDX @0;STX work_left;DEX;STX covered;STA row_colours;CMP @128;ROL A;TAX;LDA #B000;AND @32;BNE _done
  TXA;CMP @128;ROL A;TAX
:_done STX row_colours+1;RTS

:invert JSR at_cursor;INC covered;BEQ fill_box
:box JSR at_cursor
:fill_box LDA box_left;STA span_left;LDA box_width;STA span_width;LDA box_foot;STA span_row
:_row JSR span;INC span_row;DEC box_height;BNE _row;RTS

// Fills span_width points of one row. A point of mode 4a is two bits.
:span DEC work_left;JSR count_work;LDA @191;SEC;SBC span_row;BCC _end;LDX @0;STX row_address
  LSR A;ROR row_address;LSR A;ROR row_address;LSR A;ROR row_address;ORA @128;STA row_address+1
  LDA span_row;AND @1;TAX;LDA row_colours,X;STA span_colour
  LDA span_left;TAX;CLC;ADC span_width;TAY;LDA #B000;AND @32;BNE _bits
  TXA;ASL A;TAX;TYA;ASL A;TAY
:_bits DEY;TYA;AND @7;STA span_end;TYA;LSR A;LSR A;LSR A;STA span_last
  TXA;LSR A;LSR A;LSR A;TAY;TXA;AND @7;TAX;LDA edge_masks,X;CPY span_last;BCS _last;JSR _merge
:_whole INY;CPY span_last;BCS _tail;LDA (row_address),Y;AND covered;EOR (row_address),Y;EOR span_colour
  STA (row_address),Y;JMP _whole
:_tail LDA @255
:_last LDX span_end;ORA edge_masks+1,X;EOR edge_masks+1,X
:_merge STA span_mask;LDA (row_address),Y;AND covered;EOR span_colour;AND span_mask
  EOR (row_address),Y;STA (row_address),Y
:_end RTS

// A row from the foot and a row from the top in turn. Row R is at step (2R+1)*64/height of the curve.
:oval JSR at_cursor
:fill_oval LDA @0;STA rows_done;STA curve_step;LDA @64
:_climb CMP box_height;BCC _row;SBC box_height;INC curve_step;BNE _climb
:_row STA curve_rest;LDX curve_step;LDA curve,X;STA span_mask;LDA @0;LDX @8
:_times LSR span_mask;BCC _shift;CLC;ADC box_width
:_shift ROR A;DEX;BNE _times;ADC @0;STA span_mask;ADC box_left;STA span_left
  LDA box_width;SEC;SBC span_mask;SBC span_mask;BEQ _next;STA span_width
  LDA box_foot;CLC;ADC rows_done;STA span_row;JSR span
  LDA box_foot;CLC;ADC box_height;CLC;SBC rows_done;STA span_row;JSR span
:_next INC rows_done;LDA rows_done;ASL A;CMP box_height;LDA curve_rest;ORA @128;BCC _climb;RTS

:at_outline LDX p_low;STX outline;LDX p_high;STX outline+1;RTS
:next_outline LDY @0;LDA (outline),Y;INC outline;BNE _end;INC outline+1
:_end RTS

:scene STA chosen_colour;JSR at_outline
:_part JSR next_outline;TAX;BEQ _end;PHA;JSR next_outline;CMP @chosen;BNE _colour;LDA chosen_colour
:_colour JSR set_colour;JSR next_outline;CLC;ADC cursor_x;STA box_left
  JSR next_outline;CLC;ADC cursor_y;STA box_foot;JSR next_outline;STA box_width;JSR next_outline;STA box_height
  PLA;LSR A;BCC _oval;JSR fill_box;JMP _part
:_oval JSR fill_oval;JMP _part
:_end RTS

// From the top row down, with each run of points as one box. It keeps the width of a point in curve_rest, and counts
// the bytes of a row in curve_step.
:stencil_bytes BYTES 0
:point_height BYTES 0
:stencil STX curve_rest;STY point_height;JSR at_cursor;JSR at_outline
  JSR next_outline;STA stencil_bytes;JSR next_outline;STA rows_done;TAX;LDA box_foot
:_top CLC;ADC point_height;DEX;BNE _top;STA box_foot
:_row LDA box_foot;SEC;SBC point_height;STA box_foot;LDA cursor_x;STA box_left
  LDA @0;STA box_width;LDA stencil_bytes;STA curve_step
:_byte JSR next_outline;SEC;ROL A;STA outline_bits
:_point BCC _gap;LDA box_width;CLC;ADC curve_rest;STA box_width;JMP _on
:_gap JSR end_run
:_on ASL outline_bits;BNE _point;DEC curve_step;BNE _byte;JSR end_run;DEC rows_done;BNE _row;RTS
:end_run LDA box_width;BEQ _skip;LDA point_height;STA box_height;JSR fill_box
:_skip LDA box_left;CLC;ADC box_width;CLC;ADC curve_rest;STA box_left;LDA @0;STA box_width;RTS

:offer JSR say;LDX @0
:_next LDA offer_words,X;JSR #FFE9;INX;CMP @13;BNE _next;JMP again
:offer_words TEXT "RETURN: AGAIN   ESC STOPS"

:tell LDY @14;BNE say_at
:say LDY @3
:say_at TYA;PHA;DEY;DEY;STY box_foot;LDA @0;STA box_left;STA box_width;LDA @11;STA box_height
  LDA backdrop;JSR set_colour;JSR fill_box;PLA;TAY
  LDA #B000;AND @32;ASL A;ADC @64;TAX;LDA @#11
:caption PHA;AND @15;STA tall;PLA;LSR A;LSR A;LSR A;LSR A;STA wide;JSR centre;JMP begin_echo
:jot JSR write
:begin_echo LDA @echo&255;LDX @echo/256;JMP set_writer
// The top bit of #E0 turns the screen off.
:echo ASL #E0;SEC;ROR #E0;JSR #FE52;ASL #E0;LSR #E0;JSR gather;CMP @13;BNE _end;JSR small_letters;LDA @13
:_end RTS
//end
