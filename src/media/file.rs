//! One Atom file, whatever it was stored in.

use serde::{Deserialize, Serialize};

use super::text::printable;
use crate::basic::split_lines;
use crate::storage::is_windows_device;

/// A program or a block of data, with the addresses that the cassette system keeps for it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct AtomFile {
    /// The name on the tape. It may hold any bytes, and is empty for an unnamed file.
    pub name: Vec<u8>,
    /// The address of the first byte.
    pub load: u16,
    /// The address that `*RUN` calls.
    pub exec: u16,
    /// The contents.
    pub data: Vec<u8>,
}

impl AtomFile {
    /// The name as text that is safe to show: a byte that is not printable ASCII is written `{XX}`.
    pub fn printable_name(&self) -> String {
        printable(&self.name)
    }

    /// A name for this file on the host, without an extension. It is never empty, hidden, a path or a device.
    ///
    /// Different Atom names may give the same result.
    pub fn host_name(&self) -> String {
        safe_host_name(&self.name)
    }

    /// Whether the data is BASIC text: whole lines from a page boundary up to an end mark. Anything may follow.
    pub fn is_basic(&self) -> bool {
        self.load.is_multiple_of(256) && split_lines(&self.data).is_some()
    }

    /// The name as messages give it.
    pub(super) fn label(&self) -> String {
        if self.name.is_empty() { "the unnamed file".to_owned() } else { format!("\"{}\"", self.printable_name()) }
    }
}

/// A host file's name without its extension.
pub(super) fn stem(host_name: &str) -> &str {
    host_name.rsplit_once('.').map_or(host_name, |(stem, _)| stem)
}

/// See [`AtomFile::host_name`].
pub(super) fn safe_host_name(name: &[u8]) -> String {
    const LONGEST: usize = 64;
    let is_safe = |byte: u8| byte.is_ascii_alphanumeric() || b" !#$%&'()+,-=@[]^_".contains(&byte);
    let name: String =
        name.iter().take(LONGEST).map(|&byte| if is_safe(byte) { char::from(byte) } else { '_' }).collect();
    match name.trim() {
        "" => "UNNAMED".to_owned(),
        name if name.starts_with('-') || is_windows_device(name) => format!("_{name}"),
        name => name.to_owned(),
    }
}
