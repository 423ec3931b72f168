//! `atom --headless`, and `atom bench`.

use std::fs;
use std::path::Path;

use atom::media::Tape;
use tempfile::tempdir;

use crate::{atom, in_repository, outcome};

fn headless(folder: &Path, arguments: &[&str]) -> (i32, String, String) {
    outcome(atom(folder).arg("--headless").args(arguments))
}

fn sample(name: &str) -> String {
    in_repository("tests/media").join(name).display().to_string()
}

#[test]
fn it_types_and_prints_the_screen() {
    let (status, screen, errors) = headless(tempdir().unwrap().path(), &["--type", r#"PRINT "a\\b"'\n"#]);
    assert_eq!((status, errors.as_str()), (0, ""));
    assert_eq!(screen, format!("ACORN ATOM\n\n>PRINT \"a\\b\"'\na\\b\n>{{A0}}\n{}", "\n".repeat(11)));
}

#[test]
fn a_plain_run_has_a_sid_and_flags_fit_the_board() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("a=b.rom"), [7]).unwrap();
    let shown = |flags: &[&str]| {
        let keys = ["--type", r"?#BFFF=2;P.?#BDD9,?#BFFF,?#A000'\n"];
        headless(folder.path(), &[flags, &keys].concat())
            .1
            .lines()
            .find(|line| line.starts_with(' '))
            .unwrap()
            .to_owned()
    };
    assert_eq!(shown(&[]), "     255     191     160");
    assert_eq!(shown(&["--board"]), "     255     178     160");
    assert_eq!(shown(&["--bank", "2=a=b.rom"]), "     255     178       7");
    for (bank, status, cause) in
        [("16=a=b.rom", 2, "from 0 to 15"), ("a.rom", 2, "1=gags.rom"), ("1=x.rom", 1, "x.rom")]
    {
        let refusal = headless(folder.path(), &["--bank", bank]);
        assert!(refusal.0 == status && refusal.2.contains(cause), "{refusal:?}");
    }
}

#[test]
fn a_built_in_tape_runs_from_any_folder_unless_a_file_has_its_name() {
    let folder = tempdir().unwrap();
    assert!(headless(folder.path(), &["--tape", "wampus.atm"]).1.contains("WAMPUS"));
    fs::copy(sample("hello.atm"), folder.path().join("wampus.atm")).unwrap();
    assert!(headless(folder.path(), &["wampus.atm"]).1.contains("HELLO FROM TAPE"));
    assert!(headless(folder.path(), &["brekout"]).2.contains("did you mean breakout.atm?"));
}

#[test]
fn a_built_in_tape_has_best_scores_only_with_a_folder_of_its_own() {
    let home = tempdir().unwrap();
    let run = |arguments: &[&str]| headless(home.path(), arguments).1;
    // It writes a best score of 7, and the byte that checks it.
    let keeper = "10 F=FOUT\"BREAKOUT.BEST\";PUT F,7;PUT F,0;PUT F,0;PUT F,0\n20 BPUT F,#AC;SHUT F;END\n";
    fs::write(home.path().join("keep.bas"), keeper).unwrap();
    run(&["keep.bas"]);
    run(&["keep.bas", "--dir", "mine"]);
    assert!(run(&["breakout"]).contains("4:27   BEST 0"));
    assert!(run(&["breakout", "--dir", "mine"]).contains("4:27   BEST 7"));
    // The same program from a file is like any other.
    fs::copy(in_repository("tapes/breakout.atm"), home.path().join("copy.atm")).unwrap();
    assert!(run(&["copy.atm"]).contains("4:27   BEST 7"));
}

#[test]
fn a_built_in_tape_writes_no_data_file_but_still_saves_in_the_data_folder() {
    let home = tempdir().unwrap();
    let keys = r#"PRINT FOUT"NOTES"';SAVE"MINE"\n"#;
    assert!(headless(home.path(), &["lesson1", "--no-run", "--type", keys]).1.contains("\n       0\n"));
    let catalogue = headless(home.path(), &["--type", r"*CAT\n"]).1;
    assert!(catalogue.contains("MINE") && !catalogue.contains("NOTES"), "{catalogue}");
}

#[test]
fn a_bad_file_gets_one_line_that_names_it() {
    let folder = tempdir().unwrap();
    let image = fs::read(sample("hello.atm")).unwrap();
    for (name, contents) in [
        ("empty.atm", &[][..]),
        ("cut.atm", &image[..10]),
        ("foreign.atm", b"\x89PNG\r\n\x1A\n\0\0\0\rIHDR\0\0\0\x01\0\0\0\x01"),
    ] {
        fs::write(folder.path().join(name), contents).unwrap();
    }
    for flag in ["--tape", "--load-state", "--rom-dir"] {
        for name in ["missing.atm", "empty.atm", "cut.atm", "foreign.atm"] {
            let (status, screen, error) = headless(folder.path(), &[flag, name]);
            assert!(
                status == 1 && screen.is_empty() && error.lines().count() == 1 && error.contains(name),
                "{flag}: {error}"
            );
        }
    }
    fs::write(folder.path().join("short.atm"), &image[..image.len() - 2]).unwrap();
    let (status, screen, warning) = headless(folder.path(), &["short.atm"]);
    assert!(status == 0 && screen.contains("HELLO FROM TAPE") && warning.contains("short.atm: warning"), "{warning}");
}

#[test]
fn wrong_usage_is_status_2() {
    for arguments in [&["--type", "_"][..], &["--seconds", "-1"], &["--seed", "0"], &["--ram", "3k"], &["--no-run"]] {
        assert_eq!(headless(tempdir().unwrap().path(), arguments).0, 2, "{arguments:?}");
    }
}

#[test]
fn errors_and_endless_programs_are_reported() {
    let folder = tempdir().unwrap();
    assert_eq!(headless(folder.path(), &["--type", r"P.1/0\n"]).0, 0);
    let (status, _, error) = headless(folder.path(), &["--type", r"P.1/0\n", "--fail-on-error"]);
    assert!(status == 1 && error.ends_with("^\natom: BASIC reported ERROR 129\n"), "{error}");
    let (status, _, warning) = headless(folder.path(), &["--type", r"10 DO UNTIL 0\nRUN\n"]);
    assert!(status == 0 && warning.contains("120 seconds, still running in line 10;"), "{warning}");
}

#[test]
fn a_jam_ends_the_run_and_is_reported() {
    let folder = tempdir().unwrap();
    let jam = "atom: the CPU has jammed on opcode #12 at #2800\n";
    for (flags, expected) in [(&[][..], 0), (&["--fail-on-error"], 1), (&["--fail-on-error", "--seconds", "4"], 1)] {
        let (status, _, error) = headless(folder.path(), &[&["--type", r"?#2800=18;LINK#2800\n"], flags].concat());
        assert_eq!((status, error.as_str()), (expected, jam));
    }
}

#[test]
fn typed_keys_wait_for_a_slow_program() {
    let folder = tempdir().unwrap();
    let (_, screen, _) = headless(folder.path(), &["--type", r"F.I=1TO999;N.;IN.A;P.A*2\n50\n"]);
    assert!(screen.contains(" 100>"), "{screen}");
}

#[test]
fn a_stop_is_marked_in_the_line_that_really_failed() {
    let folder = tempdir().unwrap();
    std::fs::write(folder.path().join("wrong.bas"), "10 GOSUB a\n20 END\n1000aPRINT \"OOPS\n").unwrap();
    let (status, screen, errors) = headless(folder.path(), &["wrong.bas"]);
    assert!(status == 0 && screen.contains("ERROR 159 LINE      20"), "{screen}");
    let [count, cause, line, mark] = errors.lines().collect::<Vec<_>>()[..] else { panic!("{errors}") };
    assert_eq!(count, "atom: wrong.bas: warning: the listing has 1 error: `atom check` shows it");
    assert!(cause.starts_with("atom: ERROR 159 in line 1000: this text has no closing quote"), "{cause}");
    assert_eq!([line, mark], ["    1000aPRINT \"OOPS", "               ^^^^^"]);
}

#[test]
fn a_program_is_chosen_and_may_be_only_loaded() {
    let (folder, tape) = (tempdir().unwrap(), sample("three.uef"));
    assert!(headless(folder.path(), &[&tape, "--file", "part three"]).1.contains("THIRD"));
    let screen = headless(folder.path(), &[&tape, "--file", "1", "--no-run", "--type", r"P.TOP\n"]).1;
    assert!(screen.contains("   10523") && !screen.contains("FIRST"), "{screen}");
    assert_eq!(headless(folder.path(), &[&tape, "--file", "4"]).0, 1);
}

#[test]
fn captures_hold_text_and_never_an_escape() {
    let folder = tempdir().unwrap();
    let keys = r#"P.$2"A"$27"[2J"'$3\n"#;
    let arguments =
        ["--type", keys, "--printer", "-", "--output", "o.txt", "--audio", "a.wav", "--screenshot", "s.png"];
    let (status, text, _) = headless(folder.path(), &[&arguments[..], &["--seconds", "4"]].concat());
    assert!(status == 0 && text.starts_with("A{1B}[2J\nACORN"), "{text}");
    assert_eq!(
        fs::read_to_string(folder.path().join("o.txt")).unwrap(),
        "ACORN ATOM\n\n>P.$2\"A\"$27\"[2J\"'$3\nA[2J\n>"
    );
    assert_eq!(hound::WavReader::open(folder.path().join("a.wav")).unwrap().len(), 4 * 48_000);
    let picture = png::Decoder::new(std::io::Cursor::new(fs::read(folder.path().join("s.png")).unwrap()));
    assert_eq!(picture.read_info().unwrap().info().size(), (320, 240));
}

#[test]
fn a_run_in_two_halves_ends_in_the_same_state() {
    let folder = tempdir().unwrap();
    headless(folder.path(), &["breakout", "--seconds", "3", "--save-state", "whole"]);
    headless(folder.path(), &["breakout", "--seconds", "1.234567", "--save-state", "half"]);
    headless(folder.path(), &["--load-state", "half", "--seconds", "1.765433", "--save-state", "halves"]);
    assert!(fs::read(folder.path().join("whole")).unwrap() == fs::read(folder.path().join("halves")).unwrap());
}

#[test]
fn a_save_goes_to_the_folder_or_out_as_a_signal() {
    let (folder, hello) = (tempdir().unwrap(), sample("hello.atm"));
    let files = |path: &Path| Tape::open(&folder.path().join(path)).unwrap().files().to_vec();
    let save = [&hello, "--no-run", "--type", r#"SAVE"HELLO"\n\n"#];
    let (_, _, notice) = headless(folder.path(), &[&save[..], &["--dir", "new/folder"]].concat());
    assert!(notice.contains("HELLO.atm"), "{notice}");
    assert_eq!(files(Path::new("new/folder/HELLO.atm")), files(Path::new(&hello)));
    headless(folder.path(), &[&save[..], &["--record-tape", "side.wav"]].concat());
    assert_eq!(files(Path::new("side.wav")), files(Path::new(&hello)));
    if cfg!(target_os = "linux") {
        headless(folder.path(), &save);
        assert_eq!(files(Path::new(".local/share/atom/HELLO.atm")), files(Path::new(&hello)));
    }
}

#[test]
fn a_recording_stands_in_for_the_microphone() {
    let microphone = format!("--microphone={}", sample("code.wav"));
    assert!(headless(tempdir().unwrap().path(), &[&microphone, "--type", r#"*RUN"CODE"\n\n"#]).1.contains("CODE RAN"));
}

#[test]
fn roms_come_from_a_folder_under_either_set_of_names() {
    let folder = tempdir().unwrap();
    let image = |name: &str| fs::read(in_repository("roms").join(name)).unwrap();
    fs::write(folder.path().join("abasic.ic20"), [image("abasic.rom"), image("akernel.rom")].concat()).unwrap();
    fs::write(folder.path().join("afloat.ic21"), image("afloat.rom")).unwrap();
    for roms in [folder.path(), &in_repository("roms")] {
        assert!(
            headless(folder.path(), &["--rom-dir", roms.to_str().unwrap(), "--type", r"FP.PI\n"])
                .1
                .contains("3.14159265")
        );
    }
    fs::write(folder.path().join("afloat.ic21"), [0; 100]).unwrap();
    assert!(headless(folder.path(), &["--rom-dir", "."]).2.contains("afloat.ic21: too short"));
}

#[test]
fn bench_measures_each_workload() {
    let (status, json, errors) = outcome(atom(tempdir().unwrap().path()).args(["bench", "--json", "--seconds", "1"]));
    assert_eq!((status, errors.as_str()), (0, ""));
    let speeds: std::collections::BTreeMap<String, f64> = serde_json::from_str(&json).unwrap();
    assert_eq!(speeds.keys().collect::<Vec<_>>(), ["basic", "crt", "disc", "game", "graphics", "idle", "sid", "via"]);
}

#[test]
fn the_screen_begins_on_a_line_of_its_own() {
    let (_, text, _) = headless(tempdir().unwrap().path(), &["--output", "-"]);
    assert!(text.starts_with("ACORN ATOM\n\n>\nACORN ATOM\n"), "{text}");
}

#[test]
fn a_state_is_known_by_its_contents_and_keeps_its_own_machine() {
    let folder = tempdir().unwrap();
    headless(folder.path(), &["--type", "P.77\\n", "--save-state", "kept"]);
    let (status, screen, errors) = headless(folder.path(), &["kept", "--ram", "2k", "--save-state", "kept"]);
    assert!(status == 0 && screen.contains("77>") && errors.contains("--ram is not used"), "{screen}{errors}");
    let (status, _, errors) = outcome(atom(folder.path()).args(["info", "kept"]));
    assert!(status == 1 && errors.contains("kept: it is a saved state"), "{errors}");
}

#[test]
fn a_built_in_tape_converts_to_its_listing() {
    let folder = tempdir().unwrap();
    assert_eq!(outcome(atom(folder.path()).args(["convert", "breakout", "b.bas"])).0, 0);
    assert!(fs::read_to_string(folder.path().join("b.bas")).unwrap().contains("10 REM BREAKOUT"));
    assert_eq!(outcome(atom(folder.path()).args(["convert", "breakout", "-"])).0, 2);
}
