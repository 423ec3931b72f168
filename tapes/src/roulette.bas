// Russian Roulette. Chamber 0, at the top of the cylinder, is under the hammer.
//use letters paint
//name pulls S that have been survived
//name record B
//name odds O of having survived them, in 10000
//name chamber C that holds the round
//title ROULETTE
PRINT " RUSSIAN ROULETTE, FOR TWO OR"'
PRINT " MORE PLAYERS TAKING TURNS."''
PRINT " THE REVOLVER HAS SIX CHAMBERS"'
PRINT " AND ONE ROUND. IT IS SPUN"'
PRINT " AFRESH BEFORE EVERY PULL."''
PRINT " y  PULL THE TRIGGER"'
PRINT " n  LOSE YOUR NERVE"
GOSUB house;GOSUB pictures;@=0;record=0;LINK start

game: pulls=0;odds=10000;A=blue;LINK colour_page
MOVE 14,118;P=revolver;LINK scene;MOVE 8,30;P=cylinder
LINK scene;chamber=3;GOSUB chambers;GOSUB face
LINK tell;PRINT "ONE ROUND IS LOADED"'
turn: ?pen=green;Y=183;LINK say_at
PRINT "SURVIVED "pulls"   BEST "record';?pen=yellow
LINK say;PRINT "PULL THE TRIGGER (Y/N)?"'
read: LINK key;IF K=78 GOTO chicken
IF K=13 GOTO read
IF K<>89 LINK say;PRINT "Y TO PULL, N TO BACK OUT"'
IF K<>89 LINK buzz;GOTO read

MOVE 0,0;X=128;Y=24;A=blue;LINK box
FOR J=1 TO 9;chamber=(chamber+1)%6;GOSUB chambers
X=15;Y=1;LINK noise;NEXT;chamber=-1;GOSUB chambers
MOVE 78,30;P=wince;LINK scene
MOVE 14,118;P=cocked;LINK scene;X=45;LINK #FB83
MOVE 14,118;P=hammer;LINK scene
chamber=ABS RND%6;IF chamber=0 GOTO bang
?speaker=?speaker:4;?speaker=?speaker:4
pulls=pulls+1;odds=odds*5/6;IF pulls>record THEN record=pulls
GOSUB chambers;GOSUB face;LINK tell;PRINT "CLICK. "
IF chamber=1 OR chamber=5 PRINT "ONLY ONE AWAY!"'
IF chamber=2 OR chamber=4 PRINT "PHEW! PASS IT ON"'
IF chamber=3 PRINT "NOWHERE NEAR"'
GOTO turn

bang: GOSUB chambers;MOVE 0,120;P=flash;LINK scene
FOR J=1 TO 4;MOVE 0,114;X=128;Y=66;A=red;LINK invert
X=255;Y=20;LINK noise;NEXT
A=blue;LINK colour_page;MOVE 0,0;P=hill;LINK scene
X=66;Y=140;A=#46;LINK caption;PRINT "BANG!"'
?pen=blue;X=108;Y=78;A=#12;LINK caption;PRINT "RIP"'
?pen=yellow;Y=25;LINK say_at;PRINT "IT FIRED ON PULL "pulls+1'
LINK tell;IF pulls=0 PRINT "THE VERY FIRST. BAD LUCK"'
IF pulls PRINT (odds+99)/100"% OF GAMES GET SO FAR"'
$text="CC CC ED DC CC";Y=35;LINK play;LINK offer;GOTO game

chicken: A=blue;LINK colour_page;MOVE 0,38;X=128;Y=8;A=green
LINK box;MOVE 32,46;X=4;Y=6;A=yellow;P=hen;LINK stencil
A=red;P=comb;LINK stencil
X=65;Y=156;A=#34;LINK caption;PRINT "CHICKEN!"'
LINK tell;PRINT "BUT A LIVE ONE"'
FOR I=1 TO 20;WAIT;?speaker=?speaker:4;NEXT
LINK offer;GOTO game

chambers: REM THE ROUND IS RED, IF IT CAN BE SEEN
FOR I=0 TO 5;MOVE (I?chamber_x),(I?chamber_y);A=blue
IF I=chamber THEN A=red
X=10;Y=19;LINK oval;NEXT;RETURN
face: REM A BEAD OF SWEAT FOR EACH PULL
MOVE 78,30;P=head;LINK scene;P=calm
IF pulls>1 THEN P=nervous
LINK scene;IF pulls=0 THEN RETURN
P=sweat;FOR I=0 TO pulls-1
IF I<8 THEN MOVE (71+I%2*50),(76-I/2*14);LINK scene
NEXT;RETURN

pictures: REM ALL THE SHAPES
//built
:chamber_x BYTES 23,33,33,23,13,13
:chamber_y BYTES 81,71,49,39,49,71
:cylinder BYTES an_oval,yellow,0,0,40,80,an_oval,orange,18,36,4,8,a_box,green,19,80,2,3,a_box,green,18,83,4,3,0
:revolver BYTES an_oval,yellow,50,6,22,26,an_oval,blue,52,9,18,23,a_box,yellow,62,16,2,12,a_box,yellow,60,13,2,4
  BYTES a_box,yellow,0,44,48,10,a_box,orange,0,44,46,3,a_box,yellow,2,54,3,4,a_box,yellow,22,37,26,5
  BYTES a_box,yellow,44,26,32,30,an_oval,yellow,68,24,18,28,a_box,blue,48,31,22,22,a_box,yellow,49,32,20,20
  BYTES a_box,orange,49,35,14,3,a_box,orange,49,41,14,3,a_box,orange,49,47,14,3
  BYTES an_oval,red,76,14,16,28,an_oval,red,80,2,17,32,a_box,red,83,0,16,14,a_box,yellow,83,0,17,3
  BYTES a_box,yellow,86,21,2,3
:hammer BYTES a_box,blue,76,50,12,12,a_box,yellow,76,50,4,9,a_box,yellow,78,58,5,3,0
:cocked BYTES a_box,blue,76,52,12,10,a_box,yellow,80,50,5,5,a_box,yellow,84,53,4,3,0
:flash BYTES an_oval,red,0,28,14,36,an_oval,yellow,3,36,11,20,0
:head BYTES an_oval,yellow,1,0,38,72,an_oval,red,9,60,22,21,a_box,red,-2,58,44,6,a_box,orange,9,64,22,4
  BYTES an_oval,orange,18,27,5,12,0
:sweat BYTES an_oval,green,0,0,4,7,a_box,green,1,7,1,3,0
:calm BYTES an_oval,blue,11,42,5,8,an_oval,blue,24,42,5,8,an_oval,red,11,11,18,14,a_box,yellow,11,18,18,8,0
:nervous BYTES an_oval,blue,10,39,7,15,an_oval,blue,23,39,7,15,a_box,yellow,13,45,2,3,a_box,yellow,26,45,2,3
  BYTES an_oval,red,15,8,10,15,0
:wince BYTES a_box,yellow,9,38,22,17,a_box,blue,10,45,7,2,a_box,blue,23,45,7,2,a_box,yellow,11,8,18,17
  BYTES a_box,red,10,13,20,10,a_box,yellow,11,15,4,6,a_box,yellow,16,15,4,6,a_box,yellow,21,15,4,6
  BYTES a_box,yellow,26,15,3,6,0
// He lies on his back, with an arm and a leg in the air.
:hill BYTES an_oval,yellow,96,80,23,30,a_box,yellow,96,46,23,50,a_box,green,0,40,128,8
  BYTES an_oval,yellow,12,48,14,26,a_box,blue,16,62,1,5,a_box,blue,15,64,3,1,a_box,blue,16,54,1,5,a_box,blue,15,56,3,1
  BYTES a_box,red,22,57,2,7,a_box,red,26,48,26,16,a_box,red,31,64,4,24,an_oval,yellow,30,87,6,10
  BYTES a_box,orange,52,48,28,8,a_box,red,78,48,4,20,a_box,orange,52,56,6,42,a_box,red,48,98,10,7
  BYTES a_box,red,3,48,2,24,an_oval,red,0,53,5,14,0
:hen BYTES 2,16
| ................
| ................
| ...###..........
| ..#.###.......#.
| ..#####......##.
| ...####.....####
| ...#####...#####
| ...############.
| ..#############.
| ..####.....####.
| ..#####...####..
| ...##########...
| .....######.....
| ................
| ................
| ................
:comb BYTES 2,16
| ...#.#..........
| ...###..........
| ................
| ................
| ##..............
| ..#.............
| ..#.............
| ................
| ................
| ................
| ................
| ................
| ................
| ......#..#......
| ......#..#......
| ....###.##......
//end
RETURN
