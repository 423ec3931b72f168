//! Blocks that are wrong, short or missing.

use atom::media::Tape;

use crate::support::{blocks, data_file, names, read, saved, uef_of_bytes, warnings};

/// Where the data begins in a block of "GAME".
const HEADER: usize = 17;

/// A tape of "GAME", in three blocks that `spoil` may change, and then "NEXT", which must come through whole.
fn spoilt(spoil: impl FnOnce(&mut Vec<Vec<u8>>)) -> Tape {
    let (mut game, next) = (blocks(&data_file("GAME", 600)), data_file("NEXT", 10));
    spoil(&mut game);
    let tape = read(&uef_of_bytes(300, &[game, blocks(&next)].concat()));
    assert_eq!(tape.files().last(), Some(&next));
    assert!(!tape.entries().last().unwrap().is_damaged);
    tape
}

#[test]
fn a_block_that_has_lost_bytes_does_not_swallow_the_next() {
    let tape = spoilt(|game| game[1].truncate(100));
    assert_eq!(warnings(&tape), ["\"GAME\": block 1 at 0:11 is damaged: it is cut short"]);
    let mut expected = data_file("GAME", 600);
    expected.data[256 + 100 - HEADER..512].fill(0);
    assert_eq!(tape.files()[0], expected);
}

#[test]
fn missing_blocks_are_named() {
    assert_eq!(warnings(&spoilt(|game| drop(game.remove(1)))), ["\"GAME\": block 1 is missing, before 0:11"]);
    assert_eq!(warnings(&spoilt(|game| drop(game.drain(..2)))), ["\"GAME\": blocks 0 to 1 are missing, before 0:00"]);
    let tape = spoilt(|game| game.truncate(2));
    assert_eq!(warnings(&tape), ["\"GAME\": block 2 and any after it are missing, from 0:20"]);
    assert!(tape.entries()[0].is_damaged);
}

#[test]
fn a_lost_header_is_reported() {
    let tape = spoilt(|game| game[1][0] = 0);
    assert_eq!(tape.loose_bytes(), HEADER + 257);
    assert!(warnings(&tape).contains(&"\"GAME\": block 1 is missing, before 0:22".to_owned()));
}

#[test]
fn one_wrong_byte_in_a_header_does_not_split_the_file() {
    // The name, the block number and both addresses.
    for (block, byte) in (0..3).flat_map(|block| [5, 10, 11, 13, 15].map(|byte| (block, byte))) {
        let tape = spoilt(|game| game[block][byte] ^= 0x04);
        assert_eq!(tape.files()[0], data_file("GAME", 600), "block {block}, byte {byte}: {:?}", warnings(&tape));
        let [warning] = &warnings(&tape)[..] else { panic!("{:?}", tape.warnings()) };
        assert!(warning.starts_with(&format!("\"GAME\": block {block} ")), "{warning}");
    }
}

#[test]
fn two_damaged_copies_mend_each_other() {
    let tape = spoilt(|game| {
        game.extend_from_within(..);
        game[0][50] ^= 1;
        game.remove(4);
    });
    assert_eq!(tape.files()[..2], [data_file("GAME", 600), data_file("GAME", 600)]);
    assert!(tape.entries().iter().all(|entry| !entry.is_damaged));
    assert_eq!(
        warnings(&tape).iter().filter(|warning| warning.ends_with("mended from another copy on the tape")).count(),
        2
    );
}

#[test]
fn a_different_version_mends_nothing() {
    let mut newer = data_file("GAME", 600);
    newer.data[599] ^= 1;
    let tape = spoilt(|game| {
        game[0][50] ^= 1;
        game.extend(blocks(&newer));
    });
    assert!(tape.entries()[0].is_damaged);
    assert_eq!(tape.find("game").unwrap(), 1);
    assert_eq!(tape.atm_names(), ["GAME.damaged.atm", "GAME.atm", "NEXT.atm"]);
}

#[test]
fn a_click_after_the_header_does_no_harm() {
    let tape = spoilt(|game| {
        let data = game[2].split_off(HEADER);
        game.extend([vec![0xFF], data]);
    });
    assert_eq!((&tape.files()[0], warnings(&tape)), (&data_file("GAME", 600), vec![]));
}

#[test]
fn data_may_look_like_a_block() {
    let mut file = data_file("OUTER", 0);
    file.data = blocks(&data_file("INNER", 5)).concat();
    let tape = read(&saved(&Tape::from_files([file.clone()]), "a.csw"));
    assert_eq!(tape.files(), [file]);
}

#[test]
fn a_copy_of_a_damaged_recording_is_still_damaged() {
    let tape = spoilt(|game| game[2][30] ^= 1);
    for name in ["a.uef", "a.csw"] {
        let copy = read(&saved(&tape, name));
        assert_eq!(names(&copy), ["GAME", "NEXT"]);
        assert!(copy.entries()[0].is_damaged, "{name}");
    }
}
