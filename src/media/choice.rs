//! Which of a tape's files a user means, and which should start if the user names none.

use std::collections::HashSet;

use super::file::stem;
use super::formats::dsk::NO_QUALIFIER;
use super::kind::{Kind, is_program, starts_in_screen};
use super::{AtomFile, Entry, Error, Tape};
use crate::basic::keywords::split_keyword;
use crate::basic::split_lines;

/// The commands that load a file, in the order in which their abbreviations are tried.
const LOADERS: [&str; 3] = ["LOAD", "RUN", "FLOAD"];

impl Tape {
    /// The index of the file that a user means by `choice`: its name, its host name, its path in a zip, or its number from 1.
    ///
    /// Capitals count only between two names that differ in nothing else. An undamaged copy is taken before a damaged one.
    pub fn find(&self, choice: &str) -> Result<usize, Error> {
        const NAMES_SHOWN: usize = 12;
        let names: Vec<String> = self.files.iter().map(AtomFile::printable_name).collect();
        let first = |matches: &dyn Fn(usize) -> bool| {
            (0..names.len()).filter(|&index| matches(index)).min_by_key(|&index| self.entries[index].is_damaged)
        };
        let is_host_name = |name: &String| name.eq_ignore_ascii_case(choice) || stem(name).eq_ignore_ascii_case(choice);
        let is_path = |path: &String| path.eq_ignore_ascii_case(choice);
        let found = first(&|index| names[index] == choice)
            .or_else(|| first(&|index| names[index].eq_ignore_ascii_case(choice)))
            .or_else(|| first(&|index| self.entries[index].host_name.as_ref().is_some_and(is_host_name)))
            .or_else(|| first(&|index| self.entries[index].zip_path.as_ref().is_some_and(is_path)))
            .or_else(|| first(&|index| choice.parse() == Ok(index + 1)));
        found.ok_or_else(|| {
            let held = match names.len() {
                0 => "none".to_owned(),
                count @ ..=NAMES_SHOWN => format!("{count}: {}", names.join(", ")),
                count => format!("{count}: {} and more", names[..NAMES_SHOWN].join(", ")),
            };
            let medium = if self.is_discs() { "disc" } else { "tape" };
            Error::new(format_args!("there is no file \"{choice}\" on the {medium}, which holds {held}"))
        })
    }

    /// The index of the file to run when the user names none: the first, or an undamaged copy of it if it is damaged.
    ///
    /// Pictures and data are passed over. The order of a zip means nothing, so there a part that another program loads
    /// is passed over too. On a disc it is the program that starts the disc, or else the first that there is.
    pub fn first_program(&self) -> Option<usize> {
        if self.is_discs()
            && let Some(&index) = programs_on(self).first()
        {
            return Some(index);
        }
        let parts = parts(self);
        let is_passed_over = |index: usize| {
            let (file, entry) = (&self.files[index], &self.entries[index]);
            // Damage can make a program look like data.
            let is_data = starts_in_screen(file) || Kind::of(file) == Kind::Data && !entry.is_damaged;
            (is_data, parts[index] && entry.host_name.is_some())
        };
        let index = (0..self.files.len()).min_by_key(|&index| is_passed_over(index))?;
        let name = &self.files[index].name;
        let is_good_copy = |&copy: &usize| self.files[copy].name == *name && !self.entries[copy].is_damaged;
        Some((index..self.files.len()).find(is_good_copy).unwrap_or(index))
    }
}

/// The indices of the files that are programs in their own right: not data, nor further parts of another.
pub fn programs_on(tape: &Tape) -> Vec<usize> {
    let parts = parts(tape);
    let is_own = |&index: &usize| !parts[index] && is_program(&tape.files[index]);
    let indices: Vec<usize> = (0..parts.len()).collect();
    let on_one_disc = indices.chunk_by(|&first, &second| {
        tape.placement(first).is_some() && tape.entries[first].zip_path == tape.entries[second].zip_path
    });
    let programs = |indices: &[usize]| match way_in(tape, indices) {
        Some(index) => vec![index],
        None => indices.iter().copied().filter(is_own).collect(),
    };
    on_one_disc.flat_map(programs).collect()
}

/// Of the files of one disc, the one that by custom starts it: `!BOOT` or `BOOT`, or else its only BASIC file named `…RUN`.
fn way_in(tape: &Tape, indices: &[usize]) -> Option<usize> {
    let is_in_reach =
        |index: &usize| tape.placement(*index).is_some_and(|at| (at.side, at.qualifier) == (0, NO_QUALIFIER));
    let files = indices.iter().copied().filter(is_in_reach).map(|index| (index, &tape.files[index]));
    let is_runner = |file: &AtomFile| file.name.ends_with(b"RUN") && Kind::of(file) == Kind::Basic;
    let runners: Vec<usize> = files.clone().filter(|(_, file)| is_runner(file)).map(|(index, _)| index).collect();
    let named = |name: &[u8]| files.clone().find(|(_, file)| file.name == name).map(|(index, _)| index);
    named(b"!BOOT").or_else(|| named(b"BOOT")).or_else(|| (runners.len() == 1).then(|| runners[0]))
}

/// The index of the file to start without asking, or `None` if the tape has several programs to choose from.
///
/// For a disc with no program, it is the index past the last file.
pub fn only_program(tape: &Tape) -> Option<usize> {
    let programs = programs_on(tape);
    if tape.is_discs() {
        return (programs.len() < 2).then(|| programs.first().copied().unwrap_or(tape.files.len()));
    }
    // Careful owners saved each program twice.
    let is_copy = |&index: &usize| {
        tape.files[index].name == tape.files[programs[0]].name && tape.entries[index].zip_path.is_none()
    };
    if programs.len() > 1 && !programs.iter().all(is_copy) {
        return None;
    }
    let least_damaged = programs.into_iter().min_by_key(|&index| tape.entries[index].is_damaged);
    Some(least_damaged.or_else(|| tape.first_program()).unwrap_or_default())
}

/// For each file, whether a BASIC program on the tape loads it by name.
fn parts(tape: &Tape) -> Vec<bool> {
    let loaded: HashSet<Vec<u8>> = tape.files.iter().flat_map(names_loaded_by).collect();
    let is_part = |(file, entry): (&AtomFile, &Entry)| {
        let host_name = entry.host_name.as_deref().unwrap_or_default();
        let names = [&file.name[..], host_name.as_bytes(), stem(host_name).as_bytes()];
        names.iter().any(|name| !name.is_empty() && loaded.contains(&name.to_ascii_uppercase()))
    };
    tape.files.iter().zip(&tape.entries).map(is_part).collect()
}

/// The names, in capitals, of the other files that a BASIC program loads or runs.
fn names_loaded_by(file: &AtomFile) -> Vec<Vec<u8>> {
    let lines = split_lines(&file.data).map(|(lines, _)| lines).unwrap_or_default();
    let statements = lines.iter().flat_map(|line| line.text.split(|&byte| byte == b';'));
    let names = statements.filter_map(name_loaded_by).map(<[u8]>::to_ascii_uppercase);
    names.filter(|name| !name.eq_ignore_ascii_case(&file.name)).collect()
}

fn name_loaded_by(statement: &[u8]) -> Option<&[u8]> {
    let statement = match statement {
        [b'a'..=b'z', labelled @ ..] => labelled.trim_ascii(),
        _ => statement.trim_ascii(),
    };
    let starred = statement.strip_prefix(b"*").map(<[u8]>::trim_ascii_start);
    let command = starred.unwrap_or(statement);
    let argument = split_keyword(command, &LOADERS).map(|(_, argument)| argument);
    match argument.or(starred)?.trim_ascii_start() {
        [b'"', quoted @ ..] => quoted.split(|&byte| byte == b'"').next(),
        bare => bare.split(|&byte| byte == b' ').next().filter(|_| starred.is_some()),
    }
}
