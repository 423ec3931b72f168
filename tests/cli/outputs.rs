//! The files that flags write: what they may replace, and what an interrupted run leaves.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::path::Path;
use std::time::{Duration, SystemTime};

use atom::storage::Draft;
use tempfile::{TempDir, tempdir};

use crate::{atom, in_repository, outcome};

const SCRIPT: &str = "# Mine\ncase a\n> PRINT 1\n|        1\n";

/// The exit status and standard error.
fn run(folder: &TempDir, line: &str) -> (i32, String) {
    let (status, _, errors) = outcome(atom(folder.path()).args(line.split(' ')));
    (status, errors)
}

fn folder_with(files: &[(&str, &[u8])]) -> TempDir {
    let folder = tempdir().unwrap();
    for (name, bytes) in files {
        fs::write(folder.path().join(name), bytes).unwrap();
    }
    folder
}

fn contents(folder: &TempDir) -> BTreeMap<String, Vec<u8>> {
    let entries = fs::read_dir(folder.path()).unwrap().map(Result::unwrap);
    entries.map(|entry| (entry.file_name().into_string().unwrap(), fs::read(entry.path()).unwrap())).collect()
}

fn read(path: &str) -> Vec<u8> {
    fs::read(in_repository(path)).unwrap()
}

#[test]
fn a_refused_output_changes_no_file() {
    let folder = folder_with(&[
        ("g.bas", b"10 END\n"),
        ("listing.txt", b"\xEF\xBB\xBF10 print \"hi\"\r\n20 end\r\n"),
        ("a.atomtest", SCRIPT.as_bytes()),
        ("script", SCRIPT.as_bytes()),
        ("picture.atomtest", b"case a\npicture g.bas\n"),
        ("CODE", b"data"),
        ("CODE.inf", b"CODE 2800 2800\n"),
        ("GAME", &read("tests/media/hello.atm")),
        ("side.wav", &read("tests/media/hello.wav")),
        ("afloat.ic21", &read("roms/afloat.rom")),
        ("s", &atom::emulator::Emulator::default().save_state()),
        ("work.dsk", &read("tests/conformance/disc/work.dsk")),
        ("commands", b"quit\n"),
        ("out.txt", b"old\n"),
    ]);
    let before = contents(&folder);
    for (line, complaint) in [
        ("--headless g.bas --output ./g.bas", "--output would overwrite this file, which is also the tape"),
        ("--headless --printer g.bas", "g.bas: --printer would overwrite this file, which is a program"),
        ("--headless --record-tape g.bas", "which is a program"),
        ("--headless --output listing.txt", "which is a listing"),
        ("--headless --save-state script", "which is a script"),
        ("--headless CODE.inf --output CODE", "which is a program"),
        ("--headless --screenshot GAME", "which is neither text nor"),
        ("--headless --output afloat.ic21", "which is neither text nor"),
        ("--headless --printer work.dsk", "which is a disc"),
        ("--headless --disc1 work.dsk --save-state work.dsk", "which is also a disc"),
        ("--headless --audio side.wav", "which is a tape"),
        ("--headless --load-state s --output s", "which is a saved state"),
        ("--headless --output same --printer same", "--printer would overwrite this file, which is also --output"),
        ("--headless --output out.txt --screenshot -", "--screenshot needs a file"),
        ("--headless --output out.txt --audio no/a.wav", "no/a.wav"),
        ("--headless --output out.txt --printer no/p.txt", "no/p.txt"),
        ("debug --headless -x commands --output commands", "which is also --commands"),
        ("test --junit a.atomtest script", "--junit would overwrite this file, which is a script"),
        ("test --update picture.atomtest", "a picture would overwrite this file, which is a program"),
    ] {
        let (status, errors) = run(&folder, line);
        assert!(status == 1 && errors.contains(complaint), "{line}: {errors}");
        assert!(contents(&folder) == before, "{line}");
    }
}

#[test]
fn an_earlier_capture_is_written_over_even_if_it_looks_like_a_listing() {
    let folder = folder_with(&[("p.bas", b"10 PRINT $2 1'2'\n20 END\n"), ("a.atomtest", SCRIPT.as_bytes())]);
    for line in [
        "--headless p.bas --printer p.txt --screenshot s.png --audio a.wav --save-state s",
        r"--headless --load-state s --save-state s --type LIST\n --output o.txt --printer list.txt",
        "test --junit x.xml a.atomtest",
    ] {
        assert_eq!([run(&folder, line), run(&folder, line)], [(0, String::new()), (0, String::new())], "{line}");
    }
    assert!(contents(&folder)["list.txt"].ends_with(b"   20 END\n>"));
}

#[test]
fn sound_that_holds_a_tape_is_replaced_with_a_backup() {
    let folder = folder_with(&[("p.bas", b"10 END\n")]);
    run(&folder, "--headless p.bas --real-tape --audio a.wav");
    let first = contents(&folder).remove("a.wav").unwrap();
    assert_eq!(run(&folder, "--headless --audio a.wav"), (0, "atom: saved a.wav; the old one is a.wav.1.bak\n".into()));
    assert!(contents(&folder)["a.wav.1.bak"] == first);
}

#[test]
fn only_the_stale_litter_of_a_dead_run_is_cleared() {
    let folder = folder_with(&[(".atom-Stale1", b""), (".atom-config", b""), (".atom-Notes.txt", b"")]);
    let long_ago = SystemTime::now() - Duration::from_secs(3600);
    let age = |path: &Path| File::options().write(true).open(path).unwrap().set_modified(long_ago).unwrap();
    let in_use = Draft::new(&folder.path().join("paused")).unwrap();
    for entry in fs::read_dir(folder.path()).unwrap() {
        age(&entry.unwrap().path());
    }
    fs::write(folder.path().join(".atom-Fresh1"), "").unwrap();
    run(&folder, "--headless --screenshot s.png");
    in_use.finish().unwrap();
    let names: Vec<_> = contents(&folder).into_keys().collect();
    assert_eq!(names, [".atom-Fresh1", ".atom-Notes.txt", ".atom-config", "paused", "s.png"]);
}

#[test]
#[cfg(unix)]
fn an_interrupted_run_finishes_its_files() {
    use std::io::{BufRead, BufReader};
    use std::os::unix::process::{CommandExt, ExitStatusExt};
    use std::process::{Command, Stdio};

    use nix::libc::{self, SIG_DFL, SIG_IGN, SIGHUP, SIGINT, SIGQUIT, SIGTERM};

    // Each signal is sent twice, as `timeout` does. The last case is a run under `nohup`.
    for (hang_up, signals, last) in
        [(SIG_DFL, "INT", SIGINT), (SIG_DFL, "QUIT", SIGQUIT), (SIG_DFL, "HUP", SIGHUP), (SIG_IGN, "HUP TERM", SIGTERM)]
    {
        let folder = folder_with(&[("s.bas", b"10 *SAVE\"M\" 2900 2902\n20 PRINT 'TOP'\n30 GOTO 30\n")]);
        let mut command = Command::new(env!("CARGO_BIN_EXE_atom"));
        let no_core_file = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
        // SAFETY: each is a bare system call, which may be made between fork and exec.
        unsafe {
            command.pre_exec(move || Ok(_ = libc::signal(SIGHUP, hang_up)));
            command.pre_exec(move || Ok(_ = libc::setrlimit(libc::RLIMIT_CORE, &raw const no_core_file)));
        }
        command.current_dir(folder.path()).stdout(Stdio::piped());
        command
            .args("--headless s.bas --type X --output - --record-tape t.wav --audio a.wav --seconds 3000".split(' '));
        let mut child = command.spawn().unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
        lines.find(|line| line.as_ref().unwrap().contains("105")).unwrap().unwrap();
        let id = child.id();
        let kill = format!("for s in {signals}; do kill -s $s {id} {id}; sleep 0.1; done");
        Command::new("sh").args(["-c", &kill]).status().unwrap();
        assert_eq!(child.wait().unwrap().signal(), Some(last));
        assert_eq!(contents(&folder).into_keys().collect::<Vec<_>>(), ["a.wav", "s.bas", "t.wav"]);
        assert_eq!(atom::media::Tape::open(&folder.path().join("t.wav")).unwrap().files()[0].name, b"M");
    }
}

#[test]
fn a_scripts_odd_characters_spoil_neither_the_xml_nor_the_terminal() {
    let folder = folder_with(&[("x.atomtest", "case a\u{FFFF}\x1B[31m\r\n#\tnote\r\n".as_bytes())]);
    run(&folder, "test --junit x.xml x.atomtest");
    assert!(String::from_utf8(contents(&folder).remove("x.xml").unwrap()).unwrap().contains("\"a\u{FFFD}{1B}[31m\""));
    let printed = outcome(atom(folder.path()).args(["test", "--record", "x.atomtest"])).1;
    assert_eq!(printed, "case a\u{FFFF}{1B}[31m\r\n#\tnote\r\n");
}

#[test]
#[cfg(unix)]
fn a_pipe_in_a_folder_of_scripts_is_skipped() {
    let folder = folder_with(&[("a.atomtest", SCRIPT.as_bytes())]);
    assert!(std::process::Command::new("mkfifo").arg(folder.path().join("z.atomtest")).status().unwrap().success());
    assert_eq!(run(&folder, "test ."), (0, "atom: ./z.atomtest: skipped, as it is not a file\n".into()));
}
