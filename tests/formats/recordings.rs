//! The details of WAV, CSW and UEF files.

use atom::media::AtomFile;

use crate::support::{
    MONO_8, WavFormat, blocks, data_file, edges, read, refusal, sample, sample_bytes, uef, warnings, wav,
};

/// The levels of `hello-1200.wav`, the shortest recording, as −1 or 1.
fn levels() -> impl Iterator<Item = i32> {
    sample_bytes("hello-1200.wav").into_iter().skip(44).map(|sample| if sample >= 128 { 1 } else { -1 })
}

fn assert_is_hello(bytes: &[u8]) {
    let tape = read(bytes);
    assert_eq!((tape.files(), warnings(&tape)), (sample("hello.atm").files(), vec![]));
}

#[test]
fn wav_samples_of_any_depth() {
    let encode = |tag, bits, sample: &dyn Fn(i32) -> Vec<u8>| {
        wav(WavFormat { tag, bits, ..MONO_8 }, &levels().flat_map(sample).collect::<Vec<_>>())
    };
    assert_is_hello(&encode(1, 24, &|level| (level << 20).to_le_bytes()[..3].to_vec()));
    assert_is_hello(&encode(1, 32, &|level| (level << 28).to_le_bytes().to_vec()));
    assert_is_hello(&encode(3, 32, &|level| (level as f32 / 2.0).to_le_bytes().to_vec()));
    assert_is_hello(&encode(3, 64, &|level| (f64::from(level) / 2.0).to_le_bytes().to_vec()));
}

#[test]
fn wav_samples_of_24_bits_in_either_end_of_four_bytes() {
    let forms: [fn(i32) -> i32; 3] = [|level| level << 20, |level| level << 20 & 0xFF_FFFF, |level| level << 28];
    for form in forms {
        let data: Vec<u8> = levels().flat_map(|level| form(level).to_le_bytes()).collect();
        let mut file = wav(WavFormat { bits: 32, ..MONO_8 }, &data);
        file[34] = 24;
        assert_is_hello(&file);
    }
}

#[test]
fn the_channel_with_the_tape_on_it_is_used() {
    let hum = |index: usize| (100.0 * (index as f32 / 140.0).sin()) as i32;
    let mixes: [&dyn Fn(usize, i32) -> Vec<i32>; 4] = [
        &|_, level| vec![level * 50, level * -50],
        &|_, level| vec![0, level * 50],
        &|index, level| vec![hum(index), level * 10],
        &|_, level| vec![0, 0, 0, 0, level * 50, 0],
    ];
    for mix in mixes {
        let data: Vec<u8> =
            levels().enumerate().flat_map(|(at, level)| mix(at, level)).map(|v| (v + 128) as u8).collect();
        assert_is_hello(&wav(WavFormat { channels: mix(0, 0).len() as u16, ..MONO_8 }, &data));
    }
}

#[test]
fn wav_headers_as_recorders_leave_them() {
    let plain = sample_bytes("hello-1200.wav");
    // What ffmpeg, sox, arecord and GStreamer put for a length that they cannot go back to fill in.
    for length in [0, u32::MAX, 0x7FFF_F000, 0x7FFF_FFFF, 0x8000_0000, 0x7FFF_0000] {
        assert_is_hello(&[&plain[..40], &length.to_le_bytes(), &plain[44..]].concat());
    }
    assert_is_hello(&[&plain[..36], b"LIST\x03\0\0\0odd\0", &plain[36..], b"id3 \x04\0\0\0****"].concat());
    let extension = b"\x16\0\x08\0\x04\0\0\0\x01\0\0\0\0\0\x10\0\x80\0\0\xAA\0\x38\x9B\x71";
    assert_is_hello(&[&plain[..16], b"\x28\0\0\0\xFE\xFF", &plain[22..36], extension, &plain[36..]].concat());

    let cut = read(&plain[..plain.len() - 1000]);
    assert_eq!((cut.files().len(), warnings(&cut)), (1, vec!["the file is cut short; what is there was read".into()]));
}

#[test]
fn headers_that_cannot_be_used_are_explained() {
    let csw = |at: usize, bytes: &[u8]| {
        let mut file = sample_bytes("hello.csw");
        file[at..at + bytes.len()].copy_from_slice(bytes);
        file
    };
    let cases = [
        (wav(WavFormat { tag: 0x55, ..MONO_8 }, &[]), "WAV format #55 is compressed"),
        (wav(WavFormat { bits: 0, ..MONO_8 }, &[]), "WAV samples of 0 bits"),
        (wav(WavFormat { channels: 0, ..MONO_8 }, &[]), "no channels"),
        (wav(WavFormat { rate: 0, ..MONO_8 }, &[]), "0 Hz is too low"),
        (csw(0x17, &[3]), "CSW version 3 is unknown"),
        (csw(0x19, &[0, 0]), "a sample rate of 0"),
        (csw(0x1B, &[9]), "CSW compression 9 is unknown"),
    ];
    for (bytes, cause) in cases {
        assert!(refusal("x", &bytes).contains(cause), "{cause}");
    }
}

#[test]
fn csw_pulses_and_the_first_level() {
    let csw = |flags: u8| {
        [b"Compressed Square Wave\x1A\x01\x01\xE8\x03\x01", &[flags, 0, 0, 0, 5, 0, 44, 1, 0, 0][..]].concat()
    };
    assert_eq!(edges(&read(&csw(4)).signal().unwrap()), [5000, 305_000]);
    assert_eq!(edges(&read(&csw(5)).signal().unwrap()), [0, 5000, 305_000]);
}

#[test]
fn each_uef_chunk_has_its_sound() {
    // In half-cycles of the tone.
    let sound = |kind: u16, body: &[u8]| {
        let ends = edges(&read(&uef(&[(0x0117, vec![0xB0, 4]), (kind, body.to_vec())])).signal().unwrap());
        let pulses = ends.iter().scan(0, |last, &end| Some((end - std::mem::replace(last, end)) / 208));
        pulses.filter(|&pulse| pulse > 0).map(|pulse| pulse.to_string()).collect::<String>()
    };
    let bits = |bits: &str| bits.replace('1', "1111").replace('0', "22");
    assert_eq!(sound(0x0100, &[0x03]), bits("0110000001"));
    assert_eq!(sound(0x0104, &[8, b'N', 0xFF, 0x03]), bits("0110000001") + "11");
    assert_eq!(sound(0x0104, &[7, b'O', 2, 0x03]), bits("01100000111"));
    assert_eq!(sound(0x0104, &[7, b'E', 1, 0x03]), bits("0110000001"));
    assert_eq!(sound(0x0110, &[3, 0]), "111111");
    assert_eq!(sound(0x0111, &[1, 0, 2, 0]), format!("11{}1111", bits("0010101011")));
    assert_eq!(sound(0x0112, &[4, 0]), "8");
    assert_eq!(sound(0x0114, &[3, 0, 0, b'W', b'W', 0b1010_0000]), "112211");
    assert_eq!(sound(0x0116, &0.5f32.to_le_bytes()), "2403");
    assert_eq!(sound(0x7777, b"unknown"), "");

    let slower = uef(&[(0x0113, 1000f32.to_le_bytes().into()), (0x0110, vec![1, 0])]);
    assert_eq!(edges(&read(&slower).signal().unwrap())[..2], [250, 500]);
}

/// The bits of each byte of a block, lowest first, with its start and stop bits.
fn framed_bits(file: &AtomFile) -> Vec<bool> {
    let frame = |byte: u8| (0..10).map(move |bit| (u16::from(byte) << 1 | 0x200) >> bit & 1 == 1);
    blocks(file).concat().into_iter().flat_map(frame).collect()
}

#[test]
fn uef_bits_and_cycles_hold_files_too() {
    let file = data_file("BITS", 21);
    let bits = framed_bits(&file);
    let pack = |bits: &[bool], place: fn(usize) -> usize| -> Vec<u8> {
        bits.chunks(8).map(|byte| byte.iter().enumerate().map(|(at, &bit)| u8::from(bit) << place(at)).sum()).collect()
    };
    let unused = (8 + bits.len().next_multiple_of(8) - bits.len()) as u8;
    let cycles: Vec<bool> = bits.iter().flat_map(|&bit| vec![bit; if bit { 8 } else { 4 }]).collect();
    let chunks = [
        (0x0102, [vec![unused], pack(&bits, |at| at)].concat()),
        (0x0114, [&cycles.len().to_le_bytes()[..3], b"WW", &pack(&cycles, |at| 7 - at)].concat()),
    ];
    for chunk in chunks {
        let tape = read(&uef(&[(0x0110, vec![0, 10]), chunk, (0x0110, vec![0, 1])]));
        assert_eq!((tape.files(), warnings(&tape)), (std::slice::from_ref(&file), vec![]));
        let heard: Vec<u8> = tape.signal().unwrap().bytes().iter().map(|byte| byte.value).collect();
        assert_eq!(heard, blocks(&file).concat());
    }
}

#[test]
fn a_uef_chunk_that_is_skipped_is_named_unless_it_only_describes_the_tape() {
    let chunks =
        [(0x0005, vec![1]), (0x0101, vec![1; 3]), (0x0120, b"side\0".into()), (0x0101, vec![1]), (0x0110, vec![9])];
    assert_eq!(
        warnings(&read(&uef(&chunks))),
        [
            "skipped 4 bytes of UEF chunk &0101, which cannot be read",
            "skipped 1 byte of UEF chunk &0110, which cannot be read"
        ]
    );
}

#[test]
fn unusual_samples_hold_their_programs() {
    for name in ["uef-bits.uef", "gzip-padding.uef", "arecord-s24le.wav.gz"] {
        let tape = sample(name);
        let [program] = tape.files() else { panic!("{name} has {} files", tape.files().len()) };
        assert_eq!(
            (program.data[0], program.data.ends_with(b"\r\xFF"), warnings(&tape)),
            (b'\r', true, vec![]),
            "{name}"
        );
    }
}
