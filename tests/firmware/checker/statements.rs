//! Writes random statements of every kind, with abbreviations and odd spacing, and damages some.

#[path = "../../../examples/random-programs/random.rs"]
#[allow(dead_code, reason = "the example uses the rest")]
mod random;

pub use random::Random;

/// Each rule is a small letter and its choices, with `~` between. In a choice, a small letter stands for that rule.
const RULES: [(char, &str); 17] = [
    (
        's',
        "v=e~LET v=e~af=e~?p=e~!p=e~v?d=e~v!d=e~$p=q~LET $p=q~PRINT i i i~PRINT i~INPUT j,j~INPUT t j~IF c s~\
         IF c THEN s~IF 1 s~IF v;s~FOR v=e TO e~FOR v=e TO e STEP e~NEXT~NEXT W~DO s~UNTIL c OR 1~GOTO 30~GOTO(30)~\
         GOSUB 30~RETURN~END~REM t~DIM vd,a(d)~CLEAR 0~MOVE f,f~DRAW d,d~PLOT d,d d~WAIT~LINK#C278~BPUT f,e~PUT f,e~\
         SGET f,p~SPUT f,q~SHUT f~PTR f=e~SAVE t~r=x~FIF x k x s~FUNTIL x k x~COLOUR f~FDIM %ad,%a(d)~STR x,p~\
         FPRINT x,t'x~FINPUT t r,r~FPUT f,x~*LOAD t 4000~*SAVE t 4000 4100~*MON~*NOMON~[m;m;]~[m;]s~[:ad m;]~s;s",
    ),
    ('c', "e~e k e~e k e AND c~e k e OR c~$p=q"),
    ('k', "=~<>~<~>~<=~>="),
    ('e', "f~f~f~f+e~f-e~f*e~f/d~f%d~f&e~f|e~f:e~v?f~v!f"),
    ('f', "v~v~d~d~d~n~n~-f~(c)~?f~!f~ad~a(d)~ABS f~LEN p~CH t~RND~TOP~COUNT~r~%(x)~SGN y~BGET d~FIN t~PTR d~EXT d"),
    ('x', "y~y~y+x~y-x~y*x~y/d~d^d"),
    ('y', "r~r~d~1.5~.25~2E3~1E-2~-y~(x)~PI~v~n~ABS y~SIN d~COS d~SQR d~LOG d~ATN y~RAD y~FLT f~VAL t~RND"),
    ('r', "%v~%v~%ad~%!p"),
    (
        'm',
        "LDA @d~LDA d~STA p,X~LDA (d),Y~ADC (d,X)~ASL A~LDX d,Y~STY d,X~JSR p~JMP (p)~BNE P~INX~RTS DONE~CPY @#FF~\\ t~",
    ),
    ('i', "t~e~'~,~&e~$d~$p"),
    ('j', "v~$p~t v~'v"),
    ('q', "t~$p~p"),
    ('t', "\"HI\"~\"\"~\"A;B\"~\"A\"\"B\""),
    ('p', "`v`~`#4400`~`(v+d)`"),
    ('v', "A~B~E~I~O~S~T~X"),
    ('a', "AA~LL~SS"),
    ('d', "1~2~5~10"),
];
const NUMBERS: [&str; 5] = ["0", "255", "#FF", "#1E", "2147483647"];
const STRAY: &str = "AEFGINOPSTXal0159 .,;:'\"()=<>+-*/%&?!$#@^[]\\";

/// Goes before and after an address until the statement is complete.
const FENCE: char = '`';

pub fn statement(random: &mut Random, is_damaged: bool) -> String {
    let mut text = String::new();
    expand("s", random, &mut text);
    if is_damaged {
        damage(&mut text, random);
    }
    text.replace(FENCE, "")
}

fn expand(choice: &str, random: &mut Random, text: &mut String) {
    let mut rest = choice;
    while let Some(first) = rest.chars().next() {
        let word = &rest[..rest.find(|c: char| !c.is_ascii_uppercase()).unwrap_or(rest.len())];
        if let Some((_, choices)) = RULES.iter().find(|(name, _)| *name == first) {
            // The simplest choices come first, so that a long statement comes to an end.
            let choices: Vec<&str> = choices.split('~').take(if text.len() > 30 { 1 } else { usize::MAX }).collect();
            expand(random.pick(&choices), random, text);
        } else if word.len() > 2 && random.percent(15) {
            text.extend([&word[..random.between(1, word.len() as u32 - 1) as usize], "."]);
        } else if first == 'n' {
            text.push_str(random.pick(&NUMBERS));
        } else if first != ' ' || random.percent(75) {
            text.push_str(&rest[..word.len().max(1)]);
        }
        if random.percent(4) {
            text.push(' ');
        }
        rest = &rest[word.len().max(1)..];
    }
}

/// Drops, adds or changes one character. Addresses are spared, since a store at a wrong one could upset BASIC itself.
fn damage(text: &mut String, random: &mut Random) {
    let is_outside =
        |&at: &usize| text[..=at].matches(FENCE).count().is_multiple_of(2) && !text[at..].starts_with(FENCE);
    let at = random.pick(&(0..text.len()).filter(is_outside).collect::<Vec<_>>());
    let stray = random.character(STRAY).to_string();
    match random.below(3) {
        0 => text.replace_range(at..=at, ""),
        1 => text.insert_str(at, &stray),
        _ => text.replace_range(at..=at, &stray),
    }
}
