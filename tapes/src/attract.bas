// Attract: two discs pull on each other, in four scenes. The sums are in units, 1280 by 1024, with 16 fraction bits.
//use stick letters
// Four words for the ring's x and y and then the disc's, and four more for their speeds.
//name place_of #2800
//name speed_of #2810
//name pull_on #2820 for the ring, and 8 further on for the disc
//name touching #2824 the squared distance
//name signs #282C of the gap on each axis
// A ring is two inverted discs, so there are three on the screen.
//name disc_x #2830
//name disc_y #2834
//name radius #2838
//name half_widths #400 of each row from the middle: 64 bytes to a disc
//name distance #80 squared, in three bytes
//name work #84 four bytes
//name updates #88 two bytes
//name ending #8A 1 they touched, 2 one left the screen, 3 time is up, 4 SPACE
//name flybacks #8C
//name last_sync #8D
//name is_drawn #8E 0 or 255
//name row_at #90 an address
//name body #92
//name count #93
//name part #94 three bytes
//name new_x #98
//name new_y #99
//name disc #9A
//name row #9B
//name last_row #9C
//name widths_at #9D
//name scene S
//name ring_mass G
//name disc_mass H
GOSUB banner
PRINT " A RING AND A DISC PULL ON EACH"'
PRINT " OTHER, IN FOUR SCENES. THE"'
PRINT " BIGGER ONE PULLS HARDER. DOTS"'
PRINT " MARK WHERE THEY HAVE BEEN."''
PRINT "   space  NEXT SCENE"
DIM EE(4);GOSUB house;GOSUB set_up;T=place_of;LINK start
// Speeds are given in hundredths.
scenes: scene=1;$text="FALLING PAST EACH OTHER";ring_mass=20;disc_mass=40
T!0=320;T!4=1000;T!16=0;T!20=-100
T!8=800;T!12=1000;T!24=0;T!28=-300;GOSUB perform
scene=2;$text="A SWING, AND A CRASH";ring_mass=17;disc_mass=34
T!0=768;T!4=704;T!16=-100;T!20=0
T!8=384;T!12=448;T!24=40;T!28=0;GOSUB perform
scene=3;$text="TWIN STARS";ring_mass=32;disc_mass=32
T!0=256;T!4=512;T!16=40;T!20=-75
T!8=1023;T!12=512;T!24=-40;T!28=75;GOSUB perform
scene=4;$text="A PLANET AND ITS MOON";ring_mass=8;disc_mass=128
T!0=256;T!4=512;T!16=0;T!20=850
T!8=640;T!12=512;T!24=0;T!28=-3;GOSUB perform
GOSUB banner;PRINT '" SCENE  SECONDS  ENDING"'
FOR scene=1 TO 4;E=EE(scene)/#10000;@=6
PRINT 'scene;@=9;PRINT EE(scene)&#FFFF/30"  "
IF E=1 PRINT "THEY TOUCHED"
IF E=2 PRINT "ONE FLEW OFF"
IF E=3 PRINT "STILL GOING"
IF E=4 PRINT "SKIPPED"
NEXT;LINK again;GOTO scenes

perform: CLEAR 4;@=0;X=4;Y=3;LINK write;PRINT scene". "$text'
X=194;LINK write;PRINT "SPACE: NEXT"';MOVE 0,13;DRAW 255,13
// Far stars, at the same places every time.
FOR I=1 TO 12;X=I*I*41%250;Y=20+I*67%168;PLOT 13,X,Y
IF I%3=0 THEN MOVE (X-2),Y;PLOT 1,4,0
IF I%3=0 THEN MOVE X,(Y-2);PLOT 1,0,4
NEXT;FOR I=0 TO 12 STEP 4;T!I=T!I*#10000
T!(I+16)=T!(I+16)*#10000/100;NEXT
!pull_on=disc_mass*disc_mass;!(pull_on+8)=ring_mass*ring_mass;I=ring_mass+disc_mass;!touching=I*I
?radius=(ring_mass+2)/5;?(radius+1)=?radius-1;?(radius+2)=(disc_mass+2)/5
FOR I=0 TO 188 STEP 4;I!half_widths=0;NEXT
FOR I=0 TO 2;X=I?radius;D=4*X*X;FOR J=0 TO X-1
narrow: IF (2*X-1)*(2*X-1)+(2*J+1)*(2*J+1)>D THEN X=X-1;GOTO narrow
E=64*I+J;E?half_widths=X;NEXT;NEXT
!updates=0;!flybacks=0;LINK playing;EE(scene)=!updates&#FFFFFF
IF ?ending>1 LINK blip;LINK #FB81;RETURN
// They meet with a bang and a flash.
?#B002=8;X=255;Y=90;LINK noise;?#B002=0;LINK #FB81;RETURN

banner: REM THE TITLE
//title ATTRACT
RETURN

set_up: REM THE MACHINE CODE
//built
// An update is two steps, in two frames.
:playing JSR move_discs;LDA @255;STA is_drawn;JSR #FE66;LDA @0;STA flybacks
:_update JSR step;LDA ending;BNE _end;JSR step
:_wait JSR watch;LDA flybacks;SEC;SBC @2;BCC _wait;STA flybacks
  JSR move_discs;INC updates;BNE _trail;INC updates+1
:_trail LDA updates;AND @3;BNE _keys;LDX @0;JSR mark
  LDA radius+2;CMP @20;BCS _keys;LDX @2;JSR mark
:_keys JSR watch;JSR stick;LDA new_keys;AND @16;BEQ _time;LDA @4;STA ending
:_time LDA ending;BNE _end;LDA updates;CMP @1200&255;LDA updates+1;SBC @1200/256;BCC _update
  LDA @3;STA ending
:_end JMP move_discs

// Counts flybacks. Long jobs call it as they go.
:watch LDA speaker;EOR last_sync;BPL _end;EOR last_sync;STA last_sync;BMI _end;INC flybacks
:_end RTS

:step LDA @0;STA distance;STA distance+1;STA distance+2;TAX;JSR add_gap;LDX @4;JSR add_gap
  LDA distance;CMP touching;LDA distance+1;SBC touching+1;LDA distance+2;SBC touching+2;LDA @1;BCC _over
  LDX @0;JSR pull;LDX @8;JSR pull;LDX @0
:_word CLC
:_byte LDA place_of,X;ADC speed_of,X;STA place_of,X;INX;TXA;AND @3;BNE _byte;CPX @16;BNE _word
  LDA place_of+7;ORA place_of+15;CMP @4;LDA @2;BCS _over
  LDX @4;CPX place_of+3;BCC _over;CPX place_of+11;BCS _end
:_over STA ending
:_end RTS

// Adds the square of the gap on axis X to `distance`, and notes its sign.
:add_gap SEC;LDA place_of+9,X;SBC place_of+1,X;STA work+2
  LDA place_of+10,X;SBC place_of+2,X;STA work;LDA place_of+11,X;SBC place_of+3,X;STA work+1;BPL _ahead
  SEC;LDA @0;SBC work+2;STA work+2;LDA @0;SBC work;STA work;LDA @0;SBC work+1;STA work+1;LDA @255;BMI _sign
:_ahead ORA work;ORA work+2;BEQ _sign;LDA @1
:_sign PHA;TXA;LSR A;LSR A;TAX;PLA;STA signs,X
// It is rounded, or the moon strays.
  ASL work+2;BCC _square;INC work;BNE _square;INC work+1
:_square LDA work;STA row_at;LDA work+1;STA row_at+1;LDA @0;STA work+2;LDY @11
:_bit LSR row_at+1;ROR row_at;BCC _double;CLC;LDA distance;ADC work;STA distance
  LDA distance+1;ADC work+1;STA distance+1;LDA distance+2;ADC work+2;STA distance+2
:_double ASL work;ROL work+1;ROL work+2;DEY;BNE _bit;JMP watch

// Pulls the ring, or the disc if X is 8. Dividing gives the force, in `work`.
:pull STX body;LDA pull_on,X;STA part;LDA pull_on+1,X;STA part+1
  LDA @0;STA part+2;STA work+2;STA work+3;LDA @16;STA count
:_bit ASL part;ROL part+1;ROL part+2;SEC;LDA part;SBC distance;TAX
  LDA part+1;SBC distance+1;TAY;LDA part+2;SBC distance+2;BCC _next;STX part;STY part+1;STA part+2
:_next ROL work;ROL work+1;DEC count;BNE _bit
  JSR watch;LDX body;LDA signs;JSR _speed;LDA body;ORA @4;TAX;LDA signs+1
:_speed BEQ _end;CPX @8;BCC _way;EOR @254
:_way ASL A;LDA @0;TAY;BCC _set;LDA @255
:_set STA count
:_byte LDA work,Y;EOR count;ADC speed_of,X;STA speed_of,X;INX;INY;TYA;EOR @4;BNE _byte
:_end RTS

:move_discs LDA ending;CMP @2;BNE _seen
:_end RTS
:_seen LDX @0;JSR project;LDX @0;JSR _slide;LDX @1;JSR _slide;LDX @8;JSR project;LDX @2
// Each end of each row of disc X slides to its new place, so nothing is rubbed out.
:_slide STX disc;LDA is_drawn;BNE _moved;LDA new_x;STA disc_x,X;LDA new_y;STA disc_y,X;JMP _span
:_moved LDA new_x;CMP disc_x,X;BNE _span;LDA new_y;CMP disc_y,X;BEQ _end
:_span LDA new_y;LDY disc_y,X;CMP disc_y,X;BCC _top;TAY;LDA disc_y,X
:_top SEC;SBC radius,X;STA row;TYA;CLC;ADC radius,X;STA last_row;TXA;LSR A;ROR A;ROR A;STA widths_at
:_row LDA row;CMP @178;BCS _next;JSR find_row
  LDA disc_y,X;JSR half_width;AND is_drawn;STA part;LDA new_y;JSR half_width;STA part+1
  LDA disc_x,X;SEC;SBC part;JSR least;TAY;LDA new_x;SEC;SBC part+1;JSR least;JSR invert
  LDA disc_x,X;CLC;ADC part;JSR most;TAY;LDA new_x;CLC;ADC part+1;JSR most;JSR invert
:_next JSR watch;INC row;LDA row;CMP last_row;BNE _row
  LDA new_x;STA disc_x,X;LDA new_y;STA disc_y,X;RTS
:least BCS _end;LDA @0
:_end RTS
:most BCC _end;LDA @255
:_end RTS
// At `row`, for a centre on row A.
:half_width CLC;SBC row;BPL _size;EOR @255
:_size ORA widths_at;TAY;LDA half_widths,Y;RTS

// A dot of the trail, under the middle of disc X.
:mark LDA disc_y,X;CMP @178;BCS no_dots;JSR find_row;LDA disc_x,X;TAY;INY;BEQ no_dots
// Inverts the points between A and Y.
:invert STY part+2;CMP part+2;BEQ no_dots;TAX;BCC _point;STA part+2;TYA;TAX
:_point TXA;AND @7;TAY;LDA #F7C9,Y;PHA;TXA;LSR A;LSR A;LSR A;TAY;PLA;EOR (row_at),Y;STA (row_at),Y
  INX;CPX part+2;BNE _point;LDX disc
:no_dots RTS

// Body X is x/5 points across, and 3y/16 up.
:project LDA place_of+2,X;STA new_x;LDA place_of+3,X;LDY @8
:_fifth ASL new_x;ROL A;CMP @5;BCC _next;SBC @5;INC new_x
:_next DEY;BNE _fifth
  LDA place_of+7,X;STA part;LDA place_of+6,X;ASL A;ROL part
  ADC place_of+6,X;STA new_y;LDA part;ADC place_of+7,X;LDY @4
:_half LSR A;ROR new_y;DEY;BNE _half;LDA @191;SEC;SBC new_y;STA new_y;RTS
:find_row TAY;LSR A;LSR A;LSR A;ORA @#80;STA row_at+1;TYA;ASL A;ASL A;ASL A;ASL A;ASL A;STA row_at;RTS
//end
RETURN
