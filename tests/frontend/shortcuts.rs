//! The keys that work the front end itself.

use atom::frontend::actions::{Action, items};
use atom::frontend::input::{HostKey, KeyPress, Modifiers};
use atom::frontend::shortcuts::Shortcuts;

#[test]
fn every_default_shortcut_is_valid_and_is_used_once() {
    let shortcuts = Shortcuts::default();
    for item in items() {
        assert_eq!(shortcuts.label(item.action), item.shortcut, "{}", item.name);
    }
}

#[test]
fn the_closest_chord_wins_and_a_held_shift_spoils_none() {
    let action = |key, shift, control| {
        let modifiers = Modifiers { shift, control, command: false };
        Shortcuts::default().action_for(&KeyPress { modifiers, ..KeyPress::new(key, None) })
    };
    assert_eq!(action(HostKey::F6, false, false), Some(Action::Pause));
    assert_eq!(action(HostKey::F6, true, false), Some(Action::Step));
    assert_eq!(action(HostKey::F12, true, true), Some(Action::Break));
    assert_eq!(action(HostKey::Q, false, true), None);
}

#[test]
fn a_shortcut_uses_only_the_modifiers_of_its_chord() {
    let modifiers = Modifiers { shift: true, control: true, command: false };
    let used = |key| Shortcuts::default().modifiers_used(&KeyPress { modifiers, ..KeyPress::new(key, None) });
    assert_eq!(used(HostKey::M), modifiers);
    assert_eq!(used(HostKey::F10), Modifiers { control: false, ..modifiers });
    assert_eq!(used(HostKey::F12), Modifiers::default());
}
