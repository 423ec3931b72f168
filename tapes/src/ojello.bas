// O-Jello: Othello for two, or against a computer that knows what each square is worth.
//use letters paint tap reversi
//name side S 1 is yellow and 2 is red
//name square Q
//name pointer C the square of the cursor
//name options N the number of moves that the side has
//name players U
//name tint T the side's colour
//title O-JELLO
PRINT " TRAP A LINE OF THE OTHER SIDE'S"
PRINT " DISCS BETWEEN TWO OF YOURS TO"'
PRINT " TURN THEM. MOST DISCS WINS."''
PRINT " z x "$154" "$143"       STEER"'
PRINT " return space  PLACE A DISC"'
PRINT " p             PASS, IF YOU MUST"'
PRINT " "$145" OR return   PLAY THE ATOM"'
PRINT " "$146"             PLAY A FRIEND"
GOSUB house;GOSUB pictures;@=0;LINK start;players=1+(K=50)&1

game: A=blue;LINK colour_page;LINK opening
MOVE 20,18;X=87;Y=166;A=green;LINK box;A=blue
FOR I=1 TO 7;MOVE (19+11*I),18;X=1;Y=166;LINK box
MOVE 20,(16+21*I);X=87;Y=2;LINK box;NEXT
FOR I=44 TO 54 STEP 10;FOR square=I TO I+1
A=170*(square?board)-85;GOSUB corner;P=disc;LINK scene
NEXT;NEXT;MOVE 0,0;P=margins;LINK scene;GOSUB counts
side=1;pointer=34
turn: A=3-side;LINK survey;I=K;A=side;LINK survey;options=K
A=blue;GOSUB marker;IF options+I=0 GOTO verdict
tint=170*side-85;A=tint;GOSUB marker
IF players=2 OR side=1 GOSUB player
IF players=1 AND side=2 GOSUB computer
IF options GOSUB move
A=blue;GOSUB marker;side=3-side;GOTO turn

verdict: I=1?discs;J=2?discs;LINK say
IF I>J PRINT "YELLOW WINS, "I" TO "J'
IF I<J PRINT "RED WINS, "J" TO "I'
IF I=J PRINT "A DRAW, "I" ALL"'
$text="WON";IF I=J THEN $text="TIE"
IF I>=J THEN X=2;GOSUB crown
IF I<=J THEN X=111;GOSUB crown
IF I<J AND players=1 LINK lose
IF I>=J OR players=2 LINK win
FOR square=11 TO 88;A=170*(square?board)-85
IF square?board=1+(I<J)&1 GOSUB wobble
NEXT;X=60;LINK #FB83;LINK offer;GOTO game
crown: MOVE X,143;X=X+8;Y=82;LINK centre;PRINT $text'
A=yellow;X=2;Y=3;P=coronet;LINK stencil;RETURN

player: LINK skip_held;A=blue;GOSUB hints
prompt: LINK say;IF options=0 PRINT "NO MOVE: PRESS P"'
IF options>0 AND side=1 PRINT "YELLOW TO PLAY"'
IF options>0 AND side=2 PRINT "RED TO PLAY"'
read: square=pointer;GOSUB corner;P=frame
A=tint;LINK scene;A=30;LINK steer;J=K
A=blue;LINK scene;IF J=0 THEN A=8;LINK steer;J=K
IF J=13 OR J=32 GOTO enter
IF J=80 AND options=0 THEN RETURN
IF J=80 THEN $text="YOU HAVE A MOVE";GOTO refusal
IF J>0 AND J<13 THEN A=J;X=pointer;LINK step;pointer=K
GOTO read
enter: A=side;X=pointer;LINK trap
IF K THEN A=green;GOSUB hints;square=pointer;RETURN
$text="THAT TRAPS NOTHING"
IF pointer?board THEN $text="THAT SQUARE IS TAKEN"
refusal: LINK say;PRINT $text';LINK buzz
X=40;LINK #FB83;GOTO prompt

computer: REM WEIGH EACH SQUARE, AND THE DISCS THAT IT TURNS
LINK say;IF options=0 PRINT "I MUST PASS"';LINK #FB7D;RETURN
PRINT "THINKING"';B=-9999;A=2
FOR I=0 TO options-1;X=I?moves;LINK trap;K?trapped=X
E=ABS RND%4;FOR J=0 TO K;H=J?trapped
E=E+H?weights-15;NEXT;IF E>B THEN B=E;square=X
NEXT;GOSUB corner;P=frame;FOR I=1 TO 3
A=red;LINK scene;LINK #FB8A;A=blue;LINK scene;LINK #FB8A
NEXT;RETURN

move: REM PLAY ON THE SQUARE, AND TURN THE DISCS ONE BY ONE
A=side;X=square;LINK trap;E=K
FOR J=-1 TO E-1;IF J>=0 THEN square=J?trapped
IF J>=0 THEN H=3-side;H?discs=H?discs-1
square?board=side;side?discs=side?discs+1
A=tint;GOSUB wobble;GOSUB counts;NEXT;RETURN
wobble: GOSUB corner;P=squashed;LINK scene
X=20+A/2;Y=8;LINK tone;P=stretched;LINK scene
X=X*3/4;LINK tone;P=disc;LINK scene;RETURN

counts: FOR I=1 TO 2;X=109*I-106;MOVE X,96;X=13;Y=14;A=blue
LINK box;X=109*I-99;Y=96;A=#12;LINK caption;PRINT I?discs'
NEXT;RETURN
marker: MOVE (109*side-104),74;X=1;Y=2;P=arrow
LINK stencil;RETURN
hints: REM DOT THE SIDE'S MOVES IN THE COLOUR A
IF options=0 THEN RETURN
FOR I=0 TO options-1;square=I?moves;GOSUB corner
PLOT 0,4,8;X=2;Y=3;LINK box;NEXT;RETURN
corner: MOVE (square%10*11+9),(186-square/10*21);RETURN

pictures: REM THE DISC, AS IT WOBBLES, AND THE MARKS
//built
:disc BYTES a_box,green,0,0,10,19,an_oval,blue,0,0,10,19,an_oval,chosen,1,2,8,15,0
:squashed BYTES a_box,green,0,0,10,19,an_oval,chosen,0,1,10,9,0
:stretched BYTES a_box,green,0,0,10,10,an_oval,chosen,2,0,6,19,0
:frame BYTES a_box,chosen,-1,-2,12,2,a_box,chosen,-1,19,12,2,a_box,chosen,-1,0,1,19,a_box,chosen,10,0,1,19,0
:margins BYTES an_oval,yellow,3,116,12,24,an_oval,red,112,116,12,24,0
:coronet BYTES 1,4
| #..#..#.
| ##.#.##.
| #######.
| #######.
:arrow BYTES 1,7
| ...##...
| ..####..
| .######.
| ########
| ..####..
| ..####..
| ..####..
//end
RETURN
