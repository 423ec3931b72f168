//! What the shelf lists, and the thumbnails that it makes.

use std::path::Path;

use atom::emulator::Config;
use atom::frontend::catalogue::{Catalogue, Formatters, Item, Target, preview, search};
use atom::frontend::opened_tape::OpenedTape;
use atom::frontend::program::Program;
use atom::media::{AtomFile, Tape};
use atom::storage::{Memory, Storage};

use crate::rig::{COUNTER, Rig};

const FORMAT: Formatters =
    Formatters { path: |path| path.display().to_string().replace('\\', "/"), time: |_| "Just now".into() };

fn opened(name: &str, file: &[u8]) -> OpenedTape {
    OpenedTape::new(Tape::from_bytes(name, file).unwrap(), name)
}

fn image(name: &str, exec: u16, data: &[u8]) -> Vec<u8> {
    AtomFile { name: name.into(), load: 0x2900, exec, data: data.into() }.to_atm().unwrap()
}

fn describe(item: &Item) -> String {
    format!("{} / {} / {} / {}", item.section, item.title, item.about, item.credit)
}

#[test]
fn the_first_page_offers_the_paused_game_and_the_typed_program_above_the_tapes() {
    let mut rig = Rig::at_prompt();
    rig.types("10 END\n");
    rig.ticks(60);
    rig.open("game.bas", COUNTER.as_bytes()).unwrap();
    rig.ticks(1);
    let catalogue = Catalogue::built_in(&rig.player, [], FORMAT);
    let titles: Vec<_> = catalogue.items.iter().take(3).map(|item| (item.title.as_str(), item.is_offer())).collect();
    assert_eq!(titles, [("game", true), ("Your program", true), ("Breakout", false)]);
    assert_eq!(catalogue.items[1].about, "One line of BASIC, just as you left it.");
    assert_eq!(catalogue.program_count(), catalogue.items.len() - 2);
    assert!(catalogue.items.iter().all(|item| item.picture.is_some()));
}

#[test]
fn a_tape_lists_its_programs_before_its_data() {
    let files =
        [image("LEVELS", 0, &[1, 2]), image("GAME", 0xC2B2, b"\r\0\x0AEND\r\xFF"), image("CODE", 0x2900, &[0x60])];
    let catalogue = Catalogue::of_tape(opened("games/side-a.tap", &files.concat()));
    assert_eq!((catalogue.name.as_str(), catalogue.program_count()), ("side-a.tap", 2));
    assert_eq!(
        catalogue.items.iter().map(describe).collect::<Vec<_>>(),
        [
            "Programs / GAME / BASIC: 8 bytes at #2900. / File 2 of 3",
            "Programs / CODE / Machine code: 1 byte at #2900. / File 3 of 3",
            "Further parts and data / LEVELS / Data: 2 bytes at #2900. / File 1 of 3",
        ]
    );
}

#[test]
fn a_folder_need_not_be_on_the_host() {
    let storage = Memory::default();
    storage.write("mine/count.bas".as_ref(), COUNTER.as_bytes()).unwrap();
    let (catalogue, warnings) = Catalogue::of_folder(&storage, "mine".as_ref(), FORMAT);
    let [item] = &catalogue.items[..] else { panic!("the folder has one program") };
    assert_eq!(
        (describe(item), warnings),
        ("mine / count.bas / 1 KB, saved just now. / mine/count.bas".into(), vec![])
    );
    assert!(matches!(&item.target, Target::File(path) if path == Path::new("mine/count.bas")));
}

#[test]
fn the_archives_titles_have_their_collections_notes_and_instructions() {
    let table = "Title,Publisher,Genre,Directory,To Run,Notes,Collection\n\
        Count,Us,Game,US,\"CH.\"\"COUNT\"\"\",Slow to start,Number Pack\n\
        Tools,Us,Utility,ROMS,\"PRINT TO RUN: EDIT\n*LOAD 1A2B 8800\",Works,\n";
    let storage = Memory::default();
    let files =
        [("AtomSoftwareCatalog.csv", table), ("US/COUNT.bas", COUNTER), ("US/README.txt", "Wait."), ("roms/1A2B", "`")];
    for (name, text) in files {
        storage.write(&Path::new("all").join(name), text.as_bytes()).unwrap();
    }
    let (Catalogue { items, .. }, _) = Catalogue::of_folder(&storage, "all".as_ref(), FORMAT);
    let expected = ["Game / Count / Us; Number Pack / all/US/COUNT.bas", "ROMs / Tools / Us / all/roms/1A2B"];
    assert_eq!(items.iter().map(describe).collect::<Vec<_>>(), expected);
    assert_eq!(search::find(&items, "number pack").0, [0]);
    let title = items[0].catalogued().unwrap();
    assert_eq!(title.row.notes, ["Slow to start"]);
    assert_eq!(title.instructions.as_deref(), Some(Path::new("all/US/README.txt")));
}

#[test]
fn a_thumbnail_shows_what_the_program_drew_unless_that_is_nothing() {
    let lit_pixels = |listing: &str| {
        let tape = opened("demo.bas", listing.as_bytes());
        let image = preview::of_program(&Program::on_tape(&tape, 0), Some(tape), Config::default())?;
        Some(image.pixels.iter().filter(|&&pixel| pixel != image.pixels[0]).count())
    };
    assert_eq!(lit_pixels("10 CLEAR 4;MOVE 10,10;DRAW 109,10\n20 GOTO 20\n"), Some(100));
    assert_eq!(lit_pixels("10 CLEAR 4\n20 GOTO 20\n"), None);
}
