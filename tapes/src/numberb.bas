// Number Guessing B. The numbers that a hint rules out are blotted out.
//use line letters paint field
//name secret S
//name guess N
//name lowest L that it can still be
//name highest H
//name guesses G
//name won W
//name played T
//name ruled_out #BB a chequer of blue and red
//title NUMBER B
PRINT " FIND MY NUMBER, FROM 1 TO 99,"'
PRINT " IN SEVEN GUESSES."''
PRINT " I SAY IF EACH IS TOO BIG OR TOO"
PRINT " SMALL. THERE IS A WAY TO WIN"'
PRINT " EVERY TIME."''
PRINT " TYPE A GUESS, THEN return."
GOSUB house;@=0;won=0;played=0;LINK start

game: secret=ABS RND%99+1;lowest=1;highest=99;guesses=0
A=blue;LINK colour_page;GOSUB scores;A=green
FOR J=0 TO 9;MOVE 4,(166-13*J);X=119
Y=11;LINK box;NEXT;A=blue
FOR J=1 TO 9;MOVE (3+12*J),49;X=1;Y=128;LINK box;NEXT
I=0;GOSUB corner;LINK box
?pen=blue;FOR J=0 TO 9;Y=168-13*J;FOR I=(J=0)&1 TO 9
X=10+12*I;LINK centre;PRINT 10*J+I';NEXT;NEXT
A=red;FOR J=0 TO 6;MOVE (9+17*J),32
X=7;Y=12;LINK oval;NEXT
turn: guesses=guesses+1;?pen=yellow
LINK tell;PRINT "GUESS "guesses" OF 7?      "'
ask: MOVE 88,14;X=20;Y=7;A=3;LINK field;guess=K;IF K>99 THEN K=0
IF K<1 LINK say;PRINT "FROM 1 TO 99, PLEASE"'
IF K<1 LINK buzz;GOTO ask
MOVE (17*guesses-12),32;X=16;Y=12;A=blue;LINK box
X=17*guesses-4;Y=35;LINK centre;PRINT guess'
IF guess=secret GOTO found
LINK say;IF guess<lowest OR guess>highest PRINT "STILL "
IF guess<secret PRINT "TOO SMALL: "guess';E=lowest;F=guess;D=1
IF guess>secret PRINT "TOO BIG: "guess';E=highest;F=guess;D=-1
IF guess<lowest OR guess>highest LINK buzz;GOTO next_turn
A=ruled_out;FOR I=E TO F STEP D;GOSUB corner;LINK box
X=150-I;Y=1;LINK tone;NEXT
IF D>0 THEN lowest=guess+1
IF D<0 THEN highest=guess-1
next_turn: IF guesses<7 GOTO turn
A=red;GOSUB show_secret
LINK tell;PRINT "BAD LUCK. IT WAS "secret';LINK lose;GOTO over
found: won=won+1;A=red;GOSUB show_secret
LINK tell;PRINT "YES! FOUND IN "guesses';LINK win
over: played=played+1;GOSUB scores;LINK offer;GOTO game

show_secret: REM IN LARGE FIGURES, WELL AWAY FROM ITS OWN TILE
I=secret;GOSUB corner;LINK box;X=?cursor_x+6;Y=?cursor_y+2
LINK centre;PRINT secret';J=114;IF secret<50 THEN J=49
MOVE 34,J;X=60;Y=62;A=yellow;LINK box
PLOT 0,2,3;X=56;Y=56;A=red;LINK box
X=66;Y=J+10;A=#46;LINK caption;PRINT secret';RETURN
corner: MOVE (4+I%10*12),(166-I/10*13);X=11;Y=11;RETURN
scores: ?pen=green;Y=183;LINK say_at
PRINT "WON "won" OF "played';?pen=yellow;RETURN
