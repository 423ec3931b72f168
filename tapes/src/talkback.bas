// Talkback. It keeps 45056 samples of one bit, from #8200 to #97FF, at 125 cycles each.
//use
//name sample #80 an address
//name bit_count #82 in steps of 32
//name delay #83 in turns of 5 cycles
//name busy #84
//name far_end #85 an address
//name progress #8140 the row of the bar, which has a cell for each page
//name has_sound R
//title TALKBACK
PRINT " I HEAR THE CASSETTE INPUT."''
PRINT " r RECORD  p PLAY   b BACKWARDS"'
PRINT " f FAST    s SLOW   esc STOP"
GOSUB house;GOSUB setup;has_sound=0;GOSUB wipe
$text="READY. PRESS R TO RECORD."

menu: GOSUB message;FOR I=0 TO 28 STEP 4;I!progress=#40404040;NEXT
read: LINK key;J=K;IF J=13 GOTO read
IF J=CH"R" GOTO listen
I=(J=CH"P" OR J=CH"F" OR J=CH"S" OR J=CH"B")&1
IF I=0 THEN $text="PRESS R, P, B, F OR S.";GOTO menu
$text="NOTHING TO PLAY: RECORD FIRST."
IF has_sound=0 LINK buzz;GOTO menu
$text="PLAYING...";?delay=9
IF J=CH"F" THEN $text="PLAYING LIKE A MOUSE...";?delay=1
IF J=CH"S" THEN $text="PLAYING LIKE A GIANT...";?delay=22
IF J=CH"B" THEN $text="...GNIYALP"
GOSUB message;IF J=CH"B" LINK reverse
GOSUB rewind;LINK replay;IF J=CH"B" LINK reverse
$text="READY.";GOTO menu

listen: $text="PRESS A KEY, THEN SPEAK.";GOSUB message;LINK key
$text="RECORDING...";GOSUB message
?delay=9;GOSUB rewind;LINK record;PRINT $7;GOSUB wipe;T=0
REM DRAW HOW BUSY EACH PART IS
FOR X=0 TO 43;!sample=#8200+X*128;LINK measure;T=T+?busy
N=(?busy+18)/19;MOVE (X+10),(7-N);DRAW (X+10),(7+N);NEXT
has_sound=(T>0)&1;$text="RECORDED. PRESS P TO HEAR IT."
IF T=0 THEN $text="NO SOUND CAME IN. TRY AGAIN."
GOTO menu

message: !#DE=#8120;LINK #FE22;PRINT " "$text;RETURN
rewind: ?sample=0;?(sample+1)=#82;?bit_count=0;Y=0;RETURN
wipe: FOR I=#8160 TO #81FC STEP 4;!I=#40404040;NEXT
!#DE=#281A0;PRINT "0";!#DE=#1C81A0;PRINT "5.6"
MOVE 10,7;DRAW 53,7;RETURN

// A branch takes a cycle more if it crosses a page, so these loops are assembled at the start of one.
setup: ?#3FE=#E2;?#3FF=#F6;REM PLOT AS AFTER CLEAR 0
//data
Q=P;P=#2800
// With a delay of 9 this takes 99 cycles with its JSR. Every eighth call carries into the address, with no branch.
[:next_sample CLC;LDA bit_count;ADC @32;STA bit_count
  TYA;ADC sample;STA sample;TYA;ADC sample+1;STA sample+1
  TAX;LDA @#CC;STA progress+5-#82,X;LDX delay
:_wait DEX;BNE _wait;LDA sample+1;CMP @#98;RTS
// Recording and playing add 26 each, which makes 125.
:record LDA speaker;ASL A;ASL A;ASL A
  LDA (sample),Y;ROL A;STA (sample),Y
  JSR next_sample;BNE record;RTS
// Eight rotations leave each byte as it was.
:replay LDA (sample),Y;CMP @#80;ROL A;STA (sample),Y
  AND @1;ORA @4;STA #B003;JSR next_sample;BNE replay;RTS;]
P=Q
//end
//built
// Counts the bytes among 128 that are not all of one level.
:measure LDY @127;LDA @0;STA busy
:_next LDA (sample),Y;TAX;INX;CPX @2;BCC _still;INC busy
:_still DEY;BPL _next;RTS

// Turns the recording end for end, by exchanging bytes from its two ends and turning each round.
:reverse LDY @0;STY sample;LDA @#82;STA sample+1;LDA @255;STA far_end;LDA @#97;STA far_end+1
:_pair LDA (sample),Y;STA busy;LDA (far_end),Y;LDX @8;LSR A
:_bit ROL busy;ROR A;DEX;BNE _bit;STA (far_end),Y;LDA busy;STA (sample),Y
  DEC far_end;INC sample;BNE _pair;DEC far_end+1;INC sample+1;LDA sample+1;CMP @#8D;BNE _pair;RTS
//end
RETURN
