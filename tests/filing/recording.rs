//! `--record-tape`.

use assert_cmd::Command;

use crate::{Desk, open};

#[test]
fn an_earlier_recording_is_kept() {
    let desk = Desk::new();
    for name in ["FIRST", "SECOND"] {
        let mut atom = Command::new(env!("CARGO_BIN_EXE_atom"));
        atom.current_dir(desk.folder.path()).args(["--headless", "--dir", ".", "--record-tape", "side.wav", "--type"]);
        atom.arg(format!("SAVE\"{name}\"\n\n")).assert().success();
    }
    let names = ["side.wav.1.bak", "side.wav"].map(|side| open(desk.path(side)).files()[0].printable_name());
    assert_eq!(names, ["FIRST", "SECOND"]);
}
