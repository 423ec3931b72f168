//! Reads the public Atom Software Archive's table of titles, which gives each one's files and how it is started.

use csv::{ReaderBuilder, StringRecord, Trim};

pub const FILE_NAME: &str = "AtomSoftwareCatalog.csv";

const NEEDED_COLUMNS: [&str; 3] = ["Title", "Directory", "To Run"];

#[derive(Debug, PartialEq, Eq)]
pub struct Title {
    pub name: String,
    pub publisher: String,
    pub author: String,
    pub genre: String,
    /// Its folder in the archive, and its files there, all in capitals.
    pub directory: String,
    pub files: Vec<String>,
    /// The first file that its commands load.
    pub first_file: String,
    /// None are needed for a title that is simply its first file, whether that is BASIC or machine code.
    pub commands: Vec<String>,
}

pub fn parse(text: &str) -> Result<Vec<Title>, String> {
    // A spreadsheet that has saved the table again may have used another separator.
    let titles = [b',', b';', b'\t'].into_iter().find_map(|delimiter| {
        let mut reader = ReaderBuilder::new();
        reader.delimiter(delimiter).has_headers(false).flexible(true).trim(Trim::All);
        let mut rows = reader.from_reader(text.as_bytes()).into_records().flatten();
        let header = rows.find(|row| NEEDED_COLUMNS.iter().all(|name| column(row, name).is_some()))?;
        Some(rows.filter_map(|row| title(&header, &row)).collect())
    });
    titles.ok_or_else(|| format!("the catalogue has no heading with the columns {}", NEEDED_COLUMNS.join(", ")))
}

fn column(header: &StringRecord, name: &str) -> Option<usize> {
    header.iter().position(|cell| cell.eq_ignore_ascii_case(name))
}

/// Returns `None` for a row that cannot be run.
fn title(header: &StringRecord, row: &StringRecord) -> Option<Title> {
    let cell = |name| column(header, name).and_then(|column| row.get(column)).unwrap_or_default();
    let lines = |name| cell(name).split(['\r', '\n']).map(str::trim).filter(|line| !line.is_empty());
    // Only utility ROMs print advice, and they are loaded into a RAM socket that this machine does not have.
    if cell("Title").is_empty() || lines("To Run").any(|line| line.starts_with("PRINT ")) {
        return None;
    }
    let loaded: Vec<_> = lines("To Run").filter_map(file_loaded).map(str::to_uppercase).collect();
    let is_simple = matches!(lines("To Run").collect::<Vec<_>>()[..], [line] if line.starts_with("CH."));
    let commands = lines("To Run").filter(|_| !is_simple).flat_map(|line| match line.strip_prefix("CH.") {
        // CHAIN comes with the archive's own menu, not with BASIC.
        Some(name) => vec![format!("LOAD {}", name.trim()), "RUN".into()],
        None => vec![line.into()],
    });
    Some(Title {
        name: cell("Title").into(),
        publisher: cell("Publisher").into(),
        author: cell("Author (if known)").into(),
        genre: cell("Genre").into(),
        directory: cell("Directory").to_uppercase(),
        first_file: loaded.first()?.clone(),
        files: lines("Filenames").map(str::to_uppercase).chain(loaded).collect(),
        commands: commands.collect(),
    })
}

fn file_loaded(command: &str) -> Option<&str> {
    let rest = ["CH.", "*RUN", "*LOAD", "LOAD"].iter().find_map(|word| command.strip_prefix(word))?.trim_start();
    rest.strip_prefix('"').map_or_else(|| rest.split_whitespace().next(), |quoted| quoted.split('"').next())
}

#[cfg(test)]
mod tests {
    use super::*;

    const TABLE: &str = "Index,Publisher,Title,Genre,Directory,To Run,Filenames\n\
        1,Us,Two Parts,Game,us/two,\"?18=130\n*LOAD PIC 8000\nCH. \"\"MAIN\"\"\",\"MAIN\nPIC\nlevel\"\n\
        4,Us,Simple,Game,US,\"CH.\"\"ONE\"\"\",ONE\n\
        2,Us,Lost,Game,US,,\n\
        3,Us,A ROM,Utility,ROMS,\"PRINT SEE MANUAL\n*LOAD ROM 8800\",ROM\n";

    #[test]
    fn a_row_gives_commands_that_basic_knows() {
        let [title, simple] = &parse(TABLE).unwrap()[..] else { panic!("only two rows can be run") };
        assert_eq!((simple.first_file.as_str(), simple.commands.len()), ("ONE", 0));
        assert_eq!(title.commands, ["?18=130", "*LOAD PIC 8000", "LOAD \"MAIN\"", "RUN"]);
        assert_eq!((title.directory.as_str(), title.first_file.as_str()), ("US/TWO", "PIC"));
        assert!(title.files.contains(&"LEVEL".into()));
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
