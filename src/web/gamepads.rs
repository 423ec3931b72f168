//! Gamepads, which the page polls. All that are plugged in act as one.

use wasm_bindgen::prelude::*;

use super::machine::Machine;
use crate::frontend::actions::Action;
use crate::frontend::commands::action_of_button;
use crate::frontend::controls::Source;
use crate::frontend::gamepad::{PadEvent, PadState};
use crate::frontend::input::{Button, HostKey};

/// The switches of the Gamepad API's standard layout, by their numbers.
const SWITCHES: [(u32, Button); 12] = [
    (0, Button::Fire),
    (1, Button::Fire2),
    (2, Button::Fire),
    (3, Button::Fire2),
    (4, Button::Rewind),
    (5, Button::FastForward),
    (8, Button::Menu),
    (9, Button::Start),
    (12, Button::Up),
    (13, Button::Down),
    (14, Button::Left),
    (15, Button::Right),
];
/// Numbers that no switch has.
const STICK: [u32; 2] = [32, 33];

#[wasm_bindgen]
#[derive(Default)]
pub struct PadReader(PadState);

#[wasm_bindgen]
impl PadReader {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Takes a bit for each switch that is down, and the stick's position.
    ///
    /// Returns what is for the page: actions and, unless the user `is_at_machine`, the keys that work a menu.
    pub fn read(&mut self, machine: &mut Machine, switches: u32, x: f32, y: f32, is_at_machine: bool) -> Vec<String> {
        let mut for_page = Vec::new();
        let report = &mut |event| {
            if let PadEvent::Button(button, is_down) = event {
                for_page.extend(follow(machine, button, is_down, is_at_machine));
            }
        };
        for (number, button) in SWITCHES {
            self.0.set(number, button, switches >> number & 1 != 0, report);
        }
        self.0.set_axis(STICK[0], [Button::Left, Button::Right], x, report);
        self.0.set_axis(STICK[1], [Button::Up, Button::Down], y, report);
        for_page
    }
}

fn follow(machine: &mut Machine, button: Button, is_down: bool, is_at_machine: bool) -> Option<String> {
    match action_of_button(button) {
        _ if !is_down => machine.player.release(Source::Pad(button)),
        Some(action) if is_at_machine || action == Action::Menu => {
            return machine.dispatch(action, Some(Source::Pad(button)));
        }
        None if is_at_machine => machine.player.button_down(button, &machine.settings),
        _ => return button.key_in_menus().and_then(HostKey::name).map(str::to_owned),
    }
    None
}
