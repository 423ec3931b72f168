// A burst of pieces that fly out and fall, as sprites 0 to 13. A tape that uses this must use `sprites` too.
//
//   LINK burst   throws them from X,Y and follows them for ?spark_frames. They are the shapes from A on, of which
//                ?spark_kinds is 0 for one, 1 for two or 3 for four. They fall by ?spark_weight, to row ?spark_floor
//   LINK sweep   takes them away
//name last_spark 13
//name spark_parts #100 the 256ths of a dot in each place, laid out like `across` and `down`
//built
:spark_frames BYTES 20
:spark_floor BYTES 191
:spark_weight BYTES 3
:spark_kinds BYTES 0
:spark_age BYTES 0
:spark_fall BYTES 0
// The speeds that they start at, in 16ths of a dot a frame, or of a point in colour.
:spark_across BYTES -29,26,-18,15,-6,5,-22,21,-11,9,-35,33,-2,13
:spark_down BYTES -22,-27,-48,-54,-56,-50,-36,-14,-26,-34,-10,-40,-42,-31

:burst STA spark_age;TXA;LDX @last_spark
:_start STA across,X;PHA;TYA;STA down,X;LDA @128;STA spark_parts,X;STA spark_parts+32,X
  TXA;AND spark_kinds;CLC;ADC spark_age;STA look,X;PLA;DEX;BPL _start
  LDA @0;STA spark_age;STA spark_fall
:_frame LDX @last_spark
:_piece JSR move_spark;JSR sprite;DEX;BPL _piece
  LDA spark_fall;CLC;ADC spark_weight;BMI _crackle;STA spark_fall
:_crackle LDA spark_age;ASL A;CMP spark_frames;BCS _quiet;LDX @255;LDY @2;JSR noise
:_quiet JSR #FE66;INC spark_age;LDA spark_age;CMP spark_frames;BNE _frame;RTS

:sweep LDX @last_spark
:_piece LDA @0;STA look,X;JSR sprite;DEX;BPL _piece;RTS

// A piece stays where it lands, and is hidden near the screen's sides.
:move_spark LDA down,X;CMP spark_floor;BCC _fly;CMP @200;BCC _end
:_fly LDA spark_down,X;CLC;ADC spark_fall;TAY;TXA;PHA;ORA @32;TAX;TYA;JSR spark_step;PLA;TAX
  LDA across,X;PHA;LDA spark_across,X;JSR spark_step;PLA
  BIT sprite_paper;BPL _edge;EOR @255;SEC;ADC across,X;CLC;ADC across,X;STA across,X
:_edge LDA across,X;CMP @248;BCC _end;LDA @0;STA look,X
:_end RTS
// Adds A 16ths to across,X.
:spark_step TAY;ASL A;ASL A;ASL A;ASL A;CLC;ADC spark_parts,X;STA spark_parts,X;PHP
  TYA;LSR A;LSR A;LSR A;LSR A;CMP @8;BCC _add;ORA @#F0
:_add PLP;ADC across,X;STA across,X;RTS
//end
