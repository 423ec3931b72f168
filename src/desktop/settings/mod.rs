//! The user's settings, and how each is written in TOML.

mod file;

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use atom::emulator::{Keystroke, Monitor};
use minifb::Key;
use toml_edit::Value;

pub use file::SettingsFile;

use super::actions::{self, Shortcuts};
use super::host::{key_name, key_named};
use super::input::Button;

pub const SCALES: RangeInclusive<i64> = 1..=16;

/// A setting that has a few named values.
pub trait Choice: Copy + PartialEq + 'static {
    const ALL: &[(Self, &str)];

    fn name(self) -> &'static str {
        Self::ALL.iter().find(|entry| entry.0 == self).map_or("", |entry| entry.1)
    }

    /// The next value, or the one before, going round.
    fn step(self, direction: i32) -> Self {
        let place = Self::ALL.iter().position(|entry| entry.0 == self).unwrap_or(0) as i32;
        Self::ALL[(place + direction).rem_euclid(Self::ALL.len() as i32) as usize].0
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

#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    /// The size at which the window opens. Without one it suits the screen.
    pub scale: Option<u8>,
    pub full_screen: bool,
    pub even_pixels: bool,
    pub scan_lines: bool,
    pub monitor: Monitor,
    pub status_line: bool,
    pub volume: u8,
    pub mute: bool,
    /// How many times true speed fast-forward is.
    pub fast_forward: u8,
    pub layout: Layout,
    pub arrows: Arrows,
    pub keys: BTreeMap<Key, Keystroke>,
    pub pad: BTreeMap<Button, Keystroke>,
    pub shortcuts: Shortcuts,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            scale: None,
            full_screen: false,
            even_pixels: true,
            scan_lines: false,
            monitor: Monitor::Colour,
            status_line: true,
            volume: 70,
            mute: false,
            fast_forward: 4,
            layout: Layout::Character,
            arrows: Arrows::Automatic,
            keys: BTreeMap::new(),
            pad: BTreeMap::new(),
            shortcuts: Shortcuts::default(),
        }
    }
}

/// Where a value stands in the file: in which table, if any, and under what name.
type Place = (Option<&'static str>, &'static str);

const TABLES: [&str; 3] = ["keys", "pad", "shortcuts"];

impl Settings {
    fn read(&mut self, table: Option<&str>, name: &str, value: &Value) -> Result<(), String> {
        match (table, name) {
            (None, "scale") => self.scale = Some(number(value, SCALES)?),
            (None, "full_screen") => self.full_screen = switch(value)?,
            (None, "even_pixels") => self.even_pixels = switch(value)?,
            (None, "scan_lines") => self.scan_lines = switch(value)?,
            (None, "monitor") => self.monitor = choice(value)?,
            (None, "status_line") => self.status_line = switch(value)?,
            (None, "volume") => self.volume = number(value, 0..=100)?,
            (None, "mute") => self.mute = switch(value)?,
            (None, "fast_forward") => self.fast_forward = number(value, 2..=50)?,
            (None, "layout") => self.layout = choice(value)?,
            (None, "arrows") => self.arrows = choice(value)?,
            (Some("keys"), _) => {
                self.keys.insert(key_named(name).ok_or("is not the name of a host key")?, atom_key(value)?);
            }
            (Some("pad"), _) => {
                self.pad.insert(Button::named(name).ok_or("is not the name of a button")?, atom_key(value)?);
            }
            (Some("shortcuts"), _) => {
                let item = actions::items().find(|item| item.name == name).ok_or("is not the name of a command")?;
                let chord = Some(text(value)?).filter(|text| !text.is_empty()).map(str::parse).transpose();
                self.shortcuts.set(item.action, chord.map_err(|cause| format!("is wrong: {cause}"))?);
            }
            _ => return Err("is not a setting".into()),
        }
        Ok(())
    }

    /// Those values that the menu can change.
    fn written(&self) -> BTreeMap<Place, Value> {
        let plain: [(&str, Value); 9] = [
            ("full_screen", self.full_screen.into()),
            ("even_pixels", self.even_pixels.into()),
            ("scan_lines", self.scan_lines.into()),
            ("monitor", self.monitor.name().into()),
            ("status_line", self.status_line.into()),
            ("volume", i64::from(self.volume).into()),
            ("mute", self.mute.into()),
            ("layout", self.layout.name().into()),
            ("arrows", self.arrows.name().into()),
        ];
        let keys = self.keys.iter().filter_map(|(&key, stroke)| Some(((Some("keys"), key_name(key)?), stroke)));
        let pad = self.pad.iter().filter_map(|(button, stroke)| Some(((Some("pad"), button.name()?), stroke)));
        let remapped = keys.chain(pad).map(|(place, stroke)| (place, stroke.to_string().into()));
        plain.into_iter().map(|(name, value)| ((None, name), value)).chain(remapped).collect()
    }
}

fn switch(value: &Value) -> Result<bool, String> {
    value.as_bool().ok_or_else(|| "must be true or false".into())
}

fn number(value: &Value, range: RangeInclusive<i64>) -> Result<u8, String> {
    let number = value.as_integer().filter(|number| range.contains(number));
    number
        .map(|number| number as u8)
        .ok_or_else(|| format!("must be a whole number from {} to {}", range.start(), range.end()))
}

fn text(value: &Value) -> Result<&str, String> {
    value.as_str().ok_or_else(|| "must be text in quotes".into())
}

fn choice<T: Choice>(value: &Value) -> Result<T, String> {
    let text = text(value)?;
    T::ALL.iter().find(|entry| entry.1.eq_ignore_ascii_case(text)).map(|entry| entry.0).ok_or_else(|| {
        let names: Vec<_> = T::ALL.iter().map(|entry| entry.1).collect();
        format!("must be one of {}", names.join(", "))
    })
}

fn atom_key(value: &Value) -> Result<Keystroke, String> {
    text(value)?.parse().map_err(|_| "must be an Atom key, such as \"Z\", \"SPACE\" or \"REPT\"".into())
}
