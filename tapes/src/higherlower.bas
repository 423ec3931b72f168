// Higher/Lower.
//use line letters paint field best
//name money M
//name first F
//name second S
//name called C the key, H or L
//name stake N
//name round R
//title HIGHER/LOWER
PRINT " I DEAL A CARD FROM 1 TO 99."'
PRINT " WILL THE NEXT, FROM 0 TO 99,"'
PRINT " BE HIGHER OR LOWER? YOU HAVE"'
PRINT " 100 POUNDS. HOW SOON CAN YOU"'
PRINT " BREAK THE BANK, WITH 10000?"''
PRINT " h l  CALL HIGHER OR LOWER"'
PRINT " THEN TYPE A STAKE AND return:"'
PRINT " A NUMBER, OR all OR half."
GOSUB house;GOSUB pictures;@=0
$best_file="HILO.BEST";LINK recall;LINK start

game: money=100;round=0;A=blue;LINK colour_page
MOVE 0,38;P=table;LINK scene;GOSUB purse
deal: round=round+1;first=1+ABS RND%99
DO second=ABS RND%100;UNTIL second<>first
?pen=green;Y=183;LINK say_at;PRINT "ROUND "round
IF !best PRINT "   BEST "!best
PRINT ';?pen=yellow;MOVE 0,0;X=128;Y=24;A=blue;LINK box
FOR L=18 TO 72 STEP 54;MOVE L,96;P=card_back;LINK scene;NEXT
L=18;V=first;GOSUB turn_over
LINK tell;PRINT 99-first" HIGHER, "first" LOWER"'
LINK say;PRINT "YOUR CALL (H/L)?"'
call: LINK key;called=K;IF K=13 GOTO call
IF K=72 OR K=76 GOTO wager
LINK say;PRINT "H IS HIGHER, L IS LOWER"'
LINK buzz;GOTO call
wager: MOVE 60,122;X=1;Y=3;A=blue;P=down_arrow
IF called=72 THEN P=up_arrow
LINK stencil;MOVE 0,0;X=128;Y=24;A=blue;LINK box
X=22;Y=14;LINK jot;PRINT "YOUR STAKE?"'
ask: MOVE 80,14;X=46;Y=7;A=5;LINK field;stake=K
IF $reply="ALL" OR $reply="A" THEN stake=money
IF $reply="HALF" OR $reply="H" THEN stake=(money+1)/2
IF stake>=0 AND stake<=money GOTO reveal
LINK say;IF stake<0 PRINT "A NUMBER, ALL OR HALF"'
IF stake>0 PRINT "YOU HAVE ONLY "money'
LINK buzz;GOTO ask

reveal: LINK say;PRINT stake" ON "
IF called=72 PRINT "HIGHER"'
IF called=76 PRINT "LOWER"'
REM THE MORE THERE IS TO LOSE, THE LONGER THE DRUMS ROLL
FOR I=0 TO 2+12*stake/money;X=127;Y=6;LINK noise;WAIT;NEXT
L=72;V=second;GOSUB turn_over;LINK tell
IF (second>first)&1=(called=72)&1 GOTO gain
PRINT "WRONG: YOU LOSE "stake';money=money-stake;$text="ECC"
GOTO settle
gain: PRINT "RIGHT: YOU WIN "stake';money=money+stake
$text="Gce"
settle: GOSUB purse;Y=18;LINK play
IF money=0 LINK tell;PRINT "YOU ARE BROKE"'
IF money=0 LINK lose;GOTO over
IF money>9999 GOTO bank
LINK say;PRINT "RETURN: DEAL  N: CASH IN"'
DO LINK key;UNTIL K=13 OR K=32 OR K=89 OR K=78
MOVE 60,122;X=8;Y=24;A=green;LINK box;IF K<>78 GOTO deal
LINK tell;PRINT "YOU LEAVE WITH "money';GOTO over
bank: IF !best=0 OR round<!best THEN !best=round;LINK keep
MOVE 8,96;X=112;Y=76;A=green;LINK box
MOVE 8,104;P=banner;LINK scene
X=65;Y=138;A=#23;LINK caption;PRINT "THE BANK"'
Y=112;LINK caption;PRINT "IS BROKEN!"'
LINK tell;PRINT "IN "round" ROUNDS. BEST "!best';LINK win
FOR I=1 TO 30;X=20+I*7%24;Y=4;LINK tone;WAIT;NEXT
over: LINK offer;GOTO game

turn_over: REM THE CARD AT L NARROWS, AND OPENS TO SHOW V
FOR I=6 TO 18 STEP 6;A=green;X=I;Y=76;MOVE L,96;LINK box
MOVE (L+38-I),96;LINK box;NEXT;X=15;Y=4;LINK noise
MOVE L,96;P=card_face;LINK scene
?pen=red;X=L+21;Y=116;A=#35;LINK caption;PRINT V'
?pen=yellow;RETURN
purse: REM A PILE OF CHIPS FOR EACH DIGIT OF THE MONEY
MOVE 18,44;X=92;Y=49;A=green;LINK box;V=money
FOR J=0 TO 3;H=V%10;IF J=3 THEN H=V;IF H>11 THEN H=11
A=J?chip_colours;P=chip;MOVE (90-23*J),44
IF H THEN FOR I=1 TO H;LINK scene;PLOT 0,0,4;NEXT
V=V/10;NEXT;Y=26;LINK say_at;PRINT "YOU HAVE "money';RETURN

pictures: REM THE TABLE, THE CARDS AND THE CHIPS
//built
:table BYTES a_box,red,4,0,120,141,a_box,red,2,4,124,133,a_box,green,6,3,116,135,a_box,green,4,7,120,127,0
:card_back BYTES a_box,blue,0,0,38,76,a_box,yellow,1,2,36,72,a_box,#BB,3,6,32,64,an_oval,yellow,13,26,12,24
  BYTES an_oval,red,16,32,6,12,0
:card_face BYTES a_box,blue,0,0,38,76,a_box,yellow,1,2,36,72,an_oval,blue,3,62,4,8,an_oval,blue,31,6,4,8,0
:banner BYTES a_box,yellow,0,0,112,64,a_box,red,2,3,108,58,0
:chip BYTES a_box,blue,0,0,18,5,a_box,chosen,1,1,16,3,a_box,green,4,1,1,3,a_box,green,13,1,1,3,0
:chip_colours BYTES yellow,orange,red,#66
:up_arrow BYTES 1,8
| ...##...
| ..####..
| .######.
| ########
| ..####..
| ..####..
| ..####..
| ..####..
:down_arrow BYTES 1,8
| ..####..
| ..####..
| ..####..
| ..####..
| ########
| .######.
| ..####..
| ...##...
//end
RETURN
