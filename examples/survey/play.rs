//! Plays one title with seeded keys, and judges it by what a user would see.

use std::collections::HashSet;
use std::sync::Arc;

use anyhow::Result;
use atom::emulator::{Config, Emulator, Notice};
use atom::frontend::archive::{Setup, Title};
use atom::machine::Options;
use atom::storage::Memory;

use crate::hands::{Hands, Replies};
use crate::sheet::Display;

/// One way of playing.
#[derive(Clone, Copy)]
struct Try {
    replies: Replies,
    /// In multiples of the first try's.
    length: u32,
    /// The seconds for which a program that scans the keyboard is left alone.
    opening: u32,
}

/// A sound program can be stopped by senseless replies or an early key, or be slow. So a title fails only if it does
/// so in each of these.
const TRIES: [Try; 4] = [
    Try { replies: Replies::Choices, length: 1, opening: 4 },
    Try { replies: Replies::Longer, length: 2, opening: 4 },
    Try { replies: Replies::SmallNumbers, length: 3, opening: 4 },
    Try { replies: Replies::Choices, length: 12, opening: 20 },
];
const LOOKS_A_SECOND: u32 = 5;
const FRAMES_A_LOOK: u32 = 12;
const FRAMES_DRAWN: u32 = 2;
const AUDIBLE: i16 = 1_000;

#[derive(Clone, Copy, PartialEq, Eq, derive_more::Display)]
pub enum Verdict {
    #[display("runs")]
    Runs,
    /// It has come back to BASIC's prompt with no error, as a utility or a ROM may do at once.
    #[display("ends")]
    Ends,
    #[display("says why not")]
    SaysWhy,
    /// It fails or ends after a warning of a missing file, a bad note or a likely ROM, which may not be the cause.
    #[display("stops as warned")]
    StopsAsWarned,
    #[display("fails")]
    Fails,
}

impl Verdict {
    pub const ALL: [Self; 5] = [Self::Runs, Self::Ends, Self::SaysWhy, Self::StopsAsWarned, Self::Fails];

    pub fn is_running(self) -> bool {
        matches!(self, Self::Runs | Self::Ends)
    }
}

pub struct Outcome {
    pub verdict: Verdict,
    pub detail: String,
    /// The last picture that was not blank.
    pub picture: Option<Display>,
    /// The checksums of the picture as it was before the first key, and of all that were seen.
    opening: Option<u32>,
    seen: HashSet<u32>,
}

impl Outcome {
    /// The two firmwares differ a little in speed, so a moving picture may reach the same state at another look.
    pub fn agrees_with(&self, other: &Self) -> bool {
        let is_seen_by = |one: &Self, other: &Self| one.opening.is_some_and(|opening| other.seen.contains(&opening));
        is_seen_by(self, other) || is_seen_by(other, self)
    }

    fn new(verdict: Verdict, detail: String) -> Self {
        Self { verdict, detail, picture: None, opening: None, seen: HashSet::new() }
    }
}

pub fn judge(title: &Title, config: &Config, seconds: u32) -> Outcome {
    try_in_turn(title, config, seconds).unwrap_or_else(|error| Outcome::new(Verdict::Fails, format!("{error:#}")))
}

fn try_in_turn(title: &Title, config: &Config, seconds: u32) -> Result<Outcome> {
    let mut setup = Setup::new(title, config, false)?;
    let mut outcome = play(title, &setup.config, 0, seconds)?;
    if !setup.obstacles.is_empty() {
        return Ok(Outcome { verdict: Verdict::SaysWhy, detail: setup.obstacles.join("; "), ..outcome });
    }
    // The later tries are longer, and listen too, as a slow program or a tune may have had nothing to show.
    setup.config.sound = true;
    for index in 1..TRIES.len() {
        if outcome.verdict == Verdict::Fails {
            outcome = play(title, &setup.config, index, seconds)?;
            if outcome.verdict.is_running() {
                outcome.detail = format!("on try {}", index + 1);
            }
        }
    }
    if let Some(doubt) = setup.doubts().next().filter(|_| matches!(outcome.verdict, Verdict::Ends | Verdict::Fails)) {
        let how = if outcome.verdict == Verdict::Ends { "it ends" } else { &outcome.detail };
        (outcome.verdict, outcome.detail) = (Verdict::StopsAsWarned, format!("{doubt} ({how})"));
    }
    Ok(outcome)
}

/// Makes the try that has this index.
fn play(title: &Title, config: &Config, index: usize, seconds: u32) -> Result<Outcome> {
    let Try { replies, length, opening } = TRIES[index];
    let mut atom = Emulator::new(config);
    atom.set_storage(Some(Arc::new(Memory::default())));
    title.start_on(&mut atom)?;
    let (mut hands, mut outcome) = (Hands::new(index as u64 + 1, replies), Outcome::new(Verdict::Runs, String::new()));
    let (mut is_alive, mut samples, mut ending) = (false, Vec::new(), None);
    for look in 0..length * seconds * LOOKS_A_SECOND {
        run_to_next_look(&mut atom);
        let display = Display::of(&atom);
        let checksum = display.checksum();
        is_alive |= outcome.seen.insert(checksum) && outcome.opening.is_some();
        outcome.picture = Some(display).filter(|display| !display.is_blank()).or(outcome.picture);
        samples.clear();
        atom.take_samples(&mut samples);
        is_alive |= samples.iter().step_by(16).any(|&sample| sample > AUDIBLE) && outcome.opening.is_some();

        let output = atom.take_output();
        hands.read(&output);
        ending = ending_of(&mut atom, &output);
        if ending.is_some() || atom.is_idle() || look >= opening * LOOKS_A_SECOND {
            outcome.opening.get_or_insert(checksum);
            if ending.is_some() {
                break;
            }
            hands.take_turn(&mut atom);
        }
    }
    (outcome.verdict, outcome.detail) = match ending {
        Some(ending) => ending,
        None if outcome.picture.is_none() && !is_alive => (Verdict::Fails, "a blank picture".into()),
        None if !is_alive => (Verdict::Fails, "a still picture".into()),
        None => (Verdict::Runs, String::new()),
    };
    Ok(outcome)
}

/// Drawing is much of the work, so only the last frames are drawn.
fn run_to_next_look(atom: &mut Emulator) {
    for (picture, frames) in [(false, FRAMES_A_LOOK - FRAMES_DRAWN), (true, FRAMES_DRAWN)] {
        let board = &mut atom.machine_mut().board;
        board.set_options(Options { picture, ..board.options() });
        atom.run_frames(frames);
    }
}

/// Why there is no point in playing on, if there is none.
fn ending_of(atom: &mut Emulator, output: &[u8]) -> Option<(Verdict, String)> {
    let notices = atom.take_notices();
    let problem = notices.iter().find(|notice| matches!(notice, Notice::Problem(_)));
    let failure = |text: String| Some((Verdict::Fails, text));
    if let Some(jump) = atom.stray_jump() {
        Some((Verdict::SaysWhy, jump.to_string()))
    } else if let Some(error) = atom.take_diagnosis() {
        // A ROM may have a prompt of its own, where an answer is taken for a statement.
        let is_answer = error.site.as_ref().is_some_and(|site| site.is_typed && site.line.text.len() <= 2);
        if is_answer { Some((Verdict::Ends, String::new())) } else { failure(error.headline()) }
    } else if let Some(jam) = atom.jam() {
        failure(jam.to_string())
    } else if let Some(problem) = problem {
        failure(problem.to_string())
    } else if output.ends_with(b"PLAY TAPE") || output.windows(11).any(|text| text == b"PLAY TAPE\n\r") {
        failure("a wait for tape".into())
    } else {
        atom.is_at_prompt().then(|| (Verdict::Ends, String::new()))
    }
}
