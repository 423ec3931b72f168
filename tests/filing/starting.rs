//! Which file of a tape is started, and how.

use std::io::{Cursor, Write};

use atom::media::internal::only_program;
use atom::media::{AtomFile, Format, Tape};
use zip::write::{SimpleFileOptions, ZipWriter};

use crate::{Desk, media, open};

fn zip_of(listings: &[(&str, &str)]) -> Tape {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, listing) in listings {
        zip.start_file(*path, SimpleFileOptions::default()).unwrap();
        zip.write_all(listing.as_bytes()).unwrap();
    }
    Tape::from_bytes("games.zip", zip.finish().unwrap().get_ref()).unwrap()
}

#[test]
fn a_zip_starts_with_the_program_that_loads_the_others() {
    for (statement, first) in [
        ("*PART", 1),
        ("*LO.PART 8000", 1),
        ("CLEAR 4;*RUN \"part\"", 1),
        ("aLOAD\"PART\"", 1),
        ("PRINT \"PART\"", 0),
        ("P.\"PART\"", 0),
        ("*PARTY", 0),
    ] {
        let tape = zip_of(&[("part.bas", "10 END\n"), ("start.bas", &format!("10{statement}\n20 END\n"))]);
        assert_eq!(tape.first_program(), Some(first), "{statement}");
        assert_eq!(Tape::from_files(tape.files().to_vec()).first_program(), Some(0), "a tape's order is meant");
    }
    let each_loads_the_other = zip_of(&[("a.bas", "10 LOAD\"B\"\n"), ("b.bas", "10 LOAD\"A\"\n")]);
    assert_eq!(each_loads_the_other.first_program(), Some(0));
    assert_eq!(open(media("data.wav")).first_program(), None);
}

#[test]
fn a_game_in_a_zip_gets_the_parts_from_its_own_folder() {
    let tape = zip_of(&[
        ("one/part.bas", "10 PRINT\"PART ONE\";END\n"),
        ("one/start.bas", "10 PRINT\"START ONE\";END\n"),
        ("two/part.bas", "10 PRINT\"PART TWO\";END\n"),
        ("two/start.bas", "10 PRINT\"START TWO\";END\n"),
    ]);
    for real in [false, true] {
        for game in ["ONE", "TWO"] {
            let mut desk = Desk::with_tape(tape.clone(), real);
            for file in ["PART", "START"] {
                desk.atom.run_file(tape.find(&format!("{game}/{file}.bas")).unwrap()).unwrap();
                desk.expect("", &format!("{file} {game}"));
            }
            desk.expect(&format!("LOAD\"PART\"\n{}RUN\n", if real { " " } else { "" }), &format!("PART {game}"));
        }
    }
}

#[test]
fn a_damaged_program_is_loaded_and_not_run() {
    for real in [false, true] {
        let mut desk = Desk::with_tape(open(media("bad-sum.wav")), real);
        desk.atom.run_file(0).unwrap();
        assert!(!desk.answer("").contains("FROM"));
        assert_eq!(desk.notices()[0], "\"HELLO\" is damaged, so it is not run");
        desk.expect("RUN\n", "HELLO FROM TYPE");
    }
}

#[test]
fn a_sound_copy_is_started_in_place_of_a_damaged_one() {
    let desk = Desk::new();
    let mut zip = ZipWriter::new(std::fs::File::create(desk.path("side.zip")).unwrap());
    for name in ["bad-sum.wav", "code.atm", "hello.uef"] {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(&std::fs::read(media(name)).unwrap()).unwrap();
    }
    zip.finish().unwrap();
    assert_eq!(open(desk.path("side.zip")).first_program(), Some(2));
}

#[test]
fn a_real_tape_at_1200_baud_gets_a_warning() {
    for (name, real, warns) in [
        ("hello-1200.wav", true, true),
        ("hello-1200.uef", true, true),
        ("hello-1200.wav", false, false),
        ("hello-worn.wav", true, false),
    ] {
        let mut desk = Desk::with_tape(open(media(name)), real);
        desk.atom.run_file(0).unwrap();
        assert_eq!(desk.notices().concat().contains("\"HELLO\" is at 1200 baud"), warns, "{name}");
    }
}

#[test]
fn keys_wait_for_a_real_tape_even_if_it_fails() {
    for name in ["long.atm", "code.atm", "bad-sum.wav"] {
        let mut desk = Desk::with_tape(open(media(name)), true);
        desk.atom.load_file(0).unwrap();
        desk.atom.type_text("P.6*7\n").unwrap();
        desk.expect("", ">P.6*7 42");
    }
}

#[test]
fn a_saved_program_runs_from_every_format_both_ways() {
    let mut desk = Desk::new();
    desk.answer("10 PRINT\"ROUND TRIP\";END\nSAVE\"MINE\"\n");
    let saved = open(desk.path("MINE.atm"));
    for ending in ["atm", "tap", "uef", "csw", "wav", "bas", "txt", "inf", "zip"] {
        let path = desk.path(&format!("copy.{ending}"));
        saved.save(&path, Format::from_path(&path).unwrap()).unwrap();
        assert_eq!(open(&path).files(), saved.files(), "{ending}");
        for real in [false, true] {
            let mut other = Desk::with_tape(open(&path), real);
            other.atom.run_file(0).unwrap();
            other.expect("", "ROUND TRIP");
        }
    }
}

#[test]
fn a_further_part_that_does_not_fit_is_reported() {
    let mut desk = Desk::with_tape(open(media("three.tap")), false);
    desk.answer("*LOAD\"TWO\" 9F00\n");
    assert_eq!(desk.notices(), ["\"TWO\" does not fit: there is no RAM at #A000"]);
}

#[test]
fn the_cards_forms_can_be_typed_at_the_prompt() {
    for real in [false, true] {
        let mut desk = Desk::with_tape(open(media("code.atm")), real);
        let key = if real { " " } else { "" };
        for line in ["*CODE", "*CODE ARGUMENT", "*R.CODE", "  *RUN   CODE  ", "A=1;*CODE"] {
            desk.expect(&format!("{line}\n{key}"), "CODE RAN");
        }
        desk.expect("*S.COPY 2800 281C 2804\n*LO.COPY\n*COPY\n", "*S.COPY 2800 281C 2804 >*LO.COPY >*COPY CODE RAN");
    }
}

#[test]
fn basic_that_was_saved_with_the_page_below_it_runs_with_room_for_its_arrays() {
    let mut file = Tape::from_bytes("both", b"10 DIM A(1);PRINT ?#2800,A-TOP;END\n").unwrap().files()[0].clone();
    (file.load, file.exec, file.data) = (0x2800, 0x2800, [vec![42; 0x100], file.data].concat());
    let end = file.load + file.data.len() as u16;
    for real in [false, true] {
        let mut desk = Desk::with_tape(Tape::from_files([file.clone()]), real);
        desk.atom.run_file(0).unwrap();
        desk.expect("", "42 0");
        desk.expect("P.TOP\n", &end.to_string());
    }
}

#[test]
fn a_picture_or_data_before_the_first_program_is_passed_over() {
    let file = |load, exec, length| AtomFile { name: b"INDEX".into(), load, exec, data: vec![0x02; length] };
    let game = Tape::from_bytes("game.bas", b"10 PRINT 6*7;END").unwrap().files()[0].clone();
    for first in
        [file(0x8000, 0x8000, 0x200), file(0x8000, 0x8000, 0x1800), file(0x8000, 0x8000, 96), file(0x3000, 0, 9)]
    {
        let tape = Tape::from_files(vec![first, game.clone()]);
        assert_eq!((tape.first_program(), only_program(&tape)), (Some(1), Some(1)));
    }
    assert_eq!(Tape::from_files(vec![file(0x8200, 0x8200, 0x200), game]).first_program(), Some(0));

    let mut desk = Desk::with_tape(Tape::from_files(vec![file(0x8000, 0x8000, 0x200)]), false);
    desk.atom.run_file(0).unwrap();
    desk.answer("");
    assert_eq!(desk.notices(), ["\"INDEX\" is data, not a program: it is loaded at #8000"]);
}

#[test]
fn what_was_saved_after_a_whole_program_may_run_over_the_end_of_ram() {
    let data = [&b"\r\0\x0AEND\r\xFF"[..], &[0x55; 0x200]].concat();
    let mut desk =
        Desk::with_tape(Tape::from_files([AtomFile { name: "A".into(), load: 0x9F00, exec: 0, data }]), false);
    desk.answer("*LOAD\"A\"\n");
    assert!(desk.notices().is_empty());
    desk.answer("*LOAD\"A\" 9FFC\n");
    assert_eq!(desk.notices(), ["\"A\" does not fit: there is no RAM at #A000"]);
}
