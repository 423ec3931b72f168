//! The Atom's character codes as a host text file, written as they come.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use atom::frontend::transcript::{Codes, LF, Transcript};

use super::terminal::is_standard_output;

pub struct TextFile {
    path: PathBuf,
    writer: Option<Box<dyn Write>>,
    transcript: Transcript,
    is_in_mid_line: bool,
    text: String,
}

impl TextFile {
    /// `-` is standard output. A file is left as it is until the first write, in case the run never begins.
    pub fn new(path: &Path, codes: Codes) -> Self {
        let writer = is_standard_output(path).then(|| Box::new(io::stdout()) as _);
        Self {
            path: path.to_owned(),
            writer,
            transcript: Transcript::new(codes),
            is_in_mid_line: false,
            text: String::new(),
        }
    }

    /// Ends an open line on standard output, as something else will follow it there.
    pub fn end_line_on_stdout(&mut self) -> Result<()> {
        if self.is_in_mid_line && is_standard_output(&self.path) { self.write(&[LF]) } else { Ok(()) }
    }

    pub fn write(&mut self, codes: &[u8]) -> Result<()> {
        self.text.clear();
        self.transcript.add(codes, &mut self.text);
        self.is_in_mid_line = self.text.chars().last().map_or(self.is_in_mid_line, |last| last != '\n');
        self.write_text().with_context(|| self.path.display().to_string())
    }

    fn write_text(&mut self) -> io::Result<()> {
        let writer = match &mut self.writer {
            Some(writer) => writer,
            none => none.insert(Box::new(File::create(&self.path)?)),
        };
        writer.write_all(self.text.as_bytes()).and_then(|()| writer.flush())
    }
}
