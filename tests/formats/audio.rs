//! FLAC, MP3, Ogg, M4A, AAC and AIFF recordings.
//!
//! The samples are `hello-1200.wav` as ffmpeg encodes it: the lossy ones at 16 kHz and 30 to 48 kbit/s, and the others
//! at 11,025 Hz and a thousandth of the level, which makes them small.

use atom::media::Tape;

use crate::support::{edges, gzip, read, refusal, sample, sample_bytes, warnings, zip};

const SAMPLES: [&str; 6] = ["hello.flac", "hello.mp3", "hello.ogg", "hello.m4a", "hello-lossless.m4a", "hello.aac"];

#[track_caller]
fn assert_holds_hello(tape: &Tape, copies: usize, name: &str) {
    let hello = sample("hello.atm").files()[0].clone();
    assert_eq!((tape.files(), warnings(tape)), (&vec![hello; copies][..], vec![]), "{name}");
}

/// `hello-1200.wav` in 16 bits, with this as the length of its sound if it is not the true one.
fn aiff(claimed: Option<u32>) -> Vec<u8> {
    aiff_of(b"", |level| vec![level as u8, 0], claimed)
}

/// The same with each sample as `encode` gives it. It is AIFF-C if there is a `codec`.
fn aiff_of(codec: &[u8], encode: fn(i8) -> Vec<u8>, claimed: Option<u32>) -> Vec<u8> {
    let wav = sample_bytes("hello-1200.wav");
    let levels = &wav[44..wav.len() - 1];
    let sound: Vec<u8> = levels.iter().flat_map(|&level| encode((level ^ 0x80) as i8)).collect();
    let (length, width) = (claimed.unwrap_or(sound.len() as u32), encode(0).len() as u32);
    let fields = 18 + codec.len() as u32;
    let [form, frames, chunk, fields] =
        [length + 28 + fields, length / width, length + 8, fields].map(u32::to_be_bytes);
    let rate_of_44100 = b"\x40\x0E\xAC\x44\0\0\0\0\0\0";
    let common = [&b"COMM"[..], &fields, b"\0\x01", &frames, &[0, 8 * width as u8], rate_of_44100, codec].concat();
    let kind = if codec.is_empty() { b"AIFF" } else { b"AIFC" };
    [&b"FORM"[..], &form, kind, &common, b"SSND", &chunk, &[0; 8], &sound].concat()
}

#[test]
fn aiff_samples_may_have_any_width_and_order() {
    type Encode = fn(i8) -> Vec<u8>;
    let kinds: [(&[u8], Encode); 7] = [
        (b"", |level| vec![level as u8]),
        (b"", |level| vec![level as u8, 0x55, 0x55]),
        (b"NONE", |level| vec![level as u8, 0x55, 0x55, 0x55]),
        (b"sowt", |level| vec![0x55, level as u8]),
        (b"raw ", |level| vec![level as u8 ^ 0x80]),
        (b"fl32", |level| (f32::from(level) / 128.0).to_be_bytes().into()),
        (b"FL64", |level| (f64::from(level) / 128.0).to_be_bytes().into()),
    ];
    let signal = edges(&sample("hello-1200.wav").signal().unwrap());
    for (codec, encode) in kinds {
        let tape = read(&aiff_of(codec, encode, None));
        assert_holds_hello(&tape, 1, &format!("{codec:?}"));
        assert!(edges(&tape.signal().unwrap()) == signal, "{codec:?}");
    }
    let cause = "a: AIFF samples of 8 bits in \"ulaw\" cannot be read: save the recording as PCM";
    assert_eq!(refusal("a", &aiff_of(b"ulaw", |level| vec![level as u8], None)), cause);
}

#[test]
fn each_format_is_known_by_its_contents_and_can_be_played() {
    let files = SAMPLES.map(|name| (name, sample_bytes(name)));
    for (name, bytes) in files.into_iter().chain([("AIFF", aiff(None))]) {
        let tape = read(&bytes);
        assert_holds_hello(&tape, 1, name);
        let heard: Vec<u8> = tape.signal().unwrap().bytes().iter().map(|byte| byte.value).collect();
        assert!(heard.starts_with(b"****HELLO\r"), "{name}");
    }
}

/// The index of an M4A file is at its end, so it cannot be read in one pass.
#[test]
fn a_recording_may_be_packed() {
    for name in ["hello.m4a", "hello.flac"] {
        let bytes = sample_bytes(name);
        assert_holds_hello(&read(&gzip(&bytes)), 1, name);
        assert_holds_hello(&read(&zip(&[(name, gzip(&bytes))])), 1, name);
    }
}

#[test]
fn recordings_joined_end_to_end_are_all_read() {
    for name in ["hello.mp3", "hello.ogg"] {
        assert_holds_hello(&read(&sample_bytes(name).repeat(2)), 2, name);
    }
}

#[test]
fn tags_before_and_after_the_sound_are_passed_over() {
    let before = [&b"ID3\x04\0\0\0\0\x10\0"[..], &[0; 0x800]].concat();
    for name in ["hello.mp3", "hello.flac"] {
        assert_holds_hello(&read(&[&before[..], &sample_bytes(name)].concat()), 1, name);
    }
    assert_holds_hello(&read(&[&sample_bytes("hello.mp3")[..], b"TAG", &[b' '; 125]].concat()), 1, "ID3v1");
}

#[test]
fn an_aiff_file_from_a_pipe_is_whole() {
    assert_holds_hello(&read(&aiff(Some(0x7F00_0000))), 1, "as sox writes it");
    let mut unfilled = aiff(None);
    for length in [4, 22, 42] {
        unfilled[length..length + 4].fill(0);
    }
    assert_holds_hello(&read(&unfilled), 1, "as ffmpeg writes it");
}

#[test]
fn a_cut_or_damaged_recording_never_passes_for_whole() {
    // A bare AAC stream has neither a length nor a checksum.
    let files = SAMPLES[..5].iter().map(|name| (*name, sample_bytes(name))).chain([("AIFF", aiff(None))]);
    for (name, bytes) in files {
        for length in [8, 40, 200, bytes.len() / 2, bytes.len() * 9 / 10] {
            match Tape::from_bytes("cut", &bytes[..length]) {
                Ok(tape) => assert!(!tape.warnings().is_empty(), "{name} at {length}"),
                Err(error) => assert!(error.to_string().starts_with("cut: "), "{error}"),
            }
        }
    }
    let mut flac = sample_bytes("hello.flac");
    let middle = flac.len() / 2;
    flac[middle] ^= 1;
    assert!(warnings(&read(&flac)).iter().any(|each| each.starts_with("some of its FLAC sound is damaged, first at")));
}

#[test]
fn sound_that_cannot_be_decoded_is_named() {
    let advice = "sound cannot be read: convert the recording to WAV or FLAC";
    assert_eq!(refusal("a", &sample_bytes("opus.ogg")), format!("a: Opus {advice}"));
    assert_eq!(refusal("a", b"caff\0\x01\0\0desc"), format!("a: CAF {advice}"));
}

/// Each of these has a damaged number in its header. `symphonia` panics at those that it is given.
#[test]
fn a_header_with_absurd_numbers_gives_no_panic_and_no_files() {
    for name in ["channels.aiff", "codebook.ogg", "setup.ogg", "times.m4a"] {
        match Tape::from_bytes(name, &sample_bytes(&format!("overflow/{name}"))) {
            Ok(tape) => assert!(tape.files().is_empty(), "{name}"),
            Err(error) => assert!(error.to_string().starts_with(name), "{error}"),
        }
    }
}
