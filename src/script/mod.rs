//! `.atomtest` scripts, which drive an Atom through its keyboard or call its routines, and state what it must show.

mod command;
mod driver;
mod inputs;
mod jams;
mod labels;
mod outcome;
mod parse;
mod picture;
mod pitch;
mod registers;
mod runner;
mod verdict;

pub use command::NAMES as COMMAND_NAMES;
pub(crate) use driver::has_waited;
pub use inputs::OtherSet;
pub use outcome::{Fault, Observed, Outcome};
pub use parse::{Case, Script};
pub use picture::Pictures;
pub(crate) use picture::decode as decode_png;
pub(crate) use runner::{LONGEST_START, RESET_WAIT};
pub use verdict::{compare_case, run_case};
