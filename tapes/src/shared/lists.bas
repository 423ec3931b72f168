// Stands in for DATA, which Atom BASIC lacks. A list is lines of the program that are never run: one line, and all
// after it that begin with a star. It has up to 255 entries, each after a star, so the user can type in more.
//
//   LINK count_list   gives the number of entries in the list whose label is the letter A
//   LINK next_list    does the same for the list after the one that has just been counted
//   LINK any_list     counts a list chosen by RND, from the one with the label A to the last that has entries
//   LINK fetch        copies entry X of that list, counting from 1, into $text
//
// A line is stored as 13, two bytes of number, and then its text.
//name scan #52 an address
//name entries #54
//name wanted #55
//built
:list_start BYTES 0,0
:list_count BYTES 0
:count_list STA wanted;LDA @0;STA scan;STA entries;LDA 18;STA scan+1
:_line JSR next_line;BMI _found;CMP wanted;BEQ _found;LDY @2
:_skip INY;LDA (scan),Y;CMP @13;BNE _skip;JSR advance;JMP _line
:_found
:next_list LDA scan;STA list_start;LDA scan+1;STA list_start+1;LDX @0;JSR find_entry;LDA entries;JMP result

:any_list PHA;JSR count_list;LDX @0
:_count INX;STX list_count;JSR next_list;LDX list_count;TAY;BNE _count
  JSR #C986;DEC 4;LDA 8;SEC
:_less SBC list_count;BCS _less;ADC list_count;STA list_count;PLA;JSR count_list
:_skip DEC list_count;BMI _end;JSR next_list;JMP _skip
:_end RTS

:fetch JSR find_entry;LDX @0;BCC _end
:_copy INY;LDA (scan),Y;CMP @42;BEQ _end;CMP @13;BEQ _end;STA text,X;INX;CPX @60;BNE _copy
:_end LDA @13;STA text,X;RTS

// Counts stars up to number X, and sets the carry if there is one, at (scan),Y.
:find_entry STX wanted;LDA list_start;STA scan;LDA list_start+1;STA scan+1;LDA @0;STA entries
  JSR next_line;BMI _none
:_line LDY @2
:_next INY;LDA (scan),Y;CMP @13;BEQ _on;CMP @42;BNE _next
  INC entries;BEQ _full;LDA entries;CMP wanted;BNE _next;RTS
:_on JSR advance;JSR next_line;BMI _none;CMP @42;BEQ _line;BNE _none
:_full DEC entries
:_none CLC;RTS

// Gives the first character of the line at `scan` after any spaces, or a negative byte at the end of the program.
:next_line LDY @1;LDA (scan),Y;BMI _end;INY
:_space INY;LDA (scan),Y;AND @127;CMP @32;BEQ _space;TAY
:_end RTS
:advance TYA;CLC;ADC scan;STA scan;BCC _end;INC scan+1
:_end RTS
//end
