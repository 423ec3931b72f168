//! Loading from the tape in the deck, at once and as a signal.

use atom::emulator::{Emulator, Notice, Ram, SECOND};
use atom::media::{AtomFile, Tape};

use crate::{booted, enter, finish, machine, program, sample};

fn started(tape: Tape, index: usize, real: bool) -> Emulator {
    let mut atom = machine(|config| config.picture = false);
    atom.insert_tape(tape, None);
    atom.set_real_tape(real);
    atom.run_file(index).unwrap();
    atom
}

#[test]
fn every_undamaged_sample_runs_both_ways() {
    let hello = "HELLO FROM TAPE";
    for (names, index, expected) in [
        (&["hello.atm", "hello.bas", "hello.uef", "hello.csw", "hello.wav", "hello-worn.wav"][..], 0, hello),
        (&["hello-1200.wav", "hello-1200.uef"], 0, hello),
        (&["code.atm", "code.wav", "CODE"], 0, "CODE RAN"),
        (&["long.atm", "long.uef", "long.csw", "long.wav"], 0, "TOTAL    2870"),
        (&["three.tap", "three.uef", "three.csw", "three.wav"], 0, "FIRST"),
        (&["three.tap", "three.uef", "three.csw", "three.wav"], 2, "THIRD"),
        (&["unnamed.wav"], 0, "NO NAME"),
    ] {
        for name in names {
            for real in [false, true].into_iter().filter(|real| !(*real && name.contains("1200"))) {
                let mut atom = started(sample(name), index, real);
                let output = finish(&mut atom);
                assert!(output.contains(expected) && output.contains("PLAY TAPE") == real, "{name}: {output}");
                assert_eq!(atom.cycles() > SECOND, real, "{name}");
            }
        }
    }
}

#[test]
fn a_load_at_once_leaves_what_a_load_by_signal_does() {
    for (name, command) in
        [("tight.wav", "*LOAD\"TWO\""), ("three.tap", "*LOAD\"TWO\" 5000"), ("empty.wav", "*LOAD\"EMPTY\"")]
    {
        let [at_once, by_signal] = [false, true].map(|real| {
            let mut atom = booted();
            atom.insert_tape(sample(name), None);
            atom.set_real_tape(real);
            atom.paste(&format!("{command}\n{}", if real { " " } else { "" }));
            assert!(!finish(&mut atom).contains("ERROR"), "{name}");
            let kept = (0x3000..0x3200).chain(0x5000..0x5200).chain(0xD4..=0xDA).chain(0xDD..=0xDD).chain(0xED..0xF1);
            kept.map(|address| atom.peek(address)).collect::<Vec<_>>()
        });
        assert_eq!(at_once, by_signal, "{name}");
    }
}

#[test]
fn a_damaged_file_loads_with_the_cassette_systems_error() {
    let mut atom = booted();
    atom.insert_tape(sample("bad-sum.wav"), None);
    assert_eq!(enter(&mut atom, "LOAD\"HELLO\""), "SUM\nERROR 6\n");
    assert!(enter(&mut atom, "LIST").contains("HELLO FROM TYPE"));
}

#[test]
fn an_empty_name_is_the_next_file_and_a_name_is_found_behind_the_head() {
    let mut atom = started(sample("three.tap"), 0, false);
    finish(&mut atom);
    assert_eq!(enter(&mut atom, "*LOAD") + &enter(&mut atom, "*RUN"), "THIRD\n");
    assert_eq!(enter(&mut atom, "*RUN"), "NOT FOUND\nERROR 165\n");
    assert_eq!(enter(&mut atom, "*RUN\"PART THREE\""), "THIRD\n");
}

#[test]
fn the_deck_waits_while_a_first_part_does_and_then_plays_the_second() {
    let first = program("first", "10 INPUT A\n20 *RUN\"CODE\"\n30 END\n");
    let mut atom = started(Tape::from_files([first, sample("code.atm").files()[0].clone()]), 0, true);
    assert!(finish(&mut atom).ends_with('?'));
    atom.run_cycles(30 * SECOND);
    let status = atom.tape_status().unwrap();
    assert!(!status.is_playing && status.counter < status.length / 2, "{status:?}");
    atom.paste("1\n ");
    assert!(finish(&mut atom).contains("CODE RAN"));
}

#[test]
fn a_loader_of_its_own_gets_the_signal_and_a_tune_does_not() {
    // LDA #B002; AND @#20; BEQ again; RTS. Then: LDA #B002; EOR @4; STA #B002; JMP again.
    let loader = [0xAD, 0x02, 0xB0, 0x29, 0x20, 0xF0, 0xF9, 0x60];
    let tune = [0xAD, 0x02, 0xB0, 0x49, 0x04, 0x8D, 0x02, 0xB0, 0x4C, 0x00, 0x28];
    for (code, listens) in [(&loader[..], true), (&tune, false)] {
        let file = AtomFile { name: b"OWN".into(), load: 0x2800, exec: 0x2800, data: code.into() };
        let mut atom = started(Tape::from_files([file.clone(), file]), 0, false);
        assert_eq!(atom.run_until_idle(10 * SECOND), listens);
        assert_eq!(atom.tape_status().unwrap().is_playing, listens);
    }
}

#[test]
fn bare_bytes_are_read_both_ways() {
    for real in [false, true] {
        let mut atom = booted();
        atom.insert_tape(sample("data.wav"), None);
        atom.set_real_tape(real);
        atom.paste(&format!("A=FIN\"\";B=BGET A;C=GET A;SGET A,#2800;P.B,C,$#2800\n{}", if real { " " } else { "" }));
        assert!(finish(&mut atom).contains("     200 -123456SOME TEXT"), "by signal: {real}");
    }
}

#[test]
fn a_tape_that_bget_starts_is_heard_at_once_in_a_run_by_cycles() {
    const CASSETTE_INPUT: u8 = 0x20;
    let mut atom = booted();
    atom.insert_tape(sample("data.wav"), None);
    atom.paste("B=BGET 0\n");
    let mut levels = Vec::new();
    atom.run_by_cycles(SECOND, |atom, _| {
        levels.extend(atom.deck().is_playing().then(|| atom.peek(0xB002) & CASSETTE_INPUT));
        levels.len() == 1000
    });
    assert!(levels.contains(&0) && levels.contains(&CASSETTE_INPUT));
    Emulator::default().load_state(&atom.save_state()).unwrap();
}

#[test]
fn the_deck_obeys_its_buttons() {
    let mut atom = booted();
    atom.insert_tape(sample("long.wav"), None);
    atom.wind_tape(3 * SECOND);
    atom.play_tape();
    atom.run_cycles(5 * SECOND);
    atom.stop_tape();
    atom.run_cycles(SECOND);
    let status = atom.tape_status().unwrap();
    assert!(!status.is_playing && status.counter.abs_diff(8 * SECOND) < 500, "{status:?}");
    atom.eject_tape();
    assert_eq!(atom.tape_status(), None);
}

#[test]
fn an_unexpanded_atom_takes_basic_in_its_own_page_and_warns_of_code_that_cannot_fit() {
    let mut atom = machine(|config| config.ram = Ram::Unexpanded);
    atom.insert_tape(sample("three.tap"), None);
    atom.run_file(0).unwrap();
    assert!(finish(&mut atom).contains("FIRST"));
    atom.load_file(1).unwrap();
    finish(&mut atom);
    assert_eq!(atom.take_notices(), [Notice::Problem("\"TWO\" does not fit: there is no RAM at #3000".into())]);
}

#[test]
fn control_codes_in_a_name_are_not_typed_and_its_signal_still_loads() {
    for (name, typed) in [(&b"ANSWER\r"[..], "ANSWER?"), (b"\x0CA\x7F\x1B\x15\"\xA0", "?A???\"\"?")] {
        let mut atom = booted();
        let file = atom::media::AtomFile { name: name.into(), ..program("x", "10 PRINT 6*7;END\n") };
        atom.insert_tape(Tape::from_files([file]), None);
        atom.set_real_tape(true);
        atom.run_file(0).unwrap();
        let output = finish(&mut atom);
        assert!(output.contains(&format!("LOAD \"{typed}\"")) && output.ends_with("42>"), "{output}");
    }
}
