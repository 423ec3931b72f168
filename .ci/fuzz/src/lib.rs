//! What the fuzz targets check of any tape that opens, beyond the absence of panics and hangs.

use atom::media::{SignalPosition, Tape};

/// Longer signals are not played, to keep each run short.
const LONGEST_PLAYED: u64 = 20_000_000;

pub fn check(name: &str, bytes: &[u8]) -> Option<Tape> {
    let tape = Tape::from_bytes(name, bytes).inspect_err(|error| assert_one_line(&error.to_string())).ok()?;
    tape.warnings().iter().for_each(|warning| assert_one_line(&warning.to_string()));
    assert_eq!(tape.files().len(), tape.entries().len());
    assert!(tape.atm_names().iter().all(|name| !name.contains(['/', '\\', ':']) && !name.starts_with('.')));
    if tape.micros() < LONGEST_PLAYED {
        let signal = tape.signal().unwrap();
        assert_eq!(signal.micros(), tape.micros());
        let mut position = SignalPosition::default();
        let played: u64 = std::iter::from_fn(|| signal.next_pulse(&mut position)).map(u64::from).sum();
        assert_eq!(played, signal.micros());
        assert!(signal.position_at(played / 2).micros() <= played / 2);
    }
    Some(tape)
}

fn assert_one_line(message: &str) {
    assert!(!message.is_empty() && !message.contains(char::is_control), "{message:?}");
}
