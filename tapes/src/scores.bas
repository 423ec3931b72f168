// Score Table: a hall of fame, in a lettering made of strokes.
//use
//name table T eight entries of 20 bytes: a score, and then a name
//name typed R
//name words M
//name offered Q a new score
//name rank N its place, from 0, or 8 for none
//name offers V
//name loaded #500
//name pen #80 255 to draw, or 0 to rub out
table=#2800;typed=#28A0
//title SCORE TABLE
PRINT " A HALL OF FAME, IN LETTERING"'
PRINT " MADE OF STROKES. FOUR SCORES"'
PRINT " TRY TO GET IN: NAME THEM."''
PRINT "   space   THE NEXT SCORE"'
PRINT "   delete  MEND A NAME"'"   return  END A NAME"''
DIM words(31),E(15);GOSUB house;GOSUB set_up;$E="GOTO 9000"
FOR I=0 TO 7;GOSUB stock;NEXT
PRINT " y LOADS YOUR SAVED TOP FOUR.";LINK start
IF K=CH"Y" GOTO load
demonstrate: offers=0;rank=8
show: GOSUB show_table;IF offers=4 GOTO finished
next_score: $words="Press the space bar";GOSUB footer
DO LINK key;UNTIL K=32 OR K=13
offers=offers+1;offered=8020;IF offers=2 THEN offered=6741
IF offers=3 THEN offered=4127
IF offers=4 THEN offered=391
rank=8;FOR I=7 TO 0 STEP -1;IF offered>=table!(20*I) THEN rank=I
NEXT;IF rank<8 GOTO gets_in
$words="000 is not enough";J=offered;C=words+2;GOSUB digits
GOSUB footer;LINK lose;GOTO show
gets_in: GOSUB take_name;IF rank>3 GOTO show
GOSUB show_table;$words="Save? Y or RETURN";GOSUB footer
DO LINK key;UNTIL K=CH"Y" OR K=CH"N" OR K=13
IF K<>CH"Y" GOTO next_score
GOSUB filing;PRINT "SAVING TOPFOUR"'
*SAVE "TOPFOUR" 2800 2850
GOSUB filed;PRINT "SAVED."';GOTO 9010
finished: $words="RETURN for another go";GOSUB footer;LINK again
FOR I=4 TO 7;GOSUB stock;NEXT;GOTO demonstrate

stock: table!(20*I)=8000-1000*I;$table+20*I+4="Acorn Atom";RETURN

show_table: CLEAR 4;$words="Hall of Fame";A=4;Y=160;GOSUB heading
MOVE 13,157;DRAW 239,157;MOVE 13,21;DRAW 239,21
FOR I=0 TO 7;S=table+20*I;$words=".......................";$words=$S+4
words?LEN words=CH".";J=!S;C=words+22;GOSUB digits
A=2;X=13;Y=139-16*I;LINK lettering;NEXT
IF rank<8 THEN A=38+16*rank;LINK highlight
RETURN

take_name: CLEAR 4;$words="Well done!";A=3;IF rank=0 THEN $words="TOP SCORE!";A=4
Y=150;GOSUB heading;$words="0000 takes place 0";words?17=49+rank
J=offered;C=words+3;GOSUB digits;Y=115;GOSUB centred
$words="Type your name";Y=85;GOSUB centred
$words="-------------";Y=40;GOSUB centred
$words="Then press RETURN";GOSUB footer;$text="Gc"
Y=25;IF rank LINK play
IF rank=0 LINK win
// W is the length so far. The first jump to a label is slow enough to lose a key, so these two are made beforehand.
W=0;?typed=32;GOSUB name_letter;GOTO next_key
not_letter: $words="Letters and spaces only";GOSUB footer;LINK buzz
next_key: LINK key;IF K=13 GOTO named
IF K=127 AND W>0 THEN W=W-1;?pen=0;GOSUB name_letter
IF K=127 THEN ?pen=255;GOTO next_key
IF W=13 OR (K=32 AND W=0) LINK blip;GOTO next_key
IF K<>32 AND (K<65 OR K>90) GOTO not_letter
IF W>0 AND typed?(W-1)<>32 THEN K=K|32
typed?W=K;GOSUB name_letter;W=W+1;GOTO next_key
named: IF W>0 AND typed?(W-1)=32 THEN W=W-1;GOTO named
typed?W=13;IF W=0 GOSUB (ABS RND%6*10+8000)
FOR I=156 TO 20*rank+20 STEP -4;table!I=table!(I-20);NEXT
table!(20*rank)=offered;$table+20*rank+4=$typed;RETURN
name_letter: ?words=typed?W;words?1=13;A=2;X=65+10*W;Y=49;LINK lettering;RETURN

// Writes the digits of J in memory, with the last at C.
digits: DO ?C=48+J%10;C=C-1;J=J/10;UNTIL J=0;RETURN
footer: LINK wipe_foot;Y=3
centred: A=2;X=130-5*LEN words;LINK lettering;RETURN
// In outline, at A/2 times the size.
heading: X=129+A-5*A*LEN words/2;LINK lettering;X=X-2;LINK lettering
X=X+1;Y=Y+1;LINK lettering;Y=Y-2;LINK lettering
Y=Y+1;?pen=0;LINK lettering;?pen=255;RETURN

// The top four are taken only if they make sense.
load: offers=0;rank=8;GOSUB filing;PRINT "LOADING TOPFOUR"'
FOR I=0 TO 76 STEP 4;I!loaded=0;NEXT
*LOAD "TOPFOUR" 500
GOSUB filed;H=999999;W=1
FOR S=loaded TO loaded+60 STEP 20;J=LEN(S+4)
IF !S>H OR !S<4000 OR J<1 OR J>13 THEN W=0
H=!S;NEXT
IF W=0 PRINT "THAT IS NOT A SCORE TABLE."';GOTO 9010
FOR I=0 TO 76 STEP 4;table!I=I!loaded;NEXT;GOTO demonstrate
// Between these two the tape may ask for keys, and an error goes to line 9000.
filing: PRINT $12;LINK release;?16=E;?17=E&#FFFF/256;RETURN
filed: ?16=#E7;?17=#C9;LINK guard;RETURN

// Names for those who give none.
8000 $typed="Ann Onymous";RETURN
8010 $typed="Justin Time";RETURN
8020 $typed="Hugh Dunnit";RETURN
8030 $typed="Ivor Bigscore";RETURN
8040 $typed="Joy Stick";RETURN
8050 $typed="Mike Rochip";RETURN
9000 GOSUB filed;PRINT '"THAT FAILED."'
9010 PRINT "PRESS A KEY.";LINK key;GOTO show

set_up: REM THE LETTERING, AND ITS MACHINE CODE
//name strokes_low #400 where each character's strokes are
//name strokes_high #480
//name size #81
//name left #82
//name base #83
//name letter #84
//name stroke_place #85
//name is_pen_down #86
//name digit #87
//name point #88 x, and then y downwards
//name target #8A the same
//name screen #90 an address
//name strokes_at #92 an address
//name extent #94 on each axis
//name direction #96
//name error #98
//name longest #9A
//name points_left #9B
//name words_at #9C an address
//built
// Writes the words at X,Y, at A/2 times the size.
:lettering STA size;STX left;STY base;LDA @0;STA letter
:_letter LDY letter;LDA (words_at),Y;CMP @13;BEQ _end;AND @127;TAX
  LDA strokes_low,X;STA strokes_at;LDA strokes_high,X;STA strokes_at+1;BEQ _on;JSR follow
:_on LDA size;ASL A;ASL A;ADC size;ADC left;STA left;INC letter;BNE _letter
:_end RTS
:follow LDY @0
:_lift LDA @0;STA is_pen_down;INY
:_point LDA (strokes_at),Y;CMP @32;BEQ _lift;BCC _end
  JSR scaled;ADC left;STA target;LDA (strokes_at),Y;JSR scaled;ADC base;EOR @255;SBC @63;STA target+1
  STY stroke_place;LDA is_pen_down;BEQ _moved;JSR stroke
:_moved LDA target;STA point;LDA target+1;STA point+1;LDY stroke_place;STY is_pen_down;BNE _point
:_end RTS
// The hexadecimal digit A, to scale.
:scaled INY;CMP @65;BCC _digit;SBC @7
:_digit AND @15;STA digit;LDX size;LDA @0;CLC
:_add ADC digit;DEX;BNE _add;LSR A;CLC;RTS

// A line from `point` to `target`, which is quicker than DRAW.
:stroke LDX @1
:_axis LDY @1;SEC;LDA target,X;SBC point,X;BCS _size;EOR @255;ADC @1;LDY @255
:_size STA extent,X;STY direction,X;DEX;BPL _axis;CMP extent+1;BCS _longest;LDA extent+1
:_longest STA longest;STA points_left;LSR A;STA error;STA error+1
:_plot LDA point+1;STA screen+1;LDA point;AND @7;TAX;LDA point
  LSR screen+1;ROR A;LSR screen+1;ROR A;SEC;ROR screen+1;ROR A;STA screen
  LDY @0;LDA (screen),Y;EOR pen;AND #F7C9,X;EOR (screen),Y;STA (screen),Y;DEC points_left;BMI _end
  CLC;LDA error;ADC extent;CMP longest;BCC _down;SBC longest;TAY;CLC;LDA point;ADC direction;STA point;TYA;CLC
:_down STA error;LDA error+1;ADC extent+1;CMP longest;BCC _next;SBC longest;TAY
  CLC;LDA point+1;ADC direction+1;STA point+1;TYA
:_next STA error+1;JMP _plot
:_end RTS

// Inverts 16 rows, from row A down.
:highlight TAY;LSR A;LSR A;LSR A;ORA @#80;STA screen+1;TYA;ASL A;ASL A;ASL A;ASL A;ASL A;STA screen;LDX @16
:_row LDY @30
:_byte LDA (screen),Y;EOR @255;STA (screen),Y;DEY;BNE _byte
  LDA screen;CLC;ADC @32;STA screen;BCC _next;INC screen+1
:_next DEX;BNE _row;RTS
:wipe_foot LDA @0;TAX
:_byte STA #9580,X;STA #9680,X;STA #9700,X;INX;BNE _byte;RTS

// After its character, a stroke joins points, each a digit across and one up. A space lifts the pen. Letters stand at 3
// and reach C.
:strokes
  TEXT "A030A2C4C6A63 0767"
  TEXT "B030C5C6B695808 5867645303"
  TEXT "C6A4C2C0A05234365"
  TEXT "D030C4C6A654303"
  TEXT "E6C0C0363 0848"
  TEXT "F6C0C03 0848"
  TEXT "G6A4C2C0A052343656737"
  TEXT "H030C 636C 0868"
  TEXT "I1C5C 3C33 1353"
  TEXT "J6C65432305"
  TEXT "K030C 6C2808 2863"
  TEXT "L0C0363"
  TEXT "M030C376C63"
  TEXT "N030C636C"
  TEXT "O050A2C4C6A65432305"
  TEXT "P030C5C6B685707"
  TEXT "Q050A2C4C6A65432305 3562"
  TEXT "R030C5C6B685707 2763"
  TEXT "S6B5C1C0B0918586764531304"
  TEXT "T0C6C 3C33"
  TEXT "U0C052343656C"
  TEXT "V0C0933696C"
  TEXT "W0C0337636C"
  TEXT "X0C0B6463 6C6B0403"
  TEXT "Y0C0A376A6C 3733"
  TEXT "Z0C6C6B040363"
  TEXT "a19596863 66160504135364"
  TEXT "b0C035364685909"
  TEXT "c6859190804135364"
  TEXT "d6C631304081969"
  TEXT "e066668591908041353"
  TEXT "f232B3C5C 0949"
  TEXT "g631304081969615010"
  TEXT "h0C03 09596863"
  TEXT "i293933 1353 3B3C"
  TEXT "j394941301001 4B4C"
  TEXT "k0C03 592606 2653"
  TEXT "l2C3C33 1353"
  TEXT "m0309596863 3933"
  TEXT "n0309596863"
  TEXT "o040819596864531304"
  TEXT "p00095968645303"
  TEXT "q60691908041363"
  TEXT "r0309 07295968"
  TEXT "s69190807165665645303"
  TEXT "t2C24335364 0959"
  TEXT "u0904136369"
  TEXT "v0906336669"
  TEXT "w090413243724536469"
  TEXT "x0963 6903"
  TEXT "y09041363 69615010"
  TEXT "z09690363"
  TEXT "0040B1C5C6B64531304 2649"
  TEXT "11A3C33 1353"
  TEXT "20B1C5C6B69050363"
  TEXT "30B1C5C6B695828 586764531304"
  TEXT "4434C060565"
  TEXT "56C0C08586764531304"
  TEXT "65C2C0A04135364675808"
  TEXT "70C6C6A2623"
  TEXT "818090B1C5C6B69581807041353646758"
  TEXT "91343656B5C1C0B081767"
  TEXT ".2324 3334"
  TEXT "-1757"
  TEXT "!3C36 3433"
  TEXT "?0B1C5C6B693736 3433"
  BYTES 13
//end
FOR I=0 TO 124 STEP 4;I!strokes_high=0;NEXT
?pen=255;!words_at=words;S=strokes
DO C=?S;C?strokes_low=S;C?strokes_high=S/256
S=S+LEN S+1;UNTIL ?S=13;RETURN
