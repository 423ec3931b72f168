// Movement Tables: nine letters follow a path by stepping through a table of its places.
//use stick letters arcade
//name entries 188
//name reached #2800 the entry that each letter is at
//name drawn_low #90 where each is on the screen
//name drawn_high #99 or 0
//name path_x #400
//name path_y #500 downwards, or 0 for out of sight
// The letters at each of the eight places in a byte: a page for each place, with 32 bytes to a row like the screen.
//name shifted #600
// A copy of the screen without the letters, to rub them out from.
//name copy_page #68
//name screen #80 an address
//name source #82 an address
//name edge #84
//name table T
//title MOVEMENT
PRINT " A PATH IS WORKED OUT ONCE, AS"'
PRINT " A TABLE OF 188 PLACES, WHICH"'
PRINT " YOU SEE AS DOTS. NINE LETTERS"'
PRINT " THEN STEP THROUGH IT, EACH"'
PRINT " FOUR PLACES BEHIND THE LAST."''
PRINT "   space  ANOTHER TABLE"
DIM SS(50);GOSUB house;GOSUB set_up
// SS(I) is 26 times the sine of 9*I degrees.
FOR I=0 TO 10;V=%(26*SIN(I*PI/20)+.5);SS(I)=V
SS(20-I)=V;SS(20+I)=-V;SS(40-I)=-V;SS(40+I)=V;NEXT
LINK start;table=0

next_table: CLEAR 4;?wide=2;?tall=2;X=128;Y=174;LINK centre
IF table=0 PRINT "LOOP THE LOOP"'
IF table=1 PRINT "SWITCHBACK"'
IF table=2 PRINT "FIGURE OF EIGHT"'
?wide=1;?tall=1;X=14;Y=5;LINK write
PRINT "A IS AT ENTRY"';X=190
LINK write;PRINT "SPACE: NEXT"'
FOR I=0 TO 252 STEP 4;I!path_y=0;NEXT;I=0
IF table=0 GOSUB loops
IF table=1 GOSUB switchback
IF table=2 GOSUB eight
FOR J=0 TO 8;J?reached=-4*J;J?drawn_high=0;NEXT
LINK keep_copy;LINK flying;LINK blip;table=(table+1)%3;GOTO next_table

// X is in tenths of a point.
loops: X=0;C=41;GOSUB straight;D=-1;GOSUB loop;C=11;GOSUB straight;D=1;GOSUB loop;C=56
straight: FOR J=1 TO C;X=X+24;U=(X+5)/10;V=92;GOSUB enter;NEXT;RETURN
loop: FOR J=1 TO 40;U=(X+5)/10+SS(J);V=92+D*(26-SS(J+10))
GOSUB enter;NEXT;RETURN
switchback: FOR J=0 TO 187;U=J*4/3;V=96+SS(J%40)*(240-J)/125
GOSUB enter;NEXT;RETURN
// The sines are too coarse for so big a figure, so these are worked out as it goes: G and H swing like pendulums.
eight: G=0;E=3700;H=0;F=3200
FOR J=0 TO 187;U=124+G/1000;V=96+H/1000;GOSUB enter
G=G+E;E=E-G*1117/1000000;H=H+F
F=F-H*4466/1000000;NEXT;RETURN
// Puts U,V into the table, and a dot on the screen.
enter: IF U<256 THEN I?path_x=U;I?path_y=V;PLOT 13,(U+3),(187-V)
I=I+1;RETURN

set_up: REM THE LETTERS AND THE MACHINE CODE
//built
:pictures
| ..###... ######.. .#####.. #####... #######. #######. .#####.. ##...##. .######.
| .##.##.. ##...##. ##...##. ##..##.. ##...... ##...... ##...##. ##...##. ...##...
| ##...##. ##...##. ##...... ##...##. ##...... ##...... ##...... ##...##. ...##...
| ##...##. ######.. ##...... ##...##. #####... #####... ##...... #######. ...##...
| #######. ##...##. ##...... ##...##. ##...... ##...... ##.####. ##...##. ...##...
| ##...##. ##...##. ##...... ##...##. ##...... ##...... ##...##. ##...##. ...##...
| ##...##. ##...##. ##...##. ##..##.. ##...... ##...... ##...##. ##...##. ...##...
| ##...##. ######.. .#####.. #####... #######. ##...... .#####.. ##...##. .######.

// Each frame, it rubs out all nine and then draws all nine, so that none makes a hole in another.
:flying JSR frame;LDX @8
:_rub JSR rub;DEX;BPL _rub;LDX @8
:_draw JSR draw;DEX;BPL _draw;LDX @8
:_step INC reached,X;LDA reached,X;EOR @entries;BNE _next;STA reached,X
:_next DEX;BPL _step
  LDA reached;LDX @13
:_digit LDY @255;SEC
:_tens INY;SBC @10;BCS _tens;ADC @10;STY edge;JSR figure;DEX;DEX;LDA edge;CPX @10;BNE _digit
  JSR stick;LDA new_keys;AND @16;BEQ flying;RTS

:rub LDA drawn_high,X;BEQ _end;STA screen+1;SEC;SBC @#80-copy_page;STA source+1
  LDA drawn_low,X;STA screen;STA source;LDY @0;CLC
:_row LDA (source),Y;STA (screen),Y;INY;LDA (source),Y;STA (screen),Y;TYA;ADC @31;TAY;BCC _row
:_end RTS
// `edge` masks off a byte that would be beyond the right of the screen.
:draw LDY reached,X;LDA path_y,Y;STA drawn_high,X;BEQ _end;STA screen+1;LDA path_x,Y
  LSR screen+1;ROR A;LSR screen+1;ROR A;SEC;ROR screen+1;ROR A;STA screen;STA drawn_low,X;LDA screen+1;STA drawn_high,X
  LDA path_x,Y;AND @7;CLC;ADC @shifted/256;STA source+1;TXA;ASL A;STA source
  LDA path_x,Y;CMP @248;LDA @0;TAY;SBC @0;STA edge;CLC
:_row LDA (source),Y;ORA (screen),Y;STA (screen),Y;INY
  LDA (source),Y;AND edge;ORA (screen),Y;STA (screen),Y;TYA;ADC @31;TAY;BCC _row
:_end RTS

:keep_copy LDA @#80;STA screen+1;LDA @copy_page;STA source+1;LDY @0;STY screen;STY source;LDX @24
:_byte LDA (screen),Y;STA (source),Y;INY;BNE _byte;INC screen+1;INC source+1;DEX;BNE _byte;RTS
// Makes page X of `shifted` from the one before it.
:shift STX source+1;DEX;STX screen+1;LDY @0;STY screen;STY source
:_pair LDA (screen),Y;LSR A;STA (source),Y;INY;LDA (screen),Y;ROR A;STA (source),Y;INY;BNE _pair;RTS
//end
FOR I=0 TO 71;J=I%8*32+I/8*2;J!shifted=I?pictures;NEXT
FOR X=shifted/256+1 TO shifted/256+7;LINK shift;NEXT
!counter=#00FF9680;RETURN
