//! Lets time pass on the machine of a case, and measures what runs if coverage is wanted.

use crate::debug::Meter;
use crate::emulator::{Emulator, Keystroke, Registers, SAMPLE_RATE, SECOND};
use crate::machine::clock;

/// How much sound is kept for `pitch`: ten seconds.
const SAMPLES_KEPT: usize = 10 * SAMPLE_RATE as usize;

pub struct Driver<'a> {
    pub atom: Emulator,
    pub meter: Option<Meter<'a>>,
    /// The latest sound, if the case listens to it.
    pub sound: Option<Vec<i16>>,
}

impl Driver<'_> {
    pub fn run_until(&mut self, limit: u64, done: impl Fn(&Emulator) -> bool) {
        run(&mut self.atom, &mut self.meter, &mut self.sound, limit, None, &done);
    }

    pub fn run_frames(&mut self, frames: u32) {
        let end = clock::frame_start(clock::frame_at(self.atom.cycles()) + u64::from(frames));
        self.run_until(end.saturating_sub(self.atom.cycles()), |_| false);
    }

    pub fn wait(&mut self, limit: u64) {
        self.run_until(limit, has_waited);
    }

    pub fn press(&mut self, keystrokes: &[Keystroke]) {
        for &keystroke in keystrokes {
            self.atom.press(keystroke);
        }
        self.run_until(u64::MAX, |atom| !atom.typist.is_typing());
    }

    /// Runs until the instruction at this address is next, in cycle `earliest` or later. Returns whether it is.
    pub fn run_to(&mut self, address: u16, earliest: u64, limit: u64) -> bool {
        let is_there = |atom: &Emulator| atom.next_instruction() == Some(address) && atom.cycles() >= earliest;
        run(&mut self.atom, &mut self.meter, &mut self.sound, limit, Some(address), &or_jammed(is_there));
        is_there(&self.atom)
    }

    /// Runs until this text is on the screen, and returns whether it is.
    pub fn run_to_text(&mut self, text: &str, limit: u64) -> bool {
        // It looks only as frames begin. A meter asks more often, and must not change the run.
        let start = self.atom.cycles();
        let may_look = |cycle| cycle == start || cycle == clock::frame_start(clock::frame_at(cycle));
        self.run_until(limit, or_jammed(|atom| may_look(atom.cycles()) && atom.shows_text(text)));
        self.atom.shows_text(text)
    }

    /// As [`Emulator::call`].
    pub fn call(&mut self, address: u16, registers: Registers, limit: u64) -> Option<(Registers, u64)> {
        self.atom.call_with(address, registers, |atom, end| {
            let has_returned = or_jammed(|atom| atom.next_instruction() == Some(end));
            run(atom, &mut self.meter, &mut self.sound, limit, Some(end), &has_returned);
        })
    }
}

/// Whether a wait is over. A jammed CPU will never ask for a key.
pub fn has_waited(atom: &Emulator) -> bool {
    or_jammed(Emulator::is_waiting_for_key)(atom)
}

fn or_jammed(done: impl Fn(&Emulator) -> bool) -> impl Fn(&Emulator) -> bool {
    move |atom| done(atom) || atom.machine().is_jammed()
}

/// As [`Emulator::run_until`], with a breakpoint for as long as it lasts.
fn run(
    atom: &mut Emulator,
    meter: &mut Option<Meter<'_>>,
    sound: &mut Option<Vec<i16>>,
    limit: u64,
    breakpoint: Option<u16>,
    done: &dyn Fn(&Emulator) -> bool,
) {
    let end = atom.cycles().saturating_add(limit);
    while !done(atom) && atom.cycles() < end {
        // Sound is collected a second at a time, so that a long run does not fill the host's memory.
        let limit = (end - atom.cycles()).min(if sound.is_some() { SECOND } else { u64::MAX });
        if let Some(meter) = meter {
            meter.run_until(atom, limit, breakpoint, done);
        } else {
            breakpoint.inspect(|&address| atom.set_breakpoint(address, true));
            atom.run_until(limit, done);
            breakpoint.inspect(|&address| atom.set_breakpoint(address, false));
        }
        if let Some(samples) = sound {
            atom.take_samples(samples);
            samples.drain(..samples.len().saturating_sub(SAMPLES_KEPT));
        }
    }
}
