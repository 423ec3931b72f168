//! Places that keep files, and the rules for writing to them.
//!
//! [`Storage`] is all that the rest of the library knows of such a place, so a browser can supply its own. It deals in
//! names and bytes, and knows nothing of what a file holds.

pub mod card;
mod draft;
mod host;
mod image;
mod interface;
mod lock;
mod memory;
mod nowhere;
mod saver;

pub use draft::{Draft, write_atomically};
pub use host::{HostFolder, path_from_bytes, path_to_bytes};
pub use image::ImageFile;
pub(crate) use interface::split_backup;
pub use interface::{Entry, Input, Kind, NewFile, Storage, is_windows_device};
pub use lock::Lock;
pub use memory::Memory;
pub use nowhere::Nowhere;
pub use saver::{Saved, Saver, Writing};
