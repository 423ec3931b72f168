//! One command of a script, and how it is written.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::inputs::Inputs;
use super::labels::Labels;
use super::registers::{Assignment, parse_registers};
use crate::debug::engine::{DebugInfo, Expression, Register, Symbols};
use crate::emulator::{Joystick, Key, Keystroke, Ram, SECOND, Seed};
use crate::machine::RAM_END;
use crate::manual::suggestion;

pub const DEFAULT_WAIT: u64 = 120 * SECOND;
/// How long `call` and `until` may take, unless they say.
const DEFAULT_LIMIT: u64 = 10 * SECOND;
/// The most time that one command may ask for, so that a mistyped number does not hang the run.
const LONGEST_SECONDS: u32 = 24 * 60 * 60;
/// The commands, for suggesting one in place of a misspelling, and for editors to colour.
pub const NAMES: &str = "case type keys press hold release joystick break frames wait poke load tape disc disc1 run file dir \
    state seed ram card sd-card sid port-directions jam picture output printer clicks cycles screen memory crc \
    rom labels load-at set call until registers variable pitch";

#[derive(Clone)]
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
    Set(Vec<Assignment>),
    /// The address, and the limit in cycles.
    Call(u16, u64),
    UntilAddress(u16, u64),
    UntilText(String, u64),
    Poke(u16, Vec<u8>),
    Load(PathBuf),
    Tape(PathBuf),
    /// A drive, and the image that it gets a copy of.
    Disc(usize, PathBuf),
    Run(PathBuf),
    /// The name or number of the file that the next `run` starts.
    File(String),
    /// Where the next `run` or `load` puts a bare binary, and where that starts.
    LoadAt(u16, u16),
    /// With no path, an empty folder in memory.
    Folder(Option<PathBuf>),
    State(PathBuf),
    Seed(Seed),
    Ram(Ram),
    /// A socket and its ROM. It has none where another set of ROMs has its own.
    Rom(u16, Option<PathBuf>),
    Labels(Arc<DebugInfo>),
    /// `card`: only the status and the joystick of an AtoMMC, with no ROM and no files.
    CardJoystick,
    /// The whole AtoMMC, and the folder that its memory card is a copy of.
    SdCard(PathBuf),
    Sid,
    PortDirections,
    /// The case expects a jam, at this address if one is given.
    Jam(Option<u16>),
    Picture(PathBuf),
    Observe(Observation),
}

#[derive(Clone)]
pub enum Observation {
    Output,
    Printer,
    Clicks,
    Cycles,
    Screen,
    Pitch,
    Registers(Vec<Register>),
    Variables(Vec<Expression>),
    Memory(RangeInclusive<u16>),
    Crc(RangeInclusive<u16>),
}

impl Command {
    pub fn parse(name: &str, argument: &str, labels: &Labels, inputs: &mut Inputs) -> Result<Self, String> {
        let (words, folder): (Vec<&str>, _) = (argument.split_whitespace().collect(), inputs.folder);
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
            "set" => Self::Set(Assignment::parse_all(&words, labels)?),
            "call" | "until" if words.is_empty() => return Err(format!("{name} needs an address")),
            "call" => Self::Call(labels.address(words[0])?, limit(&words[1..])?),
            "until" if words[0].starts_with('"') => until_text(argument.trim())?,
            "until" => Self::UntilAddress(labels.address(words[0])?, limit(&words[1..])?),
            "poke" => match &words[..] {
                [address, bytes @ ..] if !bytes.is_empty() => Self::Poke(
                    labels.address(address)?,
                    bytes.iter().map(|byte| labels.byte(byte)).collect::<Result<_, _>>()?,
                ),
                _ => return Err("poke needs an address and bytes".into()),
            },
            "load" => Self::Load(inputs.program(file()?)),
            "tape" => Self::Tape(file()?),
            "disc" => Self::Disc(0, file()?),
            "disc1" => Self::Disc(1, file()?),
            "run" => Self::Run(inputs.program(inputs.moved_file(Path::new(argument.trim())).map_or_else(file, Ok)?)),
            "load-at" => match words[..] {
                [load @ start] | [load, start] => match labels.address(load)? {
                    load @ ..RAM_END => Self::LoadAt(load, labels.address(start)?),
                    _ => return Err("RAM ends at 9FFF; a rom line fits a ROM".into()),
                },
                _ => return Err("load-at needs an address, and may have another to start at".into()),
            },
            "file" if words.is_empty() => return Err("file needs a name or a number".into()),
            "file" => Self::File(argument.trim().into()),
            "dir" => Self::Folder(file().ok()),
            "state" => Self::State(file()?),
            "seed" => Self::Seed(argument.trim().parse::<Seed>().map_err(|error| error.to_string())?),
            "ram" => Self::Ram(argument.trim().parse()?),
            "rom" => {
                let parts = argument.trim().split_once(char::is_whitespace);
                let (socket, file) = parts.ok_or("rom needs an address and a file, such as rom A000 tools.rom")?;
                let socket = labels.address(socket)?;
                Self::Rom(socket, inputs.rom(socket, file.trim()))
            }
            "labels" => Self::Labels(inputs.labels(file()?)?),
            "card" => bare(Self::CardJoystick)?,
            "sd-card" => Self::SdCard(file().map_err(|_| "sd-card needs a folder")?),
            "sid" => bare(Self::Sid)?,
            "port-directions" => bare(Self::PortDirections)?,
            "jam" if words.is_empty() => Self::Jam(None),
            "jam" => Self::Jam(Some(labels.address(argument.trim())?)),
            "picture" => Self::Picture(file()?),
            "output" => bare(Self::Observe(Observation::Output))?,
            "printer" => bare(Self::Observe(Observation::Printer))?,
            "clicks" => bare(Self::Observe(Observation::Clicks))?,
            "cycles" => bare(Self::Observe(Observation::Cycles))?,
            "screen" => bare(Self::Observe(Observation::Screen))?,
            "pitch" => bare(Self::Observe(Observation::Pitch))?,
            "registers" => Self::Observe(Observation::Registers(parse_registers(&words)?)),
            "variable" => Self::Observe(Observation::Variables(variables(&words)?)),
            "memory" => Self::Observe(Observation::Memory(labels.range(&words)?)),
            "crc" => Self::Observe(Observation::Crc(labels.range(&words)?)),
            "" => return Err("a command must begin in the first column".into()),
            _ => return Err(format!("unknown command {name:?}{}", suggestion(name, NAMES.split(' ')))),
        })
    }

    /// Whether `|` lines may follow it.
    pub fn observes(&self) -> bool {
        matches!(self, Self::Enter(_) | Self::Observe(_))
    }

    /// Whether it has the machine go on by itself. A `call` only borrows the CPU.
    pub fn resumes(&self) -> bool {
        let types = matches!(self, Self::Enter(_) | Self::Press(_));
        let waits = matches!(self, Self::Frames(_) | Self::Wait(_) | Self::UntilAddress(..) | Self::UntilText(..));
        types || waits || matches!(self, Self::Break | Self::Run(_) | Self::State(_))
    }

    /// Whether it says what machine is to be switched on, and so must come before anything is done to that.
    pub fn chooses_machine(&self) -> bool {
        matches!(self, Self::Ram(_) | Self::SdCard(_) | Self::Rom(..))
    }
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

/// The SECONDS that may end a `call` or an `until`.
fn limit(words: &[&str]) -> Result<u64, String> {
    if words.is_empty() { Ok(DEFAULT_LIMIT) } else { cycles(&words.join(" ")) }
}

/// The text runs to the last quote, so it may have others in it.
fn until_text(argument: &str) -> Result<Command, String> {
    let (text, rest) = argument[1..].rsplit_once('"').ok_or("a closing quote is missing")?;
    if text.is_empty() {
        return Err("there is no text between the quotes".into());
    }
    Ok(Command::UntilText(text.into(), limit(&rest.split_whitespace().collect::<Vec<_>>())?))
}

fn variables(names: &[&str]) -> Result<Vec<Expression>, String> {
    const EXAMPLES: &str = "A, %A, AA(3) or $A";
    let parse = |name: &&str| {
        // To the debugger, whose syntax this is, small letters are the CPU's registers.
        let name_is_basic = !name.contains(char::is_lowercase) && name.contains(|it| matches!(it, '@'..='Z' | '#'));
        let expression = Expression::parse(name, &Symbols::default()).ok().filter(|_| name_is_basic);
        expression.ok_or_else(|| format!("{name:?} is not a BASIC variable, such as {EXAMPLES}"))
    };
    if names.is_empty() {
        return Err(format!("variable needs a name, such as {EXAMPLES}"));
    }
    names.iter().map(parse).collect()
}
