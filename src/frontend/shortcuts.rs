//! Which key combination performs which action.

use std::str::FromStr;

use super::actions::{Action, items};
use super::input::{HostKey, KeyPress, Modifiers};

/// A key with the modifiers that go with it. Command counts as CTRL and SHIFT together, as macOS users expect.
#[derive(Clone, Copy, Debug, PartialEq, Eq, derive_more::Display)]
#[display("{}{}{}", if *control { "Ctrl+" } else { "" }, if *shift { "Shift+" } else { "" }, key.name().unwrap_or(""))]
pub struct Chord {
    key: HostKey,
    control: bool,
    shift: bool,
}

impl Chord {
    /// If the press matches, the number of modifiers that the chord needs. Extra modifiers do not prevent a match,
    /// because many games use SHIFT and CTRL as buttons.
    fn score(self, press: &KeyPress) -> Option<u8> {
        let held = press.modifiers;
        let (control, shift) = (held.control || held.command, held.shift || held.command);
        let matches = press.key == self.key && (control || !self.control) && (shift || !self.shift);
        matches.then_some(u8::from(self.control) + u8::from(self.shift))
    }
}

impl FromStr for Chord {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let unknown = || format!("\"{text}\" is not a key such as F5 or Ctrl+Shift+V");
        let mut parts = text.rsplit('+').map(str::trim);
        let key = parts.next().and_then(HostKey::named).ok_or_else(unknown)?;
        let mut chord = Self { key, control: false, shift: false };
        for part in parts {
            match part.to_ascii_lowercase().as_str() {
                "ctrl" => chord.control = true,
                "shift" => chord.shift = true,
                _ => return Err(unknown()),
            }
        }
        Ok(chord)
    }
}

/// Fixed second shortcuts, familiar from other programs.
const ALTERNATIVES: [(Action, Chord); 3] = [
    (Action::Break, Chord { key: HostKey::Pause, control: false, shift: false }),
    (Action::Menu, Chord { key: HostKey::Menu, control: false, shift: false }),
    (Action::Paste, Chord { key: HostKey::Insert, control: false, shift: true }),
];

/// Each chord is kept with its text, so that drawing a label allocates nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shortcuts(Vec<(Action, Chord, String)>);

impl Default for Shortcuts {
    fn default() -> Self {
        let mut shortcuts = Self(Vec::new());
        items().for_each(|item| shortcuts.set(item.action, item.shortcut.parse().ok()));
        shortcuts
    }
}

impl Shortcuts {
    /// Sets or removes an action's shortcut. Any other action that had this chord loses it.
    pub fn set(&mut self, action: Action, chord: Option<Chord>) {
        self.0.retain(|entry| entry.0 != action && Some(entry.1) != chord);
        self.0.extend(chord.map(|chord| (action, chord, chord.to_string())));
    }

    /// The action's shortcut as it is shown, or an empty string.
    pub fn label(&self, action: Action) -> &str {
        self.0.iter().find(|entry| entry.0 == action).map_or("", |entry| &entry.2)
    }

    pub fn action_for(&self, press: &KeyPress) -> Option<Action> {
        self.closest(press).map(|(action, _)| action)
    }

    /// The modifiers that are part of the press's shortcut. Any others that are held are meant for the Atom.
    pub fn modifiers_used(&self, press: &KeyPress) -> Modifiers {
        let used = |(_, Chord { control, shift, .. })| Modifiers { shift, control, command: false };
        self.closest(press).map(used).unwrap_or_default()
    }

    fn closest(&self, press: &KeyPress) -> Option<(Action, Chord)> {
        let chords = ALTERNATIVES.into_iter().chain(self.0.iter().map(|entry| (entry.0, entry.1)));
        let matching = chords.filter_map(|shortcut| Some((shortcut, shortcut.1.score(press)?)));
        matching.max_by_key(|&(_, score)| score).map(|(shortcut, _)| shortcut)
    }
}
