//! What an editor holds, and the files that it is made from and into.

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

use crate::basic::{self, Line};
use crate::emulator::Emulator;
use crate::frontend::built_in::BuiltIn;
use crate::frontend::opened_tape::OpenedTape;
use crate::frontend::program::Program;
use crate::media::internal::{Document, text_offset};
use crate::media::{Format, Tape};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct NamedListing {
    /// Any text. Files are named after a safe form of it.
    pub name: String,
    pub text: String,
}

impl NamedListing {
    pub fn of_built_in(tape: &BuiltIn) -> Result<Self> {
        Self::of_file(tape.name, tape.image)
    }

    /// A listing as it was typed, faults and all, or else the listing of the first BASIC program on a tape or a disc,
    /// below any warnings about that.
    pub fn of_file(file_name: &str, bytes: &[u8]) -> Result<Self> {
        let name = Program::of_file_name(file_name.as_ref()).name.replace('_', " ");
        let as_typed = |bytes| String::from_utf8(Document::read(bytes).ok()?.text().to_vec()).ok();
        let tape = match Tape::from_bytes(file_name, bytes) {
            Ok(tape) => tape,
            Err(error) => {
                let text = error.is_bad_listing().then(|| as_typed(bytes)).flatten().ok_or(error)?;
                return Ok(Self { name, text });
            }
        };
        // Bytes that are no Unicode are the Atom's own, which a listing made afresh spells out.
        if let Some(text) = tape.listing().and_then(as_typed) {
            return Ok(Self { name, text });
        }
        let mut indices = tape.first_program().into_iter().chain(0..tape.files().len());
        let index = indices.find(|&index| text_offset(&tape.files()[index]).is_some());
        let program = tape.only(index.with_context(|| format!("{file_name}: holds no BASIC program"))?);
        let text = program.to_bytes(&Self::file_name(&name, "bas"), Format::Listing)?;
        let comments = tape.warnings().iter().map(|warning| format!("// Warning: {warning}\n"));
        Ok(Self { name, text: comments.chain([String::from_utf8(text)?]).collect() })
    }

    fn file_name(name: &str, extension: &str) -> String {
        format!("{}.{extension}", Program::titled(name).name)
    }

    /// The tape that opening it as a file would give.
    pub fn tape(&self) -> Result<OpenedTape> {
        let document = Document::read(self.text.as_bytes())?;
        document.ensure_whole()?;
        ensure!(!document.lines().is_empty(), "there is no program yet: begin each line with a number, as in 10 PRINT");
        let name = Self::file_name(&self.name, "bas");
        Ok(OpenedTape::new(Tape::from_bytes(&name, self.text.as_bytes())?, name))
    }

    /// One that still has a built-in tape's name is played with that tape's keys and buttons.
    pub fn program(&self, tape: &OpenedTape) -> Program {
        let own = Program::on_tape(tape, 0);
        let Program { keys, pad, .. } = Program::named(&own.name);
        Program { title: if self.name.trim().is_empty() { own.title } else { self.name.clone() }, keys, pad, ..own }
    }

    /// The name and the bytes of a file with this extension. A listing is the text itself, with its comments.
    pub fn to_file(&self, extension: &str) -> Result<(String, Vec<u8>)> {
        let name = Self::file_name(&self.name, extension);
        let bytes = match Format::from_path(name.as_ref()).with_context(|| format!("{name}: no such format"))? {
            Format::Listing => self.text.clone().into(),
            format => self.tape()?.tape.to_bytes(&name, format)?,
        };
        Ok((name, bytes))
    }

    /// Whether its lines are the program in a machine's memory.
    pub fn is_in(&self, atom: &Emulator) -> bool {
        let contents = |lines: Vec<Line>| lines.into_iter().map(|line| (line.number, line.text));
        let own = self.tape().ok().and_then(|opened| Some(basic::split_lines(&opened.tape.files().first()?.data)?.0));
        own.is_some_and(|own| contents(own).eq(contents(basic::Program::current_if_whole(atom).lines)))
    }
}
