//! Looking inside a running Atom: the debugger, and the coverage of test runs.
//!
//! It stands beside the machine, and uses only breakpoints and single cycles, so it costs nothing until it is used.

#![allow(dead_code, reason = "the debugger that uses the rest is being added")]

mod basic;
mod coverage;
mod firmware_map;
mod instruction;
mod opcodes;
mod symbols;
mod text_file;

pub use coverage::{Coverage, Detail, Meter, Share};
pub use firmware_map::FirmwareMap;
pub use text_file::read_text;
