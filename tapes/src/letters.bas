// Letters, after an idea by D. Dini: steer a dot that never stops over the alphabet, in order.
//use line ask stick best tally
//name heading #80 the last direction pressed, as a bit of `stick`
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
?12=0;!8=course*104729+#2545F491;CLEAR 0;!#DE=#8000
MOVE 0,0;DRAW 63,0;DRAW 63,47;DRAW 0,47;DRAW 0,0
FOR I=1 TO letters;DO cell=#8021+ABS RND%14*32+ABS RND%30
UNTIL ?cell=64
?cell=I;NEXT;next_letter=1;A=1;LINK light_up
E=2;F=45;steps=0;T=0;PLOT 13,E,F
LINK stick;?heading=0;DO LINK watch;UNTIL ?heading

// A step takes 14 frames less the speed. Its work is spread between the last four.
step: FOR I=speed TO 10;LINK watch;NEXT
D=?heading;E=E+D/2&1-D&1;F=F+D/4&1-D/8
LINK watch;steps=steps+1;cell=#81E0-F/3*32+E/2;LINK watch
IF E%63=0 OR F%47=0 GOTO crash
LINK watch;IF ?cell&64=0 GOTO letter
onward: PLOT 13,E,F;?cell=?cell&127|T;GOTO step
// The trail changes colour at each letter, to a note that rises.
letter: IF ?cell<>next_letter+128 GOTO crash
?cell=64;T=T:128;X=110-3*next_letter;Y=12;LINK tone
next_letter=next_letter+1;A=next_letter;LINK light_up;IF next_letter<=letters GOTO onward
PLOT 13,E,F;LINK win
GOSUB linger;PRINT "    ALL "letters", IN "steps" STEPS!"''
S=50*letters-steps;IF S<0 THEN S=0
S=speed*(10*letters+S);course=(course+1)%10000;GOTO last_page
crash: FOR I=1 TO 7;?cell=42+I%2*128;X=127;Y=20
LINK noise;NEXT;LINK lose;GOSUB linger
PRINT "  CRASH! YOU WANTED "$next_letter+64", OF A-"$letters+64''
S=10*speed*(next_letter-1)
last_page: GOSUB tally;LINK again;GOSUB banner;GOTO game

linger: X=60;LINK #FB83
banner: REM THE TITLE
//title LETTERS
RETURN

set_up: REM THE MACHINE CODE
//built
// Waits a frame, and notes a new direction. Of two at once, it takes the lower bit.
:watch JSR #FE66;JSR stick;LDA new_keys;AND @15;BEQ _end;EOR @255;CLC;ADC @1;AND new_keys;STA heading
:_end RTS
// Turns letter A to inverse.
:light_up LDX @0
:_cell CMP #8000,X;BNE _lower;ORA @128;STA #8000,X;RTS
:_lower CMP #8100,X;BNE _next;ORA @128;STA #8100,X;RTS
:_next INX;BNE _cell;RTS
//end
RETURN
