//! The firmware's behaviour that no script can see.

mod cassette;
mod checker;
mod images;
mod printer;
mod reference;
mod utility_rom;

use atom::emulator::{Config, Emulator, Firmware, SECOND};

/// A machine at its first prompt, with no output so far.
fn switch_on(firmware: Firmware) -> Emulator {
    let mut config = Config::default();
    config.firmware = firmware;
    config.picture = false;
    let mut atom = Emulator::new(&config);
    assert!(atom.run_until_idle(SECOND));
    atom.take_output();
    atom
}

/// Types a line, and runs until the machine waits for a key or `seconds` have passed. Gives what follows the echo.
fn enter(atom: &mut Emulator, line: &str, seconds: u64) -> String {
    atom.type_text(&format!("{line}\n")).unwrap();
    assert!(atom.run_until(60 * SECOND, |atom| !atom.is_typing()));
    atom.run_until_idle(seconds * SECOND);
    output(atom).strip_prefix(&format!("{line}\n")).expect("the line is echoed").to_owned()
}

fn output(atom: &mut Emulator) -> String {
    String::from_utf8(atom.take_output()).unwrap().replace("\n\r", "\n")
}
