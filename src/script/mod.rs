//! `.atomtest` scripts, which drive an Atom through its keyboard and state what it must show.

mod command;
mod jams;
mod outcome;
mod parse;
mod picture;
mod runner;

pub use outcome::{Fault, Observed, Outcome};
pub use parse::{Case, Script};
pub(crate) use picture::decode as decode_png;
pub(crate) use runner::{LONGEST_START, RESET_WAIT, has_waited};
pub use runner::{Pictures, run_case};
