//! `atom bench`: emulated MHz on standard work, with every frame drawn and all the sound made.

use std::hint::black_box;
use std::time::Instant;

use anyhow::{Context, Result, bail, ensure};
use atom::emulator::{Config, Emulator, Key, Origin, SECOND};
use atom::frontend::built_in;
use atom::frontend::scaler::{Layout, Scaler};
use atom::frontend::settings::Settings;
use atom::media::Tape;
use atom::media::internal::blank_disc;
use clap::ValueEnum;

use crate::host::{FirmwareArgs, terminal};

/// Each workload is timed this often from the same state, and the median is given.
const ROUNDS: usize = 5;
/// In Breakout, SHIFT goes down or up at this interval.
const FRAMES_BETWEEN_SHOTS: u32 = 60;
const FULL_HD: (usize, usize) = (1920, 1080);

#[derive(clap::Args)]
pub struct Args {
    /// The work to measure [default: all]
    #[arg(value_name = "WORKLOAD")]
    workloads: Vec<Workload>,
    /// Emulated seconds in each of the five rounds
    #[arg(long, value_name = "N", default_value_t = 40, value_parser = clap::value_parser!(u32).range(1..=200))]
    seconds: u32,
    /// Print an object of workload names to MHz
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    firmware: FirmwareArgs,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Workload {
    /// The prompt
    Idle,
    /// A loop that counts primes
    Basic,
    /// Lines in mode 4
    Graphics,
    /// The same, with each frame drawn afresh at 1920 x 1080 in the CRT look
    Crt,
    /// Breakout
    Game,
    /// 2,000 timer interrupts a second
    Via,
    /// Saving to a disc and loading from it, with an NMI for each byte
    Disc,
    /// Three voices of the SID, and its filter
    Sid,
}

pub fn run(args: &Args) -> Result<()> {
    let mut config = Config::default();
    config.firmware = args.firmware.firmware()?;
    config.sound = true;
    let mut results = serde_json::Map::new();
    for &workload in if args.workloads.is_empty() { Workload::value_variants() } else { &args.workloads } {
        let name = workload.to_possible_value().map(|value| value.get_name().to_owned()).unwrap_or_default();
        let megahertz = measure(workload, &config, args.seconds).with_context(|| format!("workload {name}"))?;
        if !args.json {
            terminal::print(format_args!("{name:9}{megahertz:7.1} MHz\n"))?;
        }
        results.insert(name, ((megahertz * 10.0).round() / 10.0).into());
    }
    if args.json {
        terminal::print(format_args!("{:#}\n", serde_json::Value::from(results)))?;
    }
    Ok(())
}

fn measure(workload: Workload, config: &Config, seconds: u32) -> Result<f64> {
    let start = started(workload, config)?;
    let mut speeds = [0.0; ROUNDS];
    let mut samples = Vec::new();
    let mut tube = (workload == Workload::Crt).then(|| (Scaler::default(), vec![0; FULL_HD.0 * FULL_HD.1]));
    let layout = Layout::new(FULL_HD.0, FULL_HD.1, &Settings { crt: true, even_pixels: false, ..Settings::default() });
    // Enlarging a frame takes far longer than emulating it, so there a frame stands in for each second.
    let frames = if tube.is_some() { seconds } else { seconds * 60 };
    for speed in &mut speeds {
        let mut atom = start.clone();
        let clock = Instant::now();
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
        *speed = (atom.cycles() - start.cycles()) as f64 / clock.elapsed().as_secs_f64() / 1e6;
        if let Some(notice) = atom.take_notices().first() {
            bail!("{notice}");
        }
        ensure!(atom.is_waiting_for_key() == (workload == Workload::Idle), "these ROMs do not run it");
    }
    speeds.sort_by(f64::total_cmp);
    Ok(speeds[ROUNDS / 2])
}

/// A machine that has been running the workload for two seconds, in which Breakout draws its wall.
fn started(workload: Workload, config: &Config) -> Result<Emulator> {
    let program: Option<&[u8]> = match workload {
        Workload::Idle => None,
        Workload::Basic => Some(include_bytes!("basic.bas")),
        Workload::Graphics | Workload::Crt => Some(include_bytes!("graphics.bas")),
        Workload::Via => Some(include_bytes!("via.bas")),
        Workload::Disc => Some(include_bytes!("disc.bas")),
        Workload::Sid => Some(include_bytes!("sid.bas")),
        Workload::Game => Some(built_in::find("breakout").context("Breakout is not built in")?.image),
    };
    let mut config = config.clone();
    config.sid = workload == Workload::Sid;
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
