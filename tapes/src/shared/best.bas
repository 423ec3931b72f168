// Keeps four best scores in a file, if the machine has somewhere to put one that needs no waiting.
//name best_file #3D9 its name, of up to 13 characters
//name best #3E8 four words, and a byte that checks them
//name file_stack #BC
//built
:recall LDA @0;JSR with_file;JSR best_sum;CMP best+16
  BEQ _end;LDA @0;LDX @15
:_zero STA best,X;DEX;BPL _zero
:_end RTS
:keep JSR best_sum;STA best+16;LDA @1

// Reads the file if A is 0, or else writes it. The cassette system would ask for a key, and a full disk or a short
// file would raise an error, so the vectors for both lead straight to the way out. Nothing is printed.
:with_file STA place;LDA speaker;PHA;LDX @9
:_save LDA #202,X;PHA;DEX;BPL _save;TSX;STX file_stack
  LDA @_out&255;STA #202;STA read_vector
  LDA @_out/256;STA #203;STA read_vector+1
  LDA @#78;STA write_vector;LDA @#C2;STA write_vector+1
  LDA @best_file&255;STA string
  LDA @best_file/256;STA string+1
  LDX @string;LDA @0;CMP place;JSR #FFCE
  TAY;BEQ _out;LDX @0
:_byte LDA place;BNE _write;JSR #FFD4;STA best,X;JMP _next
:_write LDA best,X;JSR #FFD1
:_next INX;CPX @17;BNE _byte;JSR #FFCB
:_out LDX file_stack;TXS;CLI;LDX @0
:_restore PLA;STA #202,X;INX;CPX @10;BNE _restore
  PLA;STA speaker;RTS

:best_sum LDA @#A5;LDX @15
:_add ASL A;ADC best,X;DEX;BPL _add;RTS
//end
FOR K=0 TO 12 STEP 4;K!best=0;NEXT
