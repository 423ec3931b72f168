//! The actions that every front end shares.

use std::time::Duration;

use atom::emulator::Key;
use atom::frontend::actions::{Action, items};
use atom::frontend::commands::{self, Value};
use atom::frontend::controls::Source;
use atom::frontend::input::{HostKey, KeyPress, Modifiers, keys_that_made};
use atom::frontend::text;

use crate::rig::{COUNTER, Rig};

fn value(rig: &Rig, action: Action) -> Value {
    Value::of(action, &rig.player, &rig.settings)
}

#[test]
fn every_action_is_found_by_its_name() {
    assert!(items().all(|item| Action::named(item.action.name()) == Some(item.action)));
}

#[test]
fn quick_load_is_offered_once_there_is_a_state_and_goes_back_to_it() {
    let mut rig = Rig::running(COUNTER);
    rig.ticks(30);
    assert_eq!(value(&rig, Action::QuickLoad), Value::Unavailable);
    let saved = rig.count();
    assert!(commands::perform(&mut rig.player, Action::QuickSave, None).unwrap());
    rig.ticks(30);
    assert_eq!(value(&rig, Action::QuickLoad), Value::Command);
    assert!(commands::perform(&mut rig.player, Action::QuickLoad, None).unwrap());
    assert_eq!(rig.count(), saved);
    assert!(!commands::perform(&mut rig.player, Action::Screenshot, None).unwrap());
}

#[test]
fn the_volume_wraps_round_from_full_but_never_to_it() {
    let mut rig = Rig::at_prompt();
    for (from, direction, to) in [(70, 1, "80%"), (100, 1, "10%"), (0, -1, "0%")] {
        rig.settings.volume = from;
        commands::adjust_setting(&mut rig.settings, Action::Volume, direction);
        assert_eq!(value(&rig, Action::Volume), Value::Choice(to.into()));
    }
}

#[test]
fn control_v_pastes_only_while_the_atom_waits_for_a_key() {
    let press =
        KeyPress { modifiers: Modifiers { control: true, ..Modifiers::default() }, ..KeyPress::new(HostKey::V, None) };
    for (mut rig, action) in [(Rig::at_prompt(), Some(Action::Paste)), (Rig::running(COUNTER), None)] {
        rig.ticks(30);
        assert_eq!(commands::shortcut_for(&rig.player, &rig.settings, &press), action);
    }
}

#[test]
fn a_clicked_shift_lasts_for_one_key_and_each_finger_holds_its_own() {
    let mut rig = Rig::at_prompt();
    let [two, three] = ["2", "3"].map(|name| Key::named(name).unwrap());
    for key in [Key::SHIFT, two, two] {
        rig.player.controls.click(key, Source::Finger(0));
        rig.player.release(Source::Finger(0));
    }
    rig.ticks(20);
    assert!(rig.screen().ends_with(">\"2\n"), "{}", rig.screen());

    rig.player.controls.click(two, Source::Finger(0));
    rig.player.controls.click(three, Source::Finger(1));
    rig.player.release(Source::Finger(0));
    let held = rig.player.controls.keyboard.held();
    assert_eq!([two, three].map(|key| held.contains(key)), [false, true]);
}

#[test]
fn the_status_says_only_what_is_unusual() {
    let mut rig = Rig::at_prompt();
    let labels = |rig: &Rig, is_muted| {
        let mut labels = Vec::new();
        rig.player.status().for_each_label(is_muted, |_, label| labels.push(label.to_string()));
        labels
    };
    assert!(labels(&rig, false).is_empty());
    rig.player.playback.speed = 0.5;
    assert_eq!(labels(&rig, true), ["Muted", "50%"]);
}

#[test]
fn an_age_is_given_in_its_largest_unit() {
    let ages = [59, 60, 7_300, 86_400].map(|seconds| text::age(Duration::from_secs(seconds)));
    assert_eq!(ages, ["Just now", "1 minute ago", "2 hours ago", "1 day ago"]);
}

#[test]
fn composed_text_is_typed_as_its_keys_were_pressed() {
    for (text, keys) in [("A\u{308}B", "\"AB"), ("2²", "2^2"), ("¨", "\""), ("e\u{302}", "^e"), ("\u{301}", "'")] {
        assert_eq!(String::from_iter(keys_that_made(text)), keys);
    }
}

#[test]
fn the_copied_screen_has_no_codes() {
    let mut rig = Rig::at_prompt();
    rig.player.atom.poke(0x8000, &[b' '; 512]);
    rig.player.atom.poke(0x8000, &[0x01, 0xB1, 0x7F, 0x40, 0x41, 0x82]);
    rig.player.atom.poke(0x8040, &[b'>', 0xA0]);
    assert_eq!(text::screen(&rig.player.atom), "A1█ ▒b\n\n>\n");
}
