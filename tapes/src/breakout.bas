// The book's Breakout: a star runs to and fro, and is fired at a wall at 45 degrees, to dig a way through.
//
// The field is 32 columns by 15 rows, and a cell is 8 dots square. `field` has a byte for each cell, and one more at
// each end of a row. Row 0 is the sky, the wall begins at row 1, and the star runs along row 14.
//use stick best letters sprites arcade sparks
//name field #7E00
//name row_length 34
// A cell holds the number of its shape. Each row of the wall has a shape of its own, from `whole` on.
//name empty 0
//name loose 1 the book's grey brick
//name whole 2
//name chip 7
//name glint 8
//name arrow 9
//name star 10
//name sight 12
//name grass 13
//name moon 14
//name side 20
//name sky 21
// The sprites. Those of a burst are the same ones, at other times.
//name star_sprite 14
//name sight_sprite 0
//name cell C the address of a cell in the field
//name stride D from one cell of a shot to the next
//name points S
//name bricks B how many have come down
//name game G 0 for the full game, 4 for the short one
//name record R the address of this game's best score
//name star_x #80 the dot at the middle of the star
//name star_y #81 the row of dots at its top
//name heading #82 dots to the right in a frame: 2 or -2
//name climb #83 dots upwards in a frame
//name is_fired #84
//name was_held #85
//name clock #86 four bytes: steps, seconds, tens of seconds, minutes
//name frames_left #8A
//name twinkle #8B
//name ray #8C an address
//name drop_speed #8E
//name course #8F
//name title_stack #90
REM BREAKOUT, AFTER AN IDEA BY D. DINI
//title BREAKOUT
PRINT " FIRE THE RUNNING STAR AND DIG"'
PRINT " A WAY THROUGH THE WALL."''
PRINT " A STAR THAT GETS OUT SCORES 1."'
PRINT " HITTING ITS ARROW COSTS 1."'
PRINT " shift OR space FIRES."''
GOSUB house;GOSUB code;@=0;$steering="     "
$best_file="BREAKOUT.BEST";LINK recall
PRINT " "$145" FULL GAME   4:27   BEST "!best'
PRINT " "$146" SHORT GAME  1:30   BEST "!(best+4)
LINK start_or_shift;game=0

// A new game. The short one has a thinner wall.
new_game: IF K=CH"1" THEN game=0
IF K=CH"2" THEN game=4
record=best+game;points=0;bricks=0;GOSUB scenery
FOR cell=field TO field+504 STEP 4;!cell=empty;NEXT
FOR cell=field TO field+476 STEP row_length
?cell=side;cell?33=side;NEXT
FOR cell=field TO field+33;?cell=sky;NEXT
FOR A=1 TO 5-game/2;LINK lay_course;NEXT
!clock=#402070A;IF game THEN !clock=#103000F
LINK show_clock;GOSUB show_score;?heading=-2;?was_held=1

// The star sets out from the side that it was heading for.
run: LINK patrol;IF ?is_fired=0 GOTO time_up
cell=field+477+?star_x/8;stride=-33
IF ?heading>2 THEN stride=-35
rise: cell=cell+stride;IF ?cell=empty LINK glide;GOTO rise
IF ?cell=sky GOTO through
LINK hide_star;IF ?cell=side LINK buzz;GOTO run

// A hit. A brick with anything under it is only loosened.
X=14;Y=6;LINK tone
IF ?cell=arrow GOSUB lose_point
IF cell?row_length THEN A=loose;GOSUB change;GOTO run
fall: A=empty;GOSUB change;LINK drop
bricks=bricks+1;cell=cell-row_length;IF ?cell=loose GOTO fall
GOSUB show_bricks;GOTO run

// Out at the top. The star takes its place in the sky, and leaves an arrow behind.
through: LINK glide;LINK glide;LINK hide_star
cell=cell-stride;A=arrow;GOSUB change
points=points+1;GOSUB show_score
LINK firework;GOSUB sky_star
$text="cegg";Y=20;LINK play;GOTO run

lose_point: GOSUB sky_star;points=points-1;GOSUB show_score
$text="D D C C";Y=14;LINK play;RETURN

time_up: X=70;Y=200;LINK tone
A=255;X=99;Y=66;LINK band
COLOUR 1;?paper=1;?wide=2;?tall=2;X=64;Y=73;LINK centre
IF points>!record PRINT "NEW BEST!"';GOTO verdict
PRINT "TIME UP"'
verdict: ?wide=1;?tall=1;Y=60;LINK centre
IF points=0 PRINT "THE WALL WINS"'
IF points=1 PRINT "ONE STAR GOT OUT"'
IF points>1 PRINT points" STARS GOT OUT"'
Y=43;LINK centre;PRINT "RETURN: AGAIN"'
Y=32;LINK centre;PRINT "1 FULL   2 SHORT"'
IF points>!record THEN !record=points;LINK keep;LINK win
choose: LINK key;IF K=CH"N" LINK stop
IF K=13 OR K=CH"Y" OR K=CH"1" OR K=CH"2" GOTO new_game
GOTO choose

// Puts A in `cell`, and leaves the cell's place in X and Y. Stamping a shape again rubs it out.
change: I=A;A=?cell;?cell=I;X=(cell-field)%row_length*8-8
Y=(cell-field)/row_length*8+48;GOSUB stamp_cell;A=I
stamp_cell: IF A<>arrow LINK stamp;RETURN
X=X-2;LINK stamp;X=X+2;RETURN

// Shows the star that the latest point put in the sky, or takes it away.
sky_star: X=points*38%96*2+8;Y=points*7%22+16
A=star;LINK stamp;RETURN

show_score: COLOUR 1;?paper=#AA;X=3;Y=181;LINK write
PRINT "SCORE "points" "'
show_bricks: COLOUR 2;?paper=0;X=3;Y=2;LINK write
PRINT "BRICKS "bricks';RETURN

scenery: CLEAR 4;COLOUR 1;LINK forget
A=#AA;X=0;Y=174;LINK band
A=grass;Y=168;FOR X=0 TO 240 STEP 16;LINK stamp;NEXT
A=moon;X=224;Y=19;LINK stamp;PLOT 13,61,182;PLOT 13,61,186
FOR I=1 TO 16;PLOT 13,(I*47%128),(I*I*5%34+140);NEXT
?paper=1;X=90;Y=181;LINK write;PRINT "BEST "!record';RETURN

code: REM THE STAR, THE CLOCK AND THE PICTURES
//built
// The operating system's wait for a key takes no notice of SHIFT, so the 6522's timer interrupts it to look.
:start_or_shift TSX;STX title_stack;LDA @_look&255;STA #204;LDA @_look/256;STA #205
  LDA @#40;STA #B80B;STA #B804;STA #B805;LDA @#C0;STA #B80E;CLI;JSR start
:_end LDA @#40;STA #B80E;CLI;RTS
:_look LDA #B804;BIT #B001;BPL _shift;PLA;RTI
:_shift LDX title_stack;TXS;LDA @0;STA #B000;CLC;JSR #FD11;LDA @13;JSR result;JMP _end

// Runs the star to and fro until it is fired or the time is up.
:patrol LDA @0;STA climb;LDA @160;STA star_y
  LDX @4;LDA heading;BMI _set_out;LDX @252
:_set_out STX star_x;JSR turn;JSR poll_fire;LDA @0;STA is_fired
:_step JSR is_time_left;BEQ _time_up;JSR glide
  LDA star_x;CMP @4;BEQ _turn;CMP @252;BNE _fire
:_turn JSR turn
:_fire LDA is_fired;BEQ _step;LDA @2;STA climb;JMP hide_sight
:_time_up JSR hide_sight
:hide_star LDX @star_sprite;BNE hide
:hide_sight LDX @sight_sprite
:hide LDA @0;STA look,X;JMP sprite
:turn LDA @0;SEC;SBC heading;STA heading;RTS

// One step of the game: the star goes a cell in four frames. The step's other work is spread over them.
:glide LDA @4;STA frames_left
:_frame JSR frame;LDA star_x;CLC;ADC heading;CMP @3;BCC _up;CMP @253;BCS _up;STA star_x
:_up LDA star_y;SEC;SBC climb;STA star_y;STA down+star_sprite
  INC twinkle;LDA twinkle;AND @8;CMP @8;LDA @star;ADC @0;STA look+star_sprite
  LDA star_x;LDX @star_sprite;JSR show_about;JSR poll_fire
  LDA frames_left;CMP @3;BNE _first;JSR tick
:_first LDA frames_left;CMP @4;BNE _next;LDA climb;BNE _whistle;JSR take_aim;JMP _next
:_whistle LDA star_y;LSR A;TAX;LDA @1;LDY @0;JSR effect
:_next DEC frames_left;BNE _frame;RTS
// Shows sprite X with its middle at A, or as near as keeps it on the screen.
:show_about SEC;SBC @8;BCS _right;LDA @0
:_right CMP @242;BCC _show;LDA @242
:_show STA across,X;JMP sprite

// Only a fresh press fires.
:poll_fire JSR stick;AND @16;BNE _held;LDA #B001;AND @128;EOR @128
:_held LDX was_held;STA was_held;BNE _end;ORA is_fired;STA is_fired
:_end RTS

// Moves the sight to whatever a shot from the cell ahead of the star would meet.
:take_aim LDA heading;ASL A;CLC;ADC heading;CLC;ADC star_x;PHA
  LSR A;LSR A;LSR A;CLC;ADC @477-256;STA ray;LDA @field/256+1;STA ray+1;LDA @159;STA down+sight_sprite
  PLA;STA across+sight_sprite;LDX heading;CMP @4;BEQ _turn;CMP @252;BNE _cell
:_turn LDA @0;SEC;SBC heading;TAX
:_cell LDA @-33;LDY @8;CPX @2;BEQ _on;LDA @-35;LDY @-8
:_on CLC;ADC ray;STA ray;BCS _dots;DEC ray+1
:_dots TYA;CLC;ADC across+sight_sprite;STA across+sight_sprite
  LDA down+sight_sprite;SEC;SBC @8;STA down+sight_sprite
  LDY @0;LDA (ray),Y;BEQ _cell;CMP @side;BNE _show;JMP hide_sight
:_show LDA @sight;STA look+sight_sprite;LDA across+sight_sprite;LDX @sight_sprite;JMP show_about

// A second is 15 steps. The last ten seconds tick.
:is_time_left LDA clock+1;ORA clock+2;ORA clock+3;RTS
:tick JSR is_time_left;BEQ _end;DEC clock;BNE _end;LDA @15;STA clock
  DEC clock+1;BPL _show;LDA @9;STA clock+1;DEC clock+2;BPL _show;LDA @5;STA clock+2;DEC clock+3
:_show JSR show_clock;LDA clock+2;ORA clock+3;BNE _end;LDA @3;LDX @25;LDY @0;JMP effect
:_end RTS
:show_clock LDX @14;LDA clock+3;JSR figure;INX;LDA clock+2;JSR figure;LDA clock+1;JMP figure

// Lays row A of the wall.
:lay_course STA course;ASL A;ASL A;ASL A;ASL A;ADC course;ASL A;STA ray;LDA @field/256;STA ray+1;LDY @32
:_brick STY frames_left;LDA course;CLC;ADC @whole-1;STA (ray),Y;PHA
  DEY;TYA;ASL A;ASL A;ASL A;TAX;LDA course;ASL A;ASL A;ASL A;ADC @48;TAY;PLA;JSR stamp
  LDY frames_left;DEY;BNE _brick;LDX down+15;LDY @10;JMP tone

// Drops a brick from X,Y, faster and faster and with a falling note, and smashes it.
:drop STX across+star_sprite;STY down+star_sprite;LDA @loose;STA look+star_sprite;LDA @4;STA drop_speed
  LDA @14;LDX @30;LDY @8;JSR effect
:_frame JSR frame;LDX @star_sprite;JSR sprite
  INC drop_speed;LDA drop_speed;LSR A;CLC;ADC down,X;STA down,X;CMP @164;BCC _frame
  JSR hide_star;LDA @0;STA effect_left;LDX across+star_sprite;LDY @165;LDA @8;STA spark_frames;LDA @chip;BNE scatter
:firework LDX star_x;LDY star_y;LDA @16;STA spark_frames;LDA @glint
:scatter JSR burst;JMP sweep

// In the order of their numbers.
:pictures
| rbrb yyyb yyyb yyyb yyyb yyyb
| brbb rrrb ryrb yyyb gygb gggb
| rbrb rrrb yryb yyyb ygyb gggb
| brbb rrrb ryrb yyyb gygb gggb
| rbrb rrrb yryb yyyb ygyb gggb
| brbb rrrb ryrb yyyb gygb gggb
| rbrb rrrb rrrb rrrb gggb gggb
| bbbb bbbb bbbb bbbb bbbb bbbb

| brbb bybb
| brbb bybb

| bbybbbbb bbbybbbb bbbbbbbb
| bbybbbbb bbbybbbb bbbybbbb
| byyybbbb bbyyybbb bbbybbbb
| yyyyybbb yyyyyyyb byyyyybb
| ybybybbb byyyyybb bbyyybbb
| bbybbbbb bbyyybbb bbyyybbb
| bbybbbbb byybyybb bbybybbb
| bbybbbbb bybbbybb bbbbbbbb

| byyyyybb
| bybbbybb
| bybbbybb
| bybbbybb
| bybbbybb
| bybbbybb
| bybbbybb
| bybbbybb
| byyyyybb

| bbgbbbbb
| gbgbbgbb
| gggbgggb
| gggggggg
| gyggggyg
| gggggggg

| bbbbyybb
| bbbyybbb
| bbyyybbb
| bbyybbbb
| byyybbbb
| byyybbbb
| byyybbbb
| byyybbbb
| byyybbbb
| byyyybbb
| bbyyybby
| bbyyyyyy
| bbbyyyyb
| bbbbyybb
//end
A=#AA;X=pictures;Y=X/256;LINK shapes;X=1;A=6;Y=8;LINK cut
A=2;Y=2;LINK cut;A=3;X=2;Y=8;LINK cut
A=1;Y=9;LINK cut;Y=6;LINK cut;Y=14;LINK cut
!counter=#AA558080;?spark_weight=10;RETURN
