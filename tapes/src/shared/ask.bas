// Finishes a question whose answer is a number with a default. A tape that uses this must use `line` too.
//
//   GOSUB ask   prints the range, from I to H, and the default J, and sets K to an answer in that range
GOTO past_ask
ask: PRINT " "I"-"H" (RETURN: "J")? "
ask_again: A=4;LINK line;IF ?reply=13 THEN K=J;PRINT K
IF K>=I AND K<=H PRINT ';RETURN
$text=" A NUMBER IN THAT RANGE, PLEASE"
LINK refuse;LINK erase;GOTO ask_again
past_ask: @=0
