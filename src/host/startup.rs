//! Switching on a machine as the flags say.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use atom::emulator::{Config, Emulator};
use atom::frontend::archive::{Title, title_of_file};
use atom::frontend::built_in::BuiltIn;
use atom::frontend::hardware::Hardware;
use atom::frontend::opened_tape::OpenedTape;
use atom::frontend::program::Program;
use atom::storage::Nowhere;
use etcetera::BaseStrategy;

use super::opening::{open_program, open_tape, open_tape_and_warn};
use super::{RunArgs, terminal};

/// A machine that is starting this program, whatever tape the flags name, and the warnings for it.
pub fn start(
    args: &RunArgs,
    config: &Config,
    program: &Program,
    tape: Option<OpenedTape>,
) -> Result<(Emulator, Vec<String>)> {
    let (config, warnings) = config_for(args, config, program)?;
    let mut atom = Emulator::new(&config);
    if let Some(path) = &args.load_state {
        let state = atom::media::internal::read_file(path)?;
        atom.load_state(&state).with_context(|| path.display().to_string())?;
        for flag in args.machine.flags_that_a_state_overrides() {
            terminal::warn(format_args!("{}: a state has its own machine, so {flag} is not used", path.display()));
        }
    }
    connect_files(&mut atom, args);
    atom.set_real_tape(args.real_tape || atom.deck().is_real_tape);
    // What the settings could go without ends the run if a flag has asked for it.
    if let Some(fault) = args.over(Hardware::default()).fit_filing(&mut atom, open_tape_and_warn).into_iter().next() {
        return Err(fault);
    }
    let sound = match (&args.microphone, &tape) {
        (Some(Some(path)), _) => Some(open_tape(path)?.tape.signal()?),
        (None, Some(tape)) => tape.built_in.and_then(BuiltIn::signal),
        _ => None,
    };
    atom.deck_mut().microphone.set_recording(sound);
    if let Some(tape) = &tape {
        let is_displaced = args.disc.is_some() && tape.tape.disc_with(program.file).is_some();
        ensure!(!is_displaced, "{}: it needs drive 0, so give the other disc with --disc1", tape.path.display());
    }
    program.start_on(&mut atom, tape, !args.no_run)?;
    atom.type_when_ready(args.keys.as_deref().unwrap_or_default())?;
    Ok((atom, warnings))
}

/// The title of the archive that the flags name by its file, unless they also say how that file is to be loaded.
pub fn title_to_start(args: &RunArgs) -> Option<Title> {
    let is_plain = args.file.is_none() && !args.no_run && !args.real_tape && !args.has_discs_or_card();
    let is_plain = is_plain && args.binary().is_none();
    title_of_file(args.tape().filter(|_| is_plain)?)
}

/// What a program needs, in place of what `config` has, and the warnings for it. Only what a flag has chosen stays.
pub fn config_for(args: &RunArgs, config: &Config, program: &Program) -> Result<(Config, Vec<String>)> {
    let firmware = &args.machine.firmware;
    let keeps_rom = firmware.utility_rom().is_some() || !firmware.banks.is_empty();
    let (mut needed, warnings) = program.config_from(config, keeps_rom)?;
    if args.machine.ram.is_some() {
        needed.ram = config.ram;
    }
    Ok((needed, warnings))
}

/// For a run with no window, and so no list to choose from: a machine that is starting what the flags name, that
/// program, and the warnings about its file, which have been printed.
pub fn start_without_window(args: &RunArgs, config: &Config) -> Result<(Emulator, Program, Vec<String>)> {
    ensure!(args.microphone != Some(None), "only the window has a microphone; use --microphone=FILE.wav");
    let titled = title_to_start(args).map(Program::of_title);
    let Some(path) = args.tape().filter(|_| titled.is_none()) else {
        let program = titled.unwrap_or_else(Program::none);
        let (atom, warnings) = start(args, config, &program, None)?;
        warnings.iter().for_each(terminal::warn);
        return Ok((atom, program, warnings));
    };
    let tape = open_program(path, args.binary())?;
    tape.warnings().for_each(terminal::warn);
    let index = tape.index_of(args.file.as_deref())?;
    tape.advice_on_choosing(index).into_iter().chain(tape.count_of_errors()).for_each(terminal::warn);
    let (program, warnings) = (Program::on_tape(&tape, index), tape.warnings().collect());
    Ok((start(args, config, &program, Some(tape))?.0, program, warnings))
}

/// The machine of a run that is the same every time, which is starting the tape that the flags name.
pub fn start_headless(args: &RunArgs) -> Result<Emulator> {
    let mut config = args.machine.config()?;
    // Even with no --audio, so that a saved state does not depend on the other flags.
    config.sound = true;
    let (mut atom, program, _) = start_without_window(args, &config)?;
    // Built-in tapes keep their best scores in data files, which would make one run differ from the next.
    if program.built_in.is_some() && args.dir.is_none() {
        atom.refuse_data_files();
    }
    Ok(atom)
}

/// A machine to take the place of `old`, with the same folder and cassette connections.
#[cfg(feature = "window")]
pub fn new_machine(args: &RunArgs, config: &Config, old: &Emulator) -> Emulator {
    let mut atom = Emulator::new(config);
    connect_files(&mut atom, args);
    atom.set_real_tape(old.deck().is_real_tape);
    atom.deck_mut().microphone.set_recording(old.deck().microphone.recording().cloned());
    atom
}

fn connect_files(atom: &mut Emulator, args: &RunArgs) {
    match args.dir.clone().or_else(data_folder) {
        None => atom.set_storage(Some(Arc::new(Nowhere("there is no home folder; choose a folder with --dir")))),
        folder => atom.set_folder(folder),
    }
    atom.set_recording(args.record_tape.is_some());
}

/// Where this user's Atom files are kept.
pub fn data_folder() -> Option<PathBuf> {
    Some(etcetera::base_strategy::choose_native_strategy().ok()?.data_dir().join("atom"))
}
