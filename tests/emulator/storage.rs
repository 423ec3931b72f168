//! The two kinds of storage behave alike, and a machine needs no host.

use std::io::Write;
use std::path::Path;
use std::sync::Arc;

use atom::emulator::{Config, Emulator, Firmware};
use atom::storage::{HostFolder, Kind, Memory, Saver, Storage, Writing};

use crate::{enter, finish};

fn contents(storage: &dyn Storage, folder: &str) -> Vec<String> {
    let describe = |entry: atom::storage::Entry| match entry.kind {
        Kind::File => {
            let text = String::from_utf8(storage.read(&entry.name, entry.length).unwrap()).unwrap();
            format!("{}={text}", entry.name.file_name().unwrap().display())
        }
        _ => format!("{}/", entry.name.display()),
    };
    storage.list(folder.as_ref()).unwrap().into_iter().map(describe).collect()
}

#[test]
fn a_host_folder_and_memory_keep_files_alike() {
    let outer = tempfile::tempdir().unwrap();
    for storage in [&HostFolder::new(outer.path().join("inner")) as &dyn Storage, &Memory::default()] {
        for (name, text) in [("b", "old"), ("a/one", "1"), ("a/two", "2"), ("gone", "")] {
            storage.write(name.as_ref(), text.as_bytes()).unwrap();
        }
        assert_eq!(storage.back_up("b".as_ref(), &mut 1).unwrap(), Path::new("b.1.bak"));
        storage.rename("a/two".as_ref(), "b".as_ref()).unwrap();
        assert_eq!(storage.back_up("b".as_ref(), &mut 1).unwrap(), Path::new("b.2.bak"));
        storage.create("b".as_ref()).unwrap().write_all(b"never finished").unwrap();
        storage.remove("gone".as_ref()).unwrap();

        assert_eq!(contents(storage, ""), ["a/", "b=2", "b.1.bak=old", "b.2.bak=2"]);
        assert_eq!(contents(storage, "a"), ["one=1"]);
        assert_eq!(storage.read("b.1.bak".as_ref(), 2).unwrap(), b"ol");
        assert!(storage.open("gone".as_ref()).is_err() && storage.remove("gone".as_ref()).is_err());
        for outside in [Path::new("../out"), Path::new("a/../../out"), &outer.path().join("out")] {
            assert!(storage.write(outside, b"").is_err() && storage.rename("b".as_ref(), outside).is_err());
        }
    }
}

#[test]
fn a_save_from_the_past_repeats_nothing_and_loses_nothing() {
    let memory = Memory::default();
    let mut saver = Saver::new(Arc::new(memory.clone()));
    let mut save = |text: &str, now, writing| drop(saver.save("f".as_ref(), text.as_bytes(), now, writing).unwrap());
    save("", 10, Writing::Afresh);
    save("a", 20, Writing::More);
    save("ab", 30, Writing::More);
    save("a", 20, Writing::More);
    assert_eq!(contents(&memory, ""), ["f=ab"]);
    save("ax", 25, Writing::More);
    save("axy", 26, Writing::More);
    saver.is_replaying = true;
    saver.save("f".as_ref(), b"copy", 40, Writing::Afresh).unwrap();
    assert_eq!(contents(&memory, ""), ["f=axy", "f.1.bak=ab"]);
}

#[test]
fn roms_as_bytes_and_files_in_memory_make_a_whole_machine() {
    let (basic, kernel) = (include_bytes!("../../roms/abasic.rom"), include_bytes!("../../roms/akernel.rom"));
    let refusal = Firmware::from_images(basic, &kernel[1..], None).unwrap_err().to_string();
    assert_eq!(refusal, "the kernel ROM: too short: this ROM image must have 4096 bytes");
    let mut config = Config::default();
    let firmware = Firmware::from_images(basic, kernel, Some(include_bytes!("../../roms/afloat.rom")));
    config.firmware = firmware.unwrap().with_utility_image(&[42]).unwrap();

    let (mut atom, memory) = (Emulator::new(&config), Memory::default());
    memory.write("part.bas".as_ref(), b"10 PRINT ?#A000;END\n").unwrap();
    atom.set_storage(Some(Arc::new(memory.clone())));
    finish(&mut atom);
    let replies = ["LOAD\"PART\"", "SAVE\"COPY\"", "NEW", "LOAD\"COPY\"", "RUN"].map(|line| enter(&mut atom, line));
    assert_eq!(replies.concat(), "      42");
    assert!(memory.entry("COPY.atm".as_ref()).is_ok());
}
