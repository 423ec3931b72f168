//! Runs a case on a machine of its own.

use std::fmt::Display;
use std::path::Path;
use std::sync::Arc;

use super::command::{Command, DEFAULT_WAIT, Observation};
use super::jams::ExpectedJams;
use super::outcome::{memory_lines, reply_lines, text_lines};
use super::{Case, Fault, Observed, Outcome, picture};
use crate::basic::addresses::SEED;
use crate::debug::{Coverage, Meter};
use crate::emulator::{Config, Emulator, Firmware, Key, Keystroke, Monitor, Origin, SECOND};
use crate::machine::clock;
use crate::machine::devices::{Card, SidSocket};
use crate::media::internal::{Output, plain_atm, plain_listing, read_file};
use crate::media::{AtomFile, Tape};
use crate::storage;

/// The longest that a case waits for the prompt after a reset.
pub const RESET_WAIT: u64 = 2 * SECOND;
/// Enough to load any program from a disc.
pub const LONGEST_START: u64 = 10 * SECOND;

/// What the `picture` command does with its file.
#[derive(Clone, Copy, PartialEq)]
pub enum Pictures {
    Compare,
    Write,
    Ignore,
}

/// Runs the steps in order, up to the first fault or unexpected jam. An observation that differs does not stop it.
pub fn run_case(case: &Case, firmware: &Firmware, pictures: Pictures, coverage: Option<&Coverage>) -> Outcome {
    let mut outcome = Outcome { fault: case.fault.clone(), ..Outcome::default() };
    if outcome.fault.is_some() {
        return outcome;
    }
    let mut runner = Runner::new(case, firmware, pictures, coverage);
    let mut jams = ExpectedJams::of(case);
    for step in &case.steps {
        match runner.execute(&step.command) {
            Ok(None) => {}
            Ok(Some(actual)) => {
                let (command, expected) = (step.text.clone(), step.expected.clone());
                outcome.observations.push(Observed { line: step.line, command, expected, actual });
            }
            Err(cause) => outcome.fault = Some(Fault { line: step.line, cause }),
        }
        outcome.jam = runner.atom.jam().and_then(|jam| jams.check(jam, step.line));
        if outcome.fault.is_some() || outcome.jam.is_some() {
            break;
        }
    }
    if outcome.fault.is_none() {
        outcome.jam = outcome.jam.or_else(|| jams.missing());
    }
    runner.atom.flush_files();
    outcome
}

struct Runner<'a> {
    atom: Emulator,
    meter: Option<Meter<'a>>,
    pictures: Pictures,
    /// The cycles that the last `>` line took, for `cycles`.
    last_wait: u64,
    /// What `file` has chosen for the next `run`.
    choice: Option<String>,
}

impl<'a> Runner<'a> {
    fn new(case: &Case, firmware: &Firmware, pictures: Pictures, coverage: Option<&'a Coverage>) -> Self {
        let mut config = Config { firmware: firmware.clone(), picture: false, ..Config::default() };
        for step in &case.steps {
            match step.command {
                Command::Ram(ram) => config.ram = ram,
                Command::Picture(_) => config.picture = true,
                _ => {}
            }
        }
        let mut atom = Emulator::new(&config);
        let meter = coverage.map(|coverage| Meter::new(coverage, &mut atom));
        let mut runner = Self { atom, meter, pictures, last_wait: 0, choice: None };
        runner.atom.machine_mut().board.ports.obeys_directions = false;
        // A card has to be in before the reset ends.
        if !case.steps.iter().any(|step| matches!(step.command, Command::SdCard(_))) {
            runner.switch_on();
        }
        runner
    }

    fn switch_on(&mut self) {
        self.wait(RESET_WAIT);
        // What the reset printed and sounded is no part of the case.
        self.observe(&Observation::Output);
        self.observe(&Observation::Clicks);
    }

    /// Gives the lines that the command observes, if it is one that does.
    fn execute(&mut self, command: &Command) -> Result<Option<Vec<String>>, String> {
        let atom = &mut self.atom;
        match command {
            Command::Enter(keystrokes) => return Ok(Some(self.enter(keystrokes))),
            Command::Observe(observation) => return Ok(Some(self.observe(observation))),
            Command::Picture(path) => return self.picture(path),
            Command::Press(keystrokes) => self.press(keystrokes),
            Command::Hold(keys) => keys.iter().for_each(|&key| atom.hold(key)),
            Command::Release(keys) => keys.iter().for_each(|&key| atom.release(key)),
            Command::Joystick(joystick) => atom.set_joystick(*joystick),
            Command::Break => {
                atom.press_break();
                self.wait(RESET_WAIT);
            }
            Command::Frames(frames) => {
                let end = clock::frame_start(clock::frame_at(atom.cycles()) + u64::from(*frames));
                let cycles = end.saturating_sub(atom.cycles());
                self.run_until(cycles, |_| false);
            }
            Command::Wait(cycles) => self.wait(*cycles),
            Command::Poke(address, bytes) => atom.poke(*address, bytes),
            Command::Load(path) => {
                let file = read_program(path)?;
                atom.load(&file);
                self.add_listings(path, &[file]);
            }
            Command::Tape(path) => {
                let tape = Tape::open(path).map_err(|error| error.to_string())?;
                atom.play_signal(tape.signal().map_err(in_file(path))?);
                self.add_listings(path, tape.files());
            }
            Command::Disc(drive, path) => {
                let tape = Tape::open(path).map_err(|error| error.to_string())?;
                let disc = tape.only_disc().map_err(in_file(path))?.clone();
                atom.insert_disc(*drive, disc, Origin::Private).map_err(|error| error.to_string())?;
                self.add_listings(path, tape.files());
            }
            Command::Run(path) => {
                let tape = Tape::open(path).map_err(|error| error.to_string())?;
                self.add_listings(path, tape.files());
                let chosen = self.choice.take().map(|choice| tape.find(&choice)).transpose().map_err(in_file(path))?;
                let index = chosen.or_else(|| tape.first_program()).unwrap_or_default();
                if tape.disc_with(index).is_some() {
                    self.atom.start_disc(&tape, index, true, Origin::Private).map_err(in_file(path))?;
                } else {
                    self.atom.insert_tape(tape, Path::new(".").join(path).parent());
                    self.atom.run_file(index).map_err(in_file(path))?;
                }
                self.run_until(LONGEST_START, |atom| !atom.is_starting());
                self.atom.take_output();
            }
            Command::File(choice) => self.choice = Some(choice.clone()),
            Command::Folder(Some(path)) => atom.set_folder(Some(path.clone())),
            Command::Folder(None) => atom.set_storage(Some(Arc::new(storage::Memory::default()))),
            Command::State(path) => {
                atom.load_state(&read_file(path).map_err(|error| error.to_string())?).map_err(in_file(path))?;
                atom.detach_discs();
                // If its folder is not here, only a program that uses the card will notice.
                atom.card_folder().iter().for_each(|folder| _ = insert_copy_of_card(atom, folder));
                if let Some(meter) = &mut self.meter {
                    meter.follow_roms(atom);
                }
            }
            Command::Seed(seed) => atom.poke(SEED, &seed.bytes()),
            Command::SdCard(folder) => {
                insert_copy_of_card(atom, folder)?;
                self.switch_on();
            }
            Command::Card if atom.has_card() => {}
            Command::Card => atom.machine_mut().board.fit(Card::default()),
            Command::Sid => atom.machine_mut().board.fit(SidSocket::default()),
            Command::PortDirections => atom.machine_mut().board.ports.obeys_directions = true,
            Command::Ram(_) | Command::Jam(_) => {}
        }
        Ok(None)
    }

    fn add_listings(&mut self, path: &Path, files: &[AtomFile]) {
        if let Some(meter) = &mut self.meter {
            meter.add_listings(path, files);
        }
    }

    fn run_until(&mut self, limit: u64, done: fn(&Emulator) -> bool) {
        match &mut self.meter {
            Some(meter) => meter.run_until(&mut self.atom, limit, done),
            None => _ = self.atom.run_until(limit, done),
        }
    }

    fn press(&mut self, keystrokes: &[Keystroke]) {
        for &keystroke in keystrokes {
            self.atom.press(keystroke);
        }
        self.run_until(u64::MAX, |atom| !atom.typist.is_typing());
    }

    fn wait(&mut self, limit: u64) {
        self.run_until(limit, has_waited);
    }

    /// Types a line at the prompt, and gives what is printed in reply.
    fn enter(&mut self, keystrokes: &[Keystroke]) -> Vec<String> {
        self.press(keystrokes);
        self.atom.press(Key::RETURN);
        self.run_until(u64::MAX, |atom| atom.typist.key_is_down);
        self.atom.take_output();
        self.run_until(u64::MAX, |atom| !atom.typist.is_typing());
        let start = self.atom.cycles();
        self.wait(DEFAULT_WAIT);
        self.last_wait = self.atom.cycles() - start;
        reply_lines(&self.atom.take_output())
    }

    fn observe(&mut self, observation: &Observation) -> Vec<String> {
        let atom = &mut self.atom;
        let bytes = |range: &std::ops::RangeInclusive<u16>| range.clone().map(|at| atom.peek(at)).collect::<Vec<u8>>();
        match observation {
            Observation::Memory(range) => memory_lines(&bytes(range)),
            Observation::Crc(range) => vec![format!("{:08X}", crc32fast::hash(&bytes(range)))],
            Observation::Output => text_lines(&atom.take_output()),
            Observation::Printer => text_lines(&atom.take_printer()),
            Observation::Clicks => vec![std::mem::take(&mut atom.machine_mut().board.ports.clicks).to_string()],
            Observation::Cycles => vec![self.last_wait.to_string()],
            Observation::Screen => atom.screen_text().lines().map(str::to_owned).collect(),
        }
    }

    fn picture(&self, path: &Path) -> Result<Option<Vec<String>>, String> {
        match self.pictures {
            Pictures::Compare => return picture::compare(self.atom.picture(), path).map(Some),
            Pictures::Write => {
                if let Some(what) = Output::Picture.must_keep(path) {
                    return Err(in_file(path)(format!("a picture would overwrite this file, which is {what}")));
                }
                storage::write_atomically(path, &self.atom.picture().to_png(Monitor::Colour)).map_err(in_file(path))?;
            }
            Pictures::Ignore => {}
        }
        Ok(None)
    }
}

/// Whether a wait is over. A jammed CPU will never ask for a key.
pub fn has_waited(atom: &Emulator) -> bool {
    atom.is_waiting_for_key() || atom.machine().is_jammed()
}

fn insert_copy_of_card(atom: &mut Emulator, folder: &Path) -> Result<(), String> {
    let copy = storage::Memory::copy_of(&storage::HostFolder::new(folder)).map_err(in_file(folder))?;
    atom.insert_card(Arc::new(copy)).map_err(|error| error.to_string())
}

fn in_file<E: Display>(path: &Path) -> impl Fn(E) -> String {
    move |cause| format!("{}: {cause}", path.display())
}

fn read_program(path: &Path) -> Result<AtomFile, String> {
    let bytes = read_file(path).map_err(|error| error.to_string())?;
    let is_listing = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("bas"));
    if is_listing { plain_listing(&bytes) } else { plain_atm(&bytes) }.map_err(in_file(path))
}
