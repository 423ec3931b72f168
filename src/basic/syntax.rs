//! Just enough of BASIC's grammar to tell code from prose and data, and to find the letters that must be capitals.

use super::keywords::{STAR_COMMANDS, spelling_length};
use crate::chips::mos6502::OPCODES;

const STATEMENTS: &str = "BPUT CLEAR COLOUR DIM DO DRAW END FDIM FIF FINPUT FOR FPRINT FPUT FUNTIL GOSUB GOTO IF INPUT \
    LET LINK MOVE NEXT OLD PLOT PRINT PTR PUT REM RETURN RUN SAVE SGET SHUT SPUT STR UNTIL WAIT";
const OTHER_WORDS: &str = "ABS ACS AND ASN ATN BGET CH COS COUNT DEG EXP EXT FGET FIN FLT FOUT GET HTN LEN LOG OR PI \
    RAD RND SGN SIN SQR STEP TAN THEN TO TOP VAL";
/// Words after which a line cannot end.
const LEADING_WORDS: &str = "AND DIM DRAW FOR GOSUB GOTO IF LINK MOVE OR PLOT STEP THEN TO UNTIL";

/// A line's statements as BASIC must have them.
#[derive(Default)]
pub struct Reading {
    /// The text, with capitals everywhere but in strings, remarks and labels.
    pub text: Vec<u8>,
    /// Whether a keyword was in lower case, where it could hardly be anything else.
    pub has_small_keyword: bool,
    pub starts_with_keyword: bool,
    /// Where `text` has a small letter after GOTO or GOSUB.
    pub jumps: Vec<usize>,
}

/// Whether the text after a line's number could be BASIC, in either case.
pub fn is_basic(text: &[u8]) -> bool {
    read(text).is_some() || without_label(text).is_some_and(|statements| read(statements).is_some())
}

/// What follows the label, if the text could begin with one.
pub fn without_label(text: &[u8]) -> Option<&[u8]> {
    text.split_first().filter(|(first, _)| first.is_ascii_lowercase()).map(|(_, rest)| rest)
}

pub fn has_open_string(text: &[u8]) -> bool {
    text.split(|&byte| byte == b'"').count().is_multiple_of(2)
}

/// Whether the text is the beginning of a line of BASIC, and cannot be all of it.
pub fn is_unfinished(text: &[u8]) -> bool {
    if has_open_string(text) {
        return !is_basic(text) && is_basic(&[text, b"\""].concat());
    }
    let capitals = text.trim_ascii_end().to_ascii_uppercase();
    let needs_operand = capitals.last().is_some_and(|last| b"=<>+-*/%&(,#$?!".contains(last))
        || LEADING_WORDS.split(' ').any(|word| capitals.ends_with(word.as_bytes()));
    // A remark is never unfinished. It is known by still being BASIC with a `{` added.
    needs_operand && is_basic(&[text, b" 1"].concat()) && !is_basic(&[text, b" {"].concat())
}

/// Reads statements in either case. `None` means that they are not BASIC.
pub fn read(statements: &[u8]) -> Option<Reading> {
    let mut scanner = Scanner { reading: Reading { text: statements.to_vec(), ..Reading::default() }, at: 0 };
    scanner.skip_spaces();
    scanner.reading.starts_with_keyword = scanner.find(STATEMENTS).is_some();
    while scanner.skip_spaces().is_some() {
        scanner.statement()?;
    }
    Some(scanner.reading)
}

struct Scanner {
    reading: Reading,
    at: usize,
}

impl Scanner {
    fn rest(&self) -> &[u8] {
        &self.reading.text[self.at..]
    }

    fn skip_while(&mut self, wanted: impl Fn(u8) -> bool) -> Option<u8> {
        self.at += self.rest().iter().take_while(|&&byte| wanted(byte)).count();
        self.rest().first().copied()
    }

    fn skip_spaces(&mut self) -> Option<u8> {
        self.skip_while(|byte| byte == b' ' || byte == b'\t')
    }

    /// Moves past `length` bytes, makes them capitals, and returns whether any was not.
    fn capitalise(&mut self, length: usize) -> bool {
        let word = &mut self.reading.text[self.at..self.at + length];
        let was_small = word.iter().any(u8::is_ascii_lowercase);
        word.make_ascii_uppercase();
        self.at += length;
        was_small
    }

    /// The longest of `words` that comes next, whole or abbreviated, and the length of its spelling.
    fn find(&self, words: &'static str) -> Option<(&'static str, usize)> {
        self.find_among(words.split(' '))
    }

    fn find_among(&self, words: impl IntoIterator<Item = &'static str>) -> Option<(&'static str, usize)> {
        let capitals = || self.rest().iter().map(u8::to_ascii_uppercase);
        let words = words.into_iter().filter(|word| word.bytes().next() == capitals().next());
        let spellings = words.filter_map(|word| Some((word, spelling_length(word, capitals())?)));
        spellings.max_by_key(|&(_, length)| length)
    }

    /// The length of the variable or array name that comes next.
    fn variable(&self) -> Option<usize> {
        match *self.rest() {
            [first, second, ..] if first.is_ascii_alphabetic() && first.eq_ignore_ascii_case(&second) => Some(2),
            [_, next, ..] if next.is_ascii_alphabetic() || next == b'.' => None,
            [first, ..] => first.is_ascii_alphabetic().then_some(1),
            [] => None,
        }
    }

    fn statement(&mut self) -> Option<()> {
        let first = *self.rest().first()?;
        // The table has the undocumented mnemonics, which BASIC does not know, in lower case.
        let capitals = self.rest().get(..3).unwrap_or_default().to_ascii_uppercase();
        match first {
            b';' | b'[' | b']' => self.at += 1,
            b'\\' => drop(self.skip_while(|byte| byte != b';')),
            b'*' => {
                self.at += 1;
                self.skip_spaces();
                let command = self.find_among(STAR_COMMANDS).map_or(0, |(_, length)| length);
                self.capitalise(command);
                self.at = self.reading.text.len();
            }
            // An assembler label.
            b':' => {
                self.at += 1;
                self.skip_spaces();
                self.capitalise(self.variable()?);
                self.skip_while(|byte| byte.is_ascii_digit() || b"()".contains(&byte));
            }
            _ if self.find(STATEMENTS).is_some() => self.operands(false)?,
            _ if OPCODES.iter().any(|opcode| opcode.mnemonic.as_bytes() == capitals) => {
                let was_small = self.rest()[..3].iter().all(u8::is_ascii_lowercase);
                self.capitalise(3);
                self.reading.has_small_keyword |= was_small && matches!(self.skip_spaces(), Some(b'@' | b'#'));
                self.operands(true)?;
            }
            _ if b"?!$%@(#".contains(&first) || self.variable().is_some() => {
                self.rest().iter().take_while(|&&byte| byte != b';').find(|&&byte| byte == b'=')?;
                self.operands(false)?;
            }
            _ => return None,
        }
        Some(())
    }

    /// Moves past the rest of a statement.
    fn operands(&mut self, is_assembler: bool) -> Option<()> {
        while let Some(byte) = self.skip_spaces() {
            match byte {
                b';' | b'[' => break,
                b'\\' if is_assembler => break,
                b'"' => {
                    self.at += 1;
                    self.skip_while(|byte| byte != b'"')?;
                    self.at += 1;
                }
                b'#' => {
                    self.at += 1;
                    self.capitalise(self.rest().iter().take_while(|byte| byte.is_ascii_hexdigit()).count());
                }
                _ if byte.is_ascii_alphabetic() => self.word()?,
                b'!'..=b'`' | b'|' => self.at += 1,
                _ => return None,
            }
        }
        Some(())
    }

    fn word(&mut self) -> Option<()> {
        let keywords = self.find(OTHER_WORDS).into_iter().chain(self.find(STATEMENTS));
        let Some((keyword, length)) = keywords.max_by_key(|&(_, length)| length) else {
            self.capitalise(self.variable()?);
            return Some(());
        };
        let was_small = self.capitalise(length);
        let next = self.rest().first().copied();
        // "remove" and "remember" are more likely words in a line of data.
        self.reading.has_small_keyword |=
            was_small && !(keyword == "REM" && next.is_some_and(|b| b.is_ascii_alphabetic()));
        if keyword == "REM" {
            self.at = self.reading.text.len();
        } else if keyword.starts_with("GO")
            && self.skip_spaces().is_some_and(|byte| byte.is_ascii_lowercase())
            && self.rest().get(1).is_none_or(|byte| b" ;".contains(byte))
        {
            self.reading.jumps.push(self.at);
            self.at += 1;
        }
        Some(())
    }
}
