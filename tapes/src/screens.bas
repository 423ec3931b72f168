// Screens: write pages of text, and play them as a slide show. Page N is the 512 bytes from #8000+512*N.
// It uses no shared routines: ESC must not stop it, and it should fit a 12K
// Atom. BASIC ignores ESC while keyboard row 15
// is selected. The reader here sees it, and comes to the error handler by BRK.
//name pages T
//name last_page E
//name cursor Q
//name typed #80
//name was_escape #81
//name frames_left #82
//name last_key #83 its number in the matrix, where RETURN is 13
//name from #84 an address
//name onto #86 an address
DIM A(14),H(9),B(127),ZZ(last_label);@=0;GOSUB banner;GOSUB assemble
$H="GOTO 5000";?16=H;?17=H&#FFFF/256
V=!#20A;LINK blank;!#20A=V&#FFFF0000|reader
// Count the pages, copying the blank screen to each.
?#8000=32;pages=0
count: Q=#83FF+512*pages;?Q=85
IF ?Q=85 THEN pages=pages+1;X=0;Y=2*pages;LINK copy;IF pages<15 GOTO count

menu: LINK blank;?was_escape=0;?#8000=32
FOR I=0 TO 124 STEP 4;I!#8000=B!I;NEXT;?#DE=#80;?#8080=160
PRINT " 1-"pages" WRITE ON THAT PAGE, AND"'
PRINT "      PRESS esc TO KEEP IT"'
PRINT " p PLAY  s SAVE  l LOAD  e END"''" WRITTEN:"
FOR X=2 TO 2*pages STEP 2;LINK is_written;IF ?typed PRINT " "X/2
NEXT;IF COUNT=9 PRINT " NONE YET"
PRINT ''
choose: GOSUB wipe;PRINT " CHOOSE, THEN RETURN? ";GOSUB read_line
IF N>0 AND N<=pages GOTO edit
IF $A="P" GOTO present
IF $A="S" GOTO save
IF $A="L" GOTO load
IF $A="E" THEN !#20A=V;?#B000=0;@=8;PRINT $12;END
$#81E0="A PAGE, OR P, S, L OR E";GOSUB refuse;GOTO choose

// The cursor will move by D. Keys 8 to 11 are left, right, down and up. It stays on the screen.
edit: X=2*N;Y=0;LINK copy;cursor=#8000;?last_key=13
next_key: C=?cursor;?cursor=C:128;LINK editor_key;?cursor=C;K=?typed;D=0
IF K=27 THEN X=0;Y=2*N;LINK copy;GOTO menu
IF K=8 OR K=9 THEN D=2*K-17
IF K=10 OR K=11 THEN D=672-64*K
IF K=13 THEN D=32-cursor&31
IF K=127 AND cursor>#8000 THEN cursor=cursor-1;?cursor=32
IF K>31 AND K<127 THEN ?cursor=K&63;D=1;IF K>95 THEN ?cursor=K+32
IF (cursor+D)&-512=#8000 THEN cursor=cursor+D
GOTO next_key

present: GOSUB which_pages;M=999;PRINT '
DO GOSUB wipe;PRINT " SECONDS EACH (1-999)? ";GOSUB number;UNTIL K
S=N;PRINT '
DO GOSUB wipe;PRINT " CYCLES (1-999)? ";GOSUB number;UNTIL K
FOR C=1 TO N;FOR J=1 TO last_page;X=2*J;LINK unveil
FOR I=1 TO S;LINK second;NEXT;NEXT;NEXT;GOTO menu

// The control block is at #90.
save: GOSUB which_pages;GOSUB file_name;!#94=#82008200;!#98=#8200+512*last_page
LINK #FFDD;GOTO menu
load: GOSUB file_name;?#94=255;LINK #FFE0;GOTO menu
file_name: PRINT ';DO GOSUB wipe;PRINT " FILE NAME? ";GOSUB read_line;UNTIL L
PRINT ';!#90=A;!#92=#8200;X=#90;RETURN
which_pages: PRINT ';M=pages
DO GOSUB wipe;PRINT " LAST PAGE (1-"pages")? ";GOSUB number;UNTIL K
last_page=N;RETURN

// K is set if N is from 1 to M.
number: GOSUB read_line;K=(N>0 AND N<=M);IF K RETURN
$#81E0="A NUMBER IN THAT RANGE"
// Turns the words that were put on the last row into screen codes, in inverse.
refuse: J=LEN#81E0;FOR I=#81E0 TO #81FF;IF I>=#81E0+J THEN ?I=32
?I=?I&63|128;NEXT;LINK #FD1A;RETURN
wipe: LINK #FE22;?#E0=0;RETURN
// Reads $A, of length L. N is the number in it, or -1.
read_line: L=0;DO LINK #FFE3;K=?typed;IF K>96 AND K<123 THEN K=K-32
IF K=127 AND L>0 THEN L=L-1;PRINT $K
IF K>31 AND K<127 AND L<13 THEN A?L=K;L=L+1;PRINT $K
UNTIL K=13;A?L=13;FOR I=#81E0 TO #81FC STEP 4
!I=#20202020;NEXT
N=0;IF L=0 OR L>4 THEN N=-1;RETURN
FOR I=0 TO L-1;N=10*N+A?I-48
IF A?I<48 OR A?I>57 THEN N=-1;I=L
NEXT;RETURN

// After ESC, or an error from the tape.
5000 IF ?was_escape GOTO menu
PRINT '"THAT FAILED. PRESS A KEY.";LINK #FFE3;GOTO menu

// The title is kept, since PRINT $12 would let BASIC see ESC.
banner: REM
//title SCREENS
FOR I=0 TO 124 STEP 4;B!I=I!#8000;NEXT;RETURN

assemble: FOR I=0 TO last_label;ZZI=-1;NEXT;?35=0;?36=#28
//code
[:reader LDA @0;STA #B000;JSR #FE94
:escape JSR give;CMP @27;BNE done;STA was_escape;BRK
// The editor's reader gives the cursor keys too, which SHIFT reverses. Key 5 is LOCK.
// It takes any change of key at once, to keep up with a typist, and the same key again only with REPT.
:editor_key LDA @0;STA #B000;BEQ _look
:_wait JSR #FE66
:_look JSR #FE71;CPY last_key;STY last_key;BNE _new
  BIT #B002;BVS _wait;LDX @4;JSR #FB83;LDY last_key
:_new TYA;BMI _wait;CMP @5;BNE _other
  LDA #E7;EOR @#60;STA #E7;JMP _wait
:_other LDX @9;CMP @14;BEQ _cursor;CMP @6;BEQ _cursor
  LDX @11;CMP @7;BEQ _cursor;JSR _decode;JMP give
:_decode PHP;JMP #FEB1
:_cursor BIT #B001;BMI _plain;DEX
:_plain TXA
:give STA typed;LDA @15;STA #B000;LDA typed
:done RTS
:second LDA @0;STA #B000;LDA @60;STA frames_left
:_frame JSR #FE66;JSR #FE71;LDA @27;CPY @59;BEQ escape
  DEC frames_left;BNE _frame;BEQ give
:blank JSR #FD69;JMP give
// These work on page X/2. `copy` puts it on page Y/2, and `unveil` on the screen, a row to a frame.
:aim TXA;ORA @#80;STA from+1;TYA;ORA @#80;STA onto+1
  LDY @0;STY from;STY onto;LDX @2;RTS
:unveil LDY @0;LDA @31;BNE move
:copy LDA @255
:move STA frames_left;JSR aim
:_byte LDA (from),Y;STA (onto),Y;INY;TYA;AND frames_left
  BNE _byte;BIT frames_left;BMI _page;JSR #FE66;TYA;BNE _byte
:_page INC from+1;INC onto+1;DEX;BNE _byte;RTS
:is_written JSR aim
:_byte LDA (from),Y;EOR @32;BNE give;INY;BNE _byte
  INC from+1;DEX;BNE _byte;BEQ give;]
//end
RETURN
