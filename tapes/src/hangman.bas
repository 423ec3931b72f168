// Hangman. To add words, see shared/vocabulary.bas.
//use letters paint tap lists best vocabulary
//name word #2800
//name tried #2820 a byte for each letter
//name seen #400 a byte for each hash of a word, so that words seldom come again
//name hidden R how many letters are still to find
//name mistakes M
//name streak S
//name size L of the word
//name spacing G of its letters
//name letter C
//name lift D how far above the platform the figure is
//title HANGMAN
PRINT " GUESS MY WORD, A LETTER AT A"'
PRINT " TIME. I GIVE YOU ITS THEME."''
PRINT " EACH MISTAKE BUILDS MORE OF THE"
PRINT " GALLOWS, AND THE NINTH IS THE"'
PRINT " END. HOW MANY PRISONERS CAN YOU"
PRINT " FREE IN A ROW?"''
PRINT " a TO z  GUESS THAT LETTER"
GOSUB house;GOSUB pictures;@=0;streak=0
FOR I=0 TO 252 STEP 4;I!seen=0;NEXT
$best_file="HANGMAN.BEST";LINK recall;LINK start

game: A=blue;LINK colour_page;MOVE 0,0;P=yard;LINK scene
A=vocabulary;LINK any_list;N=K;X=1;LINK fetch
X=97;Y=182;A=#11;LINK caption;PRINT $text'
J=0;DO X=2+ABS RND%(N-1);LINK fetch
$text+14="";$word=$text
H=ABS(!word+LEN word)%251;J=J+1;UNTIL H?seen=0 OR J=9
H?seen=1;size=LEN word;hidden=size;mistakes=0;lift=0
spacing=12;IF size>10 THEN spacing=9
FOR letter=1 TO 26;letter?tried=0;?pen=yellow;GOSUB alphabet
NEXT;FOR I=0 TO size-1;MOVE (65-size*spacing/2+I*spacing),16
X=spacing-3;Y=2;A=green;LINK box;NEXT
GOSUB record;LINK skip_held
prompt: LINK say;IF mistakes=8 PRINT "LAST CHANCE!"'
IF mistakes<8 PRINT 9-mistakes" LIVES LEFT"'
read: A=0;LINK tap;letter=K-64;IF K=13 GOTO read
$text="A LETTER, PLEASE";IF letter<1 OR letter>26 GOTO refusal
$text="YOU HAVE TRIED ?";?(text+15)=K
IF letter?tried GOTO refusal
letter?tried=1;H=hidden;?pen=yellow
FOR I=0 TO size-1;IF I?word=letter+64 GOSUB found
NEXT;A=green;IF hidden=H THEN A=red
MOVE (69+(letter-1)%6*9),(160-(letter-1)/6*14);X=9;Y=13
LINK box;?pen=blue;GOSUB alphabet;?pen=yellow
IF hidden=0 GOTO reprieve
IF hidden<H GOTO prompt
mistakes=mistakes+1;GOSUB gallows;X=130+12*mistakes;Y=12
LINK tone;LINK listen_once;LINK tone;IF mistakes=9 GOTO hanged
GOTO prompt
refusal: LINK say;PRINT $text';LINK rasp;GOTO read

hanged: LINK say;PRINT "OH DEAR"';X=45;LINK #FB83
MOVE 0,0;P=trapdoor;LINK scene;X=255;Y=12;LINK noise
FOR lift=-9 TO -27 STEP -9;MOVE 28,(88+lift);X=29;Y=86-lift
A=blue;LINK box;MOVE 42,(156+lift);X=1;Y=20-lift;A=green
LINK box;MOVE 42,(88+lift);P=limp;LINK scene;NEXT
?pen=green;FOR I=0 TO size-1;J=I?word-64
IF J?tried=0 GOSUB reveal
NEXT;?pen=yellow;LINK say;PRINT "HANGED!"'
streak=0;LINK lose;GOTO over
reprieve: streak=streak+1;LINK say;PRINT "REPRIEVED!"'
IF streak>!best THEN !best=streak;LINK keep
MOVE 0,52;X=66;Y=130;A=blue;LINK box;LINK win
FOR H=0 TO 6;MOVE 19,52;X=29;Y=90;A=blue;WAIT;LINK box
MOVE 33,(52+H%2*12);P=cheering;LINK scene
X=70-H%2*22;Y=20;LINK tone;LINK #FB8A;NEXT
over: GOSUB record;X=40;LINK #FB83;LINK offer;GOTO game

found: hidden=hidden-1;X=36+4*hidden;Y=8;LINK tone
reveal: X=65-size*spacing/2+I*spacing+spacing/2-1;Y=21
?wide=spacing/6;?tall=3;LINK centre;PRINT $I?word'
LINK small_letters;RETURN
alphabet: X=74+(letter-1)%6*9;Y=163-(letter-1)/6*14
LINK centre;PRINT $letter+64';RETURN
record: MOVE 70,66;X=58;Y=20;A=blue;LINK box;?pen=green
X=71;Y=78;LINK jot;PRINT "IN A ROW "streak'
Y=67;LINK jot;PRINT "BEST "!best';?pen=yellow;RETURN

gallows: REM DRAW THE NEW PART. THE FACE GROWS MORE WORRIED.
P=parts;FOR I=1 TO mistakes
IF I>1 THEN DO P=P+6;UNTIL ?P=0;P=P+1
NEXT;MOVE 0,0;LINK scene
MOVE 42,88;P=worried;IF mistakes>6 LINK scene
RETURN

pictures: REM THE YARD, THE NINE PARTS, AND THE TWO ENDINGS
//built
:yard BYTES a_box,green,0,46,128,6,a_box,orange,6,52,4,30,a_box,orange,60,52,4,30,a_box,yellow,3,82,63,6
  BYTES a_box,green,78,52,1,5,an_oval,red,76,56,5,7,a_box,yellow,78,59,1,2
  BYTES a_box,green,97,52,1,3,an_oval,yellow,95,54,5,7,a_box,red,97,57,1,2
  BYTES a_box,green,116,52,1,5,an_oval,red,114,56,5,7,a_box,yellow,116,59,1,2,0
:trapdoor BYTES a_box,blue,27,82,31,6,a_box,yellow,25,58,2,24,a_box,yellow,58,58,2,24,0
:parts BYTES a_box,yellow,9,88,4,94,a_box,orange,12,88,1,94,0
  BYTES a_box,yellow,13,152,2,8,a_box,yellow,15,156,2,8,a_box,yellow,17,160,2,8,a_box,yellow,19,164,2,8
  BYTES a_box,yellow,21,168,2,8,0
  BYTES a_box,yellow,9,176,40,6,a_box,orange,13,175,36,1,0
  BYTES a_box,green,42,156,1,20,0
  BYTES an_oval,yellow,36,134,13,24,a_box,blue,39,147,2,3,a_box,blue,44,147,2,3,a_box,red,40,140,5,1,0
  BYTES a_box,red,38,110,9,24,a_box,yellow,38,114,9,3,a_box,yellow,38,121,9,3,a_box,yellow,38,128,9,3,0
  BYTES a_box,red,38,88,3,22,a_box,yellow,35,88,6,3,0
  BYTES a_box,red,44,88,3,22,a_box,yellow,44,88,6,3,0
  BYTES a_box,red,33,129,5,5,a_box,red,33,114,3,15,a_box,yellow,33,110,3,4,0
// These have the middle of the feet as their origin.
:worried BYTES an_oval,red,-2,49,5,7,a_box,blue,-3,59,2,5,a_box,blue,2,59,2,5,0
:limp BYTES an_oval,green,-6,46,13,24,a_box,blue,-4,59,3,1,a_box,blue,2,59,3,1,a_box,red,0,48,2,5
  BYTES a_box,red,-4,22,9,24,a_box,yellow,-4,26,9,3,a_box,yellow,-4,33,9,3,a_box,yellow,-4,40,9,3
  BYTES a_box,red,-7,24,2,21,a_box,red,6,24,2,21,a_box,red,-7,42,15,3
  BYTES a_box,red,-4,0,3,22,a_box,red,2,0,3,22,a_box,yellow,-4,0,3,5,a_box,yellow,2,0,3,5,0
:cheering BYTES an_oval,yellow,-6,46,13,24,an_oval,red,-4,49,9,9,a_box,yellow,-4,54,9,4
  BYTES a_box,blue,-3,59,2,3,a_box,blue,2,59,2,3
  BYTES a_box,red,-4,22,9,24,a_box,yellow,-4,26,9,3,a_box,yellow,-4,33,9,3,a_box,red,-11,41,23,5
  BYTES a_box,red,-12,43,3,20,a_box,red,10,43,3,20,a_box,yellow,-12,63,3,5,a_box,yellow,10,63,3,5
  BYTES a_box,red,-4,0,3,22,a_box,red,2,0,3,22,a_box,yellow,-7,0,6,3,a_box,yellow,2,0,6,3,0
//end
RETURN
