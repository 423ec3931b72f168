//! A terminal's keys, as presses and releases for the player. A terminal says only that a key has been struck.

use atom::frontend::controls::Source;
use atom::frontend::input::{HostKey, KeyPress};
use atom::frontend::player::Player;
use atom::frontend::settings::Settings;
use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

/// A key counts as down for this long, which bridges the gap between the repeats of one that is held.
const TICKS_DOWN: u32 = 5;

#[derive(Default)]
pub struct Keys {
    /// The key that is down, after any modifier that is down with it.
    down: Vec<KeyPress>,
    ticks_left: u32,
}

impl Keys {
    pub fn strike(&mut self, event: KeyEvent, player: &mut Player, settings: &Settings) {
        let Some(presses) = presses_for(event) else { return };
        // A game wants a held key to stay down. To anything else each repeat is one more character.
        let is_arrow = matches!(event.code, KeyCode::Up | KeyCode::Down | KeyCode::Left | KeyCode::Right);
        let is_game = !player.atom.is_waiting_for_key() && (is_arrow || player.controls.keyboard.program_scans_keys());
        if presses != self.down || !is_game {
            self.release(player);
            for press in &presses {
                player.key_down(press, settings);
            }
        }
        (self.down, self.ticks_left) = (presses, TICKS_DOWN);
    }

    pub fn tick(&mut self, player: &mut Player) {
        self.ticks_left = self.ticks_left.saturating_sub(1);
        if self.ticks_left == 0 {
            self.release(player);
        }
    }

    fn release(&mut self, player: &mut Player) {
        self.down.drain(..).for_each(|press| player.release(Source::Host(press.key)));
    }
}

/// Shift cannot be told from Caps Lock, so a letter is a capital either way, and Alt stands for the Atom's SHIFT.
fn presses_for(event: KeyEvent) -> Option<Vec<KeyPress>> {
    let plain = |key| KeyPress::new(key, None);
    let key = match (event.code, event.modifiers) {
        // These are what some terminals send for Enter and Backspace.
        (KeyCode::Enter, _) | (KeyCode::Char('j'), KeyModifiers::CONTROL) => HostKey::Enter,
        (KeyCode::Backspace, _) | (KeyCode::Char('h'), KeyModifiers::CONTROL) => HostKey::Backspace,
        (KeyCode::Char(character), modifiers) => {
            let key = HostKey::named(&character.to_string()).or((character == ' ').then_some(HostKey::Space));
            let press = KeyPress::new(key.unwrap_or(HostKey::Other(character as u8)), Some(character));
            return Some(match modifiers.difference(KeyModifiers::SHIFT) {
                KeyModifiers::CONTROL => vec![plain(HostKey::LeftCtrl), press],
                KeyModifiers::ALT => vec![plain(HostKey::LeftShift), press],
                _ => vec![press],
            });
        }
        (KeyCode::Esc, _) => HostKey::Escape,
        (KeyCode::Delete, _) => HostKey::Delete,
        (KeyCode::Tab | KeyCode::End, _) => HostKey::Tab,
        (KeyCode::PageUp, _) => HostKey::PageUp,
        (KeyCode::PageDown | KeyCode::Insert, _) => HostKey::PageDown,
        (KeyCode::Up, _) => HostKey::Up,
        (KeyCode::Down, _) => HostKey::Down,
        (KeyCode::Left, _) => HostKey::Left,
        (KeyCode::Right, _) => HostKey::Right,
        _ => return None,
    };
    Some(vec![plain(key)])
}
