//! The disc drives as a person works them.

use std::sync::Arc;

use atom::emulator::SECOND;
use atom::frontend::drives::{Control, describe};
use atom::frontend::program::Program;
use atom::media::Tape;
use atom::storage::Memory;

use crate::rig::Rig;

fn with_blank_disc() -> Rig {
    let mut rig = Rig::at_prompt();
    rig.player.atom.set_storage(Some(Arc::new(Memory::default())));
    rig.player.work_drive(0, Control::NewBlank).unwrap();
    rig.types("*dos\n");
    rig
}

fn files_on(rig: &mut Rig, image: &str) -> Vec<String> {
    rig.player.atom.flush_files();
    let disc = Tape::from_bytes(image, &rig.player.data.0.read(image.as_ref(), u64::MAX).unwrap()).unwrap();
    disc.files().iter().map(atom::media::AtomFile::printable_name).collect()
}

#[test]
fn a_new_disc_is_a_file_that_can_be_written_protected_and_ejected() {
    let mut rig = with_blank_disc();
    rig.types("*title mine\n");
    rig.types("*save one 0 1\n");
    assert_eq!(describe(&rig.player.atom, 0), Some(("disc-001.dsk".into(), "MINE".into())));
    rig.player.work_drive(0, Control::Protect).unwrap();
    rig.types("*save two 0 1\n");
    assert!(rig.screen().contains("DISK PROT"), "{}", rig.screen());
    rig.player.work_drive(0, Control::Eject).unwrap();
    assert_eq!(Control::all_for(&rig.player.atom, 0), [Control::Insert, Control::NewBlank]);
    assert_eq!(files_on(&mut rig, "discs/disc-001.dsk"), ["ONE"]);
}

#[test]
fn the_catalogue_of_a_disc_that_was_taken_out_is_not_written_to_the_next() {
    let mut rig = with_blank_disc();
    rig.types("*save one 0 1\n");
    rig.player.work_drive(0, Control::NewBlank).unwrap();
    rig.types("*save two 0 1\n");
    assert_eq!(files_on(&mut rig, "discs/disc-001.dsk"), ["ONE"]);
    assert_eq!(files_on(&mut rig, "discs/disc-002.dsk"), ["TWO"]);
}

#[test]
fn the_next_machine_finds_what_has_only_just_been_written() {
    let mut rig = with_blank_disc();
    rig.player.atom.paste("*SAVE ONE 0 1\n");
    rig.player.atom.run_until(SECOND, |atom| !atom.is_pasting() && atom.is_idle());
    let storage = rig.player.data.0.clone();
    let first_name = || storage.read("discs/disc-001.dsk".as_ref(), 11).unwrap().split_off(8);
    assert_ne!(first_name(), b"ONE");
    let start = |_: &mut _| {
        assert_eq!(first_name(), b"ONE");
        Ok(())
    };
    rig.player.switch_to(Program::none(), start).unwrap();
}

#[test]
fn a_copy_has_the_files_and_takes_the_changes() {
    let mut rig = with_blank_disc();
    rig.types("*save one 0 1\n");
    rig.player.atom.flush_files();
    rig.player.atom.detach_discs();
    assert!(Control::all_for(&rig.player.atom, 0).contains(&Control::Copy));
    rig.player.work_drive(0, Control::Copy).unwrap();
    rig.types("*save two 0 1\n");
    assert_eq!(files_on(&mut rig, "discs/disc-002.dsk"), ["ONE", "TWO"]);
}

#[test]
fn a_transfer_is_hurried_and_rewinding_takes_the_disc_back_but_not_its_file() {
    let mut rig = with_blank_disc();
    rig.ticks(20);
    rig.player.paste("*SAVE BIG 4000 8000\n").unwrap();
    assert!(rig.ticks(30).1 > 60 && rig.player.atom.is_idle());
    rig.player.rewind.start(None);
    rig.ticks(1);
    assert!(rig.player.atom.drive(0).unwrap().disc == &atom::media::internal::blank_disc());
    assert_eq!(files_on(&mut rig, "discs/disc-001.dsk"), ["BIG"]);
}
