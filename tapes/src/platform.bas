// Platform: six screens of ledges, ladders and patrols, on a grid of 40 by 32 cells of six dots.
//use stick best letters sprites arcade tally
// The map says what a cell is to stand in. Its floor is drawn a cell lower, as the shape of the same number.
//name map #2300 32 bytes to a column, in the room above the built code
//name false_floor 1
//name soft 4 it wears down to a false floor
//name ledge 5
//name ladder 6
//name spring 7
//name left_belt 8 and then the one that runs right
//name fence 10
//name lava 11
//name unmarked 64 a false floor with no picture
//name has_gem 128
// The other shapes. A pair makes two steps of a walk.
//name gem 12
//name clock_face 13
//name crab 14
//name bat 16
//name man_right 18
//name man_left 20
//name man_climbing 22
//name cage 24
//name cup 25
// Sprite 0 is the man, 1 to 5 are the monsters, and 6 is the cup.
//name cell_x #80 where the man is, or is going
//name cell_y #81
//name move_x #82
//name move_y #83
//name updates_left #84 in this move
//name gems #85
//name lives #86
//name outcome #87 0 for the cup, or 1 for a life lost
//name time #88 two decimal bytes
//name clock #8A updates, to 30
//name bounces #8B moves left in a spring's throw
//name is_stalled #8C
//name pressed #8D keys that have gone down during a move
//name facing #8E
//name monsters #8F
//name cell #90 an address
//name kind #92
//name wanted #93
//name lay_x #94
//name lay_y #95
//name cup_x #96
//name cup_y #97
// A figure's place is kept to the dot, and its x is followed by its y.
//name figure_x #2800
//name figure_y #2808
//name axis #2810 0 or 8
//name heading #2818
//name low_end #2820
//name high_end #2828
//name level L
//name title #2830
//name words #2840
GOSUB banner
PRINT " GATHER EVERY GEM TO FREE THE"'
PRINT " CUP. THERE ARE SIX SCREENS."'
PRINT " CHEQUERED LEDGES GIVE WAY."''
PRINT "   z x     LEFT, RIGHT"'
PRINT "   "$154" "$143"     UP, DOWN"'
PRINT "   return  JUMP (OR space)"''
PRINT " JUMP THE CRABS, DODGE THE BATS"
GOSUB house;GOSUB set_up
$best_file="PLATFORM.BEST";LINK recall;LINK start

game: !score=0;?lives=3;level=0
next_screen: CLEAR 4;COLOUR 1;A=#AA;X=0;Y=192;LINK band;LINK forget
A=#FF;X=12;Y=1;LINK band;LINK blank;?gems=0
A=gem;X=96;Y=3;LINK stamp;A=clock_face;X=152;Y=2;LINK stamp
A=man_right;X=220;Y=0;LINK stamp
A=lava;Y=0;FOR X=0 TO 39;LINK lay;NEXT
A=fence;FOR Y=1 TO 27;X=0;LINK lay;X=39;LINK lay;NEXT
R=0
// R is set for another try, which mends the soft ledges and puts the figures back, but leaves the gems as they are.
try: ?monsters=0;GOSUB (9000+200*level)
!time=#150;!move_x=?gems*#1000000;?pressed=0;?is_stalled=0;?facing=man_right
LINK show_all;X=64;Y=171;?paper=#AA;LINK centre
PRINT level+1". "$title'
LINK ready;A=#AA;X=14;Y=7;LINK band
LINK playing;IF ?outcome=0 GOTO won_screen
LINK dying;?lives=?lives-1;R=1;IF ?lives GOTO try
LINK show_all;X=64;Y=171;LINK centre;PRINT "GAME OVER"'
LINK lose;LINK settle;GOSUB banner
PRINT "   YOU REACHED SCREEN "level+1" OF 6."'';GOTO last_page

won_screen: $text="CEGcGc";Y=20;LINK play;LINK bonus
?lives=?lives+1;level=level+1;IF level<6 GOTO next_screen
A=0;X=5;FOR I=2 TO ?lives;LINK earn
NEXT;LINK win;LINK settle
GOSUB banner;PRINT "     ALL SIX CUPS ARE YOURS!"''
last_page: S=!score;GOSUB tally_decimal;LINK again;GOTO game

// Lays out a line of a plan.
items: I=words;DO C=?I;X=I?1*10+I?2-528
Y=I?3*10+I?4-528;H=I?5*10+I?6-528
IF R=0 OR C=CH"S" OR C=CH"P" OR C>CH"V" GOSUB place_item
I=I+4;DO I=I+2;UNTIL I?-1=32;UNTIL ?I=13;RETURN
place_item: IF C=CH"H" THEN A=ladder;FOR Y=Y TO H;LINK lay;NEXT;RETURN
IF C=CH"G" THEN LINK turn_gem;?gems=?gems+1;RETURN
IF C=CH"C" THEN ?cup_x=X;?cup_y=Y;?(down+6)=180-6*Y
IF C=CH"C" THEN ?(across+6)=6*X+8-(X+6)/11*2;RETURN
IF C=CH"P" THEN ?cell_x=X;?cell_y=Y;?figure_x=6*X+6
IF C=CH"P" THEN ?figure_y=180-6*Y;RETURN
IF C>CH"V" GOTO place_monster
$text=" F  SL J<>";A=0;DO A=A+1;UNTIL A?text=C OR A=10
IF C=CH"U" THEN A=unmarked
FOR X=X TO H;LINK lay;NEXT;RETURN
place_monster: M=?monsters+1;?monsters=M;E=I?7*10+I?8-528
M?figure_x=6*X+6;M?figure_y=185-6*Y;M?axis=0;M?heading=1
M?low_end=6*H+6;M?high_end=6*E+6;IF C=CH"X" RETURN
M?heading=-1;IF C=CH"W" RETURN
M?axis=8;M?low_end=185-6*E;M?high_end=185-6*H;RETURN

banner: REM THE TITLE
//title PLATFORM
RETURN

set_up: REM THE SHAPES AND THE MACHINE CODE
//built
:pictures
| rbrb ybbb ybyb ybyb gggb gbgb yyyb bbyb ybbb brbb brbb bybb
| brbb bbbb bybb bybb ryrb gggb yyyb byyb yybb ryrb rrrb yyyb
| rbrb bbbb bbbb ybyb rrrb gbgb gbbb yyyb yyyb brbb ryrb yryb
| brbb bbbb bbbb bybb rryb gbgb bbgb byyb yybb bgbb yryb yyyb
| bbbb bbbb bbbb bbbb rrrb gggb gbbb bbyb ybbb bgbb rrrb bybb
| bbbb bbbb bbbb bbbb bbbb gbgb yyyb rrrb rrrb bgbb rrrb bbbb

| bgggbbbb gbbbgbbb bbbbbbbb gbbbgbbb bbbbbbbb
| gyrygbbb gbbbgbbb gbbbgbbb gbbbgbbb brbrbbbb
| gyrygbbb bybybbbb gybygbbb grbrgbbb byrybbbb
| gyrrgbbb rrrrrbbb rrrrrbbb gyrygbbb grrrgbbb
| gyyygbbb rrrrrbbb rrrrrbbb brrrbbbb gbrbgbbb
| gyyygbbb bybybbbb ybybybbb bbrbbbbb gbbbgbbb
| bgggbbbb ybbbybbb bybybbbb bbbbbbbb gbbbgbbb

| brrrbbbb brrrbbbb brrrbbbb brrrbbbb brrrbbbb brrrbbbb bbgggbbb yyyyyyyb
| brrrrbbb brrrrbbb rrrrbbbb rrrrbbbb brrrbbbb brrrbbbb bgbgbgbb ybyyybyb
| byybbbbb byybbbbb bbyybbbb bbyybbbb yyyybbbb byyyybbb gbbgbbgb ybyrybyb
| byyybbbb byyybbbb byyybbbb byyybbbb yyyybbbb byyyybbb gggggggb ybyrybyb
| byybbbbb byybbbbb bbyybbbb bbyybbbb ybybbbbb bbybybbb gyygyygb byyyyybb
| brrrbbbb brrrbbbb brrrbbbb brrrbbbb rrrrrbbb rrrrrbbb gyygyygb bbyyybbb
| bryrbbbb yrrrybbb bryrbbbb yrrrybbb brrrybbb yrrrbbbb gbygybgb bbyyybbb
| bryrbbbb yrrrybbb bryrbbbb yrrrybbb brrrybbb yrrrbbbb gbbgbbgb bbbybbbb
| byyybbbb byyybbbb byyybbbb byyybbbb byyybbbb byyybbbb gbbgbbgb bbbybbbb
| bbybbbbb bybybbbb bbybbbbb bybybbbb bybybbbb bybybbbb gbygybgb bbyyybbb
| bbybbbbb ybbybbbb bbybbbbb bybbybbb brbybbbb bybrbbbb gbygybgb brrrrrbb
| bbrrbbbb rbbrrbbb brrbbbbb rrbbrbbb bbbrbbbb brbbbbbb gggggggb brrrrrbb
//end
A=#AA;X=pictures;Y=X/256;LINK shapes;A=12;X=1;Y=6;LINK cut
A=5;X=2;Y=7;LINK cut;A=8;Y=12;LINK cut;?score_column=2
//built
// An update is two frames: one for the man, and one for the monsters.
:playing JSR frame;JSR controls;LDA new_keys;ORA pressed;STA pressed
  LDA updates_left;BNE _going;JSR arrive;BCS _over;JSR choose
:_going JSR step_man;JSR frame;JSR step_monsters;BCS _lost
  INC clock;LDA clock;CMP @30;BCC playing
  LDA @0;STA clock;JSR tick;JSR show_status
  LDA time+1;BNE playing;LDA time;BEQ _lost
  CMP @#11;BCS playing;LDA @4;LDX @30;LDY @0;JSR effect;JMP playing
:_lost LDA @1
:_over STA outcome;RTS
// A try begins with a fresh key, and not one that is still held from the last.
:ready JSR controls
:_wait JSR frame;JSR controls;LDA new_keys;BEQ _wait;STA pressed;RTS

// What the man finds in his cell. The carry ends the try, with the outcome in A.
:arrive LDX cell_x;LDY cell_y;JSR find;BPL _cup
  JSR turn_gem;DEC gems;LDA @0;LDX @1;JSR earn;JSR show_status
  LDA @8;LDX @50;LDY gems;BNE _chime;LDA @30;LDX @140
:_chime LDY @252;JSR effect
:_cup LDA gems;BNE _floor;LDX cell_x;LDY cell_y
  CPX cup_x;BNE _floor;CPY cup_y;BEQ _end
:_floor LDX cell_x;LDY cell_y;JSR find;AND @15;STA kind
  CMP @soft+1;BCS _hard;CMP @false_floor+1;BCC _end
  DEC kind;LDA kind;JSR lay;LDA @2;LDY @128;JSR effect;LDA kind
:_hard CMP @fence;LDA @1
:_end RTS

// The next move. The keys count only on a floor, and at the top of a spring's throw.
:choose LDA held_keys;ORA pressed;STA wanted;LDX @0;STX move_y
  LSR A;BCC _right;DEX
:_right LSR A;BCC _spring;INX
:_spring STX move_x;LDA kind;CMP @spring;BNE _thrown
  LDA @3;STA bounces;LDA @24;LDX @200;LDY @249;JSR effect
:_thrown LDA bounces;BEQ _fall;LDX @2;DEC bounces;BEQ _rise;BNE _straight
:_fall LDX @255;LDA kind;CMP @false_floor+1;BCS _jump
:_straight LDA @0;STA move_x
:_rise STX move_y;JMP set_off
:_jump LDA wanted;AND @16;BEQ walk
  LDA @8;LDX @110;LDY @248;JSR effect;LDX @2;BNE _rise

// Up or down comes first, so that a ladder is easy to catch. Nobody can step into the air.
:walk LDY cell_y;LDA wanted;AND @12;BEQ _level
  LDX @1;AND @4;BNE _climb;LDX @255
:_climb STX move_y;TXA;CLC;ADC cell_y;TAY;LDX cell_x;JSR find
  AND @127;BEQ _level;LDA @0;STA move_x;BEQ set_off
:_level LDA @0;STA move_y;LDA move_x;CLC;ADC cell_x;TAX;LDY cell_y
  JSR find;AND @127;BNE _belt;STA move_x
// A belt carries a man who stands, and halves the speed of one who walks against it.
:_belt LDX @255;LDA kind;CMP @left_belt;BCC _plain;BEQ _carry;LDX @1
:_carry LDA move_x;BEQ _ride;CPX move_x;BEQ set_off
  LDA is_stalled;BNE set_off;STA move_x;INC is_stalled;BNE begin_move
:_ride STX move_x
// Standing on a soft ledge counts as a move, so that it wears at a steady rate.
:_plain CMP @ledge;BCC set_off;LDA move_x;BNE set_off;STA pressed;RTS
:set_off LDA @0;STA is_stalled
:begin_move LDA cell_x;CLC;ADC move_x;STA cell_x;LDA cell_y;CLC;ADC move_y;STA cell_y
  LDA @6;STA updates_left;LDA @0;STA pressed
  LDY @man_right;LDA move_x;BMI _left;BNE _face
  LDY @man_climbing;LDA kind;CMP @ladder;BEQ _face;RTS
:_left LDY @man_left
:_face STY facing;RTS

:step_man LDA updates_left;BEQ show_man;DEC updates_left
  LDA figure_x;CLC;ADC move_x;STA figure_x;LDA figure_y;SEC;SBC move_y;STA figure_y
:show_man LDA updates_left;CMP @3;LDA facing;ADC @0;LDX @0
:show_figure STA look,X;LDA figure_x,X;AND @254;STA across,X
  LDA figure_y,X;STA down,X;JMP sprite

// The carry is set if one of them has caught the man.
:step_monsters LDX monsters
:_next TXA;ORA axis,X;TAY;LDA figure_x,Y;CLC;ADC heading,X;STA figure_x,Y
  CMP low_end,X;BEQ _turn;CMP high_end,X;BNE _show
:_turn LDA heading,X;EOR @254;STA heading,X
:_show JSR show_monster
  LDA figure_x,X;SEC;SBC figure_x;CLC;ADC @3;CMP @7;BCS _missed
  LDA figure_y,X;SEC;SBC figure_y;CLC;ADC @3;CMP @11;BCS _missed;SEC;RTS
:_missed DEX;BNE _next;CLC;RTS
:show_monster LDA clock;LSR A;LSR A;LSR A;LDA @crab;LDY axis,X;BEQ _step;LDA @bat
:_step ADC @0;BNE show_figure

:show_all JSR show_man;LDX monsters
:_next JSR show_monster;DEX;BNE _next;TXA;JSR earn
:show_status LDX @14;LDA gems;JSR figure
  LDX @21;LDA time+1;JSR figure;LDA time;JSR figures
  LDX @30;LDA lives;JSR figure
  LDX @6;LDA @cage;LDY gems;BNE _cup;LDA @cup
:_cup STA look,X;JMP sprite

:tick SED;SEC;LDA time;SBC @1;STA time;BCS _end;DEC time+1
:_end CLD;RTS
// Ten points for each second that is left.
:bonus JSR tick;LDA @#10;LDX @0;JSR earn;JSR show_status
  LDA @1;LDX @25;LDY @0;JSR effect;JSR frame;LDA time;ORA time+1;BNE bonus;RTS

// He spins on the spot.
:dying LDA @48;LDX @40;LDY @4;JSR effect
:_spin JSR frame;LDA effect_left;LSR A;AND @6;CMP @6;BCC _turn;LDA @0
:_turn CLC;ADC @man_right;LDX @0;JSR show_figure;LDA effect_left;BNE _spin;RTS

// Gives cell X,Y of the map, which is then at (cell),Y.
:find TXA;LSR A;LSR A;LSR A;CLC;ADC @map/256;STA cell+1
  TXA;ASL A;ASL A;ASL A;ASL A;ASL A;STA cell;LDA (cell),Y;RTS
:blank LDX @39
:_column LDY @31;JSR find;LDA @0
:_cell STA (cell),Y;DEY;BPL _cell;DEX;BPL _column;RTS

// Makes cell X,Y of kind A, by rubbing out one picture and drawing the other.
:lay PHA;JSR find;STA wanted;AND @has_gem;STA (cell),Y;PLA;PHA;ORA (cell),Y;STA (cell),Y
  LDA wanted;JSR mend;PLA;LDX lay_x;LDY lay_y
:mend STX lay_x;STY lay_y;AND @15;BEQ _end;PHA;CMP @fence;BCS _place;DEY
:_place TYA;JSR six_times;EOR @255;SEC;SBC @69;TAY;TXA;JSR six_times;ADC @8;TAX;PLA;JMP stamp
:_end RTS
:six_times STA #52;ASL A;ADC #52;ASL A;RTS
// Puts a gem in cell X,Y, or takes it out.
:turn_gem JSR find;EOR @has_gem;STA (cell),Y;LDA @gem;BNE mend
//end
RETURN

// The plans. An item is a letter, then its x and y, and then where it ends. All are two digits.
//   L ledge   S soft ledge   F false floor   U the same, unmarked   J spring   < > belts   H ladder, going up
//   G gem   C cup   P the man   X W a crab going right or left, and Y a bat, with both ends of its patrol

9000 $title="FIRST STEPS"
$words="L200335 L011538 L012429 L322638 H190315 ";GOSUB items
$words="H021624 H291624 S302435 F122412 U190219 ";GOSUB items
$words="G3403 G0715 G3615 G0924 G1624 C3826 ";GOSUB items
$words="P2815 X02150120 W28030132 Y34040325 ";GOSUB items
RETURN

9200 $title="TWIN TOWERS"
$words="L010314 L260338 L041017 L231036 L171219 ";GOSUB items
$words="L211223 L191421 L021813 L271838 L082532 ";GOSUB items
$words="F202520 ";GOSUB items
$words="H120310 H280310 H051018 H351018 H101825 ";GOSUB items
$words="H301825 ";GOSUB items
$words="G3603 G2014 G0218 G3718 G1725 G2327 ";GOSUB items
$words="C0403 P0703 ";GOSUB items
$words="X06100416 W34102436 X27032638 W30250832 ";GOSUB items
RETURN

9400 $title="THIN ICE"
$words="L010405 S060415 L160418 S190430 L310438 ";GOSUB items
$words="H360411 L331138 S221132 L201121 S081119 ";GOSUB items
$words="L021107 ";GOSUB items
$words="H031118 L021808 S091812 S122015 S152218 ";GOSUB items
$words="L182422 S232226 S262029 L301838 ";GOSUB items
$words="G1106 G2504 G2713 G1311 G2026 G0518 ";GOSUB items
$words="C3718 P0204 ";GOSUB items
$words="Y17050416 Y11210923 X22111634 X31182736 ";GOSUB items
RETURN

9600 $title="THE WORKS"
$words="L010306 <070317 L180321 >220333 L340338 ";GOSUB items
$words="H350309 L330937 >210932 L180920 <060917 ";GOSUB items
$words="L030905 H040916 ";GOSUB items
$words="L031606 <071616 F171617 L161819 >201830 ";GOSUB items
$words="L311836 H351825 L312536 >122530 L032511 ";GOSUB items
$words="G1205 G2805 G2609 G1111 G2520 G2027 ";GOSUB items
$words="C0425 P0203 ";GOSUB items
$words="Y19040315 X08090632 Y12171224 W30251330 ";GOSUB items
$words="Y28231223 ";GOSUB items
RETURN

9800 $title="HIGH JINKS"
$words="L010308 J090309 L100815 J160816 L171324 ";GOSUB items
$words="J251325 L261831 J321832 L242431 S162423 ";GOSUB items
$words="L092415 F082408 ";GOSUB items
$words="L031610 J021602 L012201 L300538 J290529 ";GOSUB items
$words="L261028 J251025 L331337 H360513 ";GOSUB items
$words="G1614 G2113 G3705 G3513 G1926 G0516 ";GOSUB items
$words="C0122 P0203 ";GOSUB items
$words="X11081015 W23131230 X31053038 X10240930 ";GOSUB items
$words="Y06171024 ";GOSUB items
RETURN

10000 $title="THE SUMMIT"
$words="L160324 <090315 >250331 J080308 J320332 ";GOSUB items
$words="S020807 S330838 H030814 H370814 L021406 ";GOSUB items
$words="L341438 ";GOSUB items
$words=">071416 <241433 L171419 L211423 F201420 ";GOSUB items
$words="S141616 S111813 S241626 S271829 L072010 ";GOSUB items
$words="L302033 J062006 J342034 ";GOSUB items
$words="L072512 L282533 S132518 S222527 L192521 ";GOSUB items
$words="G0510 G3510 G1220 G2820 G0927 G3127 ";GOSUB items
$words="C2025 P2003 ";GOSUB items
$words="X09030918 X22032231 X08140535 Y15251727 ";GOSUB items
$words="Y25181727 ";GOSUB items
RETURN
