//! A printer that is busy. The emulated one never is, so the 6522 is made to hold the BUSY line high itself.

use atom::emulator::{Firmware, SECOND};

use crate::{enter, output, switch_on};

/// A timer interrupt copies this byte to port A's direction register: bit 7 makes BUSY an output.
const DIRECTIONS: u16 = 0x80;

#[test]
fn printing_waits_while_the_printer_is_busy() {
    let mut atom = switch_on(Firmware::default());
    // BIT #B804; LDA #80; STA #B803; PLA; RTI
    atom.poke(0x2800, &[0x2C, 0x04, 0xB8, 0xA5, 0x80, 0x8D, 0x03, 0xB8, 0x68, 0x40]);
    atom.poke(0x204, &[0x00, 0x28]);
    atom.poke(DIRECTIONS, &[0xFF]);
    enter(&mut atom, "?#B80B=64;?#B80E=192;?#B805=9", 1);

    assert_eq!(enter(&mut atom, "P.$2;?#B801=128;WAIT;WAIT;P.\"AB\"$3", 2), "\u{2}A");
    assert_eq!(atom.take_printer(), b"");

    atom.poke(DIRECTIONS, &[0x7F]);
    assert!(atom.run_until_idle(SECOND));
    assert_eq!(atom.take_printer(), b"AB");
    assert_eq!(output(&mut atom), "B\u{3}>");
}
