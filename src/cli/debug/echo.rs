//! What the Atom prints and reports, for a debugger that has no window to show it in.

use std::mem::take;

use atom::emulator::{Emulator, Notice};

use crate::host::terminal;
use crate::host::vdu::{LF, Vdu, edit_line};

const MAX_LINE_LENGTH: usize = 128;

#[derive(Default)]
pub struct Echo {
    line: String,
    vdu: Vdu,
}

impl Echo {
    /// A line is given when it is finished, or when the run has ended.
    pub fn lines(&mut self, codes: &[u8], has_ended: bool) -> Vec<String> {
        let mut lines = Vec::new();
        for code in self.vdu.shown(codes) {
            edit_line(&mut self.line, code);
            if code == LF || self.line.len() >= MAX_LINE_LENGTH {
                lines.push(take(&mut self.line));
            }
        }
        if has_ended && !self.line.is_empty() {
            lines.push(take(&mut self.line));
        }
        lines
    }
}

/// The debugger has its own way to tell of an error in BASIC.
pub fn warn_of_notices(atom: &mut Emulator) {
    let notices = atom.take_notices().into_iter();
    notices.filter(|notice| !matches!(notice, Notice::BasicError { .. })).for_each(terminal::warn);
}
