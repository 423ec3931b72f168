// Othello. The novice takes what it can and likes the edges; the expert, who follows a win, looks at the reply.
//use letters paint tap reversi
//name side S 1 is the player, in white, and 2 the computer
//name square Q
//name pointer C the square of the cursor
//name passes G in a row
//name options N the number of moves that the side has
//name column U of the square being typed, or 0
//name row V
//name is_aimed T whether the cursor has been moved this turn
//name level M 1 for the novice or 2 for the expert
//name choices #400 the computer's moves
//name turned #480 the discs that it is trying out
//name won W
//name played L
//title OTHELLO
PRINT " TRAP A LINE OF MY BLACK DISCS"'
PRINT " BETWEEN TWO OF YOURS, AND THEY"'
PRINT " TURN WHITE. MOST DISCS WINS."''
PRINT " d"$147" OR "$147"d   NAME A SQUARE, OR"'
PRINT " z x "$154" "$143"    STEER TO IT"'
PRINT " return     PLAY THERE, OR PASS"'
PRINT " space      PLAY THERE"''
PRINT " BEAT THE NOVICE TO MEET THE"'
PRINT " EXPERT, OR PRESS "$146" NOW."
GOSUB house;GOSUB pictures;@=0;won=0;played=0
LINK start;level=1+(K=50)&1

game: LINK black_page;LINK opening
MOVE 13,15;X=165;Y=165;A=grey;LINK box;A=black
FOR I=0 TO 8;MOVE (15+20*I),15;X=1;Y=165;LINK box
MOVE 13,(17+20*I);X=165;Y=1;LINK box;NEXT
FOR I=1 TO 8;X=20*I+4;Y=182;LINK write;PRINT $I+64'
X=6;Y=184-20*I;LINK write;PRINT I';NEXT
FOR I=44 TO 54 STEP 10;square=I;GOSUB draw
square=I+1;GOSUB draw;NEXT
MOVE 184,0;P=panel;LINK scene
X=218;Y=165;A=#11;LINK caption;PRINT "YOU"'
Y=108;LINK caption;IF level=1 PRINT "NOVICE"'
IF level=2 PRINT "EXPERT"'
GOSUB games;GOSUB counts;side=1;passes=0;pointer=34
DO A=side;LINK survey;options=K
IF side=1 GOSUB player
IF side=2 GOSUB computer
passes=passes+1;IF square THEN passes=0;GOSUB move
side=3-side;UNTIL passes=2 OR 1?discs+2?discs=64

played=played+1;I=1?discs;J=2?discs
MOVE 180,16;X=76;Y=50;A=black;LINK box
X=218;Y=42;A=#23;LINK caption
IF I>J PRINT "YOU WIN"';won=won+1;level=2
IF I<J PRINT "I WIN"'
IF I=J PRINT "A DRAW"'
GOSUB games;IF I<J LINK lose
IF I>=J LINK win
LINK offer;GOTO game
games: X=218;Y=24;A=#11;LINK caption
PRINT "WON "won" OF "played';RETURN

player: REM GIVE THE PLAYER'S SQUARE, OR 0 TO PASS
LINK skip_held;IF options=0 GOTO stuck
A=white;GOSUB hints;is_aimed=0;D=0
prompt: LINK say;PRINT "YOUR MOVE"';column=0;row=0
read: square=pointer;GOSUB corner;P=framed;LINK scene
A=0;LINK steer;J=K;P=unframed;LINK scene
IF J=13 OR J=32 GOTO enter
IF J=127 THEN is_aimed=0;GOTO prompt
D=0;IF J>13 GOTO typed
A=J;X=pointer;LINK step;pointer=K;is_aimed=1
IF column+row GOTO prompt
GOTO read
typed: LINK listen_once;IF column>0 AND row>0 THEN column=0;row=0
IF J>48 AND J<57 THEN row=J-48;GOTO named
IF J>64 AND J<73 THEN column=J-64;GOTO named
$text="COLUMNS ARE A TO H, AND ROWS 1 TO 8";GOTO refusal
named: LINK listen_once;is_aimed=1;IF row THEN pointer=10*row+pointer%10
IF column THEN pointer=pointer/10*10+column
LINK say;PRINT "YOUR MOVE: ";IF column PRINT $column+64
IF row PRINT row
PRINT ';GOTO read
enter: IF J=13 AND is_aimed=0 GOTO pass
$text="NAME A COLUMN AND A ROW, SUCH AS D3"
IF column+row>0 AND column*row=0 GOTO refusal
$text="THAT SQUARE IS TAKEN";IF pointer?board GOTO refusal
A=1;X=pointer;LINK trap
$text="THAT TRAPS NOTHING. THE DOTS SHOW YOUR MOVES"
IF K=0 GOTO refusal
A=grey;GOSUB hints;square=pointer;RETURN
pass: IF D THEN A=grey;GOSUB hints;square=0;RETURN
D=1;$text="YOU HAVE A MOVE. TO PASS, PRESS RETURN AGAIN"
refusal: LINK say;PRINT $text';LINK rasp
column=0;row=0;GOTO read
stuck: LINK say;PRINT "YOU HAVE NO MOVE. RETURN PASSES"'
LINK buzz;A=0;DO LINK tap;UNTIL K=13 OR K=32;square=0;RETURN

computer: REM EACH OF E EQUAL BEST MOVES HAS THE SAME CHANCE
LINK say;square=0
IF options=0 PRINT "I CANNOT MOVE"';X=90;LINK #FB83;RETURN
PRINT "THINKING"';B=-999
FOR I=0 TO options-1;I?choices=I?moves;NEXT
FOR I=0 TO options-1;A=2;X=I?choices;LINK trap
IF level=1 GOSUB novice
IF level=2 GOSUB expert
IF F>B THEN B=F;E=0
IF F=B THEN E=E+1;IF RND%E=0 THEN square=X
NEXT;LINK say;PRINT "I PLAY "$square%10+64,square/10'
pointer=square;GOSUB corner;FOR I=1 TO 3;P=framed
LINK scene;LINK #FB8A;P=unframed;LINK scene;LINK #FB8A
NEXT;RETURN
novice: REM F IS THE WORTH OF MOVE X, WHICH TURNS K DISCS
F=K;J=X%10;Y=X/10;IF J=1 OR J=8 THEN F=2*F
IF Y=1 OR Y=8 THEN F=2*F
IF J=2 OR J=7 OR Y=2 OR Y=7 THEN F=F/2
RETURN
expert: REM LEAVE FEW REPLIES, AND POOR ONES. DISCS COUNT LATE.
F=X?weights;IF 1?discs+2?discs>54 THEN F=F+6*K
H=K-1;X?board=2
FOR J=0 TO H;Y=J?trapped;J?turned=Y;Y?board=2;NEXT
A=1;LINK survey;F=F-2*K;R=15;K?moves=0
FOR J=0 TO K;Y=J?moves;IF Y?weights>R THEN R=Y?weights
NEXT;F=F-R;X?board=0
FOR J=0 TO H;Y=J?turned;Y?board=1;NEXT;RETURN

move: REM PLAY ON THE SQUARE, AND TURN THE DISCS ONE BY ONE
A=side;X=square;LINK trap;E=K;square?board=side;GOSUB draw
X=63;Y=5;LINK noise
FOR J=0 TO E-1;square=J?trapped;square?board=side
GOSUB corner;P=on_edge;LINK scene
X=40+40*side-2*J;Y=16;LINK tone;GOSUB draw;WAIT;NEXT
side?discs=side?discs+E+1;J=3-side;J?discs=J?discs-E
counts: FOR I=1 TO 2;MOVE 216,(195-57*I);X=28;Y=21;A=black
LINK box;X=230;Y=195-57*I;A=#23;LINK caption;PRINT I?discs'
NEXT;MOVE 188,46;X=60;Y=9;A=grey;LINK box
X=60*(1?discs)/(1?discs+2?discs);A=white;IF X LINK box
RETURN

draw: GOSUB corner;P=white_disc
IF square?board=2 THEN P=black_disc
LINK scene;RETURN
hints: REM SHOW THE PLAYER'S MOVES, OR HIDE THEM IF A IS GREY
P=dot;IF A=grey THEN P=felt
FOR I=0 TO options-1;square=I?moves;GOSUB corner
LINK scene;NEXT;RETURN
corner: MOVE (square%10*20-4),(178-square/10*20);RETURN

pictures: REM THE DISCS AND THE PANEL
//built
:white_disc BYTES an_oval,black,1,1,17,17,an_oval,white,2,2,15,15,0
:black_disc BYTES an_oval,black,1,1,17,17,a_box,white,5,11,1,2,a_box,white,6,13,2,1,0
:on_edge BYTES a_box,grey,0,0,19,19,an_oval,black,6,1,7,17,an_oval,white,8,2,3,15,0
:dot BYTES an_oval,black,6,6,7,7,a_box,white,8,8,3,3,0
:felt BYTES a_box,grey,5,5,9,9,0
:framed BYTES a_box,white,-2,-2,23,3,a_box,white,-2,18,23,3,a_box,white,-2,1,3,17,a_box,white,18,1,3,17,0
:unframed BYTES a_box,grey,-2,-2,23,3,a_box,grey,-2,18,23,3,a_box,grey,-2,1,3,17,a_box,grey,18,1,3,17
  BYTES a_box,black,-2,-1,23,1,a_box,black,-2,19,23,1,a_box,black,-1,-2,1,23,a_box,black,19,-2,1,23,0
:panel BYTES a_box,white,0,128,68,51,a_box,black,1,129,66,49,an_oval,white,7,138,21,21
  BYTES a_box,white,0,71,68,51,a_box,black,1,72,66,49,an_oval,white,7,81,21,21,an_oval,black,8,82,19,19
  BYTES a_box,white,2,44,64,13,a_box,black,3,45,62,11,0
//end
RETURN
