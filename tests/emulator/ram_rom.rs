//! The RAM/ROM board on a whole machine. The owner's ROM is made here, from our firmware and a few instructions.

use std::fs;

use atom::emulator::{Emulator, Firmware, Key, Ram, SECOND};
use atom::machine::addresses::{READ_CHARACTER, WRITE_CHARACTER};
use atom::media::{AtomFile, Tape};
use tempfile::tempdir;

use crate::{enter, finish, machine};

fn booted_with(firmware: Firmware, ram: Ram) -> Emulator {
    let mut atom = machine(|config| (config.firmware, config.ram, config.picture) = (firmware, ram, false));
    finish(&mut atom);
    atom
}

fn bare_board() -> Emulator {
    booted_with(Firmware::default().with_board().unwrap(), Ram::Full)
}

/// Each 4K is filled with its own number, but for the two sets, which are our firmware around that.
fn owners_rom() -> Vec<u8> {
    let (mut rom, ours): (Vec<_>, _) = ((0..32).flat_map(|part| [part; 0x1000]).collect(), Emulator::default());
    for (set, address) in [0x1_0000, 0x1_4000].into_iter().flat_map(|set| (0xC000..=0xFFFF).map(move |at| (set, at))) {
        if !(0xE000..0xF000).contains(&address) {
            rom[set + usize::from(address - 0xC000)] = ours.peek(address);
        }
    }
    // In place of BBC BASIC, a loop that calls two of the Atom's hooked addresses and ANDs row 0 of the keys into #70.
    let [[write_low, write_high], [read_low, read_high]] = [WRITE_CHARACTER, READ_CHARACTER].map(u16::to_le_bytes);
    let calls = [0xA9, 0x00, 0x8D, 0x00, 0xB0, 0x20, write_low, write_high, 0x20, read_low, read_high];
    let code = [&calls[..], &[0xAD, 0x01, 0xB0, 0x25, 0x70, 0x85, 0x70, 0x4C, 0x00, 0xF1]].concat();
    for (address, bytes) in
        [(0xF100, &code[..]), (WRITE_CHARACTER, &[0x60]), (READ_CHARACTER, &[0x60]), (0xFFFC, &[0x00, 0xF1])]
    {
        rom[0x1_0000 + usize::from(address)..][..bytes.len()].copy_from_slice(bytes);
    }
    rom
}

fn owners_firmware() -> Firmware {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("RAMROM.ROM"), owners_rom()).unwrap();
    Firmware::from_folder(folder.path()).unwrap()
}

fn owners_board() -> Emulator {
    booted_with(owners_firmware().with_board().unwrap(), Ram::Full)
}

fn bytes<const N: usize>(atom: &Emulator, addresses: [u16; N]) -> [u8; N] {
    addresses.map(|address| atom.peek(address))
}

fn enter_bbc_mode(atom: &mut Emulator, options: u8) {
    atom.paste(&format!("?#BFFE={options}\n"));
    atom.run_cycles(SECOND / 2);
    atom.press_break();
    atom.run_cycles(SECOND / 10);
}

#[test]
fn the_registers_have_four_bits_and_outlast_break() {
    let mut atom = bare_board();
    assert_eq!(bytes(&atom, [0xBFFC, 0xBFFD, 0xBFFE, 0xBFFF]), [0xBF, 0xB0, 0xB0, 0xB0]);
    enter(&mut atom, "?#BFFD=15;?#BFFE=#FD;?#BFFF=#47");
    atom.press_break();
    finish(&mut atom);
    // With no ROM of the owner's, bits 2 and 3 change nothing.
    assert_eq!(enter(&mut atom, "PRINT &?#BFFD,&?#BFFE,&?#BFFF"), "      B0      BD      B7");
}

#[test]
fn a_rom_for_a_socket_takes_its_place_in_both_of_the_owners_sets() {
    let firmware = owners_firmware().with_image_at(0xE000, &[42]).unwrap().with_board().unwrap();
    let mut atom = booted_with(firmware, Ram::Full);
    assert_eq!(enter(&mut atom, "PRINT ?#E000;?#BFFE=4;PRINT ?#E000"), "      42      42");
}

#[test]
fn banks_hold_utility_roms_and_the_rest_are_empty() {
    let folder = tempdir().unwrap();
    let file = folder.path().join("two.rom");
    fs::write(&file, [2, 2]).unwrap();
    let firmware = Firmware::default().with_bank(15, &file).unwrap().with_utility_image(&[1]).unwrap();
    let mut atom = booted_with(firmware, Ram::Full);
    for (bank, expected) in [(15, [2, 2, 0xAF]), (1, [0xA0, 0xA0, 0xAF]), (0, [1, 0xA0, 0xAF])] {
        enter(&mut atom, &format!("?#BFFF={bank};?#A000=9"));
        assert_eq!(bytes(&atom, [0xA000, 0xA001, 0xAFFF]), expected);
    }
    assert_eq!(Firmware::default().with_bank(16, &file).unwrap_err().to_string(), "the banks are 0 to 15");
}

#[test]
fn bank_0_can_be_the_ram_of_7000_and_a_file_loads_there() {
    let mut atom = bare_board();
    let file = AtomFile { name: b"ROM".into(), load: 0xA002, exec: 0, data: vec![3] };
    atom.insert_tape(Tape::from_bytes("rom.atm", &file.to_atm().unwrap()).unwrap(), None);
    enter(&mut atom, "?#7000=1;?#BFFE=1;?#A001=2;?#7FFF=4");
    enter(&mut atom, "*LOAD \"ROM\"");
    assert_eq!(atom.take_notices(), []);
    assert_eq!(bytes(&atom, [0xA000, 0xA001, 0xA002, 0xAFFF]), [1, 2, 3, 4]);
    enter(&mut atom, "?#BFFF=1;?#A001=9");
    assert_eq!(bytes(&atom, [0xA001, 0x7000, 0x7001, 0x7002]), [0xA0, 1, 2, 3]);
}

#[test]
fn it_fills_a_small_machine_with_ram() {
    let mut atom = booted_with(Firmware::default().with_board().unwrap(), Ram::Expanded);
    enter(&mut atom, "?#400=1;?#A00=2;?#7FFF=3;?#9800=4");
    assert_eq!(bytes(&atom, [0x0400, 0x0A00, 0x7FFF, 0x9800]), [1, 2, 3, 0x98]);
}

#[test]
fn bit_1_turns_over_whether_0a00_is_ram() {
    let mut atom = bare_board();
    assert_eq!(enter(&mut atom, "?#A10=7;PRINT ?#A10;?#BFFE=2;?#A10=9;PRINT ?#A10;?#BFFE=0"), "       7      10");
    atom.fit_disc_pack().unwrap();
    assert_eq!(enter(&mut atom, "PRINT ?#A10;?#BFFE=2;PRINT ?#A10"), "       0       7");
    assert_eq!(enter(&mut atom, "?#A10=9;PRINT ?#A10;?#BFFE=0;PRINT ?#A10"), "       9       0");
}

#[test]
fn the_owners_rom_fits_nothing_by_itself_and_a_bad_one_matters_only_to_the_board() {
    assert_eq!(bytes(&booted_with(owners_firmware(), Ram::Full), [0xA000, 0xBFFF, 0xE000]), [0xA0, 0xBF, 0xE0]);
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("ramrom.rom"), [0; 100]).unwrap();
    let refusal = Firmware::from_folder(folder.path()).unwrap().with_board().unwrap_err().to_string();
    assert!(refusal.ends_with("ramrom.rom: too short: this ROM image must have 131072 bytes"), "{refusal}");
}

#[test]
fn the_owners_rom_has_banks_and_two_sets() {
    let mut atom = owners_board();
    assert_eq!(bytes(&atom, [0xA000, 0xE000]), [0x00, 0x16]);
    enter(&mut atom, "?#BFFF=9;?#BFFE=4");
    assert_eq!(bytes(&atom, [0xA000, 0xE000]), [0x09, 0x12]);
    // The sockets lie under the board's ROM.
    atom.fit_disc_pack().unwrap();
    enter(&mut atom, "?#BFFE=0");
    assert_eq!(atom.peek(0xE000), 0x16);
}

#[test]
fn a_set_whose_hardware_is_missing_says_so_and_its_dos_does_not_wait() {
    let mut atom = owners_board();
    assert!(enter(&mut atom, "*DOS").contains("COM?"));
    assert!(atom.take_diagnosis().unwrap().headline().contains("*DOS needs the disc pack"));

    atom.paste("?#BFFE=4;LINK #E000\n");
    atom.run_cycles(SECOND / 2);
    assert!(atom.take_notices().iter().any(|notice| notice.to_string().contains("waits for a card; give it with")));
}

#[test]
fn bbc_mode_has_its_own_map() {
    for (bank, options, expected) in [(3, 8, [0x0B, 0x19]), (0, 9, [6, 0x19]), (9, 11, [0x09, 7]), (0, 10, [0x08, 7])] {
        let mut atom = owners_board();
        atom.fit_disc_pack().unwrap();
        enter(&mut atom, &format!("?#6000=6;?#7000=7;?#BFFF={bank}"));
        enter_bbc_mode(&mut atom, options);
        atom.poke(0x0A00, &[5]);
        assert_eq!(bytes(&atom, [0x6000, 0x7000]), expected);
        assert_eq!(bytes(&atom, [0x0A00, 0xA000, 0xC000, 0xEFFF, 0xF000]), [5, 0x1A, 0x1C, 0x1E, 0x1F]);
    }
}

#[test]
fn in_bbc_mode_no_hook_is_served_and_pasted_text_is_typed() {
    let mut atom = owners_board();
    enter_bbc_mode(&mut atom, 8);
    atom.take_output();
    atom.poke(0x70, &[0xFF]);
    atom.paste("3");
    atom.run_cycles(SECOND);
    assert_eq!((atom.take_output(), atom.is_waiting_for_key(), atom.is_pasting()), (vec![], false, false));
    assert_eq!((Key::named("3").unwrap().row(), atom.peek(0x70)), (Some(0), 0xFD));
}

#[test]
fn a_state_holds_the_rom_the_latches_and_the_ram_under_the_banks() {
    let mut atom = owners_board();
    enter(&mut atom, "?#6000=6;?#A00=5;?#BFFE=7;?#A000=7");
    let mut mirrored = Emulator::default();
    mirrored.load_state(&atom.save_state()).unwrap();
    assert_eq!(bytes(&mirrored, [0x0A00, 0x7000, 0xA000, 0xE000]), [0x0A, 7, 7, 0x12]);
    assert_eq!(enter(&mut mirrored, "?#BFFE=0;?#BFFF=2;PRINT ?#A00,?#A000"), "       5       2");

    let mut snapshot = Vec::new();
    atom.snapshot_into(&mut snapshot);
    enter_bbc_mode(&mut atom, 8);
    let mut in_bbc_mode = machine(|config| config.picture = false);
    in_bbc_mode.load_state(&atom.save_state()).unwrap();
    atom.run_cycles(SECOND / 10);
    in_bbc_mode.run_cycles(SECOND / 10);
    assert!(in_bbc_mode.is_in_bbc_mode() && in_bbc_mode.save_state() == atom.save_state());
    atom.restore(&snapshot).unwrap();
    atom.take_output();
    assert_eq!(enter(&mut atom, "PRINT ?#6000,?#A000"), "       6       7");
}
