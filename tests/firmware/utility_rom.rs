//! The hand-over of unknown statements, and of interrupts, to a ROM at #A000.

use std::fs;

use atom::emulator::{Emulator, Firmware};

use crate::{enter, switch_on};

const SIGNATURE: u8 = 0x40;

/// After its first two bytes: notes the state at #80 on, and serves `HI` by printing `!`.
#[rustfmt::skip]
const STATEMENT_HANDLER: &[u8] = &[
    0x84, 0x80, 0x86, 0x81,     // STY #80; STX #81
    0xA5, 0x03, 0x85, 0x82,     // LDA #03; STA #82
    0xA5, 0x5E, 0x85, 0x83,     // LDA #5E; STA #83
    0xA5, 0x04, 0x85, 0x84,     // LDA #04; STA #84
    0xBA, 0x86, 0x85,           // TSX; STX #85
    0xE6, 0x86,                 // INC #86
    0xB1, 0x05, 0xC9, b'H',     // LDA (#05),Y; CMP @"H"
    0xD0, 0x09,                 // BNE leave
    0xE6, 0x03, 0xE6, 0x03,     // INC #03; INC #03
    0xA9, b'!',                 // LDA @"!"
    0x20, 0xF4, 0xFF,           // JSR #FFF4
    0x4C, 0x58, 0xC5,           // leave: JMP #C558
];
const CALLS: u16 = 0x86;

fn fitted_with(image: &[u8]) -> Emulator {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("utility.rom");
    fs::write(&path, image).unwrap();
    switch_on(Firmware::default().with_utility_rom(&path).unwrap())
}

fn with_handler(first_byte: u8) -> Emulator {
    fitted_with(&[&[first_byte, 0xBF], STATEMENT_HANDLER].concat())
}

#[test]
fn an_unknown_statement_reaches_the_rom_with_its_offset_and_empty_stacks() {
    let mut atom = with_handler(SIGNATURE);
    assert_eq!(atom.peek(CALLS), 0, "reset calls nothing");
    assert_eq!(enter(&mut atom, "   HI;P.\"ON\"", 1), "!ON>");
    assert_eq!((0x80..=CALLS).map(|address| atom.peek(address)).collect::<Vec<_>>(), [3, 0, 3, 3, 0, 0xFF, 1]);
}

#[test]
fn a_statement_that_the_rom_hands_back_is_error_94() {
    let mut atom = with_handler(SIGNATURE);
    assert!(enter(&mut atom, "JUMP", 1).contains("ERROR 94"));
    assert_eq!(atom.peek(CALLS), 1);
}

#[test]
fn empty_statements_are_handed_over_and_known_ones_are_not() {
    let mut atom = with_handler(SIGNATURE);
    assert_eq!(enter(&mut atom, "A=1;;%A=2;;P.\"ON\"", 1), "ON>");
    assert_eq!(atom.peek(CALLS), 2);
}

#[test]
fn a_rom_without_the_signature_is_left_alone() {
    let mut atom = with_handler(SIGNATURE + 1);
    assert!(enter(&mut atom, "HI", 1).contains("ERROR 94"));
    assert_eq!(atom.peek(CALLS), 0);
}

#[test]
fn an_interrupt_goes_to_the_rom_until_a_program_claims_it() {
    // BIT #B804; INC #86; PLA; RTI
    let mut atom = fitted_with(&[0x2C, 0x04, 0xB8, 0xE6, 0x86, 0x68, 0x40]);
    assert_eq!(enter(&mut atom, "?#B80E=192;?#B805=1;P.\"ON\"", 1), "ON>");
    assert_eq!(atom.peek(CALLS), 1);
}
