//! Each built-in tape has all that goes with it, and the command line knows them.
//!
//! That no tape is stale is a test of the builder, in `tapes/builder`.

use std::collections::BTreeSet;
use std::fs;
use std::io::Cursor;
use std::path::{Path, PathBuf};

use assert_cmd::Command;
use atom::emulator::Picture;
use atom::media::{Tape, WavRecorder};
use toml_edit::DocumentMut;

fn path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(name)
}

fn names_in(folder: &str, ending: &str) -> BTreeSet<String> {
    let files = fs::read_dir(path(folder)).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap());
    files.filter_map(|name| name.strip_suffix(ending).map(Into::into)).collect()
}

fn tapes() -> BTreeSet<String> {
    let tapes = names_in("tapes", ".atm");
    assert!(tapes.contains("breakout"));
    tapes
}

fn description(name: &str) -> DocumentMut {
    let text = fs::read_to_string(path(&format!("tapes/src/{name}.toml"))).unwrap();
    text.parse().unwrap_or_else(|error| panic!("{name}.toml: {error}"))
}

fn atom(arguments: &[&str]) -> std::process::Output {
    let home = tempfile::tempdir().unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_atom"));
    command.current_dir(home.path()).env("HOME", home.path()).args(arguments).output().unwrap()
}

#[test]
fn each_tape_has_a_source_a_description_a_picture_and_a_play_through() {
    for (folder, ending) in
        [("tapes/src", ".bas"), ("tapes/src", ".toml"), ("tapes/pictures", ".png"), ("tests/programs", ".atomtest")]
    {
        let (tapes, parts) = (tapes(), names_in(folder, ending));
        let lacking: Vec<_> = tapes.difference(&parts).collect();
        assert!(lacking.is_empty(), "{folder} has no {ending} for {lacking:?}");
    }
    assert_eq!(names_in("tapes/src", ".bas"), tapes(), "a source has no tape");
}

#[test]
fn each_description_is_whole() {
    let mut numbers = BTreeSet::new();
    for name in tapes() {
        let description = description(&name);
        for key in ["title", "category", "about", "credit"] {
            let text = description.get(key).and_then(|item| item.as_str());
            assert!(text.is_some_and(|text| !text.is_empty()), "{name}.toml has no {key}");
        }
        let number = description.get("number").and_then(toml_edit::Item::as_integer);
        assert!(number.is_some() && numbers.insert(number), "{name}.toml has no number of its own");
        let is_pair = |pair: &toml_edit::Value| {
            pair.as_array().is_some_and(|pair| pair.len() == 2 && pair.iter().all(toml_edit::Value::is_str))
        };
        let keys = description.get("keys").and_then(|keys| keys.as_array());
        assert!(keys.is_some_and(|keys| !keys.is_empty() && keys.iter().all(is_pair)), "{name}.toml has bad keys");
        if let Some(sound) = description.get("sound") {
            assert!(Tape::open(&path("tapes").join(sound.as_str().unwrap())).unwrap().micros() > 0, "{name}");
        }
    }
}

#[test]
fn the_gallery_has_each_tape_with_its_line() {
    let gallery = fs::read_to_string(path("docs/gallery.md")).unwrap();
    for name in tapes() {
        let entry = format!("(`{name}`)<br>{} |", description(&name)["about"].as_str().unwrap());
        assert!(gallery.contains(&entry), "docs/gallery.md lacks {entry}");
    }
}

#[test]
fn each_lesson_is_short_and_runs_as_it_is_written() {
    let lessons: Vec<_> =
        tapes().into_iter().filter(|name| description(name)["category"].as_str() == Some("Learn")).collect();
    assert!(lessons.len() >= 8);
    for name in lessons {
        let source = path(&format!("tapes/src/{name}.bas"));
        assert!(fs::read_to_string(&source).unwrap().lines().count() <= 20, "{name} is too long");
        let image = Tape::open(&source).unwrap().files()[0].to_atm().unwrap();
        assert!(image == fs::read(path(&format!("tapes/{name}.atm"))).unwrap(), "{name}.bas is not a plain listing");
    }
}

#[test]
fn each_picture_is_of_the_whole_screen() {
    for name in tapes() {
        let file = fs::read(path(&format!("tapes/pictures/{name}.png"))).unwrap();
        let (width, height) = png::Decoder::new(Cursor::new(file)).read_info().unwrap().info().size();
        assert_eq!((width as usize, height as usize), (Picture::WIDTH, Picture::HEIGHT), "{name}.png");
    }
}

#[test]
fn the_list_has_every_tape_with_breakout_and_moon_lander_first() {
    let list = String::from_utf8(atom(&["list"]).stdout).unwrap();
    let rows: Vec<_> = list.lines().filter_map(|line| line.strip_prefix("  ")?.split_once(' ')).collect();
    assert_eq!([rows[0].0, rows[1].0], ["breakout", "moonlander"]);
    assert_eq!(rows.iter().map(|row| row.0.to_owned()).collect::<BTreeSet<_>>(), tapes());
    for (name, words) in rows {
        assert!(words.trim_start().starts_with(description(name)["title"].as_str().unwrap()), "{name}");
    }
}

#[test]
fn a_mistyped_name_or_a_title_gets_a_hint() {
    for (typed, meant) in [("brakeout.atm", "breakout.atm"), ("Hunt the Wampus", "wampus.atm")] {
        let output = atom(&["--headless", typed]);
        assert_eq!(output.status.code(), Some(1));
        assert!(String::from_utf8(output.stderr).unwrap().contains(&format!("did you mean {meant}?")), "{typed}");
    }
}

#[test]
fn talkback_hears_its_own_sound_or_the_one_that_is_given() {
    let folder = tempfile::tempdir().unwrap();
    let (silence, tone) = (folder.path().join("silence.wav"), path("tests/data/square-1khz.wav"));
    WavRecorder::create(&silence).unwrap().finish(1_000_000).unwrap();
    let [silence, tone] = [silence, tone].map(|file| format!("--microphone={}", file.display()));
    // The first keys come before it is ready for them.
    let keys = format!("{}RRRR", "X".repeat(20));
    for (flag, news) in [("--no-card", "RECORDED."), (&tone, "RECORDED."), (&silence, "NO SOUND CAME IN")] {
        let output = atom(&["--headless", "talkback", flag, "--type", &keys, "--seconds", "25"]);
        assert!(String::from_utf8_lossy(&output.stdout).contains(news), "{flag}: {output:?}");
    }
}
