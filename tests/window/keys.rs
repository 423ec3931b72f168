//! Typing, and holding keys for games.

use super::rig::{Rig, SETTINGS, eventually, tests};

tests![
    fast_and_overlapping_typing_loses_nothing,
    every_character_can_be_typed_on_other_layouts["setxkbmap"],
    a_dead_key_types_its_accent_and_spares_the_next_key["setxkbmap"],
    a_dead_key_still_makes_accents_in_a_file_name["setxkbmap"],
    layouts_with_no_latin_letters_type_and_keep_the_shortcuts["setxkbmap"],
    the_layout_is_followed_as_it_is_switched["setxkbmap"],
    a_shortcut_takes_its_shift_back,
    letters_are_capitals_with_caps_lock_and_inverse_with_shift,
    held_keys_read_as_held_until_the_focus_goes,
    a_key_that_a_us_keyboard_lacks_can_be_held["setxkbmap"],
    the_positional_layout_ignores_the_key_caps["setxkbmap"],
    the_arrow_keys_are_the_joystick,
    the_arrow_keys_are_a_built_in_games_own_keys,
    a_key_is_remapped_from_the_menu,
    a_key_is_remapped_for_one_program,
    the_picture_of_the_keyboard_can_be_clicked,
];

/// Shows the number of the key that is down, then SHIFT and CTRL, then REPT.
const SCANNER: &str = "10 DIM P(-1);PRINT $21;K=P\n20[JSR #FE71;STY #80;RTS;]\n30 PRINT $6 $12;@=4\n\
    40 DO LINK K;PRINT $30 \"KEY\" ?#80,?#B001/64,?#B002&64;UNTIL 0\n";
const NO_KEY: &str = "KEY 255   3  64";

fn fast_and_overlapping_typing_loses_nothing() {
    let rig = Rig::at_prompt();
    rig.types("10 for i=1 to 3\n20 print \"aabb\" i*1100'\n30 next;end\nrun\n");
    rig.sees(">RUN\nAABB    1100\nAABB    2200\nAABB    3300\n>");
    rig.xdotool("keydown t keydown h keyup t keydown e sleep 0.2 keydown m keyup h keyup m sleep 0.2 keyup e key 1");
    rig.sees("\n>THEM1\n");
}

fn every_character_can_be_typed_on_other_layouts() {
    for layout in ["de", "fr", "gb"] {
        let mut rig = Rig::new();
        rig.run("setxkbmap", &[layout]);
        rig.start(&["--basic"]);
        rig.types("azqwym 0123456789!\"#$%&'()*+,-./:;<=>?@[\\]");
        rig.sees(">AZQWYM 0123456789!\"#$%&'()*+,-.\n/:;<=>?@[\\]\n");
    }
}

/// Presses keys, named by X11's codes for their places, on each layout in turn. Each must type its text.
fn types_on_layouts(rig: &Rig, cases: &[(&str, &str, &str)]) {
    let mut line = String::from(">");
    for (layout, keys, text) in cases {
        rig.run("setxkbmap", &layout.split(' ').collect::<Vec<_>>());
        line += text;
        rig.keys(keys).sees(&format!("{line}\n"));
    }
}

fn a_dead_key_types_its_accent_and_spares_the_next_key() {
    // 65 is Space, and 108 is AltGr.
    let cases = [
        ("de", "14 49 11 49 65 12", "5^2^3"),
        ("fr", "34 24 108+19", "^A@"),
        ("se", "shift+35 38 21 65 108+13", "^A'$"),
        ("us intl", "shift+48 26 shift+48 65 65 48 48 shift+15 10", "\"E\" ''^1"),
    ];
    types_on_layouts(&Rig::at_prompt(), &cases);
}

fn a_dead_key_still_makes_accents_in_a_file_name() {
    let mut rig = Rig::new().with("a.bas", "10 END\n").with("tê^.bas", "10 PRINT \"ACCENTED\";END\n");
    rig.run("setxkbmap", &["de"]);
    rig.start(&["--basic"]);
    rig.keys("F3 28 49 26 49 65 Return").sees("ACCENTED");
}

fn layouts_with_no_latin_letters_type_and_keep_the_shortcuts() {
    let cases = [
        ("ru", "46 31 39 28 shift+11 shift+12 47 shift+59 61", "LIST\"#;<."),
        ("gr", "24 25 47 38 shift+47 shift+56", "QW;A:b"),
        ("il", "24 25 26", "QWE"),
        ("ara", "38 56 10", "AB1"),
    ];
    let mut rig = Rig::at_prompt();
    types_on_layouts(&rig, &cases);
    rig.run("setxkbmap", &["gr"]);
    rig.keys("ctrl+shift+24");
    rig.expect_exit();
}

fn the_layout_is_followed_as_it_is_switched() {
    let mut rig = Rig::new();
    // The right Alt switches while it is held. The key after T is Z in German, so that is its Latin letter in Russian too.
    rig.run("setxkbmap", &["ru,de", "-option", "grp:switch"]);
    rig.start(&["--basic"]);
    rig.xdotool("key 29 key 61 keydown 108 key 29 key 61 key 49 keyup 108 key 61");
    rig.sees(">Z.Z-^.\n");
}

fn a_shortcut_takes_its_shift_back() {
    let rig = Rig::running(SCANNER);
    rig.xdotool("keydown Shift_L");
    rig.sees("KEY 255   1  64");
    rig.xdotool("keydown F4");
    rig.sees(NO_KEY);
}

fn letters_are_capitals_with_caps_lock_and_inverse_with_shift() {
    let rig = Rig::at_prompt();
    // 38 and 56 are the places of A and B.
    rig.keys("38 shift+56 Caps_Lock 38 shift+56 Caps_Lock 1 2 BackSpace Prior 38 Prior Left Left Tab Tab 38");
    rig.sees(">AbAb1aA\n");
}

fn held_keys_read_as_held_until_the_focus_goes() {
    let rig = Rig::running(SCANNER);
    let keys = [("z", "58   3  64"), ("Shift_L", "255   1  64"), ("Control_R", "255   2  64"), ("Next", "255   3   0")];
    for (key, reading) in keys {
        rig.sees(NO_KEY);
        rig.xdotool(&format!("keydown {key} sleep 0.3"));
        rig.sees(reading);
        rig.xdotool(&format!("keyup {key}"));
    }
    rig.xdotool("keydown Shift_L keydown space");
    rig.sees("KEY   0   1  64");
    rig.xdotool("windowfocus 0");
    rig.sees(NO_KEY);
}

fn a_key_that_a_us_keyboard_lacks_can_be_held() {
    let mut rig = Rig::new();
    rig.run("setxkbmap", &["gb"]);
    rig.write("scanner.bas", SCANNER);
    rig.start(&["scanner.bas"]);
    rig.sees(NO_KEY);
    rig.xdotool("keydown numbersign sleep 1");
    rig.sees("KEY  19   1  64");
    rig.xdotool("keyup numbersign");
    rig.sees(NO_KEY);
}

fn the_positional_layout_ignores_the_key_caps() {
    let mut rig = Rig::new();
    rig.run("setxkbmap", &["fr"]);
    rig.write(SETTINGS, "layout = \"position\"\n");
    rig.start(&["--basic"]);
    rig.sees("\n>");
    // The places of Q, 1, 2, = and [ on a US keyboard.
    rig.keys("24 10 shift+11 21 34").sees(">Q1\":@\n");
}

fn the_arrow_keys_are_the_joystick() {
    let rig = Rig::running("10 PRINT $12;DO PRINT $30 \"STICK\" ?#B001;UNTIL 0\n");
    rig.sees("STICK     255");
    rig.xdotool("keydown Up keydown Left keydown space");
    rig.sees("STICK     236");
}

fn the_arrow_keys_are_a_built_in_games_own_keys() {
    let rig = Rig::new().started(&["moonlander"]);
    assert!(rig.sees("return starts").contains("OBEY THE WARNINGS"));
    rig.keys("Return");
    // The gauge is drawn, not printed, so this reads the two low bytes of the variable F.
    let fuel = || {
        let atom = rig.machine("moonlander");
        u16::from_le_bytes([atom.peek(0x327), atom.peek(0x342)])
    };
    eventually("a full tank", fuel, |&fuel| fuel == 1250);
    rig.xdotool("keydown Up");
    eventually("fuel to burn", fuel, |&fuel| fuel < 1250);
}

fn open_remapping(rig: &Rig) {
    rig.menu("Keys", 3);
    // Its foot cuts through a whole row of cells, which the narrower menu never does.
    rig.sees(&"~".repeat(32));
}

fn a_key_is_remapped_from_the_menu() {
    let mut rig = Rig::at_prompt();
    open_remapping(&rig);
    rig.keys("Right Return Home Escape Home").sees(">1\n");
    rig.close();
    rig.start(&["--basic"]);
    rig.keys("Home Home").sees(">11\n");
}

fn a_key_is_remapped_for_one_program() {
    let mut rig = Rig::running(SCANNER);
    rig.sees(NO_KEY);
    open_remapping(&rig);
    rig.keys("Right Return z Escape");
    rig.xdotool("keydown z");
    rig.sees("KEY  17   3  64");
    rig.xdotool("keyup z");
    rig.close();
    assert_eq!(std::fs::read_to_string(rig.path(SETTINGS)).unwrap(), "[programs.demo.keys]\nZ = \"1\"\n");
    rig.write("other.bas", SCANNER);
    rig.start(&["other.bas"]);
    rig.xdotool("keydown z");
    rig.sees("KEY  58   3  64");
}

fn the_picture_of_the_keyboard_can_be_clicked() {
    let rig = Rig::at_prompt();
    rig.keys("F4");
    eventually("the keyboard", || rig.screenshot().text(), |text| text.contains('~'));
    // Q, SHIFT, 1 and 1.
    for (x, y) in [(105, 363), (85, 431), (75, 329), (75, 329)] {
        rig.click(x, y);
    }
    rig.keys("F4").sees(">Q!1\n");
}
