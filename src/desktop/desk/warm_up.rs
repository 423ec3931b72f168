//! The moments after switching on in which a program has yet to show or sound anything, and which nobody need sit through.

use atom::emulator::{Emulator, SECOND};

/// The firmware has given its prompt by then.
const RESET_TIME: u64 = SECOND / 12;
const LONGEST: u64 = 3 * SECOND;

/// The words on the screen when a BASIC program has been started, and the cursor.
const UNTOUCHED_SCREEN: [&str; 4] = ["ACORN", "ATOM", ">RUN", "{A0}"];

const AUDIBLE: i16 = 1_000;

#[derive(Default)]
pub struct WarmUp {
    is_over: bool,
}

impl WarmUp {
    /// Looks at the machine after a frame, in which it made these samples.
    pub fn follow(&mut self, atom: &Emulator, samples: &[i16]) {
        // A lone click swings only one way.
        let has_tone =
            || samples.iter().any(|&sample| sample > AUDIBLE) && samples.iter().any(|&sample| sample < -AUDIBLE);
        let has_shown = || !atom.is_pasting() && !atom.screen_text().split_whitespace().eq(UNTOUCHED_SCREEN);
        let cycles = atom.cycles();
        self.is_over = cycles > RESET_TIME && (self.is_over || cycles > LONGEST || has_tone() || has_shown());
    }

    pub fn is_over(&self) -> bool {
        self.is_over
    }
}

#[cfg(test)]
mod tests {
    use atom::emulator::Config;
    use atom::media::Tape;

    use super::*;

    fn frames_skipped(listing: &str) -> usize {
        let mut config = Config::default();
        config.sound = true;
        let (mut atom, mut warm_up) = (Emulator::new(&config), WarmUp::default());
        atom.insert_tape(Tape::from_bytes("test.bas", listing.as_bytes()).unwrap(), None);
        atom.run_file(0).unwrap();
        let goes_on = |_: &u32| {
            let mut samples = Vec::new();
            atom.run_frames(1);
            atom.take_samples(&mut samples);
            warm_up.follow(&atom, &samples);
            !warm_up.is_over()
        };
        (0..1_000).take_while(goes_on).count()
    }

    #[test]
    fn it_lasts_until_the_first_thing_to_be_seen_or_heard() {
        for first in ["PRINT \"A\"", "CLEAR 4", "?#8100=1", "DO ?#B002=?#B002:4;UNTIL 0"] {
            let frames = frames_skipped(&format!("10 FOR I=1 TO 60;WAIT;NEXT\n20 {first}\n30 GOTO 30\n"));
            assert!((60..72).contains(&frames), "{first}: {frames}");
        }
        assert_eq!(frames_skipped("10 GOTO 10\n"), 179);
    }
}
