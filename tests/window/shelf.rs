//! The shelf: its tapes, resuming, folders, tapes of several programs, and errors with no terminal.

use std::fs;
use std::path::Path;
use std::process::Stdio;

use atom::media::{AtomFile, Tape};

use super::rig::{Process, RED, Rig, eventually, tests};

tests![
    the_shelf_opens_on_breakout_and_one_key_comes_back_to_it,
    the_mouse_works_the_shelf,
    only_a_pointer_that_moves_chooses,
    every_built_in_tape_starts_from_the_shelf,
    escape_gives_basic_and_never_costs_a_typed_program,
    the_shelf_offers_to_resume_a_typed_program,
    neither_break_nor_a_signal_loses_a_typed_program,
    lines_typed_into_a_game_outlast_any_amount_of_play,
    a_typed_program_that_cannot_be_kept_is_not_left_unawares,
    the_shelf_lists_recent_files,
    a_folder_goes_on_the_shelf_with_pictures,
    a_catalogue_gives_titles_and_says_how_to_start_them,
    a_tape_of_several_programs_opens_as_a_list,
    a_program_in_parts_or_saved_twice_needs_no_list,
    talkback_asks_before_it_listens,
    screens_and_scores_save_from_the_shelf,
    the_word_search_prints_from_the_shelf,
    an_error_with_no_terminal_gets_a_window,
];

#[track_caller]
fn runs(rig: &Rig, title: &str) {
    eventually(title, || rig.title(), |seen| *seen == format!("{title} - Acorn Atom"));
}

#[track_caller]
fn go_to_shelf(rig: &Rig) {
    rig.keys("F2");
    eventually("the shelf", || (rig.title(), rig.screenshot().is_shelf()), |seen| seen.0 == "Acorn Atom" && seen.1);
}

fn program(name: &str, listing: &str) -> AtomFile {
    Tape::from_bytes(&format!("{name}.bas"), listing.as_bytes()).unwrap().files()[0].clone()
}

fn greeter(name: &str) -> Vec<u8> {
    program(name, &format!("10 PRINT \"I AM {name}\"';END\n")).to_atm().unwrap()
}

fn the_shelf_opens_on_breakout_and_one_key_comes_back_to_it() {
    let rig = Rig::new().started(&[]);
    assert!(rig.screenshot().is_shelf());
    rig.keys("Return");
    runs(&rig, "Breakout");
    rig.sees("FULL GAME");
    go_to_shelf(&rig);
    rig.keys("F1 Escape Right Return");
    runs(&rig, "Moon Lander");
    go_to_shelf(&rig);
    rig.keys("F2");
    runs(&rig, "Moon Lander");
    go_to_shelf(&rig);
    rig.keys("Up Return");
    runs(&rig, "Moon Lander");
}

fn the_mouse_works_the_shelf() {
    let rig = Rig::new().started(&[]);
    rig.click(210, 170);
    runs(&rig, "Moon Lander");
    // The status line's button, the second tab, and the first picture under that.
    rig.click(530, 493);
    rig.xdotool("mousemove --window WINDOW 70 300 click 5 click 4");
    rig.click(90, 70);
    rig.click(70, 170);
    let list = String::from_utf8(rig.atom().arg("list").output().unwrap().stdout).unwrap();
    let first_of_second_category = list.split("\n\n").nth(1).unwrap().lines().nth(1).unwrap();
    runs(&rig, first_of_second_category.trim().split_once(' ').unwrap().1.trim().split(": ").next().unwrap());
    rig.click(530, 493);
    rig.click(570, 25);
    rig.sees("ATOM\n\n>\n");
}

fn only_a_pointer_that_moves_chooses() {
    let rig = Rig::new().started(&[]);
    let run_after = |commands: &str, title: &str| {
        rig.wait_for_repaints(20);
        rig.xdotool(commands);
        rig.wait_for_repaints(3);
        rig.keys("Return");
        runs(&rig, title);
        go_to_shelf(&rig);
    };
    // The window slides until the pointer, in the middle of the screen, is over Moon Lander.
    run_after("windowmove WINDOW 430 310", "Breakout");
    run_after("mousemove_relative 1 1", "Breakout");
    run_after("mousemove_relative 9 0", "Moon Lander");
}

fn every_built_in_tape_starts_from_the_shelf() {
    let mut rig = Rig::new();
    // A file in the working folder must not be taken for the tape of that name.
    rig.write("breakout", greeter("IMPOSTOR"));
    rig.start(&["--speed", "4"]);
    let tapes = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tapes")).unwrap().flatten();
    for tape in tapes.map(|entry| entry.path()).filter(|path| path.extension().is_some_and(|ending| ending == "atm")) {
        let name = tape.file_stem().unwrap().to_str().unwrap();
        let description = fs::read_to_string(tape.with_file_name(format!("src/{name}.toml"))).unwrap();
        rig.types(&format!("{name}\n"));
        runs(&rig, description.parse::<toml_edit::DocumentMut>().unwrap()["title"].as_str().unwrap());
        let has_begun = |text: &String| !text.trim().is_empty() && !text.contains("ACORN ATOM\n");
        eventually(name, || rig.screenshot().text(), has_begun);

        let atom = rig.machine(name);
        let file = Tape::open(&tape).unwrap().files()[0].clone();
        assert!((file.load..).zip(&file.data[..64]).all(|(address, &byte)| atom.peek(address) == byte), "{name}");
        assert!(!atom.screen_text().contains("ERROR"), "{name}");
        go_to_shelf(&rig);
    }
}

fn escape_gives_basic_and_never_costs_a_typed_program() {
    let rig = Rig::new().started(&[]);
    // The first Esc only clears the search.
    rig.types("moon\x1b\x1b10 print \"loop\"';goto 10\nrun\n").sees("LOOP\nLOOP\n");
    go_to_shelf(&rig);
    rig.keys("Escape").sees("\n>\n");
    rig.types("list\n").sees("10 PRINT \"LOOP\"");

    go_to_shelf(&rig);
    rig.keys("Return").sees("FULL GAME");
    go_to_shelf(&rig);
    rig.keys("Escape").sees("ATOM\n\n>\n");
    go_to_shelf(&rig);
    rig.keys("Left Return").sees("10 PRINT \"LOOP\"");
}

fn the_shelf_offers_to_resume_a_typed_program() {
    let mut rig = Rig::at_prompt();
    rig.types("10 rem precious\n").sees("PRECIOUS\n>");
    rig.close();
    // A later session with no program in it does not take its place.
    rig.start(&["--basic"]);
    rig.types("print 1'\n").sees("1\n>");
    rig.close();

    rig.start(&[]);
    rig.keys("Up Return");
    rig.types("list\n").sees("   10 REM PRECIOUS\n");
}

fn neither_break_nor_a_signal_loses_a_typed_program() {
    let mut rig = Rig::at_prompt();
    rig.types("10 rem precious\n").sees("PRECIOUS\n>");
    rig.keys("F12").sees("ATOM\n\n>\n");
    rig.signal("TERM");

    rig.start(&[]);
    rig.keys("Up Return");
    rig.types("old\nlist\n").sees("   10 REM PRECIOUS\n");
}

fn lines_typed_into_a_game_outlast_any_amount_of_play() {
    let mut rig = Rig::running("10 PRINT \"GAME\"';END\n");
    rig.sees("GAME\n>");
    rig.types("20 rem my line\n").sees("MY LINE\n>");
    rig.close();
    let kept = rig.data_file("sessions/basic-001.atomstate");
    for number in 1..=60 {
        fs::copy(&kept, kept.with_file_name(format!("game-{number}.atomstate"))).unwrap();
    }
    rig.start(&["demo.bas"]);
    rig.types("x").sees(">X");
    rig.close();
    assert_eq!(fs::read_dir(kept.parent().unwrap()).unwrap().count(), 48 + 2, "with the list of recent files");

    rig.start(&[]);
    rig.keys("Left Return").sees("MY LINE\n>");
}

fn a_typed_program_that_cannot_be_kept_is_not_left_unawares() {
    let mut rig = Rig::new();
    rig.write(".local/share/atom/sessions", "a file, where the folder should be");
    rig.start(&["--basic"]);
    rig.types("10 rem precious\n").sees("PRECIOUS\n>");
    rig.keys("F2 Return").warns("what you typed cannot be kept");
    rig.keys("F2").sees("PRECIOUS\n>");
    rig.keys("F2 Return");
    runs(&rig, "Breakout");
}

fn the_shelf_lists_recent_files() {
    let mut rig = Rig::new();
    for name in ["OLDER", "NEWER", "GONE"] {
        rig.write(&format!("games/{name}"), greeter(name));
        rig.start(&[&format!("games/{name}")]);
        rig.sees(name);
        rig.close();
    }
    fs::remove_file(rig.path("games/GONE")).unwrap();
    rig.start(&[]);
    rig.keys("End Left Return").sees("I AM NEWER");
    go_to_shelf(&rig);
    rig.types("older\n").sees("I AM OLDER");
    rig.types("5 print \"and saved\"'\nsave \"mine\"\n");
    rig.data_file("MINE.atm");
    go_to_shelf(&rig);
    rig.types("mine.atm\n").sees("AND SAVED\nI AM OLDER");
}

fn a_folder_goes_on_the_shelf_with_pictures() {
    let mut rig = Rig::new();
    rig.write("mine/ALPHA", greeter("ALPHA"));
    rig.write("mine/broken.atm", [1, 2, 3]);
    rig.write("mine/deeper/red.bas", "10 SAVE \"STRAY\"\n");
    rig.write("mine/deeper/redder.bas", "10 FOR I=0 TO 511;I?#8000=255;NEXT;DO UNTIL 0\n");
    rig.start(&["mine"]);
    eventually("a picture of the program running", || rig.screenshot().count(RED), |&pixels| pixels > 5_000);
    assert!(!rig.path(".local/share/atom/STRAY.atm").exists(), "taking a picture wrote to the host");
    rig.types("brok\n").warns("broken.atm");
    rig.types("alp\n").sees("I AM ALPHA");
    go_to_shelf(&rig);
    rig.keys("Escape BackSpace Return");
    runs(&rig, "Breakout");

    rig.write("mine/more/BETA", greeter("BETA"));
    rig.keys("F3");
    rig.types("more\n\t\n").sees("I AM BETA");
}

fn a_catalogue_gives_titles_and_says_how_to_start_them() {
    let mut rig = Rig::new();
    let data = AtomFile { name: b"WORDS".into(), load: 0x3000, exec: 0, data: b"FROM THE DATA\r".into() };
    rig.write("all/US/WORDS", data.to_atm().unwrap());
    rig.write("all/US/P1", program("OTHER", "10 PRINT $#3000' &?18';END\n").to_atm().unwrap());
    rig.write("all/US/README.txt", "Read what it says.\n");
    let row = "A Long Title,Game,US,\"*LOAD WORDS\n?18=#40\nCH.\"\"P1\"\"\"";
    rig.write("all/AtomSoftwareCatalog.csv", format!("Title,Genre,Directory,To Run\n{row}\n"));
    rig.start(&["all"]);
    rig.types("long ti?");
    eventually("the instructions", || rig.screenshot().is_shelf(), |is_shelf| !is_shelf);
    rig.keys("Escape Return");
    runs(&rig, "A Long Title");
    rig.sees("FROM THE DATA\n      40\n");
}

fn a_tape_of_several_programs_opens_as_a_list() {
    let mut rig = Rig::new();
    // The second is named as the third is numbered.
    rig.write("side.tap", [greeter("ONE"), greeter("3"), greeter("LAST")].concat());
    rig.start(&["side.tap"]);
    assert!(rig.screenshot().is_shelf());
    rig.keys("End Return").sees("I AM LAST");
    go_to_shelf(&rig);
    rig.keys("Escape");
    rig.types("load \"one\"\nrun\n").sees("I AM ONE");
    rig.close();
    rig.start(&["side.tap", "--file", "last"]);
    rig.sees("I AM LAST");
}

fn a_program_in_parts_or_saved_twice_needs_no_list() {
    let mut rig = Rig::new();
    let loader = program("LOADER", "10 *LOAD \"PART\" 4000\n20 ?18=#40;RUN\n").to_atm().unwrap();
    rig.write("parts.tap", [loader, greeter("PART")].concat());
    rig.write("twice.tap", greeter("TWICE").repeat(2));
    for (tape, greeting) in [("parts.tap", "I AM PART"), ("twice.tap", "I AM TWICE")] {
        rig.start(&[tape]);
        rig.sees(greeting);
        rig.close();
    }
}

/// Types each answer once its question shows.
fn converse(rig: &Rig, turns: &[(&str, &str)]) {
    for (question, answer) in turns {
        rig.sees(question);
        rig.types(answer);
    }
}

fn screens_and_scores_save_from_the_shelf() {
    let rig = Rig::new().started(&["--speed", "4"]);
    rig.types("screens\n");
    converse(&rig, &[("THEN RETURN?", "s\n"), ("LAST PAGE", "2\n"), ("FILE NAME?", "pages\n")]);
    assert_eq!(Tape::open(&rig.data_file("PAGES.atm")).unwrap().files()[0].data.len(), 2 * 512);

    go_to_shelf(&rig);
    rig.types("scores\n");
    converse(&rig, &[("return starts", "\n")]);
    // Its table is drawn, not printed, so it cannot be read. It wants a space, a name and then Y.
    let has_saved = || {
        rig.types(" y\ny");
        rig.path(".local/share/atom/TOPFOUR.atm").exists()
    };
    eventually("the scores to be saved", has_saved, |&saved| saved);
}

fn the_word_search_prints_from_the_shelf() {
    let rig = Rig::new().started(&["--speed", "4"]);
    rig.types("word search\n");
    converse(&rig, &[("return starts", "\n"), ("20 LEFT?", "cassette\n"), ("19 LEFT?", "\n")]);
    // The puzzle is drawn, not printed, and takes a P only once it is whole.
    let has_begun = || {
        rig.types("p");
        rig.path(".local/share/atom/printouts/printout-001.txt").exists()
    };
    eventually("the printing to begin", has_begun, |&begun| begun);
    let printout = rig.data_file("printouts/printout-001.txt");
    eventually(
        "the solution",
        || fs::read_to_string(&printout).unwrap(),
        |text| text.lines().count() > 21 && text.contains("CASSETTE"),
    );
}

fn talkback_asks_before_it_listens() {
    let rig = Rig::new().started(&["--speed", "4"]);
    rig.types("talkback\n");
    runs(&rig, "Talkback");
    assert!(!rig.errors().contains("microphone"), "{}", rig.errors());
    // The rig has none, so the question stays.
    rig.keys("Down Return").warns("microphone");
    rig.keys("Up Return").sees("READY.");
    rig.keys("r").sees("THEN SPEAK");
    rig.keys("space").sees("RECORDED. PRESS P");
}

fn an_error_with_no_terminal_gets_a_window() {
    let rig = Rig::new();
    let mut atom = Process(rig.atom().arg("nowhere.atm").stdin(Stdio::null()).stderr(Stdio::null()).spawn().unwrap());
    eventually("the error", || rig.title(), |title| title.starts_with("Error"));
    eventually("its words", || rig.screenshot().is_painted(), |&painted| painted);
    rig.focus();
    rig.keys("Return");
    let status = eventually("the program to end", || atom.0.try_wait().unwrap(), Option::is_some);
    assert_eq!(status.unwrap().code(), Some(1));
}
