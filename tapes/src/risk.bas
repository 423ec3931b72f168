// Risk Battle Automator.
//use line letters paint field
// Each side has eight bytes: two for its armies, the most dice it may roll, how many it did, those dice from the
// highest down, and its losses in that round.
//name attack #80
//name defence #88
//name most_dice 2
//name rolled 3
//name dice 4
//name losses 7
//name extras #90 a byte for each, from 1
//name side S the address of one
//name left L edge of its half of the screen
//name price M of the mercenaries
//name ratio U armies to a soldier
//name round R
//name battle F the machine code
!extras=0;price=2;GOSUB heading;GOSUB blurb
GOSUB house;GOSUB setup;@=0;GOTO choose
menu: GOSUB heading;GOSUB blurb
choose: FOR I=1 TO 3;!#DE=#148120+32*I
IF I?extras PRINT "on "
IF I?extras=0 PRINT "OFF"
NEXT;LINK start;I=K-48
IF I>0 AND I<4 THEN I?extras=1-I?extras;LINK blip;GOTO choose

fight_next: ?(attack+most_dice)=3;?(defence+most_dice)=2
IF 1?extras GOSUB mercenaries
IF 2?extras THEN IF ABS RND%2 GOSUB dispatch
A=blue;LINK colour_page;?drawn=0;?(drawn+1)=0
MOVE 0,28;X=128;Y=122;A=green;LINK box
X=32;Y=182;LINK centre;PRINT "ATTACK"'
X=96;LINK centre;PRINT "DEFENCE"'
LINK tell;PRINT "HOW MANY ATTACK?"'
LINK say;PRINT "NOT THE ONE THAT STAYS"'
FOR side=attack TO defence STEP 8;side?rolled=side?most_dice
side!dice=0;GOSUB show_dice;NEXT
side=attack;GOSUB ask;B=K;ratio=(B+17)/18
A=(B+ratio-1)/ratio;X=0;LINK ranks
LINK tell;PRINT "HOW MANY DEFEND?"';LINK say;PRINT '
side=defence;GOSUB ask;C=K
IF C>B THEN ratio=(C+17)/18
GOSUB armies;LINK tell;PRINT "CHARGE!"';LINK say
IF ratio>1 PRINT "A SOLDIER IS "ratio" ARMIES"
PRINT ';$text="CEGc Gc";Y=15;LINK play
REM A WHOLE BATTLE IS SHOWN IN TEN STEPS OR SO
N=C/8+1;IF B<C THEN N=B/8+1
round=0;IF 3?extras THEN N=1
roll: A=N;LINK battle;round=round+1
FOR side=attack TO defence STEP 8;GOSUB show_dice;NEXT
X=63;Y=8;LINK noise;GOSUB armies
D=!attack&#FFFF;E=!defence&#FFFF;IF D=0 OR E=0 GOTO verdict
IF 3?extras=0 GOTO roll
LINK tell;PRINT "ROUND "round": LOSSES "?(attack+losses)
PRINT " AND "?(defence+losses)'
LINK say;PRINT "FIGHT ON (Y/N)?"';GOSUB yes_or_no
IF K GOTO roll

verdict: LINK tell;IF E=0 PRINT "ATTACK WINS, LOSING "B-D'
IF D=0 PRINT "DEFENCE WINS, LOSING "C-E'
IF D*E PRINT "THE ATTACK IS CALLED OFF"'
IF E=0 LINK win
IF D=0 LINK lose
LINK say;PRINT "RETURN: NEXT   X: EXTRAS"'
DO LINK key;UNTIL K=13 OR K=88 OR K=89 OR K=78 OR K=69
IF K=88 GOTO menu
IF K=78 OR K=69 END
GOTO fight_next

ask: REM READ THE SIDE'S ARMIES
MOVE (8*(side-attack)+16),155;X=47;Y=21;?wide=2;?tall=3;A=4
LINK field;IF K>0 AND K<1000 THEN ?side=K;side?1=K/256;RETURN
LINK say;PRINT "FROM 1 TO 999, PLEASE"';LINK buzz;GOTO ask
armies: FOR side=attack TO defence STEP 8;left=8*(side-attack)
J=!side&#FFFF;MOVE left,155;X=64;Y=21;A=blue;LINK box
X=left+33;Y=155;A=#23;LINK caption;PRINT J'
A=(J+ratio-1)/ratio;X=left;LINK ranks;NEXT;RETURN
show_dice: left=8*(side-attack)+6;A=red
IF side=defence THEN left=left+9;A=blue
FOR I=0 TO side?most_dice-1;MOVE (left+18*I),36;P=no_die
IF I<side?rolled THEN P=die;LINK scene;GOSUB pips
LINK scene;NEXT;RETURN
pips: J=side?(dice+I);P=centre_pip;IF J&1 LINK scene
P=six_pips+12*(3-J/2);RETURN

mercenaries: N=ABS RND%5+1;GOSUB heading
PRINT '" MERCENARIES! "N" FOR HIRE,"'
PRINT " AT "price" DOLLARS THE LOT."''" HIRE THEM (y/n)?"
GOSUB yes_or_no;IF K GOTO hire
price=price-1-ABS RND%price;IF price<2 THEN price=2
RETURN
hire: PRINT ''" PAY THE BANK "price" DOLLARS,"'
PRINT " AND PLACE THEM."
IF price<1000000 THEN price=(15*price+6)/10
pause: $text=" RETURN GOES ON";A=text&255;X=text/256;LINK foot
LINK key;RETURN
dispatch: GOSUB heading;$text="GG c";Y=20;LINK play
PRINT '" A DISPATCH FROM THE CAPITAL!"''" READ IT (y/n)?"
GOSUB yes_or_no;IF K=0 THEN RETURN
PRINT '';N=ABS RND%10
IF N<3 PRINT " REINFORCEMENTS HAVE ARRIVED."'
IF N<3 PRINT " GAIN AN ARMY."
IF N=3 PRINT " YOUR SPY HAS BEEN CAUGHT."'
IF N=4 PRINT " THERE IS DISEASE IN THE CAMP."'
IF N=3 OR N=4 PRINT " LOSE AN ARMY."
IF N=5 PRINT " SECRETS HAVE BEEN STOLEN."'
IF N=6 PRINT " AN ENEMY SPY HAS BEEN CAUGHT."'
IF N=5 OR N=6 PRINT " REMOVE AN ARMY FROM ANY"'
IF N=5 OR N=6 PRINT " COUNTRY WITH TWO OR MORE."
IF N=7 PRINT " TAKE A CARD, TO USE NEXT TURN."
IF N=8 PRINT " THE ENEMY HAS BEEN REINFORCED."'
IF N=8 PRINT " YOU ATTACK WITH TWO DICE ONLY."
IF N=8 THEN ?(attack+most_dice)=2
IF N=9 PRINT " THERE IS NO NEWS."
GOTO pause
yes_or_no: LINK key;IF K=89 OR K=78 THEN K=K&1;RETURN
$text=" Y OR N, PLEASE";LINK refuse;GOTO yes_or_no

blurb: PRINT " I ROLL THE DICE FOR A WHOLE"'
PRINT " BATTLE OF THE BOARD GAME."''
PRINT " TYPE EACH SIDE'S ARMIES, THEN"'
PRINT " return. THE EXTRAS ARE:"''
PRINT " "$145" MERCENARIES"'" "$146" DISPATCHES"'
PRINT " "$147" ROUND BY ROUND";RETURN
heading: REM THE BIG TITLE
//title RISK
RETURN

setup: battle=fight
//name rounds_left #94
//name rolling #95 the side that is rolling
//name dice_left #96
//name standing #97
//name lower_die #98
//built
:die BYTES a_box,chosen,1,0,14,30,a_box,chosen,0,2,16,26,0
:no_die BYTES a_box,green,0,0,16,30,0
// A die shows the last one, two or three of these pairs.
:six_pips BYTES a_box,yellow,2,13,3,5,a_box,yellow,11,13,3,5
  BYTES a_box,yellow,2,21,3,5,a_box,yellow,11,4,3,5
  BYTES a_box,yellow,2,4,3,5,a_box,yellow,11,21,3,5,0
:centre_pip BYTES a_box,yellow,7,13,3,5,0
:soldier BYTES 1,10
| ..###.#.
| ..###.#.
| ...#..#.
| .######.
| #.###.#.
| #.###...
| ..###...
| ..#.#...
| ..#.#...
| .##.##..
:drawn BYTES 0,0

// Shows A of 18 soldiers in the half of the screen that starts at X. Only those that have come or gone are drawn.
:ranks STA standing;TXA;BEQ _side;LDX @1
:_side STX rolling
:_next LDX rolling;LDA drawn,X;CMP standing;BEQ _end;BCS _fall
  INC drawn,X;JSR place_soldier;LDA @soldier&255;STA p_low;LDA @soldier/256;STA p_high
  LDA @red;LDX rolling;BEQ _draw;LDA @blue
:_draw LDX @1;LDY @2;JSR stencil;JMP _next
:_fall DEC drawn,X;LDA drawn,X;JSR place_soldier;LDA @green;LDX @8;LDY @20;JSR box;JMP _next
:_end RTS
// Files of three, from the back of the field, so that those at the front fall first.
:place_soldier LDX @4;SEC
:_file SBC @3;BCC _rank;PHA;TXA;ADC @8;TAX;PLA;SEC;BCS _file
:_rank ADC @3;TAY;LDA rank_feet,Y;STA cursor_y;TXA;LDY rolling;BEQ _set;EOR @255;CLC;ADC @122
:_set STA cursor_x;RTS
:rank_feet BYTES 124,99,74

// Fights A rounds, or until a side has nobody left.
:fight STA rounds_left
:_round LDA attack;ORA attack+1;BEQ _end;LDA defence;ORA defence+1;BEQ _end
  LDX @attack;JSR throw;LDX @defence;JSR throw;LDY @0
:_pair CPY attack+rolled;BEQ _next;CPY defence+rolled;BEQ _next
  LDX @attack;LDA defence+dice,Y;CMP attack+dice,Y;BCS _lose;LDX @defence
:_lose INC losses,X;LDA 0,X;BNE _low;DEC 1,X
:_low DEC 0,X;INY;BNE _pair
:_next DEC rounds_left;BNE _round
:_end RTS

// Rolls side X's dice. Each goes in at the top, and changes places with any that are lower as it goes down the list.
:throw STX rolling;LDA @0;STA dice,X;STA dice+1,X;STA dice+2,X;STA losses,X
  LDA most_dice,X;LDY 1,X;BNE _count;CMP 0,X;BCC _count;LDA 0,X
:_count STA rolled,X;STA dice_left
// Eight steps of RND's seed give a byte, and the 252 that are taken divide fairly by 6.
:_die LDY @8;JSR #C988;DEC 4;LDA 8;CMP @252;BCS _die;SEC
:_six SBC @6;BCS _six;ADC @7;LDX rolling;LDY @3
:_sort CMP dice,X;BCC _lower;PHA;LDA dice,X;STA lower_die;PLA;STA dice,X;LDA lower_die
:_lower INX;DEY;BNE _sort;DEC dice_left;BNE _die;RTS
//end
RETURN
