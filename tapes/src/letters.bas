// Letters, after an idea by D. Dini: steer a dot that never stops over the alphabet, in order.
//use line ask stick best letters arcade tally
//name heading #80 the last direction pressed, as a bit of `stick`
//name trail #81 its colour
//name dot_at #82 an address
//name dot_colour #84
//name dot_mask #85
//name along #86
// The field is 64 dots by 48, each 2 points by 3. A letter stands in a cell of 2 dots by 3.
//name cells #2600 in the room above the built code: 16 rows of 32, with 1 for A
//name place_low #2580 each letter's cell
//name place_high #25A0
//name dot_x #326 the low byte of E
//name dot_y #327 and of F
//name letters M
//name speed V
//name course U
//name next_letter L
//name steps N
//name cell C
GOSUB banner
PRINT " STEER THE DOT OVER THE LETTERS"'
PRINT " IN ORDER. TOUCH NO OTHER, NOR"'
PRINT " THE BORDER. IT NEVER STOPS!"''
PRINT " "$148" DOWN  "$149" UP  "$150" LEFT  "$151" RIGHT"''
GOSUB house;GOSUB set_up;$steering="6754 "
$best_file="LETTERS.BEST";LINK recall
letters=8;speed=7;course=1
game: PRINT " LETTERS";I=1;H=26;J=letters;GOSUB ask;letters=K
PRINT " SPEED";H=10;J=speed;GOSUB ask;speed=K
PRINT " COURSE";I=0;H=9999;J=course;GOSUB ask;course=K
// The course's number, well stirred, is the seed.
?12=0;!8=course*104729+#2545F491
CLEAR 4;COLOUR 1;A=#AA;X=0;Y=192;LINK band;LINK new_field
Y=182;X=1;LINK write;PRINT "COURSE "course'
X=80;LINK write;PRINT "STEPS"';!score=0;A=0;X=0;LINK earn
// A letter is wider than its cell, so none has another beside it.
FOR I=1 TO letters
DO cell=cells+33+ABS RND%14*32+ABS RND%30
UNTIL !(cell-1)&#FFFFFF=0;?cell=I;I?place_low=cell
I?place_high=cell/256;COLOUR 0;GOSUB on_field;GOSUB on_rack
NEXT;next_letter=1;GOSUB light_up
E=2;F=45;steps=0;?trail=#55;LINK show_dot
LINK stick;?heading=0;DO LINK watch;UNTIL ?heading

// A step takes 14 frames less the speed. Its work is spread between the last four.
step: FOR I=speed TO 10;LINK watch;NEXT
D=?heading;E=E+D/2&1-D&1;F=F+D/4&1-D/8
LINK watch;steps=steps+1;cell=cells+#1E0-F/3*32+E/2
LINK count_step;IF E%63=0 OR F%47=0 GOTO crash
LINK watch;IF ?cell GOTO letter
onward: LINK show_dot;GOTO step
// The trail changes colour at each letter, to a note that rises.
letter: IF ?cell<>next_letter GOTO crash
I=?cell;?cell=0;COLOUR 2;?paper=#AA;GOSUB on_field
COLOUR 1;GOSUB on_rack;?trail=?trail:#AA
A=8;X=110-3*next_letter;Y=254;LINK effect
next_letter=next_letter+1
IF next_letter<=letters GOSUB light_up;GOTO onward
LINK show_dot;LINK win
GOSUB linger;PRINT "    ALL "letters", IN "steps" STEPS!"''
S=50*letters-steps;IF S<0 THEN S=0
S=speed*(10*letters+S);course=(course+1)%10000;GOTO last_page
crash: FOR I=1 TO 7;COLOUR (I%2*2+1);X=E/2*4;Y=F/3*9+1
LINK write;PRINT "*"';X=127;Y=20
LINK noise;NEXT;LINK lose;GOSUB linger
PRINT "  CRASH! YOU WANTED "$next_letter+64", OF A-"$letters+64''
S=10*speed*(next_letter-1)
last_page: GOSUB tally;LINK again;GOSUB banner;GOTO game

// These show letter I: on the field, where the next is lit, and in the rack above, 13 to a row.
light_up: I=next_letter;COLOUR 1;?paper=#FF
on_field: J=I?place_low+I?place_high*256-cells
X=J%32*4;Y=136-J/32*9;GOTO show_letter
on_rack: J=letters;Y=154;IF J>13 THEN J=13;Y=162-I/14*16
X=66-J*9/2+(I-1)%13*9;?tall=2
show_letter: LINK write;PRINT $I+64';?tall=1;?paper=1;RETURN

linger: X=60;LINK #FB83
banner: REM THE TITLE
//title LETTERS
RETURN

set_up: REM THE MACHINE CODE
//built
:count_step LDA @1;LDX @0;JSR earn
// Waits a frame, and notes a new direction. Of two at once, it takes the lower bit.
:watch JSR frame;JSR stick;LDA new_keys;AND @15;BEQ _end;EOR @255;CLC;ADC @1;AND new_keys;STA heading
:_end RTS

// Empties the cells, and draws the border in stripes of red and yellow.
:new_field LDA @0;TAX
:_cell STA cells,X;STA cells+256,X;INX;BNE _cell;LDX @63;STX along
:_stripe LDA along;AND @2;BEQ _colour;LDA @#AA
:_colour ORA @#55;STA dot_colour;LDX along;LDY @0;JSR dot;LDY @47;JSR dot
  CPX @48;BCS _next;LDY along;LDX @0;JSR dot;LDY along;LDX @63;JSR dot
:_next DEC along;BPL _stripe;RTS

:show_dot LDA trail;STA dot_colour;LDX dot_x;LDY dot_y
// Draws the dot X,Y, and keeps X. It is half a byte wide, and its top row is 189-3Y.
:dot STY dot_at;TYA;ASL A;ADC dot_at;EOR @255;SEC;SBC @255-189;STA dot_at+1
  TXA;ASL A;ASL A;LSR dot_at+1;ROR A;LSR dot_at+1;ROR A;SEC;ROR dot_at+1;ROR A;STA dot_at
// The bit shifted out last says which half.
  LDA @#F0;BCC _mask;LDA @#0F
:_mask STA dot_mask;LDY @64
:_row LDA (dot_at),Y;EOR dot_colour;AND dot_mask;EOR (dot_at),Y;STA (dot_at),Y
  TYA;SEC;SBC @32;TAY;BCS _row;RTS
//end
?paper=1;!counter=#AA558060;?score_column=27;RETURN
