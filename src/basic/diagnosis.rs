//! Why BASIC has stopped: which of an error number's causes is the true one, by the machine's state and the checker.
//!
//! An error number is only the low byte of the address that a BRK pushes, so a crash can give any number at all. The
//! firmware also uses some numbers for several things.

use std::fmt;

use super::addresses::{FIRMWARE, INPUT_LINE, LINE_NUMBER, POINT_VECTOR, TEXT_OFFSET, TEXT_POINTER};
use super::check::{Capacity, NO_FLOATING_POINT};
use super::failure::{Failure, Site};
use super::grammar::{self, Mode, Token};
use super::program::CR;
use super::{Memory, Place, error_meaning, stacks, text_position};
use crate::chips::mos6502::{BRK, Registers};

/// The high byte of the vector for star commands, which a DOS points into its own ROM.
const COMMAND_PAGE: u16 = 0x207;
/// The keyboard's port, and the bit of it that is 0 while CTRL is down.
const CTRL_KEY: (u16, u8) = (0xB001, 0x40);
const DIVISION_BY_ZERO: u8 = 129;

/// An error that BASIC has reported. It prints as the number and the cause, on one line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnosis {
    pub number: u8,
    /// With the likely repair, if the checker has one.
    pub cause: String,
    /// There is none if BASIC was not reading a line.
    pub site: Option<Site>,
}

impl Diagnosis {
    /// The CPU is about to enter BASIC's routine for BRK.
    pub fn of(memory: &impl Memory, registers: Registers, capacity: Capacity) -> Self {
        let ([number, _], crash) = (pushed_address(memory, registers), failed_brk(memory, registers));
        let failure = Failure { number: crash.is_none().then_some(number), stack_pointer: registers.s, capacity };
        let (mut site, fault) = failure.locate(memory).unzip();

        let by_state = || firmware_cause(number, memory, registers).unwrap_or(error_meaning(number)).to_owned();
        let cause = if let Some(brk) = crash {
            let plain = || format!("machine code ran into a BRK instruction at #{brk:04X}");
            crash_cause(memory, brk).map_or_else(plain, str::to_owned)
        } else if has_run_past_end(number, memory, registers) {
            site = site.map(|site| Site { span: site.line.text.len()..site.line.text.len(), ..site });
            by_state()
        } else if let Some(cause) = site.as_ref().and_then(|site| missing_part(number, site, capacity)) {
            cause.to_owned()
        } else {
            // In these two cases the machine's state says more than the checker can tell from the text.
            let is_state_better = number == DIVISION_BY_ZERO || memory.peek_word(TEXT_POINTER) == INPUT_LINE;
            fault.flatten().filter(|_| !is_state_better).map_or_else(by_state, |fault| fault.with_advice())
        };
        Self { number, cause, site }
    }

    /// The number of the program's line that has really failed.
    pub fn line(&self) -> Option<u16> {
        self.site.as_ref().filter(|site| !site.is_typed).map(|site| site.line.number)
    }

    /// As it prints, but with that line's number.
    pub fn headline(&self) -> String {
        let line = self.line().map(|line| format!(" in line {line}")).unwrap_or_default();
        format!("ERROR {}{line}: {}", self.number, self.cause)
    }
}

impl fmt::Display for Diagnosis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "ERROR {}: {}", self.number, self.cause)
    }
}

/// With the CPU about to enter BASIC's routine for BRK, the address of the BRK if it is not the firmware's.
pub fn failed_brk(memory: &impl Memory, registers: Registers) -> Option<u16> {
    let [number, page] = pushed_address(memory, registers);
    let brk = u16::from_le_bytes([number, page]).wrapping_sub(2);
    // Our firmware raises most errors with no BRK, and pushes the number twice in place of an address.
    (page != number && brk < FIRMWARE && memory.peek(brk) == BRK).then_some(brk)
}

fn pushed_address(memory: &impl Memory, registers: Registers) -> [u8; 2] {
    [2, 3].map(|depth| memory.peek(0x100 | u16::from(registers.s.wrapping_add(depth))))
}

/// The mistake in BASIC that has sent the CPU to a BRK or a jam at this address, if it is one of the two usual ones.
///
/// Both jump to address 0, where the last error's number lies, so the same mistake crashes differently each time.
pub fn crash_cause(memory: &impl Memory, address: u16) -> Option<&'static str> {
    if memory.peek_word(POINT_VECTOR) == 0 && statement_has(memory, &["PLOT", "DRAW"]) {
        return Some("PLOT before CLEAR: PLOT and DRAW need a CLEAR to choose the graphics mode");
    }
    (address == 0 && statement_has(memory, &["LINK"])).then_some("LINK to address 0, where no code is")
}

/// The cause, if the statement is good but this machine lacks the ROM that would obey it.
fn missing_part(number: u8, site: &Site, capacity: Capacity) -> Option<&'static str> {
    let statement = site.line.text.get(site.span.clone())?;
    match number {
        29 | 94 if !capacity.has_floating_point && grammar::parse(statement, Mode::Basic).floating_point.is_some() => {
            Some(NO_FLOATING_POINT)
        }
        48 if statement.trim_ascii() == b"*DOS" => Some("*DOS needs the disc pack, which is not fitted"),
        _ => None,
    }
}

/// `None` if the number's general meaning is all that can be said.
fn firmware_cause(number: u8, memory: &impl Memory, registers: Registers) -> Option<&'static str> {
    let [open_fors, ..] = stacks::depths(memory);
    let is_direct = memory.peek_word(LINE_NUMBER) == 0;
    let is_ctrl_down = memory.peek(CTRL_KEY.0) & CTRL_KEY.1 == 0;
    let has_dos = memory.peek(COMMAND_PAGE) & 0xF0 == 0xE0;
    Some(match number {
        2 => "more than 14 GOSUBs are waiting to RETURN",
        29 if memory.peek_word(TEXT_POINTER) == INPUT_LINE => "the reply to INPUT is not a number",
        48 | 165 if is_ctrl_down => "CTRL stopped the search of the tape",
        48 => "unknown * command",
        69 if is_direct => "FDIM must be in a program line, and not in line 0",
        69 => "FDIM needs an array such as %AA, and enough memory",
        94 if has_run_past_end(number, memory, registers) => "the program ran past its last line: END is missing",
        94 if has_dos => "unknown statement, missing ; or no such file",
        94 => "unknown statement, or missing ;",
        111 if u16::from(open_fors) >= stacks::MAX_FORS => "more than 11 FOR loops are open",
        111 => "FOR needs a plain variable, A to Z",
        129 if statement_has(memory, &["CLEAR"]) => "this CLEAR would overwrite the program, which is in video memory",
        129 => "division by zero",
        165 => "there is no file of that name",
        174 if !has_dos && statement_has(memory, &["PTR", "EXT"]) => "PTR and EXT need an open file, and not a tape",
        174 => "missing =, ) or TO, or a wrong word where THEN or STEP may be",
        216 if is_direct => "DIM must be in a program line, and not in line 0",
        216 => "DIM needs a variable or an array, and a size that fits in memory",
        223 if has_dos => "the disc command's arguments are wrong",
        223 => "a read past the end of the file",
        230 if statement_has(memory, &["%"]) && !statement_has(memory, &["NEXT"]) => "% needs a variable after it",
        230 => "NEXT without its FOR",
        _ => return None,
    })
}

/// Whether one of these keywords or signs is in as much as BASIC has read of its present statement.
fn statement_has(memory: &impl Memory, words: &[&str]) -> bool {
    // Once a statement has been read to its end, the pointer moves on to its separator and the offset becomes 1.
    let pointer = memory.peek_word(TEXT_POINTER);
    let has_ended = memory.peek(TEXT_OFFSET) == 1 && matches!(memory.peek(pointer), b';' | CR);
    let place = Place::at(memory, if has_ended { pointer } else { text_position(memory) });
    let text = place.text_before();
    let parse = grammar::parse(text, Mode::Basic);
    let is_wanted = |token: &Token| {
        let spelling = token.kind.keyword().map_or(&text[token.span.clone()], str::as_bytes);
        words.iter().any(|word| word.as_bytes() == spelling)
    };
    parse.statements.last().is_some_and(|statement| parse.tokens_in(&statement.span).iter().any(is_wanted))
}

/// Whether BASIC has come to the end mark. It skips a REM or a false IF with Y, and does not move its pointer.
fn has_run_past_end(number: u8, memory: &impl Memory, Registers { y, .. }: Registers) -> bool {
    let is_end_mark = |at: u16| memory.peek(at) == CR && memory.peek(at.wrapping_add(1)) >= 0x80;
    let pointer = memory.peek_word(TEXT_POINTER);
    number == 94
        && pointer >> 8 > 1
        && (is_end_mark(pointer) || is_end_mark(pointer.wrapping_add(y.into()).wrapping_sub(1)))
}
