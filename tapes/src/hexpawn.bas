// Hexpawn, which the computer learns by never making the same losing move twice.
// Squares are 1 to 9, down the columns. Each holds 0, or 1 for the player's pawn, or 2 for the computer's.
//use letters paint tap best
//name board #80 its byte 0 is the computer's move, when it is copied to a lesson
//name from #8A
//name onto #8B
//name entry #8C the present position's place in the memory
//name entries #8D how many positions are remembered
//name choice_count #8E
//name choices #90 the computer's moves here, each as 16*from+onto
//name struck #700 for each entry, how many of its moves have lost
//name lessons #800 twelve bytes for each: a board, and the move that lost from it
//name square Q
//name pointer C the square of the cursor
//name picked F the square of the pawn that the player has picked up, or 0
//name last_entry E where the computer last moved
//name won W which is also the number of lessons
//name lost L
GOSUB welcome
fresh: ?entries=0;won=0;lost=0
REM AFTER ESC, GOTO 100 PLAYS ON. RUN FORGETS.
100 LINK guard;@=0;A=blue;LINK colour_page
?pen=green;X=97;Y=171;LINK centre;PRINT "NEVER AGAIN"'
FOR H=0 TO 11;GOSUB lesson;NEXT;?pen=yellow
game: LINK set_out;FOR square=1 TO 9;picked=0;GOSUB draw;NEXT
GOSUB scores;pointer=6
turn: LINK has_move;IF K=0 GOTO defeat
LINK skip_held;LINK tell;PRINT "YOUR MOVE"'
prompt: LINK say;IF picked PRINT "FROM "picked" TO WHERE?"'
IF picked=0 PRINT "PICK A YELLOW PAWN"'
read: square=pointer;GOSUB corner;P=frame;A=yellow;LINK scene
A=0;LINK steer;J=K;A=blue;LINK scene;IF J=70 GOTO fresh
IF J=go_left AND pointer>3 THEN pointer=pointer-3
IF J=go_right AND pointer<7 THEN pointer=pointer+3
IF J=go_up AND pointer%3<>1 THEN pointer=pointer-1
IF J=go_down AND pointer%3>0 THEN pointer=pointer+1
LINK listen_once;IF J<14 GOTO read
IF J>48 AND J<58 THEN pointer=J-48;J=32
$text="THE SQUARES ARE 1 TO 9";IF J<>32 GOTO refusal
IF pointer?board=1 GOTO pick
$text="THAT IS NOT YOUR PAWN";IF picked=0 GOTO refusal
A=16*picked+pointer;LINK may_move;IF K GOTO moved
I=pointer-picked;$text="ONE STEP FORWARD ONLY"
IF picked%3=1 GOTO refusal
IF I=-1 THEN $text="THE WAY IS BLOCKED"
IF ABS(I+1)=3 THEN $text="NOTHING THERE TO TAKE"
refusal: LINK say;PRINT $text';LINK rasp
square=picked;picked=0;IF square GOSUB draw
GOTO read
pick: LINK listen_once;square=picked;picked=pointer
IF square=picked THEN picked=0
IF square GOSUB draw
square=pointer;GOSUB draw;LINK blip;GOTO prompt

moved: M=16*picked+pointer;picked=0;GOSUB move;LINK think
IF ?entry=?entries THEN ?entries=?entries+1
N=?entry?struck;LINK say;PRINT ';LINK tell
IF ?choice_count=0 PRINT "I CANNOT MOVE"';GOTO victory
PRINT "MY MOVE"';IF N GOSUB shun
IF N=?choice_count LINK tell;PRINT "I RESIGN"';GOTO victory
last_entry=?entry;M=N?choices;?board=M
FOR I=0 TO 8 STEP 4;I!(lessons+12*won)=I!board;NEXT
LINK say;PRINT "I GO FROM "M/16" TO "M%16'
X=25;LINK #FB83;GOSUB move;GOTO turn

shun: REM SHOW THE N MOVES THAT HAVE LOST FROM HERE
FOR H=0 TO N-1;M=H?choices;square=M%16;GOSUB corner
P=cross;A=red;X=2;Y=4;PLOT 0,2,7;LINK stencil
LINK say;PRINT "NOT "M/16" TO "square": THAT LOST"'
X=180;Y=15;LINK tone;X=60;LINK #FB83;GOSUB draw;NEXT;RETURN

victory: last_entry?struck=last_entry?struck+1
H=won;won=won+1;IF won>!best THEN !best=won;LINK keep
GOSUB scores;LINK say;PRINT "YOU WIN, BUT I LEARN"'
LINK win;GOSUB lesson;?pen=yellow;X=40;LINK #FB83;GOTO over
defeat: lost=lost+1;GOSUB scores
LINK tell;PRINT "YOU CANNOT MOVE. I WIN"';LINK lose
over: LINK set_out;LINK can_win;IF K LINK offer;GOTO game
LINK tell;PRINT "I AM NOW PERFECT: TRY ME"'
LINK say;PRINT "RETURN: AGAIN  F: FORGET"'
DO LINK key;UNTIL K=13 OR K=70 OR K=78 OR K=89
IF K=78 END
IF K=70 GOTO fresh
GOTO game

move: REM MAKE MOVE M, WHICH IS 16*FROM+ONTO
square=M%16;S=square?board;A=M;LINK make;square=M/16
GOSUB draw;square=M%16;GOSUB draw
X=60+20*(square?board);Y=10;LINK tone
IF S THEN X=127;Y=25;LINK noise
RETURN
draw: GOSUB corner;X=19;Y=40;A=green;LINK box
?pen=blue;X=?cursor_x+1;Y=?cursor_y+32;LINK write
PRINT square';?pen=yellow;IF square?board=0 THEN RETURN
IF square=picked THEN PLOT 0,0,5
A=170*(square?board)-85;P=pawn;LINK scene;RETURN
corner: MOVE ((square-1)/3*20+3),(128-(square-1)%3*42);RETURN
scores: Y=183;LINK say_at
PRINT "YOU "won"  ATOM "lost"  BEST "!best';RETURN

lesson: REM A SMALL BOARD WITH LESSON H, IF IT HAS BEEN LEARNT
U=69+H%3*19;V=136-H%12/3*32;MOVE U,V;P=slate;LINK scene
B=lessons+12*H;IF H>=won THEN RETURN
FOR I=0 TO 8;MOVE (U+1+I/3*6),(V+22-I%3*10)
A=170*(B?(I+1))-85;X=4;Y=7;IF A>0 LINK oval
NEXT;I=?B/16-1;J=?B%16-1;?pen=green
MOVE (U+3+I/3*6),(V+23-I%3*10)
DRAW (U+3+J/3*6),(V+26-J%3*10)
PLOT 0,-1,-1;X=3;Y=3;A=green;LINK box;RETURN

welcome: REM THE TITLE PAGE, THE PICTURES AND THE RULES
//title HEXPAWN
PRINT " A PAWN STEPS FORWARD, OR TAKES"'
PRINT " DIAGONALLY. IF YOU CANNOT MOVE,"
PRINT " YOU LOSE. I LEARN FROM EACH"'
PRINT " DEFEAT: HOW OFTEN CAN YOU WIN"'
PRINT " BEFORE I AM PERFECT?"''
PRINT " "$150,$149"       MOVE FROM 6 TO 5"'
PRINT " z x "$154" "$143"  OR STEER, AND USE"'
PRINT " space    TO LIFT AND PUT DOWN"'
PRINT " f        MAKE ME FORGET"
GOSUB house;$best_file="HEXPAWN.BEST";LINK recall
//name mover #8F
//name is_mirrored #94
//name columns #95 three bytes, each with two bits for a square
// The memory: each entry's three columns.
//name lefts #400
//name middles #500
//name rights #600
//built
:pawn BYTES an_oval,blue,6,20,9,15,an_oval,blue,6,2,9,23,a_box,blue,3,1,15,8,a_box,blue,5,17,11,6
  BYTES an_oval,chosen,7,22,7,11,an_oval,chosen,7,3,7,20,a_box,chosen,4,3,13,4,a_box,chosen,6,19,9,2,0
:frame BYTES a_box,chosen,-1,-2,21,2,a_box,chosen,-1,40,21,2,a_box,chosen,-1,0,1,40,a_box,chosen,19,0,1,40,0
:slate BYTES a_box,green,-1,-1,20,33,a_box,blue,0,0,18,31,0
:cross BYTES 1,6
| ##....##
| .##..##.
| ..####..
| ..####..
| .##..##.
| ##....##

// Every move that the computer could ever make, in the order that it tries them. The player's are their reverses.
:all_moves BYTES #12,#15,#23,#26,#42,#45,#48,#53,#56,#59,#75,#78,#86,#89
:reflection BYTES 0,7,8,9,4,5,6,1,2,3
:first_board BYTES 2,0,1,2,0,1,2,0,1
:set_out LDX @8
:_next LDA first_board,X;STA board+1,X;DEX;BPL _next;RTS

:split_move PHA;AND @15;STA onto;PLA;LSR A;LSR A;LSR A;LSR A;STA from;RTS
:make JSR split_move
:shift LDX from;LDY onto;LDA board,X;STA board,Y;LDA @0;STA board,X;RTS

// Puts move X of side A in `from` and `onto`, and sets Z if it can be made. It keeps X.
:is_legal STA mover;LDA all_moves,X;JSR split_move;LDA mover;LSR A;BCC _test
  LDA from;LDY onto;STA onto;STY from
:_test LDY from;LDA board,Y;CMP mover;BNE _end;LDY onto;INY;CPY from;BEQ _straight
  DEY;DEY;CPY from;BEQ _straight;LDY onto;EOR board,Y;CMP @3
:_end RTS
:_straight LDY onto;LDA board,Y;RTS
:packed LDA from;ASL A;ASL A;ASL A;ASL A;ORA onto;RTS

// For the player: gives 1 if move A can be made, or if there is any move at all.
:has_move LDA @0
:may_move STA columns;LDX @13
:_try LDA @1;JSR is_legal;BNE _next;LDA columns;BEQ _yes;JSR packed;CMP columns;BEQ _yes
:_next DEX;BPL _try;LDA @0;JMP result
:_yes LDA @1;JMP result

// Finds the position's entry, or else gets the next one ready, and lists the choices. An entry serves for its mirror
// image too, so they are listed on the board as it was first seen.
:think LDA @0;STA is_mirrored;STA choice_count;JSR look_up;BCS _list
  JSR mirror;JSR look_up;BCS _list;JSR mirror;JSR look_up
:_list LDX @0
:_try LDA @2;JSR is_legal;BNE _next;LDA is_mirrored;BEQ _add
  LDY from;LDA reflection,Y;STA from;LDY onto;LDA reflection,Y;STA onto
:_add JSR packed;LDY choice_count;STA choices,Y;INC choice_count
:_next INX;CPX @14;BNE _try;LDA is_mirrored;BNE mirror;RTS
:mirror LDA is_mirrored;EOR @1;STA is_mirrored;LDX @2
:_swap LDA board+1,X;LDY board+7,X;STA board+7,X;STY board+1,X;DEX;BPL _swap;RTS

// Sets the carry if the board is in the memory.
:look_up LDX @2;LDY @6
:_column LDA board+1,Y;ASL A;ASL A;ORA board+2,Y;ASL A;ASL A;ORA board+3,Y;STA columns,X;DEY;DEY;DEY;DEX;BPL _column
:_next INX;STX entry;CPX entries;BEQ _new;LDA lefts,X;CMP columns;BNE _next
  LDA middles,X;CMP columns+1;BNE _next;LDA rights,X;CMP columns+2;BNE _next;RTS
:_new LDA columns;STA lefts,X;LDA columns+1;STA middles,X;LDA columns+2;STA rights,X;LDA @0;STA struck,X;CLC;RTS

// Gives 1 if the player can still beat the computer from here, by trying every move against its reply.
:can_win JSR search;LDA @0;ROL A;JMP result
:search LDX @13
:_try LDA @1;JSR is_legal;BNE _next;TXA;PHA;LDX @8
:_save LDA board+1,X;PHA;DEX;BPL _save;JSR shift;JSR think
  LDY entry;LDX struck,Y;CPX choice_count;BCS _undo;LDA choices,X;JSR make;JSR search
:_undo LDX @0;LDY @9
:_restore PLA;STA board+1,X;INX;DEY;BNE _restore;PLA;TAX;BCS _end
:_next DEX;BPL _try;CLC
:_end RTS
//end
LINK start;RETURN
