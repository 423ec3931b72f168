// Number Guessing A. The nine numbers are doors, and the five guesses are keys.
//use letters paint tap
//name opened #80 a byte for each door
//name secret S
//name door D under the cursor
//name keys_left G
//name won W
//name played T
//name streak R
//title NUMBER A
PRINT " I HAVE HIDDEN A CUP BEHIND A"'
PRINT " DOOR FROM 1 TO 9. YOU HAVE FIVE"
PRINT " KEYS, AND NO HINTS. HOW LONG"'
PRINT " WILL YOUR LUCK HOLD?"''
PRINT " "$145" TO "$153"   OPEN THAT DOOR"'
PRINT " z x "$154" "$143"  OR STEER TO ONE,"'
PRINT " space    AND OPEN IT"
GOSUB house;GOSUB pictures;@=0;won=0;played=0;streak=0
LINK start

game: secret=ABS RND%9+1;A=blue;LINK colour_page
MOVE 24,26;X=98;Y=152;A=orange;LINK box
FOR door=1 TO 9;door?opened=0;GOSUB corner;P=shut;LINK scene
X=?cursor_x+12;Y=?cursor_y+14;?wide=2;?tall=3;LINK centre
PRINT door';NEXT;LINK small_letters
FOR keys_left=1 TO 5;A=yellow;GOSUB show_key;NEXT
keys_left=5;door=5;GOSUB scores
LINK say;PRINT "WHICH DOOR?"';LINK skip_held
read: GOSUB corner;P=frame;A=green;LINK scene
A=0;LINK steer;J=K;A=orange;LINK scene
IF J=go_left AND door%3<>1 THEN door=door-1
IF J=go_right AND door%3>0 THEN door=door+1
IF J=go_up AND door>3 THEN door=door-3
IF J=go_down AND door<7 THEN door=door+3
IF J<14 GOTO read
IF J>48 AND J<58 THEN door=J-48;J=32
$text="THE DOORS ARE 1 TO 9";IF J<>32 GOTO refusal
$text="THAT ONE IS OPEN ALREADY";IF door?opened=0 GOTO guess
refusal: LINK say;PRINT $text';LINK rasp;GOTO read

guess: A=blue;GOSUB show_key;keys_left=keys_left-1;GOSUB open
IF door=secret GOTO found
LINK tell;PRINT door" IS WRONG: "$captions+7*(door%4)'
X=200;Y=25;LINK tone
IF keys_left LINK say;PRINT "KEYS LEFT: "keys_left';GOTO read
LINK say;PRINT "NO KEYS LEFT"';X=45;LINK #FB83
door=secret;GOSUB open;streak=0
LINK tell;PRINT "BAD LUCK. IT WAS "secret';LINK lose;GOTO over
found: won=won+1;streak=streak+1
LINK tell;PRINT "YES, IT IS "secret"!"';LINK win
P=frame;FOR I=0 TO 8;A=255*(I%2);GOSUB corner;LINK scene
LINK #FB8A;NEXT
over: played=played+1;GOSUB scores;LINK offer;GOTO game

open: REM THE DOOR CREAKS OPEN
door?opened=1;GOSUB corner
FOR I=4 TO 20 STEP 4;MOVE (U+24-I),V
X=I;Y=42;A=blue;LINK box
X=130-2*I;Y=8;LINK tone;NEXT;MOVE (U+6),(V+3);X=2;Y=4
A=green;P=junk+10*(door%4);IF door=secret THEN A=yellow;P=cup
LINK stencil;RETURN
corner: U=29+(door-1)%3*32;V=131-(door-1)/3*50;MOVE U,V;RETURN
show_key: MOVE 4,(16+28*keys_left);X=2;Y=3;P=door_key
LINK stencil;RETURN
scores: ?pen=green;Y=183;LINK say_at
PRINT "WON "won" OF "played
IF streak>1 PRINT ", "streak" IN A ROW"
PRINT ';?pen=yellow;RETURN

pictures: REM THE DOORS, AND WHAT IS BEHIND THEM
//built
:shut BYTES a_box,blue,-1,0,26,44,a_box,red,0,0,24,42,a_box,yellow,21,17,1,9,a_box,blue,3,4,17,1,a_box,blue,3,38,17,1,0
:frame BYTES a_box,chosen,-3,-3,30,3,a_box,chosen,-3,44,30,3,a_box,chosen,-3,0,2,44,a_box,chosen,25,0,2,44,0
:captions TEXT "SPIDER";TEXT "GHOST!";TEXT "WELLIE";TEXT "SKULL!"
:door_key BYTES 1,5
| .#......
| #.#.....
| #.######
| #.#..#.#
| .#...#.#
:cup BYTES 1,8
| .######.
| ########
| #.####.#
| .######.
| ..####..
| ...##...
| ...##...
| .######.
:junk BYTES 1,8
| ...#....
| ...#....
| #..#..#.
| .#####..
| ..###...
| #######.
| ..###...
| ##...##.
  BYTES 1,8
| ..###...
| .#####..
| #.#.###.
| #######.
| ##..###.
| #######.
| #######.
| #.#.#.#.
  BYTES 1,8
| ........
| ####....
| .###....
| .###....
| .####...
| .######.
| .#######
| .##.####
  BYTES 1,8
| .#####..
| #######.
| #..#..#.
| #..#..#.
| ###.###.
| .#####..
| .#.#.#..
| .#####..
//end
RETURN
