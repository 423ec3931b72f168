//! Playing, winding and recording a signal.

use atom::media::{AtomFile, EdgeDetector, Signal, SignalPosition, Tape, WavRecorder};

use crate::support::{MONO_8, edges, read, sample, sample_bytes, wav, zip};

#[test]
fn a_clean_square_wave_is_followed_on_every_cycle() {
    let samples = &sample_bytes("hello.wav")[44..];
    let signal = sample("hello.wav").signal().unwrap();
    let mut cycle = 0;
    for (index, end) in edges(&signal).into_iter().enumerate() {
        for cycle in cycle..end {
            assert_eq!(samples[(cycle * 44_100 / 1_000_000) as usize] >= 128, index % 2 == 1, "cycle {cycle}");
        }
        cycle = end;
    }
    assert_eq!(cycle, signal.micros());
    assert!(samples.len() - (cycle * 44_100 / 1_000_000) as usize <= 1);
}

#[test]
fn a_file_sounds_as_an_atom_saves_it() {
    let file = AtomFile { name: b"AB".into(), load: 0x3000, exec: 0x3001, data: vec![0x11, 0x22, 0x33] };
    let signal = Tape::from_files([file]).signal().unwrap();
    let bytes = signal.bytes();
    let values: Vec<u8> = bytes.iter().map(|byte| byte.value).collect();
    assert_eq!(values, b"****AB\r\x40\0\0\x02\x30\x01\x30\0\x11\x22\x33\x41");
    assert_eq!(bytes[1].start - bytes[0].start, 81 * 416);
    assert_eq!(bytes[0].start / 1000, 4000);
    assert_eq!((bytes[15].start - bytes[14].end) / 1000, 500);
    assert_eq!((signal.micros() - bytes[18].end) / 1000, 2000);
}

#[test]
fn winding_gives_the_positions_that_playing_does() {
    for signal in ["hello.atm", "hello.wav", "hello-worn.wav"].map(|name| sample(name).signal().unwrap()) {
        let mut position = SignalPosition::default();
        for count in 0.. {
            let before = position;
            let Some(pulse) = signal.next_pulse(&mut position) else { break };
            if count % 397 == 0 && pulse > 1 {
                assert_eq!(signal.position_at(before.micros()), before);
                assert_eq!(signal.position_at(position.micros() - 1), before);
            }
        }
        assert_eq!(signal.position_at(u64::MAX), position);
    }
}

#[test]
fn a_signal_and_a_position_survive_in_a_saved_state() {
    let signal = sample("hello.atm").signal().unwrap();
    let position = signal.position_at(4_100_000);
    let stored = postcard::to_stdvec(&(&signal, position)).unwrap();
    assert_eq!(postcard::from_bytes::<(Signal, SignalPosition)>(&stored).unwrap(), (signal, position));

    // As the first release stores them: 1,000 ticks a second, pulses of 5, 7, 7, 7 and 7, and two of them played.
    let old = [0xE8, 0x07, 33, 4, 5, 0, 7, 4, 1, 1, 12, 0xE0, 0x5D, 0];
    let (signal, mut position) = postcard::from_bytes::<(Signal, SignalPosition)>(&old).unwrap();
    assert_eq!(std::iter::from_fn(|| signal.next_pulse(&mut position)).collect::<Vec<_>>(), [7000; 3]);
}

#[test]
fn each_entry_spans_its_own_bytes() {
    let mixed = zip(&["hello.wav", "code.atm", "long.uef", "hello.csw"].map(|name| (name, sample_bytes(name))));
    for tape in [sample("three.tap"), sample("three.wav"), sample("three.uef"), read(&mixed)] {
        let bytes = tape.signal().unwrap().bytes();
        for (file, entry) in tape.files().iter().zip(tape.entries()) {
            let own: Vec<_> = bytes.iter().filter(|byte| entry.span.contains(&byte.start)).collect();
            assert_eq!(own.len(), file.data.len() + file.data.len().div_ceil(256) * (14 + file.name.len()));
            assert!(own[0].start - entry.span.start >= 1_000_000, "the span begins in the leader");
            assert!(own[own.len() - 1].end.abs_diff(entry.span.end) < 1000);
        }
    }
}

#[test]
fn a_square_wave_that_never_crosses_zero_is_filtered() {
    let raised: Vec<u8> = sample_bytes("hello.wav")[44..].iter().map(|&sample| 200 + sample / 8).collect();
    let values = |tape: Tape| tape.signal().unwrap().bytes().iter().map(|byte| byte.value).collect::<Vec<_>>();
    assert_eq!(values(read(&wav(MONO_8, &raised))), values(sample("hello.wav")));
}

#[test]
fn the_recorder_stores_its_file_only_when_finished() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("out.wav");
    std::fs::write(&path, "old").unwrap();
    let record = || {
        let mut recorder = WavRecorder::create(&path).unwrap();
        for (micros, high) in [(10_000, true), (15_000, true), (20_000, false)] {
            recorder.set_level(micros, high).unwrap();
        }
        recorder
    };
    drop(record());
    assert_eq!(std::fs::read(&path).unwrap(), b"old");
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 1);

    record().finish(40_000).unwrap();
    assert_eq!(edges(&Tape::open(&path).unwrap().signal().unwrap()), [10_000, 20_000, 40_000]);
}

#[test]
fn the_edge_detector_follows_live_sound_in_any_pieces() {
    let mut tone: Vec<f32> = (0..4800).map(|n| 0.5 + 0.01 * (n as f32 * std::f32::consts::TAU / 20.0).sin()).collect();
    tone[100] = f32::NAN;
    let detect = |piece: usize| {
        let (mut detector, mut found) = (EdgeDetector::new(48_000), Vec::new());
        tone.chunks(piece).for_each(|samples| detector.feed(samples, |edge| found.push(edge)));
        assert!(detector.micros().abs_diff(100_000) <= 1);
        assert_eq!(detector.is_high(), found.len() % 2 == 1);
        found
    };
    let found = detect(4800);
    assert_eq!(detect(341), found);
    assert!(found.len() > 400 && found[200..].windows(2).all(|pair| (pair[1] - pair[0]).abs_diff(208) <= 4));
}

/// From the fuzzer.
#[test]
fn a_worn_recording_cut_anywhere_plays_for_its_length_to_within_a_tick() {
    let worn = sample_bytes("hello-worn.wav");
    for length in 6040..6060 {
        let tape = read(&worn[..length]);
        assert!((0..4).contains(&(tape.micros() - tape.signal().unwrap().micros())), "{length}");
    }
}
