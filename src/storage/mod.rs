//! Places that keep files, and the rules for writing to them.
//!
//! [`Storage`] is all that the rest of the library knows of such a place, so a browser can supply its own. It deals in
//! names and bytes, and knows nothing of what a file holds.

mod host;
mod interface;
mod memory;
mod saver;

pub use host::{Draft, HostFolder, write_atomically};
pub use interface::{Entry, Input, Kind, NewFile, Storage};
pub use memory::Memory;
pub use saver::{Saved, Saver, Writing};
