//! The user's settings, and how each is written in TOML.

pub mod file;
pub mod text;

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use smart_default::SmartDefault;
use toml_edit::Value;

use super::actions::{self, Action};
use super::colours::{self, Colours};
use super::hardware::Hardware;
use super::input::{Button, HostKey};
use super::shortcuts::Shortcuts;
use crate::emulator::{Keystroke, Monitor, Ram};

pub const SCALES: RangeInclusive<i64> = 1..=16;

/// A setting that has a few named values.
pub trait Choice: Copy + PartialEq + 'static {
    const ALL: &[(Self, &str)];

    fn name(self) -> &'static str {
        Self::ALL.iter().find(|entry| entry.0 == self).map_or("", |entry| entry.1)
    }

    /// In either case.
    fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().find(|entry| entry.1.eq_ignore_ascii_case(name)).map(|entry| entry.0)
    }

    /// The next value, or the one before, wrapping round.
    #[must_use]
    fn step(self, direction: i32) -> Self {
        let index = Self::ALL.iter().position(|entry| entry.0 == self).unwrap_or(0) as i32;
        Self::ALL[(index + direction).rem_euclid(Self::ALL.len() as i32) as usize].0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    Character,
    Position,
}

impl Choice for Layout {
    const ALL: &[(Self, &str)] = &[(Self::Character, "character"), (Self::Position, "position")];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrows {
    Automatic,
    Cursor,
    Joystick,
}

impl Choice for Arrows {
    const ALL: &[(Self, &str)] =
        &[(Self::Automatic, "automatic"), (Self::Joystick, "joystick"), (Self::Cursor, "cursor")];
}

impl Choice for Monitor {
    const ALL: &[(Self, &str)] = &[(Self::Colour, "colour"), (Self::Mono, "mono"), (Self::Green, "green")];
}

impl Choice for Ram {
    const ALL: &[(Self, &str)] = &[(Self::Unexpanded, "2K"), (Self::Expanded, "12K"), (Self::Full, "full")];
}

/// Atom keys that the user has given to host keys and gamepad buttons.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Remapping {
    pub keys: BTreeMap<HostKey, Keystroke>,
    pub pad: BTreeMap<Button, Keystroke>,
}

impl Remapping {
    /// `table` is `keys` or `pad`.
    fn read(&mut self, table: &str, name: &str, stroke: &str) -> Result<(), &'static str> {
        // A small letter would otherwise be the key with SHIFT.
        let stroke = stroke.to_ascii_uppercase().parse();
        let stroke = stroke.map_err(|_| "must be an Atom key, such as \"Z\", \"SPACE\" or \"REPT\"");
        if table == "keys" {
            self.keys.insert(HostKey::named(name).ok_or("is not the name of a host key")?, stroke?);
        } else {
            self.pad.insert(Button::named(name).ok_or("is not the name of a button")?, stroke?);
        }
        Ok(())
    }

    /// Each entry's table and name, and its Atom key.
    fn entries(&self) -> impl Iterator<Item = ([&'static str; 2], Keystroke)> {
        let keys = self.keys.iter().filter_map(|(&key, &stroke)| Some((["keys", key.name()?], stroke)));
        keys.chain(self.pad.iter().filter_map(|(button, &stroke)| Some((["pad", button.name()?], stroke))))
    }
}

#[derive(Clone, Debug, PartialEq, SmartDefault)]
pub struct Settings {
    /// The size at which the window opens. Without one it suits the screen.
    pub scale: Option<u8>,
    pub full_screen: bool,
    #[default(true)]
    pub even_pixels: bool,
    pub scan_lines: bool,
    pub crt: bool,
    pub narrow_border: bool,
    pub monitor: Monitor,
    #[default(true)]
    pub soft_colours: bool,
    #[default(true)]
    pub status_line: bool,
    #[default(70)]
    pub volume: u8,
    pub mute: bool,
    /// How many times true speed fast-forward is.
    #[default(4)]
    pub fast_forward: u8,
    #[default(Layout::Character)]
    pub layout: Layout,
    #[default(Arrows::Automatic)]
    pub arrows: Arrows,
    pub machine: Hardware,
    pub remapping: Remapping,
    /// The remapping that holds only while a program runs, by the program's name.
    pub programs: BTreeMap<String, Remapping>,
    pub shortcuts: Shortcuts,
}

/// A path is the names of the tables that lead to an entry of the file, and then its own name.
fn is_table(path: &[&str]) -> bool {
    matches!(path, ["machine" | "keys" | "pad" | "shortcuts" | "programs"])
        || matches!(path, ["programs", _] | ["programs", _, "keys" | "pad"])
}

impl Settings {
    /// The colours that the picture is shown in.
    pub fn colours(&self) -> Colours {
        if self.soft_colours && self.monitor == Monitor::Colour { colours::soft() } else { self.monitor.palette() }
    }

    /// The volume that is heard.
    pub fn loudness(&self) -> u8 {
        if self.mute { 0 } else { self.volume }
    }

    pub fn has_remapping(&self) -> bool {
        self.programs.values().chain([&self.remapping]).any(|remapping| *remapping != Remapping::default())
    }

    fn read(&mut self, path: &[&str], value: &Value) -> Result<(), String> {
        let top_level = self.top_level_values().map(|(name, _)| name);
        // Some settings have the same name as an action.
        let is_shortcut = |name| path[0] == "shortcuts" && value.is_str() && Action::named(name).is_some();
        match *path {
            ["scale"] => self.scale = Some(number(value, SCALES)?),
            ["full_screen"] => self.full_screen = boolean(value)?,
            ["even_pixels"] => self.even_pixels = boolean(value)?,
            ["scan_lines"] => self.scan_lines = boolean(value)?,
            ["crt"] => self.crt = boolean(value)?,
            ["narrow_border"] => self.narrow_border = boolean(value)?,
            ["monitor"] => self.monitor = choice(value)?,
            ["soft_colours"] => self.soft_colours = boolean(value)?,
            ["status_line"] => self.status_line = boolean(value)?,
            ["volume"] => self.volume = number(value, 0..=100)?,
            ["mute"] => self.mute = boolean(value)?,
            ["fast_forward"] => self.fast_forward = number(value, 2..=50)?,
            ["layout"] => self.layout = choice(value)?,
            ["arrows"] => self.arrows = choice(value)?,
            _ if is_table(path) => return Err("must be a table".into()),
            [name] if self.machine_values().iter().any(|each| each.0 == name) => {
                return Err("must be under [machine]".into());
            }
            [name] => return Err(unknown("a setting", name, top_level)),
            [.., name] if top_level.contains(&name) && !is_shortcut(name) => {
                return Err("must come before the first [table]".into());
            }
            ["machine", name] => self.read_machine(name, value)?,
            ["shortcuts", name] => self.read_shortcut(name, text(value)?)?,
            [table, name] => self.remapping.read(table, name, text(value)?)?,
            [_, program, table, name] => {
                self.programs.entry(program.to_lowercase()).or_default().read(table, name, text(value)?)?;
            }
            _ => return Err("must be in the program's table of keys or pad".into()),
        }
        Ok(())
    }

    fn read_machine(&mut self, name: &str, value: &Value) -> Result<(), String> {
        let path = || text(value).map(|text| Some(text).filter(|text| !text.is_empty()).map(PathBuf::from));
        let machine = &mut self.machine;
        match name {
            "ram" => machine.ram = choice(value)?,
            "own_firmware" => machine.uses_own_firmware = boolean(value)?,
            "rom_dir" => machine.rom_dir = path()?,
            "utility_rom" => machine.utility_rom = path()?,
            "card" => machine.card = path()?,
            "discs" => machine.has_discs = boolean(value)?,
            "disc" => machine.discs[0] = path()?,
            "disc1" => machine.discs[1] = path()?,
            "board" => machine.has_board = boolean(value)?,
            "snow" => machine.has_snow = boolean(value)?,
            _ => return Err(unknown("a setting of the machine", name, self.machine_values().map(|each| each.0))),
        }
        Ok(())
    }

    /// What stands under `[machine]`. An empty path is none.
    fn machine_values(&self) -> [(&'static str, Value); 10] {
        let path = |path: &Option<PathBuf>| path.as_ref().and_then(|path| path.to_str()).unwrap_or_default().into();
        let machine = &self.machine;
        [
            ("ram", machine.ram.name().into()),
            ("own_firmware", machine.uses_own_firmware.into()),
            ("rom_dir", path(&machine.rom_dir)),
            ("utility_rom", path(&machine.utility_rom)),
            ("card", path(&machine.card)),
            ("discs", machine.has_discs.into()),
            ("disc", path(&machine.discs[0])),
            ("disc1", path(&machine.discs[1])),
            ("board", machine.has_board.into()),
            ("snow", machine.has_snow.into()),
        ]
    }

    fn read_shortcut(&mut self, name: &str, chord: &str) -> Result<(), String> {
        let action =
            Action::named(name).ok_or_else(|| unknown("a command", name, actions::items().map(|item| item.name)))?;
        let chord = Some(chord).filter(|text| !text.is_empty()).map(str::parse).transpose();
        self.shortcuts.set(action, chord.map_err(|cause| format!("is wrong: {cause}"))?);
        Ok(())
    }

    /// The settings that stand before the first table.
    fn top_level_values(&self) -> [(&'static str, Value); 14] {
        [
            ("scale", i64::from(self.scale.unwrap_or_default()).into()),
            ("fast_forward", i64::from(self.fast_forward).into()),
            ("full_screen", self.full_screen.into()),
            ("even_pixels", self.even_pixels.into()),
            ("scan_lines", self.scan_lines.into()),
            ("crt", self.crt.into()),
            ("narrow_border", self.narrow_border.into()),
            ("monitor", self.monitor.name().into()),
            ("soft_colours", self.soft_colours.into()),
            ("status_line", self.status_line.into()),
            ("volume", i64::from(self.volume).into()),
            ("mute", self.mute.into()),
            ("layout", self.layout.name().into()),
            ("arrows", self.arrows.name().into()),
        ]
    }

    /// Everything but the shortcuts, which only the user edits, by its path.
    fn values(&self) -> BTreeMap<Vec<&str>, Value> {
        let own = self.programs.iter().map(|(program, remapping)| (vec!["programs", program], remapping));
        let remapped = own.chain([(vec![], &self.remapping)]).flat_map(|(tables, remapping)| {
            remapping.entries().map(move |(path, stroke)| ([&tables, &path[..]].concat(), stroke.to_string().into()))
        });
        let top_level = self.top_level_values().into_iter().map(|(name, value)| (vec![name], value));
        let machine = self.machine_values().into_iter().map(|(name, value)| (vec!["machine", name], value));
        top_level.chain(machine).chain(remapped).collect()
    }
}

fn unknown(kind: &str, name: &str, known: impl IntoIterator<Item = &'static str>) -> String {
    let distances = known.into_iter().map(|other| (strsim::damerau_levenshtein(other, &name.to_lowercase()), other));
    match distances.min() {
        Some((..=2, near)) => format!("is not {kind}; did you mean {near}?"),
        _ => format!("is not {kind}"),
    }
}

fn boolean(value: &Value) -> Result<bool, String> {
    value.as_bool().ok_or_else(|| "must be true or false".into())
}

fn number(value: &Value, range: RangeInclusive<i64>) -> Result<u8, String> {
    let number = value.as_integer().filter(|number| range.contains(number)).map(|number| number as u8);
    number.ok_or_else(|| format!("must be a whole number from {} to {}", range.start(), range.end()))
}

fn text(value: &Value) -> Result<&str, String> {
    value.as_str().ok_or_else(|| "must be text in quotes".into())
}

fn choice<T: Choice>(value: &Value) -> Result<T, String> {
    let chosen = T::named(text(value)?);
    let names: Vec<_> = T::ALL.iter().map(|entry| entry.1).collect();
    chosen.ok_or_else(|| format!("must be one of {}", names.join(", ")))
}
