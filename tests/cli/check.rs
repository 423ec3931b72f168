//! `atom check` and `atom renumber`.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};
use tempfile::TempDir;

use super::{atom, in_repository, outcome};

const FAULTY: &str = "// Counts\r\n10 FOR 1=1 TO 3\r\n20 PRINT I;NEXT I\r\n30 PRINT \"DONE\r\n40 END\r\n";

fn folder_with(files: &[(&str, &str)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

fn run(folder: &TempDir, command: &str) -> (i32, String, String) {
    outcome(atom(folder.path()).args(command.split(' ')))
}

fn json_of(folder: &TempDir, command: &str) -> Value {
    serde_json::from_str(&run(folder, command).1).unwrap()
}

fn text_of(folder: &TempDir, name: &str) -> String {
    fs::read_to_string(folder.path().join(name)).unwrap()
}

/// Each block of the page that follows a command is what that command prints.
#[test]
fn the_manuals_examples_are_what_is_printed() {
    let page = fs::read_to_string(in_repository("docs/checker.md")).unwrap();
    let blocks: Vec<&str> = page.split("```console\n").skip(1).map(|rest| rest.split("```").next().unwrap()).collect();
    let folder = folder_with(&[]);
    for step in blocks.iter().flat_map(|block| block.split("$ ").skip(1)) {
        match step.split_once('\n').map(|(command, printed)| (command.split_once(' ').unwrap(), printed)).unwrap() {
            (("cat", name), text) => fs::write(folder.path().join(name), text).unwrap(),
            ((_, command), printed) => {
                let (_, out, errors) = run(&folder, command);
                assert_eq!(errors + &out, printed, "{command}");
            }
        }
    }
    assert!(blocks.len() >= 4);
}

#[test]
fn json_has_an_object_for_each_fault_and_only_errors_fail() {
    let folder = folder_with(&[("a.bas", FAULTY), ("b.bas", "10 PRINT 1\n"), ("c.bas", "10 END\n")]);
    let faults = json_of(&folder, "check --json a.bas b.bas");
    assert_eq!(
        faults[0],
        json!({"file": "a.bas", "line": 10, "row": 2, "column": 8, "severity": "error", "number": 111,
            "message": "FOR needs a plain variable, from A to Z",
            "suggestion": "write the letter I in place of the digit 1: 10 FOR I=1 TO 3"})
    );
    assert_eq!([&faults[1]["line"], &faults[2]["severity"], &faults[3]], [&json!(30), &json!("warning"), &Value::Null]);
    assert_eq!(run(&folder, "check --json c.bas"), (0, "[]\n".into(), String::new()));
    assert_eq!(
        ["a.bas", "b.bas", "c.bas none.bas", "--json"].map(|rest| run(&folder, &format!("check {rest}")).0),
        [1, 0, 1, 2]
    );
}

#[test]
fn tapes_discs_and_folders_are_searched() {
    let folder = folder_with(&[("in/a.bas", FAULTY), ("in/notes.txt", "Notes"), ("in/deep/empty.bas", "")]);
    for name in ["b.atm", "c.uef", "d.dsk", "e.zip"] {
        assert_eq!(run(&folder, &format!("convert in/a.bas in/deep/{name}")).0, 0);
    }
    let faults = json_of(&folder, "check --json in");
    let firsts = faults.as_array().unwrap().iter().filter(|fault| fault["line"] == 10 && fault["column"] == 8);
    let names: Vec<_> = firsts.map(|fault| Path::new(fault["file"].as_str().unwrap()).file_name().unwrap()).collect();
    assert_eq!(names, ["a.bas", "b.atm", "c.uef", "d.dsk", "e.zip"]);
    assert_eq!(run(&folder, "check in").2, "");
}

#[test]
fn every_built_in_tape_passes() {
    let tapes = atom::frontend::built_in::ALL.iter().map(|tape| tape.name);
    let expected = format!("No faults in {} programs.\n", tapes.len());
    assert_eq!(outcome(atom(&std::env::temp_dir()).arg("check").args(tapes)), (0, expected, String::new()));
}

#[test]
fn fix_changes_only_what_is_certain_and_keeps_a_backup() {
    let folder = folder_with(&[("a.bas", FAULTY)]);
    run(&folder, "convert a.bas a.atm");
    run(&folder, "convert a.bas a.uef");
    for name in ["a.bas", "a.atm"] {
        let faults = json_of(&folder, &format!("check --fix --json {name}"));
        assert_eq!((&faults[0]["line"], &faults[1]), (&json!(30), &Value::Null));
        assert_eq!(json_of(&folder, &format!("check --fix --json {name}")), faults);
        assert!(!folder.path().join(format!("{name}.2.bak")).exists());
    }
    assert_eq!(
        [text_of(&folder, "a.bas"), text_of(&folder, "a.bas.1.bak")],
        [FAULTY.replace("FOR 1", "FOR I"), FAULTY.into()]
    );
    let (status, out, errors) = run(&folder, "check --fix a.uef");
    assert!(
        status == 1 && out.contains("line 10") && errors.contains("a.uef: nothing was changed: only a listing"),
        "{errors}"
    );
}

#[test]
fn a_listing_that_cannot_be_opened_is_still_checked_and_its_codes_stay_text() {
    let folder = folder_with(&[("a.bas", "10 A=1\nPRINT A\n30 FOO \"\x1B[2J\"\n40 END\n")]);
    let (status, out, _) = run(&folder, "check a.bas");
    assert!(
        status == 1 && out.contains("has no line number") && out.contains("FOO \"{1B}[2J\"") && !out.contains('\x1B'),
        "{out}"
    );
    assert!(run(&folder, "renumber a.bas").2.contains("line 2: 'PRINT A' has no line number"));
}

#[test]
fn renumbering_follows_jumps_and_leaves_the_rest() {
    let listing =
        "// 5 lines\n  1 $E=\"G.7\";?16=E;P.\"G.7\"\n  7 IF A G.(7);GOS.120\n  8 G.a;REM G.7\n 90aG.#78\n120 R.\n";
    let expected = "// 5 lines\n 900 $E=\"G.950\";?16=E;P.\"G.7\"\n 950 IF A G.(950);GOS.1100\n1000 G.a;REM G.7\n1050aG.1100\n1100 R.\n";
    let folder = folder_with(&[("a.bas", listing)]);
    assert_eq!(run(&folder, "renumber a.bas --start 900 --step 50"), (0, expected.into(), String::new()));
    assert_eq!(run(&folder, "renumber a.bas --start 900 --step 50 --write").0, 0);
    assert_eq!([text_of(&folder, "a.bas"), text_of(&folder, "a.bas.1.bak")], [expected, listing]);
    assert!(run(&folder, "renumber a.bas --step 9000").2.contains("the last line would be 36010"));
    assert_eq!(run(&folder, "renumber a.bas --step 0").0, 2);
}

#[test]
fn code_that_follows_a_program_is_never_moved() {
    let folder = folder_with(&[("a.bas", "1 GOTO 2\n2 END\n//atom data 0D FF A9 00 60\n")]);
    run(&folder, "convert a.bas a.atm");
    assert!(run(&folder, "renumber a.atm").2.contains("also holds code or data"));
    assert!(run(&folder, "renumber a.atm --write").2.contains("nothing was changed"));
    assert!(run(&folder, "renumber a.bas --write").2.contains("code or data"));
    assert_eq!(run(&folder, "renumber a.atm --write --start 5 --step 1").0, 0);
    assert_eq!(run(&folder, "renumber a.atm --start 5 --step 1").1, "5 GOTO 6\n6 END\n");
}

#[test]
fn a_file_named_after_a_command_still_runs() {
    let folder = folder_with(&[("check", "10 PRINT \"MINE\"';END\n"), ("renumber", "10 PRINT \"MINE\"';END\n")]);
    for name in ["check", "renumber"] {
        assert!(run(&folder, &format!("{name} --headless")).1.contains("MINE"));
        assert_eq!(run(&folder_with(&[]), name).0, 2);
    }
    assert_eq!(run(&folder, "check check").1, "No faults in 1 program.\n");
}
