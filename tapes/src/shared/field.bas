// Is `line` for a page of `paint`. A tape that uses this must use both of those too.
//
//   LINK field   reads up to A characters into $reply, and gives K as `line` does. They are shown at the graphics
//                cursor, at the size of ?wide and ?tall, in a box of X by Y points that is wiped to ?backdrop
//built
:field_size BYTES 0,0
// The text cursor is sent past the end of the picture meanwhile, where it cannot show.
:field STX field_size;STY field_size+1;TAX;LDA #DF;PHA;LDA @#98;STA #DF;TXA;PHA
  LDA @0;STA reply_length;JSR show_field;PLA;JSR line;PLA;STA #DF
  JSR show_reply;JMP small_letters

// `line` comes here to echo each key.
:show_field JSR show_reply;LDA pen;LDX @4;LDY tall;JSR at_cursor;LDA pen_x;STA box_left;JSR fill_box
  LDA @show_field&255;LDX @show_field/256;JMP set_writer
:show_reply LDX field_size;LDY field_size+1;LDA backdrop;JSR box;LDX cursor_x;LDY cursor_y;JSR write;LDX @0
:_next CPX reply_length;BEQ _end;LDA reply,X;CMP @91;BCC _known;LDA @63
:_known JSR gather;INX;BNE _next
:_end LDA @13;JMP gather
//end
