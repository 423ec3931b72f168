// Simon: remember a string of letters, which grows as you get better.
//use stick best letters arcade tally
//name length N
//name balance B
//name round R
//name points T
//name shown_letters #2800
//name typed #2810
//name typed_length L
//name letter C
//name tile_colour D
GOSUB banner
PRINT " I SHOW YOU SOME LETTERS. TYPE"'
PRINT " THEM BACK, AND PRESS return."''
PRINT " TWO RIGHT ADD A LETTER, AND"'
PRINT " TWO WRONG DROP ONE. REACH TEN"'
PRINT " TO BEAT ME."''" delete MENDS A SLIP."
GOSUB house;GOSUB set_up;$best_file="SIMON.BEST";LINK recall;LINK start

game: length=5;balance=0;round=0;points=0;CLEAR 3;COLOUR 1
A=#AA;X=0;Y=96;LINK band;X=3
Y=87;LINK write;PRINT "SCORE"';GOSUB progress
next_round: round=round+1;GOSUB stage
tile_colour=0;FOR I=0 TO length-1;letter=32;GOSUB small_tile;NEXT
GOSUB foot_line;PRINT "WATCH: "length" LETTERS"';X=45;LINK #FB83
// Each is shown for half a second, to a note that rises.
FOR I=0 TO length-1;letter=65+ABS RND%26;I?shown_letters=letter
A=letter;X=I%3;LINK big_tile;X=62-3*I
Y=60;LINK tone;X=18;LINK #FB83
A=#AA;X=13;Y=48;LINK band;X=28;LINK #FB83;NEXT;length?shown_letters=13
A=63;X=0;LINK big_tile
GOSUB foot_line;PRINT "TYPE THEM, THEN RETURN"';typed_length=0
A=CH"?";X=0;LINK big_tile
answer: LINK key;letter=K;I=typed_length;IF K=13 AND I=length GOTO judge
IF K=127 AND I>0 THEN I=I-1;letter=32;tile_colour=0;GOSUB small_tile
IF K=127 THEN typed_length=I;GOTO answer
IF K>64 AND K<91 AND I<length GOTO take
LINK buzz;GOSUB foot_line
IF I=length PRINT "NOW PRESS RETURN"';GOTO answer
IF K=13 PRINT length-I" MORE, PLEASE"';GOTO answer
PRINT "LETTERS ONLY"';GOTO answer
take: I?typed=letter;tile_colour=1;GOSUB small_tile;LINK blip;typed_length=I+1;GOTO answer

judge: length?typed=13;A=#AA;X=13;Y=48;LINK band
IF $typed=$shown_letters GOTO right
balance=balance-1;points=points-10*length;IF points<0 THEN points=0
X=64;Y=66;LINK centre;PRINT "NO, THEY WERE"'
FOR I=0 TO length-1;letter=I?typed;tile_colour=3
IF letter<>I?shown_letters GOSUB small_tile
letter=I?shown_letters;tile_colour=1;H=41;GOSUB tile_at
X=62+3*I;Y=50;LINK tone;NEXT;GOTO reckon
right: balance=balance+1;points=points+10*length
?wide=3;?tall=3;X=64;Y=48
LINK centre;PRINT "RIGHT!"';?wide=1;?tall=1
$text="Gc";Y=50;LINK play
reckon: IF ABS balance=2 THEN length=length+balance/2;balance=0
GOSUB progress;IF length=10 OR length=2 THEN X=90;LINK #FB83;GOTO the_end
GOSUB foot_line;PRINT "SPACE GOES ON, S STOPS"'
DO LINK key;UNTIL K=32 OR K=13 OR K=CH"S"
IF K<>CH"S" GOTO next_round
the_end: GOSUB banner
IF length=10 PRINT "  TEN LETTERS! YOU HAVE WON."'';LINK win
IF length=2 PRINT " TWO LETTERS? I GIVE UP ON YOU."'';LINK lose
IF length>2 AND length<10 PRINT "    YOU STOP AT "length" LETTERS."''
S=points;GOSUB tally;LINK again;GOTO game

// The score, and a bar with a segment for each answer between two letters and ten.
progress: J=points;FOR X=10 TO 8 STEP -1
A=J%10;LINK figure;J=J/10;NEXT
FOR I=0 TO 15;J=#FE;IF I<2*length-4+balance THEN J=#56
FOR H=#8060+15+I TO #8100+15+I STEP 32;?H=J;NEXT
NEXT;RETURN
stage: A=#AA;X=11;Y=72;LINK band;RETURN
foot_line: A=#AA;X=84;Y=12;LINK band;X=64;Y=3;LINK centre;RETURN

// The letter in place I of the answer, or of a row whose top is H.
small_tile: H=63
tile_at: ?tile_top=H;?tile_left=16-3*length/2+3*I;A=letter;X=tile_colour;LINK little_tile;RETURN

banner: REM THE TITLE
//title SIMON
RETURN

set_up: REM THE MACHINE CODE
//name tile_top #80
//name tile_left #81 in bytes
//name tile_paper #82
//name tile_ink #83
//name tile_row #84 an address
//name font_row #86
//name dots #87
//name copies #88
//name margin #89
//built
// These two draw character A on a tile of colour X, a row of bytes at a time, as `write` would be seen at work.
:big_tile PHA;LDA @13;STA tile_top;LDA @11;STA tile_left;LDA colours,X;TAX;PLA;JSR begin_tile
  LDX @2;JSR _blank
:_row LDA @6;STA copies;JSR row_dots
:_copy LDA dots;LDY @0
:_byte CPY margin;BCC _paper;ASL A;BCC _paper;LDX tile_ink;BCS _set
:_paper LDX tile_paper
:_set PHA;TXA;STA (tile_row),Y;PLA;INY;CPY @10;BNE _byte
  JSR row_down;DEC copies;BNE _copy;LDA font_row;CMP @7;BNE _row;LDX @2
:_blank LDY @9;LDA tile_paper
:_fill STA (tile_row),Y;DEY;BPL _fill;JSR row_down;DEX;BPL _blank;RTS
:colours BYTES 1,3,0

// Three bytes wide, of which the first and last points are a gap. Each point of the font is two by two.
:little_tile JSR begin_tile;JSR _edge
:_row JSR row_dots;LDA margin;CMP @3;BCC _wide;LSR dots
:_wide JSR _points;JSR _points;LDA font_row;CMP @7;BNE _row
:_edge LDA @0;STA dots;JSR _points
:_points LDA dots;STA copies;LDY @0
:_byte LDA @0;ASL copies;BCC _second;LDA @#F0
:_second ASL copies;BCC _mix;ORA @15
:_mix STA #52;LDA tile_ink;EOR tile_paper;AND #52;EOR tile_paper
  CPY @2;BNE _set;AND @#FC;ORA @2
:_set STA (tile_row),Y;INY;CPY @3;BNE _byte
:row_down CLC;LDA tile_row;ADC @32;STA tile_row;BCC _end;INC tile_row+1
:_end RTS

:row_dots LDY font_row;LDA (glyph),Y;STA dots;INC font_row;RTS
:begin_tile STA #100;LDA papers,X;STA tile_paper;LDA inks,X;STA tile_ink
  LDA @0;STA gathered;STA font_row;JSR next_glyph
  LDX @2;AND @8;BNE _margin;INX
:_margin STX margin;LDA tile_top;STA tile_row+1;LDA tile_left;ASL A;ASL A;ASL A
  LSR tile_row+1;ROR A;LSR tile_row+1;ROR A;SEC;ROR tile_row+1;ROR A;STA tile_row;RTS
:papers BYTES #00,#55,#AA,#FF
:inks BYTES #AA,#FF,#55,#55
//end
?paper=1;RETURN
