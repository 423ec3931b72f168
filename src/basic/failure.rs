//! Finds the statement that has raised an error, from how far BASIC had read.
//!
//! The line number that the Atom prints will not do: a jump to a label leaves it as it was, and a GOSUB has already
//! moved it on to the line that it will return to.

use super::addresses::{DIRECT_LINE, INPUT_LINE, OSCLI, TEXT_OFFSET, TEXT_POINTER};
use super::check::{Analysis, Capacity, Fault};
use super::grammar::{Action, Span, Statement};
use super::keywords::{PROMPT_COMMANDS, split_keyword};
use super::program::text_at;
use super::{Line, Memory, Place, Program, is_direct, text_position};
use crate::chips::mos6502::JSR;

/// The errors with which BASIC and the assembler refuse a statement before they have passed any of it.
const UNKNOWN_WORD: [u8; 2] = [94, 208];
/// The errors that a GOSUB raises when it has already moved on to its place of return: too many, no line and no label.
const GOSUB_ERRORS: [u8; 3] = [2, 127, 157];

/// A part of a line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Site {
    pub line: Line,
    /// The line was typed at the prompt, and so has no number.
    pub is_typed: bool,
    pub span: Span,
}

/// What is known of how BASIC came to stop.
#[derive(Clone, Copy)]
pub(super) struct Failure {
    /// The firmware's error. Machine code that has crashed has none.
    pub number: Option<u8>,
    pub stack_pointer: u8,
    pub capacity: Capacity,
}

impl Failure {
    /// The statement that has failed, or else the part of it at which the checker finds this very error.
    pub fn locate(self, memory: &impl Memory) -> Option<(Site, Option<Fault>)> {
        let (pointer, offset) = self.reading_place(memory)?;
        let position = pointer.wrapping_add(offset.into());
        // The pointer moves at the end of a statement. If no word has been read since, either side may have failed.
        let has_moved = (1..offset).all(|at| memory.peek(pointer.wrapping_add(at.into())) == b' ');
        let last_read = [position.wrapping_sub(1), position].into_iter().find_map(|at| self.lines_around(memory, at));
        let (lines, mut index) = last_read?;
        let is_typed = is_direct(lines[index].address);
        let mut unread = usize::from(position - lines[index].address);
        let may_be_gosub = self.number.is_some_and(|number| GOSUB_ERRORS.contains(&number));
        if may_be_gosub && position <= lines[index].first_statement() && index > 0 {
            (index, unread) = (index - 1, usize::MAX);
        }

        let analysis = Analysis::of(&lines, self.capacity);
        let statements = &analysis.lines[index].parse.statements;
        let (read, rest) = statements.split_at(statements.partition_point(|statement| statement.span.start < unread));
        // No semicolon need follow these, so the pointer does not move before the next statement.
        let runs_on =
            |last: &Statement| matches!(last.action, Action::If(_)) || lines[index].text[last.span.clone()] == *b"[";
        let next = rest.first().filter(|_| has_moved || read.last().is_none_or(runs_on));
        let has_grammar = !(is_typed && is_command(&lines[index].text));
        // A missing thing is marked just after its statement, so the fault may lie anywhere before the next one.
        let fault_in = |statement: &Statement| {
            let fault = analysis.explain(index, statement.span.start, self.number?).filter(|_| has_grammar)?;
            // The warning of a missing END is no cause here: only the machine's state tells that BASIC got so far.
            let fault = Some(fault).filter(|fault| fault.is_error() || !fault.span.is_empty())?;
            let after = statements.iter().find(|other| other.span.start > statement.span.start);
            (statement.span.start..after.map_or(usize::MAX, |after| after.span.start))
                .contains(&fault.span.start)
                .then(|| fault.clone())
        };

        let fault = read.last().into_iter().chain(next).find_map(fault_in);
        let is_unknown = self.number.is_some_and(|number| UNKNOWN_WORD.contains(&number));
        let statement = next.filter(|_| is_unknown).or(read.last()).or(next);
        let span = fault.as_ref().map(|fault| &fault.span).or(statement.map(|statement| &statement.span));
        let line = lines[index].clone();
        let span = span.filter(|_| has_grammar).cloned().unwrap_or(0..line.text.len());
        Some((Site { line, is_typed, span }, fault))
    }

    /// BASIC's text pointer and offset. While INPUT evaluates a reply, our firmware keeps them on the stack.
    fn reading_place(self, memory: &impl Memory) -> Option<(u16, u8)> {
        let own = (memory.peek_word(TEXT_POINTER), memory.peek(TEXT_OFFSET));
        if own.0 != INPUT_LINE {
            return Some(own);
        }
        // Nothing says where on the stack, so look for three bytes that lead to a place after INPUT or `IN.`.
        let stack = (0x101 + u16::from(self.stack_pointer)..0x1FE).rev();
        stack.map(|at| (memory.peek_word(at), memory.peek(at + 2))).find(|&(pointer, offset)| {
            let place = Place::at(memory, pointer.wrapping_add(offset.into()));
            (place.number.is_some() || is_direct(place.address))
                && place.text_before().windows(2).any(|two| two == b"IN")
        })
    }

    /// The program that has this address in a line, with that line's index. A typed line is a program by itself.
    fn lines_around(self, memory: &impl Memory, address: u16) -> Option<(Vec<Line>, usize)> {
        if is_direct(address) {
            let text =
                if self.is_in_star_command(memory) { typed_command(memory)? } else { text_at(memory, DIRECT_LINE) };
            // The checker would find fault with a line numbered 0.
            return (!text.is_empty()).then(|| (vec![Line { number: 1, address: DIRECT_LINE, text }], 0));
        }
        let lines = Program::around(memory, address)?.lines;
        let index = lines.iter().position(|line| line.holds(address))?;
        Some((lines, index))
    }

    /// Whether a call of OSCLI has yet to return.
    fn is_in_star_command(self, memory: &impl Memory) -> bool {
        // A JSR pushes the address of its own last byte.
        let mut calls = (0x101 + u16::from(self.stack_pointer)..0x1FF).map(|at| memory.peek_word(at).wrapping_sub(2));
        calls.any(|call| memory.peek(call) == JSR && memory.peek_word(call.wrapping_add(1)) == OSCLI)
    }
}

/// The typed star command that is being obeyed.
///
/// BASIC has copied it, less its star, over the start of its own line, and waits at that line's old end. The card's ROM
/// may write over the copy, which then differs from what is left of the line, and there is nothing to show.
fn typed_command(memory: &impl Memory) -> Option<Vec<u8>> {
    let copy = text_at(memory, DIRECT_LINE);
    let command = [b"*", &copy[..]].concat();
    let after_copy = DIRECT_LINE + copy.len() as u16 + 1;
    let mut left = (after_copy..text_position(memory)).rev().zip(command.iter().rev());
    left.all(|(address, &byte)| memory.peek(address) == byte).then_some(command)
}

/// Whether a typed line is one that only the prompt takes, and the grammar therefore does not.
fn is_command(text: &[u8]) -> bool {
    let text = text.trim_ascii_start();
    text.first().is_some_and(u8::is_ascii_digit) || split_keyword(text, &PROMPT_COMMANDS).is_some()
}
