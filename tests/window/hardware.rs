//! Added hardware, from the menus and the shelf.

use super::rig::{Rig, SETTINGS, eventually, tests};

tests![
    a_test_recorded_with_a_rom_from_the_settings_passes_without_them,
    the_machine_menu_is_remembered_by_windows_and_not_by_other_runs,
    settings_name_files_from_home_or_their_own_folder_and_flags_come_first,
    a_disc_is_inserted_and_a_blank_one_made_and_both_outlast_switching_off,
    a_program_that_lies_over_the_disc_controller_gets_a_machine_without_it,
    the_card_of_a_strangers_state_gives_way_to_the_menus_at_switch_on,
    a_disc_that_has_gone_is_not_forgotten_when_something_else_is_chosen,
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

fn a_program_that_lies_over_the_disc_controller_gets_a_machine_without_it() {
    // At #0A00: LDA #'%', JSR OSWRCH, JMP OSWRCH.
    let image = b"LOW\0\0\0\0\0\0\0\0\0\0\0\0\0\x00\x0A\x00\x0A\x08\x00\xA9%\x20\xF4\xFF\x4C\xF4\xFF";
    let rig = Rig::new().with(SETTINGS, "[machine]\ndiscs = true\n").with("code.atm", image);
    rig.atom().args(["convert", "code.atm", "low.dsk"]).output().unwrap();
    let rig = rig.started(&["--basic"]);
    rig.sees("\n>");
    rig.keys("F3").types("low.dsk\n").sees("%%");
}

fn the_card_of_a_strangers_state_gives_way_to_the_menus_at_switch_on() {
    let rig = Rig::new().with(SETTINGS, "[machine]\ncard = '~/mine'\n").with("mine/MINE", "").with("theirs/THEIRS", "");
    rig.atom().args(["--headless", "--card", "theirs", "--save-state", "theirs.atomstate"]).output().unwrap();
    let rig = rig.started(&["theirs.atomstate"]);
    rig.types("*cat\n").sees("THEIRS");
    rig.menu("Atom", -2);
    rig.sees("ATOMMC2\n\n>\n");
    rig.types("*cat\n").sees("MINE");
}

fn a_disc_that_has_gone_is_not_forgotten_when_something_else_is_chosen() {
    let rig = Rig::new().with(SETTINGS, "[machine]\ndiscs = true\ndisc = 'gone.dsk'\n").started(&["--basic"]);
    rig.warns("gone.dsk");
    rig.keys("F1 m minus");
    let read = || std::fs::read_to_string(rig.path(SETTINGS)).unwrap();
    assert!(eventually("the new RAM", read, |settings| settings.contains("12K")).contains("gone.dsk"));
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

const PROBE: &str = "p.&?#9800,&?#a000,&?#bfff\n";

fn the_machine_menu_is_remembered_by_windows_and_not_by_other_runs() {
    let mut rig = Rig::at_prompt().with("tools.rom", [7]).with("card/HELLO", "");
    rig.keys("F1 m minus Down Down Down Return");
    rig.types("tools\n").keys("Down Return");
    rig.types("card\n").keys("Tab Down Down Return Down Down Return");
    rig.sees("ATOMMC");
    rig.types(PROBE).sees("98       7      B0");
    rig.close();

    rig.start(&["--basic"]);
    rig.sees("ATOMMC");
    rig.types("*cat\n").sees("HELLO");
    rig.types(PROBE).sees("98       7      B0");
    let headless = rig.atom().args(["--headless", "--type", &PROBE.to_uppercase()]).output().unwrap();
    assert!(String::from_utf8(headless.stdout).unwrap().contains("0      A0      BF"));
}

fn settings_name_files_from_home_or_their_own_folder_and_flags_come_first() {
    let settings = "[machine]\nram = '2k'\nown_firmware = true\nrom_dir = 'gone'\nutility_rom = 'tools.rom'\n\
        discs = true\ndisc = '~/other.dsk'\n";
    let rig = Rig::new().with(SETTINGS, settings).with(".config/atom/tools.rom", [7]);
    let rig = rig.with("other.dsk", include_bytes!("../conformance/disc/other.dsk"));
    let rig = rig.started(&["--basic", "--ram", "full"]);
    rig.warns("goes without one of its settings");
    rig.types(PROBE).sees("0       7      BF");
    rig.types("*dos\n*cat\n").sees("SECOND DRIVE!");
    assert_eq!(std::fs::read_to_string(rig.path(SETTINGS)).unwrap(), settings);
}

fn a_test_recorded_with_a_rom_from_the_settings_passes_without_them() {
    let rig = Rig::new().with(SETTINGS, "[machine]\nutility_rom = '~/tools.rom'\n").with("tools.rom", [7]);
    let rig = rig.started(&["--basic"]);
    rig.sees("\n>");
    rig.menu("Capture", -1);
    rig.types(PROBE).sees("0       7      BF");
    rig.menu("Capture", -1);
    let script = rig.data_file("captures/basic-001.atomtest");
    assert!(rig.atom().arg("test").arg(script).output().unwrap().status.success());
}
