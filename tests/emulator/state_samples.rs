//! States that were saved at awkward moments, in each format, go on exactly as they did in the release that saved them.
//!
//! `data/states/NAME.txt` records how `format-N/NAME.atomstate` goes on. Each state has its own ROMs, so the records
//! hold whatever becomes of the firmware.

use std::collections::BTreeSet;
use std::fmt::Write;
use std::fs;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};

use atom::emulator::{Emulator, SECOND};

use crate::{in_tests, machine};

/// What a state goes on to do, as seen through the stable API: a line for each moment, and then what it wrote.
fn course_of(state: &[u8]) -> String {
    let folder = tempfile::tempdir().unwrap();
    let mut atom = machine(|config| config.sound = true);
    atom.set_folder(Some(folder.path().into()));
    atom.load_state(state).unwrap();

    let mut course = String::new();
    for cycles in [0, 1, 1, 1, 1, 5, 100, 4_000, 20_000, 300_000, SECOND, 3 * SECOND, 8 * SECOND] {
        atom.run_cycles(cycles);
        let mut samples = Vec::new();
        atom.take_samples(&mut samples);
        let memory: Vec<u8> = (0..=u16::MAX).map(|address| atom.peek(address)).collect();
        let sound: Vec<u8> = samples.iter().flat_map(|sample| sample.to_le_bytes()).collect();
        let [memory, picture, sound] = [&memory, atom.picture().dots(), &sound].map(crc32fast::hash);
        write!(course, "cycle {}: memory {memory:08X} picture {picture:08X} sound {sound:08X}", atom.cycles()).unwrap();
        if let Some(tape) = atom.tape_status() {
            write!(course, " tape {}/{}", tape.counter, tape.length).unwrap();
        }
        let is_playing = atom.tape_status().is_some_and(|tape| tape.is_playing);
        let doing = [is_playing, atom.is_waiting_for_key(), atom.is_typing(), atom.is_pasting()];
        for (word, _) in ["playing", "waiting", "typing", "pasting"].iter().zip(doing).filter(|(_, is)| *is) {
            write!(course, " {word}").unwrap();
        }
        course.push('\n');
    }
    atom.flush_files();
    writeln!(course, "output: {}", atom.take_output().escape_ascii()).unwrap();
    writeln!(course, "printer: {}", atom.take_printer().escape_ascii()).unwrap();
    for notice in atom.take_notices() {
        let folder = format!("{}{MAIN_SEPARATOR}", folder.path().display());
        writeln!(course, "notice: {}", notice.to_string().replace(&folder, "")).unwrap();
    }
    for file in files_in(folder.path()) {
        let bytes = fs::read(&file).unwrap();
        writeln!(course, "file {}: {}", file.file_name().unwrap().display(), bytes.escape_ascii()).unwrap();
    }
    course + "screen:\n" + atom.screen_text().trim_end() + "\n"
}

fn files_in(folder: &Path) -> BTreeSet<PathBuf> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect()
}

#[test]
fn every_sample_of_every_format_goes_on_as_recorded() {
    let present_format = Emulator::default().save_state()[11];
    for format in 1..=present_format {
        let samples = files_in(&in_tests(&format!("data/states/format-{format}")));
        assert!(samples.len() > 20);
        for sample in samples {
            let record = in_tests("data/states").join(sample.file_name().unwrap()).with_extension("txt");
            assert_eq!(
                course_of(&fs::read(&sample).unwrap()),
                fs::read_to_string(record).unwrap(),
                "{}",
                sample.display()
            );
        }
    }
}

#[test]
fn the_folder_beside_a_tape_is_kept_from_format_1() {
    let mut atom = Emulator::default();
    atom.load_state(&fs::read(in_tests("data/states/format-1/about-to-start.atomstate")).unwrap()).unwrap();
    atom.load_state(&atom.save_state()).unwrap();
    assert_eq!(atom.folder_beside().unwrap(), Path::new("/tapes"));
}
