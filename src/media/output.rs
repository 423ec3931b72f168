//! Whether a host file may be overwritten by an output, such as a screenshot or a log.
//!
//! An output replaces only an earlier one of its kind, or text that is no listing or script. So a mistyped flag never
//! costs a program, a tape or a ROM, whatever its name and format.

use std::path::Path;
use std::sync::Arc;

use super::formats::wav;
use super::identify::{STATE_MAGIC, TAPE_EXTENSIONS, is_disc_name, strip_extension};
use super::source::Source;
use super::text::{decode_text, lines_of};
use super::warnings::Warnings;
use super::{limits, listing};
use crate::storage::{HostFolder, Storage};

const PNG_MAGIC: &[u8] = b"\x89PNG";
const ESC: char = '\x1B';

/// What an output holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Output {
    /// The screen's or the printer's text, or a report.
    Text,
    /// A PNG file.
    Picture,
    /// A WAV file.
    Sound,
    /// A saved state.
    State,
}

impl Output {
    /// What the file at `path` is, such as "a script", if this output must not take its place.
    pub fn must_keep(self, path: &Path) -> Option<&'static str> {
        // A pipe or a device holds nothing to lose, and must not be read.
        path.metadata().ok().filter(|file| file.is_file() && file.len() > 0)?;
        let (folder, name) = HostFolder::containing(path);
        let Ok(start) = folder.read(name, limits::LISTING_BYTES) else { return Some("unreadable") };
        let is_named = |extension| strip_extension(&name.to_string_lossy(), extension).is_some();
        let text = decode_text(&start);
        let is_earlier_output = match self {
            Self::Text => false,
            Self::Picture => start.starts_with(PNG_MAGIC),
            Self::Sound => wav::is_wav(&start),
            Self::State => start.starts_with(STATE_MAGIC),
        };
        Some(match () {
            () if is_earlier_output => return None,
            () if start.starts_with(STATE_MAGIC) => "a saved state",
            () if is_disc_name(&name.to_string_lossy()) => "a disc",
            () if is_named("rom") => "a ROM",
            () if is_named("atomtest") || is_script(&text) => "a script",
            // A real recording is no text, and is kept below.
            () if TAPE_EXTENSIONS.into_iter().any(|ending| ending != "wav" && is_named(ending)) => {
                "a program or a tape"
            }
            () if Source::open(&(Arc::new(folder) as _), name).is_ok_and(|file| file.inf.is_some()) => "a program",
            () if text.contains(is_binary) => "neither text nor an earlier output of that kind",
            () if !is_transcript(&text) && is_listing(&start) => "a listing",
            () => return None,
        })
    }
}

fn is_binary(character: char) -> bool {
    character.is_ascii_control() && !character.is_ascii_whitespace() && character != ESC
}

fn is_script(text: &str) -> bool {
    let mut lines = lines_of(text).map(|(_, line)| line.trim());
    lines.find(|line| !line.is_empty() && !line.starts_with('#')).is_some_and(|first| first.starts_with("case "))
}

/// Whether it is what the Atom has printed. That may hold a listing, but also has the banner or a prompt for a command.
fn is_transcript(text: &str) -> bool {
    let is_command = |typed: &str| !typed.trim_start().starts_with(|first: char| first.is_ascii_digit());
    lines_of(text).any(|(_, line)| line == "ACORN ATOM" || line.strip_prefix('>').is_some_and(is_command))
}

/// By the stricter test, since printed numbers look like line numbers. A listing with a fault in it counts too.
fn is_listing(bytes: &[u8]) -> bool {
    !matches!(listing::read(bytes, "", true, &mut Warnings::default()), Ok(None))
}
