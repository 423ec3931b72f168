//! Switching on a machine as the flags say.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use atom::emulator::{Config, Emulator};
use atom::frontend::archive::{Setup, Title, title_of_file};
use atom::frontend::built_in::BuiltIn;
use atom::frontend::opened_tape::OpenedTape;
use atom::frontend::program::Program;
use atom::storage::Nowhere;
use etcetera::BaseStrategy;

use super::opening::{open_program, open_tape, open_tape_and_warn};
use super::{RunArgs, terminal};

/// A machine that is starting this file of a tape that has been read, or none, whatever tape the flags name.
pub fn start(args: &RunArgs, config: &Config, file: Option<(OpenedTape, usize)>) -> Result<Emulator> {
    let mut atom = Emulator::new(config);
    if let Some(path) = &args.load_state {
        let state = atom::media::internal::read_file(path)?;
        atom.load_state(&state).with_context(|| path.display().to_string())?;
        for flag in args.machine.flags_that_a_state_overrides() {
            terminal::warn(format_args!("{}: a state has its own machine, so {flag} is not used", path.display()));
        }
    }
    connect_files(&mut atom, args);
    atom.set_real_tape(args.real_tape || atom.deck().is_real_tape);
    insert_discs(&mut atom, args)?;
    args.card.iter().try_for_each(|folder| atom.insert_card_folder(folder))?;
    let sound = match (&args.microphone, &file) {
        (Some(Some(path)), _) => Some(open_tape(path)?.tape.signal()?),
        (None, Some((tape, _))) => tape.built_in.and_then(BuiltIn::signal),
        _ => None,
    };
    atom.deck_mut().microphone.set_recording(sound);
    if let Some((tape, index)) = file {
        let is_displaced = args.disc.is_some() && tape.tape.disc_with(index).is_some();
        ensure!(!is_displaced, "{}: it needs drive 0, so give the other disc with --disc1", tape.path.display());
        tape.start_file(&mut atom, index, !args.no_run)?;
    }
    atom.type_when_ready(args.keys.as_deref().unwrap_or_default())?;
    Ok(atom)
}

/// The title of the archive that the flags name by its file, unless they also say how that file is to be loaded.
pub fn title_to_start(args: &RunArgs) -> Option<Title> {
    let is_plain = args.file.is_none() && !args.no_run && !args.real_tape && !args.has_discs_or_card();
    let is_plain = is_plain && args.binary().is_none();
    title_of_file(args.tape().filter(|_| is_plain)?)
}

/// What a title needs, in place of what `config` has. Only what a flag has chosen stays as it is.
pub fn setup_for<'a>(args: &RunArgs, config: &Config, title: &'a Title) -> Result<Setup<'a>> {
    let firmware = &args.machine.firmware;
    let mut setup = Setup::new(title, config, firmware.utility_rom().is_some() || !firmware.banks.is_empty())?;
    if args.machine.ram.is_some() {
        setup.config.ram = config.ram;
    }
    Ok(setup)
}

/// A machine that is starting a title, and the warnings for it.
pub fn start_title(args: &RunArgs, config: &Config, title: &Title) -> Result<(Emulator, Vec<String>)> {
    let setup = setup_for(args, config, title)?;
    let mut atom = start(args, &setup.config, None)?;
    setup.start(&mut atom)?;
    Ok((atom, setup.warnings().collect()))
}

/// For a run with no window, and so no list to choose from: a machine that is starting what the flags name, that
/// program, and the warnings about its file, which have been printed.
pub fn start_without_window(args: &RunArgs, config: &Config) -> Result<(Emulator, Program, Vec<String>)> {
    ensure!(args.microphone != Some(None), "only the window has a microphone; use --microphone=FILE.wav");
    if let Some(title) = title_to_start(args) {
        let (atom, warnings) = start_title(args, config, &title)?;
        warnings.iter().for_each(terminal::warn);
        return Ok((atom, Program::of_title(title), warnings));
    }
    let Some(path) = args.tape() else { return Ok((start(args, config, None)?, Program::none(), Vec::new())) };
    let tape = open_program(path, args.binary())?;
    tape.warnings().for_each(terminal::warn);
    let index = tape.index_of(args.file.as_deref())?;
    tape.advice_on_choosing(index).into_iter().chain(tape.count_of_errors()).for_each(terminal::warn);
    let (program, warnings) = (Program::on_tape(&tape, index), tape.warnings().collect());
    Ok((start(args, config, Some((tape, index)))?, program, warnings))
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

/// Puts in the discs that the flags name.
fn insert_discs(atom: &mut Emulator, args: &RunArgs) -> Result<()> {
    for (drive, path) in [&args.disc, &args.disc1].into_iter().enumerate() {
        if let Some(path) = path {
            open_tape_and_warn(path)?.insert_as_disc(atom, drive)?;
        }
    }
    Ok(())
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
