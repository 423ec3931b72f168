//! Listings, opened and pasted, and the promise that any program is the same after it has been written as one.
#![no_main]

use atom::media::internal::PastedText;
use atom::media::{Format, Tape};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut pasted = PastedText::new(&String::from_utf8_lossy(bytes)).unwrap();
    while !pasted.is_empty() && pasted.take_part().is_ok() {}

    if let Some(tape) = atom_fuzz::check("typed.bas", bytes).filter(|tape| tape.files().len() == 1) {
        let path = std::env::temp_dir().join(format!("atom-fuzz-{}.bas", std::process::id()));
        tape.save(&path, Format::Listing).unwrap();
        assert_eq!(Tape::open(&path).unwrap().files(), tape.files());
        std::fs::remove_file(path).unwrap();
    }
});
