//! The two kinds of storage behave alike, and a machine needs no host.

use std::io::Write;
use std::ops::Range;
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
        assert_eq!(storage.back_up("b".as_ref()).unwrap(), Path::new("b.1.bak"));
        storage.rename("a/two".as_ref(), "b".as_ref()).unwrap();
        assert_eq!(storage.back_up("b".as_ref()).unwrap(), Path::new("b.2.bak"));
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

/// Saves each value in turn under one name, as a run of its own.
fn save_each(storage: impl Storage + 'static, values: Range<u64>) {
    let mut saver = Saver::new(Arc::new(storage));
    for value in values {
        saver.save("f".as_ref(), value.to_string().as_bytes(), value, Writing::Afresh).unwrap();
    }
}

#[test]
fn a_run_keeps_its_first_and_fifty_newest_backups_and_all_of_an_earlier_runs() {
    let memory = Memory::default();
    save_each(memory.clone(), 1..101);
    save_each(memory.clone(), 101..201);
    let numbers = [1].into_iter().chain(50..=99).chain([100]).chain(150..=199);
    let mut expected: Vec<_> = numbers.map(|number| format!("f.{number}.bak={number}")).collect();
    expected.sort();
    expected.insert(0, "f=200".into());
    assert_eq!(contents(&memory, ""), expected);
}

#[test]
fn a_run_may_add_only_so_many_files() {
    let memory = Memory::default();
    let mut saver = Saver::new(Arc::new(memory.clone()));
    let mut save = |name: &str, now: u64| saver.save(name.as_ref(), &now.to_le_bytes(), now, Writing::Afresh).map(drop);
    (0..60).for_each(|now| save("often", now).unwrap());
    let refusal = (60..3000).find_map(|now| save(&now.to_string(), now).err()).unwrap();
    assert_eq!(refusal.to_string(), "this run has made 2000 files, which is the limit");
    assert!(save("60", 3000).is_err(), "it would need a backup");
    save("often", 3001).unwrap();
    assert_eq!(memory.list("".as_ref()).unwrap().len(), 2000);
}

#[test]
fn runs_that_save_one_name_at_once_lose_nothing() {
    let folder = tempfile::tempdir().unwrap();
    std::thread::scope(|scope| {
        for run in 0..4 {
            let storage = HostFolder::new(folder.path());
            scope.spawn(move || save_each(storage, run * 8..run * 8 + 8));
        }
    });
    let value = |file: &String| file.split_once('=').unwrap().1.parse().unwrap();
    let mut values: Vec<u64> = contents(&HostFolder::new(folder.path()), "").iter().map(value).collect();
    values.sort_unstable();
    assert_eq!(values, (0..32).collect::<Vec<_>>());
}

#[test]
fn an_open_file_does_not_grow_over_another_runs() {
    let memory = Memory::default();
    let mut saver = Saver::new(Arc::new(memory.clone()));
    saver.save("f".as_ref(), b"", 1, Writing::Afresh).unwrap();
    memory.write("f".as_ref(), b"theirs").unwrap();
    saver.save("f".as_ref(), b"m", 2, Writing::More).unwrap();
    saver.save("f".as_ref(), b"mine", 3, Writing::More).unwrap();
    assert_eq!(contents(&memory, ""), ["f=mine", "f.1.bak=theirs"]);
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

#[test]
fn a_host_folder_and_memory_keep_folders_alike() {
    let outer = tempfile::tempdir().unwrap();
    for storage in [&HostFolder::new(outer.path()) as &dyn Storage, &Memory::default()] {
        for folder in ["a", "empty", "gone"] {
            storage.make_folder(folder.as_ref()).unwrap();
        }
        storage.write("a/one".as_ref(), b"1").unwrap();
        storage.rename("a".as_ref(), "b".as_ref()).unwrap();
        storage.remove("gone".as_ref()).unwrap();
        for each in [storage, &Memory::copy_of(storage).unwrap()] {
            assert_eq!([contents(each, ""), contents(each, "b")].concat(), ["b/", "empty/", "one=1"]);
        }
    }
}

#[test]
fn deleting_and_renaming_do_not_get_round_the_limits_of_a_run() {
    let memory = Memory::default();
    let mut saver = Saver::new(Arc::new(memory.clone()));
    for now in 0..100 {
        saver.save("f".as_ref(), b"", now, Writing::Afresh).unwrap();
        saver.discard("f".as_ref(), now).unwrap();
    }
    assert_eq!(contents(&memory, "").len(), 51);
    let mut make_and_move = |now: &u64| {
        saver.save("g".as_ref(), b"", *now, Writing::Afresh).is_ok()
            && saver.rename("g".as_ref(), now.to_string().as_ref(), *now).is_ok()
    };
    assert_eq!((0..3000).take_while(&mut make_and_move).count(), 2000 - 51);
    assert!(saver.make_folder("more".as_ref(), 0).is_err());
}
