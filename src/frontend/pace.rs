//! Keeps a front end's loop in step with real time, at one tick for each of the Atom's frames.

use std::time::Duration;

/// 262 lines of 228 clocks at 3.579545 MHz.
pub const FRAME: Duration = Duration::from_nanos(262 * 228 * 1_000_000_000 / 3_579_545);

/// After a longer stall, such as a dragged window or a sleeping laptop, the lost time is not made up.
const MOST_TICKS_OWED: u32 = 30;

/// Counts ticks against absolute deadlines, so that late wake-ups do not add up. Time counts from 0.
#[derive(Default)]
pub struct Pacer {
    deadline: Duration,
}

impl Pacer {
    pub fn until_next(&self, now: Duration) -> Duration {
        self.deadline.saturating_sub(now)
    }

    /// How many ticks have fallen due since the last call.
    pub fn take_due(&mut self, now: Duration) -> u32 {
        let Some(late) = now.checked_sub(self.deadline) else { return 0 };
        if late >= FRAME * MOST_TICKS_OWED {
            self.deadline = now + FRAME;
            return 1;
        }
        let due = (late.as_nanos() / FRAME.as_nanos()) as u32 + 1;
        self.deadline += FRAME * due;
        due
    }
}
