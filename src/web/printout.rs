//! Keeps what the Atom prints as a text file in the data folder.

use smart_default::SmartDefault;

use crate::frontend::data_folder::PRINTOUTS;
use crate::frontend::player::Player;
use crate::frontend::transcript::{Codes, Transcript};

/// A stored file cannot be added to. So a printout is written when the printer has been still for this many ticks...
const TICKS_TO_END: u32 = 120;
/// ...or has given this many bytes.
const MOST_BYTES: usize = 1 << 20;

#[derive(SmartDefault)]
pub struct Printout {
    #[default(Transcript::new(Codes::Shown))]
    transcript: Transcript,
    text: String,
    still_ticks: u32,
}

impl Printout {
    pub fn add(&mut self, printed: &[u8]) {
        if !printed.is_empty() {
            self.transcript.add(printed, &mut self.text);
            self.still_ticks = 0;
        }
    }

    pub fn tick(&mut self, player: &mut Player) {
        self.still_ticks = self.still_ticks.saturating_add(1);
        if self.still_ticks > TICKS_TO_END || self.text.len() > MOST_BYTES {
            self.write(player);
        }
    }

    pub fn write(&mut self, player: &mut Player) {
        if !self.text.is_empty() {
            let text = std::mem::take(&mut self.text);
            player.notifications.report_saved(player.data.write_numbered(
                PRINTOUTS,
                "printout",
                "txt",
                text.as_bytes(),
            ));
        }
    }
}
