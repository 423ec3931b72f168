//! The flags that a window and a headless run share, and those that say what machine to build.

use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;
use std::sync::Once;

use anyhow::Result;
use atom::debug::{doubt_about, firmware_map_files};
use atom::emulator::{Config, Firmware, Keystroke, Monitor, Ram, Seed};
use atom::frontend::hardware::Hardware;
use atom::frontend::opened_tape::Binary;
use atom::machine::RAM_END;
use atom::machine::addresses::UTILITY_ROM;
use atom::machine::devices::RamRom;

use super::opening::is_state;
use super::outputs::FilesInUse;
use super::terminal;

#[derive(clap::Args, Clone, Default)]
#[command(group = clap::ArgGroup::new("a_tape").args(["program", "tape"]))]
pub struct RunArgs {
    /// A tape, disc, listing or saved state to run, a built-in tape by name, or a folder to put on the shelf
    #[arg(value_name = "FILE")]
    program: Option<PathBuf>,
    /// The same as FILE
    #[arg(long, value_name = "FILE")]
    tape: Option<PathBuf>,
    /// Start at the BASIC prompt, not at the shelf
    #[arg(long, conflicts_with = "a_tape")]
    pub basic: bool,
    /// Start from a saved state
    #[arg(long, value_name = "FILE", conflicts_with_all = ["a_tape", "seed", "ram"])]
    pub load_state: Option<PathBuf>,
    /// Keys to type once it has started: \n is RETURN and \\ a backslash
    #[arg(long = "type", value_name = "TEXT", value_parser = keys_to_type, allow_hyphen_values = true)]
    pub keys: Option<String>,
    /// The display [default: colour]
    #[arg(long, value_name = "colour|mono|green")]
    pub monitor: Option<Monitor>,

    /// Which program, of a tape or disc that holds several [default: a list; with no window, a tape's first]
    #[arg(long, value_name = "NAME|N", requires = "a_tape", help_heading = "Tapes")]
    pub file: Option<String>,
    /// Load it, and do not run it
    #[arg(long, requires = "a_tape", help_heading = "Tapes")]
    pub no_run: bool,
    /// FILE is bare machine code: load it at this address, and start it there
    #[arg(long, value_name = "HEX", value_parser = ram_address, requires = "a_tape", help_heading = "Tapes")]
    load_at: Option<u16>,
    /// Start it at this address instead
    #[arg(long, value_name = "HEX", value_parser = address, requires = "load_at", help_heading = "Tapes")]
    start_at: Option<u16>,
    /// Play the tape as a signal for the firmware to decode, at its real speed
    #[arg(long, help_heading = "Tapes")]
    pub real_tape: bool,
    /// The folder for what the Atom saves [default: atom in your data folder]
    #[arg(long, value_name = "DIR", help_heading = "Tapes")]
    pub dir: Option<PathBuf>,
    /// Save as a real Atom does, and record the signal
    #[arg(long, value_name = "FILE.wav", help_heading = "Tapes")]
    pub record_tape: Option<PathBuf>,
    /// Feed the microphone to the cassette input, or a recording in its place, over and over
    #[arg(long, value_name = "FILE.wav", require_equals = true, help_heading = "Tapes")]
    #[allow(clippy::option_option, reason = "this is how clap takes a flag whose value may be left out")]
    pub microphone: Option<Option<PathBuf>>,

    /// Fit the disc pack and put this image in drive 0, without starting it: *DOS starts the DOS
    #[arg(long, value_name = "FILE", help_heading = "Discs and the memory card")]
    pub disc: Option<PathBuf>,
    /// The same for drive 1
    #[arg(long, value_name = "FILE", help_heading = "Discs and the memory card")]
    pub disc1: Option<PathBuf>,
    /// Fit the AtoMMC and its ROM, with this folder as the card: SHIFT with BREAK starts its MENU
    #[arg(long, value_name = "FOLDER", help_heading = "Discs and the memory card")]
    #[arg(conflicts_with_all = ["disc", "disc1", "no_card", "real_tape", "record_tape"])]
    pub card: Option<PathBuf>,

    /// Write what the printer gets to this file, or to standard output for -
    #[arg(long, value_name = "FILE|-", help_heading = "Captures")]
    pub printer: Option<PathBuf>,
    /// Write all that is written to the screen to this file, or to standard output for -
    #[arg(long, value_name = "FILE|-", help_heading = "Captures")]
    pub output: Option<PathBuf>,
    /// Write the picture when the run ends
    #[arg(long, value_name = "FILE.png", help_heading = "Captures")]
    pub screenshot: Option<PathBuf>,
    /// Write the sound of the run
    #[arg(long, value_name = "FILE.wav", help_heading = "Captures")]
    pub audio: Option<PathBuf>,
    /// Write the state when the run ends
    #[arg(long, value_name = "FILE", help_heading = "Captures")]
    pub save_state: Option<PathBuf>,

    #[command(flatten)]
    pub machine: MachineArgs,
    /// What the command reads by flags of its own.
    #[arg(skip)]
    pub other_inputs: FilesInUse,
}

impl RunArgs {
    /// The file to run, whichever way it was given.
    pub fn tape(&self) -> Option<&PathBuf> {
        self.program.as_ref().or(self.tape.as_ref())
    }

    /// The addresses of that file, if it is a bare binary.
    pub fn binary(&self) -> Option<Binary> {
        self.load_at.map(|load| Binary { load, start: self.start_at.unwrap_or(load) })
    }

    pub fn has_discs_or_card(&self) -> bool {
        self.disc.is_some() || self.disc1.is_some() || self.card.is_some()
    }

    /// The hardware of the settings, with each flag that was given in place of its own part.
    pub fn over(&self, chosen: Hardware) -> Hardware {
        let (mut hardware, discs) = (self.machine.over(chosen), [self.disc.clone(), self.disc1.clone()]);
        if discs != [None, None] {
            (hardware.has_discs, hardware.discs, hardware.card) = (true, discs, None);
        } else if self.card.is_some() {
            (hardware.has_discs, hardware.card) = (false, self.card.clone());
        } else if self.machine.no_card || self.real_tape || self.record_tape.is_some() {
            hardware.card = None;
        }
        hardware
    }

    /// The same flags, with a saved state that was given as the file to run moved to `--load-state`.
    pub fn with_state_as_flag(&self) -> Self {
        match self.tape().filter(|path| is_state(path)) {
            Some(state) => Self { program: None, tape: None, load_state: Some(state.clone()), ..self.clone() },
            None => self.clone(),
        }
    }

    /// The files that no capture may replace. `--load-state` is not one, as a state is replaced only by a state.
    pub fn inputs(&self) -> FilesInUse {
        let mut files = self.other_inputs.clone();
        files.add("the tape", self.tape());
        files.add("a disc", self.disc.iter().chain(&self.disc1));
        files.add("--microphone", self.microphone.iter().flatten());
        self.machine.firmware.add_inputs(&mut files);
        files
    }
}

/// Hexadecimal, with or without the mark that the Atom, an assembler or C puts before it.
fn address(text: &str) -> Result<u16, &'static str> {
    let digits = ["#", "$", "&", "0x"].iter().find_map(|mark| text.strip_prefix(mark)).unwrap_or(text);
    u16::from_str_radix(digits, 16).map_err(|_| "an address is hexadecimal, from 0 to FFFF")
}

fn ram_address(text: &str) -> Result<u16, &'static str> {
    Some(address(text)?).filter(|&address| address < RAM_END).ok_or("RAM ends at 9FFF; --rom ADDRESS=FILE fits a ROM")
}

fn keys_to_type(text: &str) -> Result<String, String> {
    let keys = text.split("\\\\").map(|part| part.replace("\\n", "\n")).collect::<Vec<_>>().join("\\");
    match keys.chars().find(|&character| Keystroke::from_char(character).is_none()) {
        Some(character) => Err(format!("no key of the Atom gives {character:?}")),
        None => Ok(keys),
    }
}

#[derive(clap::Args, Clone, Default, PartialEq)]
#[command(next_help_heading = "Machine")]
pub struct FirmwareArgs {
    /// Use your own abasic.rom, akernel.rom and afloat.rom from this folder
    #[arg(long, value_name = "DIR")]
    pub rom_dir: Option<PathBuf>,
    /// Fit a ROM at #A000
    #[arg(long, value_name = "FILE")]
    pub utility_rom: Option<PathBuf>,
    /// Fit a ROM in the socket at A000, C000, D000, E000 or F000; may be repeated
    #[arg(long = "rom", value_name = "ADDRESS=FILE", value_parser = socket_and_file)]
    pub roms: Vec<(u16, PathBuf)>,
    /// Fit the RAM/ROM board, with your own ramrom.rom if --rom-dir has one
    #[arg(long)]
    pub board: bool,
    /// Fit the board, with a utility ROM in bank N, from 0 to 15; may be repeated
    #[arg(long = "bank", value_name = "N=FILE", value_parser = bank_and_file)]
    pub banks: Vec<(u8, PathBuf)>,
}

fn bank_and_file(text: &str) -> Result<(u8, PathBuf), &'static str> {
    let pair = text.split_once('=').and_then(|(bank, file)| Some((bank.parse().ok()?, PathBuf::from(file))));
    let is_valid = |(bank, file): &(u8, PathBuf)| *bank < RamRom::BANKS && !file.as_os_str().is_empty();
    pair.filter(is_valid).ok_or("it must be a bank from 0 to 15 and a file, such as 1=gags.rom")
}

fn socket_and_file(text: &str) -> Result<(u16, PathBuf), &'static str> {
    let pair = text.split_once('=').and_then(|(socket, file)| Some((address(socket).ok()?, PathBuf::from(file))));
    pair.filter(|(_, file)| !file.as_os_str().is_empty())
        .ok_or("it must be an address and a file, such as E000=dos.rom")
}

impl FirmwareArgs {
    pub fn add_inputs(&self, files: &mut FilesInUse) {
        files.add("--utility-rom", &self.utility_rom);
        files.add("--rom", self.roms.iter().map(|(_, file)| file));
        files.add("--bank", self.banks.iter().map(|(_, file)| file));
        files.add("a map of the firmware", self.rom_dir.iter().flat_map(|folder| firmware_map_files(folder)));
    }

    /// The file for #A000, whichever flag has given it.
    pub fn utility_rom(&self) -> Option<&PathBuf> {
        self.roms.iter().rfind(|rom| rom.0 == UTILITY_ROM).map(|rom| &rom.1).or(self.utility_rom.as_ref())
    }

    /// The ROMs that have been given one by one, for sockets.
    pub fn single_roms(&self) -> impl Iterator<Item = &PathBuf> {
        self.utility_rom.iter().chain(self.roms.iter().map(|rom| &rom.1))
    }

    /// Every file that the ROMs may come from.
    #[cfg(feature = "window")]
    pub fn files(&self) -> Vec<PathBuf> {
        let entries = self.rom_dir.iter().flat_map(std::fs::read_dir).flatten().flatten();
        let is_rom = |entry: &std::fs::DirEntry| entry.file_name().to_str().is_some_and(Firmware::is_read_from_folder);
        let in_folder = entries.filter(is_rom).map(|entry| entry.path());
        self.single_roms().chain(self.banks.iter().map(|bank| &bank.1)).cloned().chain(in_folder).collect()
    }

    pub fn firmware(&self) -> Result<Firmware> {
        self.over(Hardware::default()).firmware().inspect(|firmware| self.warn_of_doubts(firmware))
    }

    /// A command may build many machines, and warning once is enough.
    fn warn_of_doubts(&self, firmware: &Firmware) {
        const MIXED: &str = "the built-in ROMs at #C000, #D000 and #F000 are one program, and may not work apart; \
            --rom-dir gives a whole set";
        static WARNED: Once = Once::new();
        WARNED.call_once(|| {
            let utility = self.utility_rom.iter().map(|path| (UTILITY_ROM, path));
            let roms = utility.chain(self.roms.iter().map(|(socket, path)| (*socket, path)));
            let mixed = firmware.is_partly_built_in().then(|| MIXED.to_owned());
            for doubt in roms.filter_map(|(socket, path)| doubt_about(path, socket)).chain(mixed) {
                terminal::warn(format_args!("warning: {doubt}"));
            }
        });
    }

    fn over(&self, chosen: Hardware) -> Hardware {
        Hardware {
            uses_own_firmware: chosen.uses_own_firmware || self.rom_dir.is_some(),
            rom_dir: self.rom_dir.clone().or(chosen.rom_dir),
            utility_rom: self.utility_rom().cloned().or(chosen.utility_rom),
            roms: self.roms.iter().filter(|rom| rom.0 != UTILITY_ROM).cloned().collect(),
            has_board: chosen.has_board || self.board || !self.banks.is_empty(),
            banks: self.banks.iter().cloned().collect(),
            ..chosen
        }
    }
}

#[derive(clap::Args, Clone, Default)]
#[command(next_help_heading = "Machine")]
pub struct MachineArgs {
    #[command(flatten)]
    pub firmware: FirmwareArgs,
    /// The unexpanded, the fully expanded or the modern machine [default: full]
    #[arg(long, value_name = "2k|12k|full")]
    pub ram: Option<Ram>,
    /// The bytes at #08-#0C that RND starts from [default: random in a window or at a terminal, else 41544F4D01]
    #[arg(long, value_name = "HEX")]
    pub seed: Option<Seed>,
    /// Leave #B400 empty, with no AtoMMC card
    #[arg(long)]
    pub no_card: bool,
    /// Show the specks made when the CPU uses video RAM
    #[arg(long)]
    pub snow: bool,
}

impl MachineArgs {
    /// The flags that were given, but are ignored when a saved state is loaded.
    pub fn flags_that_a_state_overrides(&self) -> impl Iterator<Item = &'static str> {
        let flags = [
            ("--rom-dir", self.firmware.rom_dir.is_some()),
            ("--utility-rom", self.firmware.utility_rom.is_some()),
            ("--rom", !self.firmware.roms.is_empty()),
            ("--board", self.firmware.board),
            ("--bank", !self.firmware.banks.is_empty()),
            ("--ram", self.ram.is_some()),
            ("--seed", self.seed.is_some()),
            ("--no-card", self.no_card),
        ];
        flags.into_iter().filter_map(|(flag, is_given)| is_given.then_some(flag))
    }

    /// The machine that the flags alone describe.
    pub fn config(&self) -> Result<Config> {
        self.config_of(&self.over(Hardware::default()))
    }

    /// A choice of hardware, with each flag that was given in place of its own part.
    fn over(&self, chosen: Hardware) -> Hardware {
        let chosen = self.firmware.over(chosen);
        Hardware { ram: self.ram.unwrap_or(chosen.ram), has_snow: chosen.has_snow || self.snow, ..chosen }
    }

    /// Adds what only flags choose.
    pub fn config_of(&self, hardware: &Hardware) -> Result<Config> {
        let mut config = hardware.config()?;
        self.firmware.warn_of_doubts(&config.firmware);
        config.seed = self.seed.unwrap_or_default();
        config.card = !self.no_card;
        Ok(config)
    }

    /// Makes a machine fit for a person: with sound, and a random seed, since a real Atom's RAM starts at random.
    pub fn for_play(&self, mut config: Config) -> Config {
        let [_, _, _, random @ ..] = RandomState::new().hash_one(0).to_le_bytes();
        config.seed = self.seed.or(Seed::new(random)).unwrap_or_default();
        config.sound = true;
        config
    }
}
