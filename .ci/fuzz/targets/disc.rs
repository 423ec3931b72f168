//! Disc images, of one side and of two.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    atom_fuzz::check("disc.dsk", bytes);
    atom_fuzz::check("disc.dsd", bytes);
});
