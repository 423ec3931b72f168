// Scramble: a sliding puzzle. Places count from 0 at the top left, and letter A is 1.
//use letters paint tap
//name tiles #2800 the letter at each place, or 0 for the gap
//name gap G
//name source Q the place of the tile that is to slide
//name level D
//name moves M
//name astray N the number of tiles that are out of place
//name tile_address #80
//name tile_step #82 how far that moves in a frame
//title SCRAMBLE
PRINT " SLIDE THE TILES BACK INTO"'
PRINT " ORDER. THEY TURN GREEN WHEN"'
PRINT " THEY ARE HOME. TRY FOR PAR."''
PRINT " arrows  PUSH A TILE TO THE GAP"'
PRINT " "$140" "$142" "$154" "$143" THE SAME"'
PRINT " a TO x  SLIDE THAT TILE"'
PRINT " "$145" TO "$153"  MIX AT THAT LEVEL, NOW"'
PRINT "         OR AT ANY TIME"
GOSUB house;GOSUB slider;@=0
$steering_keys=",./:";LINK start
level=1;IF K>48 AND K<58 THEN level=K-48

game: A=blue;LINK colour_page;MOVE 0,0;P=tray;LINK scene
FOR I=0 TO 23;I?tiles=I+1;GOSUB draw;NEXT
gap=24;gap?tiles=0;astray=0;moves=0;GOSUB heading
LINK say;PRINT "MIXING"';X=30;LINK #FB83
REM NEVER THE SAME TILE TWICE RUNNING. O IS WHERE IT WENT.
O=-1;DO FOR H=1 TO 5*level
DO J=go_left+ABS RND%4;GOSUB pushed
UNTIL source>=0 AND source<>O
O=gap;GOSUB slide;NEXT;UNTIL astray;LINK skip_held
F=1
read: IF F LINK say;PRINT "LEVEL "level": PUT A TO X BACK"';F=0
listen: A=0;LINK steer;J=K;IF J>48 AND J<58 GOTO remix
IF J=13 OR J=32 GOTO listen
$text="NO TILE CAN GO THAT WAY"
IF J<13 GOSUB pushed
IF J>13 GOSUB named
IF source<0 LINK say;PRINT $text';LINK rasp;F=1;GOTO listen
GOSUB slide;LINK listen_once;moves=moves+1;GOSUB count;IF astray GOTO read

LINK say;I=moves-5*level
IF I<0 PRINT "SOLVED IN "(-I)" UNDER PAR!"'
IF I=0 PRINT "SOLVED IN PAR!"'
IF I>0 PRINT "SOLVED IN "I" OVER PAR"'
LINK win;FOR H=1 TO 2;FOR I=0 TO 23;GOSUB corner
X=18;Y=30;A=yellow;LINK invert;X=90-2*I;Y=3;LINK tone
NEXT;NEXT;IF level<9 THEN level=level+1
LINK say;PRINT "RETURN: LEVEL "level"  ESC STOPS"'
LINK again;GOTO game
remix: level=J-48;GOTO game

pushed: REM FIND THE TILE THAT CAN GO IN DIRECTION J, OR -1
source=-1;IF J=go_left AND gap%5<4 THEN source=gap+1
IF J=go_right AND gap%5>0 THEN source=gap-1
IF J=go_up AND gap<20 THEN source=gap+5
IF J=go_down AND gap>4 THEN source=gap-5
LINK listen_once;RETURN
named: REM FIND THE LETTER J BESIDE THE GAP, OR -1
L=J-64;$text="USE THE ARROWS, OR A TO X";source=-1
IF L<1 OR L>24 THEN RETURN
$text="? IS NOT NEXT TO THE GAP";?text=J
FOR J=go_left TO go_up;GOSUB pushed
IF source>=0 AND source?tiles=L THEN J=99
NEXT;IF J<99 THEN source=-1
RETURN

slide: REM MOVE THE TILE INTO THE GAP, AND RECOLOUR IT
!tile_address=#8203+source/5*1024+source%5*5
I=gap-source;A=5;IF ABS I=5 THEN I=I/5*256;A=4
!tile_step=I;LINK glide;X=15;Y=2;LINK noise
LINK listen_once
L=source?tiles;gap?tiles=L;source?tiles=0;I=gap;gap=source
IF L=gap+1 THEN astray=astray+1;GOTO draw
IF L<>I+1 THEN RETURN
astray=astray-1;LINK blip
draw: LINK listen_once;GOSUB corner;A=yellow;?pen=red;L=I?tiles
IF L=I+1 THEN A=green;?pen=blue
P=tile;LINK scene;X=?cursor_x+10;Y=?cursor_y+5
?wide=2;?tall=3;LINK centre;PRINT $L+64'
LINK small_letters;?pen=yellow;LINK listen_once;RETURN
corner: MOVE (13+I%5*20),(145-I/5*32);RETURN

heading: X=10;Y=183;LINK write;PRINT "MOVES"'
X=84;LINK jot;PRINT "PAR "5*level'
count: MOVE 40,183;X=30;Y=7;A=blue;LINK box
X=40;Y=183;LINK write;PRINT moves';RETURN

slider: REM THE PICTURES, AND CODE THAT SLIDES A TILE
//name lifted #2820 a tile is 5 bytes by 32 rows
//name steps #84
//name tile_row #85 an address
//built
:tray BYTES a_box,red,9,13,106,166,a_box,blue,12,16,100,160,0
:tile BYTES a_box,chosen,1,0,16,30,a_box,chosen,0,2,18,26,0

// Lifts the tile and puts it down a step further on, in each of A frames, or at once if more keys are waiting.
:glide STA steps
:_frame JSR listen_once;LDA queued;BNE _hurry;JSR #FE66
:_hurry JSR first_row
:_lift LDA (tile_row),Y;STA lifted,X;LDA @blue;STA (tile_row),Y;INX;DEY;BPL _lift;JSR next_row;BNE _lift
  CLC;LDA tile_address;ADC tile_step;STA tile_address;LDA tile_address+1;ADC tile_step+1;STA tile_address+1
  JSR first_row
:_put LDA lifted,X;STA (tile_row),Y;INX;DEY;BPL _put;JSR next_row;BNE _put
  DEC steps;BNE _frame;RTS
:first_row LDA tile_address;STA tile_row;LDA tile_address+1;STA tile_row+1;LDX @0;LDY @4;RTS
:next_row CLC;LDA tile_row;ADC @32;STA tile_row;BCC _same;INC tile_row+1
:_same LDY @4;CPX @160;RTS
//end
RETURN
