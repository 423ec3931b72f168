//! Opening files, the tape deck, saving and printing.

use std::fs;

use super::rig::{RED, Rig, eventually, tests};

tests![
    a_built_in_tape_runs_by_name,
    a_file_is_opened_from_the_menu_and_a_bad_one_changes_nothing,
    a_real_tape_has_a_counter_and_can_be_hurried,
    play_tape_is_explained,
    a_tape_is_inserted_and_ejected,
    saving_and_printing_go_to_the_data_folder,
];

fn greeting(word: &str) -> String {
    format!("10 PRINT \"{word}\"';END\n")
}

fn a_built_in_tape_runs_by_name() {
    let rig = Rig::new().started(&["--tape", "breakout.atm"]);
    rig.sees("FULL GAME");
    assert_eq!(rig.title().to_lowercase(), "breakout - acorn atom");
    rig.keys("space");
    // Play is in graphics. The wall has twice as much red as the rule under the title.
    let look = || (rig.screenshot().count(RED), rig.screenshot().text());
    eventually("the wall", look, |(red, text)| *red > 6_000 && !text.contains("FULL GAME"));
}

fn a_file_is_opened_from_the_menu_and_a_bad_one_changes_nothing() {
    let rig = Rig::at_prompt();
    rig.write("empty.atm", "");
    rig.write("games/hello.bas", greeting("HELLO"));
    rig.keys("1 F3");
    rig.types("empty\n").warns("empty.atm");
    rig.keys("Escape 2").sees(">12\n");
    rig.keys("F3");
    rig.types("gam\nllo\n").sees("HELLO\n>");
    assert_eq!(rig.title(), "hello - Acorn Atom");
    rig.menu("Atom", -2);
    rig.sees("ATOM\n\n>\n");
}

fn a_real_tape_has_a_counter_and_can_be_hurried() {
    // It takes over two minutes to load.
    let filler: Vec<_> = (11..70).map(|line| format!("{line} REM {}\n", "X".repeat(50))).collect();
    let mut rig = Rig::new();
    rig.write("long.bas", greeting("LOADED") + &filler.concat());
    rig.start(&["long.bas", "--real-tape"]);
    let counter =
        || rig.screenshot().status_line().chunks(640).flat_map(|row| &row[380..490]).copied().collect::<Vec<_>>();
    for _ in 0..3 {
        let before = counter();
        eventually("the counter to move", || counter() != before, |&moved| moved);
    }
    assert!(!rig.screenshot().text().contains("LOADED"));
    rig.xdotool("keydown F8");
    rig.sees("LOADED\n>");
}

fn play_tape_is_explained() {
    let mut rig = Rig::new();
    rig.write("short.bas", greeting("LOADED"));
    rig.start(&["short.bas", "--real-tape", "--speed", "20"]);
    rig.sees("LOADED\n>");
    // Past the title, the left of the status line has the prompt's key caps, or a notification's words, or nothing.
    let ink_and_caps = || {
        let screenshot = rig.screenshot();
        let pixels = || screenshot.status_line().chunks(640).skip(4).flat_map(|row| &row[100..300]);
        (pixels().filter(|&&pixel| pixel != 0x12_151A).count(), pixels().filter(|&&pixel| pixel == 0x3C_4554).count())
    };
    eventually("the notice about sound to go", ink_and_caps, |&(_, caps)| caps > 100);
    rig.types("load \"short\"\n").sees("LOAD \"SHORT\"\nPLAY TAPE\n\n");
    eventually("the advice", ink_and_caps, |&(ink, caps)| ink > 200 && caps < 100);
}

fn a_tape_is_inserted_and_ejected() {
    let rig = Rig::at_prompt();
    rig.write("side/first.bas", greeting("ONE"));
    rig.keys("shift+F3 Return");
    rig.types("side/first.bas\n");
    rig.keys("Escape");
    rig.types("load \"first\"\nrun\n").sees("ONE\n>");
    rig.keys("shift+F3 End r").sees("ATOM\n\n>RUN\nONE\n>");
    rig.keys("shift+F3 Down Down Down Return Escape");
    rig.types("load \"first\"\n");
    eventually(
        "a vain search",
        || rig.screenshot().text(),
        |text| text.contains("PLAY TAPE") || text.contains("ERROR"),
    );
}

fn saving_and_printing_go_to_the_data_folder() {
    let rig = Rig::at_prompt();
    rig.types("10 print $2 \"on paper\"' $3;end\nsave \"mine\"\nrun\n");
    assert!(fs::read(rig.data_file("MINE.atm")).unwrap().ends_with(b"$3;END\r\xFF"));
    let printout = rig.data_file("printouts/printout-001.txt");
    eventually("the printout", || fs::read_to_string(&printout).unwrap(), |text| text == "ON PAPER\n");
}
