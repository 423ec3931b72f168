//! WAV files.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if bytes.starts_with(b"RIFF") {
        atom_fuzz::check("tape.wav", bytes);
    }
});
