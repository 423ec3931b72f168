// Rebound: bat and ball, in which the kind of surface decides the bounce. Places are in points from the bottom left.
//use stick best letters sprites arcade tally
// The shapes. There are three colours of brick, and of half brick.
//name whole_brick 1
//name half_brick 4
//name ball 7
//name mat 8
//name hole 9
//name bat 10
//name bricks #2800 17 to a course: 0 for none, or else its shape
//name ground #28A0 19 stretches: 0 for plain, or else the shape
//name ball_x #80 a fraction, and then the whole points
//name ball_y #82
// A unit of speed is 1/12 of a point across, or 5/32 of a point up, in a frame.
//name speed_x #84
//name speed_y #85
//name bat_x #86
//name is_stuck #87 to the bat
//name grip #88 where on the bat
//name bricks_left #89 two decimal bytes
//name balls #8B
//name run #8C what a brick is worth, in tens
//name is_lost #8D
//name last_x #8E
//name last_y #8F
//name push #90 frames for which the bat has been moving
//name course #91
//name corner #92
//name work #93
//name slope_foot 145
//name ceiling 169
GOSUB banner
PRINT " THREE BALLS, 148 BRICKS. MATS"'
PRINT " SLOW THE BALL, HOLES TAKE IT,"'
PRINT " AND THE REST OF THE FLOOR"'
PRINT " CRACKS. BAT IT BACK TIME AFTER"'
PRINT " TIME, TO MEND THE CRACKS AND"'
PRINT " MULTIPLY YOUR SCORE."''
PRINT "   z x     LEFT, RIGHT"'"   return  SERVE (OR space)"
GOSUB house;GOSUB set_up;$best_file="REBOUND.BEST";LINK recall;LINK start

game: CLEAR 4;COLOUR 1;A=#AA;X=0
Y=192;LINK band;LINK forget;LINK walls
A=#55;X=14;Y=6;LINK band;X=186;LINK band
FOR I=0 TO 18;I?ground=0;A=mat+I/2%2;X=2*I?stretches;Y=186
IF I%2 THEN I?ground=A;LINK stamp
NEXT
LINK build
X=38;Y=182;LINK write;PRINT "X"';A=whole_brick+2;X=136
Y=4;LINK stamp;A=ball;X=222;LINK stamp
!score=0;?bat_x=48;!bricks_left=#01030148
serve: ?is_stuck=1;?grip=9;?run=1;?is_lost=0;LINK playing
IF ?is_lost=0 GOTO won
LINK sinking;?balls=?balls-1;IF ?balls GOTO serve
LINK show_status;X=64;Y=50;LINK centre;PRINT "GAME OVER"'
LINK lose;LINK settle;GOSUB banner
PRINT "   NO BALLS LEFT. BRICKS: "&!bricks_left&#FFFF'';GOTO last_page
won: X=64;Y=110;LINK centre;PRINT "THE WALL IS DOWN!"'
Y=94;LINK centre;PRINT "BONUS "?balls"000"'
A=0;X=16*?balls;LINK earn;LINK win
X=90;LINK #FB83;LINK settle;GOSUB banner
PRINT "  WALL DOWN! BALLS USED: "4-?balls''
last_page: S=!score;GOSUB tally_decimal;LINK again;GOTO game

banner: REM THE TITLE
//title REBOUND
RETURN

set_up: REM THE SHAPES AND THE MACHINE CODE
//built
:pictures
| yyyyybbb yyyyybbb yyyyybbb yybbbbbb yybbbbbb yybbbbbb bybbbbbb rrrrrryy bbbbbbyy
| yggggbbb yyyyrbbb yrrrrbbb ygbbbbbb yrbbbbbb yrbbbbbb yyybbbbb ggggggyy bbbbbbyy
| yggggbbb yyyyrbbb yrrrrbbb ygbbbbbb yrbbbbbb yrbbbbbb yyybbbbb rrrrrryy bbbbbbyy
| yggggbbb yyyyrbbb yrrrrbbb ygbbbbbb yrbbbbbb yrbbbbbb yyybbbbb ggggggyy bbbbbbyy
| gggggbbb rrrrrbbb rrrrrbbb ggbbbbbb rrbbbbbb rrbbbbbb bybbbbbb rrrrrryy bbbbbbyy
| bbbbbbbb bbbbbbbb bbbbbbbb bbbbbbbb bbbbbbbb bbbbbbbb bbbbbbbb ggggggyy bbbbbbyy

| brryyyyyyyyyyyyyyrrb
| rrrggggggggggggggrrr
| rrrggggggggggggggrrr
| rrrggggggggggggggrrr
| brrggggggggggggggrrb

// A frame at a time, until the ball is lost or the last brick goes.
:playing JSR show_status
:_step JSR frame;JSR show_ball;LDX @1;JSR sprite;JSR move_bat;JSR move_ball
  LDA is_lost;BNE _end;LDA bricks_left;ORA bricks_left+1;BNE _step
:_end RTS

:show_status LDA @0;TAX;JSR earn
:show_counts LDX @11;LDA run;JSR figure
  LDX @19;LDA bricks_left+1;JSR figure;LDA bricks_left;JSR figures;LDX @30;LDA balls;JMP figure
:show_ball LDA ball_x+1;ASL A;STA across;LDA @188;SEC;SBC ball_y+1;STA down
  LDA @ball;STA look;LDX @0;JMP sprite
:sinking LDA @40;LDX @50;LDY @5;JSR effect
:_sink JSR frame;JSR show_ball;JSR move_bat;LDX @1;JSR sprite
  LDA effect_left;AND @3;BNE _wait;DEC ball_y+1
:_wait LDA effect_left;BNE _sink;RTS

// A point a frame, and two once a key has been held a while.
:move_bat JSR controls;AND @3;BNE _held;STA push
:_held LDA push;CMP @8;INC push;BCC _once;DEC push;JSR nudge
:_once JSR nudge;LDA bat_x;ASL A;STA across+1;LDA @179;STA down+1;LDA @bat;STA look+1;RTS
:nudge LDX bat_x;LDA held_keys;LSR A;BCC _right;CPX @4;BCC _right;DEX
:_right AND @1;BEQ _set;CPX @105;BCS _set;INX
:_set STX bat_x;RTS

:move_ball LDA is_stuck;BEQ fly;LDA bat_x;CLC;ADC grip;STA ball_x+1;LDA @14;STA ball_y+1
  LDA held_keys;AND @16;BEQ _end;LDA @6;JSR pick;ADC @4;STA speed_y;LDA @0;STA speed_x;STA is_stuck
:_end RTS
:fly LDA ball_x+1;STA last_x;LDA ball_y+1;STA last_y
  LDX @0;LDY speed_x;LDA @21;JSR travel;LDX @2;LDY speed_y;LDA @40;JSR travel
  JSR sides;JSR ends;JSR wall
// A speed that is not 0 is kept between 4 and 22 in size, so that the ball cannot jump through anything.
  LDX @1
:_limit LDA speed_x,X;BEQ _next;PHP;BPL _least;JSR negate
:_least CMP @4;BCS _most;LDA @4
:_most CMP @22;BCC _sign;LDA @22
:_sign PLP;BPL _set;JSR negate
:_set STA speed_x,X
:_next DEX;BPL _limit;RTS
// Adds Y times A 256ths to coordinate X.
:travel STA work
:_more TYA;BEQ _end;BMI _back;DEY;CLC;LDA ball_x,X;ADC work;STA ball_x,X;BCC _more;INC ball_x+1,X;BCS _more
:_back INY;SEC;LDA ball_x,X;SBC work;STA ball_x,X;BCS _more;DEC ball_x+1,X;BCC _more
:_end RTS

// The least x for a ball at height A, which grows under a slope.
:edge SEC;SBC @slope_foot;BCS _slope;LDA @0
:_slope LSR A;CLC;ADC @3;RTS
// The right side is the left in a mirror.
:sides LDA ball_y+1;JSR edge;STA work;CMP ball_x+1;BEQ _end;BCS left_side
  LDA @125;SEC;SBC work;CMP ball_x+1;BCS _end;PHA;JSR turn_x;PLA;JSR left_side;JMP turn_x
:_end RTS
:left_side STA ball_x+1;LDX @70;JSR bip;LDA work;CMP @4;BCS _slope;LDA speed_x;BMI turn_x;RTS
:_slope LDA speed_x;TAX;SBC speed_y;BPL _end;LDA speed_y;STA speed_x;STX speed_y
:_end RTS
:turn_x LDA speed_x;JSR negate;STA speed_x;RTS

// The roof, the bat and the floor.
:ends LDA ball_y+1;CMP @ceiling+1;BCC _low;LDA @ceiling;STA ball_y+1;LDA speed_y;BPL plain;RTS
:_low CMP @13;BCS _end;LDA ball_x+1;SEC;SBC bat_x;TAX;INX;INX;CPX @22;BCS _floor;JMP batted
:_floor LDA ball_y+1;CMP @7;BCC grounded
:_end RTS
:plain LDX @80;JSR bip;LDA speed_x;BNE turn_y;LDA @3;JSR pick;SBC @0;ASL A;ASL A;STA speed_x
:turn_y LDA speed_y;JSR negate;STA speed_y;RTS

// The floor is 19 stretches: plain, mat, plain, hole, and so on. A plain one bears one bounce, or the wall could be
// knocked down with no bat at all.
:grounded LDA @7;STA ball_y+1;LDA @1;STA run;LDX @11;JSR figure;LDX @19;LDY ball_x+1;INY;TYA
:_find DEX;CMP stretches,X;BCC _find;LDA ground,X;BEQ _plain;CMP @hole;BEQ _hole
  JSR turn_y;LSR speed_y;LDX @200;JMP bip
:_hole INC is_lost;LDA stretches,X;ADC @1;STA ball_x+1;RTS
:_plain JSR turn_stretch;JSR plain;LDA @6;LDY @128;JMP effect
:stretches BYTES 4,10,16,23,29,36,42,48,54,61,67,74,80,87,93,100,106,112,118
// Breaks plain stretch X, or mends it.
:turn_stretch LDA ground,X;EOR @hole;STA ground,X;LDA stretches,X;ASL A;TAX;LDY @186;LDA @hole;JMP stamp
:mend LDX @18
:_find LDA ground,X;BNE turn_stretch;DEX;DEX;BPL _find;RTS

// It goes up faster than it came, and towards the end of the bat that it hit. One time in nine it sticks instead.
:batted TXA;BEQ _grip;DEX;CPX @18;BCC _grip;LDX @17
:_grip STX grip;LDA @13;STA ball_y+1;LDA speed_y;BPL _faster;JSR negate
:_faster CLC;ADC @4;STA speed_y;LDA @3;JSR pick;ADC grip;SEC;SBC @10;STA work
  LDA speed_x;CMP @128;ROR A;CLC;ADC work;STA speed_x
  LDA run;CMP @2;BCC _more;JSR mend
:_more LDA run;CMP @9;BCS _show;INC run
:_show LDA run;LDX @11;JSR figure;LDA run;ASL A;ASL A;EOR @63;TAX;JSR bip
  LDA @9;JSR pick;BNE _end;INC is_stuck
:_end RTS

// Tries each corner of the ball for a brick.
:wall LDA @3;STA corner
:_corner LDA corner;AND @2;CLC;ADC ball_y+1;SEC;SBC @96;CMP @54;BCS _next;JSR sixth;STY course
  LDA corner;AND @1;ASL A;ADC ball_x+1;SEC;SBC @16;CMP @96;BCS _next
  TAX;TYA;LSR A;TXA;BCC _place;ADC @2
:_place JSR sixth;STY work;LDA course;ASL A;ASL A;ASL A;ASL A;ADC course;ADC work;TAX;LDA bricks,X;BNE knock_out
:_next DEC corner;BPL _corner;RTS
:knock_out PHA;LDA @0;STA bricks,X;PLA;JSR turn_brick
  LDA last_x;STA ball_x+1;LDA last_y;STA ball_y+1
  SED;SEC;LDA bricks_left;SBC @1;STA bricks_left;BCS _score;DEC bricks_left+1
:_score CLD;LDA run;ASL A;ASL A;ASL A;ASL A;LDX @0;JSR earn;JSR show_counts
  LDA speed_x;CLC;ADC @2;CMP @5;BCS _sound;LDA @5;JSR pick;SBC @1;ASL A;ASL A;STA speed_x
:_sound LDA @44;SEC;SBC course;SBC course;SBC course;TAX;JSR bip;JMP turn_y

// Every second course has a half brick at each end, and so one place more.
:build LDX @0;STX course
:_course LDY @0
:_brick STX last_x;STY last_y;LDX course;LDA courses,X;STA work;TXA;LSR A;TYA;AND @15;BNE _lay
  BCS _half;TYA;BEQ _lay;LDA @0;BEQ _keep
:_half LDA work;ADC @half_brick-whole_brick-1;BNE _keep
:_lay LDA work
:_keep LDX last_x;STA bricks,X;JSR turn_brick;LDX last_x;INX;LDY last_y;INY;CPY @17;BNE _brick
  INC course;CPX @153;BNE _course;RTS
:courses BYTES 1,1,1,2,2,2,3,3,3
// Draws brick Y of the course as shape A, or rubs it out.
:turn_brick PHA;TYA;BEQ _across;JSR six_times;ASL A;TAX;LDA course;LSR A;TXA;BCC _across;SBC @6
:_across CLC;ADC @32;TAX;LDA course;JSR six_times;EOR @255;SEC;ADC @90;TAY;PLA;JMP stamp
:six_times STA work;ASL A;ADC work;ASL A;RTS
:sixth LDY @255;SEC
:_less INY;SBC @6;BCS _less;RTS
:negate EOR @255;CLC;ADC @1;RTS
:bip LDA @3;LDY @0;JMP effect
// From 0 to A-1, with the carry clear.
:pick STA work;JSR random;SEC
:_less SBC work;BCS _less;ADC work;CLC;RTS

// Red side walls, and green slopes in the top corners.
:walls LDA @#80;STA #52;LDA @#82;STA #53;LDA @171;STA last_y
:_row LDY @0;LDA @#FE;STA (#52),Y;LDY @31;LDA @#BF;STA (#52),Y
  LDA last_y;SEC;SBC @2;JSR edge;TAX
:_point DEX;CPX @3;BCC _down;TXA;JSR green_point;TXA;EOR @127;JSR green_point;JMP _point
:_down LDA #52;ADC @32;STA #52;BCC _next;INC #53
:_next DEC last_y;LDA last_y;CMP @5;BNE _row;RTS
:green_point PHA;AND @3;TAY;LDA gaps,Y;STA work;PLA;LSR A;LSR A;TAY;LDA (#52),Y;AND work;STA (#52),Y;RTS
:gaps BYTES #3F,#CF,#F3,#FC
//end
A=#AA;X=pictures;Y=X/256;LINK shapes;A=7;X=2;Y=6;LINK cut
?sprite_paper=#55;A=2;LINK cut;?sprite_paper=#AA
A=1;X=5;Y=5;LINK cut;?score_column=1;?paper=1;!counter=#AA558060;RETURN
