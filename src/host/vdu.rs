//! The codes that a program writes to the screen, as far as they matter to a reader of plain text.

pub use atom::frontend::transcript::LF;

pub const CLEAR_SCREEN: u8 = 12;
const DELETE: u8 = 127;
const SCREEN_ON: u8 = 6;
const SCREEN_OFF: u8 = 21;
const HOME: u8 = 30;

#[derive(Default)]
pub struct Vdu {
    is_screen_off: bool,
}

impl Vdu {
    /// The codes that have an effect. Going to the top left counts as clearing, and inverse signs become plain ones.
    pub fn shown(&mut self, codes: &[u8]) -> impl Iterator<Item = u8> {
        codes.iter().filter_map(|&code| match code {
            SCREEN_ON | SCREEN_OFF => {
                self.is_screen_off = code == SCREEN_OFF;
                None
            }
            _ if self.is_screen_off => None,
            HOME => Some(CLEAR_SCREEN),
            0x80..0xA0 => Some(code - 0x60),
            _ => Some(code),
        })
    }
}

/// Adds a printable code to a line of text, or takes the last character back for DELETE.
pub fn edit_line(line: &mut String, code: u8) {
    match code {
        b' '..=b'~' => line.push(code.into()),
        DELETE => _ = line.pop(),
        _ => {}
    }
}
