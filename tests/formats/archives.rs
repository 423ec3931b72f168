//! Tapes in gzip and zip files.

use crate::support::{gzip, names, read, refusal, sample, sample_bytes, warnings, zip};

#[test]
fn any_format_may_be_packed() {
    for name in ["hello.atm", "hello.bas", "hello.uef", "hello.csw", "hello-1200.wav", "three.uef"] {
        let (plain, bytes) = (sample(name), sample_bytes(name));
        let zipped = zip(&[(name, bytes.clone())]);
        for (host, packed) in [
            (format!("{name}.gz"), gzip(&bytes)),
            ("a".into(), zip(&[("in.zip", zipped.clone())])),
            ("b".into(), zipped),
        ] {
            let tape = atom::media::Tape::from_bytes(&host, &packed).unwrap();
            assert_eq!((tape.files(), tape.signal()), (plain.files(), plain.signal()), "{name} in {host}");
        }
    }
}

#[test]
fn a_zip_is_a_tape_of_all_its_files_under_their_own_names() {
    let tape = read(&zip(&[
        ("game/README.txt", b"1. Load it.\n2. Run it.\n".to_vec()),
        ("game/START", sample_bytes("hello.atm")),
        ("__MACOSX/game/._START", vec![0, 5, 22, 7]),
        ("game/CODE.inf", sample_bytes("CODE.inf")),
        ("game/CODE", sample_bytes("CODE")),
        ("game/CUT", sample_bytes("hello.atm")[..10].to_vec()),
        ("game/menu.bas", b"10 end\n".to_vec()),
        ("../three.tap", sample_bytes("three.tap")),
    ]));
    assert_eq!(names(&tape), ["HELLO", "CODE", "MENU", "ONE", "TWO", "PART THREE"]);
    let host_names: Vec<_> = tape.entries().iter().map(|entry| entry.host_name.as_deref()).collect();
    assert_eq!(host_names, [Some("START"), Some("CODE"), Some("menu.bas"), None, None, None]);
    assert_eq!((tape.find("start").unwrap(), &tape.atm_names()[0][..]), (0, "START.atm"));
    assert_eq!(
        warnings(&tape),
        [
            "game/menu.bas: line 1 (BASIC line 10): put lower-case BASIC in capitals",
            "skipped game/CUT: cut short inside its ATM header: 10 of 22 bytes are there",
            "skipped game/README.txt, which is not a tape"
        ]
    );
}

#[test]
fn a_useless_archive_is_refused() {
    assert_eq!(refusal("a.zip", &zip::<&str>(&[])), "a.zip: the zip file holds no tapes");
    assert_eq!(refusal("a.zip", &zip(&[("notes", b"hello".to_vec())])), "a.zip: the zip file holds no tapes");
    assert!(refusal("a.zip", &zip(&[("A", sample_bytes("hello.atm"))])[..60]).starts_with("a.zip: a damaged zip file"));
    assert_eq!(refusal("a.uef", &sample_bytes("three.uef")[..12]), "a.uef: its packed data is cut short");
}

#[test]
fn packed_data_that_fails_its_check_is_refused() {
    for name in ["hello.atm", "hello-1200.wav"] {
        let mut packed = gzip(&sample_bytes(name));
        let crc = packed.len() - 8;
        packed[crc] ^= 1;
        assert!(refusal("a.gz", &packed).contains("checksum"), "{name}");
    }
}

#[test]
fn padding_may_follow_gzip_and_anything_else_there_is_reported() {
    for name in ["hello.uef", "hello.bas", "hello-1200.wav"] {
        let bytes = sample_bytes(name);
        let packed = [gzip(&bytes[..20]), gzip(&bytes[20..])].concat();
        let junk = vec!["ignored what follows its packed data".to_owned()];
        for (end, expected) in [(vec![0; 300], vec![]), (vec![0x1A], vec![]), (b"the end".into(), junk)] {
            let tape = atom::media::Tape::from_bytes(name, &[&packed[..], &end].concat()).unwrap();
            assert_eq!((tape.files(), warnings(&tape)), (sample(name).files(), expected), "{name}");
        }
    }
}
