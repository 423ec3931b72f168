//! The reference and the guide are held to the firmware: each example is run, and each keyword and error has an entry.
//!
//! A topic's blocks share one machine. A `basic` block is a listing, which is typed in. An `atom` block is a dialogue:
//! whenever the Atom waits for a key, the block's next character is typed, and all that it prints must be as shown. A
//! key named after `hold` is down meanwhile. A `picture` block is the bottom left corner of the screen in mode 0.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use atom::basic::error_meaning;
use atom::basic::reference::{Fit, NARROWEST_PAGE, Topic, search, topics};
use atom::emulator::{Emulator, Firmware, Keystroke, Notice, SECOND};
use atom::manual::{Block, Layout};
use atom::storage::Memory;

use super::switch_on;

const LONGEST_WAIT: u64 = 20 * SECOND;
const SCREEN_ON: u8 = 6;
const SCREEN_OFF: u8 = 21;

fn examples(topic: &Topic) -> Vec<(&'static str, String)> {
    let code = |block| if let Block::Code { info, text } = block { Some((info, text.to_owned())) } else { None };
    topic.section.blocks().into_iter().filter_map(code).collect()
}

/// Runs a topic's examples, and describes the first that goes wrong.
fn run(examples: &[(&str, String)]) -> Result<(), String> {
    let mut atom = switch_on(Firmware::default());
    atom.set_storage(Some(Arc::new(Memory::default())));
    for (index, (info, text)) in examples.iter().enumerate() {
        let actual = match info.split(' ').collect::<Vec<_>>()[..] {
            ["atom"] => dialogue(&mut atom, text),
            ["atom", "hold", key] => {
                atom.hold(key.parse::<Keystroke>().unwrap().key);
                dialogue(&mut atom, text)
            }
            ["picture"] => corner(&atom, text.lines().next().unwrap().chars().count(), text.lines().count()),
            ["basic"] => listing(&mut atom, text, index + 1 == examples.len()),
            _ => panic!("nothing runs a block of {info:?}"),
        };
        if actual != *text {
            return Err(format!("expected:\n{text}actual:\n{actual}"));
        }
    }
    Ok(())
}

fn dialogue(atom: &mut Emulator, expected: &str) -> String {
    let (mut shown, mut is_screen_on) = (String::from(">"), true);
    atom.take_output();
    while let Some(next) = expected.strip_prefix(&shown).and_then(|rest| rest.get(..1)) {
        atom.paste(next);
        atom.run_until_idle(LONGEST_WAIT);
        let output = atom.take_output();
        if output.is_empty() {
            break;
        }
        for code in output {
            is_screen_on = code == SCREEN_ON || is_screen_on && code != SCREEN_OFF;
            shown.extend((is_screen_on && matches!(code, b'\n' | b' '..)).then_some(char::from(code)));
        }
    }
    shown.strip_suffix('>').unwrap_or(&shown).to_owned()
}

/// Types a listing. If no dialogue follows to run it, it must run to its end without an error, given a key.
fn listing(atom: &mut Emulator, text: &str, is_last: bool) -> String {
    atom.paste(text);
    atom.paste(if is_last { "RUN\n\n" } else { "" });
    let has_ended = atom.run_until_idle(LONGEST_WAIT) && atom.is_at_prompt();
    let errors: Vec<_> = atom.take_notices().iter().map(Notice::to_string).collect();
    if has_ended && errors.is_empty() { text.to_owned() } else { format!("{errors:?}") }
}

fn corner(atom: &Emulator, width: usize, height: usize) -> String {
    let point = |x: usize, y: usize| {
        let cell = atom.peek((0x8000 + 32 * ((47 - y) / 3) + x / 2) as u16);
        if cell >> (y % 3 * 2 + 1 - x % 2) & 1 == 1 { '█' } else { '·' }
    };
    (0..height).rev().flat_map(|y| (0..width).map(move |x| point(x, y)).chain(['\n'])).collect()
}

#[test]
fn every_example_prints_what_it_shows() {
    let with_examples: Vec<_> = topics().iter().filter(|topic| !examples(topic).is_empty()).collect();
    assert!(with_examples.len() > 150);
    let fault = |topic: &&Topic| run(&examples(topic)).err().map(|fault| format!("{}: {fault}\n", topic.title));
    let faults: String = with_examples.iter().filter_map(fault).collect();
    assert!(faults.is_empty(), "{faults}");
}

#[test]
fn an_entrys_example_uses_it() {
    for topic in topics() {
        let text: String = examples(topic).into_iter().map(|(_, text)| text).collect();
        assert!(topic.names.iter().all(|name| text.contains(name)), "{}", topic.title);
        if let Some(number) = topic.error.filter(|_| !text.is_empty()) {
            assert!(text.contains(&format!("\nERROR {number}")), "{}", topic.title);
        }
    }
}

#[test]
fn an_example_works_as_well_with_the_shortest_form() {
    let fault = |topic: &Topic| {
        let (name, short) = (topic.names.first()?, topic.short_forms.first()?);
        let shortened: Vec<_> = examples(topic).iter().map(|(info, text)| (*info, text.replace(name, short))).collect();
        run(&shortened).err().map(|fault| format!("{short} for {name}: {fault}\n"))
    };
    let faults: String = topics().iter().filter_map(fault).collect();
    assert!(faults.is_empty(), "{faults}");
}

/// The text of the files in some folders of `roms`.
fn firmware_source(folders: &[&str]) -> String {
    let files = folders.iter().flat_map(|folder| fs::read_dir(in_repository("roms").join(folder)).unwrap());
    files.map(|file| fs::read_to_string(file.unwrap().path()).unwrap()).collect()
}

fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

#[test]
fn every_keyword_in_the_firmwares_tables_has_an_entry() {
    let source = firmware_source(&["basic", "float", "os"]);
    let keyword = |line: &str| {
        let (kind, rest) = line.trim().split_once(' ')?;
        let star = ["keyword", "whole_keyword", "command"].iter().position(|&known| known == kind)? == 2;
        let word = rest.split('"').nth(1).filter(|word| !word.is_empty())?;
        Some(format!("{}{word}", if star { "*" } else { "" }))
    };
    let keywords: BTreeSet<String> = source.lines().filter_map(keyword).collect();
    assert!(keywords.len() > 70, "{keywords:?}");
    let has_entry = |word: &&String| topics().iter().any(|topic| topic.names.contains(&word.as_str()));
    assert_eq!(keywords.iter().find(|word| !has_entry(word)), None);
}

#[test]
fn every_error_of_the_firmware_has_a_meaning() {
    let source = fs::read_to_string(in_repository("roms/include/errors.inc")).unwrap();
    let number = |line: &str| line.strip_prefix("ERROR_")?.split(['=', ';']).nth(1)?.trim().parse().ok();
    let numbers: Vec<u8> = source.lines().filter_map(number).collect();
    assert!(numbers.len() > 35);
    assert_eq!(numbers.into_iter().find(|&number| error_meaning(number).contains("BRK")), None);
    assert_eq!([39, 109].map(error_meaning), ["LIST takes numbers, not variables", "the number is too large"]);
}

#[test]
fn each_topic_is_the_first_found_for_its_name() {
    for topic in topics().iter().filter(|topic| topic.title != "Any other number") {
        for name in if topic.names.is_empty() { vec![topic.title.as_str()] } else { topic.names.clone() } {
            let (fit, first) = search(&name.to_lowercase())[0];
            assert_eq!((fit, &first.title), (Fit::Name, &topic.title));
        }
    }
}

#[test]
fn every_topic_fits_the_narrowest_page_and_has_lost_its_marks() {
    let mut layout = Layout::new(NARROWEST_PAGE);
    for topic in topics() {
        topic.lay_out(&mut layout);
    }
    let lines = layout.lines.iter().map(|line| line.iter().map(|span| span.text.as_str()).collect::<String>());
    let is_bad = |line: &String| line.chars().count() > NARROWEST_PAGE || line.contains('`') || line.contains("](");
    assert_eq!(lines.filter(is_bad).collect::<Vec<_>>(), [""; 0]);
}
