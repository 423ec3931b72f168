//! FLAC, MP3, Ogg, M4A, AAC and AIFF recordings.
#![no_main]

static START: std::sync::Once = std::sync::Once::new();

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    START.call_once(atom::media::internal::hide_decoder_panics);
    atom_fuzz::check_and_play("tape", bytes);
});
