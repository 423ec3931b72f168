//! Paste, copy, `--watch`, the help and the listing.

use super::rig::{Rig, eventually, tests};

tests![
    a_long_listing_is_pasted_and_copied_back_whole,
    lines_too_long_to_type_are_pasted_into_the_program,
    the_screen_is_copied,
    a_watched_listing_runs_again_when_it_is_saved,
    a_watch_follows_the_data_of_an_inf_file_and_a_rom,
    help_opens_at_the_last_error_and_finds_what_is_typed,
    a_stop_is_marked_on_a_card_and_in_the_listing,
];

fn a_long_listing_is_pasted_and_copied_back_whole() {
    let rig = Rig::at_prompt();
    let lines: Vec<_> = (1..=300).map(|line| format!("{line} PRINT \"LINE {line} OF MANY, aBc\";A=A+#1F\n")).collect();
    rig.set_clipboard(&format!("{}PRINT 6*7'\n", lines.concat()).replace('\n', "\r\n"));
    rig.keys("ctrl+v").sees("      42\n>");
    rig.keys("ctrl+shift+l");
    eventually("the listing", || rig.clipboard(), |text| *text == lines.concat());
}

fn lines_too_long_to_type_are_pasted_into_the_program() {
    let rig = Rig::at_prompt();
    rig.types("5 a=1000\n").sees("1000\n>");
    rig.set_clipboard(&format!("10 {}PRINT A'\n20 END\n", "A=A+1;".repeat(20)));
    rig.keys("ctrl+shift+v");
    rig.types("run\n").sees("    1020\n>");
}

fn the_screen_is_copied() {
    let rig = Rig::at_prompt();
    rig.keys("ctrl+shift+c");
    eventually("the text", || rig.clipboard(), |text| text == "ACORN ATOM\n\n>\n");
}

fn a_watched_listing_runs_again_when_it_is_saved() {
    let rig = Rig::new().with("work.bas", "10 PRINT \"FIRST\"';END\n").started(&["--watch", "work.bas"]);
    rig.sees("FIRST\n");
    rig.write("work.bas", "");
    rig.warns("work.bas");
    rig.sees("FIRST\n");
    rig.write("work.bas", "10 PRINT \"LATER\"';END\n");
    rig.sees("LATER\n");
}

fn a_watch_follows_the_data_of_an_inf_file_and_a_rom() {
    // LDA @letter; JMP OSWRCH
    let prints = |letter: u8| [0xA9, letter, 0x4C, 0xF4, 0xFF];
    let rig = Rig::new().with("CODE.inf", "CODE 2900 2900").with("CODE", prints(b'A')).with("my.rom", prints(b'X'));
    let rig = rig.started(&["--watch", "CODE.inf", "--rom", "E000=my.rom", "--type", r"LINK#E000\n"]);
    rig.sees("A>LINK#E000\nX>");
    rig.write("CODE", prints(b'B'));
    rig.sees("B>LINK#E000\nX>");
    rig.write("my.rom", prints(b'Y'));
    rig.sees("B>LINK#E000\nY>");
}

fn help_opens_at_the_last_error_and_finds_what_is_typed() {
    let rig = Rig::at_prompt();
    // The page is to the right of the list and below the search, and is not drawn over anything.
    let page = || {
        let shot = rig.screenshot();
        shot.pixels.chunks(shot.width).skip(70).take(200).flat_map(|row| &row[210..]).take(80_000).copied().collect()
    };
    let page_after = |keys: &str, old: &Vec<u32>| {
        rig.keys(keys);
        eventually("another page", || page() != *old, |&is_new| is_new);
        rig.wait_for_repaints(3);
        page()
    };
    rig.types("print 1/0\n").sees("ERROR 129\n>");
    let error = page_after("shift+F1", &page());
    let plot = page_after("p l o t", &error);
    assert!(page_after("BackSpace BackSpace BackSpace BackSpace 1 2 9", &plot) == error);
    rig.keys("Escape").sees("ERROR 129\n>\n");
}

fn a_stop_is_marked_on_a_card_and_in_the_listing() {
    const MARK: u32 = 0xFF_80_78;
    let mut rig = Rig::new();
    rig.write("wrong.bas", "10 GOSUB a\n20 END\n1000aPRINT \"OOPS\n");
    rig.start(&["wrong.bas"]);
    rig.sees("ERROR 159 LINE      20\n>");
    rig.warns("ERROR 159 in line 1000: this text has no closing quote");
    // Whether there are marks in the picture's top border at the left, and below it at the right.
    let marks = || {
        let shot = rig.screenshot();
        let rows = || shot.pixels.chunks(shot.width);
        [rows().take(48).any(|row| row[..280].contains(&MARK)), rows().skip(48).any(|row| row[280..].contains(&MARK))]
    };
    eventually("the card", marks, |&marks| marks == [true, false]);
    rig.keys("shift+F2");
    eventually("the listing", marks, |&marks| marks == [false, true]);
    rig.types("new\n");
    eventually("an empty listing", marks, |&marks| marks == [false, false]);
    rig.keys("shift+F2").sees(">NEW\n>");
}
