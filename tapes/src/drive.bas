// Drive, after an idea by D. Dini: steer through a course that slowly fills with coins and cones.
//use stick best letters sprites arcade tally
// The shapes, of which the first three are also what a cell of the course can hold.
//name coin 1
//name cone 2
//name debris 3
//name car 4 level, then climbing and sinking
//name crash 7
// The course is 32 cells by 13, each 8 dots by 12.
//name cells #2600 in the room above the built code
//name road_top 24
//name car_x #80 in dots
//name car_y #81 down from the top of the road
//name lives #82
//name clock #83
//name cell #84 an address
//name column #86
//name row #87
//name corner #88
//name start_y 74
//name lowest_y 147
GOSUB banner
PRINT " THE CAR NEVER STOPS, AND THE"'
PRINT " ROAD SLOWLY FILLS. TAKE THE"'
PRINT " COINS: TEN EARN A LIFE. MISS"'
PRINT " THE CONES, KERBS AND WRECKS."''
PRINT "   rept  OR "$154"   UP"'
PRINT "   shift OR "$143"   DOWN"'
PRINT "   space        DRIVE OFF"
GOSUB house;GOSUB set_up;$best_file="DRIVE.BEST";LINK recall;LINK start

game: CLEAR 4;COLOUR 1;LINK forget;A=#AA;X=0
Y=13;LINK band;X=road_top;Y=156;LINK band
FOR I=0 TO 31;J=#FF;IF I&2 THEN J=#55
FOR H=#8280 TO #82E0 STEP 32;H?I=J;H?(I+#1400)=J;NEXT;NEXT
FOR I=0 TO 412 STEP 4;I!cells=0;NEXT
Y=182;X=1;LINK write;PRINT "SCORE"';X=46
LINK write;PRINT "LIVES"';X=92;LINK write;PRINT "BEST"'
J=!best;FOR X=31 TO 29 STEP -1;A=J%10
LINK figure;J=J/10;NEXT
!score=0;?lives=3
// The car waits on the line for a key, so that nobody is caught unready.
next_life: LINK line_up;LINK ready;LINK driving;LINK crashing
?lives=?lives-1;IF ?lives GOTO next_life
LINK show_status;?paper=#AA;X=64;Y=86;LINK centre
PRINT "GAME OVER"';?paper=1;LINK lose;LINK settle
GOSUB banner;PRINT "     THAT WAS YOUR LAST CAR."''
S=!score;GOSUB tally_decimal;LINK again;GOTO game

banner: REM THE TITLE
//title DRIVE
RETURN

set_up: REM THE SHAPES AND THE MACHINE CODE
//built
:pictures
| bbbb brbb rbby
| byyb brbb bgbb
| yyyy bybb bbrb
| yggy rrrb yrbg
| yggy rrrb bgrb
| yyyy yyyb rbbr
| byyb rrrb bybb
| bbbb rrrr gbbr

| bgggbbbggbbb bbbbbbbggbbb bgggbbbbbbbb
| bgggbbbggbbb bgggbbbggbyb bgggbbbggbbb
| rbrbbbbrbbbb bgggbbyyyyyb rbrbbbbggbbb
| ryyyyyyyybyb rbyyyryyybyb ryyyyybbrbbb
| ryyrrryyyyyb ryyrrryybbbb ryyrrryybbbb
| ryyyyyyyybyb ryyyyybbrbbb rbyyyryyybyb
| rbrbbbbrbbbb rbrbbbbggbbb bgggbbyyyyyb
| bgggbbbggbbb bgggbbbggbbb bgggbbbggbyb
| bgggbbbggbbb bgggbbbbbbbb bbbbbbbggbbb

| bbbbbbbbbbbb ybbbbrbbbbyb
| bbbbbybbbbbb brbbbybbbrbb
| bbybbybbybbb bbybbbbbybbb
| bbbybrbybbbb bbbbrbrbbbbb
| bbbbrrrbbbbb bbbrbbbrbbbb
| bbbrryrrbbbb rybbbybbbyrb
| byyryyyryybb bbbbbbbbbbbb
| bbbrryrrbbbb bbbrbbbrbbbb
| bbbbrrrbbbbb bbbbrbrbbbbb
| bbbybrbybbbb bbybbbbbybbb
| bbybbybbybbb brbbbybbbrbb
| bbbbbybbbbbb ybbbbrbbbbyb

:line_up LDA @0;STA car_x;LDA @start_y;STA car_y;LDA @car;JSR show_car
:show_status LDX @7;LDA score+1;JSR figure;LDA score;JSR figures
  LDA lives;CMP @10;BCC _lives;LDA @9
:_lives LDX @19;JMP figure
:ready JSR wheel
:_wait JSR frame;JSR wheel;BEQ _wait;LDA new_keys;BEQ _wait;RTS

// As `controls`, with REPT for up and SHIFT for down.
:wheel LDA held_keys;PHA;JSR controls;BIT speaker;BVS _shift;ORA @4
:_shift BIT #B001;BMI _set;ORA @8
:_set STA held_keys;PLA;EOR @255;AND held_keys;STA new_keys;LDA held_keys;RTS

// A step is three frames, in which the car goes four dots across, and four up or down. It returns after a crash.
:driving JSR frame;LDA @2;LDY clock;BEQ _on;LDA @1
:_on STA corner;CLC;ADC car_x;STA car_x;CMP @234;BCC _steer;LDA @0;STA car_x
:_steer JSR wheel;LDX @car;AND @12;BEQ _show;CMP @8;BEQ _sink;BCS _show
  INX;LDA car_y;SEC;SBC corner;BCS _set;RTS
:_sink INX;INX;LDA car_y;CLC;ADC corner;CMP @lowest_y+1;BCC _set;RTS
:_set STA car_y
:_show TXA;JSR show_car;JSR touch;BCC _clock;RTS
:_clock DEC clock;BPL driving;LDA @2;STA clock;JSR litter
  LDA effect_left;BNE driving;LDA car_y;LSR A;ADC @170;TAX;LDA @1;LDY @0;JSR effect;JMP driving

:show_car STA look;LDA car_x;AND @254;STA across;LDA car_y;CLC;ADC @road_top;STA down;LDX @0;JMP sprite

// Tries the nose and both front wheels. Each thing fills the middle eight
// rows of its cell. The carry is set for a crash.
:touch LDX @2
:_point STX corner;LDA car_x;CLC;ADC reach_x,X;LSR A;LSR A;LSR A;STA column
  LDA car_y;CLC;ADC reach_y,X;JSR find_row;CMP @2;BCC _next;CMP @10;BCS _next
  JSR find;BEQ _next;CMP @coin+1;BCS _end;JSR collect
:_next LDX corner;DEX;BPL _point;CLC
:_end RTS
:reach_x BYTES 20,15,15
:reach_y BYTES 4,2,6
:collect LDA @0;STA (cell),Y;LDA @coin;JSR draw_cell
  SED;CLC;LDA score;ADC @1;STA score;LDA score+1;ADC @0;STA score+1;CLD
  LDX @40;LDA score;AND @15;BEQ _life;LDA @6;BNE _chime
:_life INC lives;LDA @30;LDX @130
:_chime LDY @252;JSR effect;JMP show_status

// On one step in five something appears in a free cell of columns 8 to 29, but never close ahead of the car.
:litter JSR random;CMP @51;BCS _end
:_column JSR random;AND @31;CMP @22;BCS _column;ADC @8;STA column
:_row JSR random;AND @15;CMP @13;BCS _row;STA row
  LDA column;ASL A;ASL A;ASL A;ADC @8;SEC;SBC car_x;BCC _place;CMP @88;BCC _end
:_place JSR find;BNE _end;JSR random;AND @cone-coin;CLC;ADC @coin;JMP fill_cell
:_end RTS

// The wreck stays on the road, unless it would block the way off the line.
:crashing LDA @48;LDY @128;JSR effect;DEC car_y;DEC car_y
:_flash LDA effect_left;LSR A;LSR A;LSR A;LDA @crash;ADC @0;JSR show_car;JSR frame;LDA effect_left;BNE _flash
  JSR show_car;LDA car_x;CLC;ADC @8;LSR A;LSR A;LSR A;STA column;CMP @6;BCC _end
  LDA car_y;CLC;ADC @6;JSR find_row;JSR find;BNE _end;LDA @debris;JMP fill_cell
:_end RTS

// Sets `row` from the dot A down the road, and gives what is left over.
:find_row LDY @255;SEC
:_less INY;SBC @12;BCS _less;ADC @12;STY row;RTS
// Gives what is in the cell, which is then at (cell),Y.
:find LDA row;ASL A;ASL A;ASL A;ASL A;ASL A;STA cell;LDA @cells/256;ADC @0;STA cell+1
  LDY column;LDA (cell),Y;RTS
:fill_cell LDY column;STA (cell),Y
:draw_cell PHA;LDA column;ASL A;ASL A;ASL A;TAX
  LDA row;ASL A;ADC row;ASL A;ASL A;ADC @road_top+2;TAY;PLA;JMP stamp
//end
A=#AA;X=pictures;Y=X/256;LINK shapes;A=3;X=1
Y=8;LINK cut;X=3;Y=9;LINK cut
A=2;X=3;Y=12;LINK cut
?paper=1;!counter=#AA558060;?clock=0;RETURN
