//! What the fuzz targets check of any tape that opens, beyond the absence of panics and hangs.

use atom::media::{SignalPosition, Tape};

/// Longer signals are not played, to keep each run short.
const LONGEST_PLAYED: u64 = 20_000_000;
/// The signal of each worn recording is kept in ticks of 4 µs.
const ROUNDING: u64 = 1000;

pub fn check(name: &str, bytes: &[u8]) -> Option<Tape> {
    let tape = Tape::from_bytes(name, bytes).inspect_err(|error| assert_one_line(&error.to_string())).ok()?;
    tape.warnings().iter().for_each(|warning| assert_one_line(&warning.to_string()));
    assert_eq!(tape.files().len(), tape.entries().len());
    assert!(tape.atm_names().iter().all(|name| !name.contains(['/', '\\', ':']) && !name.starts_with('.')));
    assert_eq!(tape.first_program().and_then(|index| tape.files().get(index)).is_some(), !tape.files().is_empty());
    Some(tape)
}

/// For recordings. It takes far longer than reading does, so the other formats are spared it.
pub fn check_and_play(name: &str, bytes: &[u8]) {
    let Some(tape) = check(name, bytes).filter(|tape| tape.micros() < LONGEST_PLAYED) else { return };
    let signal = tape.signal().unwrap();
    assert!(signal.micros().abs_diff(tape.micros()) < ROUNDING);
    let mut position = SignalPosition::default();
    let played: u64 = std::iter::from_fn(|| signal.next_pulse(&mut position)).map(u64::from).sum();
    assert_eq!(played, signal.micros());
    assert!(signal.position_at(played / 2).micros() <= played / 2);
}

fn assert_one_line(message: &str) {
    assert!(!message.is_empty() && !message.contains(char::is_control), "{message:?}");
}
