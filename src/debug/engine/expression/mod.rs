//! Expressions in the syntax of Atom BASIC, in which the CPU's registers and the symbols are further names.

mod node;
mod parse;
mod value;

pub use node::{DataType, READ_ONLY, Scope, built_in_names, read_array, write_ram};
pub use parse::{Expression, OWN_SCOPE};
pub use value::Value;
