//! Reads the archive's table of titles, which gives each one's files and how it is started.

use csv::{ReaderBuilder, StringRecord, Trim};

use crate::emulator::Step;

pub const FILE_NAME: &str = "AtomSoftwareCatalog.csv";

const NEEDED_COLUMNS: [&str; 3] = ["Title", "Directory", "To Run"];
/// Where the archive's menu loads a ROM, before it copies that to RAM at #A000.
const ROM_BUFFER: u16 = 0x8800;
/// Nearly every title has one of these as its note.
const PLAIN_NOTES: [&str; 2] = ["Works", "Test"];
/// What the table has in place of a publisher or an author, besides question marks.
const NOBODY: [&str; 2] = ["Non Comm", "Unknown"];
/// Shorter names that differ by a letter are often two names, as "Pack 1" and "Pack 2" are.
const SHORTEST_WITH_A_SLIP: usize = 11;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    pub name: String,
    pub publisher: String,
    pub author: String,
    pub genre: String,
    /// Such as the book or the pack that it came in.
    pub collections: Vec<String>,
    /// What the table says of it, and what the menu prints for it.
    pub notes: Vec<String>,
    /// Its folder in the archive, and its files there, all in capitals.
    pub(super) directory: String,
    pub(super) files: Vec<String>,
    /// The files that its steps load or run, in order. For a ROM, that is its image alone.
    pub(super) loaded: Vec<String>,
    pub is_rom: bool,
    pub(super) needs_full_ram: bool,
    pub(super) steps: Vec<Step>,
}

impl Row {
    /// Its publisher, its author and its collections, less placeholders and any name that another one repeats.
    pub fn credits(&self) -> Vec<&str> {
        let names = [&self.publisher, &self.author].into_iter().chain(&self.collections).map(String::as_str);
        let mut credits: Vec<&str> = Vec::new();
        for name in names.filter(|name| name.contains(char::is_alphanumeric) && !NOBODY.contains(name)) {
            if !credits.iter().any(|earlier| repeats(earlier, name)) {
                credits.retain(|earlier| !repeats(name, earlier));
                credits.push(name);
            }
        }
        credits
    }

    /// The table marks the name of a title that needs a utility ROM, but seldom says which ROM.
    pub(super) fn is_marked_for_a_rom(&self) -> bool {
        self.name.contains("(R)")
    }
}

/// Whether `whole` has all the words of `part`, or is the same but for a slip.
fn repeats(whole: &str, part: &str) -> bool {
    let [whole, part] = [whole, part].map(str::to_lowercase);
    has_phrase(&whole, &part) || part.len() >= SHORTEST_WITH_A_SLIP && strsim::levenshtein(&whole, &part) == 1
}

/// Whether the phrase is in the text as whole words, between spaces or the text's ends.
pub(super) fn has_phrase(text: &str, phrase: &str) -> bool {
    format!(" {text} ").contains(&format!(" {phrase} "))
}

pub fn parse(text: &str) -> Result<Vec<Row>, String> {
    // A spreadsheet that has saved the table again may have used another separator.
    let rows = [b',', b';', b'\t'].into_iter().find_map(|delimiter| {
        let mut reader = ReaderBuilder::new();
        reader.delimiter(delimiter).has_headers(false).flexible(true).trim(Trim::All);
        let mut records = reader.from_reader(text.as_bytes()).into_records().flatten();
        let header = records.find(|record| NEEDED_COLUMNS.iter().all(|name| column(record, name).is_some()))?;
        Some(records.filter_map(|record| row(&header, &record)).collect())
    });
    rows.ok_or_else(|| format!("the catalogue has no heading with the columns {}", NEEDED_COLUMNS.join(", ")))
}

fn column(header: &StringRecord, name: &str) -> Option<usize> {
    header.iter().position(|cell| cell.eq_ignore_ascii_case(name))
}

/// Returns `None` for a row that cannot be run.
fn row(header: &StringRecord, record: &StringRecord) -> Option<Row> {
    let cell = |name| column(header, name).and_then(|column| record.get(column)).unwrap_or_default();
    let lines = |name| cell(name).split(['\r', '\n']).map(str::trim).filter(|line| !line.is_empty());
    let is_yes = |name| cell(name).to_lowercase().starts_with("yes");
    let printed: Vec<_> = lines("To Run").filter_map(|line| line.strip_prefix("PRINT ")).collect();
    let mut steps: Vec<_> = lines("To Run").filter(|line| !line.starts_with("PRINT ")).flat_map(steps_for).collect();
    let mut loaded: Vec<_> = lines("To Run").filter_map(file_loaded).map(|(name, _)| name.to_uppercase()).collect();
    let mut files: Vec<_> = lines("Filenames").map(str::to_uppercase).chain(loaded.clone()).collect();

    let is_rom = !printed.is_empty() && matches!(steps.last(), Some(Step::Load(_, Some(ROM_BUFFER))));
    if is_rom {
        loaded.drain(..loaded.len() - 1);
        files.clone_from(&loaded);
        steps.retain(|step| !matches!(step, Step::Load(..)));
        // The menu leaves these for the user to type.
        let to_type = |line: &&str| Some(line.strip_prefix("TO ")?.split_once(':')?.1.trim().to_owned());
        steps.extend(printed.iter().filter_map(to_type).map(Step::Line));
    }
    // A few notes have strayed into the column for links.
    let notes = lines("Notes").chain(lines("Documentation Link").filter(|link| !link.contains("://")));
    (!cell("Title").is_empty() && !loaded.is_empty()).then(|| Row {
        name: cell("Title").into(),
        publisher: cell("Publisher").into(),
        author: cell("Author (if known)").into(),
        genre: cell("Genre").into(),
        collections: lines("Collection").map(String::from).collect(),
        notes: notes.filter(|note| !PLAIN_NOTES.contains(note)).chain(printed).map(String::from).collect(),
        directory: cell("Directory").to_uppercase(),
        files,
        loaded,
        is_rom,
        needs_full_ram: is_yes("32K RAM") || is_yes("FP ROM"),
        steps,
    })
}

fn steps_for(command: &str) -> Vec<Step> {
    let page = command.strip_prefix("?18=").and_then(|page| match page.strip_prefix('#') {
        Some(digits) => u8::from_str_radix(digits, 16).ok(),
        None => page.parse().ok(),
    });
    match (file_loaded(command), page) {
        // CHAIN comes with the archive's own menu, not with BASIC.
        (Some((name, _)), _) if command.starts_with("CH.") => vec![Step::LoadProgram(name.into()), Step::Run],
        (Some((name, _)), _) if command.starts_with("LOAD") => vec![Step::LoadProgram(name.into())],
        (Some((name, rest)), _) if command.starts_with("*LOAD") => {
            vec![Step::Load(name.into(), u16::from_str_radix(rest.trim(), 16).ok())]
        }
        (_, Some(page)) => vec![Step::Page(page)],
        _ if command == "RUN" => vec![Step::Run],
        _ => vec![Step::Line(command.into())],
    }
}

/// The name of the file that a command loads, and what follows it.
pub(super) fn file_loaded(command: &str) -> Option<(&str, &str)> {
    let rest = ["CH.", "*RUN", "*LOAD", "LOAD"].iter().find_map(|word| command.strip_prefix(word))?.trim_start();
    let (rest, end) = rest.strip_prefix('"').map_or((rest, ' '), |quoted| (quoted, '"'));
    Some(rest.split_once(end).unwrap_or((rest, ""))).filter(|(name, _)| !name.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;

    const TABLE: &str = "Index,Publisher,Title,Genre,Directory,To Run,Filenames,Notes\n\
        1,Us,Two Parts,Game,us/two,\"?18=130\n*LOAD PIC 8000\nCH. \"\"MAIN\"\"\",\"MAIN\nPIC\nlevel\",Works\n\
        2,Us,Lost,Game,US,,\n\
        3,Us,A ROM,Utility,ROMS,\"PRINT TO RUN: EDIT\n*LOAD BANNER\n*LOAD 1A2B 8800\",1A2B,Slow\n";

    #[test]
    fn a_row_gives_the_steps_that_start_it() {
        let [game, rom] = &parse(TABLE).unwrap()[..] else { panic!("only two rows can be run") };
        let (picture, main) = (Step::Load("PIC".into(), Some(0x8000)), Step::LoadProgram("MAIN".into()));
        assert_eq!(game.steps, [Step::Page(130), picture, main, Step::Run]);
        assert_eq!((game.directory.as_str(), game.loaded.join(" ")), ("US/TWO", "PIC MAIN".into()));
        assert!(game.files.contains(&"LEVEL".into()) && game.notes.is_empty() && !game.is_rom);
        assert_eq!((rom.is_rom, rom.loaded.join(" ")), (true, "1A2B".into()));
        assert_eq!(rom.steps, [Step::Line("EDIT".into())]);
        assert_eq!(rom.notes, ["Slow", "TO RUN: EDIT"]);
    }

    #[test]
    fn the_credits_have_no_placeholder_and_no_repeat() {
        for (cells, expected) in [
            ("Non Comm,???,", ""),
            ("Us, ??,\"Joystick\nJoystick Kbd\"", "Us; Joystick Kbd"),
            ("Inks,Inks,INKS", "Inks"),
            ("Unknown,Ann Other,Other", "Ann Other"),
            ("Ann Otherson,Ann Othersen,Pack 1", "Ann Otherson; Pack 1"),
            ("Art,Martha,", "Art; Martha"),
        ] {
            let table = format!("Title,Directory,To Run,Publisher,Author (if known),Collection\nA,B,*RUN C,{cells}\n");
            assert_eq!(parse(&table).unwrap()[0].credits().join("; "), expected);
        }
    }

    #[test]
    fn a_table_that_a_spreadsheet_has_saved_again_is_the_same() {
        for table in [
            TABLE.replace(',', ";"),
            TABLE.replace(',', "\t"),
            TABLE.replace('\n', "\r\n"),
            format!("My copy\n\n{TABLE},,,\n"),
            TABLE.replace("To Run", " TO RUN "),
        ] {
            assert_eq!(parse(&table).unwrap(), parse(TABLE).unwrap(), "{table}");
        }
        assert!(parse("Title,Directory\nA,B\n").unwrap_err().contains("To Run"));
    }
}
