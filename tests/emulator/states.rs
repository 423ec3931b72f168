//! Saved states.

use atom::emulator::internal::Internals;
use atom::emulator::{Emulator, SECOND};
use proptest::prelude::*;

use crate::{finish, in_tests, machine, program, sample, seeded};

/// Loads by signal while a timer interrupts, then draws, sounds the bell and waits for a key.
fn busy_machine() -> Emulator {
    let mut atom = machine(|config| config.sound = true);
    finish(&mut atom);
    // INC #80; LDA #B804; PLA; RTI
    atom.poke(0x2800, &[0xE6, 0x80, 0xAD, 0x04, 0xB8, 0x68, 0x40]);
    atom.insert_tape(sample("three.tap"), None);
    atom.set_real_tape(true);
    atom.load(&program(
        "busy",
        "10 !#204=!#204&#FFFF0000+#2800;?#B80B=64;?#B805=3;?#B80E=#C0\n\
         20 CLEAR 4;FOR I=1 TO 9;DRAW (RND&255),(RND&127);NEXT;LINK #FD1A\n\
         30 *LOAD \"ONE\" 3000\n\
         40 PRINT $12$#3003;END\n",
    ));
    atom.type_text("RUN\n       ").unwrap();
    atom
}

fn outcome(atom: &mut Emulator, end: u64) -> (Vec<i16>, Vec<u8>, Vec<u8>, Vec<u8>) {
    let mut samples = Vec::new();
    atom.run_cycles(end - atom.cycles());
    atom.take_samples(&mut samples);
    (samples, atom.take_output(), atom.picture().dots().to_vec(), atom.save_state())
}

#[test]
fn a_restored_run_equals_the_uninterrupted_one() {
    const END: u64 = 12 * SECOND;
    let start = busy_machine();
    let whole = outcome(&mut start.clone(), END);
    assert!(String::from_utf8_lossy(&whole.1).contains("FIRST"), "the program loads its file");

    let check = |cycle: u64| {
        let first = outcome(&mut start.clone(), cycle);
        let mut restored = machine(|config| config.sound = true);
        restored.load_state(&first.3).unwrap();
        let second = outcome(&mut restored, END);
        prop_assert!(([first.0, second.0].concat(), [first.1, second.1].concat(), second.2, second.3) == whole);
        Ok(())
    };
    seeded(24).run(&prop_oneof![start.cycles()..3 * SECOND, 3 * SECOND..END], check).unwrap();
}

#[test]
fn a_snapshot_goes_back() {
    let (mut atom, mut snapshot) = (busy_machine(), Vec::new());
    outcome(&mut atom, 4 * SECOND + 3);
    atom.snapshot_into(&mut snapshot);
    let first = outcome(&mut atom, 6 * SECOND);
    atom.restore(&snapshot).unwrap();
    assert!(outcome(&mut atom, 6 * SECOND) == first);
}

#[test]
fn a_damaged_or_newer_state_is_refused_and_changes_nothing() {
    let state = Emulator::default().save_state();
    let mut atom = busy_machine();
    let before = atom.save_state();
    for at in (0..state.len()).filter(|at| at % 7 == 0 || *at < 40) {
        let mut changed = state.clone();
        changed[at] ^= 0x10;
        assert!(atom.load_state(&changed).is_err() && atom.load_state(&state[..at]).is_err(), "at byte {at}");
    }
    let mut newer = state.clone();
    newer[11] = 2;
    let refusal = |atom: &mut Emulator, file: &[u8]| atom.load_state(file).unwrap_err().to_string();
    assert!(refusal(&mut atom, &newer).contains("newer release"));
    assert_eq!(refusal(&mut atom, &state[..100]), "the state is damaged or cut short");
    assert_eq!(refusal(&mut atom, b"10 PRINT"), "not a saved state");
    assert!(atom.save_state() == before);
}

/// Each sample was saved part way through a load by signal, with the firmware of its day, and with keys still to type.
#[test]
fn a_sample_of_every_version_still_runs() {
    let samples: Vec<_> =
        std::fs::read_dir(in_tests("data/states")).unwrap().map(|entry| entry.unwrap().path()).collect();
    assert_eq!(samples.len(), usize::from(Emulator::default().save_state()[11]), "a sample for each version");
    for path in samples {
        let mut atom = Emulator::default();
        atom.load_state(&std::fs::read(&path).unwrap()).unwrap();
        assert!(atom.tape_status().unwrap().is_playing, "{}", path.display());
        assert!(finish(&mut atom).ends_with("RUN\nFIRST\n>P.6*7\n      42>"), "{}", path.display());
    }
}
