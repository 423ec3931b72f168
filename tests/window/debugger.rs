//! The debugger beside the window.

use super::rig::{Rig, tests};

tests![a_key_breaks_into_the_debugger];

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
