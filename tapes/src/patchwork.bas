// Patchwork: a kaleidoscope, painted over and over from one line of arithmetic.
//use
//name dye #80 bit 7 makes a cell red
//title PATCHWORK
PRINT " A KALEIDOSCOPE: 100 PATTERNS,"'
PRINT " EACH PAINTED OVER THE LAST."''
PRINT " STOP IT WITH esc, AND CHANGE"'
PRINT " LINE 400 TO MAKE YOUR OWN."
GOSUB house;GOSUB set_up;LINK start
patterns: CLEAR 0;FOR A=1 TO 100;FOR B=1 TO 31
REM RINGS OF COLOUR, AND A NOTE FOR EACH
?dye=(B*(A-1)/9+A-1)&1*128;X=(B*A%5+1)?notes;Y=6;LINK tone
FOR C=0 TO 31
390 REM THE FORMULA: EVEN SETS THE POINTS, ODD CLEARS THEM
400 E=C*5/(B+A+1)+B
X=B;Y=C;?is_odd=E;WAIT;LINK mirror;NEXT C;NEXT B
REM TWO SECONDS TO ADMIRE IT
X=120;LINK #FB83;?#B002=A/2%2*8;NEXT A
LINK again;GOTO patterns

set_up: REM THE MIRRORS, IN MACHINE CODE FOR SPEED
//name is_odd #81 in bit 0
//name near #82
//name far #83
//built
:notes BYTES 0,146,130,116,97,86
// With B in X and C in Y: the points (B+C, B*23/31) and (B, (B+C)*23/31), each in all four quarters.
:mirror STX near;TYA;CLC;ADC near;STA far;LDA @0;STA #5B;STA #5D
  LDA is_odd;AND @1;ASL A;ORA @1;STA #5E
  LDA near;LDX far;JSR quarters;LDA far;LDX near
:quarters STX #5A;TAY;LDA @0;TAX
:_scale CLC;ADC @23;CMP @31;BCC _next;SBC @31;INX
:_next DEY;BNE _scale;STX #5C;JSR _halves;LDA @47;SEC;SBC #5C;STA #5C
:_halves JSR _point;LDA @63;SEC;SBC #5A;STA #5A
:_point JSR #F6E2;AND @127;ORA dye;STA (#5F),Y;RTS
//end
RETURN
