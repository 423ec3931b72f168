//! Files past the limits.

use atom::media::Tape;

use crate::support::{data_file, gzip, read, refusal, sample_bytes, uef, warnings, zip};

#[test]
fn too_many_files() {
    let image = sample_bytes("code.atm");
    assert_eq!(read(&image.repeat(4096)).files().len(), 4096);
    assert_eq!(refusal("a", &image.repeat(4097)), "a: too many files: the limit for a tape is 4096");
    assert!(refusal("a", &zip(&[("A", image.repeat(4000)), ("B", image.repeat(97))])).contains("too many files"));
}

#[test]
fn too_much_once_unpacked() {
    let bomb = gzip(&vec![0; 1 << 20]).repeat(4096);
    assert_eq!(refusal("a", &bomb), "a: too large: the limit for a file that is not a recording is 64 MiB");

    let mut claims_much = zip(&[("A", sample_bytes("code.atm"))]);
    let directory = claims_much.windows(4).position(|bytes| bytes == b"PK\x01\x02").unwrap();
    claims_much[directory + 27] = 0xF0;
    assert_eq!(refusal("a", &claims_much), "a: too large: the limit for unpacked data is 2048 MiB");
}

#[test]
fn too_much_text() {
    let notes = gzip(&vec![b'x'; 1 << 20]);
    let entries: Vec<_> = (0..129).map(|number| (number.to_string(), notes.clone())).collect();
    assert_eq!(refusal("a", &zip(&entries)), "a: 128: too large: the limit for the text in a zip is 128 MiB");
}

#[test]
fn too_deep() {
    let nested = |depth| (0..depth).fold(sample_bytes("code.atm"), |inner, _| gzip(&inner));
    assert_eq!(read(&nested(4)).files().len(), 1);
    assert_eq!(refusal("a", &nested(5)), "a: the limit for archives inside archives is 4");
}

#[test]
fn too_long() {
    let expected = "a: too long: the limit for a signal is 6 hours";
    assert_eq!(refusal("a", &uef(&[(0x0116, f32::INFINITY.to_le_bytes().into())])), expected);
    assert_eq!(refusal("a", &[&sample_bytes("hello.csw")[..32], b"\0\xFF\xFF\xFF\xFF"].concat()), expected);
    let library = Tape::from_files(vec![data_file("BIG", 60_000); 12]);
    assert_eq!(library.signal().unwrap_err().to_string(), expected[3..]);
}

#[test]
fn too_large_for_an_atom() {
    assert!(refusal("a.bas", &b"10 REM 0123456789\n".repeat(5000)).contains("an Atom file holds 65535 at most"));
    assert!(refusal("a.bas", &b"10 REM 0123456789\n".repeat(60_000)).contains("the limit for a listing is 1 MiB"));
    assert!(data_file("BIG", 65_536).to_atm().unwrap_err().to_string().contains("65535 at most"));
}

#[test]
fn too_many_empty_pulses() {
    let csw = |count| [&sample_bytes("hello.csw")[..32], &[0; 5].repeat(count), &[9]].concat();
    assert_eq!(read(&csw(1000)).micros(), 205);
    assert_eq!(refusal("a", &csw(1001)), "a: too many empty pulses: the limit is 1000 in a row");
}

#[test]
fn too_many_warnings_are_only_counted() {
    let listing = ("x\n".repeat(300) + "10 END\n").into_bytes();
    let alone = warnings(&Tape::from_bytes("a.bas", &listing).unwrap());
    assert_eq!(alone[49..], ["line 50: skipped 'x', above the program", "and 250 more"]);
    let zipped = warnings(&read(&zip(&["a.bas", "b.bas", "c.bas"].map(|name| (name, listing.clone())))));
    assert_eq!(zipped[49..], ["a.bas: line 50: skipped 'x', above the program", "and 850 more"]);
}
