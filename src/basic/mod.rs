//! What the host knows of Atom BASIC: its program text, grammar, workspace and errors, and the checker.
//!
//! Nothing here runs BASIC or knows a machine: it reads bytes, or a [`Memory`]. All but the layout of the [`stacks`] is
//! where Atom programs expect it, and so is the same in our firmware and in Acorn's.

pub mod addresses;
pub mod check;
mod diagnosis;
pub mod entry_points;
mod failure;
pub mod grammar;
pub mod keywords;
mod memory;
mod program;
pub mod reference;
pub mod stacks;
mod statements;
pub mod utility_roms;
pub mod variables;

pub use diagnosis::{Diagnosis, crash_cause, failed_brk};
pub use failure::Site;
pub use memory::Memory;
pub use program::{
    CR, END_MARK, HIGHEST_LINE_NUMBER, LONGEST_TEXT, LONGEST_TYPED, Line, Program, find_top, join_lines, split_lines,
    text_at,
};
pub use reference::error_meaning;
pub use statements::{
    Place, has_error_handler, is_at_prompt, is_direct, is_next_statement, line_begun_by, text_position,
};
