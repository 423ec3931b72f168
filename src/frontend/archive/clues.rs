//! Learns what a title needs from the words of its row and from its files.

use std::collections::BTreeMap;
use std::path::Path;

use super::firmware_reads::first_read;
use super::needs::Needs;
use super::table::{file_loaded, has_phrase};
use super::titles::Title;
use crate::basic::addresses::NEW_PROGRAM;
use crate::basic::check::{Analysis, Capacity, CheckedLine};
use crate::basic::grammar::{Action, Statement};
use crate::basic::split_lines;
use crate::basic::utility_roms::UtilityRom;
use crate::chips::mos6502::JSR;
use crate::emulator::Step;
use crate::machine::addresses::{FILING_ROM, UTILITY_ROM};
use crate::media::internal::{read_file, text_offset};
use crate::media::{AtomFile, Tape};

/// Hardware that is not emulated, by the words for it in a row.
const LACKING: [(&str, &str); 7] = [
    ("GODIL", "a GODIL video board"),
    ("80 Column VDU", "an 80-column video board"),
    ("FPGA", "an Atom in an FPGA"),
    ("TUBE", "a second processor on the Tube"),
    ("65C02", "a 65C02 processor"),
    ("9FC0", "a SID at #9FC0"),
    ("SDDOS", "an SD card on the 6522"),
];

/// `STA #B403` and `LDA #B402`, by which a program that works the AtoMMC itself sends a name and reads a file.
const CARD_CODE: [[u8; 3]; 2] = [[0x8D, 0x03, 0xB4], [0xAD, 0x02, 0xB4]];
/// More than an ATM file can hold. Only a card can give such a file to a program.
const LONGER_THAN_ANY_IMAGE: u64 = 0x1_0100;
/// Data can look like a few calls by chance.
const FEWEST_CALLS: usize = 16;
const UNKNOWN_STATEMENT: u8 = 94;

impl Title {
    /// To learn them is to read and check all its files, so that waits until it is wanted.
    pub(super) fn needs(&self) -> &Needs {
        self.needs.get_or_init(|| Needs::of(self))
    }
}

impl Needs {
    fn of(title: &Title) -> Self {
        let row = &title.row;
        let texts = [&row.name, &row.directory].into_iter().chain(&row.collections).chain(&row.notes);
        let words: Vec<_> = texts.flat_map(|text| text.split(|c: char| !c.is_alphanumeric())).collect();
        let words = words.join(" ");
        let lacking = LACKING.iter().find(|(own, _)| has_phrase(&words, own)).map(|(_, name)| *name);
        if row.is_rom {
            return Self { lacking, calls_dos: mostly_calls_filing_rom(&title.first_file), ..Self::default() };
        }

        let tapes: Vec<_> = title.files.values().filter_map(|path| Tape::open(path).ok()).collect();
        let files: Vec<_> = tapes.iter().flat_map(Tape::files).collect();
        let programs: Vec<_> = files.iter().filter_map(|file| program_in(file)).collect();
        let statements = || programs.iter().flat_map(reached_statements);
        let links: Vec<_> = statements().filter_map(|(_, statement)| linked_address(statement)).collect();
        let has_long_file =
            title.files.values().flat_map(|path| path.metadata()).any(|file| file.len() > LONGER_THAN_ANY_IMAGE);
        let works_card = files.iter().any(|file| CARD_CODE.iter().all(|code| holds(file, code)));
        let card = has_long_file || works_card || runs_basic_as_code(title, statements());

        let noted = row.notes.iter().find_map(|note| rom_named_in(note, title));
        let named = noted.or_else(|| links.iter().find_map(|&address| title.roms.started_at(address)).map(Into::into));
        let is_named = named.is_some();
        let is_told = is_named || row.is_marked_for_a_rom();
        let mut roms = named.map_or_else(|| fewest_roms(rom_statements(&programs)), |name| vec![name]);
        if roms.is_empty() && row.is_marked_for_a_rom() {
            roms.extend(likeliest_rom(&files, title));
        }
        let are_roms_guessed = !is_told && !roms.is_empty() && !begins_with_a_roms_statement(title);
        let uses = |wanted| statements().any(|(line, _)| line.parse.keywords().any(|keyword| keyword == wanted));
        Self {
            // A ROM that is named may be one whose statements the checker does not know.
            strange_line: programs.iter().find_map(strange_line).filter(|_| row.is_marked_for_a_rom() && !is_named),
            roms,
            are_roms_guessed,
            card,
            writable_card: uses("FOUT") && uses("PTR"),
            calls_dos: false,
            has_matrix: statements().any(|(line, statement)| {
                statement.action == Action::Extension && line.parse.keyword_of(statement) == Some("DIM")
            }),
            lacking,
            firmware_read: first_read(statements(), &files, &links),
        }
    }
}

fn mostly_calls_filing_rom(image: &Path) -> bool {
    let image = read_file(image).unwrap_or_default();
    let [own, others] = [UTILITY_ROM, FILING_ROM].map(|socket| {
        image.windows(3).filter(|code| code[0] == JSR && u16::from(code[2] & 0xF0) << 8 == socket).count()
    });
    others > own.max(FEWEST_CALLS)
}

/// A statement that begins with a whole word is a ROM's. Anything else that BASIC refuses is likelier to be a slip.
fn strange_line(program: &Analysis) -> Option<u16> {
    let mut unknown = program.faults.iter().filter(|fault| fault.is_error() && fault.number == Some(UNKNOWN_STATEMENT));
    unknown.find_map(|fault| {
        let line = &program.lines[fault.line];
        let word = line.text.get(fault.span.clone())?;
        (word.len() > 2 && word.iter().all(u8::is_ascii_uppercase)).then_some(line.number)
    })
}

fn holds(file: &AtomFile, wanted: &[u8]) -> bool {
    file.data.windows(wanted.len()).any(|bytes| bytes == wanted)
}

fn program_in(file: &AtomFile) -> Option<Analysis> {
    split_lines(&file.data[text_offset(file)?..]).map(|(lines, _)| Analysis::of(&lines, Capacity::default()))
}

fn reached_statements(program: &Analysis) -> impl Iterator<Item = (&CheckedLine, &Statement)> {
    program.lines.iter().flat_map(|line| line.reached().map(move |statement| (line, statement)))
}

fn linked_address(statement: &Statement) -> Option<u16> {
    if let Action::Link(address) = statement.action { address.address() } else { None }
}

/// Whether its row or its own BASIC gives `*RUN` a BASIC program. The card's ROM runs that, but from tape it goes to
/// the execution address that SAVE gave it, and is wiped.
fn runs_basic_as_code<'a>(
    title: &'a Title,
    statements: impl Iterator<Item = (&'a CheckedLine, &'a Statement)>,
) -> bool {
    let in_row =
        title.row.steps.iter().filter_map(|step| if let Step::Line(line) = step { Some(line.as_str()) } else { None });
    let in_basic =
        statements.filter_map(|(line, statement)| str::from_utf8(line.text.get(statement.span.clone())?).ok());
    let runs = in_row.chain(in_basic).map(str::trim).filter(|command| command.starts_with("*RUN"));
    let is_saved_basic = |file: &AtomFile| file.exec == NEW_PROGRAM && file.is_basic();
    let mut tapes = runs.filter_map(|run| title.open(file_loaded(run)?.0));
    tapes.any(|tape| tape.listing().is_none() && tape.files().iter().any(is_saved_basic))
}

/// Whether the only file that starts it would stop at once with no ROM. That cannot be data taken for a statement.
fn begins_with_a_roms_statement(title: &Title) -> bool {
    let tape = title.open(&title.row.loaded[0]).filter(|_| title.row.loaded.len() == 1);
    tape.and_then(|tape| program_in(tape.files().first()?)).is_some_and(|program| {
        let mut actions = reached_statements(&program).map(|(_, statement)| &statement.action);
        actions.find(|action| **action != Action::Remark) == Some(&Action::Extension)
    })
}

/// For each statement of a utility ROM that the checker finds, the ROMs that could supply it.
fn rom_statements(programs: &[Analysis]) -> Vec<Vec<UtilityRom>> {
    programs.iter().flat_map(Analysis::utility_roms).collect::<BTreeMap<_, _>>().into_values().collect()
}

/// For a program in which the checker finds no such statement: a ROM that it names, or else one whose longer words are
/// in its text.
fn likeliest_rom(files: &[&AtomFile], title: &Title) -> Option<String> {
    let has = |text: &str| files.iter().any(|file| holds(file, text.as_bytes()));
    let named = title.roms.names().find(|name| has(&name.to_uppercase())).map(String::from);
    named.or_else(|| {
        let words = UtilityRom::ALL.iter().flat_map(|rom| rom.statements()).filter(|word| word.len() > 3 && has(word));
        fewest_roms(words.map(|word| UtilityRom::likeliest(word, &[])).collect()).into_iter().next()
    })
}

/// The word after "needs" or "requires", if that is a ROM.
fn rom_named_in(note: &str, title: &Title) -> Option<String> {
    let name = note.split_whitespace().skip_while(|word| !["needs", "requires"].contains(word)).nth(1)?;
    let is_known = UtilityRom::ALL.iter().any(|rom| rom.to_string() == name);
    (is_known || title.roms.listed_name(name).is_some()).then(|| name.into())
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
