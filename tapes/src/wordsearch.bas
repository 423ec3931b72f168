// Word Search. A square is 21 strings, 32 bytes apart.
//use line letters paint tap lists vocabulary
//name solution #400 with a dot in each empty cell
//name puzzle #700 where a letter of a word that has been found has bit 7 set
//name words #A00 as they were typed, 32 bytes apart
//name bare_words #CA0 the same, with letters only
//name states #2800 for each word, 0 if there was no room, 1 if it is hidden, 2 if it has been found
//name options #2818 a byte each, from 1, for diagonals, backwards and clues
//name theme #2820
//name sought #2840 the letters of one word
//name buffer #2860 a line for the printer
//name clues C three lines of 32 bytes for each word
//name total N of words
//name headings E the number of directions allowed, each with steps XX and YY
//name hidden V the number of words placed
//name found F
//name shown B the square on the screen
//name pointer G the cursor's cell, counted as the bytes of a square are
//name anchor H the cell where a word is said to begin, or -1
//name is_printed O whether this solution has been
// BASIC has too few labels, so these routines are reached by their line numbers.
//name blurb 1500
//name ask_clues 2200
//name pick_words 2400
//name show_words 4000
//name print_out 5000
//name print_puzzle 5600
//name cut_here 5800
//name setup 9000
// For the machine code.
//name first_start #90 the corner of the area where a word can start
//name stride #92 from one of its letters to the next
//name area #94 its width and height
//name chosen_start #96
//name tries #81
GOSUB heading;GOSUB blurb;GOSUB house;GOSUB setup;@=0
clues=0;DIM clues(1919),XX(7),YY(7)
!options=#10100;GOTO choose
menu: LINK first_colours;GOSUB heading;GOSUB blurb
choose: FOR I=1 TO 3;!#DE=#1A8140+32*I
IF I?options PRINT "yes"
IF I?options=0 PRINT "NO "
NEXT;LINK start;I=K-48
IF I>0 AND I<4 THEN I?options=1-I?options;GOTO choose
headings=0;FOR X=1 TO -1 STEP -1;FOR Y=1 TO -1 STEP -1
K=(X<>0 OR Y<>0)&1;IF X*Y<>0 AND 1?options=0 THEN K=0
IF 2*X+Y<0 AND 2?options=0 THEN K=0
IF K THEN XX(headings)=X;YY(headings)=Y;headings=headings+1
NEXT;NEXT

GOSUB heading;PRINT " TYPE UP TO 20 WORDS. return"'
PRINT " ALONE ENDS THE LIST, OR AT THE"'
PRINT " START LETS ME CHOOSE THEM."'
total=0;$theme="WORD SEARCH"
DO GOSUB next_row;@=3;PRINT 20-total" LEFT? ";@=0;T=total
DO A=20;LINK line;$text=$reply;IF ?text<>13 GOSUB add_word
IF ?reply<>13 AND total=T LINK refuse;LINK erase
UNTIL ?reply=13 OR total>T;UNTIL total=20 OR ?reply=13
FOR I=0 TO 19;$clues+96*I="";NEXT
IF total>0 AND 3?options GOSUB ask_clues
IF total=0 GOSUB pick_words

lay_out: REM FROM THE LONGEST WORD TO THE SHORTEST
FOR I=0 TO 640 STEP 32;$solution+I="....................."
NEXT;shown=solution;GOSUB page
D=ABS RND%headings;hidden=0;found=0;is_printed=0
FOR L=14 TO 1 STEP -1;FOR Q=0 TO total-1
IF ?(bare_words+31+32*Q)=L+1 GOSUB place_word
NEXT;NEXT;LINK say;PRINT "FILLING THE GAPS"'
LINK fill_gaps;shown=puzzle;pointer=330
redraw: GOSUB page;anchor=-1
FOR Q=0 TO total-1;IF Q?states GOSUB listed
NEXT;LINK skip_held
status: LINK say;PRINT $theme": "found" OF "hidden" FOUND"
IF hidden<total PRINT ". NO ROOM FOR "total-hidden
IF hidden=total AND found=0 PRINT ". SPACE MARKS ENDS"
PRINT '
read: GOSUB ring;A=0;LINK steer;J=K;GOSUB ring
IF J=go_left AND pointer%32>0 THEN pointer=pointer-1
IF J=go_right AND pointer%32<20 THEN pointer=pointer+1
IF J=go_up AND pointer>31 THEN pointer=pointer-32
IF J=go_down AND pointer<640 THEN pointer=pointer+32
IF J<13 GOTO read
IF J=13 AND found=hidden GOTO menu
IF J=13 OR J=32 GOTO mark
IF J=CH"S" THEN shown=solution+puzzle-shown;GOTO unmark
IF J=CH"W" GOSUB show_words;GOTO redraw
IF J=CH"P" GOTO print_out
IF J=CH"L" GOTO lay_out
IF J=CH"N" GOTO menu
$text="THE KEYS ARE ALONG THE TOP, AND ARROWS AND SPACE"
refusal: LINK say;PRINT $text';LINK rasp;GOTO read
unmark: GOSUB square;anchor=-1;GOTO status

1500 REM THE TITLE PAGE
PRINT " I HIDE YOUR WORDS, OR MY OWN,"'
PRINT " IN A SQUARE. PRINT IT, OR SOLVE"
PRINT " IT HERE: STEER WITH z x "$154" "$143","'
PRINT " AND PRESS space AT EACH END OF"'" A WORD."'''
PRINT " "$145" WORDS RUN DIAGONALLY"'
PRINT " "$146" WORDS RUN BACKWARDS"'
PRINT " "$147" CLUES IN THEIR PLACE";RETURN
next_row: PRINT ';IF !#DE&#FFFF<#81E0 THEN RETURN
heading: REM THE BIG TITLE
//title WORD SEARCH
RETURN

REM KEEP THE TEXT IF IT IS GOOD AND NEW, OR ELSE SAY WHY
add_word: $words+32*total=$text;W=bare_words+32*total
LINK strip;$text=" LETTERS, SPACES, - AND ' ONLY"
IF K=255 THEN RETURN
IF K<2 OR K>15 THEN $text=" FROM 2 TO 15 LETTERS";RETURN
$W=$sought;W?31=K;I=bare_words-32;DO I=I+32;UNTIL $I=$W
IF I<W THEN $text=" I HAVE THAT ONE";RETURN
total=total+1;RETURN
2200 REM ASK FOR EACH WORD'S CLUE
FOR Q=0 TO total-1;GOSUB heading
PRINT " THE CLUE FOR"'" "$words+32*Q''
PRINT " UP TO THREE LINES. return ALONE"" ENDS IT."';J=0
DO PRINT '" "J+1"? ";A=27;LINK line;$clues+96*Q+32*J=$reply
J=J+1;UNTIL ?reply=13 OR J=3;NEXT;RETURN
2400 REM TWELVE WORDS ON ONE THEME
A=vocabulary;LINK any_list;S=K;X=1;LINK fetch;$theme=$text
DO X=2+ABS RND%(S-1);LINK fetch;GOSUB add_word;UNTIL total=12
RETURN

REM HIDE WORD Q, OF L+1 LETTERS, IN THE NEXT DIRECTION
place_word: $sought=$bare_words+32*Q;T=0
DO R=(D+T)%headings;X=XX(R);Y=YY(R);T=T+1;J=X+32*Y
!first_start=solution+L*((X<0)&1+(Y<0)&1*32);!stride=J
?area=21-L*ABS X;?(area+1)=21-L*ABS Y;LINK find_room
UNTIL ?tries OR T=headings;D=D+1;Q?states=(?tries>0)&1
IF ?tries=0 LINK say;PRINT "NO ROOM FOR "$words+32*Q'
IF ?tries=0 LINK buzz;LINK #FB81;RETURN
hidden=hidden+1;R=!chosen_start&#FFFF
FOR I=0 TO L;R?(I*J)=I?sought;NEXT
X=120-4*hidden;Y=6;LINK tone;GOTO square

page: REM THE PAGE
LINK black_page;MOVE 5,12;X=174;Y=171;A=white;LINK box
MOVE 6,13;X=172;Y=169;A=black;LINK box
X=128;Y=184;LINK centre
PRINT "P:PRINT  S:SOLUTION  W:WORDS  L:LAY AGAIN  N:NEW"'
square: Y=shown/256;LINK show_square;RETURN
listed: REM WORD Q IN THE MARGIN, OR THE START OF ITS CLUE
$text=$clues+96*Q;IF ?text=13 OR Q?states=2 GOSUB own_word
IF LEN text>12 THEN $text+11="..."
X=182;Y=174-8*Q;LINK write;PRINT $text'
IF Q?states=2 THEN MOVE 181,(Y-1);X=75;Y=8;A=white;LINK invert
RETURN
own_word: $text=$words+32*Q;RETURN
ring: MOVE (pointer%32*8+7),(173-pointer/32*8);A=white
X=10;Y=10;LINK invert;PLOT 0,1,1;X=8;Y=8;LINK invert;RETURN

mark: REM AN END OF A WORD
$text="PRESS S TO PUT THE SOLUTION AWAY"
IF shown=solution GOTO refusal
IF anchor>=0 GOTO check
anchor=pointer;LINK invert;LINK blip
LINK say;PRINT "NOW MARK ITS OTHER END"';GOTO read
check: X=pointer%32-anchor%32;Y=pointer/32-anchor/32;L=ABS X
IF L=0 THEN L=ABS Y
IF L=0 GOTO unmark
R=puzzle+anchor;anchor=-1;J=X/L+Y/L*32;T=-1
$text="A WORD RUNS IN A STRAIGHT LINE"
IF X*Y<>0 AND ABS X<>ABS Y GOSUB square;GOTO refusal
FOR I=0 TO L;I?sought=R?(I*J)&127;I?buffer=R?((L-I)*J)&127
NEXT;I?sought=13;I?buffer=13
FOR Q=0 TO total-1;W=bare_words+32*Q
IF Q?states=1 THEN IF $W=$sought OR $W=$buffer THEN T=Q
NEXT;$text="THAT IS NONE OF THE WORDS THAT ARE LEFT"
IF T<0 GOSUB square;GOTO refusal
FOR I=0 TO L;R?(I*J)=R?(I*J)|128;NEXT;GOSUB square
Q=T;Q?states=2;MOVE 181,(173-8*Q);X=75;Y=8;A=black;LINK box
GOSUB listed;found=found+1;$text="Gce";Y=12;LINK play
IF found<hidden GOTO status
LINK say
PRINT "ALL FOUND! RETURN: NEW WORDS  L: THESE AGAIN"'
LINK win;LINK skip_held;GOTO read

4000 REM SHOW THE WORDS OR CLUES AS TEXT
LINK first_colours;GOSUB heading;T=0;GOSUB list_all
more: $text=" RETURN GOES ON";A=text&255
X=text/256;LINK foot
LINK key;RETURN
list_all: REM LIST THEM: ON THE PRINTER IF T IS SET
J=0;FOR Q=0 TO total-1;IF Q?states THEN J=J+1;GOSUB list_one
NEXT;RETURN
list_one: W=clues+96*Q;$buffer="    ";L=0
IF 3?options THEN L=4;!buffer=#202E3020+J%10*256
IF L>0 AND J>9 THEN ?buffer=48+J/10
IF ?W=13 THEN $buffer+L=$words+32*Q;GOTO out
DO $buffer+4=$W;GOSUB out;$buffer="    ";W=W+32
UNTIL ?W=13 OR W=clues+96*Q+96;RETURN
out: IF T LINK print_line;RETURN
IF !#DE&#FFFF=#81E0 GOSUB more;GOSUB heading
PRINT $buffer';RETURN

5000 REM PRINT THE PUZZLE, AND THE FIRST TIME ITS SOLUTION
$text="THE PRINTER IS NOT READY";IF ?#B801>127 GOTO refusal
LINK say;PRINT "PRINTING"';T=1;IF is_printed GOTO print_puzzle
$buffer="WORDS, AS PLACED";GOSUB out;$buffer="";GOSUB out
FOR L=15 TO 2 STEP -1;FOR Q=0 TO total-1;$buffer=$words+32*Q
IF ?(bare_words+31+32*Q)=L AND Q?states>0 GOSUB out
NEXT;NEXT;$buffer="";GOSUB out;$buffer="SOLUTION";GOSUB out
Y=solution/256;LINK print_square;GOSUB cut_here;is_printed=1
5600 REM THE PUZZLE AND ITS LIST
$buffer=$theme;GOSUB out;Y=puzzle/256;LINK print_square
GOSUB list_all;$buffer="";GOSUB out;GOSUB cut_here
LINK say;PRINT "PRINTED. P PRINTS ANOTHER COPY"';GOTO read
5800 REM A LINE TO CUT ALONG
$buffer="- - - - - - - - CUT  HERE - - - - - - - -"
GOSUB out;$buffer="";GOTO out

9000 REM THE MACHINE CODE
//name cell #98 an address
//name screen #9A an address
//name shape #9C an address
//name column #82
//name rows_left #83
//name inversion #84
//name shape_row #85
//built
// Copies the letters of $text to $sought, and gives their number, or 255 if it holds what no word can.
:strip LDX @0;LDY @0
:_next LDA text,Y;INY;STA sought,X;CMP @13;BEQ _end;CMP @32;BEQ _next;CMP @45;BEQ _next;CMP @39;BEQ _next
  INX;SEC;SBC @65;CMP @26;BCC _next;LDX @255
:_end TXA;JMP result

// Tries 100 random starts for $sought, and leaves `tries` at 0 if none fits.
:find_room LDA @100;STA tries
:_try JSR #C986;DEC 4;LDA 8;SEC
:_row SBC area+1;BCS _row;ADC area+1;LDY @0;STY chosen_start+1;LDX @5
:_times ASL A;ROL chosen_start+1;DEX;BNE _times;STA chosen_start;LDA 9;SEC
:_column SBC area;BCS _column;ADC area;ORA chosen_start
  CLC;ADC first_start;STA chosen_start;STA cell;LDA chosen_start+1;ADC first_start+1;STA chosen_start+1;STA cell+1
:_letter LDA (cell),Y;CMP @46;BEQ _fits;CMP sought,X;BNE _again
:_fits CLC;LDA cell;ADC stride;STA cell;LDA cell+1;ADC stride+1;STA cell+1
  INX;LDA sought,X;CMP @13;BNE _letter;RTS
:_again DEC tries;BNE _try;RTS

// Makes the puzzle from the solution, with a letter from RND's seed for each dot.
:fill_gaps LDY @solution/256;JSR first_cells;STA screen;LDA @puzzle/256;STA screen+1
:_next LDY column;LDA (cell),Y;CMP @46;BNE _keep
:_random LDY @5;JSR #C988;DEC 4;LDA 8;AND @31;CMP @26;BCS _random;ADC @65;LDY column
:_keep STA (screen),Y;DEC column;BPL _next;JSR next_cells;BEQ _end
  LDA cell;STA screen;BNE _next;INC screen+1;BNE _next
:_end RTS

// These step through the square on page Y a row at a time, and leave `column` at the last.
:first_cells STY cell+1;LDA @21;STA rows_left;LDA @20;STA column;LDA @0;STA cell;RTS
:next_cells LDA @20;STA column;LDA cell;CLC;ADC @32;STA cell;BCC _same;INC cell+1
:_same DEC rows_left;RTS

// Draws the square on page Y. A cell is one byte by eight rows, so this is far quicker than `write`.
:show_square JSR first_cells;LDA @#41;STA screen;LDA @#81;STA screen+1
:_next LDY column;LDA (cell),Y;LDX @0;ASL A;BCC _plain;DEX
:_plain STX inversion;SEC;SBC @64;LDX @0;STX shape+1;ASL A;ASL A;ROL shape+1
  ADC @font&255;STA shape;LDA shape+1;ADC @font/256;STA shape+1;LDA @7;STA shape_row
:_row LDA (shape,X);LSR A;LSR A;EOR inversion;STA (screen),Y;INC shape;BNE _down;INC shape+1
:_down TYA;CLC;ADC @32;TAY;DEC shape_row;BNE _row;LDA inversion;STA (screen),Y
  DEC column;BPL _next;INC screen+1;JSR next_cells;BNE _next;RTS

// Prints the square on page Y between empty lines, with a space between its letters.
:print_square JSR first_cells;JSR empty_line
:_row LDX @40;LDA @13;STA buffer+41
:_next LDY column;LDA (cell),Y;AND @127;STA buffer,X;DEX;BMI _print;LDA @32;STA buffer,X;DEX;DEC column;BPL _next
:_print JSR print_line;JSR next_cells;BNE _row
:empty_line LDA @13;STA buffer
// Sends $buffer and a new line to the printer alone.
:print_line LDA @2;JSR #FEFB;LDX @0
:_next LDA buffer,X;CMP @13;BEQ _end;JSR #FF10;INX;BNE _next
:_end LDA @10;JSR #FF10;LDA @13;JSR #FF10;LDA @3;JMP #FEFB
//end
RETURN
