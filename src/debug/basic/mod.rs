//! Atom BASIC, seen from outside. All but its stacks are where programs expect them, and so the same in any firmware.

mod program;
mod statements;

pub use program::Program;
pub use statements::{StatementFinder, is_direct, text_position};
