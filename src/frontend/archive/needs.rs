//! What a title needs beyond a plain Atom, judged by the words of its row and by its files.

use std::collections::BTreeMap;
use std::path::Path;

use super::table::Row;
use super::titles::Title;
use crate::basic::check::{Analysis, Capacity};
use crate::basic::split_lines;
use crate::basic::utility_roms::UtilityRom;
use crate::emulator::Step;
use crate::media::internal::text_offset;
use crate::media::{AtomFile, Tape};

/// Hardware that is not emulated, by the word for it in a row.
const LACKING: [(&str, &str); 7] = [
    ("GODIL", "a GODIL video board"),
    ("FPGA", "an Atom in an FPGA"),
    ("TUBE", "a second processor on the Tube"),
    ("65C02", "a 65C02 processor"),
    ("9FC0", "a SID at #9FC0"),
    ("SDDOS", "an SD card on the 6522"),
    ("MDBOX", "a mouse"),
];

/// `STA #B403` and `LDA #B402`, by which a program that works the AtoMMC itself sends a name and reads a file.
const CARD_CODE: [[u8; 3]; 2] = [[0x8D, 0x03, 0xB4], [0xAD, 0x02, 0xB4]];
/// More than an ATM file can hold. Only a card can give such a file to a program.
const LONGER_THAN_ANY_IMAGE: u64 = 0x1_0100;

#[derive(Default)]
pub struct Needs {
    /// The names of utility ROMs, the most used first.
    pub roms: Vec<String>,
    /// Only the checker calls for those, and it can take a program's data for statements.
    pub are_roms_guessed: bool,
    pub card: bool,
    pub lacking: Option<&'static str>,
}

impl Needs {
    pub fn of(title: &Title) -> Self {
        let row = &title.row;
        let texts = [&row.name, &row.directory].into_iter().chain(&row.collections).chain(&row.notes);
        let words: Vec<_> = texts.flat_map(|text| text.split(|c: char| !c.is_alphanumeric())).collect();
        let lacking = LACKING.iter().find(|(word, _)| words.contains(word)).map(|(_, hardware)| *hardware);
        if row.is_rom {
            return Self { lacking, ..Self::default() };
        }

        let tapes: Vec<_> = title.files.iter().filter_map(|path| Tape::open(path).ok()).collect();
        let files: Vec<_> = tapes.iter().flat_map(Tape::files).collect();
        let card = title.files.iter().any(|path| path.metadata().is_ok_and(|file| file.len() > LONGER_THAN_ANY_IMAGE))
            || files.iter().any(|file| CARD_CODE.iter().all(|code| holds(file, code)));
        let named = row.notes.iter().find_map(|note| rom_named_in(note, title));
        let are_roms_guessed = named.is_none() && !row.is_marked_for_a_rom();
        let mut roms = named.map_or_else(|| fewest_roms(statements_in(&files)), |name| vec![name]);
        if roms.is_empty() && row.is_marked_for_a_rom() {
            roms.extend(likeliest_rom(&files, title));
        }
        Self { roms, are_roms_guessed, card, lacking }
    }
}

fn holds(file: &AtomFile, wanted: &[u8]) -> bool {
    file.data.windows(wanted.len()).any(|bytes| bytes == wanted)
}

/// For each statement of a utility ROM that the checker finds, the ROMs that could supply it.
fn statements_in(files: &[&AtomFile]) -> Vec<Vec<UtilityRom>> {
    let programs = files.iter().filter_map(|file| split_lines(&file.data[text_offset(file)?..]));
    let statements = programs.flat_map(|(lines, _)| Analysis::of(&lines, Capacity::default()).utility_roms());
    statements.collect::<BTreeMap<_, _>>().into_values().collect()
}

/// For a program in which the checker finds no such statement: a ROM that it names or starts, or else one whose longer
/// words are in its text.
fn likeliest_rom(files: &[&AtomFile], title: &Title) -> Option<String> {
    let has = |text: &str| files.iter().any(|file| holds(file, text.as_bytes()));
    let is_started = |rom: &Row| matches!(&rom.steps[..], [Step::Line(line)] if line.starts_with("LINK") && has(line));
    let mut roms = title.roms.iter().map(|(rom, _)| rom);
    let named = roms.find(|rom| has(&rom.name.to_uppercase()) || is_started(rom)).map(|rom| rom.name.clone());
    named.or_else(|| {
        let words = UtilityRom::ALL.iter().flat_map(|rom| rom.statements()).filter(|word| word.len() > 3 && has(word));
        fewest_roms(words.map(|word| UtilityRom::likeliest(word, &[])).collect()).into_iter().next()
    })
}

/// The archive's image of the ROM with this name. The notes spell names loosely, and have a slip or two.
pub fn rom_image<'a>(title: &'a Title, name: &str) -> Option<&'a Path> {
    let letters = |text: &str| text.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
    let distances =
        title.roms.iter().map(|(own, path)| (strsim::levenshtein(&letters(&own.name), &letters(name)), path));
    distances.filter(|(distance, _)| *distance <= name.len() / 8).min().map(|(_, path)| path.as_path())
}

/// The word after "needs" or "requires", if that is a ROM.
fn rom_named_in(note: &str, title: &Title) -> Option<String> {
    let name = note.split_whitespace().skip_while(|word| !["needs", "requires"].contains(word)).nth(1)?;
    let is_known = UtilityRom::ALL.iter().any(|rom| rom.to_string() == name);
    (is_known || rom_image(title, name).is_some()).then(|| name.into())
}

/// Given the ROMs that could supply each statement, takes the one that supplies most until all are supplied.
fn fewest_roms(mut statements: Vec<Vec<UtilityRom>>) -> Vec<String> {
    // The last wins a tie. Of those that have READ and DATA, AXR1 leans least on the inside of Acorn's ROMs.
    const ORDER: [UtilityRom; 4] = [UtilityRom::WeRom, UtilityRom::Gags, UtilityRom::PCharme, UtilityRom::Axr1];
    let mut roms = Vec::new();
    loop {
        let counts = ORDER.map(|rom| (statements.iter().filter(|owners| owners.contains(&rom)).count(), rom));
        let Some((1.., rom)) = counts.into_iter().max_by_key(|(count, _)| *count) else { return roms };
        statements.retain(|owners| !owners.contains(&rom));
        roms.push(rom.to_string());
    }
}
