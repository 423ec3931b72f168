//! ATM and TAP images, bare data with an `.inf`, and files that are none of the formats.

use std::fs;

use atom::media::internal::plain_atm;
use atom::media::{AtomFile, Format, Tape};

use crate::support::{data_file, names, read, refusal, sample_bytes, saved, warnings, zip};

#[test]
fn a_short_image_loads_with_a_warning() {
    let tape = read(&sample_bytes("hello.atm")[..40]);
    assert_eq!(tape.files()[0].data.len(), 18);
    assert_eq!(warnings(&tape), ["\"HELLO\" is shorter than its header says: 18 of 37 bytes are there"]);
    assert_eq!(plain_atm(&sample_bytes("hello.atm")[..40]).unwrap(), tape.files()[0]);
}

#[test]
fn padding_after_an_image_is_ignored() {
    for filler in [0, 0x1A, 0xFF] {
        let tape = read(&[sample_bytes("hello.atm"), vec![filler; 69]].concat());
        assert_eq!(warnings(&tape), ["ignored 69 bytes after \"HELLO\": they are not a whole file"]);
    }
}

#[test]
fn names_as_real_images_have_them() {
    for (field, name) in [
        (&b"3DMAZE\0\0\0\0\0\0\0\0\0\0"[..], "3DMAZE"),
        (b"LIFE INS2       ", "LIFE INS2"),
        (b"1.\x0612\0junk\0\0\0\0\0\0", "1.{06}12"),
    ] {
        let image = [field, &sample_bytes("hello.atm")[16..]].concat();
        assert_eq!(names(&read(&image)), [name]);
        assert_eq!(saved(&read(&saved(&read(&image), "test.bas")), "a.atm"), image);
    }
}

#[test]
fn a_listing_is_not_taken_for_an_image() {
    // Bytes 20 and 21 are spaces, which as a length is what is left of the file.
    let mut text = b"10 REM THIS IS TEXT   ".to_vec();
    text.resize(22 + 0x2020, b'\n');
    assert!(read(&text).files()[0].is_basic());
    assert!(read(b"10P.$12\"        \x80invaders\x80\"\n20END\n").files()[0].is_basic());
}

#[test]
fn what_is_not_a_tape_is_refused_with_the_cause() {
    let cases: [(&[u8], &str); 9] = [
        (b"", "the file is empty"),
        (b"\r\n", "the file is empty"),
        (&sample_bytes("hello.atm")[..12], "cut short inside its ATM header: 12 of 22 bytes are there"),
        (b"UEF Fi", "cut short inside its UEF header"),
        (&sample_bytes("long.csw")[..40], "cut short inside its CSW header"),
        (&sample_bytes("hello.wav")[..30], "cut short inside its WAV header"),
        (b"Dear Sir,\n\nI enclose\n2 tapes.\n", "not an Atom tape: it is text"),
        (b"fLaC\0\0\0\x22\x10\0\x10\0\0\0\x0E\0\0\x10\x0A\xC4\x42\xF0\0", "cut short inside its FLAC header"),
        (b"\x89PNG\r\n\x1A\n\0\0\0\rIHDR\0\0\x01\0\0\0\0\xC0\x08\x03", "not an Atom tape"),
    ];
    for (bytes, cause) in cases {
        let message = refusal("thing", bytes);
        assert!(message.starts_with(&format!("thing: {cause}")), "{message}");
    }
    assert!(refusal("zeros.atm", &[0; 44]).contains("not an Atom tape"));
}

#[test]
fn inf_files_in_each_form() {
    let utf16: Vec<u8> = "\u{FEFF}TAPE NOTES 2900 C2B2\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let cases: [(&[u8], &str, u16, u16); 11] = [
        (b"TAPE NOTES          2900     C2B2  NEXT INDEX", "NOTES", 0x2900, 0xC2B2),
        (b"TAPE PART 2 A       2900     2A00\r\n", "PART 2 A", 0x2900, 0x2A00),
        (b"TAPE PART 2 2900 2A00 NEXT PART 3", "PART 2", 0x2900, 0x2A00),
        (b"TAPE  7 \"PART II\"        8200     8240", "PART II", 0x8200, 0x8240),
        (b"TAPE 3 \"A\"B\" 8200 8240", "A\"B", 0x8200, 0x8240),
        (b"TAPE \"\" 2900 2900", "", 0x2900, 0x2900),
        (b"\xEF\xBB\xBF\n tape\tcafe\t#2900\t&c2b2\n\x1A", "cafe", 0x2900, 0xC2B2),
        (&utf16, "NOTES", 0x2900, 0xC2B2),
        (b"$.GAME FFFF1900 FFFF8023 000004 Locked CRC=1234", "GAME", 0x1900, 0x8023),
        (b"\"MY GAME\" 1900 8023", "MY GAME", 0x1900, 0x8023),
        (b"TAPE 1900 8023", "TAPE", 0x1900, 0x8023),
    ];
    for (inf, name, load, exec) in cases {
        let tape = read(&zip(&[("X", b"data".to_vec()), ("x.INF", inf.to_vec())]));
        assert_eq!(tape.files(), [AtomFile { name: name.into(), load, exec, data: b"data".into() }], "{name}");
    }
}

#[test]
fn a_bad_or_lonely_inf_file_is_explained() {
    let folder = tempfile::tempdir().unwrap();
    let (data, inf) = (folder.path().join("X"), folder.path().join("X.inf"));
    fs::write(&inf, "TAPE X 2900").unwrap();
    assert!(Tape::open(&inf).unwrap_err().to_string().contains("only describes the data file beside it"));
    fs::write(&data, "data").unwrap();
    assert!(Tape::open(&data).unwrap_err().to_string().contains("its .inf file does not give a name"));
}

#[test]
fn no_atom_name_makes_a_dangerous_host_name() {
    let atom_names = ["../UP", "/etc", "C:\\X", "", " ", ".", "con", "COM1", "-rf", "A\x1B[2J", "GAME", "game", "GAME"];
    let tape = Tape::from_files(atom_names.map(|name| data_file(name, 1)));
    let expected = "___UP _etc C__X UNNAMED UNNAMED-2 _ _con _COM1 _-rf A_[2J GAME game-2 GAME-3";
    assert_eq!(tape.atm_names(), expected.split(' ').map(|stem| format!("{stem}.atm")).collect::<Vec<_>>());
}

#[test]
fn a_name_that_a_format_cannot_hold_is_reported() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.uef");
    let losses = Tape::from_files([data_file("SIXTEEN LETTERS!", 1)]).save(&path, Format::Uef).unwrap();
    assert!(losses[0].to_string().starts_with("\"SIXTEEN LETTERS!\" is stored as \"SIXTEEN LETTE\""));
    assert_eq!(names(&Tape::open(&path).unwrap()), ["SIXTEEN LETTE"]);
}
