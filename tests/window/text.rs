//! Paste, copy and `--watch`.

use super::rig::{Rig, eventually, tests};

tests![
    a_long_listing_is_pasted_and_copied_back_whole,
    lines_too_long_to_type_are_pasted_into_the_program,
    the_screen_is_copied,
    a_watched_listing_runs_again_when_it_is_saved,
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
