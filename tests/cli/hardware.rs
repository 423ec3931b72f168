//! The flags and files that fit added hardware.

use std::fs;
use std::path::Path;

use tempfile::{TempDir, tempdir};

use crate::{atom, in_repository, outcome};

fn headless(folder: &Path, arguments: &[&str]) -> (i32, String, String) {
    outcome(atom(folder).arg("--headless").args(arguments))
}

/// It has `hello.atm`, `hello.dsk` with that one program, `work.dsk` with several, and `other.dsk`.
fn folder_of_discs() -> TempDir {
    let folder = tempdir().unwrap();
    for name in ["media/hello.atm", "conformance/disc/work.dsk", "conformance/disc/other.dsk"] {
        let bytes = fs::read(in_repository("tests").join(name)).unwrap();
        fs::write(folder.path().join(Path::new(name).file_name().unwrap()), bytes).unwrap();
    }
    assert_eq!(outcome(atom(folder.path()).args(["convert", "hello.atm", "hello.dsk"])).0, 0);
    folder
}

#[test]
fn a_disc_starts_its_program_or_lists_them() {
    let folder = folder_of_discs();
    let (status, screen, errors) = headless(folder.path(), &["hello.dsk"]);
    assert!(status == 0 && errors.is_empty() && screen.contains("HELLO FROM TAPE"), "{screen}{errors}");
    let (_, screen, errors) = headless(folder.path(), &["work.dsk"]);
    assert!(screen.contains("WORK DISC") && errors.contains("choose a program with --file: HELLO"), "{screen}{errors}");
    assert!(headless(folder.path(), &["work.dsk", "--file", "hello"]).1.contains(">RUN\nHELLO"));
}

#[test]
fn both_drives_take_a_disc_and_the_last_write_is_not_lost() {
    let folder = folder_of_discs();
    let keys = r"1*DOS\n2*LOAD HELLO 4000\n3*DRIVE 1\n4*SAVE COPY 4000 4025\n5END\nRUN\n";
    let errors = headless(folder.path(), &["--disc", "hello.dsk", "--disc1", "other.dsk", "--type", keys]).2;
    assert!(errors.ends_with("other.dsk; the old one is other.dsk.1.bak\n"), "{errors}");
    assert!(headless(folder.path(), &["other.dsk", "--file", "COPY"]).1.contains("HELLO FROM TAPE"));
    let refusal = headless(folder.path(), &["--disc", "hello.atm"]);
    assert_eq!((refusal.0, &*refusal.2), (1, "atom: hello.atm: it is a tape, not a disc image\n"));
}

#[test]
fn a_backup_is_read_as_the_disc_that_it_was() {
    let folder = folder_of_discs();
    assert_eq!(outcome(atom(folder.path()).args(["convert", "work.dsk", "work.dsd"])).0, 0);
    let hello = fs::read(folder.path().join("hello.dsk")).unwrap();
    fs::write(folder.path().join("short.dsk"), &hello[..768]).unwrap();
    let info = |name: &str| outcome(atom(folder.path()).args(["info", name]));
    for name in ["work.dsd", "short.dsk"] {
        let backup = format!("{name}.1.bak");
        fs::copy(folder.path().join(name), folder.path().join(&backup)).unwrap();
        assert!(info(name).1.contains("HELLO"), "{name}");
        assert_eq!(info(&backup), info(name));
    }
}

#[test]
fn the_owners_dos_is_used_with_a_disc_and_fits_nothing_by_itself() {
    let folder = folder_of_discs();
    fs::create_dir(folder.path().join("roms")).unwrap();
    fs::write(folder.path().join("roms/dosrom.rom"), [42; 4096]).unwrap();
    let first_byte = |more: &[&str]| {
        let screen = headless(folder.path(), &[&["--rom-dir", "roms", "--type", r"P.?#E000'\n"], more].concat()).1;
        screen.lines().nth(3).unwrap().trim().to_owned()
    };
    assert_eq!([first_byte(&["--disc", "work.dsk"]), first_byte(&[])], ["42", "224"]);
}

#[test]
fn the_debugger_shows_the_controller_and_goes_back_through_a_transfer() {
    let folder = folder_of_discs();
    let commands = "continue\nbreak write #2900\nback break\nchips 8271\n";
    let mut command = atom(folder.path());
    let (status, out, errors) = outcome(command.args(["debug", "--headless", "hello.dsk"]).write_stdin(commands));
    assert_eq!(status, 0, "{out}{errors}");
    for line in ["wrote #0D to #2900", "status=80: busy 1", "command=53 00 02 21", "drive 0: a disc; head on track 0"] {
        assert!(out.contains(line), "{line} is not in {out}");
    }
}

#[test]
fn a_card_is_the_filing_system_even_for_a_program_from_elsewhere() {
    let folder = folder_of_discs();
    fs::create_dir(folder.path().join("card")).unwrap();
    let (_, screen, errors) = headless(folder.path(), &["hello.atm", "--card", "card", "--type", r#"SAVE"MINE"\n"#]);
    assert!(screen.starts_with("ACORN ATOM + ATOMMC2") && screen.contains("HELLO FROM TAPE"), "{screen}");
    assert!(errors.starts_with("atom: saved ") && errors.ends_with("MINE\n"), "{errors}");
    assert!(headless(folder.path(), &["--card", "card", "--type", r"*MINE\n"]).1.contains("HELLO FROM TAPE"));

    let code = in_repository("tests/conformance/card/files/ENTRY");
    assert!(headless(folder.path(), &[code.to_str().unwrap(), "--card", "card"]).1.contains("SECOND"));
}

#[test]
fn a_slip_with_the_hardware_is_told_by_its_cause() {
    let folder = folder_of_discs();
    fs::write(folder.path().join("TOOLS.ROM"), [0xEA; 4096]).unwrap();
    for (arguments, cause) in [
        (&["TOOLS.ROM"][..], "TOOLS.ROM: it is a ROM, not a tape; fit it"),
        (&["--disc", "work.dsk", "--type", r"*dos\n"], "spell *DOS in capitals"),
        (&["--disc", "work.dsk", "--type", r"*DOS\n*CAT 1\n"], "ERROR 211: the drive is empty, or"),
    ] {
        let errors = headless(folder.path(), arguments).2;
        assert!(errors.contains(cause), "{arguments:?}: {errors}");
    }
    let errors = headless(folder.path(), &["--card", ".", "--type", r"*NOPE\n"]).2;
    assert_eq!(errors, "atom: ERROR 161: the memory card has refused the command\n");
}

#[test]
fn a_card_that_cannot_be_fitted_is_refused_with_the_cause() {
    let folder = folder_of_discs();
    for (arguments, status, cause) in [
        (&["--card", "nowhere"][..], 1, "nowhere: no such file or folder"),
        (&["--card", "hello.atm"], 1, "hello.atm: a card is a folder, and this is a file"),
        (&["--card", ".", "hello.dsk"], 1, "discs and a card cannot be fitted together"),
        (&["--card", ".", "--no-card"], 2, "cannot be used with"),
    ] {
        let refusal = headless(folder.path(), arguments);
        assert!(refusal.0 == status && refusal.2.contains(cause), "{refusal:?}");
    }
}

#[test]
fn a_script_changes_only_its_copy_of_a_card_which_must_come_first() {
    let folder = tempdir().unwrap();
    fs::create_dir(folder.path().join("card")).unwrap();
    let case = "sd-card card\n> PRINT FIN\"A\",FOUT\"A\"'\n|        0      97\n|\n";
    let script = format!("case one\n{case}case two\n{case}case late\nframes 1\n{case}case absent\nsd-card nowhere\n");
    fs::write(folder.path().join("a.atomtest"), script).unwrap();
    let report = outcome(atom(folder.path()).args(["test", "a.atomtest"])).1;
    for part in ["sd-card must be among the first commands", "nowhere: ", "2 passed, 2 failed"] {
        assert!(report.contains(part), "{report}");
    }
    assert_eq!(fs::read_dir(folder.path().join("card")).unwrap().count(), 0);
}

#[test]
fn the_debugger_shows_the_card_and_goes_back_to_what_it_held_then() {
    let folder = tempdir().unwrap();
    fs::create_dir(folder.path().join("card")).unwrap();
    fs::write(folder.path().join("card/DATA"), "AB").unwrap();
    let listing = "10 F=FIN\"DATA\";A=BGET F\n20 G=FOUT\"DATA\"\n30 BPUT G,0;SHUT G\n40 END\n";
    fs::write(folder.path().join("a.bas"), listing).unwrap();
    let commands = "until 40\nback line 2\nprint A\nchips card\ncontinue\n";
    let mut command = atom(folder.path());
    let (_, out, errors) =
        outcome(command.args(["debug", "--headless", "a.bas", "--card", "card"]).write_stdin(commands));
    assert!(out.contains("print A\n65") && out.contains("file 1: /DATA, being read at 1 of 2"), "{out}{errors}");
    assert_eq!(fs::read(folder.path().join("card/DATA")).unwrap(), b"\0B");
    assert_eq!(fs::read_dir(folder.path().join("card")).unwrap().count(), 2, "it is written and backed up once");
}
