// Bug Race: six races between two bugs that are exactly as good as each other. The skill is in the bet at half way,
// when the bookie's prices are only a guess.
//use stick best letters sprites arcade tally
// The shapes: each bug has two, for its legs.
//name ladybird 1
//name beetle 3
//name flower 5
// Bug 0 is the upper one.
//name steps #80 0 to 127, for each bug
//name sway #82 1 to 30, within its lane
//name goal #84
//name purse M
//name race R
//name bug B the one that is picked
//name stake S
//name staked T in this race
// WW is what a bet of 10 would win on each bug, and CC what the player collects if it wins.
GOSUB banner
PRINT " MAKE 100 POUNDS INTO 1000, IN"'
PRINT " SIX RACES. BET AT THE START,"'
PRINT " AND AGAIN AT HALF WAY, WHERE"'
PRINT " THE BOOKIE IS OFTEN WRONG."''
PRINT "   "$154" "$143"     PICK A BUG"'
PRINT "   z x     STAKE LESS, MORE"'
PRINT "   return  BET, AND RACE"
DIM WW(1),CC(1);GOSUB house;GOSUB set_up
$best_file="BUGRACE.BEST";LINK recall;LINK start

game: purse=100;race=1;bug=0
next_race: GOSUB course;CC0=0;CC1=0;staked=0;WW0=10;WW1=10
GOSUB heading;PRINT "PLACE YOUR BET"';L=10;GOSUB bet
$text="G G G ccc";Y=20;LINK play;A=64;LINK racing
// The bookie misjudges the lead by up to 7 steps.
D=?steps-?(steps+1);E=D+RND%8;IF ABS E>10 THEN E=E/ABS E*10
WW0=(10-E)?prices;WW1=(10+E)?prices
IF purse<10 GOTO finish
GOSUB heading;IF D>0 PRINT "SPOT LEADS BY "D'
IF D<0 PRINT "ZIP LEADS BY ",-D'
IF D=0 PRINT "NECK AND NECK"'
L=0;GOSUB bet
finish: A=127;LINK racing;GOSUB panel;Y=42;X=64;LINK centre
W=CC0;IF ?steps<127 THEN W=CC1;PRINT "ZIP WINS"'
IF ?(steps+1)<127 PRINT "SPOT WINS"'
IF ?steps=?(steps+1) THEN W=staked;PRINT "A DEAD HEAT"'
Y=26;LINK centre;IF W>0 PRINT "YOU COLLECT "W'
IF W=0 PRINT "YOU LOSE "staked'
purse=purse+W;GOSUB show_purse;IF W>staked LINK win
IF W<=staked THEN $text="EDC";Y=40;LINK play
X=64;Y=6;LINK centre;PRINT "PRESS RETURN"'
LINK stick;DO WAIT;LINK controls;UNTIL ?new_keys&16
race=race+1;IF race<7 AND purse>9 AND purse<1000 GOTO next_race
GOSUB banner;IF purse<10 PRINT "   THE BOOKIE HAS YOUR SHIRT."''
IF purse>9 AND purse<1000 PRINT "    THAT WAS THE LAST RACE."''
IF purse>999 PRINT "   YOU HAVE BROKEN THE BOOKIE!"''
S=purse;GOSUB tally;LINK again;GOTO game

// Takes a bet of at least L.
bet: COLOUR 0
FOR I=0 TO 1;GOSUB bug_name;PRINT "10 WINS "WW(I)';NEXT;COLOUR 1
X=14;Y=5;LINK write;PRINT "STAKE"'
X=76;LINK write;PRINT "RETURN"'
stake=L;C=0;LINK controls
show_bet: FOR I=0 TO 1;X=5;Y=34-12*I;COLOUR(2-(I=bug)&1);LINK write
PRINT ">"';NEXT;COLOUR 1
show_stake: ?counter=#80;?(counter+1)=#96;X=15;J=stake;GOSUB show_number
// C counts the frames for which a key has been held, so that it repeats.
choose: WAIT;LINK controls;K=?held_keys;N=?new_keys;C=C+1;IF N THEN C=0
IF C>6 THEN N=K&3
IF N&12 THEN bug=N/8&1;LINK blip;GOTO show_bet
IF N&16 GOTO strike
IF N&3=0 GOTO choose
J=10;IF stake+N&2*5>100 THEN J=50
IF N&1 THEN J=-J
J=stake+J;IF J>purse THEN J=purse/10*10
IF J<L THEN J=L
IF J=stake AND C=0 LINK buzz
IF J=stake GOTO choose
stake=J;LINK blip;GOTO show_stake
strike: purse=purse-stake;staked=staked+stake;CC(bug)=CC(bug)+stake+stake/10*WW(bug)
GOSUB show_purse;GOSUB panel
FOR I=0 TO 1;GOSUB bug_name;PRINT "PAYS YOU "CC(I)';NEXT;RETURN

// Begins the line for bug I.
bug_name: X=14;Y=34-12*I;LINK write;IF I=0 PRINT "SPOT"'
IF I PRINT "ZIP"'
X=44;LINK write;RETURN
heading: GOSUB panel;X=64;Y=47;LINK centre;RETURN
panel: A=#AA;X=134;Y=58;LINK band;RETURN
show_purse: ?counter=#60;?(counter+1)=#80;X=30;J=purse
show_number: FOR X=X TO X-3 STEP -1
A=J%10;LINK figure;J=J/10;NEXT;RETURN

course: CLEAR 4;COLOUR 1;LINK forget;A=#AA
X=0;Y=13;LINK band;GOSUB panel
A=#55;Y=46;X=26;LINK band;X=76;LINK band;LINK lines
A=flower;FOR X=4 TO 244 STEP 20;Y=15+X/4%2*2;LINK stamp
Y=Y+109;LINK stamp;NEXT
X=3;Y=182;LINK write;PRINT "RACE "race" OF 6"'
X=76;LINK write;PRINT "PURSE"'
!steps=#0F0F0000;LINK show_bugs;GOTO show_purse

banner: REM THE TITLE
//title BUG RACE
RETURN

set_up: REM THE SHAPES AND THE MACHINE CODE
//built
:pictures
| yybyybyybyyy ybyybyyyybyy ybyyybyybyyy yyybybyyybyy
| yybyybybyyyy yybyybyybyyy yybyybybyyyb yybyybyybyby
| yyyrrrryyyyb yyyrrrryyyby yyybybybyyby yyybybybyyby
| yyrrrrrryyby yyrrrrrryyby ybbbbbbybyby ybbbbbbybyby
| yrrbrrbrrbyy yrrbrrbrrbyy bbggggbbbbyy bbggggbbbbyy
| yrrrrrrrbbby yrrrrrrrbbby bgggbbbbbrby bgggbbbbbrby
| ybbbbbbbbbby ybbbbbbbbbby bbbbbbbbbbby bbbbbbbbbbby
| yrrrrrrrbbby yrrrrrrrbbby bgggbbbbbrby bgggbbbbbrby
| yrrbrrbrrbyy yrrbrrbrrbyy bbggggbbbbyy bbggggbbbbyy
| yyrrrrrryyby yyrrrrrryyby ybbbbbbybyby ybbbbbbybyby
| yyyrrrryyyby yyyrrrryyyyb yyybybybyyby yyybybybyyby
| yybyybyybyyy yybyybybyyyy yybyybyybyby yybyybybyyyb
| ybyybyyyybyy yybyybyybyyy yyybybyyybyy ybyyybyybyyy

| grgg
| ryrg
| ryrg
| grgg
| gbgg
| gbgg
// What 10 wins on a bug that is from 10 steps ahead to 10 behind, if the price is fair.
:prices BYTES 1,1,2,2,3,3,4,5,7,8,10,12,15,19,23,29,36,44,55,68,84

// Runs until a bug has made A steps. Every four frames each may go forward, and sways.
:racing STA goal
:_step JSR frame;JSR frame;JSR frame;JSR stick;JSR frame;LDX @1
:_bug JSR random;LSR A;BCC _sway;INC steps,X
  TXA;ASL A;ASL A;ASL A;ASL A;ASL A;ADC @160;SBC steps,X;STA effect_pitch
  LDA @1;STA effect_left;STA effect_slide
:_sway JSR random;AND @7;CMP @6;BCS _sway;TAY;LDA sways,Y;ADC sway,X
  BEQ _next;CMP @31;BCS _next;STA sway,X
:_next DEX;BPL _bug;JSR show_bugs
  LDA steps;CMP goal;BCS _end;LDA steps+1;CMP goal;BCC _step
:_end RTS
:sways BYTES -2,-1,0,0,1,2

// A step is 13/8 of a dot.
:show_bugs LDX @1
:_bug LDA steps,X;LSR A;LSR A;CLC;ADC steps,X;LSR A;CLC;ADC steps,X;AND @254;STA across,X
  LDA sway,X;ADC lanes,X;STA down,X
  LDA steps,X;EOR sway,X;AND @1;ADC bugs,X;STA look,X;JSR sprite;DEX;BPL _bug;RTS
:lanes BYTES 27,77
:bugs BYTES ladybird,beetle

// Down both lanes: the start, a dotted line at half way, and the chequered finish.
:lines LDA @#40;STA #52;LDA @#83;STA #53;LDX @96
:_row LDY @3;LDA (#52),Y;BEQ _next;LDA @#15;STA (#52),Y
  TXA;AND @4;BEQ _finish;LDY @15;LDA @#54;STA (#52),Y
:_finish LDY @28;TXA;AND @4;BEQ _dark;LDA @#5A;BNE _set
:_dark LDA @#A5
:_set STA (#52),Y;INY;STA (#52),Y
:_next CLC;LDA #52;ADC @32;STA #52;BCC _same;INC #53
:_same DEX;BNE _row;RTS
//end
A=#55;X=pictures;Y=X/256;LINK shapes;A=4;X=3;Y=13;LINK cut
?sprite_paper=0;A=1;X=1;Y=6;LINK cut;?paper=1;RETURN
