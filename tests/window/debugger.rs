//! The debugger beside the window.

use super::rig::{Rig, tests};

tests![a_key_breaks_into_the_debugger, a_breakpoint_follows_its_label_when_a_watched_program_is_rebuilt];

fn a_key_breaks_into_the_debugger() {
    let mut rig = Rig::new();
    rig.write("demo.bas", "10 INPUT A\n20 PRINT \"RUNNING\"'\n30 DO UNTIL B\n40 PRINT \"GOT\" A+B'\n50 END\n");
    rig.write("commands", "break 20\ncontinue\nset A=A*10\ncontinue\nback frame 2\nset B=3\ncontinue\nquit\n");
    rig.start(&["debug", "demo.bas", "--commands", "commands"]);
    rig.sees("?");
    rig.types("4\n").sees("RUNNING");
    rig.keys("ctrl+shift+d").sees("GOT      43");
    rig.keys("ctrl+shift+d");
    rig.expect_exit();
}

fn a_breakpoint_follows_its_label_when_a_watched_program_is_rebuilt() {
    // LDA @letter; JSR OSWRCH; and then a loop, which at first comes before the label.
    let code = |letter: u8, end: u8| [0xA9, letter, 0x20, 0xF4, 0xFF, 0x4C, end, 0x29, 0x4C, 0x08, 0x29];
    let mut rig = Rig::new().with("game.bin", code(b'A', 0x05)).with("game.lbl", "done = $2920");
    rig.write("commands", "break done\nrestart\nassert pc=#2900\ncontinue\nassert pc=#2908\nquit\n");
    rig.start(&["debug", "--watch", "game.bin", "--load-at", "2900", "--labels", "game.lbl", "-x", "commands"]);
    rig.sees("\nA");
    rig.write("game.bin", code(b'B', 0x08));
    rig.write("game.lbl", "done = $2908");
    rig.expect_exit();
}
