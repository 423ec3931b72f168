// Biorhythm. A date is kept as a day number, with years that begin in March so that a leap day ends them.
//use line letters paint tap
//name born B
//name today T
//name middle C the day in the middle of the chart
//name marked N the day that the marker is on
//name year U
//name month V
//name day W
//name period E
//name cycle G 0 physical, 1 emotional or 2 intellectual
GOSUB heading
PRINT " THREE CYCLES ARE SAID TO START"'
PRINT " AT BIRTH: PHYSICAL (23 DAYS),"'
PRINT " EMOTIONAL (28) AND MENTAL (33)."
PRINT " WHERE ARE YOURS TODAY?"''
PRINT " z x     A DAY BACK OR ON"'
PRINT " "$143" "$154"     A FORTNIGHT BACK OR ON"'
PRINT " space   BACK TO TODAY"'
PRINT " return  OTHER DATES"
GOSUB house;GOSUB tables;@=0;today=0;LINK start

dates: GOSUB heading;PRINT " TYPE EACH NUMBER, THEN return."
PRINT ''"           YEAR   MONTH  DAY"''" BORN"''" TODAY"
R=#8100;O=0;GOSUB ask_date;born=S
DO R=#8140;O=today;GOSUB ask_date
$text=" THAT IS BEFORE YOU WERE BORN";IF S<born LINK refuse
UNTIL S>=born;today=S;marked=S;LINK skip_held

chart: middle=marked;A=blue;LINK colour_page
MOVE 0,0;P=legend;LINK scene;?pen=yellow
FOR I=-14 TO 14 STEP 7;MOVE (62+4*I),60;X=1;Y=105;A=#A2
LINK box;NEXT;FOR I=-14 TO 14;MOVE (62+4*I),111
X=1;Y=3;A=green;LINK box;NEXT
FOR H=-1 TO 1;S=middle+14*H;GOSUB calendar;X=63+46*H;Y=50
LINK centre;PRINT day" "$months+4*month';NEXT
X=13;Y=37;LINK write;PRINT "PHYSICAL"'
Y=26;LINK write;PRINT "EMOTIONAL"'
Y=15;LINK write;PRINT "MENTAL"'
?pen=green;LINK say;PRINT "ARROWS MOVE  RETURN: NEW"'
FOR cycle=0 TO 2;GOSUB wave;NEXT

mark: GOSUB marker;GOSUB readings
DO A=0;LINK steer;UNTIL K<14 OR K=32;J=K;GOSUB marker
IF J=13 GOTO dates
I=-1;IF J=go_right OR J=go_up THEN I=1
IF J>go_right THEN I=14*I
IF J=32 THEN I=today-marked
IF marked+I<born THEN I=born-marked;LINK buzz
marked=marked+I;LINK blip
IF ABS(marked-middle)>14 GOTO chart
GOTO mark
marker: MOVE (62+4*(marked-middle)),58;X=1;Y=110;A=red
LINK invert;RETURN

wave: REM A THICK LINE, WITH A BLOB ON EACH CRITICAL DAY
period=23+5*cycle;A=cycle?tints;?pen=A
J=(middle-born+14*period-14)%period;L=0
FOR I=6 TO 118 STEP 4;H=112+SS(33*cycle+J)/192
IF L THEN MOVE (I-4),(L+1);DRAW I,(H+1)
IF L THEN MOVE (I-4),(L-1);DRAW I,(H-1)
IF L THEN MOVE (I-4),L;DRAW I,H
IF J=0 OR ABS(2*J-period)<2 THEN MOVE (I-1),(H-3);GOSUB blob
L=H;J=(J+1)%period;NEXT
X=120-30*cycle;Y=20;LINK tone;RETURN
blob: X=3;Y=7;LINK oval;RETURN

readings: REM THE MARKED DAY, AND WHERE EACH CYCLE IS
S=marked;GOSUB calendar;?pen=yellow;Y=183;LINK say_at
PRINT $weekdays+marked%7*4" "day" "$months+4*month" "year'
?pen=green;Y=172;LINK say_at
IF marked=today PRINT "TODAY: "
PRINT marked-born" DAY";IF marked-born<>1 PRINT "S"
PRINT " OLD"';?pen=yellow
MOVE 64,15;X=64;Y=29;A=blue;LINK box
FOR cycle=0 TO 2;period=23+5*cycle;J=(marked-born)%period
H=SS(33*cycle+J);$text="RISING"
IF 4*J>period AND 4*J<3*period THEN $text="FALLING"
IF ABS H>9900 THEN $text="PEAK";IF H<0 THEN $text="LOW"
IF J=0 OR ABS(2*J-period)<2 THEN $text="CRITICAL"
X=64;Y=37-11*cycle;LINK jot;H=(H+10050)/100-100
IF H>0 PRINT "+"
PRINT H';X=88;LINK jot;PRINT $text';NEXT;RETURN

ask_date: REM GIVE DAY NUMBER S. RETURN ALONE KEEPS DAY O.
!#DE=R;FOR I=R+11 TO R+27 STEP 4;!I=#20202020;NEXT
$text=" RETURN KEEPS THE SAME TODAY"
IF O>0 AND S>=born THEN A=text&255;X=text/256;LINK foot
?#E0=11;$text=" A YEAR HAS FOUR DIGITS"
L=1000;H=9999;GOSUB number;IF K<0 THEN S=O;RETURN
year=K;O=0;?#E0=18;$text=" A MONTH IS FROM 1 TO 12"
L=1;H=12;GOSUB number;month=K;H=month?lengths
I=(year%100>0 OR year%400=0 AND year%4=0 AND month=2)
IF I THEN H=29
?#E0=25;$text=" THAT MONTH HAS DAYS 1 TO 30"
!(text+26)=#D3030+H/10+H%10*256;GOSUB number;day=K
IF month<3 THEN month=month+12;year=year-1
GOSUB new_year;S=I+(153*(month-3)+2)/5+day-1;RETURN
number: REM READ K, FROM L TO H
A=4;LINK line;IF K>=L AND K<=H THEN RETURN
IF O>0 AND ?reply=13 THEN RETURN
LINK refuse;LINK erase;GOTO number

calendar: REM THE YEAR, MONTH AND DAY OF DAY NUMBER S
year=S*400/146097+2;DO year=year-1;GOSUB new_year;UNTIL I<=S
I=S-I;month=(5*I+2)/153;day=I-(153*month+2)/5+1
IF month>9 THEN year=year+1
RETURN
new_year: I=365*year+year/4-year/100+year/400;RETURN

heading: REM THE BIG TITLE
//title BIORHYTHM
RETURN

tables: REM SS IS 10000 TIMES THE SINE FOR EACH DAY OF A CYCLE
REM TWO SINES GIVE THE NEXT, WHICH IS QUICKER THAN SIN
DIM SS(98);FOR cycle=0 TO 2;period=23+5*cycle;J=33*cycle
%A=2*PI/period;H=%(65536*COS%A+.5);L=%(10000*SIN%A+.5);S=0
FOR I=J TO J+period-1;SS(I)=S;O=S;S=L;L=H*S/32768-O
NEXT;NEXT
//built
:lengths BYTES 0,31,28,31,30,31,30,31,31,30,31,30,31
:months TEXT "MAR";TEXT "APR";TEXT "MAY";TEXT "JUN";TEXT "JUL";TEXT "AUG"
  TEXT "SEP";TEXT "OCT";TEXT "NOV";TEXT "DEC";TEXT "JAN";TEXT "FEB"
:weekdays TEXT "WED";TEXT "THU";TEXT "FRI";TEXT "SAT";TEXT "SUN";TEXT "MON";TEXT "TUE"
:tints BYTES red,yellow,green
:legend BYTES a_box,green,4,112,117,1,a_box,red,3,37,7,7,a_box,yellow,3,26,7,7,a_box,green,3,15,7,7,0
//end
RETURN
