//! Keystrokes, pasting and the errors that are noticed.

use atom::emulator::{Emulator, Key, Keystroke, Notice, Seed};

use crate::{booted, enter, finish};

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
