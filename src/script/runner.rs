//! Carries out the commands of a case on a machine of its own.

use std::fmt::Display;
use std::mem::take;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::command::{Command, DEFAULT_WAIT, Observation};
use super::driver::Driver;
use super::outcome::{Fault, Seen, Tolerance, memory_lines, reply_lines, text_lines, value_lines};
use super::parse::Case;
use super::picture::{self, Pictures};
use super::pitch::pitch;
use super::registers::{Assignment, registers_line};
use crate::basic::Memory;
use crate::basic::addresses::SEED;
use crate::debug::engine::write_ram;
use crate::debug::{Coverage, Meter, doubt_about};
use crate::emulator::{Config, Emulator, Expansion, Firmware, Key, Keystroke, Notice, Origin, Registers, SECOND};
use crate::machine::addresses::BRK_VECTOR;
use crate::machine::devices::{Card, SidSocket};
use crate::media::internal::{AtmImage, has_likely_name, plain_atm, plain_listing, read_file};
use crate::media::{AtomFile, Tape};
use crate::storage;

/// The longest that a case waits for the prompt after a reset.
pub const RESET_WAIT: u64 = 2 * SECOND;
/// Enough to load any program from a disc.
pub const LONGEST_START: u64 = 10 * SECOND;

/// Why a command has not been carried out.
pub enum Problem {
    /// Something is wrong with the script, or with a file that it names.
    Fault(String),
    /// The machine has not done what it should in time.
    Failure(String),
}

impl<E: Display> From<E> for Problem {
    fn from(cause: E) -> Self {
        Self::Fault(cause.to_string())
    }
}

pub struct Runner<'a> {
    pub driver: Driver<'a>,
    pictures: Pictures,
    /// The cycles that the last `>`, `call` or `until` took, for `cycles`.
    last_time: (u64, Tolerance),
    /// What `file` has chosen for the next `run`.
    choice: Option<String>,
    /// The load and start addresses that `load-at` has given for the next `run` or `load`.
    binary: Option<(u16, u16)>,
    /// Each ROM and bare binary with its address, which may be the cause of a failure.
    placed: Vec<(u16, PathBuf)>,
    /// The registers that a `call` has left, if the machine has not run since.
    returned: Option<Registers>,
    /// What `set` has asked for. It goes to a `call` if one comes next, and otherwise to the program that is running.
    assignments: Vec<Assignment>,
    /// The cycle in which `until` last stopped at an address.
    last_stop: Option<u64>,
}

impl<'a> Runner<'a> {
    pub fn new(
        case: &Case,
        firmware: &Firmware,
        pictures: Pictures,
        coverage: Option<&'a Coverage>,
    ) -> Result<Self, Fault> {
        let mut config = Config { firmware: firmware.clone(), picture: false, ..Config::default() };
        let (mut roms, mut sources) = (Vec::new(), Vec::new());
        for step in &case.steps {
            match &step.command {
                Command::Ram(ram) => config.ram = *ram,
                Command::Rom(socket, Some(path)) => {
                    config.firmware = config.firmware.with_rom_at(*socket, path).map_err(|error| step.fault(error))?;
                    roms.push((*socket, path.as_path()));
                }
                Command::Labels(info) => sources.push(info.clone()),
                Command::Picture(_) => config.picture = true,
                Command::Observe(Observation::Pitch) => config.sound = true,
                _ => {}
            }
        }
        let mut atom = Emulator::new(&config);
        atom.machine_mut().board.ports.obeys_directions = false;
        let meter = coverage.map(|coverage| Meter::new(coverage, &mut atom, &roms, sources));
        let driver = Driver { atom, meter, sound: config.sound.then(Vec::new) };
        let (choice, binary, returned, assignments, last_stop) = Default::default();
        let last_time = (0, Tolerance::Pace);
        let placed = roms.iter().map(|&(socket, path)| (socket, path.to_owned())).collect();
        let mut runner = Self { driver, pictures, last_time, choice, binary, placed, returned, assignments, last_stop };
        // A card has to be in before the reset ends.
        if !case.steps.iter().any(|step| matches!(step.command, Command::SdCard(_))) {
            runner.switch_on();
        }
        Ok(runner)
    }

    fn switch_on(&mut self) {
        self.driver.wait(RESET_WAIT);
        // What the reset printed and sounded is no part of the case.
        for observation in [Observation::Output, Observation::Clicks, Observation::Pitch] {
            _ = self.observe(&observation);
        }
    }

    /// Gives what the command observes, if it is one that does.
    pub fn execute(&mut self, command: &Command) -> Result<Option<Seen>, Problem> {
        if command.resumes() {
            self.resume();
        }
        let atom = &mut self.driver.atom;
        match command {
            Command::Enter(keystrokes) => return Ok(Some(self.enter(keystrokes).into())),
            Command::Observe(observation) => return self.observe(observation).map(Some),
            Command::Picture(path) => return Ok(picture::check(atom.picture(), path, self.pictures)?.map(Into::into)),
            Command::Press(keystrokes) => self.driver.press(keystrokes),
            Command::Hold(keys) => keys.iter().for_each(|&key| atom.hold(key)),
            Command::Release(keys) => keys.iter().for_each(|&key| atom.release(key)),
            Command::Joystick(joystick) => atom.set_joystick(*joystick),
            Command::Break => {
                atom.press_break();
                self.driver.wait(RESET_WAIT);
            }
            Command::Frames(frames) => self.driver.run_frames(*frames),
            Command::Wait(cycles) => self.driver.wait(*cycles),
            Command::Set(assignments) => self.assignments.extend_from_slice(assignments),
            Command::Call(address, limit) => self.call(*address, *limit)?,
            Command::UntilAddress(address, limit) => {
                // Having stopped there, it waits for the next time.
                let earliest = self.last_stop.map_or(0, |cycle| cycle + 1);
                let goal = format!("#{address:04X} has not been reached");
                self.until(&goal, *limit, |driver| driver.run_to(*address, earliest, *limit))?;
                self.last_stop = Some(self.driver.atom.cycles());
            }
            Command::UntilText(text, limit) => {
                self.until(&format!("{text:?} has not appeared"), *limit, |driver| driver.run_to_text(text, *limit))?;
            }
            Command::Poke(address, bytes) => atom.poke(*address, bytes),
            Command::Load(path) => self.load(path)?,
            Command::Tape(path) => {
                let tape = Tape::open(path)?;
                atom.play_signal(tape.signal().map_err(in_file(path))?);
                self.add_listings(path, tape.files());
            }
            Command::Disc(drive, path) => {
                let tape = Tape::open(path)?;
                atom.fit(Expansion::Disc(*drive, &tape)).map_err(in_file(path))?;
                self.add_listings(path, tape.files());
            }
            Command::Run(path) => self.run(path)?,
            Command::File(choice) => self.choice = Some(choice.clone()),
            Command::LoadAt(load, start) => self.binary = Some((*load, *start)),
            Command::Folder(Some(path)) => atom.set_folder(Some(path.clone())),
            Command::Folder(None) => atom.set_storage(Some(Arc::new(storage::Memory::default()))),
            Command::State(path) => {
                atom.load_state(&read_file(path)?).map_err(in_file(path))?;
                atom.detach_discs();
                // If its folder is not here, only a program that uses the card will notice.
                atom.card_folder().iter().for_each(|folder| _ = atom.fit(Expansion::SdCard(folder)));
                self.driver.meter.iter_mut().for_each(|meter| meter.follow_roms(atom));
                self.last_stop = None;
            }
            Command::Seed(seed) => atom.poke(SEED, &seed.bytes()),
            Command::SdCard(folder) => {
                atom.fit(Expansion::SdCard(folder))?;
                self.switch_on();
            }
            // The whole card has a joystick of its own.
            Command::CardJoystick if atom.has_card() => {}
            Command::CardJoystick => atom.machine_mut().board.fit(Card::default()),
            Command::Sid => atom.machine_mut().board.fit(SidSocket::default()),
            Command::PortDirections => atom.machine_mut().board.ports.obeys_directions = true,
            Command::Ram(_) | Command::Rom(..) | Command::Labels(_) | Command::Jam(_) => {}
        }
        Ok(None)
    }

    fn load(&mut self, path: &Path) -> Result<(), Problem> {
        let (binary, atom) = (self.open_binary(path)?, &mut self.driver.atom);
        if let Some(tape) = binary {
            let write = |file: &AtomFile| write_ram(atom, file.load, &file.data).map_err(in_file(path));
            return tape.files().iter().try_for_each(write);
        }
        let bytes = read_file(path)?;
        let is_named = |kind: &str| path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(kind));
        let has_header = has_likely_name(&bytes) || AtmImage::parse(&bytes).is_some_and(|it| it.size == bytes.len());
        if !is_named("bas") && !is_named("atm") && !has_header {
            return Err(in_file(path)("it is no .bas listing or ATM image; a bare binary needs load-at before it"));
        }
        let file = if is_named("bas") { plain_listing(&bytes) } else { plain_atm(&bytes) }.map_err(in_file(path))?;
        atom.load(&file);
        self.add_listings(path, &[file]);
        Ok(())
    }

    /// The file as a bare binary, if `load-at` has said that it is one.
    fn open_binary(&mut self, path: &Path) -> Result<Option<Tape>, Problem> {
        let Some((load, start)) = self.binary.take() else { return Ok(None) };
        self.placed.push((load, path.to_owned()));
        Ok(Some(Tape::open_binary(path, load, start)?))
    }

    fn run(&mut self, path: &Path) -> Result<(), Problem> {
        let tape = self.open_binary(path)?.map_or_else(|| Tape::open(path), Ok)?;
        self.add_listings(path, tape.files());
        let chosen = self.choice.take().map(|choice| tape.find(&choice)).transpose().map_err(in_file(path))?;
        let index = chosen.or_else(|| tape.first_program()).unwrap_or_default();
        let atom = &mut self.driver.atom;
        if tape.disc_with(index).is_some() {
            atom.start_disc(&tape, index, true, Origin::Private).map_err(in_file(path))?;
        } else {
            atom.insert_tape(tape, Path::new(".").join(path).parent());
            atom.run_file(index).map_err(in_file(path))?;
        }
        self.driver.run_until(LONGEST_START, |atom| !atom.is_starting());
        self.driver.atom.take_output();
        Ok(())
    }

    fn add_listings(&mut self, path: &Path, files: &[AtomFile]) {
        if let Some(meter) = &mut self.driver.meter {
            meter.add_listings(path, files);
        }
    }

    /// Types a line at the prompt, and gives what is printed in reply.
    fn enter(&mut self, keystrokes: &[Keystroke]) -> Vec<String> {
        let driver = &mut self.driver;
        driver.press(keystrokes);
        driver.atom.press(Key::RETURN);
        driver.run_until(u64::MAX, |atom| atom.typist.key_is_down);
        driver.atom.take_output();
        driver.run_until(u64::MAX, |atom| !atom.typist.is_typing());
        let start = driver.atom.cycles();
        driver.wait(DEFAULT_WAIT);
        self.last_time = (driver.atom.cycles() - start, Tolerance::Pace);
        reply_lines(&driver.atom.take_output())
    }

    /// The registers as the script sees them.
    fn registers(&self) -> Registers {
        let mut registers = self.returned.unwrap_or_else(|| self.driver.atom.registers());
        self.assignments.iter().for_each(|assignment| assignment.apply(&mut registers));
        registers
    }

    /// The machine is about to go on by itself, with its own registers and any that have been set.
    fn resume(&mut self) {
        self.returned = None;
        if !self.assignments.is_empty() && self.driver.atom.jam().is_none() {
            self.driver.atom.run_to_instruction();
            self.driver.atom.set_registers(self.registers());
        }
        self.assignments.clear();
    }

    fn call(&mut self, address: u16, limit: u64) -> Result<(), Problem> {
        let (registers, mut returned) = (self.registers(), None);
        self.until(&format!("the routine at #{address:04X} has not returned"), limit, |driver| {
            returned = driver.call(address, registers, limit);
            returned.is_some()
        })?;
        self.assignments.clear();
        self.returned = returned.map(|(registers, _)| registers);
        self.last_time.0 = returned.map_or(self.last_time.0, |(_, cycles)| cycles);
        // The CPU is back where it stopped.
        self.last_stop = self.last_stop.map(|_| self.driver.atom.cycles());
        Ok(())
    }

    /// Times a run, which returns whether it has reached its goal. A jam is left for the case's `jam` lines to judge.
    fn until(&mut self, otherwise: &str, limit: u64, run: impl FnOnce(&mut Driver) -> bool) -> Result<(), Problem> {
        let start = self.driver.atom.cycles();
        self.driver.atom.take_notices();
        let is_done = run(&mut self.driver);
        let atom = &mut self.driver.atom;
        self.last_time = (atom.cycles() - start, Tolerance::Exact);
        if is_done || atom.jam().is_some() {
            return Ok(());
        }
        let error = atom.take_notices().into_iter().rfind(|notice| matches!(notice, Notice::BasicError { .. }));
        let instead = match error {
            Some(error) => error.to_string(),
            None if atom.is_waiting_for_key() => "the Atom is waiting for a key".to_owned(),
            None if atom.peek_word(BRK_VECTOR) == 0 && is_handling_brk(atom) => {
                "it has met a BRK, which has no handler until a line has been typed".to_owned()
            }
            None => format!("the CPU is at #{:04X}", atom.registers().pc),
        };
        let doubt = self.placed.iter().find_map(|(address, path)| doubt_about(path, *address));
        let doubt = doubt.map(|doubt| format!(" ({doubt})")).unwrap_or_default();
        Err(Problem::Failure(format!("{otherwise} in {} s; {instead}{doubt}", limit as f64 / SECOND as f64)))
    }

    fn observe(&mut self, observation: &Observation) -> Result<Seen, Problem> {
        let (registers, Driver { atom, sound, .. }) = (self.registers(), &mut self.driver);
        let bytes = |range: &RangeInclusive<u16>| range.clone().map(|at| atom.peek(at)).collect::<Vec<u8>>();
        Ok(match observation {
            Observation::Memory(range) => memory_lines(&bytes(range)).into(),
            Observation::Crc(range) => vec![format!("{:08X}", crc32fast::hash(&bytes(range)))].into(),
            Observation::Output => text_lines(&atom.take_output()).into(),
            Observation::Printer => text_lines(&atom.take_printer()).into(),
            Observation::Screen => atom.screen_text().lines().map(str::to_owned).collect::<Vec<_>>().into(),
            Observation::Clicks => {
                Seen::number(Some(take(&mut atom.machine_mut().board.ports.clicks)), Tolerance::Clicks)
            }
            Observation::Cycles => Seen::number(Some(self.last_time.0), self.last_time.1),
            Observation::Pitch => {
                let hertz = sound.as_mut().and_then(|samples| pitch(&take(samples)));
                Seen::number(hertz.map(|hertz| hertz.round() as u64), Tolerance::Pitch)
            }
            Observation::Registers(wanted) => vec![registers_line(wanted, registers)].into(),
            Observation::Variables(names) => {
                let values = names.iter().map(|name| name.value_in(atom)).collect::<Result<Vec<_>, _>>()?;
                values.iter().flat_map(value_lines).collect::<Vec<_>>().into()
            }
        })
    }
}

/// Whether the CPU comes to address 0 within a few instructions, as one does that goes round and round a BRK there.
fn is_handling_brk(atom: &Emulator) -> bool {
    let mut copy = atom.read_only_copy();
    copy.set_breakpoint(0, true);
    copy.run_until(100, |copy| copy.next_instruction() == Some(0))
}

fn in_file<E: Display>(path: &Path) -> impl Fn(E) -> Problem {
    move |cause| Problem::Fault(format!("{}: {cause}", path.display()))
}
