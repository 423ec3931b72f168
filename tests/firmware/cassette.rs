//! The cassette system on the real signal: what it records, and what it can read.

use atom::emulator::{Emulator, Firmware, Key, SECOND};
use atom::machine::Options;
use atom::media::{AtomFile, Tape, WavRecorder};

use crate::{enter, output, switch_on};

const START: u16 = 0x3000;

/// Every value, and enough more for a second block.
fn data() -> Vec<u8> {
    (0..=255).chain(*b"****\r\xFF\0").collect()
}

/// The times of the edges that a save command makes, from a low level.
fn record(command: &str) -> Vec<u64> {
    let mut atom = switch_on(Firmware::default());
    atom.poke(START, &data());
    assert_eq!(enter(&mut atom, command, 1), "RECORD TAPE");
    let board = &mut atom.machine_mut().board;
    board.set_options(Options { record_tape: true, ..board.options() });
    let began = atom.cycles();
    atom.press(Key::SPACE);
    assert!(atom.run_until_idle(30 * SECOND));
    atom.run_frames(1);
    atom.machine_mut().board.recorded_edges().iter().map(|edge| edge - began).collect()
}

fn tape_of(edges: impl IntoIterator<Item = u64>, inverted: bool) -> Tape {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("saved.wav");
    let mut recorder = WavRecorder::create(&path).unwrap();
    let mut end = 0;
    for (index, edge) in edges.into_iter().enumerate() {
        recorder.set_level(edge, (index % 2 == 0) != inverted).unwrap();
        end = edge;
    }
    recorder.finish(end + SECOND / 10).unwrap();
    Tape::open(&path).unwrap()
}

/// A machine that has been given a load command and is listening to the tape.
fn listening(command: &str, tape: &Tape) -> Emulator {
    let mut atom = switch_on(Firmware::default());
    assert_eq!(enter(&mut atom, command, 1), "PLAY TAPE");
    atom.press(Key::SPACE);
    assert!(atom.run_until(SECOND, |atom| !atom.is_typing()));
    atom.play_signal(tape.signal().unwrap());
    atom
}

fn loads_the_data(mut atom: Emulator) -> bool {
    atom.run_until_idle(30 * SECOND)
        && output(&mut atom) == "\n>"
        && data().into_iter().zip(START..).all(|(byte, address)| atom.peek(address) == byte)
}

#[test]
fn a_saved_file_is_read_by_the_host_and_loads_back() {
    let tape = tape_of(record("*SAVE \"ALL\" 3000 3107 3456"), false);
    let [AtomFile { name, load, exec, data: saved, .. }] = tape.files() else { panic!("{:?}", tape.files()) };
    assert_eq!((&name[..], *load, *exec, saved), (&b"ALL"[..], START, 0x3456, &data()));
    assert!(tape.warnings().is_empty(), "{:?}", tape.warnings());
    assert!(loads_the_data(listening("*LOAD \"ALL\"", &tape)));
}

#[test]
fn a_saved_unnamed_file_loads_back() {
    assert!(loads_the_data(listening("*LOAD", &tape_of(record("*SAVE 3000 3107"), false))));
}

#[test]
fn a_tape_loads_a_fifth_slow_or_fast_and_either_way_up() {
    let edges = record("*SAVE \"ALL\" 3000 3107");
    for (percent, inverted) in [(80, false), (94, true), (104, false), (120, true)] {
        let tape = tape_of(edges.iter().map(|edge| edge * 100 / percent), inverted);
        assert!(loads_the_data(listening("*LOAD \"ALL\"", &tape)), "at {percent}% of the speed");
    }
}

#[test]
fn shift_stands_in_for_a_leader_that_is_too_short() {
    let edges = record("*SAVE \"ALL\" 3000 3107");
    let first_byte = edges.windows(2).skip(1).find(|pair| pair[1] - pair[0] > 300).unwrap()[0];
    let cut = first_byte - SECOND / 2;
    let tape = tape_of(edges.iter().filter_map(|edge| edge.checked_sub(cut)), false);
    assert!(!loads_the_data(listening("*LOAD \"ALL\"", &tape)));

    let mut atom = listening("*LOAD \"ALL\"", &tape);
    atom.run_frames(10);
    atom.hold(Key::SHIFT);
    atom.run_frames(2);
    atom.release(Key::SHIFT);
    assert!(loads_the_data(atom));
}

#[test]
fn a_search_does_not_begin_while_shift_is_held_from_before() {
    let tape = tape_of(record("*SAVE \"ALL\" 3000 3107"), false);
    let mut atom = listening("*LOAD \"ALL\"", &tape);
    atom.hold(Key::SHIFT);
    atom.run_cycles(20 * SECOND);
    assert_eq!(output(&mut atom), "\n");
    assert_eq!(atom.peek(START + 1), 0);

    atom.release(Key::SHIFT);
    atom.play_signal(tape.signal().unwrap());
    assert!(atom.run_until_idle(30 * SECOND));
    assert_eq!(atom.peek(START + 1), 1);
}
