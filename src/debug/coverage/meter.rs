//! Runs one machine, and adds what it executes to a [`Coverage`].
//!
//! Each address of interest is a breakpoint until it is first reached, so code that has run once runs at full speed. Our
//! firmware's statements are found by breakpoints too. With other ROMs the bus must be watched, a cycle at a time.

use std::collections::HashSet;
use std::path::Path;
use std::sync::Arc;

use super::lines::{Listing, short_name};
use super::roms::Rom;
use super::totals::Coverage;
use crate::basic::{Program, is_direct, text_position};
use crate::debug::engine::{DebugInfo, SourceMap, StatementFinder, rom_checksum};
use crate::emulator::Emulator;
use crate::machine::addresses::{BASIC_ROM, FILING_ROM, SYSTEM_SOCKETS, UTILITY_ROM};
use crate::media::AtomFile;

/// The routines of our firmware that every statement passes through, with the text position in that statement.
const STATEMENT_ROUTINES: [&str; 2] = ["run_statement", "assemble_instruction"];

pub struct Meter<'a> {
    coverage: &'a Coverage,
    /// For each address, whether it is measured and has yet to be reached.
    is_unreached: Vec<bool>,
    /// Whether the machine has the firmware that is being measured.
    has_firmware: bool,
    /// The user's own ROMs that it has.
    own_roms: Vec<Rom>,
    sources: Vec<Arc<DebugInfo>>,
    /// The addresses of [`STATEMENT_ROUTINES`]. It is empty with other ROMs.
    statement_routines: Vec<u16>,
    finder: StatementFinder,
    listings: Vec<String>,
    /// Statements that have been looked up since the program could last have been edited.
    known_statements: HashSet<u16>,
}

impl<'a> Meter<'a> {
    /// For a machine that has yet to run. `added_roms` are the sockets and files that its script has named.
    pub fn new(
        coverage: &'a Coverage,
        atom: &mut Emulator,
        added_roms: &[(u16, &Path)],
        sources: Vec<Arc<DebugInfo>>,
    ) -> Self {
        let file_in = |socket| added_roms.iter().rfind(|added| added.0 == socket).map(|added| added.1);
        let replaced = SYSTEM_SOCKETS.into_iter().filter(|&socket| file_in(socket).is_some());
        let mut own_roms = Vec::new();
        for socket in [UTILITY_ROM, FILING_ROM].into_iter().chain(replaced) {
            let rom = Rom::in_socket(atom, socket);
            if !rom.is_empty() {
                let mut totals = coverage.totals();
                let name = &mut totals.own_roms.entry(rom.clone()).or_default().name;
                *name = name.take().or_else(|| file_in(socket).map(short_name));
                own_roms.push(rom);
            }
        }
        let mut meter = Self {
            coverage,
            is_unreached: vec![false; 0x1_0000],
            has_firmware: false,
            own_roms,
            sources,
            statement_routines: Vec::new(),
            finder: StatementFinder::default(),
            listings: Vec::new(),
            known_statements: HashSet::new(),
        };
        for source in meter.sources.iter().map(|info| &info.source) {
            source.instructions().iter().for_each(|it| meter.record_lines(source, it.address, false));
        }
        meter.follow_roms(atom);
        meter
    }

    /// Call when the machine's ROMs may have changed. Only the ROMs that are being measured count.
    pub fn follow_roms(&mut self, atom: &mut Emulator) {
        let firmware = &self.coverage.firmware;
        self.has_firmware = rom_checksum(atom) == rom_checksum(&firmware.atom);
        self.own_roms.retain(|rom| *rom == Rom::in_socket(atom, *rom.addresses().start()));

        self.is_unreached.fill(false);
        self.is_unreached[BASIC_ROM.into()..].fill(self.has_firmware);
        for &address in &self.coverage.totals().instructions {
            self.is_unreached[usize::from(address)] = false;
        }
        let assembled = self.sources.iter().flat_map(|info| info.source.instructions()).map(|it| it.address);
        for address in self.own_roms.iter().flat_map(Rom::addresses).chain(assembled) {
            self.is_unreached[usize::from(address)] = true;
        }

        let address_of = |name| firmware.map.as_ref().filter(|_| self.has_firmware)?.symbols.address_of(name);
        self.statement_routines = Option::from_iter(STATEMENT_ROUTINES.map(address_of)).unwrap_or_default();
        (0..=u16::MAX).for_each(|address| self.set_breakpoint(atom, address));
        self.known_statements.clear();
    }

    /// Measures the lines of each of these files that is a BASIC program.
    pub fn add_listings(&mut self, path: &Path, files: &[AtomFile]) {
        for (number, file) in (1..).zip(files) {
            let [page, offset] = file.load.to_be_bytes();
            let program = Program::read(file.load, |address| file.data.get(usize::from(address - file.load)).copied());
            if offset == 0 && !program.lines.is_empty() {
                let which = format!(", file {number} ({})", file.printable_name());
                let name = format!("{}{}", short_name(path), if files.len() > 1 { &which } else { "" });
                let has_run = vec![false; program.lines.len()];
                let listing = Listing { path: path.to_owned(), page, has_run, program };
                self.coverage.totals().listings.entry(name.clone()).or_insert(listing);
                self.listings.push(name);
            }
        }
        self.known_statements.clear();
    }

    /// As [`Emulator::run_until`], with the same effect on the machine, and with a breakpoint for as long as it lasts.
    pub fn run_until(
        &mut self,
        atom: &mut Emulator,
        limit: u64,
        breakpoint: Option<u16>,
        done: impl Fn(&Emulator) -> bool,
    ) {
        let end = atom.cycles().saturating_add(limit);
        let by_cycles = self.statement_routines.is_empty() && !self.listings.is_empty();
        // The instruction that a run stops before has not run. The next run counts it, if there is one.
        let is_over = |atom: &Emulator| done(atom) || atom.cycles() >= end;
        while !is_over(atom) {
            self.record_instruction(atom);
            self.set_breakpoint(atom, atom.registers().pc);
            breakpoint.inspect(|&address| atom.set_breakpoint(address, true));
            let limit = end - atom.cycles();
            if by_cycles {
                atom.run_by_cycles(limit, |atom, cycle| {
                    if let Some(address) = self.finder.observe(atom, cycle) {
                        self.record_statement(atom, address);
                    }
                    is_over(atom) || self.record_instruction(atom)
                });
            } else {
                atom.run_until(limit, |atom| is_over(atom) || self.record_instruction(atom));
            }
        }
        breakpoint.inspect(|&address| self.set_breakpoint(atom, address));
    }

    fn set_breakpoint(&self, atom: &mut Emulator, address: u16) {
        let is_wanted = self.is_unreached[usize::from(address)] || self.statement_routines.contains(&address);
        atom.set_breakpoint(address, is_wanted);
    }

    /// Returns whether the CPU is at an instruction of interest for the first time.
    fn record_instruction(&mut self, atom: &Emulator) -> bool {
        let Some(address) = atom.next_instruction() else { return false };
        if self.statement_routines.contains(&address) {
            self.record_statement(atom, text_position(atom));
        }
        if !std::mem::take(&mut self.is_unreached[usize::from(address)]) {
            return false;
        }
        self.sources.iter().for_each(|info| self.record_lines(&info.source, address, true));
        let mut totals = self.coverage.totals();
        if self.has_firmware && address >= BASIC_ROM {
            totals.instructions.insert(address);
        }
        for rom in self.own_roms.iter().filter(|rom| rom.addresses().contains(&address)) {
            totals.own_roms.entry(rom.clone()).or_default().executed.add(atom, address);
        }
        true
    }

    /// Counts the lines that made the instruction at an address, if one begins there: the line itself and any macro's.
    fn record_lines(&self, map: &SourceMap, address: u16, has_run: bool) {
        let mut totals = self.coverage.totals();
        for line in map.at(address).filter(|it| it.address == address).iter().flat_map(|it| &it.lines) {
            let file = &map.files()[line.file];
            let source = totals.sources.entry(file.path.clone()).or_default();
            source.is_stale |= file.text.is_none();
            *source.has_run.entry(line.number).or_default() |= has_run;
        }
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
