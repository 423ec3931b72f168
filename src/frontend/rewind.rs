//! Rewinding: how often the machine's past is recorded, and which moments may be gone back to.

use smart_default::SmartDefault;

use super::controls::Source;
use crate::emulator::Emulator;
use crate::emulator::history::{Checkpoint, History};

/// The frames in an interval: the least time between checkpoints.
const FRAMES_APART: u32 = 6;
/// A held key goes back an interval in this many ticks, which is three times true speed.
const TICKS_A_STEP_BACK: u32 = FRAMES_APART / 3;
const STEPS_AT_ONCE: u32 = 5 * 60 / FRAMES_APART;

/// Two minutes.
const MOST_CHECKPOINTS: usize = 120 * 60 / FRAMES_APART as usize;
const MOST_BYTES: usize = 8 << 20;
/// The bytes that an interval may use if the history is to last over a minute. Larger checkpoints are made less often.
const BYTES_AN_INTERVAL: usize = MOST_BYTES / (65 * 60 / FRAMES_APART as usize);

struct Moment {
    /// Since the checkpoint before.
    intervals: u32,
    /// Nothing follows from this moment unless the user types.
    is_idle: bool,
}

#[derive(SmartDefault)]
pub struct Rewind {
    /// The key or button that is held down to rewind.
    pub(super) holder: Option<Source>,
    /// Since the last interval ended, or the last step back.
    ticks: u32,
    steps_due: u32,
    #[default(History::new(MOST_BYTES, MOST_CHECKPOINTS + 1))]
    history: History<Moment>,
    /// Since the newest checkpoint.
    intervals: u32,
    /// The machine's [`Emulator::write_stamp`] as far as it has been taken account of.
    write_stamp: u64,
}

impl Rewind {
    pub fn clear(&mut self) {
        self.history.truncate(0);
    }

    /// How many frames back the oldest checkpoint is.
    pub fn frames(&self) -> u32 {
        self.history.checkpoints().iter().skip(1).map(|each| each.note.intervals).sum::<u32>() * FRAMES_APART
    }

    /// Rewinds from the next tick until `holder` is released. With none, goes back five seconds.
    pub fn start(&mut self, holder: Option<Source>) {
        (self.holder, self.ticks) = (holder, 0);
        self.steps_due += if holder.is_some() { 1 } else { STEPS_AT_ONCE };
    }

    /// To be called once a tick.
    pub(super) fn take_steps_due(&mut self) -> u32 {
        std::mem::take(&mut self.steps_due) + u32::from(self.holder.is_some() && self.count_tick(TICKS_A_STEP_BACK))
    }

    fn count_tick(&mut self, period: u32) -> bool {
        self.ticks = if self.ticks + 1 < period { self.ticks + 1 } else { 0 };
        self.ticks == 0
    }

    /// To be called after each tick in which the machine runs.
    pub fn tick(&mut self, atom: &Emulator) {
        if !self.count_tick(FRAMES_APART) {
            return;
        }
        self.skip_writes(atom);
        self.intervals += 1;
        let cost = self.history.checkpoints().back().map_or(0, Checkpoint::bytes);
        if cost <= self.intervals as usize * BYTES_AN_INTERVAL {
            let moment = Moment { intervals: std::mem::take(&mut self.intervals), is_idle: atom.is_idle() };
            self.history.record(atom, moment);
        }
        if self.history.checkpoints().len() > MOST_CHECKPOINTS {
            self.history.forget_oldest();
        }
    }

    /// Forgets the newest checkpoint, unless it is the only one, and goes back to the one before. Says if there was any.
    pub fn step_back(&mut self, atom: &mut Emulator) -> bool {
        atom.flush_files();
        self.skip_writes(atom);
        let Some(count) = self.history.checkpoints().len().checked_sub(1) else { return false };
        self.history.truncate(count.max(1));
        self.history.restore(count.saturating_sub(1), atom);
        true
    }

    /// Forgets every moment that would run on to the present by itself, and so print or save the same thing again.
    pub fn forget_since_idle(&mut self) {
        let last_idle = self.history.checkpoints().iter().rposition(|each| each.note.is_idle);
        self.history.truncate(last_idle.map_or(0, |index| index + 1));
    }

    fn skip_writes(&mut self, atom: &Emulator) {
        if std::mem::replace(&mut self.write_stamp, atom.write_stamp()) != self.write_stamp {
            self.forget_since_idle();
        }
    }
}
