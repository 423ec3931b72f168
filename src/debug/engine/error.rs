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
    /// A value is of the wrong type, or out of range.
    #[error("{value} {problem}")]
    BadValue { value: String, problem: &'static str },
    #[error("division by zero")]
    DivisionByZero,
    #[error("{0} has no DIM that can be found; {0}(0) is its first element")]
    NoDim(Array),
    #[error("only a register, a flag, a variable, an element or memory can be set")]
    NotAssignable,
    #[error("the CPU is in the middle of an instruction")]
    MidInstruction,
    #[error("there is no RAM at #{0:04X}")]
    NoRam(u16),
    #[error("there is no BASIC program in memory")]
    NoProgram,
    #[error("{line}: a label is written `al C000 .name` or `name = $C000`")]
    BadLabel { line: usize },
    #[error("this is not a layout that build-roms wrote")]
    BadLayout,
}

/// The ending "; did you mean …?" for a message about an unknown name, or nothing if none of `names` is close to it.
pub fn suggestion<'a>(name: &str, names: impl Iterator<Item = &'a str>) -> String {
    let distance = |other: &str| strsim::damerau_levenshtein(&name.to_lowercase(), &other.to_lowercase());
    let nearest = names.min_by_key(|other| distance(other)).filter(|other| distance(other) <= name.len() / 3);
    nearest.map(|other| format!("; did you mean {other}?")).unwrap_or_default()
}
