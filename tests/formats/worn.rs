//! Worn recordings, at both speeds.

use atom::media::Signal;

use crate::support::{blocks, data_file, names, read, uef_of_bytes, warnings};
use crate::wear::{LOUD_HISS, NEW, Wear};

const DULL: f64 = 1800.0;

fn assert_survives(wears: &[Wear]) {
    let mut failures = Vec::new();
    for (baud, length) in [(300, 100), (1200, 300)] {
        let file = data_file("WORN", length);
        let signal = read(&uef_of_bytes(baud, &blocks(&file))).signal().unwrap();
        for wear in wears {
            let tape = read(&wear.record(&signal));
            if tape.files() != [file.clone()] || !tape.warnings().is_empty() {
                failures.push(format!("{baud} baud, {wear:?}: {:?}", warnings(&tape)));
            }
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn any_sample_rate() {
    assert_survives(&[8000, 11_025, 16_000, 22_050, 32_000, 44_100, 48_000, 96_000].map(|rate| Wear { rate, ..NEW }));
}

#[test]
fn each_fault_at_its_worst() {
    assert_survives(&[
        Wear { level: -0.3, ..NEW },
        Wear { level: 0.1, offset: 6.0, ..NEW },
        Wear { level: 0.01, fading: 0.4, ..NEW },
        Wear { level: 4.0, ..NEW },
        Wear { hiss: LOUD_HISS, ..NEW },
        Wear { hiss: LOUD_HISS, rate: 8000, ..NEW },
        Wear { hum: 0.15, ..NEW },
        Wear { cut_off_hz: DULL, ..NEW },
        Wear { speed: 1.05, ..NEW },
        Wear { speed: 0.95, ..NEW },
        Wear { wow: 0.025, ..NEW },
        Wear { flutter: 0.025, ..NEW },
    ]);
}

#[test]
fn every_fault_at_once() {
    let worst = |(seed, (rate, speed)): (u64, (u32, f64))| Wear {
        rate,
        speed,
        seed,
        level: -0.01,
        offset: 6.0,
        fading: 0.4,
        hum: 0.15,
        hiss: LOUD_HISS,
        cut_off_hz: DULL,
        wow: 0.02,
        flutter: 0.005,
        dropout: None,
    };
    assert_survives(
        &(1..).zip([(22_050, 0.95), (22_050, 1.05), (44_100, 0.95), (44_100, 1.05)]).map(worst).collect::<Vec<_>>(),
    );
}

#[test]
fn the_signal_of_a_worn_recording_holds_the_same_bytes() {
    let blocks = blocks(&data_file("WORN", 40));
    let signal = read(&uef_of_bytes(300, &blocks)).signal().unwrap();
    let worn = Wear { hiss: LOUD_HISS, cut_off_hz: DULL, hum: 0.15, offset: 2.0, level: 0.1, ..NEW }.record(&signal);
    let heard: Vec<u8> = read(&worn).signal().unwrap().bytes().iter().map(|byte| byte.value).collect();
    assert_eq!(heard, blocks[0]);
}

#[test]
fn a_dropout_spoils_only_its_own_block() {
    let (first, second) = (data_file("FIRST", 600), data_file("SECOND", 20));
    for (baud, seconds) in [(300, 16.0), (1200, 6.0)] {
        let signal = read(&uef_of_bytes(baud, &[blocks(&first), blocks(&second)].concat())).signal().unwrap();
        let tape = read(&Wear { dropout: Some(seconds), hiss: 0.1, ..NEW }.record(&signal));
        assert_eq!(names(&tape), ["FIRST", "SECOND"]);
        let [warning] = &warnings(&tape)[..] else { panic!("{:?}", tape.warnings()) };
        assert!(warning.starts_with("\"FIRST\": block 1 at "), "{warning}");
        let data = &tape.files()[0].data;
        assert_eq!((&data[..256], &data[512..]), (&first.data[..256], &first.data[512..]));
        assert_eq!(tape.files()[1], second);
    }
}

#[test]
fn one_tape_may_have_both_speeds() {
    // At 1200 baud, a run of #F8 is very like bytes at 300.
    let mut files = [data_file("SLOW", 20), data_file("FAST", 20), data_file("SLOW AGAIN", 20)];
    files[1].data.fill(0xF8);
    let part = |(file, baud)| uef_of_bytes(baud, &blocks(file))[12..].to_vec();
    let image = [uef_of_bytes(300, &[]), files.iter().zip([300, 1200, 300]).flat_map(part).collect()].concat();
    assert_eq!(read(&NEW.record(&read(&image).signal().unwrap())).files(), files);
}

#[test]
fn hiss_alone_holds_nothing() {
    let silence: Signal = read(&crate::support::uef(&[(0x0116, 20f32.to_le_bytes().into())])).signal().unwrap();
    let tape = read(&Wear { hiss: 1.0, ..NEW }.record(&silence));
    assert_eq!((tape.files().len(), tape.loose_bytes()), (0, 0));
}
