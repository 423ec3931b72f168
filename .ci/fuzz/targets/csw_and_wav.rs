//! Each input as what follows the signature of a CSW file, and of a WAV file. The two share their decoder.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    atom_fuzz::check_and_play("tape.csw", &[b"Compressed Square Wave\x1A", bytes].concat());
    atom_fuzz::check_and_play("tape.wav", &[b"RIFF\0\0\0\0WAVE", bytes].concat());
});
