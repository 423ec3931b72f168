//! ld65's `.dbg` files: names in scopes, and which lines made which instructions.

use std::fs;
use std::path::{Path, PathBuf};

use atom::debug::engine::{DebugInfo, SourceFile, SourceLine, SourceMap, Symbols};
use atom::debug::read_debug_info;

pub fn sample(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/ca65").join(name)
}

fn info() -> DebugInfo {
    read_debug_info(&sample("sample.dbg")).unwrap()
}

fn without_source(text: &str) -> Result<DebugInfo, String> {
    DebugInfo::parse(text, |name, _| SourceFile { path: name.into(), text: None }).map_err(|error| error.to_string())
}

fn line(map: &SourceMap, file: &str, number: usize) -> SourceLine {
    SourceLine { file: map.file_at(&sample("src").join(file).canonicalize().unwrap()).unwrap(), number }
}

#[test]
fn a_name_needs_only_the_scopes_that_tell_it_from_others() {
    let mut symbols = Symbols::default();
    symbols.add(&info());
    for (name, address) in [
        ("start::loop", 0x2902),
        ("sound::play::loop", 0x2916),
        ("play::loop", 0x2916),
        ("table", 0x2915),
        ("::start", 0x2900),
        ("main::irq", 0x2919),
        ("count::irq", 0x2927),
        ("OSWRCH", 0xFFF4),
        ("TIMES", 3),
    ] {
        assert_eq!(symbols.resolve(name), Ok(address), "{name}");
    }
    let error = |name| symbols.resolve(name).unwrap_err().to_string();
    assert_eq!(error("loop"), "loop could be sound::play::loop at #2916 or start::loop at #2902");
    assert_eq!(error("tabel"), "nothing is called tabel; did you mean table?");
    assert_eq!([0x2916, 0x8000, 3].map(|at| symbols.name_at(at)), [Some("sound::play"), Some("SCREEN"), None]);
}

#[test]
fn only_instructions_are_code() {
    let map = info().source;
    let is_code = |line| map.code_line_from(line) == Some(line);
    let numbers = |file| (1..50).filter(|&number| is_code(line(&map, file, number))).collect::<Vec<_>>();
    assert_eq!(numbers("main.s"), [15, 16, 17, 18, 19, 21, 23, 29, 33, 34, 35, 36, 39]);
    assert_eq!(numbers("macros.inc"), [4, 5, 9, 10]);
    assert_eq!((map.at(0x2915), map.at(0x290E).map(|it| (it.address, it.length))), (None, Some((0x290C, 3))));
}

#[test]
fn a_macros_instruction_has_each_line_on_the_way_to_it() {
    let map = info().source;
    let [call, second_print, jump] =
        [("main.s", 16), ("macros.inc", 10), ("macros.inc", 5)].map(|(file, number)| line(&map, file, number));
    assert_eq!(map.at(0x2909).unwrap().lines, [call, second_print, jump]);
    assert_eq!(map.text(jump).map(str::trim), Some("jsr OSWRCH"));
    assert_eq!([call, second_print].map(|line| map.addresses_of(line)), [[0x2902], [0x2907]]);
    assert_eq!(
        [jump, line(&map, "main.s", 21)].map(|line| map.addresses_of(line)),
        [[0x2904, 0x2909], [0x2912, 0x2913]]
    );
}

#[test]
fn routines_are_procedures_or_labels_and_follow_an_org() {
    let map = info().source;
    let routines = map.routines().iter().map(|it| format!("{} {} {:04X?}", it.subsystem, it.name, it.addresses));
    let expected = [
        "main.s start 2900..=2914",
        "main.s sound::play 2916..=2918",
        "main.s main::irq 2919..=291E",
        "main.s write 2923..=2923",
        "count.s count 2924..=2926",
        "count.s count::irq 2927..=2927",
        "count.s moved 0400..=0401",
    ];
    assert_eq!(routines.collect::<Vec<_>>(), expected);
    assert_eq!(map.addresses_of(line(&map, "count.s", 13)), [0x0401]);
}

#[test]
fn source_is_found_above_the_file_and_is_not_used_once_it_is_edited() {
    let folder = tempfile::tempdir().unwrap();
    let [build, source] = ["build", "src"].map(|name| folder.path().join(name));
    fs::create_dir(&build).and(fs::create_dir(&source)).unwrap();
    fs::copy(sample("sample.dbg"), build.join("sample.dbg")).unwrap();
    fs::copy(sample("src/main.s"), source.join("main.s")).unwrap();
    fs::write(source.join("count.s"), "; rewritten").unwrap();
    let map = read_debug_info(&build.join("sample.dbg")).unwrap().source;
    let found: Vec<_> =
        map.files().iter().map(|file| (file.name(), file.path.is_file(), file.text.is_some())).collect();
    let expected = [("main.s", true, true), ("macros.inc", false, false), ("count.s", true, false)];
    assert_eq!(found, expected.map(|(name, is_there, is_read)| (name.to_owned(), is_there, is_read)));
}

#[test]
fn a_damaged_file_is_refused_with_its_line() {
    let text = fs::read_to_string(sample("sample.dbg")).unwrap();
    let error = |text: &str| without_source(text).err().unwrap();
    assert_eq!(error(&text[..text.rfind("\nsym").unwrap()]), "2: the file is cut short; link it again");
    assert_eq!(error(&text.replace("major=2", "major=3")), "1: only version 2 of ld65's debug files can be read");
    assert!(error(&text.replace("seg=0,start=2,", "seg=99,start=2,")).ends_with("its `seg` is missing or wrong"));
    assert_eq!(error("version\tmajor=2,minor=0\n"), "it has no names or lines; assemble with `ca65 -g`");

    // No number, however wrong, may cause a panic or a hang.
    for (at, _) in text.match_indices('=').step_by(5) {
        let rest = text[at + 1..].trim_start_matches(|next: char| next.is_ascii_alphanumeric());
        for number in ["0", "1", "4294967295"] {
            drop(without_source(&format!("{}={number}{rest}", &text[..at])));
        }
    }
}
