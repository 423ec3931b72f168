//! The host's keys, played to the real firmware.

use std::collections::BTreeMap;

use atom::emulator::{Emulator, Key, Keystroke, SECOND};
use atom::frontend::controls::{Context, Controls, Source};
use atom::frontend::input::{Button, HostKey, KeyPress, Modifiers};
use atom::frontend::settings::{Layout, Settings};

#[derive(Default)]
struct Bench {
    emulator: Emulator,
    controls: Controls,
    settings: Settings,
    pad: BTreeMap<Button, Keystroke>,
}

impl Bench {
    /// A machine that has been given these lines, and has had a second to get on with them.
    fn after(lines: &str) -> Self {
        let mut bench = Self::default();
        bench.emulator.run_until_idle(2 * SECOND);
        bench.emulator.paste(lines);
        bench.run(60);
        bench.emulator.take_output();
        bench
    }

    fn run(&mut self, frames: u32) {
        for _ in 0..frames {
            self.controls.apply(&mut self.emulator);
            self.emulator.run_frames(1);
        }
    }

    fn down(&mut self, name: &str, character: Option<char>) {
        self.press(KeyPress::new(HostKey::named(name).unwrap(), character));
    }

    fn press(&mut self, press: KeyPress) {
        let context = Context { settings: &self.settings, program: "game", pad: &self.pad, emulator: &self.emulator };
        self.controls.key_down(&press, &context);
    }

    fn up(&mut self, name: &str) {
        self.controls.release(Source::Host(HostKey::named(name).unwrap()));
    }

    fn tap(&mut self, names: &str) {
        for name in names.split(' ') {
            self.down(name, name.parse().ok());
            self.up(name);
        }
    }

    fn button(&mut self, button: Button) {
        let context = Context { settings: &self.settings, program: "game", pad: &self.pad, emulator: &self.emulator };
        self.controls.button_down(button, &context);
    }

    fn output(&mut self) -> String {
        self.run(150);
        String::from_utf8(self.emulator.take_output()).unwrap().replace("\n\r", "\n")
    }

    /// The keys that are down in the next frame.
    fn matrix(&mut self) -> String {
        let keys = self.controls.apply(&mut self.emulator).keys;
        self.emulator.run_frames(1);
        Key::all().filter(|&key| keys.contains(key)).map(Key::name).collect::<Vec<_>>().join(" ")
    }
}

const SCANNING_GAME: &str = "DO LINK#FE71;U.0\n";
const JOYSTICK_GAME: &str = "DO ?#80=?#B001;U.0\n";

#[test]
fn overlapping_keys_arrive_once_each_at_any_pace() {
    let text = ["H", "E", "L", "O", "1", "E", "Q", "3", "H", "G", "L", "O"];
    for (frames_apart, overlap) in
        [0, 1, 2, 5, 7, 8, 9, 10, 13].into_iter().flat_map(|frames| (0..3).map(move |overlap| (frames, overlap)))
    {
        let mut bench = Bench::after("");
        for step in 0..text.len() + overlap {
            if let Some(name) = text.get(step) {
                bench.down(name, name.parse().ok());
            }
            bench.run(frames_apart);
            if let Some(oldest) = step.checked_sub(overlap) {
                bench.up(text[oldest]);
            }
        }
        assert_eq!(bench.output(), text.concat(), "{frames_apart} frames apart, {overlap} more held");
    }
}

#[test]
fn typing_ahead_of_a_busy_machine_is_kept() {
    let mut bench = Bench::after("10 FOR I=1 TO 60;WAIT;NEXT;END\n");
    bench.tap("R U N Enter A A");
    bench.run(60);
    bench.tap("Q B");
    assert_eq!(bench.output(), "RUN\n>AAQB");
}

#[test]
fn a_program_that_rests_on_a_row_with_no_keys_loses_no_typing() {
    let mut bench = Bench::after("DO?#B000=15;WAIT;WAIT;WAIT;WAIT;?#B000=0;LINK#FFE6;U.0\n");
    bench.tap("P A G E S");
    assert_eq!(bench.output(), "PAGES");
}

#[test]
fn the_prompt_is_known_after_switching_on_and_after_a_program_but_input_is_not_it() {
    for (lines, expected) in [("", true), ("10 END\nRUN\n", true), ("X\n", true), ("INPUT A\n", false)] {
        assert_eq!(Bench::after(lines).emulator.is_at_prompt(), expected, "{lines}");
    }
}

#[test]
fn keys_played_in_a_game_do_not_reach_the_prompt() {
    for game in [SCANNING_GAME, JOYSTICK_GAME] {
        let mut bench = Bench::after(game);
        bench.tap("Z X Q");
        bench.down("G", Some('g'));
        bench.run(30);
        bench.tap("Esc");
        assert_eq!(bench.output(), ">");
        bench.tap("A");
        assert_eq!(bench.output(), "A");
    }
}

#[test]
fn joystick_keys_played_in_a_short_game_do_not_reach_the_prompt() {
    for (name, frames) in [("G", 20), ("Right", 1)] {
        let mut bench = Bench::after("10 FOR I=1 TO 60;K=?#B001;WAIT;NEXT;END\n");
        bench.pad = [(Button::Right, "G".parse().unwrap())].into();
        bench.tap("R U N Enter");
        bench.run(45);
        bench.tap("Q");
        bench.down(name, None);
        bench.run(frames);
        bench.up(name);
        bench.tap("3");
        assert_eq!(bench.output(), "RUN\n>", "{name}");
        bench.tap("G");
        assert_eq!(bench.output(), "G");
    }
}

#[test]
fn a_game_sees_keys_for_as_long_as_they_are_held() {
    let mut bench = Bench::after(SCANNING_GAME);
    for name in ["Z", "LeftShift", "LeftCtrl", "PageDown", "."] {
        bench.down(name, None);
    }
    assert_eq!(bench.matrix(), "Z CTRL SHIFT REPT");
    bench.run(400);
    bench.up("Z");
    assert_eq!(bench.matrix(), "CTRL SHIFT REPT");
    bench.controls.release_all();
    assert_eq!(bench.matrix(), "");
}

#[test]
fn a_game_sees_each_of_several_taps_within_one_frame() {
    let mut bench = Bench::after(SCANNING_GAME);
    bench.tap("A A B");
    assert_eq!([(); 14].map(|()| bench.matrix()).join(","), "A,A,A,A,,A,A,A,A,B,B,B,B,");
}

#[test]
fn characters_follow_the_cap_and_case_follows_shift() {
    let mut bench = Bench::after("");
    bench.down("A", Some('A'));
    bench.down("=", Some('='));
    bench.down("LeftShift", None);
    for (name, character) in [(";", ':'), ("2", '@'), ("B", 'b'), ("3", '£')] {
        bench.down(name, Some(character));
    }
    assert_eq!(bench.output(), "A=:@b#");
}

#[test]
fn a_layout_with_no_latin_letters_types_as_a_us_one_but_keeps_its_symbols() {
    let mut bench = Bench::after("");
    let keys = [("L", 'д'), ("Q", ';'), (";", '΄'), ("/", '.'), ("7", '۷'), ("2", '"'), ("3", '№'), (",", 'Б')];
    for (index, (name, character)) in keys.into_iter().enumerate() {
        let (key, modifiers) = (HostKey::named(name).unwrap(), Modifiers { shift: index >= 5, ..Modifiers::default() });
        bench.press(KeyPress { is_non_latin_layout: true, modifiers, ..KeyPress::new(key, Some(character)) });
    }
    assert_eq!(bench.output(), "LQ;.7\"#<");
}

#[test]
fn both_turkish_keys_for_i_type_it() {
    let mut bench = Bench::after("");
    bench.press(KeyPress::new(HostKey::Other(31), Some('ı')));
    bench.down("I", Some('i'));
    assert_eq!(bench.output(), "II");
}

#[test]
fn the_space_that_ends_a_dead_key_is_not_typed_but_is_played() {
    let space = KeyPress { composed: Some('^'), ..KeyPress::new(HostKey::Space, Some(' ')) };
    let mut bench = Bench::after("");
    bench.down("6", Some('^'));
    bench.press(space);
    bench.tap("2");
    assert_eq!(bench.output(), "^2");

    let mut bench = Bench::after(SCANNING_GAME);
    bench.press(space);
    assert_eq!(bench.matrix(), "SPACE");
}

#[test]
fn a_game_is_not_shown_the_shift_of_a_shortcut() {
    let shift = Modifiers { shift: true, ..Modifiers::default() };
    let mut bench = Bench::after(SCANNING_GAME);
    for _ in 0..2 {
        bench.down("LeftShift", None);
        assert_eq!([(); 15].map(|()| bench.matrix()).concat(), "");
        bench.controls.keyboard.withdraw(shift);
        assert_eq!([(); 30].map(|()| bench.matrix()).concat(), "");
        bench.up("LeftShift");
    }
    // A tap is play, and from then on SHIFT is shown at once, until a shortcut takes it back.
    bench.tap("LeftShift");
    assert_eq!([(); 5].map(|()| bench.matrix()).join(","), "SHIFT,SHIFT,SHIFT,SHIFT,");
    bench.down("LeftShift", None);
    assert_eq!(bench.matrix(), "SHIFT");
    bench.controls.keyboard.withdraw(shift);
    assert_eq!(bench.matrix(), "");
}

#[test]
fn the_positional_layout_and_remapping_move_keys() {
    let mut bench = Bench::after("");
    bench.settings.layout = Layout::Position;
    bench.settings.remapping.keys.insert(HostKey::Q, "?".parse().unwrap());
    bench.tap("= [ Q");
    bench.down("LeftShift", None);
    bench.tap("2 8 =");
    assert_eq!(bench.output(), ":@?\"(*");
}

#[test]
fn lock_rept_and_screen_editing_work() {
    let mut bench = Bench::after("");
    bench.tap("PageUp A PageUp B Left Left Tab Tab");
    assert_eq!(bench.output(), "aBaB");
    bench.down("PageDown", None);
    bench.down("C", Some('c'));
    bench.run(40);
    bench.controls.release_all();
    assert_eq!(bench.output(), "CCCCCC");
}

#[test]
fn the_pad_and_the_arrows_are_the_joystick_in_a_program_that_reads_only_that() {
    let mut bench = Bench::after(JOYSTICK_GAME);
    bench.button(Button::Fire);
    bench.down("Left", None);
    bench.run(2);
    assert_eq!(bench.emulator.peek(0x80), 0b1111_1100);

    let mut bench = Bench::after(SCANNING_GAME);
    bench.down("Left", None);
    assert_eq!(bench.matrix(), "RIGHT SHIFT");
}

#[test]
fn the_pad_and_the_arrows_press_a_programs_own_keys_but_not_at_the_prompt() {
    let mut bench = Bench::after(SCANNING_GAME);
    bench.pad = [(Button::Left, "Z".parse().unwrap()), (Button::Fire, Key::SHIFT.into())].into();
    bench.button(Button::Fire);
    bench.down("Left", None);
    assert_eq!(bench.matrix(), "Z SHIFT");
    bench.controls.release_all();
    bench.tap("Esc");
    bench.run(30);
    bench.tap("Left");
    assert_eq!(bench.output(), ">");
}

#[test]
fn a_programs_remapping_beats_its_own_keys_and_ends_at_the_prompt() {
    let mut bench = Bench::after(SCANNING_GAME);
    bench.pad = [(Button::Fire, "X".parse().unwrap())].into();
    bench.settings.remapping.keys.insert(HostKey::A, "B".parse().unwrap());
    let own = bench.settings.programs.entry("game".into()).or_default();
    own.keys.insert(HostKey::A, "C".parse().unwrap());
    own.pad = [(Button::Fire, Key::REPT.into()), (Button::Left, "Z".parse().unwrap())].into();
    bench.button(Button::Fire);
    bench.down("Left", None);
    bench.down("A", Some('a'));
    assert_eq!(bench.matrix(), "Z C REPT");
    bench.controls.release_all();
    bench.tap("Esc");
    bench.run(30);
    bench.tap("A");
    assert_eq!(bench.output(), ">B");
}
