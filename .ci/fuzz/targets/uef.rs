//! UEF files.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if bytes.starts_with(b"UEF File!\0") {
        atom_fuzz::check_and_play("tape.uef", bytes);
    }
});
