//! Tapes and tape files: bytes to files and signals, and back. Nothing here knows the machine.

mod error;
mod file;
mod host;
mod plain;
mod signal;
mod tape;

pub use error::{Error, Warning};
pub use file::AtomFile;
#[doc(hidden)]
pub use host::write_atomically;
#[doc(hidden)]
pub use plain::{plain_atm, plain_listing};
pub use signal::{Signal, SignalPosition};
pub use tape::Tape;
