//! The catalogue of the public Atom Software Archive: a table of titles, each with its files and how it is started.

use std::path::Path;

use anyhow::{Context, Result};
use atom::media::{internal::decode_text, read_file};
use csv_core::{ReadFieldResult, ReaderBuilder};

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

pub fn read(path: &Path) -> Result<Vec<Title>> {
    parse(&decode_text(&read_file(path)?)).with_context(|| path.display().to_string())
}

fn parse(text: &str) -> Result<Vec<Title>> {
    // A spreadsheet that has saved the table again may have parted its cells otherwise.
    let titles = [b',', b';', b'\t'].into_iter().find_map(|delimiter| {
        let mut rows = rows(text, delimiter).into_iter();
        let header = rows.find(|row| NEEDED_COLUMNS.iter().all(|name| column(row, name).is_some()))?;
        Some(rows.filter_map(|row| title(&header, &row)).collect())
    });
    titles.with_context(|| format!("the catalogue has no heading with the columns {}", NEEDED_COLUMNS.join(", ")))
}

fn rows(text: &str, delimiter: u8) -> Vec<Vec<String>> {
    let (mut reader, mut input) = (ReaderBuilder::new().delimiter(delimiter).build(), text.as_bytes());
    let (mut rows, mut row, mut cell, mut length) = (Vec::new(), Vec::new(), vec![0; text.len() + 1], 0);
    loop {
        let (result, read, written) = reader.read_field(input, &mut cell[length..]);
        (input, length) = (&input[read..], length + written);
        match result {
            ReadFieldResult::Field { record_end } => {
                row.push(String::from_utf8_lossy(&cell[..std::mem::take(&mut length)]).trim().to_owned());
                rows.extend(record_end.then(|| std::mem::take(&mut row)));
            }
            ReadFieldResult::InputEmpty => {}
            ReadFieldResult::End | ReadFieldResult::OutputFull => return rows,
        }
    }
}

fn column(header: &[String], name: &str) -> Option<usize> {
    header.iter().position(|cell| cell.eq_ignore_ascii_case(name))
}

/// Gives nothing for a row that cannot be run.
fn title(header: &[String], row: &[String]) -> Option<Title> {
    let cell = |name| column(header, name).and_then(|column| row.get(column)).map_or("", String::as_str);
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
        assert!(parse("Title,Directory\nA,B\n").unwrap_err().to_string().contains("To Run"));
    }
}
