//! Pasting listings, commands and answers, and copying a program back.

use atom::frontend::input::HostKey;
use atom::frontend::text;
use atom::media::Tape;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::rig::{COUNTER, Rig};

const TEXT: u16 = 0x2900;

fn paste(rig: &mut Rig, text: &str) {
    rig.player.paste(text).unwrap();
    rig.ticks(20);
}

fn pasted(text: &str) -> Rig {
    let mut rig = Rig::at_prompt();
    paste(&mut rig, text);
    rig
}

fn listing(rig: &Rig) -> String {
    text::listing(&rig.player.atom).unwrap()
}

/// The bytes from the start of the program up to TOP.
fn program(rig: &Rig) -> Vec<u8> {
    let atom = &rig.player.atom;
    (TEXT..u16::from_le_bytes([atom.peek(0x0D), atom.peek(0x0E)])).map(|address| atom.peek(address)).collect()
}

fn long_line(number: u16) -> String {
    format!("{number} {}PRINT A'\n", "A=A+1;".repeat(20))
}

#[test]
fn a_listing_is_typed_in_one_tick_and_copied_back() {
    let mut rig = Rig::at_prompt();
    assert_eq!(text::listing(&rig.player.atom).unwrap_err().to_string(), "there is no BASIC program to copy");
    let lines: Vec<_> = (1..=50).map(|line| format!("{line} PRINT \"LINE {line}, aBc\"\n")).collect();
    rig.player.paste(&lines.concat()).unwrap();
    assert!(rig.ticks(1).1 > 0 && !rig.player.atom.is_pasting());
    rig.ticks(5);
    assert_eq!(listing(&rig), lines.concat());
}

#[test]
fn a_pasted_listing_gives_the_program_that_opening_it_does() {
    let listings = [
        "10 print \"hello\"'\n20 end\n",
        "MAZE\r\n\r\n  10 PRINT “£1”\r\n  20 A=2↑3;END\r\n\r\nby a reader, in 1981\r\n",
        ">10 A=1\r>20 END",
        "10 PRINT \"A LINE THAT WAS\nWRAPPED\"\n20 FOR I=1 TO 900 STEP 2;\nPRINT I\n30 NEXT I;IF I>800 OR A=1\nPRINT 5\n",
        "10 A=1\n20 FOR I=1 TO 900;NEXT I;\nEND\n",
        "10 DIM A(20);$A=\"{#DF}{#DF}\"\n20{#31}23\n",
        "20 A=1\n10 B=2\n10 C=3\n30\n0 END\n",
        "10 LINK TOP\n//atom data 0D FF 60\n",
        "10 print\n//atom exact\n",
    ];
    for listing in listings {
        let opened = Tape::from_bytes("a.bas", listing.as_bytes()).unwrap();
        let (rig, expected) = (pasted(listing), &opened.files()[0].data);
        let stored: Vec<u8> = (TEXT..).take(expected.len()).map(|address| rig.player.atom.peek(address)).collect();
        assert_eq!(stored.escape_ascii().to_string(), expected.escape_ascii().to_string());
    }
}

#[test]
fn a_repair_is_reported_with_its_row() {
    assert_eq!(pasted("NEW\n\n10 end\n").message(), "line 3 (BASIC line 10): put lower-case BASIC in capitals");
    assert_eq!(pasted("MAZE\nNEW\n10 END\n").message(), "line 1: skipped 'MAZE', above the program");
}

#[test]
fn commands_round_a_listing_are_obeyed_in_order_however_long_its_lines() {
    for first in [long_line(10), "10 A=A+20;PRINT A'\n".into()] {
        let mut rig = pasted("5 A=A+1000\n");
        paste(&mut rig, &format!("new\nA=300\n{first}20 END\nrun\n"));
        assert!(rig.screen().ends_with("     320\n>\n"), "{}", rig.screen());
        assert_eq!(listing(&rig), format!("{first}20 END\n"));
    }
    let mut rig = pasted(&format!("?18=#82\nNEW\n{}?18=#29\nNEW\n20 REM THE LONGEST LINE OF ALL\n", long_line(10)));
    paste(&mut rig, "30 REM THIS ONE IS LONGER STILL\nPRINT 6*7'\n");
    assert!(rig.screen().ends_with("      42\n>\n"), "{}", rig.screen());
    assert_eq!((listing(&rig).lines().count(), rig.player.atom.peek(0x8202)), (2, 10));
}

#[test]
fn load_and_list_are_commands_too() {
    for (command, answer) in [("list 10,10", "   10 A=1\n>\n"), ("load \"mine\"", ">LOAD \"mine\"\nPLAY TAPE\n")] {
        let screen = pasted(&format!("10 A=1\n20 REM THE LONGEST LINE OF ALL\n{command}\n")).screen();
        assert!(screen.ends_with(answer), "{screen}");
    }
}

#[test]
fn what_follows_run_answers_the_program() {
    let rig = pasted("10 DIM N(9);INPUT A,$N\n20 PRINT A*2,$N';END\nRUN\n99999\nend\n30 REM\n");
    assert!(rig.screen().contains("  199998end\n"), "{}", rig.screen());
    assert!(listing(&rig).ends_with("END\n30 REM\n"));
}

#[test]
fn lines_replace_and_delete_those_in_the_program_as_typing_does() {
    let mut rig = pasted("10 A=1\n20 B=2\n30 C=3\n");
    paste(&mut rig, &format!("30 D=4\n10\n{}", long_line(15)));
    assert_eq!(listing(&rig), format!("{}20 B=2\n30 D=4\n", long_line(15)));
}

#[test]
fn a_part_of_a_line_is_left_to_be_finished() {
    let mut rig = pasted("10 print “£”");
    rig.types("'\n");
    for part in ["PRINT ", "40000*2", "+", "7\n"] {
        paste(&mut rig, part);
    }
    assert!(rig.screen().ends_with("   80007>\n"), "{}", rig.screen());
    assert_eq!(listing(&rig), "10 PRINT \"#\"'\n");
    assert_eq!(pasted("Aé").message(), "the Atom has no 'é', so that was left out");
}

#[test]
fn a_listing_that_cannot_be_taken_changes_nothing_and_is_not_run() {
    let too_large: Vec<_> = (1..300).map(long_line).collect();
    let cases = [
        ("10 A=1\n\nB=2\n20 END\n".into(), "line 3: 'B=2' has no line number"),
        (too_large.concat(), "the program would not fit in memory"),
        ("10 END\n".repeat(200_000), "the limit for pasted text is 1 MiB"),
    ];
    for (text, cause) in cases {
        let mut rig = pasted("5 PRINT 6*7;END\n");
        let error = rig.player.paste(&format!("{text}RUN\n")).unwrap_err();
        assert!(format!("{error:#}").contains(cause), "{error:#}");
        rig.ticks(20);
        assert_eq!((listing(&rig).as_str(), rig.screen().contains("42")), ("5 PRINT 6*7;END\n", false));
    }
}

#[test]
fn a_paste_that_nothing_reads_is_not_hurried_and_escape_cancels_it() {
    let mut rig = Rig::running(COUNTER);
    rig.player.paste("TEXT").unwrap();
    assert_eq!((rig.ticks(1), rig.ticks(5)), ((1, 30), (5, 0)));
    rig.player.paste("30 END\n").unwrap();
    rig.press(HostKey::Escape, None);
    assert!(!rig.player.atom.is_pasting());
    rig.ticks(30);
    assert_eq!((rig.player.atom.is_at_prompt(), listing(&rig).as_str()), (true, COUNTER));
}

fn line_text() -> impl Strategy<Value = Vec<u8>> {
    let pieces = ["print", "GOTO a", "RUN", " ", "\"", "1", "{#41}", "//", "£", "\t", ";", "\n", ">", "A=", "+", "."];
    let piece = prop_oneof![
        8 => proptest::sample::select(pieces.to_vec()).prop_map(Vec::from),
        1 => vec(14..=255u8, 1),
        1 => vec(b' '..=b'~', 0..40),
    ];
    vec(piece, 0..5).prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(Config { cases: 100, rng_seed: RngSeed::Fixed(1980), failure_persistence: None, ..Config::default() })]

    #[test]
    fn copy_then_paste_gives_the_same_bytes(lines in vec((prop_oneof![0..3u16, 0..0x8000u16], line_text()), 1..4)) {
        // A number and nothing else is typed, since it may be meant for a line that has been begun.
        prop_assume!(lines.len() > 1 || !lines[0].1.trim_ascii().is_empty());
        let lines = lines.iter().flat_map(|(number, text)| [b"\r", &number.to_be_bytes()[..], text].concat());
        let data: Vec<u8> = lines.chain([b'\r', 0xFF]).collect();
        let mut rig = Rig::at_prompt();
        rig.player.atom.poke(TEXT, &data);
        let copied = listing(&rig);
        // Over the same program, and then in place of none.
        for before in ["", "NEW\n"] {
            paste(&mut rig, &format!("{before}{copied}"));
            prop_assert_eq!(program(&rig), data.clone(), "{}", copied);
        }
    }
}
