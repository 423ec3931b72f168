// Compart, after an idea by D. Dini: abstract pictures, drawn by a wandering point.
//use stick
//name shade D
//name failures F
//name wanderers W
//name point_x #80
//name point_y #81
//name step_x #82
//name step_y #83
//name length #84 of the last run
//name is_mirrored #85
//name is_skipped #86
GOSUB choices;GOSUB house;GOSUB set_up
menu: LINK key;shade=#10;IF K=CH"S" THEN shade=#30
?is_mirrored=(K=CH"M" OR K=13)
IF K=CH"S" OR K=CH"D" OR ?is_mirrored>0 GOTO gallery
$text=" PRESS S, D OR M";LINK refuse;GOTO menu
gallery: REM MODE 1A SHOWS EACH PAIR OF POINTS AS A COLOUR
FOR N=1 TO 5;CLEAR 1;?#B000=shade;?#B002=(N+1)%2*8;?is_skipped=0
MOVE 1,1;DRAW 126,1;DRAW 126,62;DRAW 1,62;DRAW 1,1
REM REFLECTIONS TRAP A POINT SOONER, SO THEN THERE ARE FOUR
wanderers=1;IF ?is_mirrored THEN wanderers=4
DO GOSUB wander;wanderers=wanderers-1;UNTIL wanderers=0 OR ?is_skipped>0
IF ?is_skipped=0 THEN $text="CEGc";Y=20;LINK play;LINK admire
NEXT;?#B002=0;GOSUB choices;GOTO menu

wander: REM 100 FAILURES IN A ROW MEAN THAT IT IS TRAPPED
?point_x=2+ABS RND%123;?point_y=2+ABS RND%59;LINK mark;failures=0
DO X=RND%2;Y=RND%2;LINK travel;failures=failures+1
REM EACH TURN HAS A NOTE, AS HIGH AS THE POINT IS
IF ?length THEN failures=0;X=150-2*?point_y;Y=2;LINK tone
UNTIL failures=100 OR ?is_skipped>0;RETURN

choices: REM THE TITLE PAGE
//title COMPART
PRINT " A WANDERING POINT DRAWS FIVE"'
PRINT " PICTURES. IT TURNS WHEN IT IS"'
PRINT " BLOCKED, UNTIL IT IS TRAPPED."''
PRINT "   s      SINGLE SHADE"'
PRINT "   d      DOUBLE, IN COLOUR"'
PRINT "   m      COLOUR, WITH MIRRORS"'
PRINT "   space  THE NEXT PICTURE"'"   esc    STOP";RETURN

set_up: REM THE MACHINE CODE
//built
// Goes by X and Y while the next point is clear, at four points a frame.
:travel STX step_x;STY step_y;LDA @0;STA length
:_next LDA point_x;CLC;ADC step_x;TAX;LDA point_y;CLC;ADC step_y;JSR is_set;BNE _end
  STX point_x;LDA point_y;CLC;ADC step_y;STA point_y;JSR mark
  LDA length;INC length;AND @3;BNE _next;JSR pause;JMP _next
:_end RTS
:admire LDA @150;STA length
:_wait JSR pause;JSR pause;LDA is_skipped;BNE _end;DEC length;BNE _wait
:_end RTS
:pause JSR #FE66;JSR stick;LDA new_keys;AND @16;ORA is_skipped;STA is_skipped;RTS

// Reads point X,A back from the screen, and keeps X. The ROM has a mask for each place in a byte.
:is_set EOR @63;STA #5F;LDA @8;LDY @4
:_row ASL #5F;ROL A;DEY;BNE _row;STA #60
  TXA;AND @7;TAY;LDA #F7C9,Y;PHA;TXA;LSR A;LSR A;LSR A;TAY;PLA;AND (#5F),Y;RTS
// The left-to-right mirror keeps a point's place within its pair, and so its colour.
:mark LDA point_x;STA #5A;LDA point_y;STA #5C;LDA @0;STA #5B;STA #5D;LDA @1;STA #5E
  LDA is_mirrored;BEQ _point;JSR _pair;LDA #5C;EOR @63;STA #5C
:_pair JSR _point;LDA #5A;EOR @126;STA #5A
:_point JMP #F678
//end
RETURN
