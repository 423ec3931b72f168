//! `atom info` and `atom convert`.

use std::fs;

use serde_json::json;
use tempfile::TempDir;

use crate::support::{MONO_8, data_file, sample_bytes, wav};

/// A folder with some of the samples in it, in which to run the program.
struct Desk(TempDir);

impl Desk {
    fn with(samples: &[&str]) -> Self {
        let desk = Self(tempfile::tempdir().unwrap());
        for name in samples {
            desk.write(name, &sample_bytes(name));
        }
        desk
    }

    fn write(&self, name: &str, bytes: &[u8]) {
        fs::write(self.0.path().join(name), bytes).unwrap();
    }

    fn read(&self, name: &str) -> Option<Vec<u8>> {
        fs::read(self.0.path().join(name)).ok()
    }

    /// Checks the exit status, and returns standard output and standard error.
    #[track_caller]
    fn run(&self, line: &str, status: i32) -> (String, String) {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_atom"));
        let output = command.current_dir(self.0.path()).args(line.split(' ')).output().unwrap();
        let [out, errors] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert_eq!(output.status.code(), Some(status), "{line}: {errors}");
        (out, errors)
    }
}

#[test]
fn info_lists_the_files() {
    let desk = Desk::with(&["three.uef", "code.atm"]);
    let table = desk.run("info three.uef", 0).0;
    assert_eq!(table.lines().count(), 4);
    assert!(table.contains("  1  ONE         #2900  #C2B2      27  3037926A   0:00  BASIC\n"), "{table}");
    let (out, errors) = desk.run("info --json code.atm", 0);
    let expected = json!([{"name": "CODE", "load": 0x2800, "exec": 0x2804, "length": 28, "crc32": "472AE034"}]);
    assert_eq!((serde_json::from_str(&out).ok(), &errors[..]), (Some(expected), ""));
}

#[test]
fn info_reports_damage_and_bare_data() {
    let desk = Desk::with(&["bad-sum.wav", "data.wav"]);
    let (out, errors) = desk.run("info --json bad-sum.wav", 0);
    assert!(out.contains("\"damaged\": true"));
    assert_eq!(errors, "atom: bad-sum.wav: warning: \"HELLO\": block 0 at 0:04 is damaged: its checksum is wrong\n");
    assert_eq!(desk.run("info data.wav", 0).0, "No files, only 15 bytes of bare data.\n");
    assert_eq!(desk.run("info --json data.wav", 0).0, "[]\n");
}

#[test]
fn a_name_cannot_drive_the_terminal() {
    let desk = Desk::with(&[]);
    desk.write("A", &data_file("A\x1B[2J", 1).to_atm().unwrap());
    assert!(desk.run("info A", 0).0.contains("A{1B}[2J"));
}

#[test]
fn a_bad_input_gets_one_line_and_status_1() {
    let desk = Desk::with(&[]);
    desk.write("empty", b"");
    desk.write("foreign", b"Not a tape at all, only some words.");
    desk.write("cut.atm", &sample_bytes("hello.atm")[..4]);
    desk.write("silent.wav", &wav(MONO_8, &[128; 100]));
    let causes = [
        ("missing", "no such file"),
        (".", "it is a folder"),
        ("empty", "the file is empty"),
        ("foreign", "not an Atom tape"),
        ("cut.atm", "cut short inside its ATM header"),
        ("silent.wav", "no Atom files or data"),
    ];
    for (name, cause) in causes {
        for line in [format!("info {name}"), format!("convert {name} out.atm")] {
            let (out, errors) = desk.run(&line, 1);
            assert!(errors.starts_with(&format!("atom: {name}: {cause}")), "{errors}");
            assert_eq!((&out[..], errors.lines().count(), desk.read("out.atm")), ("", 1, None));
        }
    }
}

#[test]
fn convert_goes_through_every_format() {
    let desk = Desk::with(&["long.atm"]);
    let chain = ["long.atm", "a.WAV", "b.csw", "c.uef", "d.txt", "e.tap", "f.inf", "g.zip", "h.bas", "i.atm"];
    for step in chain.windows(2) {
        assert_eq!(desk.run(&format!("convert {} {}", step[0], step[1]), 0), (String::new(), String::new()));
    }
    assert_eq!(desk.read("i.atm"), desk.read("long.atm"));
}

#[test]
fn convert_overwrites_only_with_force() {
    let desk = Desk::with(&["hello.bas", "three.tap"]);
    for (input, output, in_the_way) in
        [("hello.bas", "a.atm", "a.atm"), ("hello.bas", "b.inf", "b"), ("three.tap", ".", "TWO.atm")]
    {
        desk.write(in_the_way, b"old");
        assert!(desk.run(&format!("convert {input} {output}"), 1).1.contains("use --force"));
        assert_eq!((desk.read(in_the_way).unwrap(), desk.read("ONE.atm")), (b"old".to_vec(), None));
        desk.run(&format!("convert --force {input} {output}"), 0);
        assert_ne!(desk.read(in_the_way).unwrap(), b"old");
    }
}

#[test]
fn convert_drops_no_files() {
    let desk = Desk::with(&["three.uef", "three.tap", "data.wav"]);
    assert!(desk.run("convert three.uef one.atm", 1).1.contains("choose with --file, or convert to a folder"));
    assert!(desk.run("convert data.wav one.atm", 1).1.contains("only bare data"));
    assert_eq!(desk.run("convert three.uef new/side", 0).0.lines().count(), 3);
    let images = ["ONE", "TWO", "PART THREE"].map(|name| desk.read(&format!("new/side/{name}.atm")).unwrap());
    assert_eq!(images.concat(), desk.read("three.tap").unwrap());
    for choice in ["2", "TWO", "two"] {
        desk.run(&format!("convert --force --file {choice} three.uef one.atm"), 0);
        assert_eq!(desk.read("one.atm").unwrap(), images[1]);
    }
    assert_eq!(
        desk.run("convert --file 4 three.uef x.atm", 1).1,
        "atom: three.uef: there is no file \"4\" on the tape, which holds 3: ONE, TWO, PART THREE\n"
    );
}

#[test]
fn convert_never_replaces_its_input() {
    let desk = Desk::with(&["three.uef", "CODE", "CODE.inf"]);
    for line in ["--file 1 three.uef ./three.uef", "CODE CODE.inf"] {
        assert!(desk.run(&format!("convert --force {line}"), 1).1.contains("also the input; choose another name"));
    }
    assert_eq!(desk.read("three.uef").unwrap(), sample_bytes("three.uef"));
}

#[test]
fn convert_explains_a_bad_output() {
    let desk = Desk::with(&["hello.atm"]);
    assert!(desk.run("convert hello.atm hello.mp3", 2).1.contains("the extension must be"));
    for output in ["nowhere/a.wav", "nowhere/a.uef"] {
        assert_eq!(
            desk.run(&format!("convert hello.atm {output}"), 1).1,
            format!("atom: {output}: no such file or folder\n")
        );
    }
}

#[test]
fn a_disc_is_made_listed_and_unpacked() {
    let desk = Desk::with(&["three.tap"]);
    let errors = desk.run("convert three.tap games.dsk", 0).1;
    assert!(errors.contains("\"PART THREE\" is stored as \"PART TH\""), "{errors}");
    let listed = |name| desk.run(&format!("info --json {name}"), 0).0;
    assert_eq!(listed("games.dsk"), listed("three.tap").replace("PART THREE", "PART TH"));
    desk.run("convert games.dsk back.tap", 0);
    assert_eq!(listed("back.tap"), listed("games.dsk"));

    desk.write("work.dsk", &crate::discs::image("work.dsk"));
    let table = desk.run("info work.dsk", 0).0;
    let row = table.lines().find(|row| row.contains("ONLY")).unwrap();
    assert!(row.ends_with("side 0  code or data, qualifier A, locked"), "{table}");
    desk.write("blank.dsk", &crate::discs::image("blank.dsk"));
    assert_eq!(desk.run("info blank.dsk", 0).0, "No files: the disc is blank.\n");
    assert_eq!(desk.run("convert blank.dsk a.tap", 1).1, "atom: blank.dsk: the disc holds no files\n");
}
