//! The programs in a folder and the folders under it: by title where there is a catalogue, and otherwise by file.

use std::collections::{BTreeMap, BTreeSet, HashMap, VecDeque};
use std::fs;
use std::path::{Path, PathBuf};

use atom::frontend::catalogue::archive::{self, Title};

use super::stock::{Item, Stock, Target, last_name};
use crate::desktop::folders;
use crate::host::read_start;
use atom::frontend::program::{Commands, Program, Start};

/// The search of a vast folder, such as a home, stops after this many names. It goes level by level.
const MOST_NAMES: usize = 30_000;

/// How far above the folder a catalogue is looked for.
const LEVELS_UP: usize = 4;

/// For each folder, its files by their names in capitals, less any `.atm`.
type Tree = BTreeMap<PathBuf, BTreeMap<String, PathBuf>>;

/// The stock, and what the user should be warned of.
pub fn stock(folder: &Path) -> (Stock, Vec<String>) {
    let root = folder.canonicalize().unwrap_or_else(|_| folder.into());
    let (mut warnings, (tree, is_whole)) = (Vec::new(), walk(&root));
    if !is_whole {
        warnings.push(format!("{} is vast: only its first {MOST_NAMES} names were looked at", folders::shown(&root)));
    }
    let titles = find_catalogue(&root, &tree)
        .map(|path| {
            archive::parse(&atom::media::internal::read_text(&path)?)
                .map_err(|cause| anyhow::anyhow!("{}: {cause}", path.display()))
        })
        .transpose();
    let titles = titles.unwrap_or_else(|error| {
        warnings.push(format!("{error:#}"));
        None
    });
    let (mut items, claimed) = by_title(&titles.unwrap_or_default(), &tree);

    let (name, has_titles) = (last_name(&root), !items.is_empty());
    for (folder, files) in &tree {
        let inside = folder.strip_prefix(&root).ok().filter(|_| *folder != root);
        let section = inside.map_or_else(|| name.clone(), |inside| inside.display().to_string());
        let section = if has_titles { "Other files" } else { &section };
        let programs = files.values().filter(|path| !claimed.contains(path.as_path()) && holds_programs(path));
        items.extend(programs.map(|path| Item::file(path, section)));
    }
    (Stock { name, items, tape: None }, warnings)
}

/// Also says whether it came to the end. Links to folders are not followed, since they can go round.
fn walk(root: &Path) -> (Tree, bool) {
    let (mut tree, mut waiting, mut names) = (Tree::new(), VecDeque::from([root.to_owned()]), 0);
    while let Some(folder) = waiting.pop_front() {
        for entry in fs::read_dir(&folder).into_iter().flatten().flatten() {
            names += 1;
            if names > MOST_NAMES {
                return (tree, false);
            }
            let name = entry.file_name().to_string_lossy().to_uppercase();
            match entry.file_type() {
                _ if name.starts_with('.') => {}
                Ok(kind) if kind.is_dir() => waiting.push_back(entry.path()),
                Ok(kind) if kind.is_file() || entry.path().is_file() => {
                    let files = tree.entry(folder.clone()).or_default();
                    let mut key = name.trim_end_matches(".ATM").to_owned();
                    while files.contains_key(&key) {
                        key.push(' ');
                    }
                    files.insert(key, entry.path());
                }
                _ => {}
            }
        }
    }
    (tree, true)
}

/// The archive keeps its catalogue in a folder beside the programs.
fn find_catalogue(root: &Path, tree: &Tree) -> Option<PathBuf> {
    let inside = tree.values().find_map(|files| files.get(&archive::FILE_NAME.to_uppercase())).cloned();
    let mut above = root.ancestors().take(LEVELS_UP + 1).flat_map(|folder| [folder.into(), folder.join("catalog")]);
    inside.or_else(|| above.find_map(|folder| Some(folder.join(archive::FILE_NAME)).filter(|path| path.is_file())))
}

/// The titles whose files are there, the commonest genre first, and the files that they account for.
fn by_title<'a>(titles: &[Title], tree: &'a Tree) -> (Vec<Item>, BTreeSet<&'a Path>) {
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
    // Much of the archive's source is filed by where it came from. Names will do, if they can be no other title's.
    let anywhere = |title: &Title| {
        let has_rival = |folder: &Path| {
            let is_rival =
                |other: &Title| other.first_file == title.first_file && other != title && has_all(folder, other);
            titles.iter().any(is_rival)
        };
        holders_of(title).find(|folder| has_all(folder, title) && !has_rival(folder))
    };

    let (mut items, mut claimed) = (Vec::new(), BTreeSet::new());
    for title in titles {
        let own = in_its_directory(title);
        let folder = own.filter(|folder| has_all(folder, title)).or_else(|| anywhere(title)).or(own);
        if let Some(files) = folder.map(|folder| &tree[folder]) {
            claimed.extend(title.files.iter().filter_map(|name| files.get(name)).map(PathBuf::as_path));
            items.push(item(title, &files[&title.first_file]));
        }
    }
    let mut sizes: HashMap<String, usize> = HashMap::new();
    for item in &items {
        *sizes.entry(item.section.clone()).or_default() += 1;
    }
    items.sort_by_cached_key(|item| {
        (std::cmp::Reverse(sizes[&item.section]), item.section.clone(), item.title.to_lowercase())
    });
    (items, claimed)
}

fn item(title: &Title, first_file: &Path) -> Item {
    let commands = Commands(title.commands.clone().into());
    let start = if commands.0.is_empty() { Start::File(0) } else { Start::Commands(commands) };
    let program = Program { source: Some(first_file.into()), start, ..Program::titled(&title.name) };
    let makers = [&title.publisher, &title.author].into_iter().filter(|maker| !maker.is_empty());
    let genre = if title.genre.is_empty() { "Unsorted" } else { &title.genre };
    Item {
        name: title.first_file.clone(),
        about: makers.cloned().collect::<Vec<_>>().join("; "),
        credit: folders::shown(first_file),
        ..Item::new(title.name.clone(), genre, Target::Program(program))
    }
}

fn holds_programs(path: &Path) -> bool {
    let size = fs::metadata(path).map_or(0, |file| file.len());
    atom::media::internal::holds_programs(&path.to_string_lossy(), size, |length| read_start(path, length))
}

#[cfg(test)]
mod tests {
    use atom::media::AtomFile;

    use super::*;

    /// Makes the files, as images of a program unless they are given as `NAME=TEXT`, and lists what the shelf has.
    fn shelved(opened: &str, files: &[&str]) -> (Vec<String>, Vec<String>) {
        let home = tempfile::tempdir().unwrap();
        let image = AtomFile { name: b"X".into(), load: 0x2900, exec: 0xC2B2, data: b"\r\0\x0AEND\r\xFF".into() };
        for file in files {
            let (name, contents) = file.split_once('=').map_or((*file, None), |(name, text)| (name, Some(text.into())));
            folders::write(&home.path().join(name), &contents.unwrap_or_else(|| image.to_atm().unwrap())).unwrap();
        }
        let (stock, warnings) = stock(&home.path().join(opened));
        (stock.items.iter().map(|item| format!("{}: {}", item.section, item.title)).collect(), warnings)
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
        let mut listed = shelved("mine", &files).0;
        listed.sort();
        assert_eq!(listed, ["mine: A", "mine: a.atm", "mine: b.UEF.gz", "more: typed.txt"]);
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
