// The book's Hunt the Wampus. The picture has the hunter's cave above, and a map of what is known below.
//
// Cave N leads to N-1, N+10 and N+1, counted round 1 to 20. Those are the left, middle and right tunnels, and also
// the ways left, across and right on the map.
//use letters paint
//name hunter H these are caves
//name wampus W
//name bats F
//name pit Q
//name hunter_start U
//name wampus_start V
//name aimed D the first cave of a shot, or 0
//name cave C the one that a subroutine is about
//name arrows R
//name answer N
//name way T 0 for the left tunnel, 1 for the middle or 2 for the right
//name exits E the address of the three caves that `cave` leads to
//name known M the address of a byte for each cave, which is a sum of these:
//name smelt 1
//name not_smelt 254
//name heard 2
//name felt 4
//name visited 8
//name is_stale 16 the Wampus has moved since
//name has_bats 32
//name has_pit 64
//name has_wampus 128
//name wins G
//name losses L
//name shoot_key -1 answers that are not caves
//name delete_key -2
REM HUNT THE WAMPUS, AFTER AN IDEA BY T. MABBS
//title WAMPUS
PRINT " HUNT THE WAMPUS IN 20 CAVES."'
PRINT " DANGER NEXT DOOR WARNS YOU:"'
PRINT " smell   THE WAMPUS MAY EAT YOU"'
PRINT " wings   BATS CARRY YOU OFF"'
PRINT " draught A BOTTOMLESS PIT"''
PRINT " TO MOVE, TYPE A CAVE AND return"
PRINT " OR USE THE ARROWS OR z "$154" x."'
PRINT " s SHOOTS ONE OF FIVE ARROWS"'
PRINT " THROUGH ONE CAVE OR TWO."
GOSUB house;GOSUB pictures;@=0;wins=0;losses=0
DIM known(20),exits(2);LINK start

// The cave and the bare map are slow to draw, so a copy of them is kept.
LINK black_page;MOVE 0,0;P=rock;LINK scene
FOR I=16 TO 184 STEP 84;MOVE I,122;P=mouth;LINK scene;NEXT
MOVE 0,0;P=tunnel_map;LINK scene
FOR I=0 TO 19;B=I%10*24+10;O=59-I/10*21;MOVE B,O
A=black;X=17;Y=13;LINK box;X=B+9;Y=O+3;LINK centre;PRINT I+1'
NEXT;LINK keep_picture

// Hides the dangers, and the hunter, in four different caves.
new_caves: wampus_start=ABS RND%20+1
DO bats=ABS RND%20+1;UNTIL bats<>wampus_start
DO pit=ABS RND%20+1;UNTIL pit<>wampus_start AND pit<>bats
DO I=ABS RND%20+1;hunter_start=I
UNTIL I<>wampus_start AND I<>bats AND I<>pit
FOR I=0 TO 20;known?I=0;NEXT
hunt: wampus=wampus_start;hunter=hunter_start;arrows=5;aimed=0
A=24;LINK restore_picture;GOSUB show_quiver
FOR cave=1 TO 20;IF known?cave GOSUB chart
NEXT;GOTO arrive

// A turn. J sums the warnings.
turn: cave=hunter;GOSUB find_exits;J=visited
FOR I=0 TO 2;answer=exits?I;IF answer=wampus THEN J=J|smelt
IF answer=bats THEN J=J|heard
IF answer=pit THEN J=J|felt
NEXT;known?cave=J;MOVE 0,0;P=signs;LINK scene
FOR I=0 TO 2;A=#22;X=45+84*I;Y=134;LINK caption
PRINT exits?I';NEXT;GOSUB chart
MOVE 120,104;P=hunter_picture;GOSUB draw
IF J=visited THEN A=#11;X=128;Y=91;LINK caption
IF J=visited PRINT "ALL IS QUIET"'
I=smelt;$text="A FOUL SMELL";GOSUB warn
I=heard;$text="WINGBEATS";GOSUB warn
I=felt;$text="A COLD DRAUGHT";GOSUB warn
choose: LINK say;PRINT "S SHOOTS.  GO TO "
cave=hunter;GOSUB ask;LINK tell;PRINT '
// The book's keys, 1 to shoot and 2 to move, count wherever they are not the numbers of tunnels.
IF way<0 AND (answer=shoot_key OR answer=1) GOTO shoot
IF way<0 GOSUB refuse_cave;GOTO choose
P=hunter_picture;GOSUB travel;hunter=answer;GOSUB chart

// What is in this cave?
arrive: MOVE 0,181;A=black;X=60;Y=11;LINK box
X=2;Y=183;LINK jot;PRINT "CAVE "hunter'
cave=hunter;IF hunter=pit GOTO fall
IF hunter=bats GOTO carried
IF hunter<>wampus GOTO turn
GOSUB chart;GOSUB show_wampus;LINK say;PRINT '
LINK tell;PRINT "YOU HAVE WOKEN THE WAMPUS!"'
X=255;Y=250;LINK noise;X=40;LINK #FB83
IF ABS RND%10>5 GOTO eaten
GOSUB find_exits;DO wampus=exits?(ABS RND%3)
UNTIL wampus<>bats AND wampus<>pit
LINK tell
PRINT "IT SHUFFLES OFF, SO OLD SMELLS MAY MISLEAD."'
FOR cave=1 TO 20;I=known?cave
IF I&visited THEN known?cave=I&not_smelt|is_stale;GOSUB chart
NEXT;LINK restore_cave;GOTO turn

eaten: FOR I=0 TO 24 STEP 12;MOVE 0,0;P=darkness;LINK scene
MOVE 0,(172-I);A=grey;X=0;Y=I+8;LINK box
MOVE 0,88;Y=I+10;LINK box;A=white;X=2;Y=3
FOR J=0 TO 224 STEP 32;MOVE J,(148-I);P=upper_fang
LINK stencil;MOVE (J+16),(98+I);P=lower_fang
IF J<224 LINK stencil
NEXT
X=127;Y=20;LINK noise;NEXT;$text="IT EATS YOU."
known?cave=known?cave|has_wampus;GOTO lost

carried: known?cave=has_bats;GOSUB chart
MOVE 0,0;P=darkness;LINK scene
LINK say;PRINT '
LINK tell;PRINT "GIANT BATS SEIZE YOU!"'
FOR I=0 TO 14+ABS RND%5;J=1+I%3/2
MOVE (ABS RND%208),(90+ABS RND%66);P=bat_picture+I%2*29
A=white;X=J;Y=J;LINK stencil;X=255;Y=6;LINK noise
X=3;LINK #FB83;NEXT;hunter=ABS RND%20+1;GOSUB chart
LINK tell;PRINT "THE BATS DROP YOU IN CAVE "hunter"."'
X=40;LINK #FB83;LINK restore_cave;GOTO arrive

fall: known?cave=has_pit;GOSUB chart;LINK say;PRINT '
MOVE 0,0;P=shaft;LINK scene
FOR I=3 TO 1 STEP -1;MOVE (128-8*I),(133-9*I)
P=hunter_picture;X=I;Y=I;A=white;LINK stencil
Y=6;FOR X=180-50*I TO 229-50*I STEP 3;LINK tone;NEXT
X=I;Y=I;A=black;IF I>1 LINK stencil
NEXT;$text="AAAAAARGH! YOU FALL INTO THE PIT.";GOTO lost

// A shot goes into the cave `aimed`, and perhaps on into another. Nothing is lost until RETURN lets it fly.
shoot: LINK tell;PRINT "S OR DELETE CALLS OFF THE SHOT."'
DO LINK say;PRINT "SHOOT INTO ";cave=hunter;GOSUB ask
IF answer>=0 AND way<0 GOSUB refuse_cave
UNTIL answer<0 OR way>=0;IF answer<0 GOTO call_off
aimed=answer;S=way;cave=aimed;GOSUB chart;LINK blip
LINK tell
PRINT "AIMED AT "aimed". RETURN SHOOTS; S CALLS IT OFF."'
DO LINK say;PRINT "OR SEND IT ON INTO ";GOSUB ask
IF answer>0 AND way<0 GOSUB refuse_cave
UNTIL answer<1 OR way>=0;IF answer<0 GOTO call_off
IF answer=0 THEN answer=aimed;GOTO let_fly
LINK blip;LINK tell;PRINT "AIMED THROUGH "aimed" INTO "answer
IF answer=hunter PRINT ", WHERE YOU ARE!"
PRINT ';LINK say;PRINT "RETURN SHOOTS; S CALLS IT OFF."'
DO LINK key;UNTIL K=13 OR K=CH"S" OR K=127
IF K=13 GOTO let_fly
call_off: IF aimed THEN cave=aimed;aimed=0;GOSUB chart
LINK tell;PRINT "YOU LOWER YOUR BOW."';GOTO choose

let_fly: arrows=arrows-1;GOSUB show_quiver;LINK say;PRINT '
way=S;P=arrow_picture+9*way;GOSUB travel
aimed=0;GOSUB chart;IF cave=wampus OR answer=wampus GOTO won
$text="OUCH! YOU HAVE SHOT YOURSELF.";IF answer=hunter GOTO lost
Y=3;FOR X=20 TO 50 STEP 6;LINK tone;WAIT;WAIT;WAIT;NEXT
$text="YOUR LAST ARROW MISSES. YOU ARE DEFENCELESS."
IF arrows=0 GOTO lost
LINK tell;PRINT "THE ARROW CLATTERS AND IS LOST."';GOTO turn

won: wins=wins+1;GOSUB show_wampus;MOVE 0,0;P=no_eyes;LINK scene
FOR I=0 TO 1;MOVE (102+38*I),138;P=cross_picture;X=2;Y=2
A=white;LINK stencil;NEXT
cave=bats;known?cave=has_bats;GOSUB chart
cave=pit;known?cave=has_pit;GOSUB chart
cave=wampus;known?cave=has_wampus
LINK tell;PRINT "YOU HAVE SHOT THE WAMPUS!"'
LINK win;GOTO ending
lost: losses=losses+1;LINK tell;PRINT $text';LINK lose
ending: GOSUB chart;GOSUB show_quiver
LINK say
PRINT "RETURN: NEW CAVES    1: THE SAME    ESC STOPS"'
DO LINK key;IF K=CH"N" LINK stop
UNTIL K=13 OR K=CH"Y" OR K=CH"1" OR K=CH"2"
IF K<>CH"1" GOTO new_caves
// The map is kept, but the Wampus goes home.
FOR I=1 TO 20;J=known?I&127
IF wampus<>wampus_start AND J&visited THEN J=J&not_smelt|is_stale
known?I=J;NEXT;GOTO hunt

// Ends a question with the exits of `cave`, and reads `answer`, which is 0 for RETURN alone. `way` is -1 unless it is
// one of those exits. J counts the digits, and I is where they begin.
ask: GOSUB find_exits
PRINT ?exits", "exits?1" OR "exits?2"?    "'
I=?pen_x-15;answer=0;J=0;way=-1;DO LINK key;B=K-48
IF B<0 OR B>9 OR J=3 THEN B=-1
IF B>=0 THEN X=I+5*J;Y=3;LINK write;PRINT B'
IF B>=0 THEN answer=answer*10+B;J=J+1
IF K=127 AND J=0 THEN answer=delete_key;K=13
IF K=127 THEN J=J-1;answer=answer/10;MOVE (I+5*J),3
IF K=127 THEN A=black;X=5;Y=7;LINK box
IF K=CH"S" THEN answer=shoot_key;K=13
IF K=CH"Z" THEN answer=?exits;K=13
IF K=CH":" OR K=CH"/" THEN answer=exits?1;K=13
IF K=CH"X" THEN answer=exits?2;K=13
UNTIL K=13
FOR I=0 TO 2;IF exits?I=answer THEN way=I
NEXT;RETURN

refuse_cave: LINK tell
IF answer>0 PRINT "NO TUNNEL GOES FROM "cave" TO "answer"."'
IF answer<1 PRINT "TYPE A CAVE AND RETURN, OR USE AN ARROW."'
LINK buzz;RETURN

find_exits: ?exits=(cave+18)%20+1;exits?1=(cave+9)%20+1
exits?2=cave%20+1;RETURN

// Draws `cave` on the map, and beside it what is known of it. It keeps J.
chart: B=(cave-1)%10*24+8;O=38;Z=28;IF cave<11 THEN O=59;Z=74
K=known?cave;MOVE (B+2),O;A=black;X=17;Y=13;LINK box
IF K>0 AND cave<>hunter THEN P=cave_tile;LINK scene
IF cave=aimed THEN P=aim_tile;LINK scene
X=B+11;Y=O+3;LINK centre;PRINT cave'
IF cave=hunter THEN A=white;X=17;Y=13;LINK invert
K=known?cave;IF K=0 RETURN
MOVE (B-1),Z;A=black;X=24;Y=7;LINK box;X=B+11;Y=Z
IF K&has_wampus LINK centre;PRINT "LAIR"';RETURN
IF K&has_bats LINK centre;PRINT "BATS"';RETURN
IF K&has_pit LINK centre;PRINT "PIT"';RETURN
IF K&smelt THEN P=icons;GOSUB draw
IF K&is_stale THEN P=icons+27;GOSUB draw
IF K&heard THEN MOVE (B+7),Z;P=icons+9;GOSUB draw
IF K&felt THEN MOVE (B+15),Z;P=icons+18;GOSUB draw
RETURN

// If J holds the warning I, shows it with its icon and $text, and sounds it.
warn: IF J&I=0 RETURN
B=I/2*85;MOVE (B+4),91;P=icons+I/2*9;GOSUB draw
X=B+49;Y=91;A=#11;LINK caption;PRINT $text'
MOVE (B+1),88;A=white;X=83;Y=13;LINK invert
X=255/I/I;Y=15;LINK noise;RETURN

// Takes the picture at P from the middle of the floor to the tunnel `way`.
travel: B=120;O=104;FOR I=1 TO 4;MOVE B,O
A=black;X=16;Y=18;LINK box;B=B+28*way-28;O=O+way%2*3
IF I<4 THEN MOVE B,O;GOSUB draw;X=220-I*20;Y=4;LINK tone
NEXT;RETURN

show_quiver: MOVE 60,181;A=black;X=196;Y=11;LINK box
X=128;Y=183;LINK centre;PRINT "HUNTER "wins"   WAMPUS "losses'
P=arrow_picture+9;FOR I=0 TO arrows
IF I THEN MOVE (255-8*I),183;GOSUB draw
NEXT;RETURN

show_wampus: MOVE 0,0;P=darkness;LINK scene
MOVE 88,97;P=wampus_picture;A=white;X=2;Y=2;LINK stencil;RETURN

draw: A=white;X=1;Y=1;LINK stencil;RETURN

pictures: REM THE PICTURES
//name picture_copy #6800
//built
// `restore_picture` brings back the first A pages, and `restore_cave` those from the roof to the floor.
:keep_picture LDA @24;LDX @#80;LDY @picture_copy/256;BNE copy_pages
:restore_cave LDY @127
:_roof LDA picture_copy+#180,Y;STA #8180,Y;DEY;BPL _roof
  LDA @11;LDX @picture_copy/256+2;LDY @#82;BNE copy_pages
:restore_picture LDX @picture_copy/256;LDY @#80
:copy_pages STX #81;STY #83;TAX;LDY @0;STY #80;STY #82
:_byte LDA (#80),Y;STA (#82),Y;INY;BNE _byte;INC #81;INC #83;DEX;BNE _byte;RTS

// The two rows of caves, the ten tunnels across, and the long ways round from 10 to 11 and from 20 to 1.
:tunnel_map BYTES a_box,white,3,65,245,1,a_box,white,3,44,250,1
  BYTES a_box,white,247,47,1,18,a_box,white,247,25,1,17,a_box,white,3,25,244,1,a_box,white,3,25,1,19
  BYTES a_box,white,252,44,1,40,a_box,white,3,83,249,1,a_box,white,3,65,1,19
  BYTES a_box,white,18,51,1,8,a_box,white,42,51,1,8,a_box,white,66,51,1,8,a_box,white,90,51,1,8,a_box,white,114,51,1,8
  BYTES a_box,white,138,51,1,8,a_box,white,162,51,1,8,a_box,white,186,51,1,8,a_box,white,210,51,1,8,a_box,white,234,51,1,8,0
:cave_tile BYTES a_box,white,1,0,15,1,a_box,white,1,12,15,1,a_box,white,0,1,1,11,a_box,white,16,1,1,11,0
:aim_tile BYTES a_box,grey,0,0,17,13,a_box,black,3,2,11,9,0
:darkness BYTES a_box,black,0,88,0,92,0
// What changes at each turn: the numbers in the tunnels, the floor and the warnings.
:signs BYTES a_box,black,32,133,24,16,a_box,black,116,122,24,27,a_box,black,200,133,24,16
  BYTES a_box,black,0,88,0,34,0
:rock BYTES a_box,grey,0,122,0,57,a_box,white,0,122,0,1
// Boulders
  BYTES an_oval,black,0,124,14,12,an_oval,white,1,125,12,10,an_oval,grey,3,125,10,8
  BYTES an_oval,black,74,123,24,14,an_oval,white,75,124,22,12,an_oval,grey,77,124,20,10
  BYTES an_oval,black,80,150,14,10,an_oval,white,81,151,12,8,an_oval,grey,83,151,10,6
  BYTES an_oval,black,158,123,15,10,an_oval,white,159,124,13,8,an_oval,grey,161,124,11,6
  BYTES an_oval,black,166,144,16,12,an_oval,white,167,145,14,10,an_oval,grey,169,145,12,8
  BYTES an_oval,black,241,123,14,16,an_oval,white,242,124,12,14,an_oval,grey,244,124,10,12
  BYTES an_oval,black,2,160,18,12,an_oval,white,3,161,16,10,an_oval,grey,5,161,14,8
  BYTES an_oval,black,232,162,20,12,an_oval,white,233,163,18,10,an_oval,grey,235,163,16,8
  BYTES 0
:mouth BYTES an_oval,white,0,4,56,42,a_box,white,0,0,56,24,an_oval,black,2,4,52,40,a_box,black,2,0,52,24
// Stalactites
  BYTES a_box,white,15,37,5,5,a_box,white,16,34,3,3,a_box,white,17,30,1,4,a_box,white,30,40,3,4,a_box,white,31,36,1,4
  BYTES a_box,white,42,34,3,5,a_box,white,43,29,1,5,0
:shaft BYTES a_box,#88,0,88,0,92,an_oval,white,28,89,200,90,an_oval,grey,30,91,196,86,an_oval,#88,52,96,152,76
  BYTES an_oval,black,76,100,104,68,0
:no_eyes BYTES a_box,black,100,136,18,17,a_box,black,138,136,18,17,0
// For a smell, wings, a draught and a smell that may have changed; each is nine bytes.
:icons BYTES 1,7
| .#..#..
| #..#..#
| #..#..#
| .#..#..
| ..#..#.
| ..#..#.
| .#..#..
  BYTES 1,7
| .......
| #.....#
| ##.#.##
| #######
| #######
| #.###.#
| ...#...
  BYTES 1,7
| ####...
| ....#..
| ####...
| .......
| ######.
| ......#
| ....##.
  BYTES 1,7
| ..##...
| .#..#..
| ....#..
| ...#...
| ...#...
| .......
| ...#...
// To the left, ahead and to the right.
:arrow_picture BYTES 1,7
| ........
| ..#....#
| .#....#.
| ########
| .#....#.
| ..#....#
| ........
  BYTES 1,7
| ...#...
| ..###..
| .#####.
| ...#...
| ...#...
| ...#...
| ...#...
  BYTES 1,7
| ........
| #....#..
| .#....#.
| ########
| .#....#.
| #....#..
| ........
:cross_picture BYTES 1,7
| ##...##
| ###.###
| .#####.
| ..###..
| .#####.
| ###.###
| ##...##
:hunter_picture BYTES 2,18
| ....#...........
| .....####...#...
| ....######..##..
| ...########.#.#.
| .....#..#...#..#
| .....#..#...#..#
| ......##....#..#
| ....######..#..#
| ...#########.###
| ..##.####...#..#
| ..#..####...#..#
| ..#..####...#..#
| .....####...#.#.
| ....######..##..
| .....#..#...#...
| .....#..#.......
| ....##..##......
| ...###..###.....
// Wings up, and 29 bytes on, wings down.
:bat_picture BYTES 3,9
| ##....................##
| .####....#....#....####.
| ..#####..##..##..#####..
| ..######.######.######..
| ...######.####.######...
| ...##################...
| ....#..##########..#....
| .........######.........
| ...........##...........
  BYTES 3,9
| .........#....#.........
| .........##..##.........
| .....###.######.###.....
| ...######.####.######...
| ..####################..
| .######################.
| .####.#..######..#.####.
| ##.#.......##.......#.##
| #......................#
:upper_fang BYTES 2,8
| ..############..
| ..############..
| ...##########...
| ....########....
| .....######.....
| .....######.....
| ......####......
| .......##.......
:lower_fang BYTES 2,8
| .......##.......
| ......####......
| .....######.....
| .....######.....
| ....########....
| ...##########...
| ..############..
| ..############..
:wampus_picture BYTES 5,36
| ..#..................................#..
| .##..................................##.
| .##..................................##.
| .###................................###.
| .####.......#..#..#..#..#..#.......####.
| ..####...#..################..#...####..
| ..#####.########################.#####..
| ...##################################...
| ....################################....
| ....################################....
| ...###...######################...###...
| ..####......################......####..
| ...###........############........###...
| .#####..###.....########.....###..#####.
| ..####..#.##......####......##.#..####..
| .#####..####.....######.....####..#####.
| ..#####.........########.........#####..
| .#######......############......#######.
| ..####################################..
| .################..##..################.
| ################...##...################
| .######################################.
| ####..############################..####
| .###....########################....###.
| ####.#............................#.####
| .###.##.###.###.###..###.###.###.##.###.
| ####.##.###.###.###..###.###.###.##.####
| .###.##..#...#...#....#...#...#..##.###.
| ####..#..........................#..####
| .###................................###.
| ..###.......#....#....#....#.......###..
| .####...#..###..###..###..###..#...####.
| ..####.###.###..###..###..###.###.####..
| ...#####........................#####...
| ....################################....
| ......#.##.###.##########.###.##.#......
//end
RETURN
