// 3D Maze, after an idea by D. Dini: find the way out of a random maze, seen from inside.
//use line ask stick best letters arcade tally
// The maze has 21 cells to a row, with a border all round. In a cell, bits 0 to 3 are set if the ways east, north, west
// and south are open, bits 4 and 5 are the way back to the start, 64 means trodden, and 128 is the border.
// SS is the step to the next cell in each direction, and W?D the bit for direction D.
//name maze M
//name width U
//name height V
//name here C
//name facing D
//name entrance B
//name way_out E
//name steps N
//name helps G
//name size #80 of a block of the plan, in points
//name plan_x #81
//name plan_y #82
GOSUB banner
PRINT " STUDY THE PLAN, THEN FIND THE"'
PRINT " SHORTEST WAY OUT, TO THE EAST."''
PRINT "  f STEP FORWARD  l TURN LEFT"'
PRINT "  h WHERE AM I?   r TURN RIGHT"''
DIM maze(419),W(3),SS(3);SS0=1;SS1=21
SS2=-1;SS3=-21;!W=#08040201
GOSUB house;GOSUB set_up;$best_file="MAZE.BEST";LINK recall;width=8;height=6
game: PRINT " WIDTH";I=2;H=19;J=width;GOSUB ask;width=K
PRINT " HEIGHT";H=18;J=height;GOSUB ask;height=K
FOR I=0 TO 416 STEP 4;maze!I=#80808080;NEXT
FOR J=1 TO height;FOR I=J*21+1 TO J*21+width;maze?I=0;NEXT;NEXT
Z=120/(2*width+1);J=78/(2*height+1);IF J<Z THEN Z=J
IF Z>8 THEN Z=8
?size=Z;?plan_x=64-Z*(2*width+1)/2;?plan_y=55-Z*(2*height+1)/2
CLEAR 3;COLOUR 1;A=#AA;X=0
Y=96;LINK band;GOSUB foot_line;PRINT "DIGGING"'
entrance=ABS RND%height*21+22;here=entrance;facing=0;A=#FF;T=2;GOSUB passage
// It goes straight on half the time, and backs up at a dead end.
A=#55;FOR Q=2 TO width*height;IF RND<0 THEN facing=(facing+1+ABS RND%3)&3
T=RND&2+1
look: I=4
turn: IF maze?(here+SS facing)=0 GOTO dig
facing=(facing+T)&3;I=I-1;IF I GOTO turn
here=here+SS(maze?here/16);GOTO look
dig: maze?here=maze?here|W?facing;here=here+SS facing;T=facing:2
maze?here=T*16+W?T;GOSUB passage;NEXT
way_out=ABS RND%height*21+21+width;maze?way_out=maze?way_out|1
here=way_out;A=0;T=0;GOSUB passage;LINK keep_plan
GOSUB foot_line;PRINT "RED IN, GREEN OUT. READY?"'
LINK blip;LINK key
here=entrance;facing=0;steps=0;helps=0

come_back: ?#B000=#90;A=#AA;X=80;Y=16;LINK band
Y=4;X=3;LINK write;PRINT "FACING"'
X=78;LINK write;PRINT "STEPS"'
turned: GOSUB view;GOSUB compass;X=37;Y=4;LINK write;PRINT $text" "';GOTO counted
moved: GOSUB view
counted: maze?here=maze?here|64;J=steps;FOR X=30 TO 27 STEP -1;A=J%10
LINK figure;J=J/10;NEXT
obey: LINK key;IF K=CH"L" THEN facing=(facing+1)&3;GOTO turned
IF K=CH"R" THEN facing=(facing+3)&3;GOTO turned
IF K=CH"H" GOTO help
IF K<>CH"F" OR maze?here&(W?facing)=0 LINK buzz;GOTO obey
here=here+SS facing;steps=steps+1;X=255;Y=8;LINK noise;IF maze?here<128 GOTO moved

// The plan again, with every passage that was trodden in red.
LINK show_plan;A=#FF;FOR here=22 TO 21*height+width
T=maze?here/16;IF T&4>0 AND here<>entrance THEN T=T&3;GOSUB passage
NEXT;Q=1;here=way_out
trace: IF here<>entrance THEN here=here+SS(maze?here/16&3);Q=Q+1;GOTO trace
GOSUB foot_line;PRINT "OUT! THIS WAS YOUR WAY"';LINK win
LINK key;GOSUB banner
PRINT "  "steps" STEPS. THE LEAST WAS "Q"."''
S=10*width*height*Q/(steps+2*helps);GOSUB tally;LINK again;GOSUB banner;GOTO game

help: helps=helps+1;GOSUB banner;GOSUB compass
PRINT '"  YOU ARE AT X="here%21-1", Y="here/21-1''
PRINT "  FACING "$text''
PRINT "  0,0 IS THE SOUTH-WEST CORNER"'
PRINT "  AND THE MAZE IS "width" BY "height"."''
PRINT "  ASKING COSTS TWO STEPS."''"  PRESS A KEY."
LINK key
GOTO come_back
compass: $text="EAST NORTHWEST SOUTH";$text+facing*5+5=""
$text=$text+facing*5;RETURN

// Colours this cell of the plan in A, and its opening in direction T.
passage: X=here%21*2-1;Y=here/21*2-1;LINK block
J=SS T;X=X+J%21;Y=Y+J/21;LINK block;RETURN

// Looks along the passage a cell at a time. The way out is open to the sky.
view: LINK open_air;Q=here;X=0
next_depth: F=maze?Q;FOR Y=0 TO 1;T=(facing+1+2*Y)&3
IF W?T&F=0 LINK side_wall
IF W?T&F>0 AND (Q<>way_out OR T>0) LINK side_opening
NEXT;IF W?facing&F=0 OR X=8 LINK end_wall;LINK show_view;RETURN
Q=Q+SS facing;X=X+1;IF maze?Q<128 GOTO next_depth
LINK show_view;RETURN

foot_line: A=#AA;X=84;Y=12;LINK band;X=64;Y=3;LINK centre;RETURN
banner: REM THE TITLE
//title 3D MAZE
RETURN

set_up: REM THE MACHINE CODE
// The top half of the view is drawn out of sight, a column at a time, and the bottom half is its reflection.
//name sky #2300 40 rows, in the room above the built code
//name plan #400
//name side #83 0 left, 1 right
//name distance #84 of a column from the middle
//name last_distance #85
//name half_height #86 or 0 for a wall that slants
//name span #87 the columns for three bricks
//name along #88
//name joint #89 odd or even courses have one in this column, if bit 7 is clear
//name brick_colour #8A
//name rise #8B
//name rows #8C
//name mask #8D
//name from #8E an address
//name onto #90 an address
//name tallness #92
//name course #93
//name depth #94
//name brick #95
//name mortar #96
//built
// Half the width of the passage at the near edge of each cell. Half its height is three quarters of that.
:widths BYTES 64,44,26,17,12,9,7,5,4,3
// These three draw at depth X, the first two on side Y.
:side_wall JSR between;SEC;SBC distance;STA span;LDA @0;LDY @#55;BNE wall
:side_opening JSR between;BNE facing_wall
:end_wall LDY @0;JSR _half;LDX depth;LDY @1
:_half JSR between;LDA distance;STA last_distance;LDA @0;STA distance
:facing_wall LDA widths+1,X;ASL A;STA span;LDA widths+1,X;JSR three_quarters;LDY @#FF
:wall STA half_height;STY brick_colour;LDA @0;STA along;STA joint
:_column LDA joint;ORA @128;STA joint;LDA along;CLC;ADC @6;CMP span;BCC _height
  SBC span;PHA;LDA joint;EOR @129;STA joint;PLA
:_height STA along;LDA half_height;BNE _draw;LDA distance;JSR three_quarters
:_draw JSR column;INC distance;LDA distance;CMP last_distance;BCC _column;RTS
:between STY side;STX depth;LDA widths+1,X;STA distance;LDA widths,X;STA last_distance;RTS
:three_quarters STA rise;ASL A;ADC rise;LSR A;LSR A;RTS

// From the horizon up, A rows. There are five courses from floor to top, and a far wall is too small to show them.
:column STA tallness;CMP @40;BCC _rows;LDA @40
:_rows STA rows;LDA tallness;ASL tallness;CMP @8;BCS _joints;LDA @255
:_joints STA rise;LDA span;CMP @16;LDA joint;BCS _side;ORA @128
:_side STA course;LDA distance;LDY side;BNE _right;EOR @255
:_right CLC;ADC @64;TAX;AND @3;TAY;LDA brick_colour;AND masks,Y;STA mortar
  LDA brick_colour;EOR @#AA;AND masks,Y;STA brick
  TXA;LSR A;LSR A;ORA @#E0;TAY;LDA @0;STA onto;LDA @sky/256+4;STA onto+1
// X is what turns a point of sky into this course's colour: the brick's, or the mortar's in a joint.
  LDX brick;LDA course;BNE _go;LDX mortar
:_go SEC
:_row LDA rise;SBC @5;BCC _bed;STA rise;TXA
:_point EOR (onto),Y;STA (onto),Y;TYA;SBC @32;TAY;BCS _next;DEC onto+1;SEC
:_next DEC rows;BNE _row;RTS
:_bed ADC tallness;STA rise;LDX brick;LDA course;EOR @1;STA course;BNE _mortar;LDX mortar
:_mortar LDA mortar;SEC;BCS _point
:masks BYTES #C0,#30,#0C,3

:open_air LDA @#AA;LDX @0
:_byte STA sky,X;STA sky+#100,X;STA sky+#200,X;STA sky+#300,X;STA sky+#400,X;INX;BNE _byte;RTS
// In the reflection blue turns to green, while the walls' yellow and red stay.
:show_view LDA @sky/256;STA from+1;LDA @#80;STA #53;LDA @#89;STA onto+1;LDA @#E0;STA onto
  LDA @0;STA from;STA #52;LDX @40
:_row LDY @31
:_byte LDA (from),Y;STA (#52),Y;ASL A;ORA @#55;AND (from),Y;STA (onto),Y;DEY;BPL _byte
  LDA from;CLC;ADC @32;STA from;STA #52;BCC _up;INC from+1;INC #53
:_up LDA onto;SEC;SBC @32;STA onto;BCS _next;DEC onto+1
:_next DEX;BNE _row;RTS

:keep_plan LDA @#80;LDX @plan/256;BNE copy
:show_plan LDA @plan/256;LDX @#80
:copy STA from+1;STX onto+1;LDY @0;STY from;STY onto;LDX @12
:_byte LDA (from),Y;STA (onto),Y;INY;BNE _byte;INC from+1;INC onto+1;DEX;BNE _byte;RTS

// Block X,Y of the plan in the colour A, by way of BASIC's point routine.
:block PHA;TXA;JSR scaled;ADC plan_x;STA #5A;TYA;JSR scaled;ADC plan_y;STA rise
  LDA #3FD;STA mask;PLA;STA #3FD;LDA @0;STA #5B;STA #5D;LDA @1;STA #5E;LDA size;STA span
:_column LDA rise;STA #5C;LDA size;STA rows
:_point JSR #F678;INC #5C;DEC rows;BNE _point;INC #5A;DEC span;BNE _column
  LDA mask;STA #3FD;RTS
:scaled STA along;LDA @0;LDX size
:_add CLC;ADC along;DEX;BNE _add;CLC;RTS
//end
?paper=#AA;!counter=#AA558AA0;RETURN
