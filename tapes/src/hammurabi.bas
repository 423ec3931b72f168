// Hammurabi. The reign ends when nobody is left, and is judged every ten years.
//use line letters paint field best
//name people H
//name acres L
//name store S in bushels
//name year T
//name price C of an acre
//name food F
//name seed D
//name starved V in the whole reign
//name limit M the most that an order can be
//name row R of the question
//title HAMMURABI
PRINT " O KING, SUMARIA IS YOURS. EACH"'
PRINT " YEAR, TRADE LAND, FEED YOUR"'
PRINT " PEOPLE AND SOW. IN TEN YEARS"'
PRINT " THE SCRIBES WILL JUDGE YOU."''
PRINT " A PERSON EATS 15 BUSHELS AND"'
PRINT " CAN SOW 25. AN ACRE TAKES 2,"'
PRINT " AND COSTS FROM 16 TO 24."''
PRINT " TYPE EACH ORDER, THEN return."
GOSUB house;GOSUB pictures;@=0
$best_file="KING.BEST";LINK recall;LINK start

reign: people=100;store=3000;acres=1000;year=1;starved=0
LINK black_page;MOVE 0,116;P=city;LINK scene
P=palm;X=1;Y=1;A=white;MOVE 72,121;LINK stencil
MOVE 168,121;LINK stencil;FOR J=0 TO 1;GOSUB storey;NEXT
MOVE 0,101;X=256;Y=2;A=#88;LINK box;GOSUB kingdom
row=78;GOSUB next_row;PRINT "O KING, LIVE FOR EVER!"'
GOSUB next_row;PRINT "YOUR PEOPLE AWAIT YOUR FIRST ORDERS."'

orders: MOVE 4,44;X=248;Y=1;A=grey;LINK box
price=20+RND%5;GOSUB needs;row=34;GOSUB next_row
limit=store/price;O=price
PRINT "LAND IS "price" AN ACRE. BUY (0-"limit")?"';GOSUB ask
IF N THEN acres=acres+N;store=store-N*price;GOTO feed
row=34;Y=row;LINK say_at;PRINT ';GOSUB next_row
limit=acres;O=0
PRINT "LAND IS "price" AN ACRE. SELL (0-"limit")?"';GOSUB ask
acres=acres-N;store=store+N*price
feed: IF N GOSUB kingdom;GOSUB needs
limit=store;O=1;GOSUB next_row;PRINT "BUSHELS FOR FOOD ("
IF store>=15*people PRINT 15*people" FEEDS ALL)?"'
IF store<15*people PRINT store" FEEDS JUST "store/15")?"'
GOSUB ask;food=N;store=store-N;GOSUB kingdom
limit=store;GOSUB room;IF seed>store THEN seed=store
GOSUB next_row;PRINT "BUSHELS TO SOW ("seed" AT BEST)?"'
GOSUB ask;store=store-N;IF N<seed THEN seed=N

REM THE YEAR: U EATEN BY RATS, W REAPED, AND SO ON
U=ABS RND%(store/2+1);W=seed/4+ABS RND%(4*seed+1)
E=people-food/15;IF E<0 THEN E=0
people=people-E;starved=starved+E
B=people/20+RND%(1+people/20);people=people+B
G=0;IF ABS RND%8=0 THEN G=people/3+RND%(1+people/4)
people=people-G;store=store-U+W
GOSUB clean;row=78;GOSUB next_row
PRINT "O KING, I BEG TO REPORT ON YEAR "year"."
IF N>seed PRINT " SEED WAS WASTED."
PRINT ';GOSUB grow;GOSUB next_row
IF seed=0 PRINT "NOTHING WAS SOWN, SO NOTHING GREW."'
$text="FAIR";IF W<3*seed/2 THEN $text="WRETCHED"
IF W>3*seed THEN $text="GLORIOUS"
IF seed PRINT "A "$text" HARVEST BROUGHT IN "W" BUSHELS."'
IF U GOSUB next_row;PRINT "RATS ATE "U" BUSHELS."';GOSUB rats
GOSUB next_row;IF E=0 PRINT "NOBODY";$text="CEG"
IF E PRINT E" OF YOUR PEOPLE";$text="EDC"
PRINT " STARVED. BIRTHS: "B"."
IF G PRINT " PLAGUE TOOK "G"!"
PRINT ';Y=25;LINK play;IF G GOSUB plague
IF people=0 GOTO ruin
year=year+1;GOSUB kingdom;IF year%10<>1 GOTO orders

REM THE JUDGEMENT. ONLY THE FIRST CAN SET A RECORD.
N=people+acres/10+store/200-starved;IF N<0 THEN N=0
IF year=11 AND N>!best THEN !best=N;LINK keep
$text="TERRIBLE";IF N>=80 THEN $text="UNREADY"
IF N>=160 THEN $text="TOLERABLE"
IF N>=230 THEN $text="WISE"
IF N>=300 THEN $text="GREAT"
X=128;Y=26;A=#22;LINK caption;PRINT "HAMMURABI THE "$text'
LINK tell
PRINT "RENOWN "N". THE BEST IN TEN YEARS IS "!best'
IF N<160 LINK lose
IF N>=160 LINK win
LINK say
PRINT "RETURN: A NEW KING   R: REIGN ON   ESC STOPS"'
DO LINK key;UNTIL K=13 OR K=82 OR K=89 OR K=78
IF K=78 END
IF K<>82 GOTO reign
MOVE 0,0;X=256;Y=46;A=black;LINK box;GOTO orders
ruin: GOSUB kingdom;X=128;Y=26;A=#22;LINK caption
PRINT "NOBODY IS LEFT"';LINK tell
PRINT "O KING, YOUR REIGN HAS ENDED IN YEAR "year'
LINK lose;LINK offer;GOTO reign

ask: REM READ AN ORDER N. EACH OF IT COSTS O BUSHELS.
MOVE 210,(row+10);X=46;Y=7;A=7;LINK field;N=K
IF ?reply=13 AND O<>1 THEN N=0
IF N>=0 AND N<=limit GOTO accept
LINK say;PRINT "O KING, "
IF ?reply=13 PRINT "NAME AN AMOUNT, EVEN IF IT IS 0"';N=0
IF N<0 PRINT "YOUR SCRIBE WRITES ONLY WHOLE NUMBERS"'
IF N>0 AND O=0 PRINT "YOU HAVE ONLY "acres" ACRES"'
IF N>0 AND O=1 PRINT "THE GRANARY HOLDS ONLY "store'
IF N>0 AND O>1 PRINT "YOUR GRAIN WILL BUY ONLY "limit" ACRES"'
LINK buzz;GOTO ask
accept: LINK blip
needs: GOSUB room;LINK say
PRINT "A FULL YEAR NEEDS "15*people" FOOD AND "seed" SEED"'
RETURN
room: seed=2*acres;IF seed>25*people THEN seed=25*people
RETURN
next_row: X=4;Y=row;LINK jot;row=row-10;RETURN
clean: MOVE 0,0;X=256;Y=88;A=black;LINK box;RETURN

kingdom: REM A FIGURE IS 10 PEOPLE, AND A SACK 250 BUSHELS
A=black;X=72;Y=44;MOVE 0,121;LINK box
MOVE 184,121;LINK box
MOVE 0,90;X=256;Y=9;LINK box;A=white
J=(people+5)/10;IF J=0 AND people>0 THEN J=1
IF J>27 THEN J=27
P=subject;X=0;Y=J;LINK crowd
J=(store+249)/250;IF J>27 THEN J=27
P=sack;X=184;Y=J;LINK crowd
X=4;Y=91;LINK jot;PRINT people" PEOPLE"'
X=128;A=#11;LINK caption;PRINT "YEAR "year"   "acres" ACRES"'
X=219;LINK caption;PRINT store" BUSHELS"'
REM THE TEMPLE RISES BY A STOREY EVERY THREE YEARS
J=2+year/3;IF J>5 THEN J=5
storey: MOVE (90+6*J),(121+10*J);X=76-12*J;Y=9;A=grey;LINK box
X=70-12*J;A=white;LINK box;MOVE 123,(121+10*J);X=10;Y=10
A=black;LINK box;P=stairs;LINK scene;RETURN

grow: REM THE CORN COMES UP, AS TALL AS THE HARVEST IS GOOD
MOVE 0,101;X=256;Y=15;A=black;LINK box;J=seed/64
IF J>31 THEN J=31
IF seed=0 THEN RETURN
FOR I=0 TO J;MOVE (8*I+3),101;X=1;Y=1+2*W/seed;A=white
LINK box;PLOT 0,-3,Y;Y=1;P=ear;LINK stencil
X=120-2*I;Y=3;LINK tone;NEXT;RETURN
rats: FOR I=240 TO 160 STEP -8;X=1;Y=1;P=rat
MOVE I,(row+10);A=white;LINK stencil;X=12+I%16;Y=4;LINK tone
WAIT;WAIT;X=1;Y=1;A=black;LINK stencil;NEXT;RETURN
plague: FOR I=1 TO 4;MOVE 0,116;X=256;Y=76;A=white
LINK invert;X=250;Y=40;LINK tone;NEXT;RETURN

pictures: REM THE CITY, AND CODE THAT DRAWS A CROWD
//name crowd_left #80
//name crowd_size #81
//built
:city BYTES a_box,grey,0,1,0,4,an_oval,white,22,55,17,17,an_oval,black,27,57,16,16
  BYTES a_box,white,60,66,1,1,a_box,white,78,52,1,1,a_box,white,98,70,1,1,a_box,white,8,60,1,1,a_box,white,160,64,1,1
  BYTES a_box,white,182,71,1,1,a_box,white,204,56,1,1,a_box,white,230,66,5,1,a_box,white,232,64,1,5,0
:stairs BYTES a_box,white,1,0,8,1,a_box,white,1,2,8,1,a_box,white,1,4,8,1,a_box,white,1,6,8,1,a_box,white,1,8,8,1,0
:subject BYTES 1,13
| ..##....
| .####...
| ..##....
| ........
| .####...
| ######..
| #.##.#..
| #.##.#..
| .####...
| .####...
| .####...
| .#..#...
| .#..#...
:sack BYTES 1,11
| .#.#.#..
| ..###...
| ........
| ..###...
| .#####..
| #######.
| ###.###.
| ##.#.##.
| ###.###.
| #######.
| .#####..
:ear BYTES 1,5
| ...#....
| ..#.#...
| ...#....
| ..#.#...
| ...#....
:rat BYTES 2,6
| ...#............
| ..##.####.....#.
| .#.########....#
| ############..#.
| ...###########..
| ....#....#......
:palm BYTES 2,24
| ...###...###....
| .######.######..
| ##...#####...##.
| ...#########....
| ..###.###.###...
| .##..##.##..##..
| .#..##.#.##..#..
| .#..#..#..#..#..
| ....#..#..#.....
| .......##.......
| .......#........
| .......##.......
| ........#.......
| .......##.......
| ........#.......
| .......##.......
| ........#.......
| .......##.......
| .......#........
| .......##.......
| .......#........
| ......###.......
| ......##........
| ......###.......

// Draws the shape at P Y times, in rows of nine from X across.
:crowd STX crowd_left;STY crowd_size;LDA @121;STA cursor_y
:_row LDA crowd_left;STA cursor_x
:_next DEC crowd_size;BMI _end;LDA @white;LDX @1;LDY @1;JSR stencil
  LDA cursor_x;CLC;ADC @8;STA cursor_x;SEC;SBC crowd_left;CMP @72;BCC _next
  LDA cursor_y;ADC @14;STA cursor_y;BNE _row
:_end RTS
//end
RETURN
