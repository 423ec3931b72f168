//! Runs one machine, and adds what it executes to a [`Coverage`].
//!
//! Each ROM address is a breakpoint until it is first reached, so code that has run once runs at full speed. Our
//! firmware's statements are found by breakpoints too. With other ROMs the bus must be watched, a cycle at a time.

use std::collections::HashSet;
use std::path::Path;

use super::coverage::{Coverage, Listing};
use super::engine::{StatementFinder, rom_checksum};
use crate::basic::{Program, is_direct, text_position};
use crate::emulator::Emulator;
use crate::machine::addresses::UTILITY_ROM;
use crate::media::AtomFile;

/// The routines of our firmware that every statement passes through, with the text position in that statement.
const STATEMENT_ROUTINES: [&str; 2] = ["run_statement", "assemble_instruction"];

pub struct Meter<'a> {
    coverage: &'a Coverage,
    /// For each address, whether it is in ROM and has yet to be reached.
    is_unreached: Vec<bool>,
    /// The addresses of [`STATEMENT_ROUTINES`]. It is empty with other ROMs.
    statement_routines: Vec<u16>,
    finder: StatementFinder,
    listings: Vec<String>,
    /// Statements that have been looked up since the program could last have been edited.
    known_statements: HashSet<u16>,
}

impl<'a> Meter<'a> {
    pub fn new(coverage: &'a Coverage, atom: &mut Emulator) -> Self {
        let mut meter = Self {
            coverage,
            is_unreached: vec![false; 0x1_0000],
            statement_routines: Vec::new(),
            finder: StatementFinder::default(),
            listings: Vec::new(),
            known_statements: HashSet::new(),
        };
        meter.follow_roms(atom);
        meter
    }

    /// Call when the machine's ROMs may have changed. Only the ROMs that are being measured count.
    pub fn follow_roms(&mut self, atom: &mut Emulator) {
        let counts = rom_checksum(atom) == rom_checksum(&self.coverage.roms);
        self.is_unreached[UTILITY_ROM.into()..].fill(counts);
        for &address in &self.coverage.totals().instructions {
            self.is_unreached[usize::from(address)] = false;
        }
        let address_of = |name| self.coverage.map.as_ref().filter(|_| counts)?.symbols.address_of(name);
        self.statement_routines = Option::from_iter(STATEMENT_ROUTINES.map(address_of)).unwrap_or_default();
        (UTILITY_ROM..=u16::MAX).for_each(|address| self.set_breakpoint(atom, address));
        self.known_statements.clear();
    }

    /// Measures the lines of each of these files that is a BASIC program.
    pub fn add_listings(&mut self, path: &Path, files: &[AtomFile]) {
        // Scripts in different folders reach one file by different paths.
        let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
        let here = Path::new(".").canonicalize().unwrap_or_default();
        let path = path.strip_prefix(here).unwrap_or(&path).display();
        for (number, file) in (1..).zip(files) {
            let [page, offset] = file.load.to_be_bytes();
            let program = Program::read(file.load, |address| file.data.get(usize::from(address - file.load)).copied());
            if offset == 0 && !program.lines.is_empty() {
                let which = format!(", file {number} ({})", file.printable_name());
                let name = format!("{path}{}", if files.len() > 1 { &which } else { "" });
                let listing = Listing { page, has_run: vec![false; program.lines.len()], program };
                self.coverage.totals().listings.entry(name.clone()).or_insert(listing);
                self.listings.push(name);
            }
        }
        self.known_statements.clear();
    }

    /// As [`Emulator::run_until`], with the same effect on the machine.
    pub fn run_until(&mut self, atom: &mut Emulator, limit: u64, done: impl Fn(&Emulator) -> bool) {
        let end = atom.cycles().saturating_add(limit);
        let by_cycles = self.statement_routines.is_empty() && !self.listings.is_empty();
        while !done(atom) && atom.cycles() < end {
            let limit = end - atom.cycles();
            if by_cycles {
                atom.run_by_cycles(limit, |atom, cycle| {
                    if let Some(address) = self.finder.observe(atom, cycle) {
                        self.record_statement(atom, address);
                    }
                    self.record_instruction(atom) || done(atom)
                });
            } else {
                atom.run_until(limit, |atom| self.record_instruction(atom) || done(atom));
            }
            self.set_breakpoint(atom, atom.machine().cpu.registers.pc);
        }
    }

    fn set_breakpoint(&self, atom: &mut Emulator, address: u16) {
        let is_wanted = self.is_unreached[usize::from(address)] || self.statement_routines.contains(&address);
        atom.set_breakpoint(address, is_wanted);
    }

    /// Returns whether the CPU is at an instruction in ROM for the first time.
    fn record_instruction(&mut self, atom: &Emulator) -> bool {
        let cpu = &atom.machine().cpu;
        if !cpu.is_at_instruction() {
            return false;
        }
        let address = cpu.registers.pc;
        if self.statement_routines.contains(&address) {
            self.record_statement(atom, text_position(atom));
        }
        let is_new = std::mem::take(&mut self.is_unreached[usize::from(address)]);
        if is_new {
            self.coverage.totals().instructions.insert(address);
        }
        is_new
    }

    /// A line counts only while it has the number and the text that it has in the file.
    fn record_statement(&mut self, atom: &Emulator, address: u16) {
        if is_direct(address) {
            return self.known_statements.clear();
        }
        if self.listings.is_empty() || !self.known_statements.insert(address) {
            return;
        }
        let mut totals = self.coverage.totals();
        for name in &self.listings {
            if let Some(listing) = totals.listings.get_mut(name)
                && let Some(line) = Program::in_page(atom, listing.page).line_at(address)
            {
                for (listed, has_run) in listing.program.lines.iter().zip(&mut listing.has_run) {
                    *has_run |= listed.number == line.number && listed.text == line.text;
                }
            }
        }
    }
}
