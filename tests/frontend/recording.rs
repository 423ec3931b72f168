//! Recording a play as a test.

use std::fs;
use std::path::{Path, PathBuf};

use atom::emulator::{Config, Firmware, Ram};
use atom::frontend::built_in;
use atom::frontend::opened_tape::{Binary, OpenedTape};
use atom::frontend::program::Program;
use atom::media::{Format, Tape};
use atom::script::{Pictures, Script, run_case};
use atom::storage::HostFolder;
use tempfile::TempDir;

use crate::rig::Rig;

/// It shows chance, the time at which the keys came, and that the card is there.
const GAME: &str = "10 *SAVE\"BEST\"2900 2A00\n20 DO N=N+1;UNTIL ?#B001&16=0\n30 INPUT A;PRINT A,N,RND,?#B400;END\n";

fn rig_with_folder() -> (Rig, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    (Rig::with_storage(HostFolder::new(folder.path())), folder)
}

fn record(rig: &mut Rig, tape: Option<OpenedTape>, config: &Config, keys: &[&str]) -> PathBuf {
    rig.player.start_test(tape, config).unwrap();
    for keys in keys {
        rig.ticks(7);
        rig.types(keys);
    }
    rig.player.end_test();
    rig.player.data.path(format!("captures/{}-001.atomtest", rig.player.program.name))
}

fn passes(script: &Path) -> bool {
    run_case(&Script::open(script).unwrap().cases[0], &Firmware::default(), Pictures::Compare, None).passed()
}

#[test]
fn a_play_is_recorded_from_its_file_and_fails_once_that_is_spoilt() {
    let (mut rig, folder) = rig_with_folder();
    let path = folder.path().join("two games.tap");
    let write_tape = |game: &str| {
        let file = |name, text: &str| Tape::from_bytes(name, text.as_bytes()).unwrap().files()[0].clone();
        let tape = Tape::from_files(vec![file("other.bas", "10 END"), file("game.bas", game)]);
        tape.save(&path, Format::Tap).unwrap();
        OpenedTape::new(tape, &path)
    };
    let tape = write_tape(GAME);
    rig.player.program = Program::on_tape(&tape, 1);
    let mut config = Config::default();
    (config.ram, config.seed, config.card, config.sid) = (Ram::Expanded, "123".parse().unwrap(), true, true);

    let script = record(&mut rig, Some(tape), &config, &["q", "5\n"]);
    assert!(rig.screen().contains("      63"), "{}", rig.screen());
    let start =
        format!("ram 12k\nseed 0123000000\ncard\nsid\nport-directions\ndir\nfile GAME\nrun {}\n", path.display());
    assert!(fs::read_to_string(&script).unwrap().contains(&start));
    assert!(folder.path().join("captures/game-001/BEST.atm").is_file());
    assert!(passes(&script));
    write_tape(&format!("{GAME}40 REM ONLY MEMORY DIFFERS\n"));
    assert!(passes(&script));
    write_tape(&GAME.replace("N+1", "N+2"));
    assert!(!passes(&script));
}

#[test]
fn a_play_is_recorded_from_a_bare_binary() {
    let (mut rig, folder) = rig_with_folder();
    let path = folder.path().join("echo.bin");
    // After a BRK that is not run: JSR OSECHO; LDA @letter; JMP OSWRCH
    let write = |letter: u8| fs::write(&path, [0x00, 0x20, 0xE6, 0xFF, 0xA9, letter, 0x4C, 0xF4, 0xFF]).unwrap();
    write(b'!');
    let binary = OpenedTape::of_binary(&path, Binary { load: 0x3000, start: 0x3001 }).unwrap();
    rig.player.program = Program::on_tape(&binary, 0);
    let script = record(&mut rig, Some(binary), &Config::default(), &["", "q", ""]);
    assert!(rig.screen().contains("Q!") && passes(&script), "{}", rig.screen());
    write(b'?');
    assert!(!passes(&script));
}

#[test]
fn a_play_is_recorded_from_a_disc() {
    let (mut rig, folder) = rig_with_folder();
    let path = folder.path().join("game.dsk");
    let write_disc = |game: &str| {
        fs::remove_file(&path).ok();
        Tape::from_bytes("game.bas", game.as_bytes()).unwrap().save(&path, Format::Dsk).unwrap();
        OpenedTape::new(Tape::open(&path).unwrap(), &path)
    };
    let disc = write_disc("10 INPUT A;PRINT A*2,RND;END\n");
    rig.player.program = Program::on_tape(&disc, 0);
    let script = record(&mut rig, Some(disc), &Config::default(), &["", "21\n"]);
    assert!(rig.screen().contains(" 42") && passes(&script), "{}", rig.screen());
    write_disc("10 INPUT A;PRINT A*3,RND;END\n");
    assert!(!passes(&script));
}

#[test]
fn a_play_writes_to_a_copy_of_its_disc_and_then_gives_the_disc_back() {
    let (mut rig, folder) = rig_with_folder();
    rig.player.atom.set_folder(Some(folder.path().into()));
    let path = folder.path().join("game.dsk");
    let game = b"10 *CAT\n20 *SAVE BEST 2900 2A00\n30 END\n";
    Tape::from_bytes("game.bas", game).unwrap().save(&path, Format::Dsk).unwrap();
    let disc = OpenedTape::new(Tape::open(&path).unwrap(), &path);
    rig.player.program = Program::on_tape(&disc, 0);
    let script = record(&mut rig, Some(disc), &Config::default(), &[""; 30]);

    rig.player.atom.flush_files();
    let has_best = |path: &Path| Tape::open(path).unwrap().find("BEST").is_ok();
    assert!(has_best(&script.with_extension("").join("disc.dsk")) && !has_best(&path), "{}", rig.screen());
    assert!(passes(&script));
    rig.types("*save mine 0 1\n");
    rig.ticks(60);
    rig.player.atom.flush_files();
    assert!(Tape::open(&path).unwrap().find("MINE").is_ok() && !has_best(&path), "{}", rig.screen());
}

#[test]
fn a_test_finds_a_program_that_has_been_moved_with_it() {
    let (mut rig, folder) = rig_with_folder();
    let path = folder.path().join("game.bas");
    fs::write(&path, "10 PRINT RND;END\n").unwrap();
    let tape = OpenedTape::new(Tape::open(&path).unwrap(), &path);
    rig.player.program = Program::on_tape(&tape, 0);
    let script = record(&mut rig, Some(tape), &Config::default(), &[""]);
    fs::write(script.with_file_name("game.bas"), "10 END\n").unwrap();
    assert!(passes(&script), "the full path comes first");

    let moved = tempfile::tempdir().unwrap();
    let [captures, program] = ["captures", "game.bas"].map(|name| moved.path().join(name));
    fs::rename(folder.path().join("captures"), &captures).unwrap();
    fs::rename(&path, &program).unwrap();
    let (script, beside) = (captures.join("game-001.atomtest"), captures.join("game.bas"));
    assert!(!passes(&script), "then the script's own folder");
    fs::remove_file(&beside).unwrap();
    assert!(passes(&script));
    fs::rename(&program, &beside).unwrap();
    assert!(passes(&script));
}

#[test]
fn a_built_in_tape_is_written_beside_its_test() {
    let (mut rig, _folder) = rig_with_folder();
    let tape = built_in::find("breakout").unwrap();
    rig.player.program = Program::built_in(tape);
    let script = record(&mut rig, OpenedTape::of_built_in(tape).ok(), &Config::default(), &[" ", " ", "z"]);
    assert!(passes(&script));
    fs::write(script.with_extension("atm"), "10 END\n").unwrap();
    assert!(!passes(&script));
}

#[test]
fn a_play_at_an_empty_prompt_passes_and_fails_with_another_key() {
    let (mut rig, _folder) = rig_with_folder();
    rig.player.start_test(None, &Config::default()).unwrap();
    rig.types("lost");
    rig.player.press_break();
    rig.types("print rnd\n");
    rig.player.end_test();

    assert_eq!(rig.files_in("captures").len(), 2);
    let script = rig.player.data.path("captures/basic-001.atomtest");
    assert!(passes(&script));
    fs::write(&script, fs::read_to_string(&script).unwrap().replace(" N\n", " M\n")).unwrap();
    assert!(!passes(&script));
}

#[test]
fn a_program_that_has_no_file_is_recorded_from_a_state_and_stays_in_memory() {
    let (mut rig, _folder) = rig_with_folder();
    rig.types("10 print rnd;end\n");
    let script = record(&mut rig, None, &Config::default(), &["list\n", "run\n"]);
    assert!(script.with_extension("atomstate").is_file() && passes(&script));
    assert!(rig.screen().contains("   10 PRINT RND;END"));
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
        rig.player.start_test(None, &Config::default()).unwrap();
        assert!(rig.player.status().is_recording);
        change(&mut rig);
        rig.ticks(1);
        assert_eq!(rig.files_in("captures"), ["basic-001.atomtest", "basic-001.png"]);
        assert_eq!((rig.player.status().is_recording, rig.message()), (false, "Saved captures/basic-001.atomtest"));
    }
}
