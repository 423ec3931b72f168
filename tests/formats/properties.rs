//! Seeded property tests: round trips, and files cut short at every byte.

use atom::media::{AtomFile, Format, Tape};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::support::{MONO_8, data_file, sample_bytes, saved, wav, zip};

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1980), failure_persistence: None, ..Config::default() }
}

/// Any name that every format can hold.
fn name() -> impl Strategy<Value = Vec<u8>> {
    let byte = prop_oneof![8 => 0x20..0x7Fu8, 1 => 0x0E..=0xFFu8];
    vec(byte, 0..=13).prop_map(|name| name.trim_ascii_end().to_vec())
}

fn file(longest: usize) -> impl Strategy<Value = AtomFile> {
    let length = prop_oneof![0..longest, Just(0), Just(256), Just(257)];
    let data = length.prop_flat_map(|length| vec(prop_oneof![any::<u8>(), Just(b'*'), Just(0xFF)], length));
    (name(), 1..=0xFFFFu16, any::<u16>(), data).prop_map(|(name, load, exec, data)| AtomFile { name, load, exec, data })
}

/// BASIC text with all that could trip a listing up, and anything after it.
fn program() -> impl Strategy<Value = AtomFile> {
    let pieces = ["print", "GOTO a", " ", "\"", "1", "{#41}", "//atom exact", "£", "“", ";", "\n", "\x1A", ">", "A="];
    let piece =
        prop_oneof![4 => proptest::sample::select(pieces.to_vec()).prop_map(Vec::from), 1 => vec(14..=255u8, 1)];
    let line = (0..0x8000u16, vec(piece, 0..6))
        .prop_map(|(number, text)| [b"\r", &number.to_be_bytes()[..], &text.concat()].concat());
    (vec(line, 0..6), prop_oneof![Just(vec![0xFF]), vec(any::<u8>(), 0..20)], name()).prop_map(|(lines, end, name)| {
        AtomFile { name, load: 0x2900, exec: 0xC2B2, data: [lines.concat(), vec![b'\r'], end].concat() }
    })
}

fn assert_round_trip(files: &[AtomFile], host_name: &str) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(host_name);
    Tape::from_files(files.to_vec()).save(&path, Format::from_path(&path).unwrap()).unwrap();
    assert_eq!(Tape::open(&path).unwrap().files(), files, "{host_name}");
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn one_file_comes_back_the_same(file in file(600)) {
        for host_name in ["a.atm", "a.inf", "a.bas"] {
            assert_round_trip(std::slice::from_ref(&file), host_name);
        }
    }

    #[test]
    fn many_files_come_back_the_same(files in vec(file(600), 1..5)) {
        for host_name in ["a.tap", "a.uef", "a.zip"] {
            assert_round_trip(&files, host_name);
        }
    }
}

proptest! {
    #![proptest_config(seeded(8))]

    #[test]
    fn recordings_come_back_the_same(files in vec(file(100), 1..3)) {
        assert_round_trip(&files, "a.csw");
        assert_round_trip(&files, "a.wav");
    }
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn any_program_comes_back_from_its_listing(program in program()) {
        assert_round_trip(&[program], "a.bas");
    }
}

#[test]
fn unnamed_files_come_back_the_same() {
    let unnamed = |length| AtomFile { exec: 0x3000, ..data_file("", length) };
    assert_round_trip(&[unnamed(1), data_file("NAMED", 5), unnamed(300)], "a.csw");
    // Longer than the decoder's buffer.
    assert_round_trip(&[unnamed(50_000), data_file("NAMED", 30_000), unnamed(50_000)], "a.uef");
}

/// A cut file is refused or opens. If it opens, each of its files is right or something was reported.
#[test]
fn a_file_cut_at_any_byte_never_passes_for_whole() {
    let short = Tape::from_files([data_file("A", 3)]);
    let bytes = crate::support::blocks(&data_file("A", 3)).concat();
    let bits = bytes.iter().flat_map(|&byte| (0..10).map(move |bit| (u16::from(byte) << 1 | 0x200) >> bit & 1));
    let cycles = std::iter::repeat_n(1, 40).chain(bits).chain([1]);
    let samples = cycles
        .flat_map(|bit| if bit == 1 { [0, 0, 255, 255, 0, 0, 255, 255] } else { [0, 0, 0, 0, 255, 255, 255, 255] });
    let files = [
        sample_bytes("three.tap"),
        sample_bytes("hello.uef"),
        sample_bytes("three.uef"),
        saved(&short, "a.csw"),
        wav(crate::support::WavFormat { rate: 9600, ..MONO_8 }, &samples.collect::<Vec<_>>()),
        zip(&["CODE", "CODE.inf", "hello.bas"].map(|name| (name, sample_bytes(name)))),
    ];
    for bytes in files {
        let whole = Tape::from_bytes("cut", &bytes).unwrap();
        assert!(!whole.files().is_empty() && whole.warnings().is_empty());
        for length in 0..bytes.len() {
            match Tape::from_bytes("cut", &bytes[..length]) {
                Ok(tape) => assert!(whole.files().starts_with(tape.files()) || !tape.warnings().is_empty(), "{length}"),
                Err(error) => assert!(error.to_string().starts_with("cut: "), "{error}"),
            }
        }
    }
}

#[test]
fn a_listing_cut_at_any_byte_gives_what_is_there() {
    let text = sample_bytes("hello.bas");
    for length in 1..text.len() {
        let tape = Tape::from_bytes("cut.bas", &text[..length]).unwrap();
        assert_eq!(tape.files()[0].data, atom::media::internal::plain_listing(&text[..length]).unwrap().data);
    }
}
