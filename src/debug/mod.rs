//! Looking inside a running Atom: the debugger, and the coverage of test runs.
//!
//! It stands beside the machine, and uses only breakpoints and single cycles, so it costs nothing until it is used.
//! [`Debugger`] runs the machine and obeys commands, which are in `commands`. It knows no terminal and no window.

mod assembler;
mod basic;
mod breakpoints;
mod commands;
mod coverage;
mod debugger;
mod expression;
mod firmware_map;
mod instruction;
mod opcodes;
mod stepping;
mod symbols;
mod timeline;
mod trace;
mod tracker;
mod view;

pub use commands::{Completion, Reply, Vocabulary};
pub use coverage::{Coverage, Detail, Meter, Share};
pub use debugger::{Debugger, Keyboard};
pub use firmware_map::FirmwareMap;
pub(crate) use view::suggestion;
