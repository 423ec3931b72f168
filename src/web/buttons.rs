//! What the page draws to be pressed: the running program's keys, its pad, and the Atom's keyboard.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::machine::Machine;
use crate::emulator::{Key, Keystroke};
use crate::frontend::controls::{Shifting, Source};
use crate::frontend::input::Button;
use crate::frontend::key_caps::{self, Cap};
use crate::frontend::program::Program;

/// What a program that does not say is played with: the joystick, SPACE and RETURN.
const USUAL_PAD: [(Button, &str); 7] = [
    (Button::Up, ""),
    (Button::Down, ""),
    (Button::Left, ""),
    (Button::Right, ""),
    (Button::Fire, "FIRE"),
    (Button::Fire2, "SPACE"),
    (Button::Start, "RETURN"),
];

#[derive(Serialize, Tsify)]
pub struct Buttons {
    hints: Vec<Hint>,
    /// It is empty if the program is typed at.
    pad: Vec<PadButton>,
    caps: Vec<DrawnCap>,
}

/// Such as "Z and X", which go "left and right".
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Hint {
    /// Each word, and whether it is a key.
    words: Vec<(String, bool)>,
    purpose: String,
    /// It says that the host's arrow keys work too.
    is_for_arrows: bool,
}

#[derive(Serialize, Tsify)]
pub struct PadButton {
    name: &'static str,
    key: String,
    purpose: String,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct DrawnCap {
    /// BREAK has none.
    key: Option<&'static str>,
    legend: &'static str,
    shifted: &'static str,
    is_word: bool,
    host_key: Option<String>,
    row: i32,
    left: i32,
    width: i32,
}

#[wasm_bindgen]
impl Machine {
    pub fn buttons(&self) -> Result<Ts<Buttons>, JsError> {
        let program = &self.player.program;
        let hint = |hint @ (keys, purpose): (&str, &str)| Hint {
            words: words_of(keys),
            purpose: purpose.into(),
            is_for_arrows: program.arrows_hint() == Some(hint),
        };
        let caps = key_caps::all().map(|drawn| DrawnCap {
            key: if let Cap::Key(key) = drawn.cap { Some(key.name()) } else { None },
            legend: drawn.legend,
            shifted: drawn.shifted,
            is_word: drawn.is_word(),
            // Tab is how a keyboard leaves the Atom for the rest of the page.
            host_key: drawn.cap.host_key(&self.settings, &program.name).map(|name| name.replace("Tab", "End")),
            row: drawn.row,
            left: drawn.left,
            width: drawn.width,
        });
        Ok(Buttons { hints: program.key_hints().map(hint).collect(), pad: pad_of(program), caps: caps.collect() }
            .into_ts()?)
    }

    /// Holds a key down until the pointer is lifted.
    #[wasm_bindgen(js_name = holdKey)]
    pub fn hold_key(&mut self, name: &str, pointer: u8) {
        if let Ok(stroke) = name.parse() {
            self.player.controls.keyboard.press(Source::Finger(pointer), stroke, Shifting::AsHeld);
        }
    }

    /// The same for the drawn keyboard, on which SHIFT, CTRL and REPT stay down for the next key.
    #[wasm_bindgen(js_name = clickKey)]
    pub fn click_key(&mut self, name: &str, pointer: u8) {
        if let Some(key) = Key::named(name) {
            self.player.controls.click(key, Source::Finger(pointer));
        }
    }

    #[wasm_bindgen(js_name = liftPointer)]
    pub fn lift_pointer(&mut self, pointer: u8) {
        self.player.release(Source::Finger(pointer));
    }

    #[wasm_bindgen(js_name = setPadButton)]
    pub fn set_pad_button(&mut self, name: &str, is_down: bool) {
        match Button::named(name) {
            Some(button) if is_down => self.player.button_down(button, &self.settings),
            Some(button) => self.player.release(Source::Pad(button)),
            None => {}
        }
    }
}

fn words_of(keys: &str) -> Vec<(String, bool)> {
    let word = |word: &str| {
        let bare = word.strip_suffix(',').filter(|bare| !bare.is_empty()).unwrap_or(word);
        let is_key = bare.parse::<Keystroke>().is_ok() && bare != "a";
        (if is_key { bare } else { word }.to_owned(), is_key)
    };
    keys.split(' ').map(word).collect()
}

fn pad_of(program: &Program) -> Vec<PadButton> {
    let button = |button: Button, key: String| {
        let has_key = |hint: &(&str, &str)| words_of(hint.0).iter().any(|word| word.0 == key);
        let purpose = program.key_hints().find(has_key).map_or("", |hint| hint.1).into();
        PadButton { name: button.name().unwrap_or_default(), key, purpose }
    };
    if program.built_in.is_some() || program.is_none() || program.is_listing {
        program.pad.iter().map(|(&name, stroke)| button(name, stroke.to_string())).collect()
    } else {
        USUAL_PAD.into_iter().map(|(name, key)| button(name, key.into())).collect()
    }
}
