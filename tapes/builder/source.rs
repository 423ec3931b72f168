//! Reads a tape's source and the shared files that it uses, and turns their directives into BASIC.

use std::fs;
use std::ops::Range;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use crate::art;

/// The shared routines follow the program, so that a listing begins with the program itself.
const FIRST_SHARED_LINE: u32 = 30000;
/// The assembler's listing goes to an RTS meanwhile. Keyboard row 15 has no ESC, which would leave it so.
const BEGIN_BLOCK: &str = "?#B000=15;?#208=#78;?#209=#C2;DIM P(-1)";
/// Locations 35 and 36 say where the next DIM begins. The assembler spoils location 0, the last error's number.
const END_BLOCK: &str = "?35=P;?36=P/256;?#208=#52;?#209=#FE;?#B000=0;?0=0";

pub struct Line {
    /// The file and the line in it, for errors.
    pub place: String,
    pub number: Number,
    pub text: String,
    pub words: Vec<Word>,
    /// Whether it is one label or statement of a `//built` block.
    pub is_built: bool,
}

impl Line {
    pub fn new(place: &str, number: Number, text: String) -> Self {
        Self { place: place.into(), number, text, words: Vec::new(), is_built: false }
    }
}

/// A name in a line.
pub struct Word {
    pub span: Range<usize>,
    /// One that begins with `_` has the last assembler label in front, which makes it local to that routine.
    pub name: String,
    pub role: Role,
}

#[derive(PartialEq)]
pub enum Role {
    Use,
    /// `name:` at the start of a line.
    BasicLabel,
    /// `:name` at the start of a statement.
    AssemblerLabel,
}

#[derive(Clone, Copy, PartialEq)]
enum Block {
    Code,
    Data,
    Built,
}

#[derive(Clone, Copy)]
pub enum Number {
    Given(u32),
    NextTen,
    /// For the lines that a directive stands for.
    Next,
}

#[derive(Default)]
pub struct Program {
    pub lines: Vec<Line>,
    /// Each `//name`, with its value and its place.
    pub definitions: Vec<[String; 3]>,
    /// The shared files, in the order that they were first asked for.
    pub uses: Vec<String>,
}

pub fn read(sources: &Path, name: &str) -> Result<Program> {
    let mut program = Program::default();
    program.add_file(sources, &format!("{name}.bas"))?;
    let first_shared = program.lines.len();
    for shared in program.uses.clone() {
        program.add_file(sources, &format!("shared/{shared}.bas"))?;
    }
    if let Some(line) = program.lines.get_mut(first_shared) {
        line.number = Number::Given(FIRST_SHARED_LINE);
        // Each shared file runs on into the next, so one `GOSUB house` sets them all up.
        program.add_made(name, ["RETURN".into()]);
    }
    Ok(program)
}

fn read_text(sources: &Path, file: &str) -> Result<String> {
    fs::read_to_string(sources.join(file)).with_context(|| sources.join(file).display().to_string())
}

impl Program {
    fn add_file(&mut self, sources: &Path, file: &str) -> Result<()> {
        let text = read_text(sources, file)?;
        let lines: Vec<_> = (1..).zip(text.lines()).collect();
        let mut block = None;
        for run in lines.chunk_by(|a, b| art::is_row(a.1) && art::is_row(b.1)) {
            let (place, line) = (format!("{file}:{}", run[0].0), run[0].1.trim_start());
            if art::is_row(line) {
                let shapes = art::shapes(run.iter().map(|row| row.1)).context(place.clone())?;
                if block == Some(Block::Built) {
                    let bytes: Vec<_> = shapes.concat().iter().map(u8::to_string).collect();
                    self.add_built(&place, &format!("BYTES {}", bytes.join(",")));
                } else {
                    self.add_made(&place, art::store(&shapes.concat()));
                }
            } else if let Some(directive) = line.strip_prefix("//") {
                self.obey(directive, &place, sources, &mut block).context(place)?;
            } else if block == Some(Block::Built) {
                self.add_built(&place, line);
            } else if !line.is_empty() {
                let (digits, text) = line.split_at(line.bytes().take_while(u8::is_ascii_digit).count());
                let number = digits.parse().map_or(Number::NextTen, Number::Given);
                self.lines.push(Line::new(&place, number, text.into()));
            }
        }
        ensure!(block.is_none(), "{file}: a block has no //end");
        Ok(())
    }

    fn obey(&mut self, directive: &str, place: &str, sources: &Path, block: &mut Option<Block>) -> Result<()> {
        let (word, rest) = directive.split_once(' ').unwrap_or((directive, ""));
        match (word, rest.split_whitespace().collect::<Vec<_>>().as_slice()) {
            ("", _) => {}
            ("use", files) => {
                for file in ["house"].iter().chain(files) {
                    if !self.uses.iter().any(|used| used == file) {
                        self.uses.push(file.to_string());
                    }
                }
            }
            ("name", [name, value, ..]) => self.definitions.push([name, value, place].map(String::from)),
            ("title", [_, ..]) => self.add_made(place, art::title(rest, &read_text(sources, "shared/letters.bas")?)?),
            ("code", []) if block.replace(Block::Code).is_none() => {
                self.add_made(place, [BEGIN_BLOCK.into(), "ZZ0=P;FOR K=1 TO 2;P=ZZ0".into()]);
            }
            ("data", []) if block.replace(Block::Data).is_none() => self.add_made(place, [BEGIN_BLOCK.into()]),
            ("built", []) if block.replace(Block::Built).is_none() => {}
            ("end", []) if block.is_some() => match block.take() {
                Some(Block::Code) => self.add_made(place, [format!("NEXT;{END_BLOCK}")]),
                Some(Block::Data) => self.add_made(place, [END_BLOCK.into()]),
                _ => {}
            },
            _ => bail!("//{directive} is no directive, or is out of place; a comment has a space after the //"),
        }
        Ok(())
    }

    fn add_made(&mut self, place: &str, lines: impl IntoIterator<Item = String>) {
        self.lines.extend(lines.into_iter().map(|text| Line::new(place, Number::Next, text)));
    }

    fn add_built(&mut self, place: &str, line: &str) {
        for statement in line.split(';').map(str::trim) {
            let label_end = if statement.starts_with(':') { statement.find(' ').unwrap_or(statement.len()) } else { 0 };
            let (label, instruction) = statement.split_at(label_end);
            for text in [label, instruction.trim()].into_iter().filter(|text| !text.is_empty()) {
                self.lines.push(Line { is_built: true, ..Line::new(place, Number::Next, text.into()) });
            }
        }
    }
}
