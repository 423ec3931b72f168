// Space Battle, after an idea by T. Mabbs: a view through a gunsight.
//use line ask stick best letters sprites arcade tally
// The shapes: four aliens, a fireball as it comes nearer, and a planet.
//name first_alien 1
//name fireball 5
//name planet 8
// Space wraps round, 256 dots across and 176 down, and the screen begins 8 down. Things 0 to 2 are also sprites: the
// alien, the fireball's mark and the planet. The rest are stars.
//name thing_x #2800
//name thing_y #2820
//name last_thing 18
//name middle_x 128
//name middle_y 88
//name drift_x #80
//name drift_y #81
//name pan_x #82 how far the steering moves space
//name pan_y #83
//name skill #84
//name shots #85
//name shields #86
//name outcome #87 1 the alien is hit, 2 the ship is, 3 there are no shots left
//name reload #88 updates since firing, counted down
//name fuse #89 updates until the fireball lands, or 0
//name trail_x #8A how far it still is from its mark
//name trail_y #8B
//name patience #8C the bonus for a quick kill
//name window_x #8D
//name window_y #8E
//name spread #8F
//name gap_x #90 from the middle
//name gap_y #91
//name dot_x #92
//name dot_y #93
//name dot_at #94 an address
//name kept_x #96
//name clock #97
//name aliens N
//name wave M
//name points T
//name fired F
GOSUB banner
PRINT " GET EACH ALIEN IN THE SIGHTS."'
PRINT " SHOOT ITS FIREBALLS, OR STEER"'
PRINT " THEM OUT OF THE BIG FRAME."''
PRINT " e UP    c LEFT   f FIRE"'
PRINT " d DOWN  b RIGHT  3 SHOTS EACH"''
GOSUB house;GOSUB set_up;$steering="CBEDF"
$best_file="BATTLE.BEST";LINK recall;wave=8;L=2
game: PRINT " ALIENS";I=1;H=20;J=wave;GOSUB ask;wave=K
PRINT " SKILL";H=6;J=L;GOSUB ask;L=K
aliens=wave;points=0;fired=0;?skill=L;?shots=3*wave+3;?shields=3
?window_x=16-2*L;?window_y=20-5*L/2;GOSUB cockpit
FOR I=2 TO last_thing;I?thing_x=RND;I?thing_y=ABS RND%176;NEXT
LINK stars;?fuse=0
// An alien never begins near the sights.
next_alien: DO X=RND&255;Y=ABS RND%176
UNTIL ABS(X-128)>70 OR ABS(Y-88)>60
?thing_x=X;?thing_y=Y;?look=first_alien+(wave-aliens)%4
?drift_x=1;?drift_y=-1;?patience=100;?reload=0
fight: GOSUB gauges;I=?shots;LINK fighting;fired=fired+I-?shots
IF ?outcome=2 LINK shudder;IF ?shields GOTO fight
IF ?outcome>1 GOTO lost
LINK burst;points=points+L*(100+?patience);aliens=aliens-1
IF aliens=0 GOTO won
IF ?shots GOTO next_alien
lost: GOSUB gauges;$text="OUT OF SHOTS"
IF ?shields=0 THEN $text="SHIP DESTROYED"
GOSUB headline;LINK lose;LINK settle;GOSUB banner
PRINT "  DEFEAT. SHOTS: "fired"  ALIENS: "aliens'';GOTO last_page
won: points=points+L*(10*?shots+100*?shields);GOSUB gauges
$text="VICTORY";GOSUB headline;LINK win;LINK settle;GOSUB banner
PRINT "      VICTORY! SHOTS: "fired''
last_page: S=points;GOSUB tally;LINK again;GOSUB banner;GOTO game

cockpit: CLEAR 4;LINK forget;U=?window_x;V=?window_y
FOR I=-1 TO 1 STEP 2;FOR J=-1 TO 1 STEP 2
MOVE (128+64*I),(111+26*J);PLOT 1,0,(14*J);PLOT 1,(-20*I),0
MOVE (128+U*I),111;PLOT 1,0,(V*J);PLOT 1,(-U*I),0;NEXT
MOVE (128+U*I),111;PLOT 1,(16*I),0
MOVE 128,(111+V*I);PLOT 1,0,(10*I)
MOVE (128+64*I),111;PLOT 1,(-6*I),0
MOVE 128,(111+40*I);PLOT 1,0,(-4*I)
// A gun, below the start of its beam.
FOR J=0 TO 8;MOVE (128+(82+J)*I),32
DRAW (128+(72+J/3)*I),(40+J/3)
NEXT;NEXT
A=255;X=160;Y=2;LINK band;X=190;LINK band
FOR X=0 TO 192 STEP 64;MOVE X,0;DRAW X,30
NEXT;MOVE 255,0;DRAW 255,30
?wide=1;?tall=1;Y=19;X=32;LINK centre;PRINT "ALIENS"'
X=96;LINK centre;PRINT "SHOTS"'
X=160;LINK centre;PRINT "SHIELDS"'
X=224;LINK centre;PRINT "SCORE"';RETURN

gauges: X=3;A=aliens/10*6+aliens;LINK figures;LINK show_shots
FOR I=0 TO 2;A=0;IF I<?shields THEN A=#FC3F
FOR J=#9651+2*I TO #9711+2*I STEP 32;?J=A;J?1=A/256
NEXT;NEXT
J=points;FOR X=30 TO 25 STEP -1;A=J%10;LINK figure
J=J/10;NEXT;RETURN

headline: A=0;X=6;Y=26;LINK band;?wide=3;?tall=3;X=128;Y=162
LINK centre;PRINT $text';RETURN

banner: REM THE TITLE
//title SPACE BATTLE
RETURN

set_up: REM THE SHAPES AND THE MACHINE CODE
//built
:pictures
| .....######..... #..............# ..#..........#.. .......##.......
| ....#......#.... #.....####.....# ...#........#... ......####......
| ...#..#..#..#... ##...######...## ....########.... #....##..##....#
| ...#........#... ##..##.##.##..## ..############.. #...###..###...#
| .##############. ################ .###..####..###. ##.##########.##
| ################ ################ ####..####..#### ################
| ##.##.####.##.## ##..##....##..## ################ ####.######.####
| ################ ##...######...## #.############.# ###...####...###
| ..############.. #.....####.....# #.#..........#.# ##....#..#....##
| ....#..##..#.... #..............# ...###....###... #....#....#....#

| ........ ..#..#..
| ........ ...##...
| ...##... #.####.#
| ..####.. .######.
| ..####.. .######.
| ...##... #.####.#
| ........ ...##...
| ........ ..#..#..

| .......#........
| ..#....##....#..
| ...#.######.#...
| ....########....
| ...###....###...
| .####..##..#####
| #####..##..####.
| ...###....###...
| ....########....
| ...#.######.#...
| ..#....##....#..
| ........#.......

| .........######.........
| .......##.#.#..##...###.
| ......##.#.#.....###...#
| .....##.#.#.......#....#
| .....###.#.#......#...#.
| ....###.#.#........###..
| ....####.#.#.....###....
| ...####.#.#...###..#....
| .##..###.#.###....#.....
| #....######.......#.....
| #...####.#.#.....#......
| .###...###.#.#.##.......
| .........######.........

// An update is two frames.
:fighting JSR frame;JSR steer;JSR move_alien;JSR move_fireball
  LDA outcome;BNE _end
  JSR frame;JSR move_sky;JSR guns;INC clock
  LDA clock;AND @3;BNE _test;LDA patience;BEQ _test;DEC patience
:_test LDA outcome;BEQ fighting
:_end LDA reload;CMP @7;BCC _dark;JSR frame;JSR frame;JSR beams;LDA @6;STA reload
:_dark RTS

// The keys turn the ship, so space goes the other way.
:steer JSR controls;LDX @0;STX outcome;JSR pan;INX
:pan LDY @0;LSR A;BCC _other;LDY @3
:_other LSR A;BCC _set;DEY;DEY;DEY
:_set STY pan_x,X;RTS

// Moves thing X by the steering, and then by A across and Y down.
:shift CLC;ADC pan_x;CLC;ADC thing_x,X;STA thing_x,X
  TYA;CLC;ADC pan_y;CLC;ADC thing_y,X;CMP @176;BCC _set
  CMP @216;BCS _top;SBC @175;BCS _set
:_top ADC @175
:_set STA thing_y,X;RTS

:move_alien LDX @0;LDA drift_x;LDY drift_y;JSR shift
  LDA thing_x;SEC;SBC @8;STA across;LDA thing_y;SEC;SBC @13;STA down;JSR sprite
// It fires about `skill` times in 100 of the book's steps, which are five frames long.
  LDA fuse;BNE _end;JSR random;CMP skill;BCS _end
  LDA @40;SEC;SBC skill;SBC skill;STA fuse
  JSR scatter;ASL A;CLC;ADC @middle_x;STA thing_x+1;EOR @255;SEC;ADC thing_x;STA trail_x
  JSR scatter;CLC;ADC @middle_y;STA thing_y+1;EOR @255;SEC;ADC thing_y;STA trail_y
  LDA drift_x;EOR @254;STA drift_x;JSR random;BMI _buzz;LDA drift_y;EOR @254;STA drift_y
:_buzz LDA @24;LDX @250;LDY @250;JMP effect
:_end RTS
// From -8 to 7.
:scatter JSR random;AND @15;SEC;SBC @8;RTS

// It closes on its mark, growing, and hits if the mark is still within the big frame.
:move_fireball LDA fuse;BEQ no_fireball;LDX @1;LDA @0;TAY;JSR shift
  LDX @1
:_close LDA trail_x,X;BEQ _next;CMP @128;ROR A;CMP @128;ROR A;CMP @128;ROR A
  BNE _less;LDA @1
:_less EOR @255;SEC;ADC trail_x,X;STA trail_x,X
:_next DEX;BPL _close
  DEC fuse;BEQ _land;LDX @fireball;LDY @4;LDA fuse;CMP @22;BCS _show
  INX;CMP @11;BCS _show;INX;LDY @8
:_show STX look+1;STY dot_x;LDA thing_x+1;CLC;ADC trail_x;SEC;SBC dot_x;STA across+1
  LDA thing_y+1;CLC;ADC trail_y;SEC;SBC @13;STA down+1;LDX @1;JMP sprite
:_land LDX @1;JSR gaps;CMP @41;BCS no_fireball;LDA gap_x;CMP @65;BCS no_fireball
  DEC shields;LDA @2;STA outcome
// Dead centre is fatal.
  LDA gap_x;ORA gap_y;CMP @2;BCS no_fireball;LDA @0;STA shields
:no_fireball LDA @0;STA fuse;STA look+1;LDX @1;JMP sprite

// How far thing X is from the middle, each way. A is gap_y.
:gaps LDA thing_x,X;SEC;SBC @middle_x;JSR size;STA gap_x
  LDA thing_y,X;SEC;SBC @middle_y;JSR size;STA gap_y;RTS
:size BCS _end;EOR @255;ADC @1
:_end RTS
// The carry is clear if it is in the sights.
:is_missed JSR gaps;CMP window_y;BCS _end;LDA gap_x;CMP window_x
:_end RTS

// The beams show for two updates, and the guns can fire again after eight.
:guns LDA reload;BEQ _ready;DEC reload;CMP @7;BEQ beams;RTS
:_ready LDA shots;BNE _loaded;LDA @3;STA outcome;RTS
:_loaded LDA held_keys;AND @16;BNE _fire;RTS
:_fire LDA @8;STA reload;DEC shots;JSR show_shots
  LDA @8;LDX @16;LDY @9;JSR effect
  LDX @0;JSR is_missed;BCS _fireball;INC outcome;BNE beams
:_fireball LDA fuse;BEQ beams;INX;JSR is_missed;BCS beams
  JSR no_fireball;LDA @10;LDY @128;JSR effect
:beams LDX @35
:_dot TXA;ASL A;PHA;ADC @80;TAY;PLA;ADC @128;JSR pair
  LDA dot_x;EOR @254;LDY dot_y;JSR pair;DEX;BNE _dot;RTS

:show_shots LDA shots;LDY @255;SEC
:_tens INY;SBC @10;BCS _tens;ADC @10;PHA;TYA;LDX @11;JSR figure;PLA;JMP figure

:move_sky LDA pan_x;ORA pan_y;BEQ show_planet;LDX @last_thing
:_star JSR star;LDA @0;TAY;JSR shift;JSR star;DEX;CPX @2;BNE _star
  LDA @0;TAY;JSR shift
:show_planet LDX @2;LDA @planet;STA look+2;LDA thing_x+2;STA across+2
  LDA thing_y+2;SEC;SBC @16;STA down+2;JMP sprite
:stars LDX @last_thing
:_next JSR star;DEX;CPX @2;BNE _next;RTS
:star LDA thing_y,X;SEC;SBC @8;TAY;LDA thing_x,X;JSR locate;BCS _end
  LDA #F7C9,Y;BNE invert
:_end RTS
// Inverts two dots at A across and Y down, if that is in the view. It keeps X.
:pair JSR locate;BCS no_dot;LDA pairs,Y
:invert LDY @0;EOR (dot_at),Y;STA (dot_at),Y
:no_dot RTS
:pairs BYTES #C0,#C0,#30,#30,#0C,#0C,3,3
:locate STA dot_x;STY dot_y;CPY @160;BCS no_dot;STY dot_at+1
  LSR dot_at+1;ROR A;LSR dot_at+1;ROR A;SEC;ROR dot_at+1;ROR A;STA dot_at
  LDA dot_x;AND @7;TAY;CLC;RTS

// The alien flies apart, and its fireball goes out.
:burst JSR no_fireball;LDA @36;LDY @128;JSR effect;LDA @1;STA spread
:_grow JSR sparks;LDA spread;LSR A;LSR A;TAX;LDA embers,X;STA look;LDX @0;JSR sprite
  JSR frame;JSR frame;JSR sparks;INC spread;LDA spread;CMP @13;BCC _grow;RTS
:embers BYTES fireball+2,fireball+2,fireball+1,0
:sparks LDX @19
:_next LDA rays+5,X;JSR reach;ADC @middle_y-8;STA kept_x
  LDA rays,X;JSR reach;ADC @middle_x;LDY kept_x;JSR pair;DEX;BPL _next;RTS
:reach STA gap_x;LDA @0;LDY spread
:_add CLC;ADC gap_x;DEY;BNE _add;CLC;RTS
// A rough sine wave, so that the one five further on is its cosine.
:rays BYTES 0,1,3,2,5,3,4,2,3,1,0,-2,-2,-4,-3,-5,-3,-4,-1,-2,0,1,3,2,5

// The screen flashes white.
:shudder LDA @30;LDY @128;JSR effect
:_flash LDA effect_left;AND @15;BEQ _swap;CMP @7;BNE _wait
:_swap LDA speaker;EOR @8;STA speaker
:_wait JSR frame;LDA effect_left;BNE _flash;LDA @6;STA #B003;RTS
//end
A=0;X=pictures;Y=X/256;LINK shapes;A=4;X=2;Y=10;LINK cut
A=2;X=1;Y=8;LINK cut;A=1;X=2
Y=12;LINK cut;X=3;Y=13;LINK cut
?floor=#94;!counter=#00FF9640;RETURN
