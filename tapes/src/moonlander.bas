// The book's Moon Lander. BASIC has the rules, and machine code shows the craft and the instruments.
//
// The picture is not to scale: a distance N is shown as N/(N+constant), which magnifies the ground and the pad.
//use stick best letters sprites arcade paint sparks
//name height E
//name distance D the pad is from 31000 to 33999
//name drift H the speed across
//name descent V
//name fuel F
//name offset I from the middle of the pad
//name stopping J the offset at which braking from now would end
//name points S
//name miss R how many km from the pad
//name jolt T
// Where machine code finds those variables. Each further byte is 27 on.
//name variables #321
//name height_at 5
//name fuel_at 6
//name drift_at 8
//name offset_at 9
//name stopping_at 10
//name descent_at 22
//name thrust #80 the jet that is firing
//name lamps #81 one for each instrument, which is not 0 if that has a message
//name brake_lamp #82
//name burn_lamp #83
//name fuel_lamp #84
//name steps #85
//name value #86 three bytes, with no sign
//name is_negative #89
//name divisor #8A three bytes
//name fraction #8D
//name craft_x #8E the dot at its middle
//name is_roaring #8F
//name bar_length #90
//name instrument #91
//name decimal #92 two bytes
//name slope_left #94
//name slope_right #95
//name ridge #96
//name panel_labels #7E00 a copy of their eight rows of the screen, and then of the messages
//name label_rows #94A0
//name ground 146 the first row below the craft's feet
// The shapes
//name craft 1
//name flame 2
//name dust 4
//name puff 6
//name pointer 8 left, right, up, and the mark on the ground
//name pilot 12
//name flag 14
//name debris 15
//name grit 19
//name blast 20
//name wreck 21
// The sprites
//name craft_sprite 14
//name flame_sprite 0
//name dust_sprite 1
//name mark_sprite 2
//name pilot_sprite 3
REM MOON LANDER
//title MOON LANDER
PRINT " LAND GOING UNDER 50 DOWN AND"'
PRINT " UNDER 20 ACROSS. SCORE THE FUEL"
PRINT " LEFT, AND 1000 FOR THE PAD."''
PRINT " THRUST  u UP  r LEFT  f RIGHT"'
PRINT " OR THE ARROWS, ONE AT A TIME."''
PRINT " A MARK SHOWS WHERE BRAKING WILL"
PRINT " STOP YOU. OBEY THE WARNINGS!"'
GOSUB house;GOSUB code;@=0;$steering="RFUU "
$best_file="LANDER.BEST";LINK recall
IF !best PRINT " BEST SCORE "!best
LINK start

flight: height=45000;distance=0;drift=300;descent=0;fuel=1250
GOSUB scenery;offset=-32500;GOSUB watch_drift;GOSUB watch_descent
LINK lift_off

// A step lasts four frames. `fly` waits for its end, shows how things stand, and gives the jet that fires:
// 1 to push left, 2 to push right, 4 to push up, or 0.
step: LINK fly;IF K=0 GOTO coast
IF K=4 THEN descent=descent-5;fuel=fuel-5;GOTO coast
drift=drift+K*6-9;fuel=fuel-3
coast: height=height-descent;distance=distance+drift
descent=descent+2;offset=distance-32500
IF height<1 GOTO contact
IF ?steps&1 GOSUB watch_drift;GOTO step
GOSUB watch_descent;GOTO step

// Thrust takes 3 from a speed in each step, so a speed N is lost in a distance of N*N/6. The lamps light a little
// before that, to leave time to act.
watch_drift: stopping=offset+drift*ABS drift/6
IF drift>19 THEN ?brake_lamp=(stopping>-2500);RETURN
IF drift<-19 THEN ?brake_lamp=(stopping<2500);RETURN
?brake_lamp=0;RETURN
watch_descent: ?burn_lamp=(descent*ABS descent>height*9/2+900)
RETURN

contact: height=0;IF fuel<0 THEN fuel=0
LINK touch_down;miss=ABS(distance/1000-32)
jolt=ABS(drift*descent);points=0
IF ABS descent>49 OR ABS drift>19 GOTO crash
points=fuel;IF miss<2 THEN points=fuel+1000
A=(jolt>299);LINK settle_craft;A=(miss<2);LINK walk_out
$text="A SMOOTH LANDING"
IF jolt>299 THEN $text="A BUMPY LANDING"
IF miss<2 AND jolt<201 THEN $text="YOU ARE A HERO!"
GOSUB headline
IF miss<2 PRINT "RIGHT ON THE PAD"';GOTO verdict
PRINT miss" KM FROM THE PAD"
IF miss>5 PRINT ". YOU HAD BETTER WALK"
PRINT ';GOTO verdict

crash: X=16+ABS descent/20;IF X>40 THEN X=40
Y=X/2;A=?craft_x-X/2;IF A<0 THEN A=0
IF A+X>256 THEN A=256-X
MOVE A,(46-Y/2);LINK explode;$text="YOU CRASHED!"
GOSUB headline
IF ABS descent>99 PRINT "HELLO? ANYBODY THERE?"';GOTO verdict
IF ABS descent>49 PRINT "TOO FAST DOWNWARDS"';GOTO verdict
PRINT "TOO FAST ACROSS"'

verdict: Y=133;GOSUB small_print;PRINT "SCORE "points"    "
IF points>!best PRINT "A NEW BEST!"'
IF points<=!best PRINT "BEST "!best'
Y=116;GOSUB small_print;PRINT "RETURN: AGAIN    ESC STOPS"'
IF points>!best THEN !best=points;LINK keep
IF points=0 LINK lose
IF points>0 LINK win
LINK again;GOTO flight

// Shows $text large, and begins the line under it.
headline: MOVE 34,109;A=white;X=188;Y=76;LINK box
MOVE 35,110;A=black;X=186;Y=74;LINK box
A=#22;X=128;Y=163;LINK caption;PRINT $text';Y=149
small_print: A=#11;X=128;LINK caption;RETURN

scenery: LINK black_page;LINK forget
FOR A=1 TO 40;PLOT 13,(A*A*A*13%251),(A*53%118+72);NEXT
LINK mountains;MOVE 0,0;P=landscape;LINK scene
// The messages are written first and put by, and then the labels take their place.
$text="ALL SAFE";X=32;GOSUB label
$text="BRAKE!";GOSUB label;$text="BURN!";GOSUB label
$text="FUEL LOW";GOSUB label;A=1;LINK keep_labels
$text="HEIGHT";X=32;GOSUB label;$text="ACROSS";GOSUB label
$text="DOWN";GOSUB label;$text="FUEL";GOSUB label
A=0;LINK keep_labels;RETURN
label: Y=19;LINK centre;PRINT $text';X=X+64;RETURN

code: REM THE CRAFT, THE INSTRUMENTS AND THE PICTURES
//built
// Timer 2 of the 6522 runs out in a step's last frame, however long BASIC has taken. Timer 1 interrupts to move the
// speaker, so that the engine goes on sounding while BASIC runs.
:lift_off LDA @sound&255;STA #204;LDA @sound/256;STA #205;LDA @#40;STA #B80B;CLI
  LDA @0;STA thrust;STA steps;STA #B804;LDA @4;STA #B805;JSR show_craft;JSR show_all
  LDX @40;JSR #FB83;JMP start_step
:fly LDA #B80D;AND @32;BEQ fly;JSR #FE66;JSR start_step;INC steps
  JSR show_craft;JSR choose_sound
  LDA steps;AND @1;JSR show_instrument;LDA instrument;ORA @2;JSR show_instrument;JSR show_lamps
// Only one jet fires, and only while there is fuel: upwards before left, and left before right.
  JSR stick;LDX @0;LDA variables+fuel_at+27;BMI _jet;ORA variables+fuel_at;BEQ _jet
  LDA held_keys;LDX @4;AND @20;BNE _jet;LDA held_keys;AND @3;TAX;CPX @3;BNE _jet;LDX @1
:_jet STX thrust;TXA;JMP result
:start_step LDA @58000/256;STA #B809;RTS

:sound LDA speaker;EOR @4;STA speaker;LDA #B804;LDA is_roaring;BEQ _end
  LDA hiss;ASL A;ASL A;SEC;ADC hiss;STA hiss;LSR A;LSR A;LSR A;LSR A;LSR A;ADC is_roaring;STA #B807
:_end PLA;RTI
// A warning beeps on one step in four, even through the engine's noise.
:choose_sound LDA steps;AND @3;BNE _engine;LDA burn_lamp;ORA brake_lamp;BNE _beep
  LDA steps;AND @15;BNE _engine;LDA fuel_lamp;BEQ _engine
:_beep LDA @2;STA #B807;LDA @0;BEQ _on
:_engine LDA thrust;BEQ silence
:_on STA is_roaring;LDA @#C0;STA #B80E;RTS
:silence LDA @#40;STA #B80E;RTS

// Puts the size of the variable at offset X in `value`, and its sign in `is_negative`.
:fetch LDA variables+81,X;STA is_negative;BMI _negate
  LDA variables,X;STA value;LDA variables+27,X;STA value+1;LDA variables+54,X;STA value+2;RTS
:_negate SEC;LDA @0;SBC variables,X;STA value;LDA @0;SBC variables+27,X;STA value+1
  LDA @0;SBC variables+54,X;STA value+2;RTS
// Gives 256*value/(value+constant), for the constant A+256*Y, by long division. `value` is used up.
:squash CLC;ADC value;STA divisor;TYA;ADC value+1;STA divisor+1;LDA @0;ADC value+2;STA divisor+2
  LDA @1;STA fraction
:_bit ASL value;ROL value+1;ROL value+2;SEC;LDA value;SBC divisor;TAX;LDA value+1;SBC divisor+1;TAY
  LDA value+2;SBC divisor+2;BCC _next;STA value+2;STY value+1;STX value
:_next ROL fraction;BCC _bit;LDA fraction;RTS
:three_quarters LSR A;STA fraction;LSR A;ADC fraction;RTS

// Gives the dot at which to show the offset in variable X. The carry is set if that is really off the screen.
:find_dot JSR fetch;LDA @22000&255;LDY @22000/256;JSR squash;JSR three_quarters
  CMP @118;PHP;BCC _side;LDA @117
:_side BIT is_negative;BPL _right;EOR @255;CLC;ADC @1
:_right EOR @128;PLP;RTS

// A craft that is out of sight becomes a pointer. The row of its top is kept in `fraction`.
:show_craft LDX @offset_at;JSR find_dot;STA craft_x;PHP
  LDX @height_at;JSR fetch;LDA @17000&255;LDY @17000/256;JSR squash
  LSR A;STA fraction;LSR A;LSR A;STA value;LSR A;ADC value;ADC fraction;EOR @255;SEC;ADC @ground-17;BCC _above
  STA fraction;PLP;BCS _beside
  LDA @craft;LDX @craft_sprite;LDY @-9;JSR show_part;JSR show_jet;JMP show_mark
:_above PLP;LDA @1;STA fraction;LDA @pointer+2;BCC _point
:_beside LDA craft_x;ASL A;LDA @pointer;ADC @0
:_point LDX @craft_sprite;LDY @-3;JSR show_part;JSR hide_jet;JMP show_mark
// Shows shape A as sprite X, Y dots to the right of the craft's middle, on the row in `fraction`.
:show_part STA look,X;TYA;CLC;ADC craft_x;STA across,X;LDA fraction;STA down,X;JMP sprite

// The main engine raises dust when it is near the ground, where there is no room for its flame.
:show_jet LDA thrust;BEQ hide_jet;CMP @4;BEQ _main
  LDA fraction;CLC;ADC @3;STA fraction;LDY @7;LDA thrust;LSR A;BCS _puff;LDY @-14
:_puff JSR flicker;ADC @puff;LDX @flame_sprite;JSR show_part;JMP hide_dust
:_main LDA fraction;CLC;ADC @15;STA fraction;PHA;JSR flicker;ADC @flame;LDX fraction;CPX @ground-9;BCC _flame
  LDA @grit
:_flame LDX @flame_sprite;LDY @-3;JSR show_part
  PLA;CMP @ground-26;BCC hide_dust;LDA @ground-6;STA fraction
  JSR flicker;ADC @dust;LDX @dust_sprite;LDY @-11;JMP show_part
:hide_jet LDX @flame_sprite;JSR hide
:hide_dust LDX @dust_sprite
:hide LDA @0;STA look,X;JMP sprite
:flicker LDA steps;AND @1;CLC;RTS

:show_mark LDX @drift_at;JSR fetch;LDA value;CMP @20;LDA value+1;ADC @0;BEQ hide_mark
  LDX @stopping_at;JSR find_dot;SEC;SBC @3;STA across+mark_sprite;LDA @ground-28;STA down+mark_sprite
  LDA @pointer+3;STA look+mark_sprite;LDX @mark_sprite;JMP sprite
:hide_mark LDX @mark_sprite;BNE hide

// For height, drift, descent and fuel: the variable, and the constant that puts the greatest safe speed at the notch.
:sources BYTES height_at,drift_at,descent_at,fuel_at
:constants BYTES 0,60,150,0
:bar_ends BYTES 0,128,192,224,240,248,252,254,255
:show_all LDA @3
:_next JSR show_instrument;JSR show_lamps;LDX instrument;DEX;TXA;BPL _next;RTS
:show_instrument STA instrument;TAY;LDX sources,Y;JSR fetch;JSR show_number
  LDY instrument;LDX sources,Y;JSR fetch;LDA constants,Y;BNE _speed;TYA;BNE _fuel
  LDA @17000&255;LDY @17000/256;BNE _squash
:_speed LDY @0
:_squash JSR squash;JSR three_quarters;LSR A;LSR A;JMP _bar
:_fuel LDA value;CMP @200;LDA value+1;ADC @255;LDA @0;ADC @255;STA fuel_lamp
  LDA value+1;ASL value;ROL A;STA fraction;ASL value;ROL A;ASL value;ROL A;CLC;ADC fraction;BIT is_negative;BPL _bar;LDA @0
:_bar STA bar_length;LDA instrument;ASL A;ASL A;ASL A;TAY
:_byte LDA bar_length;TAX;SEC;SBC @8;BCC _part;LDX @8;BNE _draw
:_part LDA @0
:_draw STA bar_length;LDA bar_ends,X;STA #9741,Y;STA #9761,Y;STA #9781,Y;INY;TYA;AND @7;CMP @6;BNE _byte;RTS

// Four digits and a sign. Height is shown in hundreds. Each bit of `value` is doubled into decimal digits.
:show_number LDA @0;STA divisor;STA decimal;STA decimal+1;LDY @19;LDX @5
:_align ASL value;ROL value+1;ROL value+2;DEX;BNE _align;SEI;SED
:_bit ASL value;ROL value+1;ROL value+2;LDA divisor;ADC divisor;STA divisor
  LDA decimal;ADC decimal;STA decimal;LDA decimal+1;ADC decimal+1;STA decimal+1;DEY;BNE _bit;CLD;CLI
  LDA instrument;BEQ _show;LDX decimal;STX decimal+1;LDX divisor;STX decimal
  CMP @3;BNE _show;LDX is_negative;BPL _show;STY decimal;STY is_negative
:_show ASL A;ASL A;ASL A;TAX;LDA is_negative;AND @#1E;STA #9661,X;INX;INX;STY figure_ink
  LDA decimal+1;JSR _pair;LDA decimal;JSR _tens;LDA @255;STA figure_ink;LDA decimal;JMP figure
:_pair PHA;JSR _tens;PLA;AND @15;BPL _digit
:_tens LSR A;LSR A;LSR A;LSR A
:_digit BEQ _figure;LDY @255;STY figure_ink
:_figure JMP figure

// The first lamp says that both speeds are safe. The others flash. There is time to change one in a step, and its
// blank top row is also put under it.
:show_lamps LDX @drift_at;JSR fetch;LDA @19;CMP value;LDA @0;SBC value+1;BCC _safe
  LDX @descent_at;JSR fetch;LDA @49;CMP value;LDA @0;SBC value+1
:_safe LDA @0;ROL A;STA lamps;LDX @3
:_lamp LDA steps;AND @2;BEQ _lit;TXA;BNE _label
:_lit LDA lamps,X;BEQ _label;LDA @panel_labels/256+1;BNE _copy
:_label LDA @panel_labels/256
:_copy CMP lamps_shown,X;BEQ _next;STA lamps_shown,X;STA value+1;LDA @0;STA value;TXA;ASL A;ASL A;ASL A
:_row TAY
:_byte LDA (value),Y;STA label_rows,Y;CPY @32;BCS _on;STA label_rows+256,Y
:_on INY;TYA;AND @7;BNE _byte;TYA;BEQ _end;CLC;ADC @24;BCC _row;RTS
:_next DEX;BPL _lamp
:_end RTS
:lamps_shown BYTES 0,0,0,0
// Moves the labels' rows of the screen to page A of the copy. The messages are inverted on the way.
:keep_labels TAX;ORA @panel_labels/256;STA value+1;LDY @0;STY value;STY lamps_shown;STY lamps_shown+1
  STY lamps_shown+2;STY lamps_shown+3
:_byte LDA label_rows,Y;CPX @0;BEQ _keep;EOR @255
:_keep STA (value),Y;LDA @0;STA label_rows,Y;INY;BNE _byte;RTS

:touch_down JSR silence;LDA @0;STA thrust;STA brake_lamp;STA burn_lamp;LDA @2;STA steps;JSR #FE66
  JSR show_craft;JSR hide_mark;JMP show_all

// A bumpy landing, for which A is not 0, bounces.
:bounce BYTES 2,4,5,6,6,5,4,2,0,1,2,2,1,0
:settle_craft PHA;LDA @0;STA spark_kinds;LDA @ground-2;STA spark_floor;LDA @14;STA spark_weight;STA spark_frames
  LDA @grit;LDX craft_x;LDY @ground-3;JSR burst;JSR sweep;PLA;BEQ _end;LDA @0;STA steps
:_hop LDX steps;LDA @ground-17;SEC;SBC bounce,X;STA down+craft_sprite;LDX @3;JSR #FB83;LDX @craft_sprite;JSR sprite
  LDA down+craft_sprite;CMP @ground-17;BNE _on;LDX @255;LDY @8;JSR noise
:_on INC steps;LDA steps;CMP @14;BNE _hop
:_end RTS

// The pilot lopes towards the pad. If A says that the craft is on it, he goes to the right and plants the flag.
:lope BYTES 0,1,2,3,3,2,1,0
:walk_out STA instrument;LDX @1;LDY @6;CMP @0;BNE _out;BIT craft_x;BPL _out;LDX @-1;LDY @-12
:_out STX bar_length;TYA;CLC;ADC craft_x;STA across+pilot_sprite;LDA @0;STA steps
:_step LDA steps;AND @7;TAX;LDA @ground-10;SEC;SBC lope,X;STA down+pilot_sprite
  LDA lope,X;CMP @1;LDA @pilot;ADC @0;STA look+pilot_sprite;TXA;BNE _move;LDX @160;LDY @3;JSR tone
:_move LDA across+pilot_sprite;CLC;ADC bar_length;STA across+pilot_sprite
  LDX @3;JSR #FB83;LDX @pilot_sprite;JSR sprite;INC steps;LDA steps;CMP @25;BNE _step
  LDA instrument;BEQ _end;LDA across+pilot_sprite;CLC;ADC @8;TAX;LDY @ground-17;LDA @flag;JSR stamp;JSR blip
:_end RTS

// The picture flashes, a crater X by Y opens at the cursor, and the craft flies apart.
:explode TXA;PHA;TYA;PHA;LDX @craft_sprite;JSR hide;PLA;TAY;PLA;TAX;LDA @black;JSR oval
  LDA @6;STA steps
:_flash LDA speaker;EOR @8;STA speaker;LDA craft_x;SEC;SBC @7;TAX;LDY @ground-17;LDA @blast;JSR stamp
  LDX @127;LDY @18;JSR noise;DEC steps;BNE _flash
  LDA craft_x;SEC;SBC @7;TAX;LDY @ground-5;LDA @wreck;JSR stamp
  LDA @3;STA spark_kinds;LDA @2;STA spark_weight;LDA @ground-5;STA spark_floor;LDA @62;STA spark_frames
  LDA craft_x;SEC;SBC @3;TAX;LDY @ground-7;LDA @debris;JMP burst

// Each peak is its place and its height. It is drawn from the top down, with ragged slopes and its left face lit.
:peaks BYTES 30,44,226,40,4,28,200,26,250,24,54,20,216,16,20,14,0
:mountains LDA @0;STA steps;STA hiss
:_peak LDX steps;LDA peaks,X;BEQ _end;STA slope_left;STA slope_right;STA ridge
  LDA peaks+1,X;CLC;ADC @191-ground;STA span_row;INC steps;INC steps
:_row LDA @black;LDX slope_left;LDY slope_right;JSR _span;LDA @#88;LDX slope_left;LDY ridge;JSR _span
  JSR _ragged;EOR @255;SEC;ADC slope_left;BCS _left;LDA @0
:_left TAX;LDY slope_left;STA slope_left;BEQ _ridge;JSR _edge
:_ridge JSR _ragged;CLC;ADC ridge;BCS _slope;SBC @0;BCC _slope;STA ridge
:_slope JSR _ragged;CLC;ADC slope_right;BCC _right;LDA @255
:_right TAY;LDX slope_right;STA slope_right;CPX @255;BEQ _down;JSR _edge
:_down DEC span_row;LDA span_row;CMP @192-ground;BCS _row;BCC _peak
:_end RTS
:_edge LDA @white
:_span STX span_left;STY span_width;JSR set_colour;LDA span_width;SEC;SBC span_left;BCC _end;ADC @0;STA span_width;JMP span
:_ragged LDA hiss;ASL A;ASL A;SEC;ADC hiss;STA hiss;ROL A;ROL A;ROL A;AND @3;CMP @3;BNE _end;LDA @1;RTS

:landscape
// The Earth, half lit
  BYTES an_oval,white,226,158,23,23,an_oval,grey,233,170,9,8,an_oval,grey,238,161,7,9,an_oval,black,217,155,19,27
// The ground and its craters
  BYTES a_box,grey,0,30,0,15,a_box,white,0,44,0,2,a_box,white,0,29,0,1
  BYTES an_oval,white,14,33,26,8,an_oval,black,14,35,24,6,an_oval,white,62,32,14,5,an_oval,black,62,33,13,4
  BYTES an_oval,white,84,37,12,5,an_oval,black,84,38,11,4,an_oval,white,166,33,20,7,an_oval,black,166,35,18,5
  BYTES an_oval,white,212,36,30,7,an_oval,black,212,38,28,5,an_oval,white,194,31,10,4,an_oval,black,194,32,9,3
// The pad, and the posts at its ends
  BYTES a_box,black,108,33,41,13,a_box,white,110,42,37,4,a_box,#CC,110,38,37,3,a_box,white,110,35,37,2
  BYTES a_box,white,107,46,1,6,a_box,white,106,52,3,3,a_box,white,149,46,1,6,a_box,white,148,52,3,3
// The base
  BYTES a_box,black,78,46,24,12,a_box,white,79,46,22,5,a_box,white,80,51,20,2,a_box,white,82,53,16,2,a_box,white,86,55,8,1
  BYTES a_box,black,82,49,3,2,a_box,black,88,46,4,5,a_box,black,95,49,3,2,a_box,white,90,56,1,8,a_box,white,88,62,5,1
// The instruments' scales, and the notches at the greatest safe speeds
  BYTES a_box,white,8,1,48,1,a_box,white,72,1,48,1,a_box,white,136,1,48,1,a_box,white,200,1,48,1
  BYTES a_box,white,83,0,1,3,a_box,white,147,0,1,3,a_box,white,83,6,1,2,a_box,white,147,6,1,2,0

// In the order of their numbers.
:pictures
| .......#####............
| ......#######...........
| .....####...##..........
| ..#..#####..##..#.......
| ..#########.#####.......
| ..#..#########..#.......
| ......#######...........
| .......#...#............
| ....###########.........
| ....#.#.#.#.#.#.........
| ....##.#.#.#.##.........
| ...#############........
| ..#..#..###..#..#.......
| ..#.#..#####..#.#.......
| .###...........###......
| .#...............#......
| ###.............###.....

| .#####.. ..###...
| .#####.. .#####..
| ###.###. .#####..
| ###.###. .##.##..
| .#####.. .#####..
| .#.###.. ..###...
| ..###... ..#.#...
| ..##.... ...#....
| ...#.#.. ........
| ...#.... ...#....

| .#...................#.. ...#...............#....
| ....#.............#..... #.....................#.
| #.#....#.......#....#.#. ..#..#...........#..#...
| ...#.#...........#.#.... .#.#...#.......#...#.#..
| .#.##.#.#.....#.#.##.#.. #.#.###.#.....#.###.#.#.

| #.###.#. ..#.#...
| ######## .######.
| .#.##.#. ...#.#..

| ...#.... ...#.... ...#.... ...#....
| ..##.... ...##... ..###... ...#....
| .######. ######.. .#####.. ...#....
| #######. #######. #######. #######.
| .######. ######.. ..###... .#####..
| ..##.... ...##... ..###... ..###...
| ...#.... ...#.... ..###... ...#....

| ..###... ..###...
| .#...#.. .#...#..
| .#...#.. .#...#..
| ..###... #.###.#.
| .#####.. .#####..
| #.###.#. ..###...
| #.###.#. ..###...
| ..#.#... .##.##..
| ..#.#... .#...#..
| .##.##.. ........

| ############....
| #.#.#.######....
| ##.#.##....#....
| #.#.#.######....
| #######....#....
| ############....
| #..........#....
| ############....
| #...............
| #...............
| #...............
| #...............
| #...............
| #...............
| #...............
| #...............
| #...............

| ........ ........ #....... ........
| .###.... ........ .#...... ........
| #..##... ........ ..#..... ###.....
| #####... ##...... ..#..... #.#.....
| .###.... ##...... .###.... ####....

| ...#....
| ..###...

| .......#........
| #......#......#.
| .#....###....#..
| ..#.#.###.#.#...
| ...#########....
| ..###########...
| ...#########....
| ###############.
| ...#########....
| ..###########...
| ...#########....
| ..###########...
| .#############..
| #..#########..#.
| ..###########...
| .#############..
| ###############.

| ...........#....
| ..........#.##..
| .#........#...#.
| ..#..###.#......
| ...##.#####.....
| ...#.#.#.###....
| ..###.#.#.##.##.
| .#..######..####
| ##...####...##.#
| .............##.
//end
A=0;X=pictures;Y=X/256;LINK shapes;?(store+1)=#70
A=1;X=3;Y=17;LINK cut;A=2;X=1;Y=10;LINK cut
X=3;Y=5;LINK cut;X=1;Y=3;LINK cut;A=4;Y=7;LINK cut
A=2;Y=10;LINK cut;A=1;X=2;Y=17;LINK cut
A=4;X=1;Y=5;LINK cut;A=1;Y=2;LINK cut
X=2;Y=17;LINK cut;Y=10;LINK cut
!counter=#9600;RETURN
