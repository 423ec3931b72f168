//! Discs in the drives: their files on the host, saved states, and going back in time.

use std::fs;
use std::path::{Path, PathBuf};

use atom::emulator::{Emulator, Origin, SECOND};
use atom::media::Tape;
use atom::storage::ImageFile;
use tempfile::TempDir;

use crate::laziness::assert_lazy_equals_stepped;
use crate::states::assert_restores_anywhere;
use crate::{booted, enter, finish, in_tests, notices};

/// A folder with `a.dsk` in it, which holds CODE and NOTE.
struct Shelf(TempDir);

impl Shelf {
    fn new() -> Self {
        let shelf = Self(tempfile::tempdir().unwrap());
        fs::write(shelf.path("a.dsk"), original()).unwrap();
        shelf
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// A machine that may write to the host, and has no disc.
    fn machine(&self) -> Emulator {
        let mut atom = booted();
        atom.set_folder(Some(self.path("saves")));
        atom
    }

    fn machine_with_disc(&self) -> Emulator {
        let mut atom = self.machine();
        insert(&mut atom, 0, &self.path("a.dsk"));
        enter(&mut atom, "*DOS");
        enter(&mut atom, "*NOMON");
        atom
    }

    /// Each host file, with the files on it.
    fn contents(&self) -> Vec<String> {
        let describe = |entry: fs::DirEntry| {
            let disc = Tape::from_bytes("any.dsk", &fs::read(entry.path()).unwrap()).unwrap();
            let names: Vec<_> = disc.files().iter().map(atom::media::AtomFile::printable_name).collect();
            format!("{}: {}", entry.file_name().display(), names.join(" "))
        };
        let mut contents: Vec<_> = fs::read_dir(self.0.path()).unwrap().flatten().map(describe).collect();
        contents.sort();
        contents
    }
}

fn original() -> Vec<u8> {
    fs::read(in_tests("conformance/disc/other.dsk")).unwrap()
}

fn insert(atom: &mut Emulator, drive: usize, path: &Path) {
    let disc = Tape::open(path).unwrap().only_disc().unwrap().clone();
    atom.insert_disc(drive, disc, Origin::File(ImageFile::on_host(path))).unwrap();
}

/// Gives the file time to follow the disc.
fn save(atom: &mut Emulator, name: &str) -> String {
    let reply = enter(atom, &format!("*SAVE {name} C000 C200"));
    atom.run_cycles(SECOND / 2);
    reply
}

#[test]
fn writes_reach_the_image_and_the_original_is_kept_once_over_all_runs() {
    let shelf = Shelf::new();
    let mut atom = shelf.machine_with_disc();
    enter(&mut atom, "*CAT");
    atom.flush_files();
    assert_eq!(shelf.contents(), ["a.dsk: CODE NOTE"], "reading writes nothing");

    save(&mut atom, "ONE");
    save(&mut atom, "TWO");
    assert_eq!(notices(&mut atom), [format!("saved {}; the old one is a.dsk.1.bak", shelf.path("a.dsk").display())]);
    save(&mut shelf.machine_with_disc(), "THREE");
    assert_eq!(shelf.contents(), ["a.dsk.1.bak: CODE NOTE", "a.dsk: CODE NOTE ONE TWO THREE"]);
    assert_eq!(fs::read(shelf.path("a.dsk.1.bak")).unwrap(), original());
}

#[test]
fn the_image_never_holds_half_of_a_save() {
    let shelf = Shelf::new();
    let mut atom = shelf.machine_with_disc();
    let mut seen = vec![original()];
    atom.paste("*SAVE BIG C000 D000\n");
    for _ in 0..180 {
        atom.run_frames(1);
        seen.push(fs::read(shelf.path("a.dsk")).unwrap());
        seen.dedup();
    }
    assert_eq!(seen.len(), 2);
    assert!(seen[1].ends_with(include_bytes!("../../roms/abasic.rom")));
}

#[test]
fn what_another_program_wrote_meanwhile_is_kept_too() {
    let shelf = Shelf::new();
    let (mut first, mut second) = (shelf.machine_with_disc(), shelf.machine_with_disc());
    save(&mut first, "ONE");
    save(&mut second, "TWO");
    assert_eq!(shelf.contents(), ["a.dsk.1.bak: CODE NOTE", "a.dsk.2.bak: CODE NOTE ONE", "a.dsk: CODE NOTE TWO"]);
}

#[test]
fn going_back_in_time_writes_nothing_and_loses_nothing() {
    let shelf = Shelf::new();
    let (mut atom, mut snapshot) = (shelf.machine_with_disc(), Vec::new());
    atom.snapshot_into(&mut snapshot);
    save(&mut atom, "ONE");
    atom.restore(&snapshot).unwrap();
    save(&mut atom.read_only_copy(), "COPY");
    assert!(!enter(&mut atom, "*CAT").contains("ONE"));
    atom.flush_files();
    assert_eq!(shelf.contents(), ["a.dsk.1.bak: CODE NOTE", "a.dsk: CODE NOTE ONE"]);
    save(&mut atom, "TWO");
    assert_eq!(shelf.contents(), ["a.dsk.1.bak: CODE NOTE", "a.dsk.2.bak: CODE NOTE ONE", "a.dsk: CODE NOTE TWO"]);
}

#[test]
fn a_disc_is_protected_if_its_file_is_read_only_or_in_the_other_drive() {
    let shelf = Shelf::new();
    let mut atom = shelf.machine_with_disc();
    insert(&mut atom, 1, &shelf.path("a.dsk"));
    assert!(notices(&mut atom)[0].ends_with("a.dsk: the disc is write-protected: it is in the other drive too"));
    enter(&mut atom, "*DRIVE 1");
    assert!(save(&mut atom, "ONE").starts_with("DISK PROT"));

    let mut permissions = fs::metadata(shelf.path("a.dsk")).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(shelf.path("a.dsk"), permissions).unwrap();
    let mut atom = shelf.machine_with_disc();
    assert!(notices(&mut atom)[0].ends_with("a.dsk: the disc is write-protected: the file is read-only"));
    assert!(save(&mut atom, "ONE").starts_with("DISK PROT"));
    assert_eq!(shelf.contents(), ["a.dsk: CODE NOTE"]);
}

#[test]
fn a_state_holds_its_disc_and_writes_only_to_a_file_that_is_still_the_same() {
    let shelf = Shelf::new();
    let state = shelf.machine_with_disc().save_state();
    let resumed = || {
        let mut atom = shelf.machine();
        atom.load_state(&state).unwrap();
        atom
    };
    save(&mut resumed(), "ONE");

    let mut atom = resumed();
    assert!(notices(&mut atom)[0].contains("a.dsk is not as it was when the state was saved"));
    save(&mut atom, "TWO");
    let catalogue = enter(&mut atom, "*CAT");
    assert!(catalogue.contains("TWO") && !catalogue.contains("ONE"), "{catalogue}");
    assert_eq!(shelf.contents(), ["a.dsk.1.bak: CODE NOTE", "a.dsk: CODE NOTE ONE"]);
}

/// It has begun to save 1K, load it elsewhere and list the disc, which takes under two seconds.
fn busy_machine() -> Emulator {
    let mut atom = booted();
    atom.insert_disc(0, Tape::from_bytes("a.dsk", &original()).unwrap().discs()[0].clone(), Origin::Private).unwrap();
    atom.paste("10 *DOS\n20 *SAVE X C000 C400\n30 *LOAD X 4000\n40 *CAT\n50 END\n");
    finish(&mut atom);
    atom.paste("RUN\n");
    atom.run_until(SECOND, |atom| !atom.is_pasting());
    atom
}

fn has_finished(atom: &Emulator) -> bool {
    (0..0x400).all(|offset| atom.peek(0x4000 + offset) == atom.peek(0xC000 + offset))
        && atom.screen_text().contains("SECOND DRIVE!")
}

#[test]
fn a_state_from_the_middle_of_a_transfer_goes_on_the_same() {
    assert!(has_finished(&assert_restores_anywhere([busy_machine(), busy_machine()], 2 * SECOND, |_| {})));
}

#[test]
fn the_lazy_controller_equals_one_clocked_on_every_cycle() {
    assert!(has_finished(&assert_lazy_equals_stepped([busy_machine(), busy_machine()], 2 * SECOND)));
}
