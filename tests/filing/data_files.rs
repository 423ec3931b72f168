//! Data files, for programs that treat the host as they treated a cassette.

use std::fs;
use std::path::Path;

use atom::emulator::SECOND;
use atom::media::Tape;

use crate::{Desk, media};

/// Each run of bytes comes after three seconds of silence and one of tone.
fn data_tape(runs: &[&[u8]]) -> Tape {
    let mut uef = b"UEF File!\0\x0A\0".to_vec();
    for run in runs {
        for (kind, body) in [(0x12, &7200u16.to_le_bytes()[..]), (0x10, &2400u16.to_le_bytes()), (0x00, run)] {
            uef.extend([&[kind, 1, body.len() as u8, 0, 0, 0], body].concat());
        }
    }
    Tape::from_bytes("data.uef", &uef).unwrap()
}

fn protect(path: &Path) {
    let mut permissions = fs::metadata(path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(path, permissions).unwrap();
}

#[test]
fn bytes_put_with_no_file_open_are_kept_and_take_their_real_time() {
    let mut desk = Desk::new();
    let start = desk.atom.cycles();
    desk.answer("FOR I=1 TO 30;BPUT A,I;NEXT\n");
    assert!(desk.atom.cycles() - start > SECOND);
    desk.expect("P.BGET A,BGET A\n", "1 2");
    assert_eq!(desk.saved("DATA.atm"), (1..=30).collect::<Vec<_>>());
}

#[test]
#[cfg_attr(windows, ignore = "a read-only file cannot be replaced there")]
fn a_write_that_fails_late_gives_an_error_and_puts_the_old_file_back() {
    for next in ["BPUT A,4\n", "SHUT A\n"] {
        let mut desk = Desk::new();
        desk.answer("A=FOUT\"X\";BPUT A,1;SHUT A;A=FOUT\"X\"\n");
        protect(&desk.path("X.atm"));
        desk.answer("BPUT A,2\n");
        desk.atom.run_frames(40);
        assert_eq!(desk.saved("X.atm"), [1]);
        assert!(desk.notices().last().unwrap().contains("cannot save"));

        protect(&desk.path("X.atm"));
        desk.expect(next, "CANNOT SAVE ERROR 199");
        assert_eq!(desk.saved("X.atm"), [1]);
    }
}

#[test]
fn a_file_left_open_in_a_saved_state_keeps_a_backup_of_what_it_replaces() {
    let (mut first, mut second) = (Desk::new(), Desk::new());
    first.answer("A=FOUT\"X\"\n");
    second.answer("A=FOUT\"X\";BPUT A,1;SHUT A\n");
    second.atom.set_folder(Some(second.folder.path().into()));
    second.atom.load_state(&first.atom.save_state()).unwrap();
    second.answer("BPUT A,2;SHUT A\n");
    assert_eq!((second.saved("X.atm"), second.saved("X.atm.1.bak")), (vec![2], vec![1]));
}

#[test]
fn any_file_in_the_folder_can_be_read_as_bytes() {
    let mut desk = Desk::new();
    fs::write(desk.path("notes.txt"), "DEAR SIR\r").unwrap();
    desk.expect("A=FIN\"NOTES.TXT\";SGET A,#2800;P.EXT A,\" \"$#2800\n", "9 DEAR SIR");
}

#[test]
fn data_files_on_a_tape_are_read_in_turn_and_then_from_the_start() {
    for real in [false, true] {
        let mut desk = Desk::with_tape(data_tape(&[&[1, 2], &[3, 4]]), real);
        let line = format!("A=FIN\"\";B=BGET A;C=BGET A;P.B,C\n{}", if real { " " } else { "" });
        for expected in ["1 2", "3 4"] {
            desk.expect(&line, expected);
        }
        desk.atom.run_cycles(5 * SECOND);
        desk.expect(&line, "1 2");
    }
}

#[test]
fn a_byte_that_is_waited_for_is_played_without_the_silence_before_it() {
    let mut desk = Desk::with_tape(data_tape(&[&[7, 8]]), false);
    let start = desk.atom.cycles();
    desk.expect("B=BGET A;C=BGET A;P.B,C\n", "7 8");
    assert!(desk.atom.cycles() - start < SECOND);
}

#[test]
fn the_catalogue_has_listings_and_bare_files_under_the_names_that_load_them() {
    let mut desk = Desk::new();
    for (from, to) in [("CODE", "prog"), ("CODE.inf", "prog.inf"), ("hello.bas", "typed.bas")] {
        fs::copy(media(from), desk.path(to)).unwrap();
    }
    desk.expect("*CAT\n", "*CAT PROG 2800 2804 001C TYPED 2900 C2B2 0025");
    desk.expect("LOAD\"TYPED\"\nRUN\n", "HELLO FROM TAPE");
    desk.expect("*PROG\n", "CODE RAN");
}
