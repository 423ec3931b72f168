// Flocks: seven creatures swarm to a jam pot as flies, or flee a dog as sheep.
//use stick best letters sprites arcade
// The shapes. A fly has two for its wings, and a sheep one for each way.
//name fly 1
//name sheep 3
//name jam 5 and then the dog
//name flower 7
// A number has three bytes: whole, middle and low. Numbers 0 to 6 are the creatures' x, 7 is the pointer's, and 8 to 15
// are their y, downwards. Their speeds are 16 further on, and number 23 is the force.
//name low #2800
//name middle #2820
//name whole #2840
//name is_penned #2860
//name forces #2600 in the room above the built code
//name is_repelling #80 in bit 7
//name penned #81
//name limit #82
//name sum #83 three bytes
//name square #86 three bytes
//name halvings #89
//name clock #8A updates, to 30
//name seconds #8B two decimal bytes
//name fold_x #8D
//name fold_y #8E
//name outcome #8F 0 for SPACE, or 1 when all are penned
//name field_top 14
//name margin 9
//title FLOCKS
PRINT " AS FLIES, SEVEN CREATURES SWARM"
PRINT " TO YOUR JAM. AS SHEEP, THEY RUN"
PRINT " FROM YOUR DOG. HOW FAST CAN YOU"
PRINT " HERD THEM INTO THE FOLD?"''
PRINT "   z x "$154" "$143"  MOVE"'
PRINT "   space    FLIES OR SHEEP"'"   q        END"
GOSUB house;GOSUB set_up;$best_file="FLOCKS.BEST";LINK recall
// The force at each squared distance from 36 to 99.
FOR I=0 TO 63;J=4*I;J!forces=142*#10000/(I+36)
NEXT;LINK start

scatter: FOR I=0 TO 92 STEP 4;I!low=0;NEXT
?(whole+7)=120;?(whole+15)=80
FOR I=0 TO 6;I?whole=58+ABS RND%128
I?(whole+8)=36+ABS RND%96;NEXT
flies: ?is_repelling=0;GOSUB meadow;PRINT "FLIES. SPACE MAKES SHEEP"';LINK swarming
// The fold goes in the far half from the dog, so that the flies cannot be led into it first.
?is_repelling=128;GOSUB meadow;PRINT "FOLD    TIME     BEST    "'
U=8+ABS RND%12*2;IF ?(whole+7)<120 THEN U=180-U
V=24+ABS RND%72;?fold_x=U;?fold_y=V;COLOUR 3
FOR I=0 TO 32 STEP 4;FOR J=0 TO 48 STEP 48
MOVE (U/2+3+I),(173-V-J)
PLOT 1,0,4;NEXT;NEXT
FOR J=8 TO 40 STEP 8;FOR I=0 TO 32 STEP 32
MOVE (U/2+3+I),(173-V-J)
PLOT 1,0,4;NEXT;NEXT
COLOUR 1;GOSUB show_best;LINK swarming;IF ?outcome=0 GOTO flies
T=!seconds&#FFFF;IF !best=0 OR T<!best THEN !best=T;LINK keep
GOSUB show_best;A=#AA;X=179;Y=13;LINK band;X=64;Y=3
LINK centre;PRINT "ALL SEVEN! RETURN: AGAIN"'
LINK win;LINK again;GOTO scatter

meadow: CLEAR 4;COLOUR 1;LINK forget;A=#AA;X=0;Y=13;LINK band
!is_penned=0;!(is_penned+4)=0;?penned=0;?clock=0;?seconds=0;?(seconds+1)=0
A=flower;FOR I=1 TO 12;X=I*83%120*2
Y=20+I*I*37%160;LINK stamp;NEXT
X=2;Y=182;LINK write;RETURN
show_best: X=28;A=?(best+1);LINK figure;X=29;A=?best;LINK figures;RETURN

set_up: REM THE SHAPES AND THE MACHINE CODE
//built
:pictures
| gggggggg gggggggg gyyyyggg ggyyyygg grrrrggg bgggggbg gggggggg
| ygggyggg gggggggg yyyyybbg bbyyyyyg gyyyyggg bggggbbg gggggggg
| yygyyggg gggggggg yyyyybbg bbyyyyyg brrrrbgg gbgggbbb gggggggg
| gybygggg gbbbgggg yyyyyybg byyyyyyg brrrrbgg gbbbbbbr gggggggg
| gbbbgggg ybbbyggg yyyyyygg gyyyyyyg bryyrbgg gbbbbbyg gygggggg
| gbbbgggg ybbbyggg gyyyyggg ggyyyygg bryyrbgg gbbbbbyg ygyggggg
| grgrgggg grgrgggg gbggbggg ggbggbgg brrrrbgg gbgggbgg gygggggg
| gggggggg gggggggg gbggbggg ggbggbgg gbbbbggg gygggygg gggggggg

// An update is two frames, with some of the creatures moved in each.
:swarming JSR frame;LDX @6
:_creature LDA is_penned,X;BEQ _free;JSR settle_in;JMP _show
:_free JSR pull;JSR pen
:_show JSR show_creature;CPX @4;BNE _next;JSR frame;LDX @4
:_next DEX;BPL _creature;JSR steer;JSR tick
  LDA @81;JSR is_down;BCC _on;JMP stop
:_on LDA penned;CMP @7;LDA @1;BCS _end;LDA new_keys;AND @16;EOR @16;BNE swarming
:_end STA outcome;RTS

:show_creature LDA is_repelling;BMI _sheep;TXA;EOR clock;LSR A;LDA @fly;BNE _look
:_sheep LDA whole+16,X;EOR @255;ASL A;LDA @sheep
:_look ADC @0
:show STA look,X;LDA whole,X;AND @254;STA across,X;LDA whole+8,X;CLC;ADC @field_top;STA down,X;JMP sprite

// A sheep that strays into the fold stays there.
:pen LDA is_repelling;BEQ _end;LDA whole,X;SEC;SBC fold_x;SBC @8;CMP @48;BCS _end
  LDA whole+8,X;SEC;SBC fold_y;SBC @4;CMP @38;BCS _end
  INC is_penned,X;INC penned;TXA;PHA;LDA @14;LDX @70;LDY @2;JSR effect;PLA;TAX
:_end RTS
// It ambles to a place of its own.
:settle_in LDA stalls,X;CLC;ADC fold_x;JSR _towards;TXA;ORA @8;TAX
  LDA stalls,X;CLC;ADC fold_y;JSR _towards;TXA;AND @7;TAX;RTS
:_towards CMP whole,X;BEQ _end;INC whole,X;BCS _end;DEC whole,X;DEC whole,X
:_end RTS
:stalls BYTES 14,46,30,12,48,22,40,0,8,8,18,26,26,37,38
// Flies buzz higher as the first of them nears the jam. Sheep are timed.
:tick INC clock;LDA is_repelling;BMI _time;LDA square+1;ORA square+2;BNE _end
  LDA square;ORA @128;TAX;LDA @1;LDY @0;JMP effect
:_time LDA clock;CMP @30;BCC _count;LDA @0;STA clock
  SED;SEC;ADC seconds;STA seconds;LDA @0;ADC seconds+1;STA seconds+1;CLD
:_count LDA clock;AND @3;BEQ _figures;LDA penned;CMP @7;BNE _end
:_figures LDX @7;LDA penned;JSR figure;LDX @17;LDA seconds+1;JSR figure;LDA seconds;JMP figures
:_end RTS

:steer JSR stick;LDX @7;JSR nudge;LDX @15;LDA held_keys;LSR A;LSR A;JSR nudge
  LDX @7;LDA is_repelling;ASL A;LDA @jam;ADC @0;JMP show
:nudge LSR A;BCS _back;LSR A;BCC _end;JSR find_limit;LDA whole,X;CLC;ADC @3;CMP limit;BCC _set;LDA limit;BCS _set
:_back LDA whole,X;SBC @3;BCS _set;LDA @0
:_set STA whole,X
:_end RTS
:find_limit LDA @240;CPX @8;BCC _set;LDA @169
:_set STA limit;RTS

// Moves creature X. Its squared distance is halved until it is in the table, and the force is then halved as often.
:pull LDA @0;STA square;STA square+1;STA square+2;STA halvings
  LDA whole,X;SEC;SBC whole+7;JSR add_square;LDA whole+8,X;SEC;SBC whole+15;JSR add_square
  LDA square;PHA;LDA square+1;PHA
:_halve LDA square+1;ORA square+2;BNE _more;LDA square;CMP @100;BCC _look_up
:_more LSR square+2;ROR square+1;ROR square;INC halvings;BNE _halve
:_look_up SEC;SBC @36;BCS _force;LDA @0
:_force ASL A;ASL A;TAY;LDA forces,Y;STA sum;LDA forces+1,Y;STA sum+1;LDA forces+2,Y;STA sum+2
  PLA;STA square+1;PLA;STA square;LDY halvings;BEQ _keep;JSR halve
:_keep LDA sum;STA low+23;LDA sum+1;STA middle+23;LDA sum+2;STA whole+23
  JSR move;TXA;PHA;ORA @8;TAX;JSR move;PLA;TAX;RTS

// Coordinate X. Its speed gains the force, and loses 1/8 and 1/32, which leaves 27/32.
:move LDY @23;JSR fetch;TXA;ORA @7;TAY;LDA whole,Y;CMP whole,X;BEQ _damp;BCS _gain;JSR negate
:_gain JSR add_speed
:_damp JSR fetch_speed;JSR negate;LDY @3;JSR halve;JSR add_speed;LDY @2;JSR halve;JSR add_speed
  JSR fetch_speed;BIT is_repelling;BPL _go;JSR negate
// It turns short of the edge, so that the dog can always get behind it.
:_go JSR find_limit;SEC;SBC @margin;STA limit;TXA;JSR add;BIT sum+2;BPL _forward
  BCC _near;CMP @margin;BCS _end
:_near LDA @margin;BNE _bounce
:_forward BCS _far;CMP limit;BCC _end;BEQ _end
:_far LDA limit
:_bounce STA whole,X;JSR fetch_speed;JSR negate;JSR add_speed;JMP add_speed
:_end RTS

// These work on `sum`, and on the speed of X or else on number A or Y.
:add_speed TXA;ORA @16
:add TAY;CLC;LDA low,Y;ADC sum;STA low,Y;LDA middle,Y;ADC sum+1;STA middle,Y;LDA whole,Y;ADC sum+2;STA whole,Y;RTS
:fetch_speed TXA;ORA @16;TAY
:fetch LDA low,Y;STA sum;LDA middle,Y;STA sum+1;LDA whole,Y;STA sum+2;RTS
:negate SEC;LDA @0;SBC sum;STA sum;LDA @0;SBC sum+1;STA sum+1;LDA @0;SBC sum+2;STA sum+2;RTS
:halve LDA sum+2;ASL A;ROR sum+2;ROR sum+1;ROR sum;DEY;BNE halve;RTS
// Adds the square of the difference that is in A and the carry.
:add_square BCS _size;EOR @255;ADC @1
:_size STA sum;STA sum+1;LDA @0;LDY @8;LSR sum
:_bit BCC _shift;CLC;ADC sum+1
:_shift ROR A;ROR sum;DEY;BNE _bit
  TAY;CLC;LDA sum;ADC square;STA square;TYA;ADC square+1;STA square+1;BCC _end;INC square+2
:_end RTS
//end
A=0;X=pictures;Y=X/256;LINK shapes;A=7;X=2;Y=8;LINK cut
?paper=#AA;!counter=#AA558060;RETURN
