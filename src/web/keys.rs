//! Turns the browser's key events into the presses that `frontend` takes.

use std::collections::BTreeMap;

use wasm_bindgen::prelude::*;
use web_sys::KeyboardEvent;

use super::machine::Machine;
use crate::frontend::commands::{shortcut_for, take_shortcut};
use crate::frontend::controls::Source;
use crate::frontend::input::{HostKey, KeyPress, Modifiers, is_non_latin, keys_that_made};
use crate::frontend::settings::Layout;

/// The browser's names for keys and places, where they differ from ours by more than a prefix.
const NAMES: [(&str, HostKey); 23] = [
    ("Escape", HostKey::Escape),
    ("ContextMenu", HostKey::Menu),
    ("Shift", HostKey::LeftShift),
    ("ShiftRight", HostKey::RightShift),
    ("Control", HostKey::LeftCtrl),
    ("ControlRight", HostKey::RightCtrl),
    ("Quote", HostKey::Apostrophe),
    ("Backquote", HostKey::Backquote),
    ("Backslash", HostKey::Backslash),
    ("Comma", HostKey::Comma),
    ("Equal", HostKey::Equal),
    ("BracketLeft", HostKey::LeftBracket),
    ("BracketRight", HostKey::RightBracket),
    ("Minus", HostKey::Minus),
    ("Period", HostKey::Period),
    ("Semicolon", HostKey::Semicolon),
    ("Slash", HostKey::Slash),
    ("NumpadDecimal", HostKey::NumPadDot),
    ("NumpadDivide", HostKey::NumPadSlash),
    ("NumpadMultiply", HostKey::NumPadAsterisk),
    ("NumpadSubtract", HostKey::NumPadMinus),
    ("NumpadAdd", HostKey::NumPadPlus),
    ("NumpadEnter", HostKey::NumPadEnter),
];

fn named(name: &str) -> Option<HostKey> {
    let bare = ["Key", "Digit", "Arrow"].iter().find_map(|prefix| name.strip_prefix(prefix)).unwrap_or(name);
    let listed = NAMES.iter().find(|entry| entry.0 == name).map(|entry| entry.1);
    listed.or_else(|| HostKey::named(&bare.replace("Numpad", "Keypad")))
}

#[wasm_bindgen]
#[derive(Default)]
pub struct KeyReader {
    /// What each key that is down was taken for, by its place. It may give another character as it comes up.
    down: BTreeMap<String, HostKey>,
    /// A page cannot ask what the layout is, so this goes by the last letter key.
    is_non_latin_layout: bool,
}

#[wasm_bindgen]
impl KeyReader {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Returns nothing if the key is the browser's. Otherwise it gives an action for the page, or an empty string.
    ///
    /// Unless the Atom `has_focus`, only shortcuts are taken.
    pub fn press(&mut self, machine: &mut Machine, event: &KeyboardEvent, has_focus: bool) -> Option<String> {
        let press = self.read(event, machine.settings.layout);
        let (player, settings) = (&mut machine.player, &machine.settings);
        if is_for_browser(event, &press, player.atom.is_waiting_for_key()) {
            return None;
        }
        let action = shortcut_for(player, settings, &press);
        if action.is_none() && !has_focus {
            return None;
        }
        // A key repeats as another if AltGr goes down meanwhile, and the first would never come up.
        if let Some(earlier) = self.down.insert(event.code(), press.key).filter(|&earlier| earlier != press.key) {
            player.release(Source::Host(earlier));
        }
        match action {
            Some(action) if take_shortcut(player, settings, &press, action) => {
                return machine.dispatch(action, Some(Source::Host(press.key))).or(Some(String::new()));
            }
            Some(_) => {}
            None => player.key_down(&press, settings),
        }
        Some(String::new())
    }

    pub fn release(&mut self, machine: &mut Machine, event: &KeyboardEvent) {
        if let Some(key) = self.down.remove(&event.code()) {
            machine.player.release(Source::Host(key));
        }
    }

    fn read(&mut self, event: &KeyboardEvent, layout: Layout) -> KeyPress {
        let (meaning, place) = (event.key(), event.code());
        let (character, at_place) = (meaning.parse::<char>().ok(), named(&place));
        let is_letter_place = at_place.is_some_and(HostKey::is_letter);
        if let Some(letter) = character.filter(|character| is_letter_place && character.is_alphabetic()) {
            self.is_non_latin_layout = is_non_latin(letter);
        }
        let key = match character {
            None if meaning == "Dead" || place.ends_with("Right") && !place.starts_with("Arrow") => at_place,
            None => named(&meaning),
            Some(_) if layout == Layout::Position || self.is_non_latin_layout => at_place,
            // A shortcut goes by its letter, wherever the layout puts that.
            Some(letter) if letter.is_ascii_alphabetic() => named(&meaning),
            Some(symbol) => at_place.filter(|_| !is_letter_place || !symbol.is_ascii()),
        };
        let other = HostKey::Other(place.bytes().fold(0, u8::wrapping_add));
        // Windows reports AltGr as Ctrl with Alt.
        let control = event.ctrl_key() && !event.alt_key() && !event.get_modifier_state("AltGraph");
        KeyPress {
            is_non_latin_layout: self.is_non_latin_layout,
            modifiers: Modifiers { shift: event.shift_key(), control, command: event.meta_key() },
            repeat: event.repeat(),
            ..KeyPress::new(key.unwrap_or(other), character)
        }
    }
}

/// The keys by which people leave, reload and zoom a page.
fn is_for_browser(event: &KeyboardEvent, press: &KeyPress, is_waiting_for_key: bool) -> bool {
    use HostKey as K;
    // On a Mac, Option types symbols.
    let is_symbol = press.character.is_some_and(|character| !character.is_ascii_alphanumeric());
    let is_alt = event.alt_key() && !event.ctrl_key() && !event.get_modifier_state("AltGraph") && !is_symbol;
    let is_command = press.modifiers.command && !matches!(press.key, K::C | K::V);
    // A game may be using CTRL as a button.
    let is_control =
        press.modifiers.control && is_waiting_for_key && matches!(press.key, K::R | K::Equal | K::Minus | K::Key0);
    press.key == K::Tab || is_alt || is_command || is_control
}

#[wasm_bindgen]
impl Machine {
    /// Types text that came with no key events, as from a dead key. Its accents must stand apart (Unicode's NFD).
    #[wasm_bindgen(js_name = typeText)]
    pub fn type_text(&mut self, text: &str) {
        for character in keys_that_made(text) {
            let key = if character == '\n' { HostKey::Enter } else { HostKey::Other(0) };
            self.player.key_down(&KeyPress::new(key, Some(character)), &self.settings);
            self.player.release(Source::Host(key));
        }
    }

    #[wasm_bindgen(js_name = releaseAll)]
    pub fn release_all(&mut self) {
        self.player.release_all();
    }
}
