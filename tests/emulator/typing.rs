//! Keystrokes, pasting and the errors that are noticed.

use atom::emulator::{Emulator, Key, Keystroke, Notice, Seed};

use crate::{booted, enter, finish, program};

#[test]
fn every_character_with_a_key_comes_back_as_typed() {
    let text: String = (' '..='~').filter(|&character| character != '_').collect();
    for half in [&text[..47], &text[47..]] {
        let mut atom = Emulator::default();
        atom.type_text(half).unwrap();
        assert!(finish(&mut atom).ends_with(&format!(">{half}")));
    }
    assert_eq!(Emulator::default().type_text("A_").unwrap_err().to_string(), "no key gives '_'");
}

#[test]
fn a_keystroke_reads_back_from_its_name() {
    for key in Key::all() {
        for (shift, ctrl) in [(false, false), (true, false), (false, true), (true, true)] {
            let keystroke = Keystroke { key, shift, ctrl };
            assert_eq!(keystroke.to_string().parse(), Ok(keystroke));
        }
    }
    assert_eq!("CTRL++".parse::<Keystroke>().unwrap().to_string(), "SHIFT+CTRL+;");
}

#[test]
fn a_paste_begun_at_any_cycle_loses_nothing() {
    let start = booted();
    for cycles in (0..40).map(|step| 100_000 + step * 37) {
        let mut atom = start.clone();
        atom.run_cycles(cycles);
        atom.paste("10\tFOR I=1 TO 99;NEXT\r\n20 PRINT I;END\nRUN\nPRINT ?#B000\n");
        assert!(finish(&mut atom).ends_with("     100>PRINT ?#B000\n       0>"), "after {cycles}");
    }
}

#[test]
fn only_an_error_that_basic_reports_is_noticed() {
    let mut atom = booted();
    enter(&mut atom, "10 $#2800=\"GOTO 20\";?16=0;?17=#28;PRINT 1/0");
    enter(&mut atom, "20 ?16=#E7;?17=#C9;RETURN");
    enter(&mut atom, "RUN");
    assert_eq!(atom.take_notices(), [Notice::BasicError { number: 31, line: 20 }]);
}

#[test]
fn a_seed_is_bytes_from_08_up_and_never_zero() {
    assert_eq!("41 54 4F 4D 01".parse(), Ok(Seed::default()));
    assert_eq!("1".parse::<Seed>().unwrap().bytes(), [1, 0, 0, 0, 0]);
    for wrong in ["", "0", "00000000FE", "123456789AB", "G", "+1"] {
        assert!(wrong.parse::<Seed>().is_err(), "{wrong:?}");
    }
}

/// What a program prints when it is given these keys, each once it is ready.
fn typed_when_ready(listing: &str, keys: &str) -> String {
    let mut atom = booted();
    atom.load(&program("test.bas", listing));
    atom.paste("RUN\n");
    atom.type_when_ready(keys).unwrap();
    finish(&mut atom).split_whitespace().skip(1).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_key_waits_for_a_program_that_reads_through_the_os() {
    for waits in (0..14).chain([200]) {
        let delay = format!("FOR I=0 TO {waits};WAIT;NEXT");
        // These keys are on the row that BASIC reads for ESC.
        let listing = format!("10 {delay};INPUT A\n20 {delay};LINK #FE71;{delay};INPUT B\n30 PRINT A+B;END");
        assert_eq!(typed_when_ready(&listing, "30\n-3\n"), "?30 ?-3 27>", "after {waits}");
    }
}

#[test]
fn a_key_waits_for_a_program_that_scans_the_keyboard() {
    const LATE: &str = "10 FOR I=1 TO 50;WAIT;NEXT;P=#2800;PRINT $21;[JSR #FE71;STY #80;RTS;];PRINT $6\n";
    for (scan, keys, expected) in [
        // Each key is told by the firmware's scan, once all have been let go.
        ("DO LINK #2800;UNTIL ?#80=255;DO LINK #2800;UNTIL ?#80<255;PRINT ?#80", "AA", "33 33"),
        // Q is on the row that BASIC reads for ESC, and X is a key that the program does not want.
        ("DO UNTIL ?#B001&16;DO UNTIL ?#B001&16=0;PRINT N", "XQQ", "1 2"),
        // A look only now and then.
        ("DO FOR I=1 TO 20;WAIT;NEXT;LINK #2800;UNTIL ?#80<255;PRINT ?#80", "AB", "33 34"),
    ] {
        let listing = format!("{LATE}20 FOR N=1 TO 2\n30 {scan}\n40 NEXT;INPUT A;PRINT A*2;END");
        let output = typed_when_ready(&listing, &format!("{keys}21\n"));
        assert!(output.ends_with(&format!("{expected}?21 42>")), "{scan}: {output}");
    }
}

#[test]
fn waiting_keys_are_kept_in_a_state_and_are_no_slower_at_the_prompt() {
    let (mut patient, mut plain) = (booted(), booted());
    patient.type_when_ready("PRINT 6*7\n").unwrap();
    plain.type_text("PRINT 6*7\n").unwrap();
    for _ in 0..9 {
        patient.run_cycles(99_991);
        let state = patient.save_state();
        patient = Emulator::default();
        patient.load_state(&state).unwrap();
    }
    assert!(finish(&mut patient).ends_with("42>") && finish(&mut plain).ends_with("42>"));
    assert_eq!(patient.cycles(), plain.cycles());
}
