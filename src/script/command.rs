//! One command of a script, and how it is written.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use crate::emulator::{Joystick, Key, Keystroke, Ram, SECOND, Seed};
use crate::manual::suggestion;

pub const DEFAULT_WAIT: u64 = 120 * SECOND;
/// The most time that one command may ask for, so that a mistyped number does not hang the run.
const LONGEST_SECONDS: u32 = 24 * 60 * 60;
/// The commands, for suggesting one in place of a misspelling.
const NAMES: &str = "case type keys press hold release joystick break frames wait poke load tape disc disc1 run file dir \
    state seed ram card sd-card sid port-directions jam picture output printer clicks cycles screen memory crc";

pub enum Command {
    /// `>`: the keystrokes before RETURN.
    Enter(Vec<Keystroke>),
    Press(Vec<Keystroke>),
    Hold(Vec<Key>),
    Release(Vec<Key>),
    Joystick(Joystick),
    Break,
    Frames(u32),
    Wait(u64),
    Poke(u16, Vec<u8>),
    Load(PathBuf),
    Tape(PathBuf),
    /// A drive, and the image that it gets a copy of.
    Disc(usize, PathBuf),
    Run(PathBuf),
    /// The name or number of the file that the next `run` starts.
    File(String),
    /// With no path, an empty folder in memory.
    Folder(Option<PathBuf>),
    State(PathBuf),
    Seed(Seed),
    Ram(Ram),
    Card,
    /// The folder that the memory card is a copy of.
    SdCard(PathBuf),
    Sid,
    PortDirections,
    /// The case expects a jam, at this address if one is given.
    Jam(Option<u16>),
    Picture(PathBuf),
    Observe(Observation),
}

pub enum Observation {
    Output,
    Printer,
    Clicks,
    Cycles,
    Screen,
    Memory(RangeInclusive<u16>),
    Crc(RangeInclusive<u16>),
}

impl Command {
    /// `folder` is the script's, which files are relative to.
    pub fn parse(name: &str, argument: &str, folder: &Path) -> Result<Self, String> {
        let words: Vec<&str> = argument.split_whitespace().collect();
        let bare = |command| if words.is_empty() { Ok(command) } else { Err(format!("{name} takes no argument")) };
        let file =
            || if words.is_empty() { Err(format!("{name} needs a file")) } else { Ok(folder.join(argument.trim())) };
        let keys = || keystrokes(&words).map(|all| all.into_iter().flat_map(Keystroke::keys).collect());
        Ok(match name {
            ">" => Self::Enter(text(argument)?),
            "type" => Self::Press([text(argument)?, vec![Key::RETURN.into()]].concat()),
            "keys" => Self::Press(text(argument)?),
            "press" => Self::Press(keystrokes(&words)?),
            "hold" => Self::Hold(keys()?),
            "release" => Self::Release(keys()?),
            "joystick" => Self::Joystick(joystick(argument)?),
            "break" => bare(Self::Break)?,
            "frames" => Self::Frames(frames(argument.trim())?),
            "wait" if words.is_empty() => Self::Wait(DEFAULT_WAIT),
            "wait" => Self::Wait(cycles(argument.trim())?),
            "poke" => match &words[..] {
                [address, bytes @ ..] if !bytes.is_empty() => Self::Poke(
                    hex(address, "an address")?,
                    bytes.iter().map(|byte| hex(byte, "a byte")).collect::<Result<_, _>>()?,
                ),
                _ => return Err("poke needs an address and bytes".into()),
            },
            "load" => Self::Load(file()?),
            "tape" => Self::Tape(file()?),
            "disc" => Self::Disc(0, file()?),
            "disc1" => Self::Disc(1, file()?),
            "run" => Self::Run(moved_file(Path::new(argument.trim()), folder).map_or_else(file, Ok)?),
            "file" if words.is_empty() => return Err("file needs a name or a number".into()),
            "file" => Self::File(argument.trim().into()),
            "dir" => Self::Folder(file().ok()),
            "state" => Self::State(file()?),
            "seed" => Self::Seed(argument.trim().parse::<Seed>().map_err(|error| error.to_string())?),
            "ram" => Self::Ram(argument.trim().parse()?),
            "card" => bare(Self::Card)?,
            "sd-card" => Self::SdCard(file().map_err(|_| "sd-card needs a folder")?),
            "sid" => bare(Self::Sid)?,
            "port-directions" => bare(Self::PortDirections)?,
            "jam" if words.is_empty() => Self::Jam(None),
            "jam" => Self::Jam(Some(hex(argument.trim(), "an address")?)),
            "picture" => Self::Picture(file()?),
            "output" => bare(Self::Observe(Observation::Output))?,
            "printer" => bare(Self::Observe(Observation::Printer))?,
            "clicks" => bare(Self::Observe(Observation::Clicks))?,
            "cycles" => bare(Self::Observe(Observation::Cycles))?,
            "screen" => bare(Self::Observe(Observation::Screen))?,
            "memory" => Self::Observe(Observation::Memory(range(&words)?)),
            "crc" => Self::Observe(Observation::Crc(range(&words)?)),
            "" => return Err("a command must begin in the first column".into()),
            _ => return Err(format!("unknown command {name:?}{}", suggestion(name, NAMES.split(' ')))),
        })
    }

    /// Whether `|` lines may follow it.
    pub fn observes(&self) -> bool {
        matches!(self, Self::Enter(_) | Self::Observe(_))
    }
}

/// A recorded test names its program by a full path. If nothing is there now, the two may have been moved together.
fn moved_file(path: &Path, script_folder: &Path) -> Option<PathBuf> {
    let name = path.file_name().filter(|_| path.is_absolute() && !path.exists())?;
    [script_folder.join(name), script_folder.join("..").join(name)].into_iter().find(|near| near.is_file())
}

fn text(text: &str) -> Result<Vec<Keystroke>, String> {
    let keystroke = |character| Keystroke::from_char(character).ok_or_else(|| format!("no key gives {character:?}"));
    text.chars().map(keystroke).collect()
}

fn keystrokes(names: &[&str]) -> Result<Vec<Keystroke>, String> {
    if names.is_empty() {
        return Err("no key is named".into());
    }
    names.iter().map(|name| name.parse::<Keystroke>().map_err(|error| error.to_string())).collect()
}

fn joystick(switches: &str) -> Result<Joystick, String> {
    let mut stick = Joystick::default();
    for name in switches.split(['+', ' ']).filter(|name| !name.is_empty()) {
        *match name {
            "UP" => &mut stick.up,
            "DOWN" => &mut stick.down,
            "LEFT" => &mut stick.left,
            "RIGHT" => &mut stick.right,
            "FIRE" => &mut stick.fire,
            _ => return Err(format!("{name:?} is not UP, DOWN, LEFT, RIGHT or FIRE")),
        } = true;
    }
    Ok(stick)
}

fn frames(count: &str) -> Result<u32, String> {
    let most = LONGEST_SECONDS * 60;
    let frames = count.parse().ok().filter(|&frames| frames <= most);
    frames.ok_or_else(|| format!("{count:?} is not a number from 0 to {most}"))
}

fn cycles(seconds: &str) -> Result<u64, String> {
    match seconds.parse::<f64>() {
        Ok(number) if (0.0..=LONGEST_SECONDS.into()).contains(&number) => Ok((number * SECOND as f64).round() as u64),
        _ => Err(format!("{seconds:?} is not a number of seconds from 0 to {LONGEST_SECONDS}")),
    }
}

fn hex<T: TryFrom<u32>>(word: &str, what: &str) -> Result<T, String> {
    let number = u32::from_str_radix(word, 16).ok().and_then(|number| number.try_into().ok());
    number.ok_or_else(|| format!("{word:?} is not {what} in hexadecimal"))
}

fn range(words: &[&str]) -> Result<RangeInclusive<u16>, String> {
    let [first, last] = words else { return Err("it needs a first and a last address".into()) };
    let range = hex(first, "an address")?..=hex(last, "an address")?;
    if range.is_empty() { Err("the last address is before the first".into()) } else { Ok(range) }
}
