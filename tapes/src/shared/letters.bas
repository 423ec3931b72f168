// Lets PRINT write in any graphics mode, at any size. What is printed is gathered at #100 until the line ends, and
// then plotted through the mode's point routine. #78 to #7F are floating point's, but are free meanwhile.
//name wide #3F9 the points across for each of the font's
//name tall #3FA
//name paper #3FB
//name pen_x #BD
//name pen_y #BE
//name gathered #BF
//name is_centred #3FC
//name glyph #78 an address
//name column_bit #7A
//name columns_left #7B
//name glyph_row #7C
//name copies_across #7D
//name copies_up #7E
//name ink #7F
// The font, which titles use too: the characters from space to Z. Each is seven rows, over an eighth
// that shows its width.
//built
:font
| ....   #      #.#    .#.#.  ..#..  ##..#  .#...  #      .#     #.     .....  ...    ..     ....   .
| ....   #      #.#    .#.#.  .####  ##..#  #.#..  #      #.     .#     #.#.#  ...    ..     ....   .
| ....   #      ...    #####  #.#..  ...#.  #.#..  .      #.     .#     .###.  .#.    ..     ....   .
| ....   #      ...    .#.#.  .###.  ..#..  .#...  .      #.     .#     #####  ###    ..     ####   .
| ....   #      ...    #####  ..#.#  .#...  #.#.#  .      #.     .#     .###.  .#.    .#     ....   .
| ....   .      ...    .#.#.  ####.  #..##  #..#.  .      #.     .#     #.#.#  ...    .#     ....   .
| ....   #      ...    .#.#.  ..#..  #..##  .##.#  .      .#     #.     .....  ...    #.     ....   #
| ####   #      ###    #####  #####  #####  #####  #      ##     ##     #####  ###    ##     ####   #

| ..#    .##.   ..#.   .##.   ###.   #..#   ####   .##.   ####   .##.   .##.   .      ..     ...#   ....
| ..#    #..#   .##.   #..#   ...#   #..#   #...   #...   ...#   #..#   #..#   .      ..     ..#.   ....
| .#.    #..#   ..#.   ...#   ...#   #..#   ###.   #...   ...#   #..#   #..#   #      .#     .#..   ####
| .#.    #..#   ..#.   ..#.   .##.   ####   ...#   ###.   ..#.   .##.   .###   .      ..     #...   ....
| .#.    #..#   ..#.   .#..   ...#   ...#   ...#   #..#   .#..   #..#   ...#   .      .#     .#..   ####
| #..    #..#   ..#.   #...   ...#   ...#   #..#   #..#   .#..   #..#   ...#   #      .#     ..#.   ....
| #..    .##.   .###   ####   ###.   ...#   .##.   .##.   .#..   .##.   .##.   .      #.     ...#   ....
| ###    ####   ####   ####   ####   ####   ####   ####   ####   ####   ####   #      ##     ####   ####

| #...   .##.   .###.  .##.   ###.   .###   ###.   ####   ####   .###   #..#   ###    ...#   #..#   #...
| .#..   #..#   #...#  #..#   #..#   #...   #..#   #...   #...   #...   #..#   .#.    ...#   #..#   #...
| ..#.   ...#   #.###  #..#   #..#   #...   #..#   #...   #...   #...   #..#   .#.    ...#   #.#.   #...
| ...#   ..#.   #.#.#  ####   ###.   #...   #..#   ###.   ###.   #.##   ####   .#.    ...#   ##..   #...
| ..#.   .#..   #.###  #..#   #..#   #...   #..#   #...   #...   #..#   #..#   .#.    ...#   #.#.   #...
| .#..   ....   #....  #..#   #..#   #...   #..#   #...   #...   #..#   #..#   .#.    #..#   #..#   #...
| #...   .#..   .###.  #..#   ###.   .###   ###.   ####   #...   .###   #..#   ###    .##.   #..#   ####
| ####   ####   #####  ####   ####   ####   ####   ####   ####   ####   ####   ###    ####   ####   ####

| #...#  #..#   .##.   ###.   .##.   ###.   .###   #####  #..#   #...#  #...#  #..#   #...#  ####
| ##.##  #..#   #..#   #..#   #..#   #..#   #...   ..#..  #..#   #...#  #...#  #..#   #...#  ...#
| #.#.#  ##.#   #..#   #..#   #..#   #..#   #...   ..#..  #..#   #...#  #...#  #..#   .#.#.  ..#.
| #...#  #.##   #..#   ###.   #..#   ###.   .##.   ..#..  #..#   #...#  #...#  .##.   ..#..  .#..
| #...#  #..#   #..#   #...   #..#   #.#.   ...#   ..#..  #..#   #...#  #.#.#  #..#   ..#..  #...
| #...#  #..#   #..#   #...   #.#.   #..#   ...#   ..#..  #..#   .#.#.  ##.##  #..#   ..#..  #...
| #...#  #..#   .##.   #...   .#.#   #..#   ###.   ..#..  .##.   ..#..  #...#  #..#   ..#..  ####
| #####  ####   ####   ####   ####   ####   ####   #####  ####   #####  #####  ####   #####  ####

:centre LDA @1;BNE begin_writing
:write LDA @0
:begin_writing STA is_centred;STX pen_x;STY pen_y
  LDA @0;STA gathered;LDA @gather&255;LDX @gather/256
  JMP set_writer

:gather CMP @13;BEQ _draw;CMP @32;BCC _end
  PHA;STX #E4;LDX gathered;STA #100,X;INX;TXA;AND @63
  STA gathered;LDX #E4;PLA
:_end RTS
:_draw PHA;TXA;PHA;TYA;PHA;LDA @#52;LDX @#FE;JSR set_writer
  LDX gathered;LDA @13;STA #100,X
  LDA #3FD;STA ink;LDA @0;STA #5B;STA #5D;STA gathered
  LDA is_centred;BEQ _left;LDA @0;STA #5A
:_measure JSR next_glyph;BEQ _middle
:_column LDA #5A;CLC;ADC wide;STA #5A
  ASL columns_left;BCS _column;BCC _measure
:_middle STA gathered;LSR #5A;LDA pen_x;SEC;SBC #5A;STA pen_x
:_left LDA pen_x;STA #5A
:_letter JSR next_glyph;BEQ _done;JSR draw_glyph;JMP _letter
:_done LDA #5A;STA pen_x;LDA ink;STA #3FD
  PLA;TAY;PLA;TAX;PLA;RTS

// Points `glyph` at the next character's shape, or gives 0 at the end.
:next_glyph LDX gathered;LDA #100,X;EOR @13;BEQ _end
  INC gathered;LDA #100,X;CMP @96;BCC _capital;AND @95
:_capital SEC;SBC @32;ASL A;ASL A;ASL A
  LDX @font/256;BCC _add;INX;CLC
:_add ADC @font&255;STA glyph;TXA;ADC @0;STA glyph+1
  LDY @7;LDA (glyph),Y;STA columns_left
:_end RTS

// Column by column, from the bottom up, and one blank column more.
:draw_glyph LDA @128;STA column_bit
:_column LDA wide;STA copies_across
:_copy LDA pen_y;STA #5C;LDY @6
:_row STY glyph_row;LDA (glyph),Y;LDX @1;AND column_bit
  BEQ _paper;LDA ink;JMP _plot
:_paper LDA paper;BEQ _clear;CMP @1;BNE _plot
  LDA #5C;CLC;ADC tall;STA #5C;JMP _on
:_clear LDX @3
:_plot STA #3FD;STX #5E;LDA tall;STA copies_up
:_point JSR #F678;INC #5C;DEC copies_up;BNE _point
:_on LDY glyph_row;DEY;BPL _row
  INC #5A;DEC copies_across;BNE _copy
  LSR column_bit;ASL columns_left;BCS _column;RTS
//end
?wide=1;?tall=1;?paper=0
