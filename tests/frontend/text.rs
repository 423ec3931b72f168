//! Copy and paste.

use atom::frontend::input::HostKey;
use atom::frontend::text;

use crate::rig::{COUNTER, Rig};

#[test]
fn a_listing_is_pasted_in_one_tick_and_copied_back() {
    let mut rig = Rig::at_prompt();
    assert_eq!(text::listing(&rig.player.atom).unwrap_err().to_string(), "there is no BASIC program to copy");
    let lines: Vec<_> = (1..=50).map(|line| format!("{line} PRINT \"LINE {line}, aBc\"\n")).collect();
    rig.player.paste(&lines.concat()).unwrap();
    assert!(rig.ticks(1).1 > 0 && !rig.player.atom.is_pasting());
    rig.ticks(5);
    assert_eq!(text::listing(&rig.player.atom).unwrap(), lines.concat());
}

#[test]
fn a_line_too_long_to_type_goes_straight_into_the_program() {
    let mut rig = Rig::at_prompt();
    rig.types("5 a=1000\n");
    rig.player.paste(&format!("10 {}PRINT A'\n20 END\n", "A=A+1;".repeat(20))).unwrap();
    rig.types("run\n");
    assert!(rig.screen().ends_with("    1020\n>\n"), "{}", rig.screen());
}

#[test]
fn a_paste_that_nothing_reads_is_not_hurried_and_escape_cancels_it() {
    let mut rig = Rig::running(COUNTER);
    rig.player.paste("TEXT").unwrap();
    assert_eq!((rig.ticks(1), rig.ticks(5)), ((1, 30), (5, 0)));
    rig.press(HostKey::Escape, None);
    assert!(!rig.player.atom.is_pasting());
}
