//! The programs in a folder and the folders under it: by title if the archive's table is there, and otherwise by file.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashMap, VecDeque};
use std::path::{Path, PathBuf};

use super::archive::{self, Title};
use super::item::{Formatters, Item, Target, file_name};
use crate::frontend::program::Program;
use crate::media::internal;
use crate::storage::{Entry, Kind, Storage};

/// The search of a vast folder, such as a home, stops after this many names.
const MAX_NAMES: usize = 30_000;

/// How far above the folder the archive's table is looked for.
const LEVELS_UP: usize = 4;

/// For each folder, its files by their names in capitals, less any `.atm`.
type Tree = BTreeMap<PathBuf, BTreeMap<String, Entry>>;

/// The items, and any warnings for the user.
pub fn scan(storage: &dyn Storage, root: &Path, format: Formatters) -> (Vec<Item>, Vec<String>) {
    let (mut warnings, (tree, is_complete)) = (Vec::new(), walk(storage, root));
    if !is_complete {
        let root = (format.path)(&storage.path(root));
        warnings.push(format!("{root} is vast: only its first {MAX_NAMES} names were looked at"));
    }
    let titles = find_table(storage, root, &tree).and_then(|table| {
        let bytes = internal::read_limited(storage, &table).map_err(|error| error.to_string());
        let titles = bytes.and_then(|bytes| archive::parse(&internal::decode_text(&bytes)));
        titles.map_err(|cause| warnings.push(format!("{}: {cause}", storage.path(&table).display()))).ok()
    });
    let (mut items, claimed) = by_title(&titles.unwrap_or_default(), &tree, storage, format);

    let has_titles = !items.is_empty();
    for (folder, files) in &tree {
        let section = match folder.strip_prefix(root) {
            _ if has_titles => "Other files".into(),
            Ok(inside) if folder != root => inside.display().to_string(),
            _ => file_name(&storage.path(root)),
        };
        for file in files.values().filter(|file| !claimed.contains(file.name.as_path())) {
            if holds_programs(storage, file) {
                items.push(Item::file(&storage.path(&file.name), file, &section, format));
            }
        }
    }
    items.splice(0..0, offer_to_boot(storage, root, &tree, format));
    (items, warnings)
}

/// The files that may hold programs, in a folder and those under it. `None` if there are too many names to look at.
pub fn program_files(storage: &dyn Storage, root: &Path) -> Option<Vec<PathBuf>> {
    let (tree, is_complete) = walk(storage, root);
    let files = tree.values().flat_map(BTreeMap::values).filter(|file| holds_programs(storage, file));
    is_complete.then(|| files.map(|file| storage.path(&file.name)).collect())
}

fn holds_programs(storage: &dyn Storage, file: &Entry) -> bool {
    let read_start = |length| storage.read(&file.name, length as u64).ok();
    internal::holds_programs(&file.name.to_string_lossy(), file.length, read_start)
}

/// A folder with a `MENU` is laid out as a memory card.
fn offer_to_boot(storage: &dyn Storage, root: &Path, tree: &Tree, format: Formatters) -> Option<Item> {
    tree.get(root)?.values().find(|file| file.is_plain_file() && file_name(&file.name).eq_ignore_ascii_case("MENU"))?;
    let folder = storage.path(root);
    let program = Program::menu_of_card(&folder, &file_name(&folder));
    Some(Item {
        name: "MENU".into(),
        about: "Makes this folder the Atom's memory card, and starts its MENU. The Atom can then save in it.".into(),
        credit: (format.path)(&folder),
        ..Item::new("Boot this card".into(), "Memory card", Target::Program(program))
    })
}

/// Walks breadth first, and says whether it came to the end. Links to folders are not followed, since they can loop.
fn walk(storage: &dyn Storage, root: &Path) -> (Tree, bool) {
    let (mut tree, mut queue, mut names) = (Tree::new(), VecDeque::from([root.to_owned()]), 0);
    while let Some(folder) = queue.pop_front() {
        for entry in storage.list(&folder).into_iter().flatten() {
            names += 1;
            if names > MAX_NAMES {
                return (tree, false);
            }
            let name = file_name(&entry.name).to_uppercase();
            match entry.kind {
                _ if name.starts_with('.') => {}
                Kind::Folder if !entry.is_link => queue.push_back(entry.name),
                Kind::File => {
                    let files = tree.entry(folder.clone()).or_default();
                    let mut key = name.trim_end_matches(".ATM").to_owned();
                    while files.contains_key(&key) {
                        key.push(' ');
                    }
                    files.insert(key, entry);
                }
                _ => {}
            }
        }
    }
    (tree, true)
}

/// The archive keeps its table in a folder beside the programs.
fn find_table(storage: &dyn Storage, root: &Path, tree: &Tree) -> Option<PathBuf> {
    let inside = tree.values().find_map(|files| files.get(&archive::FILE_NAME.to_uppercase())).cloned();
    let above = root.ancestors().take(LEVELS_UP + 1).flat_map(|folder| [folder.into(), folder.join("catalog")]);
    let mut above = above.filter_map(|folder| storage.entry(&folder.join(archive::FILE_NAME)).ok());
    inside.or_else(|| above.find(|entry| entry.kind == Kind::File)).map(|entry| entry.name)
}

/// The titles whose files are there, the commonest genre first, and the files that they account for.
fn by_title<'a>(
    titles: &[Title],
    tree: &'a Tree,
    storage: &dyn Storage,
    format: Formatters,
) -> (Vec<Item>, BTreeSet<&'a Path>) {
    let mut holders: HashMap<&str, Vec<&Path>> = HashMap::new();
    for (folder, files) in tree {
        for name in files.keys() {
            holders.entry(name).or_default().push(folder);
        }
    }
    let holders_of = |title: &Title| holders.get(title.first_file.as_str()).into_iter().flatten().copied();
    let has_all = |folder: &Path, title: &Title| title.files.iter().all(|name| tree[folder].contains_key(name));
    let in_its_directory = |title: &Title| {
        holders_of(title).find(|folder| Path::new(&folder.to_string_lossy().to_uppercase()).ends_with(&title.directory))
    };
    // Many of the archive's files are not in the directory that the table gives. Any folder with the right names will
    // do, unless those could be another title's.
    let anywhere = |title: &Title| {
        let rivals = || titles.iter().filter(|other| other.first_file == title.first_file && *other != title);
        holders_of(title).find(|folder| has_all(folder, title) && !rivals().any(|rival| has_all(folder, rival)))
    };

    let (mut items, mut claimed) = (Vec::new(), BTreeSet::new());
    for title in titles {
        let own = in_its_directory(title);
        let folder = own.filter(|folder| has_all(folder, title)).or_else(|| anywhere(title)).or(own);
        if let Some(files) = folder.map(|folder| &tree[folder]) {
            claimed.extend(title.files.iter().filter_map(|name| files.get(name)).map(|file| file.name.as_path()));
            items.push(titled_item(title, &storage.path(&files[&title.first_file].name), format));
        }
    }
    let mut sizes: HashMap<String, usize> = HashMap::new();
    for item in &items {
        *sizes.entry(item.section.clone()).or_default() += 1;
    }
    items.sort_by_cached_key(|item| (Reverse(sizes[&item.section]), item.section.clone(), item.title.to_lowercase()));
    (items, claimed)
}

fn titled_item(title: &Title, first_file: &Path, format: Formatters) -> Item {
    let program =
        Program { source: Some(first_file.into()), commands: title.commands.clone(), ..Program::titled(&title.name) };
    let makers = [&title.publisher, &title.author].into_iter().filter(|maker| !maker.is_empty());
    let genre = if title.genre.is_empty() { "Unsorted" } else { &title.genre };
    Item {
        name: title.first_file.clone(),
        about: makers.cloned().collect::<Vec<_>>().join("; "),
        credit: (format.path)(first_file),
        ..Item::new(title.name.clone(), genre, Target::Program(program))
    }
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
            "mine/b.UEF.gz=",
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
