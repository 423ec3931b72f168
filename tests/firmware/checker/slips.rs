//! Plants a scanner's slips in sound programs, one at a time, and counts how many the checker finds and mends.
//!
//! The programs are the built-in tapes, or those under the folder that `CHECKER_FOLDER` names.

use std::collections::BTreeMap;
use std::path::Path;
use std::time::{Duration, Instant};

use atom::basic::Line;
use atom::basic::check::{Analysis, Capacity, Edit};
use atom::basic::grammar::TokenKind;
use atom::frontend::built_in;
use atom::frontend::catalogue::program_files;
use atom::media::Tape;
use atom::media::internal::Document;
use atom::storage::HostFolder;

use super::statements::Random;

/// Each character, and what a scanner may read for it. Any other capital may become a small letter.
const SLIPS: [(u8, &[u8]); 12] = [
    (b'0', b"O"),
    (b'O', b"0"),
    (b'1', b"Il"),
    (b'I', b"1l"),
    (b'5', b"S"),
    (b'S', b"5"),
    (b'"', b"'"),
    (b'\'', b"\""),
    (b'=', b"-"),
    (b'-', b"="),
    (b';', b","),
    (b',', b";"),
];
const SLIPS_A_PROGRAM: usize = 20;

#[derive(Debug, Default)]
struct Tally {
    planted: usize,
    found: usize,
    /// The first repair that is offered undoes the slip.
    undone: usize,
    /// `--fix` would change the line, and would make something else of it than it was.
    fixed: usize,
    misfixed: usize,
}

fn programs() -> Vec<Vec<Line>> {
    let tapes: Vec<Tape> = match std::env::var("CHECKER_FOLDER") {
        Ok(folder) => {
            let paths = program_files(&HostFolder::new(folder), Path::new("")).unwrap();
            paths.iter().flat_map(|path| Tape::open(path)).collect()
        }
        Err(_) => built_in::ALL.iter().map(|tape| Tape::from_bytes(tape.name, tape.image).unwrap()).collect(),
    };
    let documents = tapes.iter().flat_map(Tape::files).filter_map(Document::of_file);
    let mut programs: Vec<_> = documents.map(|(document, _)| document.lines().to_vec()).collect();
    programs.sort_by_cached_key(|lines| lines.iter().map(|line| line.text.clone()).collect::<Vec<_>>());
    programs.dedup();
    programs
}

/// The line and offset of each character of code that can run. What is in a string or a remark cannot be proof-read.
fn places(analysis: &Analysis) -> Vec<(usize, usize)> {
    let mut places = Vec::new();
    for (index, line) in analysis.lines.iter().enumerate() {
        for token in
            line.reached().flat_map(|statement| line.parse.tokens_in(&(statement.span.start..statement.span.end + 1)))
        {
            let is_code = |&at: &usize| match token.kind {
                // The assembler takes small letters too.
                TokenKind::Comment | TokenKind::Mnemonic(_) => false,
                TokenKind::String => line.text[at] == b'"',
                _ => line.text[at].is_ascii_uppercase() || SLIPS.iter().any(|slip| slip.0 == line.text[at]),
            };
            places.extend(token.span.clone().filter(is_code).map(|at| (index, at)));
        }
    }
    places.dedup();
    places
}

/// It is printed for the manual's figures, and never judged.
fn time_to_check(lines: &[Line]) -> Duration {
    let start = Instant::now();
    std::hint::black_box(Analysis::of(lines, Capacity::default()));
    start.elapsed()
}

#[test]
fn planted_slips_are_found_and_seldom_wrongly_fixed() {
    let (mut all, mut by_kind) = (Tally::default(), BTreeMap::<String, Tally>::new());
    let (random, mut times) = (&mut Random::new(1), Vec::new());
    for sound in programs() {
        let before = Analysis::of(&sound, Capacity::default());
        times.extend((0..5).map(|_| time_to_check(&sound)).min());
        let places = places(&before);
        for _ in (0..SLIPS_A_PROGRAM).filter(|_| before.error_count() == 0 && !places.is_empty()) {
            let ((index, at), mut lines) = (random.pick(&places), sound.clone());
            let right = lines[index].text[at];
            let readings = SLIPS.iter().find(|slip| slip.0 == right);
            let wrong = readings.map_or(right.to_ascii_lowercase(), |slip| random.pick(slip.1));
            lines[index].text[at] = wrong;

            let after = Analysis::of(&lines, Capacity::default());
            let new = after.faults.iter().filter(|fault| fault.line == index && !before.faults.contains(fault));
            let new: Vec<_> = new.collect();
            let repair = new.iter().find_map(|fault| fault.repair.as_ref());
            let mended = repair.map(|repair| Edit::apply(&repair.edits, index, &lines[index].text));
            let is_undone = mended.as_ref() == Some(&sound[index].text);
            let is_fixed = repair.is_some_and(|repair| repair.is_certain);
            let kind = readings.map_or("small".to_owned(), |_| format!("{} for {}", wrong as char, right as char));
            if new.is_empty() || is_fixed && !is_undone {
                let mended = mended.unwrap_or_default();
                println!("{kind} at {at}: {} => {}", lines[index].text.escape_ascii(), mended.escape_ascii());
            }
            for tally in [&mut all, by_kind.entry(kind).or_default()] {
                tally.planted += 1;
                tally.found += usize::from(!new.is_empty());
                tally.undone += usize::from(is_undone);
                tally.fixed += usize::from(is_fixed);
                tally.misfixed += usize::from(is_fixed && !is_undone);
            }
        }
    }
    for (kind, tally) in by_kind {
        println!("{kind:8} {tally:?}");
    }
    times.sort();
    println!(
        "{all:?}\nA program takes {:?} at the median, and {:?} at most",
        times[times.len() / 2],
        times[times.len() - 1]
    );
    assert!(all.planted >= 900 && all.found * 100 >= all.planted * 95, "{all:?}");
    assert!(all.undone * 100 >= all.planted * 85 && all.misfixed * 100 <= all.fixed, "{all:?}");
}
