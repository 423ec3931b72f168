//! The debugger's expressions.

use atom::debug::engine::{Debugger, Error, Keyboard};
use atom::emulator::Emulator;

fn value_of(text: &str) -> Result<String, Error> {
    let mut atom = Emulator::default();
    atom.poke(0x3000, b"\x01\x02\x03\x80HI\r");
    let mut debugger = Debugger::new(None, Keyboard::Unattended);
    debugger.set_labels("game.lbl".as_ref(), vec![("table".to_owned(), 0x3000)].into());
    Ok(debugger.inspect(&atom).evaluate_text(text)?.to_string())
}

#[test]
fn operators_bind_as_they_do_on_the_atom() {
    for (text, value) in [
        ("1+2*3", "7"),
        ("-7/2", "-3"),
        ("7 % 4 + #10", "19"),
        ("#F0|#0F&3", "243"),
        ("5:1", "4"),
        ("1<2 AND 2<>2 or 3>=3", "1"),
        ("table?1+1", "3"),
        ("?table+1", "2"),
        ("!table", "-2147286527"),
        ("!table=#80030201", "1"),
        ("$(table+4)", "\"HI\""),
        ("$(table+4)=\"HI\"", "1"),
        ("1/4.0", "0.25"),
    ] {
        assert_eq!(value_of(text).as_deref(), Ok(value), "{text}");
    }
}

#[test]
fn a_mistake_is_named() {
    for (text, cause) in [
        ("1/0", "division by zero"),
        ("(1", "a ) is missing"),
        ("1+", "a value is missing"),
        ("tabel", "did you mean table?"),
        ("$2800", "#2800"),
        ("28FF", "#28FF"),
        ("\"A\"+1", "not a number"),
        ("99999999999999999999", "too large"),
        ("£", "not understood"),
    ] {
        let error = value_of(text).unwrap_err().to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
}
