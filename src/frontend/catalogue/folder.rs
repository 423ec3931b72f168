//! The programs in a folder and the folders under it: by title if the archive's table is there, and otherwise by file.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use super::item::{Formatters, Item, Target};
use crate::frontend::archive::titles_in;
use crate::frontend::program::Program;
use crate::frontend::tree::{MAX_NAMES, Tree, file_name};
use crate::media::internal;
use crate::storage::{Entry, Storage};

/// The items, and any warnings for the user.
pub fn scan(storage: &dyn Storage, root: &Path, format: Formatters) -> (Vec<Item>, Vec<String>) {
    let (mut warnings, tree) = (Vec::new(), Tree::whole(storage, root));
    if !tree.is_complete {
        let root = (format.path)(&storage.path(root));
        warnings.push(format!("{root} is vast: only its first {MAX_NAMES} names were looked at"));
    }
    let titles = titles_in(storage, root, &tree).map_err(|error| warnings.push(error.to_string())).unwrap_or_default();
    let claimed: HashSet<PathBuf> = titles.iter().flat_map(|title| title.files.values().cloned()).collect();
    let mut items: Vec<_> = titles.into_iter().map(|title| Item::title(title, format)).collect();
    sort_by_size_of_section(&mut items);

    let has_titles = !items.is_empty();
    for (folder, files) in &tree.folders {
        let section = match folder.strip_prefix(root) {
            _ if has_titles => "Other files".into(),
            Ok(inside) if folder != root => inside.display().to_string(),
            _ => file_name(&storage.path(root)),
        };
        for file in files.values() {
            let path = storage.path(&file.name);
            if !claimed.contains(&path) && holds_programs(storage, file) {
                items.push(Item::file(&path, file, &section, format));
            }
        }
    }
    items.splice(0..0, offer_to_boot(storage, root, &tree, format));
    (items, warnings)
}

/// The files that may hold programs, in a folder and those under it. `None` if there are too many names to look at.
pub fn program_files(storage: &dyn Storage, root: &Path) -> Option<Vec<PathBuf>> {
    let tree = Tree::whole(storage, root);
    let files = tree.files().filter(|file| holds_programs(storage, file));
    tree.is_complete.then(|| files.map(|file| storage.path(&file.name)).collect())
}

fn holds_programs(storage: &dyn Storage, file: &Entry) -> bool {
    let read_start = |length| storage.read(&file.name, length as u64).ok();
    internal::holds_programs(&file.name.to_string_lossy(), file.length, read_start)
}

/// A folder with a `MENU` is laid out as a memory card.
fn offer_to_boot(storage: &dyn Storage, root: &Path, tree: &Tree, format: Formatters) -> Option<Item> {
    let files = tree.folders.get(root)?;
    files.values().find(|file| file.is_plain_file() && file_name(&file.name).eq_ignore_ascii_case("MENU"))?;
    let folder = storage.path(root);
    let program = Program::menu_of_card(&folder, &file_name(&folder));
    Some(Item {
        name: "MENU".into(),
        about: "Makes this folder the Atom's memory card, and starts its MENU. The Atom can then save in it.".into(),
        credit: (format.path)(&folder),
        ..Item::new("Boot this card".into(), "Memory card", Target::Program(program))
    })
}

/// The commonest genre comes first.
fn sort_by_size_of_section(items: &mut [Item]) {
    let mut sizes: HashMap<String, usize> = HashMap::new();
    for item in &*items {
        *sizes.entry(item.section.clone()).or_default() += 1;
    }
    items.sort_by_cached_key(|item| (Reverse(sizes[&item.section]), item.section.clone(), item.title.to_lowercase()));
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::media::AtomFile;
    use crate::storage::Memory;

    /// Makes the files, as images of a program unless they are given as `NAME=TEXT`, and lists what the shelf has.
    fn shelved(opened: &str, files: &[&str]) -> (Vec<String>, Vec<String>) {
        let storage = Memory::default();
        let image = AtomFile { name: b"X".into(), load: 0x2900, exec: 0xC2B2, data: b"\r\0\x0AEND\r\xFF".into() };
        for file in files {
            let (name, contents) = file.split_once('=').map_or((*file, None), |(name, text)| (name, Some(text.into())));
            storage.write(name.as_ref(), &contents.unwrap_or_else(|| image.to_atm().unwrap())).unwrap();
        }
        let format = Formatters { path: |path| path.display().to_string(), time: |_| String::new() };
        let (items, warnings) = scan(&storage, opened.as_ref(), format);
        (items.iter().map(|item| format!("{}: {}", item.section, item.title)).collect(), warnings)
    }

    #[test]
    fn programs_are_told_from_other_files_by_name_or_by_content() {
        let files = [
            "mine/b.UEF.gz=?",
            "mine/empty.bas=",
            "mine/A",
            "mine/a.atm",
            "mine/.hidden.atm",
            "mine/LICENSE=Permission is hereby granted, free of charge",
            "mine/more/notes.txt=Notes\nSee page\n12\n",
            "mine/more/typed.txt=A game\n 10 PRINT\n 20 END\n",
        ];
        assert_eq!(shelved("mine", &files).0, ["mine: A", "mine: a.atm", "mine: b.UEF.gz", "more: typed.txt"]);
    }

    #[test]
    fn a_folder_with_a_menu_is_first_offered_as_a_card() {
        let files = ["card/A", "card/menu", "card/inner/B", "other/MENU.atm"];
        assert_eq!(shelved("card", &files).0, ["Memory card: Boot this card", "card: A", "card: menu", "inner: B"]);
        assert_eq!(shelved("other", &files).0, ["other: MENU.atm"]);
    }

    #[test]
    fn a_catalogue_beside_the_folder_gives_titles_but_guesses_none() {
        let catalogue = "catalog/AtomSoftwareCatalog.csv=Title,Genre,Directory,To Run,Filenames\n\
            Our Chess,Game,US,*RUN CHESS,\"CHESS\nBOARD\"\n\
            Their Snake,Game,THEM,*RUN SNAKE,SNAKE\n\
            Our Snake,Game,US,*RUN SNAKE,SNAKE\n\
            Accounts,Business,US,*RUN SUMS,SUMS\n\
            Absent,Game,US,*RUN GONE,GONE\n";
        let files = [catalogue, "all/x/us/chess", "all/x/us/BOARD", "all/x/us/SNAKE.atm", "all/y/SUMS", "all/y/SNAKE"];
        let expected = ["Game: Our Chess", "Game: Our Snake", "Business: Accounts", "Other files: SNAKE"];
        assert_eq!(shelved("all", &files), (expected.map(String::from).into(), Vec::new()));
    }

    #[test]
    fn a_bad_catalogue_is_reported_and_the_files_are_still_listed() {
        let (listed, warnings) = shelved("all", &["all/AtomSoftwareCatalog.csv=Nothing", "all/GAME"]);
        assert_eq!(listed, ["all: GAME"]);
        assert!(warnings[0].contains("AtomSoftwareCatalog.csv: the catalogue has no heading"), "{warnings:?}");
    }
}
