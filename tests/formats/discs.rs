//! Disc images: what is read from them, what is refused, and what is written.

use std::path::Path;

use atom::media::internal::{disc_title, only_program};
use atom::media::{AtomFile, Format, Tape};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::properties::seeded;
use crate::support::{data_file, gzip, names, refusal, sample, sample_bytes, saved, warnings, zip};

pub fn image(name: &str) -> Vec<u8> {
    std::fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/conformance/disc").join(name)).unwrap()
}

fn open(name: &str, image: &[u8]) -> Tape {
    Tape::from_bytes(name, image).unwrap()
}

/// `other.dsk` with some bytes changed. Its entry 1 is NOTE in sector 3, and entry 2 is CODE in sector 2.
fn other_with(changes: &[(usize, u8)]) -> Vec<u8> {
    let mut bytes = image("other.dsk");
    for &(at, byte) in changes {
        bytes[at] = byte;
    }
    bytes
}

#[test]
fn a_disc_gives_its_files_in_the_order_of_their_sectors() {
    let disc = open("OTHER.40T", &image("other.dsk"));
    assert_eq!((names(&disc), warnings(&disc)), (vec!["CODE".into(), "NOTE".into()], vec![]));
    let data = image("other.dsk")[0x300..0x30D].to_vec();
    assert_eq!(disc.files()[1], AtomFile { name: b"NOTE".into(), load: 0x3400, exec: 0x3400, data });
    assert_eq!(disc_title(&disc.discs()[0]), "SECOND DRIVE!");

    let both = open("sides.dsd", &image("sides.dsd"));
    assert_eq!([0, 1].map(|index| both.placement(index).unwrap().side), [0, 1]);
}

#[test]
fn a_disc_is_the_same_when_it_is_packed_or_whole() {
    let (short, mut whole) = (image("other.dsk"), image("other.dsk"));
    whole.resize(102_400, 0xE5);
    let others = [("a.dsk.gz", gzip(&short)), ("a.zip", zip(&[("in/a.dsk", short.clone())])), ("no-extension", whole)];
    for (name, bytes) in others {
        let disc = open(name, &bytes);
        assert_eq!(disc.files(), open("a.dsk", &short).files(), "{name}");
        assert_eq!(disc.is_disc_image(), name == "no-extension", "only a bare image can be written back");
    }
}

#[test]
fn a_foreign_or_damaged_image_is_refused_with_its_cause() {
    let amstrad = [&b"MV - CPCEMU Disk-File\r\n"[..], &[0; 600]].concat();
    for (bytes, cause) in [
        (amstrad, "not an Atom disc: it is an Amstrad's"),
        (vec![0xE5; 368_640], "not an Atom disc: it has 368640 bytes, and such a disc holds 204800 at most"),
        (vec![0xE5; 143_360], "not an Atom disc, or a damaged one: its catalogue has no whole number of files"),
        (other_with(&[(0x10E, 3)]), "not an Atom disc, or a damaged one: \"NOTE\" ends at sector 772"),
        (image("other.dsk")[..0x110].to_vec(), "cut short inside its disc catalogue: it has only 272 bytes"),
    ] {
        let refusal = refusal("a.dsk", &bytes);
        assert!(refusal.starts_with(&format!("a.dsk: {cause}")), "{refusal}");
    }
}

#[test]
fn a_doubtful_image_opens_with_a_warning() {
    for (bytes, warning) in [
        (other_with(&[(0x106, 0x31)]), "it looks like a BBC Micro's disc"),
        (other_with(&[(0x0F, b'$'), (0x17, b'$')]), "it looks like a BBC Micro's disc"),
        (other_with(&[(0x10F, 2)]), "the catalogue is damaged: \"NOTE\" is out of order, or lies over something"),
        (image("other.dsk")[..0x305].to_vec(), "the image is cut short: zeros stand for the end of \"NOTE\""),
        (vec![0; 102_400], "its catalogue gives no sectors"),
    ] {
        let warnings = warnings(&open("a.dsk", &bytes));
        assert!(warnings.len() == 1 && warnings[0].starts_with(warning), "{warnings:?}");
    }
}

#[test]
fn a_program_that_is_named_as_a_disc_is_still_a_program() {
    for name in ["hello.atm", "hello.bas"] {
        assert!(open("hello.dsk", &sample_bytes(name)).discs().is_empty());
    }
}

#[test]
fn a_disc_starts_by_its_boot_file_or_its_only_program() {
    let started = |names: &[&str]| {
        let basic = |name: &&str| AtomFile { name: name.as_bytes().into(), ..sample("hello.atm").files()[0].clone() };
        let disc = open("a.dsk", &saved(&Tape::from_files(names.iter().map(basic)), "a.dsk"));
        only_program(&disc).map(|index| disc.files()[index].printable_name())
    };
    assert_eq!(started(&["ONE", "GAMERUN", "!BOOT"]).unwrap(), "!BOOT");
    assert_eq!(started(&["GAMERUN", "BOOT"]).unwrap(), "BOOT");
    assert_eq!(started(&["ONE", "GAMERUN"]).unwrap(), "GAMERUN");
    assert_eq!(started(&["ONE"]).unwrap(), "ONE");
    assert_eq!(started(&["ONE", "TWO"]), None);
}

#[test]
fn a_written_disc_has_the_bytes_that_the_dos_would_give_it() {
    let recorded = image("other.dsk");
    for (name, size) in [("a.dsk", 102_400), ("a.ssd", 204_800), ("a.dsd", 409_600)] {
        assert_eq!(saved(&open("other.dsk", &recorded), name).len(), size);
    }
    assert_eq!(saved(&open("other.dsk", &recorded), "a.40t")[..0x200], recorded[..0x200]);

    let work = open("work.dsk", &image("work.dsk"));
    let copy = open("a.ssd", &saved(&work, "a.ssd"));
    let marks = |disc: &Tape| {
        let placements = (0..disc.files().len()).map(|index| disc.placement(index).unwrap());
        placements.map(|placement| (placement.qualifier, placement.is_locked)).collect::<Vec<_>>()
    };
    assert_eq!((copy.files(), marks(&copy)), (work.files(), marks(&work)));
    assert!(marks(&work).contains(&(b'A', true)));
}

#[test]
fn long_names_are_cut_and_kept_apart_and_what_cannot_fit_is_refused() {
    let tape = Tape::from_files([data_file("INVADERS1", 1), data_file("INVADERS2", 1)]);
    assert_eq!(names(&open("a.dsk", &saved(&tape, "a.dsk"))), ["INVADER", "INVADE2"]);

    let folder = tempfile::tempdir().unwrap();
    let many = Tape::from_files((0..32).map(|number| data_file(&format!("F{number}"), 1)));
    let refusal = many.save(&folder.path().join("a.dsk"), Format::Dsk).unwrap_err().to_string();
    assert!(refusal.contains("there is no room for \"F31\"") && !folder.path().join("a.dsk").exists(), "{refusal}");
    assert_eq!(open("a.dsd", &saved(&many, "a.dsd")).files(), many.files());
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn a_spoilt_catalogue_gives_files_from_inside_the_disc_or_one_line(
        changes in vec((prop_oneof![0..0x60_usize, 0x100..0x160_usize], any::<u8>()), 1..6),
        length in prop_oneof![3 => Just(usize::MAX), 1 => 0..4864_usize],
        name in prop_oneof![Just("a.dsk"), Just("a.dsd")],
    ) {
        let mut bytes = image("work.dsk");
        for (at, byte) in changes {
            bytes[at] = byte;
        }
        bytes.truncate(length);
        let messages = match Tape::from_bytes(name, &bytes) {
            Ok(disc) => {
                prop_assert!(disc.files().iter().all(|file| file.data.len() <= 204_800));
                prop_assert!(only_program(&disc).is_none_or(|index| index <= disc.files().len()));
                warnings(&disc)
            }
            Err(error) => vec![error.to_string()],
        };
        prop_assert!(messages.iter().all(|message| !message.is_empty() && !message.contains(char::is_control)));
    }
}
