//! Added hardware, from the menus and the shelf.

use super::rig::{Rig, eventually, tests};

tests![
    a_disc_is_inserted_and_a_blank_one_made_and_both_outlast_switching_off,
    a_folder_with_a_menu_is_offered_as_a_card_and_shift_break_starts_it_again
];

fn a_disc_is_inserted_and_a_blank_one_made_and_both_outlast_switching_off() {
    let rig = Rig::at_prompt().with("other.dsk", include_bytes!("../conformance/disc/other.dsk"));
    rig.menu("Atom", 4);
    rig.keys("Right Down Return Left Up Return");
    rig.types("other.dsk\n").keys("Escape");
    rig.menu("Atom", -2);
    rig.types("*dos\n*cat\n").sees("SECOND DRIVE!");
    rig.types("*drive 1\n*save mine 0 1\n");
    let blank = rig.data_file("discs/disc-001.dsk");
    eventually("the save", || std::fs::read(&blank).unwrap()[8..12].to_vec(), |name| name == b"MINE");
}

fn a_folder_with_a_menu_is_offered_as_a_card_and_shift_break_starts_it_again() {
    let rig = Rig::new().with("card/MENU", include_bytes!("../conformance/card/files/HELLO")).started(&["card"]);
    rig.keys("Return").sees("ATOMMC2\n\n>*MENU\nHELLO\n>");
    rig.keys("F12").sees("ATOMMC2\n\n>\n");
    rig.xdotool("keydown shift key F12");
    rig.sees(">*MENU\nHELLO\n>");
    rig.xdotool("keyup shift");
    rig.menu("Atom", -2);
    rig.sees("ATOMMC2\n\n>\n");
    rig.types("*cat\n").sees("CAT\nMENU\n");
}
