//! CSW files.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if bytes.starts_with(b"Compressed Square Wave\x1A") {
        atom_fuzz::check("tape.csw", bytes);
    }
});
