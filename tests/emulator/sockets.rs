//! A ROM of the user's own in each socket.

use std::sync::Arc;

use atom::emulator::{Emulator, Firmware};
use atom::storage::Memory;

use crate::{enter, finish, machine};

/// LDA @#41; JMP OSWRCH
const PRINTS_A: [u8; 5] = [0xA9, 0x41, 0x4C, 0xF4, 0xFF];

fn with_rom(address: u16, image: &[u8]) -> Emulator {
    machine(|config| config.firmware = Firmware::default().with_image_at(address, image).unwrap())
}

#[test]
fn a_short_rom_runs_in_either_spare_socket_and_is_in_a_saved_state() {
    for socket in [0xA000, 0xE000] {
        let mut atom = Emulator::default();
        atom.load_state(&with_rom(socket, &PRINTS_A).save_state()).unwrap();
        finish(&mut atom);
        assert_eq!(enter(&mut atom, &format!("LINK #{socket:X}")), "A");
        assert_eq!(atom.peek(socket + 0x100), Emulator::default().peek(socket + 0x100));
    }
}

#[test]
fn a_rom_replaces_all_of_the_one_in_its_socket() {
    assert_eq!([0xD000, 0xD001, 0xDFFF].map(|address| with_rom(0xD000, &[1]).peek(address)), [1, 0xD0, 0xDF]);
    let is_mixed =
        |address, image: &[u8]| Firmware::default().with_image_at(address, image).unwrap().is_partly_built_in();
    assert!(is_mixed(0xD000, &[1]));
    assert!(!is_mixed(0xE000, &[1]) && !is_mixed(0xD000, include_bytes!("../../roms/afloat.rom")));
}

#[test]
fn a_rom_at_e000_stands_in_for_the_dos_and_the_cards_rom() {
    let (mut discs, mut card) = (with_rom(0xE000, &PRINTS_A), with_rom(0xE000, &PRINTS_A));
    discs.fit_disc_pack().unwrap();
    card.insert_card(Arc::new(Memory::default())).unwrap();
    for atom in [discs, card] {
        assert_eq!([0xE000, 0xE001, 0xE100].map(|address| atom.peek(address)), [0xA9, 0x41, 0xE1]);
    }
}

#[test]
fn only_a_true_atm_header_is_left_out() {
    let atm = [&b"TOOLS\0\0\0\0\0\0\0\0\0\0\0\x00\xE0\x00\xE0\x05\x00"[..], &PRINTS_A].concat();
    assert_eq!(with_rom(0xE000, &atm).peek(0xE000), 0xA9);
    let code = [&[0xEA; 15][..], &[0x4C, 0x00, 0xE0], &[0x60; 30]].concat();
    assert_eq!(with_rom(0xE000, &code).peek(0xE000), 0xEA);
}

#[test]
fn a_rom_that_cannot_work_is_refused() {
    for (address, length, cause) in [
        (0xB000, 1, "there is no socket at #B000"),
        (0xE001, 1, "there is no socket at #E001"),
        (0xE000, 0, "the file is empty"),
        (0xE000, 4097, "a ROM has at most 4096 bytes"),
        (0xF000, 4095, "must have all 4096 bytes"),
    ] {
        let error = Firmware::default().with_image_at(address, &vec![0xEA; length]).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}
