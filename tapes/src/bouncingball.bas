// Bouncing Ball: the simplest animation, paced by WAIT.
//use stick sprites arcade
//title BOUNCING BALL
PRINT " A BALL BOUNCES ROUND A BOX."''
PRINT " wait HOLDS IT TO ONE STEP IN"'
PRINT " THREE FRAMES. STOP IT WITH esc"'
PRINT " AND TYPE list TO SEE HOW. THEN"'
PRINT " TRY OTHER SPEEDS IN LINE 500."
GOSUB house;GOSUB set_up;LINK start
REM A BLUE BOX WITH YELLOW WALLS
CLEAR 4;COLOUR 1
A=#AA;X=0;Y=192;LINK band
FOR I=0 TO 2;MOVE I,I;DRAW (127-I),I;DRAW (127-I),(191-I)
DRAW I,(191-I);DRAW I,I;NEXT
490 REM THE BALL IS AT A,B AND MOVES BY U,V. S IS ITS SPIN
500 U=4;V=-3
A=6;B=84;S=0;X=0
step: A=A+U;B=B+V;S=S+U
REM SHOW SPRITE 0 THERE, AS ONE OF FOUR SHAPES
?across=A;?down=B;?look=S/4&3+1;WAIT;LINK sprite
IF A<7 OR A>225 THEN U=-U;X=90;GOSUB boing
WAIT;IF B<4 OR B>164 THEN V=-V;X=140;GOSUB boing
REM LEAVE A DOT WHERE ITS MIDDLE IS
PLOT 14,(A/2+6),(180-B);WAIT;GOTO step
boing: Y=6;LINK tone;X=0;RETURN

set_up: REM THE BALL, WITH ITS STRIPES AT FOUR PLACES
//built
:pictures
| bbbbyyyybbbb bbbbryyybbbb bbbbrrrrbbbb bbbbyrrrbbbb
| bbbyyyyyrbbb bbbrryyyybbb bbbrrrrrybbb bbbyyrrrrbbb
| bbyyyyyyrrbb bbrrryyyyybb bbrrrrrryybb bbyyyrrrrrbb
| bbryyyyyrrbb bbrrryyyyybb bbyrrrrryybb bbyyyrrrrrbb
| brryyyyyrrrb brrrrryyyyyb byyrrrrryyyb byyyyyrrrrrb
| brrryyyrrrrb brrrrryyyyrb byyyrrryyyyb byyyyyrrrryb
| brrryyyrrrrb brrrrryyyyrb byyyrrryyyyb byyyyyrrrryb
| rrrryyyrrrrr yrrrrryyyrrr yyyyrrryyyyy ryyyyyrrryyy
| rrrrryyrrrrr yyrrrryyrrrr yyyyyrryyyyy rryyyyrryyyy
| rrrrrggrrrrr yyyrrggyrrrr yyyyyggyyyyy rrryyggryyyy
| rrrrrggrrrrr yyyyrggrrrrr yyyyyggyyyyy rrrryggyyyyy
| rrrrrggryyyy yyyyyggrrrrr yyyyyggyrrrr rrrrrggyyyyy
| rrrryggyyyyy yyyyyggrrrrr yyyyrggrrrrr rrrrrggyyyyy
| yyyyyggyyyyy yyyyyggyrrrr rrrrrggrrrrr rrrrrggryyyy
| yyyyyggyyyyy yyyyrggyyrrr rrrrrggrrrrr rrrryggrryyy
| yyyyyrryyyyy yyyyrryyyyrr rrrrryyrrrrr rrrryyrrrryy
| yyyyyrrryyyy yyyrrryyyyyr rrrrryyyrrrr rrryyyrrrrry
| byyyyrrryyyb byrrrryyyyyb brrrryyyrrrb bryyyyrrrrrb
| byyyyrrryyyb byrrrryyyyyb brrrryyyrrrb bryyyyrrrrrb
| byyyrrrrryyb brrrrryyyyyb brrryyyyyrrb byyyyyrrrrrb
| bbyyrrrrrybb bbrrrrryyybb bbrryyyyyrbb bbyyyyyrrrbb
| bbyyrrrrrrbb bbrrrrryyybb bbrryyyyyybb bbyyyyyrrrbb
| bbbyrrrrrbbb bbbrrrryybbb bbbryyyyybbb bbbyyyyrrbbb
| bbbbrrrrbbbb bbbbrrrybbbb bbbbyyyybbbb bbbbyyyrbbbb
//end
A=#AA;X=pictures;Y=X/256;LINK shapes;A=4
X=3;Y=24;LINK cut;RETURN
