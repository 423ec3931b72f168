//! One stack of calls across both languages, as an editor shows it: the JSRs, and under them the GOSUBs.

use super::inspector::Inspector;
use super::stepping::Level;
use crate::basic::stacks::Frame;
use crate::basic::{Place, Site};

#[derive(Clone, Debug, PartialEq)]
pub enum CallFrame {
    /// The address of an instruction.
    Code(u16),
    /// A statement, or the place of an error.
    Basic(Site),
}

impl Inspector<'_> {
    /// Where the machine is, and then each call that has led there. At BASIC's level the 6502's calls are left out.
    pub fn call_stack(self, level: Level) -> Vec<CallFrame> {
        let site = |place: Place| Site { span: place.extent(), is_typed: place.number.is_none(), line: place.line };
        let (here, program) = (self.error_site().or_else(|| self.statement().map(site)), self.program());
        // The stack stays as it is when a program ends.
        let open = self.basic_stacks().filter(|_| here.is_some()).unwrap_or_default();
        let gosubs = open.into_iter().filter_map(|frame| match frame {
            Frame::Gosub { resume } => Place::before(&program, resume).map(site),
            _ => None,
        });
        let code = self.code_in_progress().filter(|_| level == Level::Machine).map(CallFrame::Code);
        code.chain(here.into_iter().chain(gosubs).map(CallFrame::Basic)).collect()
    }
}
