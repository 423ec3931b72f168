//! The sample tapes, some of which were saved by the original ROMs.

use crate::support::{names, sample, sample_bytes, saved, warnings};

type Facts = (&'static str, u16, u16, usize, u32);

const HELLO: Facts = ("HELLO", 0x2900, 0xC2B2, 37, 0x2DC1_BCD1);
const CODE: Facts = ("CODE", 0x2800, 0x2804, 28, 0x472A_E034);
const LONG: Facts = ("LONG", 0x2900, 0xC2B2, 595, 0x5EBA_8996);
const ONE: Facts = ("ONE", 0x2900, 0xC2B2, 27, 0x3037_926A);
const TWO: Facts = ("TWO", 0x3000, 0x3000, 272, 0x9189_A7A7);
const THREE: Facts = ("PART THREE", 0x3C00, 0x3C00, 21, 0x52B6_D680);
const EMPTY: Facts = ("EMPTY", 0x3000, 0x3456, 0, 0);

#[test]
fn every_sound_sample_holds_its_files() {
    let samples: [(&str, &[Facts]); 6] = [
        ("hello.wav hello.atm hello.bas hello.uef hello.csw hello-1200.wav hello-1200.uef hello-worn.wav", &[HELLO]),
        ("code.wav code.atm CODE CODE.inf", &[CODE]),
        ("long.wav long.atm long.uef long.csw", &[LONG]),
        ("three.wav three.tap three.uef three.csw", &[ONE, TWO, THREE]),
        ("tight.wav", &[TWO]),
        ("empty.wav", &[EMPTY]),
    ];
    for (hosts, expected) in samples {
        for host in hosts.split(' ') {
            let tape = sample(host);
            let facts = tape.files().iter().map(|file| {
                (
                    str::from_utf8(&file.name).unwrap(),
                    file.load,
                    file.exec,
                    file.data.len(),
                    crc32fast::hash(&file.data),
                )
            });
            assert_eq!(facts.collect::<Vec<_>>(), expected, "{host}");
            assert_eq!(warnings(&tape), [""; 0], "{host}");
        }
    }
}

#[test]
fn an_unnamed_file_is_found() {
    let tape = sample("unnamed.wav");
    let [file] = tape.files() else { panic!("{:?}", names(&tape)) };
    assert_eq!((file.name.len(), file.load, file.exec, file.data.len()), (0, 0x2900, 0xC2B2, 0x1D));
    assert!(file.is_basic());
}

#[test]
fn bare_data_is_kept_by_every_format_that_holds_a_signal() {
    let expected = [&[200][..], &(-123_456i32).to_le_bytes(), b"SOME TEXT\r"].concat();
    let tape = sample("data.wav");
    let copies = ["a.uef", "a.csw", "a.wav"].map(|name| crate::support::read(&saved(&tape, name)));
    for tape in copies.iter().chain([&tape]) {
        assert_eq!((tape.files().len(), tape.loose_bytes()), (0, 15));
        assert_eq!(tape.signal().unwrap().bytes().iter().map(|byte| byte.value).collect::<Vec<_>>(), expected);
    }
}

#[test]
fn damaged_samples_are_reported() {
    let bad_sum = sample("bad-sum.wav");
    assert_eq!(warnings(&bad_sum), ["\"HELLO\": block 0 at 0:04 is damaged: its checksum is wrong"]);
    assert!(bad_sum.entries()[0].is_damaged);

    let late = sample("late.wav");
    assert_eq!(warnings(&late), ["\"LONG\": block 0 is missing, before 0:02"]);
    assert!(late.entries()[0].is_damaged);
    assert_eq!(late.files()[0].data[256..], sample("long.atm").files()[0].data[256..]);
}

#[test]
fn the_writers_give_the_samples_byte_for_byte() {
    let pairs =
        [("hello.wav", "hello.atm"), ("hello.wav", "hello.bas"), ("three.csw", "three.tap"), ("code.atm", "CODE.inf")];
    for (from, to) in pairs {
        assert_eq!(saved(&sample(from), to), sample_bytes(to), "{to}");
    }
}
