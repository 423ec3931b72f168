//! Zip and gzip files, and whatever is in them.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if bytes.starts_with(b"PK") || bytes.starts_with(&[0x1F, 0x8B]) {
        atom_fuzz::check_and_play("tape.zip", bytes);
    }
});
