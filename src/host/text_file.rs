//! The Atom's character codes as a host text file, written as they come.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use atom::basic::CR;
use atom::media::internal::OddByte;

use super::terminal::is_standard_output;
use super::vdu::LF;

/// What becomes of control codes.
#[derive(Clone, Copy, PartialEq)]
pub enum Codes {
    /// They are left out, since they only drive the screen.
    Dropped,
    /// They are written `{XX}`. Codes above 126 always are.
    Shown,
}

pub struct TextFile {
    path: PathBuf,
    writer: Option<Box<dyn Write>>,
    codes: Codes,
    /// The code to skip if it comes next: LF and CR together, in either order, are one line end.
    other_half: Option<u8>,
    is_in_mid_line: bool,
    text: Vec<u8>,
}

impl TextFile {
    /// `-` is standard output. A file is left as it is until the first write, in case the run never begins.
    pub fn new(path: &Path, codes: Codes) -> Self {
        let writer = is_standard_output(path).then(|| Box::new(io::stdout()) as _);
        Self { path: path.to_owned(), writer, codes, other_half: None, is_in_mid_line: false, text: Vec::new() }
    }

    /// Ends an open line on standard output, as something else will follow it there.
    pub fn end_line_on_stdout(&mut self) -> Result<()> {
        if self.is_in_mid_line && is_standard_output(&self.path) { self.write(&[LF]) } else { Ok(()) }
    }

    pub fn write(&mut self, codes: &[u8]) -> Result<()> {
        self.text.clear();
        for &code in codes {
            let other_half = self.other_half.take();
            match code {
                LF | CR if other_half == Some(code) => {}
                LF | CR => {
                    self.text.push(b'\n');
                    self.other_half = Some(LF + CR - code);
                }
                b' '..=b'~' => self.text.push(code),
                ..b' ' if self.codes == Codes::Dropped => {}
                _ => write!(self.text, "{}", OddByte(code))?,
            }
        }
        self.is_in_mid_line = self.text.last().map_or(self.is_in_mid_line, |&last| last != b'\n');
        self.write_text().with_context(|| self.path.display().to_string())
    }

    fn write_text(&mut self) -> io::Result<()> {
        let writer = match &mut self.writer {
            Some(writer) => writer,
            none => none.insert(Box::new(File::create(&self.path)?)),
        };
        writer.write_all(&self.text).and_then(|()| writer.flush())
    }
}
