//! Gathers what the Atom writes, so that a screen reader can say it once the Atom waits for an answer.

use smart_default::SmartDefault;

use crate::frontend::transcript::{Codes, Transcript};

/// As much as the screen holds.
const MOST_CHARACTERS: usize = 512;

#[derive(SmartDefault)]
pub struct Speech {
    #[default(Transcript::new(Codes::Dropped))]
    transcript: Transcript,
    text: String,
}

impl Speech {
    pub fn add(&mut self, output: &[u8]) {
        // DELETE and the graphics would be read out as their codes.
        let plain: Vec<u8> = output.iter().copied().filter(|&code| code <= b'~').collect();
        self.transcript.add(&plain, &mut self.text);
        self.text.drain(..self.text.len().saturating_sub(MOST_CHARACTERS));
    }

    /// Text with no line end is only the echo of a key, which the user has just heard.
    pub fn take(&mut self) -> Option<String> {
        Some(std::mem::take(&mut self.text)).filter(|text| text.contains('\n'))
    }
}
