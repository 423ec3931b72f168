//! Samples, and ways to build files that do not use the writers under test.

use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};

use atom::media::{AtomFile, Format, Signal, SignalPosition, Tape};

pub fn sample_path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/media").join(name)
}

pub fn sample_bytes(name: &str) -> Vec<u8> {
    std::fs::read(sample_path(name)).unwrap()
}

pub fn sample(name: &str) -> Tape {
    Tape::open(&sample_path(name)).unwrap()
}

pub fn read(bytes: &[u8]) -> Tape {
    Tape::from_bytes("test", bytes).unwrap()
}

pub fn refusal(name: &str, bytes: &[u8]) -> String {
    Tape::from_bytes(name, bytes).unwrap_err().to_string()
}

pub fn warnings(tape: &Tape) -> Vec<String> {
    tape.warnings().iter().map(ToString::to_string).collect()
}

pub fn names(tape: &Tape) -> Vec<String> {
    tape.files().iter().map(AtomFile::printable_name).collect()
}

/// A file at #3000 whose bytes are all different from their neighbours, and from block to block.
pub fn data_file(name: &str, length: usize) -> AtomFile {
    let data = (0..length).map(|index| (index * 7 + index / 256 + 3) as u8).collect();
    AtomFile { name: name.into(), load: 0x3000, exec: 0x3001, data }
}

/// The contents of the host file `name` once the tape has been saved in it.
pub fn saved(tape: &Tape, name: &str) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    tape.save(&path, Format::from_path(&path).unwrap()).unwrap();
    std::fs::read(path).unwrap()
}

/// When each pulse ends.
pub fn edges(signal: &Signal) -> Vec<u64> {
    let mut position = SignalPosition::default();
    std::iter::from_fn(|| signal.next_pulse(&mut position).map(|_| position.micros())).collect()
}

pub fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

pub fn zip<Name: AsRef<str>>(entries: &[(Name, Vec<u8>)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, contents) in entries {
        zip.start_file(name.as_ref(), zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(contents).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

pub fn uef(chunks: &[(u16, Vec<u8>)]) -> Vec<u8> {
    let chunks =
        chunks.iter().map(|(kind, body)| [&kind.to_le_bytes()[..], &(body.len() as u32).to_le_bytes(), body].concat());
    [b"UEF File!\0\x0A\0".to_vec(), chunks.flatten().collect()].concat()
}

/// The bytes of each block of a file: header, data and checksum.
pub fn blocks(file: &AtomFile) -> Vec<Vec<u8>> {
    let block = |(number, data): (usize, &[u8])| {
        let more = (number + 1) * 256 < file.data.len();
        let flags = 0x40 | u8::from(more) << 7 | u8::from(number > 0) << 5;
        let load = file.load + 256 * number as u16;
        let fields = [b'\r', flags, 0, number as u8, (data.len() - 1) as u8];
        let mut block =
            [b"****", &file.name[..], &fields, &file.exec.to_be_bytes(), &load.to_be_bytes(), data].concat();
        block.push(block.iter().fold(0, |sum, &byte| byte.wrapping_add(sum)));
        block
    };
    file.data.chunks(256).enumerate().map(block).collect()
}

/// A UEF image with a second of tone before each run of bytes, and half a second of silence after it.
pub fn uef_of_bytes(baud: u16, runs: &[Vec<u8>]) -> Vec<u8> {
    let word = |kind: u16, value: u16| (kind, value.to_le_bytes().to_vec());
    let runs = runs
        .iter()
        .flat_map(|bytes| [word(0x0110, 2400), (0x0104, [b"\x08N\xFF", &bytes[..]].concat()), word(0x0112, 1200)]);
    uef(&std::iter::once(word(0x0117, baud)).chain(runs).collect::<Vec<_>>())
}

#[derive(Clone, Copy)]
pub struct WavFormat {
    pub tag: u16,
    pub channels: u16,
    pub rate: u32,
    pub bits: u16,
}

pub const MONO_8: WavFormat = WavFormat { tag: 1, channels: 1, rate: 44_100, bits: 8 };

pub fn wav(format: WavFormat, data: &[u8]) -> Vec<u8> {
    let WavFormat { tag, channels, rate, bits } = format;
    let (frame, length) = (channels * bits / 8, data.len() as u32);
    let words = |words: [u16; 2]| words.map(u16::to_le_bytes).concat();
    let long = |value: u32| value.to_le_bytes().to_vec();
    let fields = [words([tag, channels]), long(rate), long(rate * u32::from(frame)), words([frame, bits])].concat();
    [b"RIFF", &long(36 + length)[..], b"WAVEfmt ", &long(16), &fields, b"data", &long(length), data].concat()
}
