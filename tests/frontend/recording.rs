//! Recording a play as a test.

use std::fs;

use atom::emulator::Firmware;
use atom::script::{Pictures, Script, run_case};
use atom::storage::HostFolder;

use crate::rig::Rig;

#[test]
fn a_recorded_play_passes_and_fails_with_another_key() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = Rig::with_storage(HostFolder::new(folder.path()));
    rig.player.start_test();
    rig.types("lost");
    rig.player.press_break();
    rig.types("print rnd\n");
    rig.player.end_test();

    let path = folder.path().join("captures/basic-001.atomtest");
    let passes = || {
        let script = Script::open(&path).unwrap();
        run_case(&script.cases[0], &Firmware::default(), Pictures::Compare, None).passed()
    };
    assert!(passes());
    fs::write(&path, fs::read_to_string(&path).unwrap().replace(" N\n", " M\n")).unwrap();
    assert!(!passes());
}

#[test]
fn what_a_script_could_not_repeat_ends_the_recording() {
    let changes: [fn(&mut Rig); 3] = [
        |rig| rig.player.paste("X").unwrap(),
        |rig| rig.player.rewind.start(None),
        |rig| rig.player.emulator_mut().eject_tape(),
    ];
    for change in changes {
        let mut rig = Rig::at_prompt();
        rig.player.start_test();
        assert!(rig.player.status().is_recording);
        change(&mut rig);
        rig.ticks(1);
        assert_eq!(rig.files_in("captures"), ["basic-001.atomstate", "basic-001.atomtest", "basic-001.png"]);
        assert_eq!((rig.player.status().is_recording, rig.message()), (false, "Saved captures/basic-001.atomtest"));
    }
}
