//! Standard work for the machine, and its speed at that work in emulated MHz, with every frame drawn and all the sound
//! made. The desktop and the browser are measured by this same code.

use std::hint::black_box;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};

use super::built_in;
use super::scaler::{Layout, Scaler};
use super::settings::{Choice, Settings};
use crate::emulator::{Config, Emulator, Firmware, Key, Origin, SECOND};
use crate::media::Tape;
use crate::media::internal::blank_disc;

/// Each workload is timed this often from the same state, and the median is given.
const ROUNDS: usize = 5;
/// In Breakout, SHIFT goes down or up at this interval.
const FRAMES_BETWEEN_SHOTS: u32 = 60;
const FULL_HD: (usize, usize) = (1920, 1080);

#[derive(Clone, Copy, PartialEq)]
pub enum Workload {
    Idle,
    Basic,
    Graphics,
    Crt,
    Game,
    Via,
    Disc,
    Sid,
}

impl Choice for Workload {
    const ALL: &[(Self, &str)] = &[
        (Self::Idle, "idle"),
        (Self::Basic, "basic"),
        (Self::Graphics, "graphics"),
        (Self::Crt, "crt"),
        (Self::Game, "game"),
        (Self::Via, "via"),
        (Self::Disc, "disc"),
        (Self::Sid, "sid"),
    ];
}

impl Workload {
    pub fn about(self) -> &'static str {
        match self {
            Self::Idle => "The prompt",
            Self::Basic => "A loop that counts primes",
            Self::Graphics => "Lines in mode 4",
            Self::Crt => "The same, with each frame drawn afresh at 1920 x 1080 in the CRT look",
            Self::Game => "Breakout",
            Self::Via => "2,000 timer interrupts a second",
            Self::Disc => "Saving to a disc and loading from it, with an NMI for each byte",
            Self::Sid => "Three voices of the SID, and its filter",
        }
    }
}

/// Each round is so many emulated `seconds`. `now` counts from any fixed moment.
pub fn measure(workload: Workload, firmware: &Firmware, seconds: u32, now: impl Fn() -> Duration) -> Result<f64> {
    let start = started(workload, firmware)?;
    let mut speeds = [0.0; ROUNDS];
    let mut samples = Vec::new();
    let mut tube = (workload == Workload::Crt).then(|| (Scaler::default(), vec![0; FULL_HD.0 * FULL_HD.1]));
    let layout = Layout::new(FULL_HD.0, FULL_HD.1, &Settings { crt: true, even_pixels: false, ..Settings::default() });
    // Enlarging a frame takes far longer than emulating it, so there a frame stands in for each second.
    let frames = if tube.is_some() { seconds } else { seconds * 60 };
    for speed in &mut speeds {
        let mut atom = start.clone();
        let began = now();
        for frame in 0..frames {
            if workload == Workload::Game && frame.is_multiple_of(FRAMES_BETWEEN_SHOTS) {
                let is_firing = frame.is_multiple_of(2 * FRAMES_BETWEEN_SHOTS);
                if is_firing { atom.hold(Key::SHIFT) } else { atom.release(Key::SHIFT) }
            }
            atom.run_frames(1);
            samples.clear();
            atom.take_samples(&mut samples);
            if let Some((scaler, pixels)) = &mut tube {
                scaler.reset(layout);
                scaler.draw(atom.picture().dots(), pixels);
            }
            black_box((&samples, atom.picture(), &tube));
        }
        *speed = (atom.cycles() - start.cycles()) as f64 / now().saturating_sub(began).as_secs_f64() / 1e6;
        if let Some(notice) = atom.take_notices().first() {
            bail!("{notice}");
        }
        ensure!(atom.is_waiting_for_key() == (workload == Workload::Idle), "these ROMs do not run it");
    }
    speeds.sort_by(f64::total_cmp);
    Ok(speeds[ROUNDS / 2])
}

/// A machine that has been running the workload for two seconds, in which Breakout draws its wall.
fn started(workload: Workload, firmware: &Firmware) -> Result<Emulator> {
    let program: Option<&[u8]> = match workload {
        Workload::Idle => None,
        Workload::Basic => Some(include_bytes!("basic.bas")),
        Workload::Graphics | Workload::Crt => Some(include_bytes!("graphics.bas")),
        Workload::Via => Some(include_bytes!("via.bas")),
        Workload::Disc => Some(include_bytes!("disc.bas")),
        Workload::Sid => Some(include_bytes!("sid.bas")),
        Workload::Game => Some(built_in::find("breakout").context("Breakout is not built in")?.image),
    };
    let config =
        Config { firmware: firmware.clone(), sound: true, sid: workload == Workload::Sid, ..Config::default() };
    let mut atom = Emulator::new(&config);
    if workload == Workload::Disc {
        atom.insert_disc(0, blank_disc(), Origin::Private)?;
    }
    if let Some(program) = program {
        atom.insert_tape(Tape::from_bytes("bench", program)?, None);
        atom.run_file(0)?;
    }
    if workload == Workload::Game {
        atom.run_until_idle(10 * SECOND);
        atom.press(Key::RETURN);
    }
    atom.run_cycles(2 * SECOND);
    Ok(atom)
}
