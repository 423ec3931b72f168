// A table of the four best scores, for a game's last page. Both subroutines print six rows, and change I, J and S.
//
//   GOSUB tally           puts the score S into the table if it is good enough, keeps the table, and shows it
//   GOSUB tally_decimal   the same for a score with two decimal digits to a byte
//
// A tape that uses it must use `best` too.
GOTO past_tally
tally_decimal: J=S;S=0;I=1;DO S=S+J%16*I;J=J/16;I=I*10;UNTIL J=0
tally: J=16;FOR I=12 TO 0 STEP -4;IF S>I!best THEN J=I
NEXT;FOR I=12 TO 4 STEP -4;IF I>J THEN I!best=I!(best-4)
NEXT;IF J<16 THEN J!best=S;LINK keep
@=9;PRINT "      YOUR SCORE"S''
FOR I=0 TO 12 STEP 4;PRINT "      "
IF I=0 PRINT "BEST"
IF I PRINT "    "
PRINT "    "$I/4+49".",I!best
IF I=J PRINT " new"
PRINT ';NEXT;@=0;RETURN
past_tally: @=0
