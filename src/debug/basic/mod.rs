//! Atom BASIC, seen from outside. All but its stacks are where programs expect them, and so the same in any firmware.

mod errors;
mod place;
mod profile;
mod program;
pub mod stacks;
mod statements;
pub mod variables;

pub use errors::error_meaning;
pub use place::{Place, readable};
pub use profile::Profile;
pub use program::{CR, Line, Program, text_at};
pub use statements::{StatementFinder, is_direct, line_begun_by, text_position};

/// Where BASIC goes when a program ends, for whatever reason.
pub const PROMPT: u16 = 0xC2CF;
