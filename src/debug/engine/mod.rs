//! The debugger's engine: breakpoints, stepping forwards and backwards, and inspection of a stopped machine.
//!
//! A client starts a [`Motion`] on a [`Debugger`], runs it until it returns a [`Stop`], and then reads the machine
//! through an [`Inspector`]. The engine has no commands, opens no files, and leaves the layout of answers to clients.

mod assembler;
mod breakpoints;
mod call_stack;
mod code_profile;
mod debug_info;
mod debugger;
mod error;
mod expression;
mod firmware_map;
mod inspector;
mod instruction;
mod profile;
mod registers;
mod source_map;
mod stepping;
mod symbols;
mod timeline;
mod tracker;

pub use assembler::assemble;
pub use breakpoints::{Breakpoint, Breakpoints, Change, Event, Hit, Trigger};
pub use call_stack::CallFrame;
pub use code_profile::RoutineProfile;
pub use debug_info::{Data, DebugInfo, Label, parse_labels};
pub use debugger::Debugger;
pub use error::Error;
pub use expression::{Expression, OWN_SCOPE, READ_ONLY, Value, built_in_names, write_ram};
pub use firmware_map::FirmwareMap;
pub(super) use firmware_map::{machine_with, rom_checksum};
pub use inspector::{Inspector, StackEntry, Variable};
pub use instruction::Instruction;
pub use profile::{LineProfile, Profile};
pub use registers::{REGISTERS, Register};
pub use source_map::{Routine, SourceFile, SourceInstruction, SourceLine, SourceMap};
pub use stepping::{Keyboard, Level, Motion, Stop, TIME_LIMIT_SECONDS, Unit};
pub use symbols::Symbols;
pub(super) use tracker::StatementFinder;
