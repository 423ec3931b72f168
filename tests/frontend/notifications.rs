//! Which message shows, and for how long.

use std::time::Duration;

use atom::frontend::notifications::Notifications;

use crate::rig::{Rig, notifications};

fn shown_at(notifications: &mut Notifications, millis: u64) -> &str {
    notifications.update(Duration::from_millis(millis));
    notifications.showing().map_or("", |message| &message.text)
}

#[test]
fn a_message_stays_for_its_reading_time_unless_another_comes() {
    let mut notifications = notifications();
    notifications.tell("first");
    assert_eq!(shown_at(&mut notifications, 0), "first");
    notifications.tell("never shown");
    notifications.tell("0123456789");
    assert_eq!(shown_at(&mut notifications, 100), "0123456789");
    let revision = notifications.revision();
    assert_eq!(shown_at(&mut notifications, 3_699), "0123456789");
    assert_eq!(notifications.revision(), revision);
    assert_eq!(shown_at(&mut notifications, 3_700), "");
    assert_ne!(notifications.revision(), revision);
}

#[test]
fn each_warning_gets_time_to_be_read() {
    let mut notifications = notifications();
    notifications.warn("first");
    notifications.warn("second");
    notifications.tell("third");
    for (millis, text) in [(0, "first"), (2_499, "first"), (2_500, "second"), (5_000, "third")] {
        assert_eq!(shown_at(&mut notifications, millis), text);
    }
}

#[test]
fn an_error_and_a_tape_prompt_are_explained() {
    let mut rig = Rig::at_prompt();
    rig.types("nonsense\n");
    assert_eq!(rig.message(), "ERROR 94: this is not a statement");
    rig.ticks(600);
    rig.types("*cat\n");
    assert_eq!(rig.message(), "Press a key: the tape plays by itself");
}

#[test]
fn a_jam_is_shown_for_as_long_as_it_lasts() {
    let mut rig = Rig::running("10 ?#2800=2;LINK #2800\n");
    for ticks in [20, 600] {
        rig.ticks(ticks);
        assert_eq!(rig.message(), "the CPU has jammed on opcode #02 at #2800; press BREAK, or rewind");
    }
    rig.player.press_break();
    rig.ticks(600);
    assert_eq!(rig.message(), "");
}

#[test]
fn a_jump_to_a_place_that_the_firmware_lacks_is_explained() {
    let mut rig = Rig::running("10 !#3000=#C2794C;LINK #3000\n");
    rig.ticks(30);
    assert!(rig.message().starts_with("the program has jumped to #C279"), "{}", rig.message());
}
