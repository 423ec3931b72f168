//! FLAC, MP3, Ogg, M4A, AAC and AIFF recordings.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    atom_fuzz::check_and_play("tape", bytes);
});
