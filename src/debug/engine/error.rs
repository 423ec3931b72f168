//! The ways in which a request to the engine can fail. A request that fails changes nothing.

use crate::basic::variables::Array;

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Error {
    /// The text is not an expression or an instruction, for this reason.
    #[error("{0}")]
    Syntax(String),
    #[error("nothing is called {name}{suggestion}")]
    UnknownName { name: String, suggestion: String },
    #[error("{name} could be {choices}")]
    AmbiguousName { name: String, choices: String },
    /// A value is of the wrong type, or out of range.
    #[error("{value} {problem}")]
    BadValue { value: String, problem: &'static str },
    #[error("division by zero")]
    DivisionByZero,
    #[error("{0} has no DIM that can be found; {0}(0) is its first element")]
    NoDim(Array),
    #[error("only a register, a flag, a variable, an element or memory can be set; the byte at a label is ?label")]
    NotAssignable,
    #[error("the CPU is in the middle of an instruction")]
    MidInstruction,
    #[error("there is no RAM at #{0:04X}")]
    NoRam(u16),
    #[error("there is no BASIC program in memory")]
    NoProgram,
    #[error("{line}: a label is written `al C000 .name` or `name = $C000`")]
    BadLabel { line: usize },
    #[error("{line}: {problem}")]
    BadRecord { line: usize, problem: String },
    #[error("it has no names or lines; assemble with `ca65 -g`")]
    NoDebugInfo,
    #[error("this is not a layout that build-roms wrote")]
    BadLayout,
}
