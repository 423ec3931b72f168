//! The codes that the Atom sends to its screen or its printer, as plain text.

use std::fmt::Write;

use crate::basic::CR;
use crate::media::internal::OddByte;

pub const LF: u8 = 10;

/// What becomes of control codes.
#[derive(Clone, Copy, PartialEq)]
pub enum Codes {
    /// They are left out, since they only drive the screen.
    Dropped,
    /// They are written `{XX}`. Codes above 126 always are.
    Shown,
}

pub struct Transcript {
    codes: Codes,
    /// The code to skip if it comes next: LF and CR together, in either order, are one line end.
    other_half: Option<u8>,
}

impl Transcript {
    pub fn new(codes: Codes) -> Self {
        Self { codes, other_half: None }
    }

    /// Adds the next codes to the end of `text`.
    pub fn add(&mut self, codes: &[u8], text: &mut String) {
        for &code in codes {
            let other_half = self.other_half.take();
            match code {
                LF | CR if other_half == Some(code) => {}
                LF | CR => {
                    text.push('\n');
                    self.other_half = Some(LF + CR - code);
                }
                b' '..=b'~' => text.push(code.into()),
                ..b' ' if self.codes == Codes::Dropped => {}
                _ => _ = write!(text, "{}", OddByte(code)),
            }
        }
    }
}
