//! Key mapping: turns the host's keys and gamepad buttons into the Atom's keys and joystick.
//! Shortcuts are taken out before they get here.

mod keyboard;
mod layout;

use std::collections::BTreeMap;

pub use keyboard::{Keyboard, Shifting, Source};
pub use layout::host_key_for;

use super::input::{Button, HostKey, KeyPress};
use super::settings::{Arrows, Layout, Remapping, Settings};
use crate::emulator::{Emulator, Joystick, Key, Keystroke};
use crate::machine::KeySet;

/// What the machine is given for one frame.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct FrameInput {
    pub keys: KeySet,
    pub joystick: Joystick,
}

/// What decides the meaning of a key.
pub struct Context<'a> {
    pub settings: &'a Settings,
    /// The name that the program has in the settings.
    pub program: &'a str,
    /// The keys that the gamepad presses in the program. With none, it is the joystick.
    pub pad: &'a BTreeMap<Button, Keystroke>,
    pub emulator: &'a Emulator,
}

impl Context<'_> {
    /// What the user has remapped for this program, while it runs.
    fn program_remapping(&self) -> Option<&Remapping> {
        self.settings.programs.get(self.program).filter(|_| !self.emulator.is_at_prompt())
    }

    fn remapped_key(&self, key: HostKey) -> Option<Keystroke> {
        let mut remappings = self.program_remapping().into_iter().chain([&self.settings.remapping]);
        remappings.find_map(|remapping| remapping.keys.get(&key).copied())
    }

    /// The key that a button presses in this program, by the user's choice or else by the program's.
    fn program_key_for(&self, button: Button) -> Option<Keystroke> {
        let chosen = self.program_remapping().and_then(|remapping| remapping.pad.get(&button));
        chosen.or(self.pad.get(&button).filter(|_| !self.emulator.is_at_prompt())).copied()
    }
}

#[derive(Default)]
pub struct Controls {
    pub keyboard: Keyboard,
    /// The joystick's switches that are closed, and what holds each.
    stick: Vec<(Source, Button)>,
    /// A key that edits the line, which repeats as it does on the host.
    repeating: Option<(HostKey, Keystroke, Shifting)>,
    applied: Option<FrameInput>,
}

impl Controls {
    pub fn key_down(&mut self, press: &KeyPress, context: &Context) {
        let (source, waiting) = (Source::Host(press.key), context.emulator.is_waiting_for_key());
        if press.repeat {
            if let Some((_, stroke, shifting)) = self.repeating.filter(|held| waiting && held.0 == press.key) {
                self.keyboard.release(source);
                self.keyboard.press(source, stroke, shifting);
            }
            return;
        }
        let remapped = context.remapped_key(press.key).map(|stroke| (stroke, Shifting::AsHeld));
        if remapped.is_none() && self.arrow_as_gamepad(press.key, context) {
            return;
        }
        // People type a space to get a dead key's accent, which the Atom has had already. A game still wants its key.
        let ends_dead_key = press.key == HostKey::Space && press.composed.is_some();
        if ends_dead_key && context.settings.layout == Layout::Character && !self.keyboard.program_scans_keys() {
            return;
        }
        if let Some((stroke, shifting)) = remapped.or_else(|| layout::translate(press, context.settings.layout)) {
            let edits = waiting && matches!(stroke.key, Key::DELETE | Key::COPY | Key::UP | Key::RIGHT);
            self.repeating = edits.then_some((press.key, stroke, shifting));
            self.keyboard.press(source, stroke, shifting);
        }
    }

    /// Uses an arrow key as the gamepad would be used, if that suits the program. Returns whether it did.
    fn arrow_as_gamepad(&mut self, key: HostKey, context: &Context) -> bool {
        let button = match key {
            HostKey::Up => Button::Up,
            HostKey::Down => Button::Down,
            HostKey::Left => Button::Left,
            HostKey::Right => Button::Right,
            HostKey::Space => Button::Fire,
            _ => return false,
        };
        let (waiting, own) = (context.emulator.is_waiting_for_key(), context.program_key_for(button));
        let has_keys = own.is_some() || !context.pad.is_empty();
        let is_joystick = match context.settings.arrows {
            Arrows::Cursor => return false,
            Arrows::Joystick => !waiting,
            Arrows::Automatic => !waiting && !has_keys && !self.keyboard.program_scans_keys(),
        };
        if is_joystick {
            self.stick.push((Source::Host(key), button));
        }
        match own {
            // Space is always the space bar as well.
            _ if button == Button::Fire => return false,
            Some(stroke) if !is_joystick => self.keyboard.press(Source::Host(key), stroke, Shifting::AsHeld),
            _ => return is_joystick,
        }
        true
    }

    pub fn button_down(&mut self, button: Button, context: &Context) {
        let default = match button {
            Button::Fire2 => Keystroke::from_char(' '),
            Button::Start => Some(Key::RETURN.into()),
            _ => None,
        };
        let general = context.settings.remapping.pad.get(&button).copied();
        if let Some(stroke) = context.program_key_for(button).or(general).or(default) {
            self.keyboard.press(Source::Pad(button), stroke, Shifting::AsHeld);
        } else if context.pad.is_empty() {
            self.stick.push((Source::Pad(button), button));
        }
    }

    /// Presses a key of a drawn keyboard. SHIFT, CTRL and REPT stay down until the next key, or until clicked again.
    pub fn click(&mut self, key: Key, pointer: Source) {
        if !matches!(key, Key::SHIFT | Key::CTRL | Key::REPT) {
            self.keyboard.press(pointer, key.into(), Shifting::AsHeld);
        } else if self.keyboard.held().contains(key) {
            self.keyboard.release(Source::Latch(key));
        } else {
            self.keyboard.press(Source::Latch(key), key.into(), Shifting::AsHeld);
        }
    }

    pub fn release(&mut self, source: Source) {
        if self.keyboard.release(source) && matches!(source, Source::Mouse | Source::Finger(_)) {
            for key in [Key::SHIFT, Key::CTRL, Key::REPT] {
                self.keyboard.release(Source::Latch(key));
            }
        }
        self.stick.retain(|held| held.0 != source);
    }

    pub fn release_all(&mut self) {
        self.keyboard.release_all();
        self.stick.clear();
        self.repeating = None;
    }

    /// Call this when the machine has been reset or replaced: it may have other keys down than were last applied.
    pub fn reset(&mut self) {
        self.keyboard.clear_type_ahead();
        self.applied = None;
    }

    /// Sets the machine's keys and joystick for its next frame.
    pub fn apply(&mut self, emulator: &mut Emulator) -> FrameInput {
        let waiting = emulator.is_waiting_for_key();
        let rows_read = std::mem::take(&mut emulator.machine_mut().board.ports.scanned_rows);
        let keys = self.keyboard.next_frame(waiting, rows_read);
        // The joystick shares its wires with four keys, which the firmware would type.
        let closed = |button| !waiting && self.stick.iter().any(|held| held.1 == button);
        let joystick = Joystick {
            up: closed(Button::Up),
            down: closed(Button::Down),
            left: closed(Button::Left),
            right: closed(Button::Right),
            fire: closed(Button::Fire),
        };
        let input = FrameInput { keys, joystick };
        if self.applied.replace(input) != Some(input) {
            Key::all().for_each(|key| if keys.contains(key) { emulator.hold(key) } else { emulator.release(key) });
            emulator.set_joystick(joystick);
        }
        input
    }
}
