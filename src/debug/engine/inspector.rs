//! Read-only access to the machine: where it is, its variables and stacks, and the values of expressions.
//!
//! It only peeks at memory, so it disturbs no chip.

use std::collections::BTreeMap;

use super::error::Result;
use super::expression::{DataType, Expression, Scope, Value, read_array};
use super::instruction::Instruction;
use super::source_map::SourceMap;
use super::stepping::{Level, Unit};
use super::symbols::Symbols;
use super::tracker::{Tracker, error_number};
use crate::basic::grammar::{self, Mode};
use crate::basic::stacks::{self, Frame};
use crate::basic::variables::{self, Array, NAMES, letter};
use crate::basic::{Memory, Place, Program, Site, failed_brk, text_at};
use crate::chips::mos6502::{BusCycle, Cpu, JSR};
use crate::emulator::Emulator;
use crate::media::internal::{is_printable, printable};

const STACK_TOP: u16 = 0x1FF;
const MAX_STRING_LENGTH: usize = 0x7F;

#[derive(Clone, Copy)]
pub struct Inspector<'a> {
    pub atom: &'a Emulator,
    pub symbols: &'a Symbols,
    pub source: &'a SourceMap,
    pub(super) tracker: &'a Tracker,
    pub(super) has_our_firmware: bool,
}

#[derive(Debug, PartialEq)]
pub struct Variable {
    /// As an expression has it: `A`, `%A`, `AA` or `%AA`.
    pub name: String,
    pub value: Value,
    /// The string that an integer points to, if it seems to point to one.
    pub string: Option<Value>,
}

/// Part of the 6502's stack: the two-byte return address of a `call`, or else one byte.
pub struct StackEntry {
    pub address: u16,
    pub call: Option<Instruction>,
}

impl<'a> Inspector<'a> {
    pub fn cpu(self) -> &'a Cpu {
        &self.atom.machine().cpu
    }

    /// The bus cycles of the instruction that is under way, or has just ended.
    pub fn bus_cycles(self) -> impl Iterator<Item = BusCycle> {
        self.tracker.cycles()
    }

    /// Whether the next cycle is the first of such a unit.
    pub fn is_at_start_of(self, unit: Unit) -> bool {
        unit.begins(self.atom, self.tracker, self.source)
    }

    /// Whether the machine is now running BASIC or machine code.
    pub fn level(self) -> Level {
        let is_in_basic = self.tracker.statement.is_some() || self.atom.is_waiting_for_key();
        // Code in a ROM is known to be the user's only by its source.
        let is_in_source = self.code_in_progress().any(|address| self.source.at(address).is_some());
        let is_in_code = self.tracker.is_in_machine_code || is_in_source && !self.is_at_start_of(Unit::Statement);
        if is_in_basic && !is_in_code { Level::Basic } else { Level::Machine }
    }

    /// The statement that BASIC is running. At the prompt there is none.
    pub fn statement(self) -> Option<Place> {
        self.tracker.statement.map(|address| Place::at(self.atom, address))
    }

    /// The place of the error that BASIC is about to handle, if it is about to handle one.
    pub fn error_site(self) -> Option<Site> {
        error_number(self.atom).and_then(|_| self.atom.diagnose().site)
    }

    /// The program that is running, or else the one that LIST would show.
    pub fn program(self) -> Program {
        let running = self.tracker.statement.and_then(|statement| Program::around(self.atom, statement));
        running.unwrap_or_else(|| Program::current(self.atom))
    }

    pub fn evaluate(self, expression: &Expression) -> Result<Value> {
        expression.root.evaluate(Scope::new(self.atom, self.tracker))
    }

    pub fn evaluate_text(self, text: &str) -> Result<Value> {
        self.evaluate(&Expression::parse(text, self.symbols)?)
    }

    /// The variables that are not 0, and the arrays. Nothing clears real variables or arrays' addresses, so those are
    /// included only if the program mentions them.
    pub fn variables(self) -> Vec<Variable> {
        let (atom, program) = (self.atom, self.program());
        let integers = NAMES.filter_map(|name| {
            let value = Some(variables::integer(atom, name)).filter(|&value| value != 0)?;
            let string = self.string_at(value as u16);
            Some(Variable { name: letter(name).into(), value: Value::Integer(value.into()), string })
        });
        let real = |name| (format!("%{}", letter(name)), DataType::Real.read(atom, variables::real_address(name)));
        let arrays = Array::all().filter_map(|array| Some((array.to_string(), read_array(atom, array).ok()?)));
        let others = NAMES.map(real).chain(arrays).filter(|(name, value)| {
            let is_mentioned = program.lines.iter().any(|line| printable(&line.text).contains(name));
            is_mentioned && ![Value::Real(0.0), Value::List(Vec::new())].contains(value)
        });
        integers.chain(others.map(|(name, value)| Variable { name, value, string: None })).collect()
    }

    /// The same, with those that the program names even while they are 0, so that a list on show holds still.
    pub fn variables_with_zeros(self) -> Vec<Variable> {
        let mut all: BTreeMap<_, _> = self.variables().into_iter().map(|it| (it.name.clone(), it)).collect();
        let mut mode = Mode::Basic;
        for line in self.program().lines {
            let parse = grammar::parse(&line.text, mode);
            for (variable, ..) in parse.variables().filter(|(variable, ..)| !variable.is_array) {
                let (name, value) =
                    (variable.to_string(), if variable.is_real { Value::Real(0.0) } else { Value::Integer(0) });
                all.entry(name.clone()).or_insert(Variable { name, value, string: None });
            }
            mode = parse.mode;
        }
        all.into_values().collect()
    }

    /// The open FOR, DO and GOSUB statements, unless the firmware is another, whose stacks have an unknown layout.
    pub fn basic_stacks(self) -> Option<Vec<Frame>> {
        self.has_our_firmware.then(|| stacks::frames(self.atom))
    }

    /// The 6502's stack, newest entry first. Two bytes that point at the end of a JSR are taken for a return address.
    pub fn machine_stack(self) -> Vec<StackEntry> {
        let (mut entries, mut address) = (Vec::new(), 0x101 + u16::from(self.cpu().registers.s));
        while address <= STACK_TOP {
            let caller = Instruction::at(self.atom, self.atom.peek_word(address).wrapping_sub(2));
            let call = Some(caller).filter(|caller| caller.opcode == JSR && address < STACK_TOP);
            entries.push(StackEntry { address, call });
            address += if call.is_some() { 2 } else { 1 };
        }
        entries
    }

    /// The address of the next instruction, or of the BRK that has just raised an error, and then of each open JSR.
    pub(super) fn code_in_progress(self) -> impl Iterator<Item = u16> {
        let registers = self.cpu().registers;
        let brk = error_number(self.atom).and_then(|_| failed_brk(self.atom, registers));
        let calls = self.machine_stack().into_iter().filter_map(|entry| Some(entry.call?.address));
        [brk.unwrap_or(registers.pc)].into_iter().chain(calls)
    }

    /// The text at this address, if it is short and printable, and in memory that DIM has allocated.
    fn string_at(self, address: u16) -> Option<Value> {
        let text = text_at(self.atom, address);
        let is_string = text.len() <= MAX_STRING_LENGTH && text.iter().copied().all(is_printable);
        (is_string && variables::dimensioned(self.atom).contains(&address)).then_some(Value::Text(text))
    }
}
