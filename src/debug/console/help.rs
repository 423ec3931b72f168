//! The longer texts that `help` shows.

pub const FOOTER: &str = "\
Numbers are decimal, and # marks hexadecimal. A command may be cut short. At a
terminal, Tab completes, an empty line goes on, and Ctrl+C stops a run.";

pub const VALUES: &str = "\
A value is written as in Atom BASIC. Put one that has spaces in brackets, unless
it is a TEST or follows print, set or watch.
  12  #2800  0.5  \"HI\"   numbers and strings
  A  AA(3)  %A  %AA(3)   BASIC's variables and elements; TOP too
  AA  %AA                a whole array
  ?E  !E  %!E  $E        the byte, word, real number or string at an address
  A?E  A!E               the byte or word at A+E
  a x y s p pc           the registers: these are in lower case
  n v d i z c            the flags
  line                   the number of the BASIC line that is running
  data                   the byte read or written, in a breakpoint's TEST
  cycle frame scanline   the time
  oswrch                 the address of a symbol
Operators, the tightest first:  * / % &   + - | :   = <> < <= > >=   AND   OR";

pub const CONTINUE: &str = "\
With no window, a run also ends when the Atom waits for a key and none is
queued, or after 120 seconds. A run of so many SECONDS goes on through a wait.";

pub const STEP: &str = "\
With no UNIT it is a statement at basic> and an instruction at 6502>.
  cycle         one cycle of the bus
  instruction   one instruction, or the start of an interrupt
  scanline      to the start of the next line of the picture
  frame         to the start of the next frame
  statement     one BASIC statement; what follows a true IF is part of it
  line          to the first statement of a BASIC line
  code          to the next instruction in RAM, so through any call to the ROMs
  over, out     the same as next and finish";

pub const BACK: &str = "\
It takes the units of `step`. `back break` goes to the last moment at which a
breakpoint or a watch would have stopped, even one that has only just been set.
The history holds the last minute. Running forwards through it makes the same
keys again, and repeats no save, printout or sound. Changing the machine ends
that: what follows is then a new run.";

pub const BREAK: &str = "\
  break 100                 a BASIC line, by its bare number or its label
  break error [N]           any error, or number N, before BASIC handles it
  break #2800 [LAST]        before an instruction there; or: execute #2800
  break read FIRST [LAST]   after an instruction that reads there
  break write FIRST [LAST]  after one that writes there; `access` is either
  break interrupt           before the CPU takes an interrupt
  break brk                 before a BRK instruction
Any may end with a test:  break write #80 if data>9 AND x=0";

pub const WATCH: &str = "\
The value is compared as each BASIC statement ends. For example: watch N,
watch AA, watch $S, watch %X if %X<0. For machine code, use `break write`.";

pub const VARIABLES: &str = "\
Variables that are 0 are left out. BASIC does not keep the size of an array, so
that is worked out from what DIM put after it.";

pub const PROFILE: &str = "\
It counts from the start, from `run` or from `profile clear`, and shows 20 lines
or N. A line's cycles include its machine code, but not its waits for a key.";

pub const ASSEMBLE: &str = "\
Write it as the Atom's assembler does, with @ for an immediate operand and ;
between instructions:  assemble #2800 LDA @#41; JSR oswrch; RTS";

pub const TRACE: &str = "\
Each line has the cycle, an instruction and the registers before it; or, with
`basic`, a statement. A second of machine code is about 25 MB, so a test helps:
trace run.txt if pc<#A000";
