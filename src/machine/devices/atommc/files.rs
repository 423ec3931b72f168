//! A file that the AtoMMC has open.
//!
//! Its bytes are held here, and so are part of the machine's state: they go back in time with it, and what is written
//! reaches the card whole. Only a long file that is being read, such as a film, is fetched as it is wanted.

use serde::{Deserialize, Serialize};

use crate::chips::saved_fields;
use crate::machine::clock::SECOND;
use crate::storage::Writing;
use crate::storage::card::{CardFolder, Failure, Place};

/// Enough for any program with its header.
const LONGEST_HELD_FOR_READING: u32 = 128 << 10;
/// A file that would grow past this finds the card full.
pub const LONGEST_WRITTEN: u32 = 2 << 20;
/// Programs need not close a file, so it is saved this long after a change.
const SAVE_DELAY: u64 = SECOND / 2;
/// In place of the time of a save that has failed, so that time alone does not try it again.
const NEVER: u64 = u64::MAX;

#[derive(Clone, Default)]
pub struct OpenFile {
    /// As in [`Place`]. It has none once it has been deleted.
    pub path: Option<String>,
    pub position: u32,
    contents: Contents,
    /// The cycle in which its changes are to be saved, if it has any.
    save_due: Option<u64>,
    /// The card has it from this opening, so the next save need not keep what it replaces. A state does not hold this.
    is_on_card: bool,
    /// Where a long file was found, which saves looking for it at each read.
    found: Option<Place>,
}

saved_fields!(OpenFile { path, position, contents, save_due, .. });

#[derive(Clone, Serialize, Deserialize, smart_default::SmartDefault)]
enum Contents {
    #[default]
    Read(Vec<u8>),
    ReadFromCard {
        length: u32,
    },
    Written(Vec<u8>),
}

impl OpenFile {
    pub fn to_read(place: Place, card: &mut CardFolder) -> Result<Self, Failure> {
        let contents = match place.item.as_ref().filter(|item| !item.is_folder()).ok_or(Failure::NotFound)?.length {
            length @ ..=LONGEST_HELD_FOR_READING => Contents::Read(card.read(&place, 0, length)?),
            length => Contents::ReadFromCard { length },
        };
        Ok(Self { path: Some(place.path), contents, ..Self::default() })
    }

    /// It keeps what it holds, and is made if need be.
    pub fn to_write(place: Place, card: &mut CardFolder, now: u64) -> Result<Self, Failure> {
        let bytes = match &place.item {
            None => card.save(&place, &[], now, Writing::Afresh).map(|()| Vec::new())?,
            Some(item) if item.is_folder() || item.length > LONGEST_WRITTEN => return Err(Failure::AccessDenied),
            Some(item) => card.check_writable(&place).and_then(|()| card.read(&place, 0, item.length))?,
        };
        let is_on_card = place.item.is_none();
        Ok(Self { path: Some(place.path), contents: Contents::Written(bytes), is_on_card, ..Self::default() })
    }

    pub fn length(&self) -> u32 {
        match &self.contents {
            Contents::Read(bytes) | Contents::Written(bytes) => bytes.len() as u32,
            Contents::ReadFromCard { length } => *length,
        }
    }

    pub fn is_for_writing(&self) -> bool {
        matches!(self.contents, Contents::Written(_))
    }

    /// Fills as much of the buffer as it can, and says whether that is all of it.
    pub fn read(&mut self, buffer: &mut [u8], card: &mut CardFolder) -> Result<bool, Failure> {
        let fetched;
        let rest = match &self.contents {
            Contents::Read(bytes) => bytes.get(self.position as usize..).unwrap_or_default(),
            Contents::ReadFromCard { length } => {
                let count = length.saturating_sub(self.position).min(buffer.len() as u32);
                let place = self.found.take().map_or_else(|| self.find(card), Ok)?;
                place.item.as_ref().ok_or(Failure::DiskFault)?;
                fetched = card.read(self.found.insert(place), self.position, count)?;
                &fetched
            }
            Contents::Written(_) => return Err(Failure::AccessDenied),
        };
        let count = rest.len().min(buffer.len());
        buffer[..count].copy_from_slice(&rest[..count]);
        self.position += count as u32;
        Ok(count == buffer.len())
    }

    pub fn write(&mut self, data: &[u8], now: u64) -> Result<(), Failure> {
        let (start, end) = (self.position, self.position.saturating_add(data.len() as u32));
        self.change_up_to(end, now)?[start as usize..].copy_from_slice(data);
        self.position = end;
        Ok(())
    }

    pub fn seek(&mut self, position: u32, now: u64) -> Result<(), Failure> {
        if self.is_for_writing() && position > self.length() {
            self.change_up_to(position, now)?;
        }
        self.position = position.min(self.length());
        Ok(())
    }

    /// Gives its bytes up to `end`, having lengthened it if need be.
    fn change_up_to(&mut self, end: u32, now: u64) -> Result<&mut [u8], Failure> {
        match &mut self.contents {
            Contents::Written(bytes) if end <= LONGEST_WRITTEN => {
                bytes.resize(bytes.len().max(end as usize), 0);
                self.save_due = Some(self.save_due.unwrap_or(NEVER).min(now + SAVE_DELAY));
                Ok(&mut bytes[..end as usize])
            }
            _ => Err(Failure::AccessDenied),
        }
    }

    /// The cycle in which it should be saved, if that has come.
    pub fn save_due_by(&self, now: u64) -> Option<u64> {
        self.save_due.filter(|&due| due <= now)
    }

    /// Gives the card any changes.
    pub fn save(&mut self, card: &mut CardFolder, now: u64) -> Result<(), Failure> {
        if let (Some(_), Some(_), Contents::Written(bytes)) = (self.save_due, &self.path, &self.contents) {
            self.save_due = Some(NEVER);
            let (place, writing) = (self.find(card)?, if self.is_on_card { Writing::More } else { Writing::Afresh });
            card.save(&place, bytes, now, writing)?;
            self.is_on_card = true;
        }
        self.save_due = None;
        Ok(())
    }

    /// A file or a folder has been moved to another path, or deleted.
    pub fn follow_move(&mut self, from: &str, to: Option<&str>) {
        if let Some(rest) = self.path.as_deref().and_then(|path| path_within(path, from)) {
            (self.path, self.found) = (to.map(|to| format!("{to}{rest}")), None);
        }
    }

    fn find(&self, card: &mut CardFolder) -> Result<Place, Failure> {
        card.find(self.path.as_ref().ok_or(Failure::DiskFault)?.as_bytes())
    }
}

/// What `path` has after `start`, if it is that file or folder, or inside it.
pub fn path_within<'a>(path: &'a str, start: &str) -> Option<&'a str> {
    path.strip_prefix(start).filter(|rest| rest.is_empty() || rest.starts_with('/'))
}
