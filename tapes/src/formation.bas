// Formation: 48 aliens sway as one block, drop bombs, and creep down.
//use stick best letters sprites arcade tally
// The shapes. Each rank has two, from 1 up, and so do the blast and the wreck.
//name blast 9
//name gun 11
//name wreck 12
//name saucer 14
// An alien is 128 while it lives, and counts down from 4 while it blows up. There are 16 bytes to a rank.
//name alien #2800
// Missiles 0 to 6 are shots, and 7 to 13 bombs. A row of 0 means that one is free.
//name missile_x #2840 in points
//name missile_row #2850
//name rank_x #2860 where each rank was last drawn
//name rank_row #2864
//name is_rank_shown #2868
//name recipe #2870 which of `mixes` each byte of a rank's rows is
//name path_x #2600 in the room above the built code
//name path_y #2680
//name mixes #52 15 bytes
//name path_place #80
//name depth #81 how far down the block has crept
//name gun_x #82
//name reload #83
//name aliens_left #84 decimal
//name seconds #85 decimal
//name lives #86
//name outcome #87 1 the block is gone, 2 the gun is hit, 3 the block has landed
//name clock #88 updates, to 30
//name creep_time #89 updates to a row
//name creep_wait #8A
//name anger #8B the chance in 256 of a bomb at each update
//name bomb_speed #8C
//name rank #8D
//name screen #8E an address
//name alien_dots #90 an address
//name blast_dots #92 an address
//name mask #94
//name colour #95
//name count #96
//name sparkle #97
//name is_busy #98
//name saucer_wait #99
//name bunker_top 148
//name gun_top 173
//name wave W
GOSUB banner
PRINT " 48 ALIENS SWAY AS ONE, AND"'
PRINT " CREEP DOWN. SHOOT THEM ALL"'
PRINT " BEFORE THEY REACH THE BUNKERS."'
PRINT " A QUICK WAVE EARNS A BONUS."''
PRINT "   z x     LEFT, RIGHT"'"   return  FIRE (OR space)"
GOSUB house;GOSUB set_up;GOSUB make_path
$best_file="FORMATN.BEST";LINK recall;LINK start

game: !score=0;?lives=3;wave=1
next_wave: CLEAR 4;COLOUR 1;A=#AA;X=0;Y=192;LINK band;LINK forget
A=#FF;X=12;Y=1;LINK band;A=0
X=183;Y=9;LINK band;LINK bunkers
A=3;X=74;Y=2;LINK stamp;A=gun;X=220
LINK stamp;X=63;Y=183;LINK write;PRINT "TIME"'
FOR I=0 TO 48 STEP 16;I!alien=#80808080;I!(alien+4)=!alien
I!(alien+8)=!alien;I!(alien+12)=0;NEXT
J=wave;IF J>7 THEN J=7
?path_place=0;?depth=24+4*J;?aliens_left=#48;?seconds=0;?reload=0;?clock=0;?saucer_wait=200
?creep_time=24-2*J;?creep_wait=30;?anger=9+5*J;?bomb_speed=2+J/4;!is_rank_shown=0
FOR I=0 TO 12 STEP 4;I!missile_row=0;NEXT
X=64;Y=60;LINK centre;PRINT "WAVE "wave'
next_life: ?gun_x=64;LINK show_all;X=60;LINK #FB83
A=#AA;X=125;Y=7;IF ?seconds=0 LINK band
LINK fighting;LINK clear_missiles;IF ?outcome=1 GOTO cleared
LINK dying;?lives=?lives-1;IF ?outcome=2 AND ?lives>0 GOTO next_life
?lives=0;LINK show_status
?paper=#AA;X=64;Y=60;LINK centre;PRINT "GAME OVER"'
?paper=1;LINK lose;LINK settle;GOSUB banner
IF ?outcome=2 PRINT "   YOUR LAST GUN WENT: WAVE "wave''
IF ?outcome=3 PRINT "     THEY LANDED, IN WAVE "wave''
S=!score;GOSUB tally_decimal;LINK again;GOTO game

cleared: T=?seconds/16*10+?seconds%16;X=64;Y=120;LINK centre
PRINT "ALL 48 IN "T" SECONDS"';B=60-T;IF B<0 THEN B=0
Y=104;LINK centre;PRINT "BONUS "20*B';LINK win
A=#20;X=0;FOR I=0 TO B;IF I LINK earn;WAIT
NEXT;X=60;LINK #FB83
wave=wave+1;IF wave%3=0 AND ?lives<9 THEN ?lives=?lives+1
GOTO next_wave

// A figure of eight on its side, in 120 places: two ellipses of 6 points by 4.
make_path: U=path_x;V=path_y;FOR I=0 TO 15;Y=(I?sines*4+50)/100
V?I=-Y;V?(30-I)=-Y;V?(30+I)=Y;V?(60-I)=Y
J=15-I;X=(J?sines*6+50)/100;U?I=11+X;U?(60-I)=11+X
U?(30-I)=11-X;U?(30+I)=11-X;NEXT
FOR I=0 TO 56 STEP 4;U!(I+60)=#22222222-U!I;V!(I+60)=V!I
NEXT;RETURN

banner: REM THE TITLE
//title FORMATION
RETURN

set_up: REM THE SHAPES AND THE MACHINE CODE
//built
:pictures
| bbrrbbbb bbrrbbbb ybbbbybb bybbybbb bggggbbb bggggbbb rbyybrbb bbyybbbb ybbbbybb bbrbbbbb
| brrrrbbb brrrrbbb bybbybbb bybbybbb ggggggbb ggggggbb rbyybrbb bbyybbbb bybbybbb rbbbrbbb
| ryrryrbb ryrryrbb byyyybbb yyyyyybb grggrgbb grggrgbb ryyyyrbb byyyybbb bbrrbbbb bbybbrbb
| ryrryrbb ryrryrbb yryyrybb yryyrybb ggggggbb ggggggbb rgyygrbb rgyygrbb yryyrbbb bybbbbbb
| rrrrrrbb rrrrrrbb yyyyyybb yyyyyybb bgbbgbbb bgyygbbb byyyybbb ryyyyrbb bryyrybb bbbbybbb
| bybbybbb bybbybbb yyrryybb byrrybbb bggggbbb bggggbbb bbyybbbb rbyybrbb bbrrbbbb rbbybbbb
| ybyybybb bybbybbb ybbbbybb bybbybbb gbggbgbb bgbbgbbb bybbybbb rbyybrbb bybbybbb brbbbrbb
| ybbbbybb bbyybbbb bybbybbb ybbbbybb gbbbbgbb bgbbgbbb ybbbbybb bybbybbb ybbbbybb bbbrbbbb

| bbbybbbb brbbbybb bbbrbbbb
| bbbybbbb bbbybbbb ybbbbrbb
| bbyyybbb ybrbbrbb bbybybbb
| bbyrybbb bbryybyb rbyrbbrb
| ybyrybyb byyrrbbb brryybbb
| yyyyyyyb ryryryyb yyryrryb
| yyyyyyyb yyrrryrb ryyryyrb
| yrbrbryb yrbrbryb yrbrbryb

| bbbbyyybbbbb
| bbbygggybbbb
| brrrrrrrrrbb
| ryryryryryrb
| rrrrrrrrrrrb
| bbybbybbybbb
// 100 times the sine of each sixth degree, up to 90.
:sines BYTES 0,10,21,31,41,50,59,67,74,81,87,91,95,98,99,100

// An update is two frames. Each draws one rank, as there is no time for more.
:fighting LDA @0;STA outcome
:_update JSR frame;JSR move_gun;JSR next_rank;JSR move_shots
  JSR frame;JSR next_rank;JSR move_saucer;JSR move_bombs;JSR drop_bomb;JSR tick
  LDA outcome;BNE _end;LDA is_rank_shown;ORA is_rank_shown+1;ORA is_rank_shown+2;ORA is_rank_shown+3
  BNE _update;INC outcome
:_end RTS

:tick LDX path_place;INX;CPX @120;BCC _path;LDX @0
:_path STX path_place;DEC creep_wait;BNE _clock;LDA creep_time;STA creep_wait;INC depth
  LDA effect_left;BNE _clock;LDA depth;AND @3;ASL A;ASL A;ASL A;ASL A;ADC @200;TAX;LDA @5;LDY @0;JSR effect
:_clock INC clock;LDA clock;CMP @30;BCC _end;LDA @0;STA clock
  LDA seconds;CMP @#99;BCS _end;SED;ADC @1;CLD;STA seconds;JMP show_status
:_end RTS

:show_all JSR next_rank;JSR next_rank;JSR next_rank;JSR next_rank;LDA @gun;JSR show_gun
  LDA @0;TAX;JSR earn
:show_status LDX @11;LDA aliens_left;JSR figures;LDX @22;LDA seconds;JSR figures
  LDX @30;LDA lives;JMP figure

:move_gun JSR controls;LDX gun_x;LSR A;BCC _right;CPX @4;BCC _right;DEX
:_right LDA held_keys;AND @2;BEQ _fire;CPX @124;BCS _fire;INX
:_fire STX gun_x;LDA reload;BEQ _ready;DEC reload;BPL _show
:_ready LDA held_keys;AND @16;BEQ _show;LDX @6
:_free LDA missile_row,X;BEQ _launch;DEX;BPL _free;BMI _show
:_launch LDA gun_x;STA missile_x,X;LDA @gun_top-4;STA missile_row,X;LDA @4;STA reload
  LDY effect_left;BNE _show;LDX @20;LDY @12;JSR effect
:_show LDA @gun
:show_gun STA look;LDA gun_x;ASL A;SEC;SBC @6;STA across;LDA @gun_top;STA down;LDX @0;JMP sprite

:dying LDA @70;LDY @128;JSR effect
:_burn JSR frame;LDA effect_left;LSR A;LSR A;LSR A;LDA @wreck;ADC @0;JSR show_gun
  LDA effect_left;BNE _burn;RTS

// It crosses the top from left to right.
:move_saucer LDA look+1;BNE _fly;DEC saucer_wait;BNE _end
  LDA @saucer;STA look+1;LDA @0;STA across+1;LDA @15;STA down+1
:_fly INC across+1;INC across+1;LDA across+1;CMP @232;BCC show_saucer;BCS hide_saucer
:_end RTS
:hide_saucer LDA @0;STA look+1;STA saucer_wait
:show_saucer LDX @1;JMP sprite

// Stores a rank's rows whole. An alien is three bytes wide, and shares its first and last with its neighbours, so every
// byte is one of a few mixtures: 4 times the left alien's state plus the right one's, or 12 plus a state for a middle.
:next_rank LDA rank;CLC;ADC @1;AND @3;STA rank;ASL A;ASL A;ASL A;ASL A;TAX
  LDA @0;STA is_busy;STA count;STA recipe;LDY @1
:_alien LDA alien,X;BEQ _state;BMI _living;DEC alien,X;LDA @2;BNE _state
:_living LDA @1
:_state STA mask;ORA count;STA recipe,Y;LDA mask;ORA @12;STA recipe+1,Y
  LDA mask;ASL A;ASL A;STA count;ORA is_busy;STA is_busy;INX;INY;INY;CPY @27;BNE _alien
// An empty rank is drawn once more, and then left, or it would wipe the bunkers.
  LDX rank;LDY is_rank_shown,X;STA is_rank_shown,X;TYA;ORA is_busy;BNE _place;RTS
:_place LDY path_place;LDA path_x,Y;STA rank_x,X;LDA path_y,Y;CLC;ADC depth;CLC;ADC rank_tops,X;STA rank_row,X
  CMP @bunker_top-9;BCC _aloft;LDY @3;STY outcome
:_aloft SEC;SBC @2;LDY rank_x,X;DEY;DEY;DEY;DEY;JSR locate
  LDA path_place;LSR A;LSR A;LSR A;LDA rank;ROL A;ADC @1;JSR find_dots;STA alien_dots;STY alien_dots+1
  LDA path_place;LSR A;LSR A;LDA @blast;ADC @0;JSR find_dots;STA blast_dots;STY blast_dots+1
  JSR wipe_row;JSR wipe_row;LDA @#AA;STA mixes;STA mixes+12;LDY @0
:_row LDA (alien_dots),Y;STA mask;EOR @#AA;STA mixes+1
  LDA (blast_dots),Y;STA colour;EOR @#AA;STA mixes+2;INY
  LDA (alien_dots),Y;EOR @#AA;STA mixes+13;LDA (blast_dots),Y;EOR @#AA;STA mixes+14;INY
  LDA (alien_dots),Y;EOR @#AA;STA mixes+4;EOR mask;STA mixes+5;LDA mixes+4;EOR colour;STA mixes+6
  LDA (blast_dots),Y;EOR @#AA;STA mixes+8;EOR mask;STA mixes+9;LDA mixes+8;EOR colour;STA mixes+10
  INY;STY count;LDY @25
:_byte LDX recipe,Y;LDA mixes,X;STA (screen),Y;DEY;BPL _byte
  JSR row_down;LDY count;CPY @24;BNE _row;JSR wipe_row
// Put back the missiles that it has covered.
  LDX @13
:_missile LDY rank;LDA missile_row,X;BEQ _next;CLC;ADC @6;SEC;SBC rank_row,Y;CMP @15;BCS _next;JSR draw_missile
:_next DEX;BPL _missile;RTS
:rank_tops BYTES 0,14,28,42
:rank_points BYTES #40,#30,#20,#10
// The address of shape A at the place of rank X.
:find_dots ASL A;ASL A;STA mask;LDA rank_x,X;AND @3;ORA mask;ASL A;TAY
  LDA copy_low,Y;PHA;LDA copy_high,Y;TAY;PLA;RTS
:wipe_row LDY @25;LDA @#AA
:_byte STA (screen),Y;DEY;BPL _byte
:row_down CLC;LDA screen;ADC @32;STA screen;BCC _end;INC screen+1
:_end RTS
// Points `screen` at row A and point Y.
:locate STA screen+1;TYA;ASL A;LSR screen+1;ROR A;LSR screen+1;ROR A;SEC;ROR screen+1;ROR A;STA screen;RTS

:move_shots LDX @6
:_shot LDA missile_row,X;BEQ _next;JSR rub_missile
  LDA missile_row,X;SEC;SBC @3;STA missile_row,X;CMP @22;BCC _top
  JSR hit_alien;BCS _spent;LDA missile_row,X;JSR hit_bunker;BCS _spent;JSR draw_missile;JMP _next
:_top LDA look+1;BEQ _spent;LDA missile_x,X;ASL A;SEC;SBC across+1;CMP @22;BCS _spent
  STX count;JSR hide_saucer;LDA @0;LDX @3;JSR earn;LDA @24;LDX @120;LDY @252;JSR effect;LDX count
:_spent LDA @0;STA missile_row,X
:_next DEX;BPL _shot;RTS

// The carry is set if shot X has hit a living alien, which is found from its place within the rank.
:hit_alien LDY @3
:_rank LDA missile_row,X;SEC;SBC rank_row,Y;CMP @8;BCC _file;DEY;BPL _rank
:_miss CLC;RTS
:_file LDA missile_x,X;SEC;SBC rank_x,Y;CMP @96;BCS _miss;STA mask;AND @7;CMP @6;BCS _miss
  LDA rank_points,Y;STA colour;TYA;LSR A;ROR A;ROR A;LSR A;LSR A;STA count
  LDA mask;LSR A;LSR A;LSR A;ORA count;TAY;LDA alien,Y;BPL _miss
  LDA @4;STA alien,Y;STX count;SED;SEC;LDA aliens_left;SBC @1;STA aliens_left;CLD
  LDX @11;JSR figures;LDA colour;LDX @0;JSR earn;LDA @8;LDY @128;JSR effect;LDX count;SEC;RTS

// The carry is set if missile X finds anything but sky on row A of the bunkers, and it then bites a piece out.
:hit_bunker CMP @bunker_top;BCC _end;CMP @bunker_top+14;BCS _miss
  JSR aim_missile;LDY @0;LDA (screen),Y;EOR @#AA;AND mask;BEQ _miss
  LDA missile_row,X;CPX @7;ADC @255;CPX @7;BCS _bite;SBC @0
:_bite LDY missile_x,X;JSR locate;JSR two_points;JSR rub_dash;SEC;RTS
:_miss CLC
:_end RTS

// A bomb leans towards the gun as it falls, so that no place is safe to sit in.
:move_bombs LDX @13
:_bomb LDA missile_row,X;BEQ _next;JSR rub_missile
  LDA missile_row,X;CLC;ADC bomb_speed;STA missile_row,X;CMP @180;BCS _spent
  CMP @gun_top-4;BCS _low;CMP @bunker_top-16;BCS _bunker
  LDA clock;AND @3;BNE _draw;LDA gun_x;CMP missile_x,X;BEQ _draw;INC missile_x,X;BCS _draw
  DEC missile_x,X;DEC missile_x,X;BCC _draw
:_bunker ADC @2;JSR hit_bunker;BCS _spent;BCC _draw
:_low LDA missile_x,X;AND @254;SEC;SBC gun_x;CLC;ADC @5;CMP @10;BCS _draw;LDA @2;STA outcome
:_spent LDA @0;STA missile_row,X;BEQ _next
:_draw JSR draw_missile
:_next DEX;CPX @7;BCS _bomb;RTS

// From the lowest alien of the first file that has one, counting from a file at random.
:drop_bomb JSR random;CMP anger;BCS _end;LDX @13
:_free LDA missile_row,X;BEQ _pick;DEX;CPX @7;BCS _free
:_end RTS
:_pick JSR random;AND @15;STA mask;LDA @16;STA count
:_file INC mask;LDA mask;AND @15;ORA @48
:_rank TAY;LDA alien,Y;BMI _drop;TYA;SEC;SBC @16;BCS _rank;DEC count;BNE _file;RTS
:_drop TYA;AND @15;ASL A;ASL A;ASL A;STA mask;TYA;LSR A;LSR A;LSR A;LSR A;TAY
  LDA rank_x,Y;CLC;ADC mask;ADC @2;STA missile_x,X;LDA rank_row,Y;ADC @8;STA missile_row,X;RTS

:clear_missiles LDX @13
:_next LDA missile_row,X;BEQ _free;JSR rub_missile;LDA @0;STA missile_row,X
:_free DEX;BPL _next;RTS

// A missile is a dash of four rows: a shot is one yellow point wide, and a bomb two, of red and yellow.
:aim_missile LDY missile_x,X;JSR locate;CPX @7;BCS two_points
  LDA missile_x,X;AND @3;TAY;LDA masks,Y;STA mask;RTS
:two_points LDA missile_x,X;AND @2;TAY;LDA masks,Y;ORA masks+1,Y;STA mask;RTS
:masks BYTES #C0,#30,#0C,3
:draw_missile LDA missile_row,X;JSR aim_missile;LDA @#55;LDY @0;CPX @7;BCC dash
  LDA @#77;LDY @#AA;BNE dash
:rub_missile LDA missile_row,X;JSR aim_missile
:rub_dash LDA @#AA;LDY @0
:dash STA colour;STY sparkle;LDY @96;SEC
:_row LDA (screen),Y;EOR colour;AND mask;EOR (screen),Y;STA (screen),Y
  LDA colour;EOR sparkle;STA colour;TYA;SBC @32;TAY;BCS _row;RTS

:bunkers LDA @bunker_top;LDY @0;JSR locate;LDX @0
:_row LDY @3
:_bunker LDA bunker,X;STA (screen),Y;INY;LDA bunker+1,X;STA (screen),Y;INY;LDA bunker+2,X;STA (screen),Y
  TYA;CLC;ADC @6;TAY;CPY @32;BCC _bunker
  JSR row_down;INX;INX;INX;CPX @36;BNE _row;RTS
:bunker
| bbggggggbbbb
| bggggggggbbb
| ggggggggggbb
| ggggggggggbb
| ggggggggggbb
| ggggggggggbb
| ggggggggggbb
| ggggggggggbb
| ggggbbggggbb
| gggbbbbgggbb
| gggbbbbgggbb
| gggbbbbgggbb
//end
A=#AA;X=pictures;Y=X/256;LINK shapes;A=13;X=2;Y=8;LINK cut
A=1;X=3;Y=6;LINK cut;?score_column=2;?paper=1;RETURN
