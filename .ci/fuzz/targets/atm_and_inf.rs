//! Each input as an ATM or TAP file, and as the `.inf` of some data.
#![no_main]

use std::io::{Cursor, Write};

use zip::write::{SimpleFileOptions, ZipWriter};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    atom_fuzz::check("IMAGE", bytes);

    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, contents) in [("DATA", &b"data"[..]), ("DATA.inf", bytes)] {
        zip.start_file(name, SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored)).unwrap();
        zip.write_all(contents).unwrap();
    }
    atom_fuzz::check("data.zip", &zip.finish().unwrap().into_inner());
});
