// Matches. The Atom tries to leave 1, 5, 9, 13 and so on.
//use letters paint
//name left M
//name pile S at the start
//name taken N
//name won W
//name lost L
//name losses R in a row; after two, the piles to aim for are shown
//title MATCHES
PRINT " WE TAKE TURNS TO BURN ONE, TWO"'
PRINT " OR THREE MATCHES. YOU START."''
PRINT " WHOEVER MUST TAKE THE LAST ONE"'
PRINT " LOSES. I NEVER SLIP, BUT THERE"'
PRINT " IS A WAY TO BEAT ME."''
PRINT " "$145" "$146" "$147"  TAKE THAT MANY"
GOSUB house;GOSUB pictures;@=0;won=0;lost=0;losses=0
LINK start

game: pile=21+ABS RND%12;A=blue;LINK colour_page;GOSUB scores
FOR left=1 TO pile;GOSUB corner;A=red;P=match
IF losses>1 AND left%4=1 THEN A=green
LINK scene;X=15;Y=1;LINK noise;NEXT;left=pile;GOSUB count
LINK tell;IF losses<2 PRINT "YOU START"'
IF losses>1 PRINT "HINT: BURN UP TO A GREEN"'
turn: LINK say;PRINT "TAKE 1, 2 OR 3?"'
read: LINK key;taken=K-48;IF K=13 GOTO read
IF taken>0 AND taken<4 AND taken<=left GOTO take
LINK say;IF taken>0 AND taken<4 PRINT "ONLY "left" LEFT"'
IF taken<1 OR taken>3 PRINT "ONLY 1, 2 OR 3, PLEASE"'
LINK buzz;GOTO read
take: LINK say;PRINT ';T=taken
LINK tell;PRINT "YOU TAKE "T';GOSUB burn;IF left=0 GOTO defeat
X=25;LINK #FB83;taken=(left-1)%4
IF taken=0 THEN taken=1+ABS RND%3;IF left=1 THEN taken=1
LINK tell;PRINT "YOU TOOK "T", I TAKE "taken'
GOSUB burn;IF left GOTO turn

won=won+1;losses=0;$text="YOU WIN!";GOSUB verdict
LINK tell;PRINT "I TOOK THE LAST. OUCH!"'
FOR I=1 TO 10;MOVE (11*I),30;GOSUB light
X=60-3*I;Y=20;LINK tone;WAIT;WAIT;NEXT
LINK win;GOTO over
defeat: lost=lost+1;losses=losses+1;$text="I WIN";GOSUB verdict
MOVE 20,40;P=spent;LINK scene
LINK tell;IF pile%4<>1 PRINT "YOU TOOK THE LAST"'
IF pile%4=1 PRINT "BAD LUCK: "pile" ALWAYS LOSES"'
LINK lose
over: LINK offer;GOTO game
verdict: MOVE 0,152;X=128;Y=24;A=blue;LINK box
X=66;Y=120;A=#35;LINK caption;PRINT $text'
scores: ?pen=green;Y=183;LINK say_at
PRINT "YOU "won"    ATOM "lost';?pen=yellow;RETURN
light: A=red;P=match;LINK scene
PLOT 0,0,42;P=flame;LINK scene;RETURN

burn: REM EACH MATCH FLARES, AND BURNS DOWN
FOR J=1 TO taken;GOSUB corner;PLOT 0,0,36;P=flame;LINK scene
X=15;Y=20;LINK noise;FOR I=1 TO 4;X=7;Y=22;A=blue;LINK box
PLOT 0,0,-9;LINK scene;X=63;Y=9;LINK noise;NEXT
X=7;Y=22;LINK box;left=left-1;GOSUB count;NEXT;RETURN
corner: MOVE ((left-1)%16*7+8),(90-(left-1)/16*62);RETURN
count: MOVE 20,154;X=88;Y=21;A=blue;LINK box
X=65;Y=154;A=#23;LINK caption;PRINT left" LEFT"';RETURN

pictures: REM A MATCH AND ITS FLAME
//built
:match BYTES a_box,yellow,2,0,2,42,a_box,orange,4,0,1,42,an_oval,chosen,1,39,5,13,0
:spent BYTES a_box,yellow,0,0,44,9,a_box,orange,0,0,44,3,a_box,#BB,44,1,28,7,an_oval,#BB,68,-3,16,16
  BYTES an_oval,red,74,1,5,7
  BYTES an_oval,#66,73,18,5,10,an_oval,#66,76,31,8,15,an_oval,#66,70,48,11,21,0
:flame BYTES an_oval,red,0,0,7,15,an_oval,red,2,8,3,14,an_oval,yellow,2,2,3,11,0
//end
RETURN
