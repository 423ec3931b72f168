//! Which lines of assembly source made which instructions.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

/// It holds instructions only: a line of data is not in it.
#[derive(Clone, Default)]
pub struct SourceMap {
    files: Vec<SourceFile>,
    /// In order of address.
    instructions: Vec<SourceInstruction>,
    routines: Vec<Routine>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SourceFile {
    pub path: PathBuf,
    /// Its lines, unless it is missing or has been edited since it was assembled.
    pub text: Option<Vec<String>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SourceLine {
    /// An index into [`SourceMap::files`].
    pub file: usize,
    /// From 1.
    pub number: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SourceInstruction {
    pub address: u16,
    pub length: u16,
    /// The line as it is written and then, if that calls a macro, the line of each macro on the way to the instruction.
    /// It is never empty.
    pub lines: Vec<SourceLine>,
    /// The index in `lines` of the first that begins here. Those before it are in the middle of their macros.
    pub(super) first_to_begin: usize,
}

#[derive(Clone)]
pub struct Routine {
    pub addresses: RangeInclusive<u16>,
    pub subsystem: String,
    pub name: String,
}

impl SourceMap {
    pub(super) fn new(
        files: Vec<SourceFile>,
        mut instructions: Vec<SourceInstruction>,
        routines: Vec<Routine>,
    ) -> Self {
        instructions.sort_by_key(|instruction| instruction.address);
        Self { files, instructions, routines }
    }

    /// Adds another program's map. A file that both have, such as one of macros, stays one file.
    pub fn extend(&mut self, other: &Self) {
        let mut index_of = |file: &SourceFile| {
            self.file_at(&file.path).unwrap_or_else(|| {
                self.files.push(file.clone());
                self.files.len() - 1
            })
        };
        let indices: Vec<usize> = other.files.iter().map(&mut index_of).collect();
        for mut instruction in other.instructions.iter().cloned() {
            instruction.lines.iter_mut().for_each(|line| line.file = indices[line.file]);
            self.instructions.push(instruction);
        }
        self.instructions.sort_by_key(|instruction| instruction.address);
        self.routines.extend_from_slice(&other.routines);
    }

    pub fn files(&self) -> &[SourceFile] {
        &self.files
    }

    pub fn file_at(&self, path: &Path) -> Option<usize> {
        self.files.iter().position(|file| file.path == path)
    }

    pub fn text(&self, line: SourceLine) -> Option<&str> {
        self.files.get(line.file)?.text.as_ref()?.get(line.number.checked_sub(1)?).map(String::as_str)
    }

    /// In order of address.
    pub fn instructions(&self) -> &[SourceInstruction] {
        &self.instructions
    }

    /// The instruction that has a byte at this address.
    pub fn at(&self, address: u16) -> Option<&SourceInstruction> {
        let before = &self.instructions[..self.instructions.partition_point(|it| it.address <= address)];
        before.last().filter(|instruction| address - instruction.address < instruction.length)
    }

    /// This line if it made an instruction, or else the next in its file that did.
    pub fn code_line_from(&self, first: SourceLine) -> Option<SourceLine> {
        let lines = self.instructions.iter().flat_map(|instruction| &instruction.lines);
        lines.filter(|line| line.file == first.file && line.number >= first.number).min().copied()
    }

    /// Where a line's code begins: once for most lines, and once for each use of a line in a macro.
    pub fn addresses_of(&self, line: SourceLine) -> Vec<u16> {
        let begins = |it: &&SourceInstruction| it.lines[it.first_to_begin..].contains(&line);
        self.instructions.iter().filter(begins).map(|instruction| instruction.address).collect()
    }

    /// Each `.proc` and, outside those, the code from each label to the next. The subsystem is the name of its file.
    pub fn routines(&self) -> &[Routine] {
        &self.routines
    }

    pub fn routine_at(&self, address: u16) -> Option<&Routine> {
        self.routines.iter().find(|routine| routine.addresses.contains(&address))
    }
}

impl SourceInstruction {
    /// Whether it is the first of its line as that is written, and so not in the middle of a macro.
    pub fn begins_line(&self) -> bool {
        self.first_to_begin == 0
    }
}

impl SourceFile {
    /// Without its folders.
    pub fn name(&self) -> String {
        self.path.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }
}
