//! Shows what the Atom prints, with a bar before each line to tell it from the debugger's own.

use std::io;

use crate::host::terminal;
use crate::host::vdu::{LF, Vdu, edit_line};

const MAX_LINE_LENGTH: usize = 128;

#[derive(Default)]
pub struct Echo {
    line: String,
    vdu: Vdu,
}

impl Echo {
    /// A line is shown when it is finished, or when the run has ended.
    pub fn write(&mut self, codes: &[u8], has_ended: bool) -> io::Result<()> {
        for code in self.vdu.shown(codes).collect::<Vec<_>>() {
            edit_line(&mut self.line, code);
            if code == LF || self.line.len() >= MAX_LINE_LENGTH {
                self.end_line()?;
            }
        }
        if has_ended && !self.line.is_empty() { self.end_line() } else { Ok(()) }
    }

    fn end_line(&mut self) -> io::Result<()> {
        let line = format!("| {}", std::mem::take(&mut self.line));
        terminal::print(format_args!("{}\n", line.trim_end()))
    }
}
