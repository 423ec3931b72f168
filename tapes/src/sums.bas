// Sums Tester. The clock runs only while an answer is awaited.
//use letters paint tap best
//name answer #2800 as typed
//name question Q
//name score S
//name clock T in frames
//name first B
//name second C
//name sign O
//name solution R
//name typed L how many characters
//title SUMS
PRINT " TEN SUMS IN SIXTY SECONDS. THE"'
PRINT " CLOCK RUNS ONLY WHILE I WAIT"'
PRINT " FOR YOU. GET ALL TEN RIGHT TO"'
PRINT " SET A RECORD TIME."''
PRINT " X IS TIMES, AND / DIVIDED BY."''
PRINT " TYPE EACH ANSWER, THEN return."'
PRINT " delete RUBS OUT."
GOSUB house;GOSUB pictures;@=0
$best_file="SUMS.BEST";LINK recall;LINK start

game: score=0;clock=3600;question=0;A=blue;LINK colour_page
MOVE 0,0;P=classroom;LINK scene;A=yellow;P=lamp
FOR I=0 TO 9;MOVE (6+12*I),29;LINK scene;NEXT;GOSUB seconds
next_sum: question=question+1;GOSUB make_sum;GOSUB wipe
LINK tell;PRINT "SUM "question" OF 10"';LINK say;PRINT '
X=65;Y=118;A=#24;LINK caption;PRINT first" "$sign" "second'
LINK skip_held
retry: typed=0
show: typed?answer=13;MOVE 24,64;X=80;Y=42;A=blue;LINK box
?pen=green;?wide=3;?tall=5;X=66;Y=68;LINK centre
IF typed=0 PRINT "?"
PRINT $answer';LINK small_letters;?pen=yellow
read: A=(clock-1)%60+1;LINK tap;J=K;clock=clock-A+?frames_left
IF J=0 GOSUB seconds;IF clock=0 GOTO time_up
IF J=127 AND typed>0 THEN typed=typed-1;GOTO show
IF J>31 AND J<91 AND typed<4 GOTO add
IF J<>13 GOTO read
N=0;FOR I=0 TO typed-1;N=10*N+I?answer-48
IF I?answer<48 OR I?answer>57 THEN N=-1;I=typed
NEXT;IF N>=0 GOTO mark
LINK say;PRINT "DIGITS ONLY, PLEASE"';LINK rasp;GOTO retry
add: typed?answer=J;typed=typed+1;GOTO show

mark: LINK say;A=red;P=cross;$text="ECC"
IF N=solution THEN score=score+1;A=green;P=tick;$text="Gce"
IF N=solution PRINT "RIGHT!"'
IF N<>solution PRINT "NO, IT IS "solution'
MOVE 100,70;X=2;Y=4;LINK stencil
MOVE (12*question-6),29;X=8;Y=15;LINK oval
Y=12;LINK play;X=50;LINK #FB83;IF question<10 GOTO next_sum
$text="FINISHED";GOTO report
time_up: $text="TIME IS UP!";LINK rasp
report: GOSUB wipe;X=65;Y=138;A=#12;LINK caption;PRINT $text'
Y=92;A=#35;LINK caption;PRINT score"/10"'
E=(3600-clock+5)/6;IF E=0 THEN E=1
Y=68;A=#12;LINK caption;PRINT "IN "E/10"."E%10" SECONDS"'
J=0;IF score=10 THEN J=(!best=0 OR E<!best)&1
IF J THEN !best=E;LINK keep
Y=181;LINK say_at;IF J PRINT "A NEW RECORD!"
N=!best
IF J=0 AND N>0 PRINT "RECORD "N/10"."N%10" SECONDS"
PRINT ';LINK tell;IF score<9 PRINT "KEEP PRACTISING"
IF score>8 PRINT "WELL DONE!"
IF score>8 AND 60*score>E PRINT " QUICK, TOO!"
PRINT ';IF score>8 LINK win
IF score<9 LINK lose
X=30;LINK #FB83;LINK offer;GOTO game

make_sum: J=ABS RND%4;IF J>1 GOTO product
DO first=ABS RND%98+2;second=ABS RND%98+2
UNTIL J=0 OR first-second>1;sign=CH"+";solution=first+second
IF J=1 THEN sign=CH"-";solution=first-second
RETURN
product: first=ABS RND%11+2;second=ABS RND%11+2
sign=CH"X";solution=first*second
IF J=3 THEN sign=CH"/";solution=first;first=first*second
RETURN
wipe: MOVE 6,56;X=116;Y=104;A=blue;LINK box;RETURN
seconds: REM THE BAR SHRINKS, AND TICKS IN RED FOR THE LAST TEN
N=(clock+59)/60;MOVE 4,168;X=120;Y=8;A=blue;LINK box
A=green;IF N<11 THEN A=red;LINK blip
X=2*N;Y=8;IF N LINK box
MOVE 58,180;X=12;Y=7;A=blue;LINK box
X=64;Y=180;LINK centre;PRINT N';RETURN

pictures: REM THE BLACKBOARD AND THE MARKS
//built
:classroom BYTES a_box,orange,2,50,124,114,a_box,blue,5,55,118,105,a_box,yellow,0,48,128,3,0
:lamp BYTES an_oval,chosen,0,0,8,15,an_oval,blue,1,2,6,11,0
:tick BYTES 1,6
| .......#
| ......##
| .....##.
| ##..##..
| .####...
| ..##....
:cross BYTES 1,6
| ##...##.
| .##.##..
| ..###...
| ..###...
| .##.##..
| ##...##.
//end
RETURN
