//! Sessions and slots, and their files in the data folder.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use atom::emulator::SECOND;
use atom::frontend::data_folder::{DataFolder, Slot};
use atom::frontend::input::{HostKey, KeyPress};
use atom::frontend::sessions::Session;
use atom::storage::HostFolder;

use crate::rig::{COUNTER, Rig};

/// The program in the newest session, which must also take keys with no window.
fn kept_listing(rig: &Rig) -> String {
    let mut atom = rig.player.data.machine_in(&Session::list(&rig.player.data)[0].file).unwrap();
    atom.type_text("Z").unwrap();
    atom.run_until_idle(SECOND);
    assert!(atom.screen_text().contains('Z'), "a key is stuck down");
    atom.paste("\nLIST\n");
    atom.run_until_idle(10 * SECOND);
    atom.screen_text().rsplit_once(">LIST").unwrap().1.to_owned()
}

#[test]
fn each_line_is_kept_within_two_seconds_however_steady_the_typing() {
    let mut rig = Rig::at_prompt();
    for number in 1..=3 {
        rig.types(&format!("{number} rem\n"));
        let entered = rig.now;
        // Neither the next line nor a key that is held down puts it off.
        rig.player.key_down(&KeyPress::new(HostKey::A, Some('a')), &rig.settings);
        while rig.now < entered + Duration::from_millis(1500) {
            rig.ticks(1);
        }
        assert!(kept_listing(&rig).contains(&format!("{number} REM\n")), "{number}");
        rig.player.release_all();
        rig.types("\n");
    }
    assert_eq!(rig.files_in("sessions"), ["basic-001.atomstate"]);
}

#[test]
fn a_machine_is_saved_two_seconds_after_it_is_typed_on_and_resumes() {
    let mut rig = Rig::at_prompt();
    rig.ticks(200);
    rig.types("10 rem kept");
    rig.ticks(100);
    assert!(rig.files_in("sessions").is_empty());
    rig.ticks(20);
    assert_eq!(rig.files_in("sessions"), ["basic-001.atomstate"]);

    rig.open("demo.bas", COUNTER.as_bytes()).unwrap();
    rig.player.resume(&Session::list(&rig.player.data)[0]).unwrap();
    assert!(rig.player.program.is_none() && rig.screen().contains(">10 REM KEPT\n"));
}

#[test]
fn a_game_is_saved_only_when_it_is_left() {
    let mut rig = Rig::running(COUNTER);
    rig.types("z");
    rig.ticks(200);
    assert!(rig.files_in("sessions").is_empty());
    rig.open("other.bas", COUNTER.as_bytes()).unwrap();
    let sessions = Session::list(&rig.player.data);
    assert_eq!((sessions.len(), &*sessions[0].program.title, sessions[0].is_own_work()), (1, "demo", false));
}

#[test]
fn a_line_typed_into_a_program_makes_it_the_users_own_work() {
    for (line, name) in [("list\n", "demo"), ("20 rem\n", "basic"), ("   20 rem\n", "basic")] {
        let mut rig = Rig::running("10 END\n");
        rig.types(line);
        rig.ticks(130);
        assert_eq!(rig.files_in("sessions"), [format!("{name}-001.atomstate")]);
    }
}

#[test]
fn old_plays_make_room_but_never_at_the_cost_of_own_work() {
    let mut rig = Rig::running(COUNTER);
    for name in ["basic-001".into()].into_iter().chain((1..=48).map(|number| format!("game-{number:03}"))) {
        rig.player.data.write(Path::new(&format!("sessions/{name}.atomstate")), b"old").unwrap();
    }
    rig.types("z");
    rig.open("other.bas", COUNTER.as_bytes()).unwrap();
    let files = rig.files_in("sessions");
    assert_eq!(files.len(), 49);
    assert_eq!(files[..3], ["basic-001.atomstate", "demo-001.atomstate", "game-002.atomstate"]);
}

#[test]
fn work_that_cannot_be_saved_is_left_only_at_the_second_attempt() {
    let not_a_folder = tempfile::NamedTempFile::new().unwrap();
    let mut rig = Rig::with_storage(HostFolder::new(not_a_folder.path()));
    rig.types("10 rem\n");
    let refusal = format!("{:#}", rig.open("demo.bas", COUNTER.as_bytes()).unwrap_err());
    assert!(refusal.contains("cannot be kept") && refusal.contains("basic-001.atomstate"), "{refusal}");
    assert!(rig.screen().contains("10 REM"));
    rig.player.notifications.tell("the refusal");
    rig.ticks(130);
    assert_eq!(rig.message(), "the refusal");
    rig.types("20 rem\n");
    assert!(rig.player.save_before_leaving().is_err(), "more work gets another warning");
    rig.open("demo.bas", COUNTER.as_bytes()).unwrap();
}

#[test]
fn each_program_has_its_own_slots() {
    let mut rig = Rig::running(COUNTER);
    rig.ticks(10);
    let saved = rig.count();
    rig.player.save_slot(Slot(2)).unwrap();
    assert_eq!(rig.files_in("states/demo"), ["slot-3.atomstate"]);
    rig.ticks(30);
    rig.player.load_slot(rig.player.slot).unwrap();
    assert_eq!((rig.count(), rig.player.rewind.frames()), (saved, 0));
    rig.open("other.bas", COUNTER.as_bytes()).unwrap();
    assert_eq!(rig.player.load_slot(Slot(2)).unwrap_err().to_string(), "slot 3 is empty");
}

#[test]
fn loading_a_slot_keeps_what_was_typed_since() {
    let mut rig = Rig::at_prompt();
    rig.player.save_slot(Slot(0)).unwrap();
    rig.types("10 rem first\n");
    rig.player.load_slot(Slot(0)).unwrap();
    rig.types("10 rem second\n");
    rig.ticks(130);
    let screen = |session: &Session| rig.player.data.machine_in(&session.file).unwrap().screen_text();
    let screens: Vec<_> = Session::list(&rig.player.data).iter().map(screen).collect();
    assert!(screens[0].contains("SECOND") && screens[1].contains("FIRST"), "{screens:?}");
}

#[test]
fn a_damaged_slot_is_named_and_changes_nothing() {
    let mut rig = Rig::at_prompt();
    rig.player.data.write(Path::new("states/basic/slot-1.atomstate"), b"rubbish").unwrap();
    rig.types("here");
    assert!(
        format!("{:#}", rig.player.load_slot(Slot(0)).unwrap_err()).contains("slot-1.atomstate: not a saved state")
    );
    assert!(rig.screen().contains(">HERE"));
}

#[test]
fn windows_that_number_a_file_at_once_each_get_their_own() {
    let folder = tempfile::tempdir().unwrap();
    let data = DataFolder(Arc::new(HostFolder::new(folder.path())));
    std::thread::scope(|scope| {
        for _ in 0..8 {
            scope.spawn(|| data.write_numbered("sessions", "basic", "atomstate", b"").unwrap());
        }
    });
    assert_eq!(data.files_in("sessions").count(), 8);
}
