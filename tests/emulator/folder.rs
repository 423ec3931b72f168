//! Saving to a host folder, and loading from it.

use std::fs;
use std::path::Path;
use std::sync::Arc;

use atom::emulator::{Emulator, Notice};
use atom::media::Tape;
use atom::storage::Nowhere;
use tempfile::{TempDir, tempdir};

use crate::{booted, enter, finish, program, sample};

fn with_folder() -> (Emulator, TempDir) {
    let (mut atom, folder) = (booted(), tempdir().unwrap());
    atom.set_folder(Some(folder.path().to_owned()));
    (atom, folder)
}

fn names(folder: &Path) -> Vec<String> {
    let mut names: Vec<_> =
        fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

fn data(path: &Path) -> Vec<u8> {
    Tape::open(path).unwrap().files()[0].data.clone()
}

#[test]
fn a_saved_program_is_listed_and_loads_in_another_machine() {
    let (mut atom, folder) = with_folder();
    enter(&mut atom, "10 PRINT\"KEPT\";END");
    assert_eq!(enter(&mut atom, "SAVE\"MINE\""), "");
    assert_eq!(atom.take_notices(), [Notice::Saved { path: folder.path().join("MINE.atm"), backup: None }]);

    let mut atom = booted();
    atom.set_folder(Some(folder.path().to_owned()));
    assert_eq!(enter(&mut atom, "*CAT"), "MINE          2900 C2B2 0015\n");
    assert_eq!(enter(&mut atom, "LOAD\"MINE\"") + &enter(&mut atom, "RUN"), "KEPT");
    assert_eq!(enter(&mut atom, "LOAD\"OTHER\""), "NOT FOUND\nERROR 165\n");
}

#[test]
fn each_replaced_file_is_kept() {
    let (mut atom, folder) = with_folder();
    for value in [1, 2, 2, 3] {
        enter(&mut atom, &format!("?#80={value};*SAVE\"X\" 80 81"));
    }
    assert_eq!(names(folder.path()), ["X.atm", "X.atm.1.bak", "X.atm.2.bak"]);
    assert_eq!(
        names(folder.path()).iter().map(|name| data(&folder.path().join(name))[0]).collect::<Vec<_>>(),
        [3, 1, 2]
    );
}

#[test]
fn no_name_leaves_the_folder_or_takes_the_place_of_another() {
    let (mut atom, outer) = with_folder();
    atom.set_folder(Some(outer.path().join("inner")));
    fs::write(outer.path().join("SECRET.atm"), program("secret", "1 END\n").to_atm().unwrap()).unwrap();
    let odd = ["../SECRET", "..\\SECRET", "/X", "..", ".", "A/B", "A?B", "a?b", "C:X", "CON", "-R", " ", ""];
    for (value, name) in odd.iter().enumerate() {
        assert_eq!(enter(&mut atom, &format!("?#80={value};*SAVE\"{name}\" 80 81")), "", "{name}");
    }
    for (value, name) in odd.iter().enumerate().filter(|(_, name)| !name.trim().is_empty()) {
        assert_eq!(enter(&mut atom, &format!("*LOAD\"{name}\"")), "", "{name}");
        assert_eq!(usize::from(atom.peek(0x80)), value, "{name}");
    }
    assert_eq!(names(outer.path()), ["SECRET.atm", "inner"]);
    assert!(enter(&mut atom, "LOAD\"../SECRET.atm\"").starts_with("NOT FOUND"));
}

#[test]
#[cfg(unix)]
fn a_link_is_neither_read_nor_written_through() {
    let ((mut atom, folder), outside) = (with_folder(), tempdir().unwrap());
    let (target, image) = (outside.path().join("X.atm"), program("x", "1 END\n").to_atm().unwrap());
    fs::write(&target, &image).unwrap();
    std::os::unix::fs::symlink(&target, folder.path().join("X.atm")).unwrap();
    assert!(enter(&mut atom, "LOAD\"X\"").starts_with("NOT FOUND"));
    assert_eq!(enter(&mut atom, "SAVE\"X\"") + &enter(&mut atom, "LOAD\"X\""), "");
    assert_eq!(fs::read(target).unwrap(), image);
}

#[test]
fn a_file_that_cannot_be_written_gives_an_error_and_stays_whole() {
    let (mut atom, folder) = with_folder();
    let path = folder.path().join("X.atm");
    enter(&mut atom, "?#80=1;*SAVE\"X\" 80 81");
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    atom.take_notices();

    assert_eq!(enter(&mut atom, "?#80=2;*SAVE\"X\" 80 81"), "CANNOT SAVE\nERROR 199\n");
    assert!(atom.take_notices()[0].to_string().ends_with("X.atm: the file is read-only"));
    assert_eq!((names(folder.path()), data(&path)), (vec!["X.atm".to_owned()], vec![1]));
    atom.set_folder(Some(path.join("not a folder")));
    assert_eq!(enter(&mut atom, "A=FOUT\"Y\""), "CANNOT SAVE\nERROR 199\n");
}

#[test]
fn data_files_work_side_by_side() {
    let (mut atom, folder) = with_folder();
    enter(&mut atom, "A=FOUT\"A\";B=FOUT\"B\";PUT A,-2;SPUT B,\"HI\";FPUT A,1.5;SHUT A");
    assert_eq!(data(&folder.path().join("A.atm")), [0xFE, 0xFF, 0xFF, 0xFF, 0, 0, 0, 0x40, 0x81]);
    assert_eq!(
        enter(&mut atom, "A=FIN\"A\";B=FIN\"B\";P.GET A,PTR A,EXT A;FP.FGET A"),
        "      -2       4       91.50000000"
    );
    assert_eq!(enter(&mut atom, "PTR B=1;SGET B,#2800;P.$#2800,FIN\"NONE\""), "I       0");
    assert_eq!(enter(&mut atom, "P.BGET B"), "END OF FILE\nERROR 223\n");
}

#[test]
fn a_data_file_needs_no_name_handle_or_shut() {
    let (mut atom, folder) = with_folder();
    enter(&mut atom, "A=FOUT\"\";BPUT 0,7;BPUT 99,8");
    atom.run_frames(32);
    assert_eq!(data(&folder.path().join("DATA.atm")), [7, 8]);
    assert_eq!(enter(&mut atom, "A=FIN\"\";P.BGET 0,BGET 0"), "       7       8");
}

#[test]
fn further_parts_are_found_beside_the_tape_by_the_cards_commands() {
    let (mut atom, beside) = (booted(), tempdir().unwrap());
    fs::write(beside.path().join("gamecode"), sample("code.atm").files()[0].to_atm().unwrap()).unwrap();
    fs::write(beside.path().join("PIC"), sample("three.tap").files()[1].to_atm().unwrap()).unwrap();
    let loader = program("start", "10 *NOMON\n20 *LO.PIC\n30 *GAMECODE \n40 *RUN CODE\n50 PRINT ?#3001;END\n");
    atom.insert_tape(Tape::from_files([loader]), Some(beside.path()));
    atom.run_file(0).unwrap();
    assert!(finish(&mut atom).ends_with("CODE RAN\nCODE RAN\n      10>"));
    assert_eq!(enter(&mut atom, "*NOTHING"), "COM?\nERROR 48\n");
}

#[test]
fn a_file_just_saved_hides_the_tapes() {
    let (mut atom, _folder) = with_folder();
    atom.insert_tape(sample("hello.atm"), None);
    for line in ["10 PRINT\"EDITED\";END", "SAVE\"HELLO\"", "NEW", "LOAD\"HELLO\""] {
        enter(&mut atom, line);
    }
    assert_eq!(enter(&mut atom, "RUN"), "EDITED");
}

#[test]
fn going_back_in_time_does_not_repeat_a_write() {
    let ((mut atom, folder), mut snapshot) = (with_folder(), Vec::new());
    atom.snapshot_into(&mut snapshot);
    enter(&mut atom, "?#80=1;*SAVE\"X\" 80 81");
    enter(&mut atom, "?#80=2;*SAVE\"X\" 80 81");
    atom.restore(&snapshot).unwrap();
    enter(&mut atom, "?#80=1;*SAVE\"X\" 80 81");
    assert_eq!(names(folder.path()), ["X.atm", "X.atm.1.bak"]);
    assert_eq!(data(&folder.path().join("X.atm")), [2]);
}

#[test]
fn going_back_to_an_open_file_leaves_the_newer_one() {
    let ((mut atom, folder), mut snapshot) = (with_folder(), Vec::new());
    enter(&mut atom, "F=FOUT\"X\";BPUT F,1");
    atom.snapshot_into(&mut snapshot);
    enter(&mut atom, "BPUT F,2");
    // The first of these writes the newer file. The second leaves a moment whose file is older.
    (0..2).for_each(|_| atom.restore(&snapshot).unwrap());
    atom.flush_files();
    assert_eq!((names(folder.path()), data(&folder.path().join("X.atm"))), (vec!["X.atm".to_owned()], vec![1, 2]));
}

#[test]
fn a_copy_for_a_preview_reads_files_and_writes_none() {
    let (mut atom, folder) = with_folder();
    enter(&mut atom, "?#80=1;*SAVE\"X\" 80 81");
    let mut copy = atom.read_only_copy();
    for line in ["?#80=2;*SAVE\"X\" 80 81", "BPUT FOUT\"Y\",1;SHUT 0", "*LOAD\"X\""] {
        assert_eq!(enter(&mut copy, line), "");
    }
    assert_eq!((copy.peek(0x80), names(folder.path())), (1, vec!["X.atm".to_owned()]));
}

#[test]
fn a_name_that_ends_in_a_space_or_a_control_code_loads_its_latest_save() {
    let (mut atom, folder) = with_folder();
    for value in 1..=2 {
        enter(&mut atom, &format!("?#80={value};*SAVE\"AB \" 80 81"));
        enter(&mut atom, &format!("$#2800=\"C \";?#2801=9;BPUT FOUT$#2800,{value};SHUT 0"));
    }
    assert_eq!(names(folder.path()), ["AB.atm", "AB.atm.1.bak", "C_.atm", "C_.atm.1.bak"]);
    assert_eq!(
        enter(&mut atom, "?#80=0;*LOAD\"AB \"") + &enter(&mut atom, "P.?#80,BGET FIN$#2800"),
        "       2       2"
    );

    let mut other = booted();
    other.insert_tape(Tape::open(&folder.path().join("AB.atm")).unwrap(), None);
    assert_eq!(enter(&mut other, "*LOAD\"AB \"") + &enter(&mut other, "P.?#80"), "       2");
}

#[test]
#[cfg(target_os = "linux")]
fn parts_and_discs_are_found_in_a_folder_whose_name_is_not_utf8_even_from_a_state() {
    use std::os::unix::ffi::OsStrExt;

    use atom::emulator::Origin;
    use atom::media::internal::Disc;
    use atom::storage::ImageFile;

    let outer = tempdir().unwrap();
    let beside = outer.path().join(std::ffi::OsStr::from_bytes(b"caf\xE9"));
    fs::create_dir(&beside).unwrap();
    fs::write(beside.join("PART.bas"), "10 PRINT 7;END\n").unwrap();
    let (mut atom, mut resumed) = (booted(), Emulator::default());
    atom.insert_tape(sample("hello.atm"), Some(&beside));
    let (disc, disc_path) = (Disc::new(vec![0; 512], 1).unwrap(), beside.join("work.dsk"));
    fs::write(&disc_path, disc.image()).unwrap();
    atom.insert_disc(0, disc, Origin::File(ImageFile::on_host(&disc_path))).unwrap();
    resumed.load_state(&atom.save_state()).unwrap();
    assert!(resumed.drive(0).is_some_and(|drive| drive.is_kept && drive.path == Some(&disc_path)));
    for atom in [&mut atom, &mut resumed] {
        assert_eq!(enter(atom, "LOAD\"PART\"") + &enter(atom, "RUN"), "       7");
    }
}

#[test]
fn a_full_data_file_and_a_missing_folder_each_give_their_cause() {
    let (mut atom, _folder) = with_folder();
    enter(&mut atom, "F=FOUT\"B\";PTR F=#FFFE;BPUT F,1");
    atom.take_notices();
    assert_eq!(enter(&mut atom, "BPUT F,2"), "CANNOT SAVE\nERROR 199\n");
    assert_eq!(atom.take_notices()[0].to_string(), "\"B\" is full: a data file holds 65535 bytes at most");

    atom.set_storage(Some(Arc::new(Nowhere("no home"))));
    assert_eq!(enter(&mut atom, "SAVE\"X\""), "CANNOT SAVE\nERROR 199\n");
    assert_eq!(atom.take_notices()[0].to_string(), "cannot save X.atm: no home");
}
