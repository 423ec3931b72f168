//! The library: the lazy chips, saved states, tapes and the host folder.

mod board;
mod card;
mod devices;
mod discs;
mod errors;
mod folder;
mod laziness;
mod ram_rom;
mod sid;
mod sockets;
mod state_samples;
mod states;
mod storage;
mod tapes;
mod typing;

use std::path::{Path, PathBuf};

use atom::emulator::{Config, Emulator, Notice, SECOND};
use atom::media::{AtomFile, Tape};
use proptest::test_runner::{Config as Cases, RngAlgorithm, TestRng, TestRunner};

fn seeded(cases: u32) -> TestRunner {
    let config = Cases { cases, failure_persistence: None, max_shrink_iters: 50, ..Cases::default() };
    TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::ChaCha))
}

fn in_tests(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests").join(path)
}

fn sample(name: &str) -> Tape {
    Tape::open(&in_tests("media").join(name)).unwrap()
}

fn program(name: &str, listing: &str) -> AtomFile {
    Tape::from_bytes(name, listing.as_bytes()).unwrap().files()[0].clone()
}

fn machine(change: impl FnOnce(&mut Config)) -> Emulator {
    let mut config = Config::default();
    change(&mut config);
    Emulator::new(&config)
}

/// A machine at its prompt, with no output so far.
fn booted() -> Emulator {
    let mut atom = machine(|config| config.picture = false);
    finish(&mut atom);
    atom
}

/// Runs until the machine waits for a key, and gives what it has written.
fn finish(atom: &mut Emulator) -> String {
    assert!(atom.run_until_idle(200 * SECOND), "still running:\n{}", atom.screen_text());
    String::from_utf8_lossy(&atom.take_output()).replace("\n\r", "\n")
}

/// What a line gives at the prompt, less its echo and the next prompt.
fn enter(atom: &mut Emulator, line: &str) -> String {
    atom.paste(&format!("{line}\n"));
    finish(atom)[line.len() + 1..].trim_end_matches('>').replace(['\x06', '\x07'], "")
}

/// Takes the notices, less BASIC's errors.
fn notices(atom: &mut Emulator) -> Vec<String> {
    let notices = atom.take_notices().into_iter().filter(|notice| !matches!(notice, Notice::BasicError { .. }));
    notices.map(|notice| notice.to_string()).collect()
}
