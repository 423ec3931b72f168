//! What the AtoMMC's firmware does with the card: its current folder, the listing under way, and its four files.

use std::collections::VecDeque;

use wildmatch::WildMatch;

use super::files::{OpenFile, path_within};
use crate::chips::saved_fields;
use crate::storage::card::{CardFolder, Failure, Item, Place, is_separator};

pub const BUFFER_BYTES: usize = 256;

// The answers. A failure is `DONE` plus its number.
pub const OK: u8 = 0x3F;
pub const DONE: u8 = 0x40;
/// Plus its number, for a file that a program has opened. Alone, a read has met the end of one.
const HANDLE: u8 = 0x60;

/// A command that uses the card. A number is that of a file: 0 is the ROM's, and 1 to 3 are for programs.
#[derive(Clone, Copy)]
pub enum Command {
    OpenFolder,
    NextEntry,
    ChangeFolder,
    MakeFolder,
    Delete,
    Rename,
    Open(usize, Access),
    Close(usize),
    Status(usize),
    Seek(usize),
    Read(usize),
    Write(usize),
}

#[derive(Clone, Copy)]
pub enum Access {
    Read,
    Create,
    Write,
}

impl Command {
    pub fn decode(byte: u8) -> Option<Self> {
        // A read or a write has its file's number in bits 2 and 3, and any other command has it in bits 5 and 6.
        let (file, file_of_transfer) = (usize::from(byte >> 5), usize::from(byte >> 2 & 3));
        Some(match byte {
            0x00 => Self::OpenFolder,
            0x01 => Self::NextEntry,
            0x02 => Self::ChangeFolder,
            0x04 => Self::MakeFolder,
            0x05 | 0x14 => Self::Delete,
            0x08 => Self::Rename,
            0x22 | 0x26 | 0x2A | 0x2E => Self::Read(file_of_transfer),
            0x23 | 0x27 | 0x2B | 0x2F => Self::Write(file_of_transfer),
            _ => match byte & 0x9F {
                0x10 => Self::Close(file),
                0x11 => Self::Open(file, Access::Read),
                0x13 => Self::Open(file, Access::Create),
                0x15 => Self::Status(file),
                0x16 => Self::Seek(file),
                0x17 => Self::Open(file, Access::Write),
                _ => return None,
            },
        })
    }
}

/// What a command works with.
pub struct Request<'a> {
    pub buffer: &'a mut [u8],
    /// How many bytes a read or a write moves.
    pub count: usize,
    pub card: &'a mut CardFolder,
    pub now: u64,
}

#[derive(Clone, Default)]
pub struct FileSystem {
    /// A path as in [`Place`].
    pub current_folder: String,
    /// The entries that have yet to be given.
    listing: VecDeque<Item>,
    pub files: [Option<OpenFile>; 4],
}

saved_fields!(FileSystem { current_folder, listing, files });

impl FileSystem {
    /// Gives the answer.
    pub fn obey(&mut self, command: Command, request: Request) -> Result<u8, Failure> {
        let Request { buffer, count, card, now } = request;
        match command {
            Command::OpenFolder => return self.open_folder(name_in(buffer), card, now).map(|()| OK),
            Command::NextEntry => return Ok(self.next_entry(buffer)),
            Command::ChangeFolder => self.current_folder = self.find_folder(name_in(buffer), card, now)?.path,
            Command::MakeFolder => {
                let place = self.find(name_in(buffer), card, now)?;
                card.make_folder(&place, now)?;
            }
            Command::Delete => {
                let place = self.find_by_own_name(name_in(buffer), card, now)?;
                card.delete(&place, now)?;
                self.files.iter_mut().flatten().for_each(|file| file.follow_move(&place.path, None));
            }
            Command::Rename => self.rename(buffer, card, now)?,
            Command::Open(number, access) => return self.open(number, access, name_in(buffer), card, now),
            Command::Close(number) => self.files[number].take().ok_or(Failure::NotOpen)?.save(card, now)?,
            Command::Status(number) => {
                let file = self.file(number)?;
                // A host's file has no first sector, and an open one is neither a folder nor hidden.
                let numbers = [file.length(), 0, file.position].map(u32::to_le_bytes);
                fill(buffer, &[numbers.as_flattened(), &[0]]);
                return Ok(OK);
            }
            Command::Seek(number) => {
                let position = u32::from_le_bytes(std::array::from_fn(|at| buffer[at]));
                self.file(number)?.seek(position, now)?;
            }
            Command::Read(number) => {
                let is_whole = self.file(number)?.read(&mut buffer[..count], card)?;
                return Ok(if is_whole || number == 0 { DONE } else { HANDLE });
            }
            Command::Write(number) => self.file(number)?.write(&buffer[..count], now)?,
        }
        Ok(DONE)
    }

    /// Saves each file that has changed. One that fails is tried again when it is closed, where the program is told.
    pub fn save_files(&mut self, card: &mut CardFolder, now: u64) {
        self.files.iter_mut().flatten().for_each(|file| _ = file.save(card, now));
    }

    fn file(&mut self, number: usize) -> Result<&mut OpenFile, Failure> {
        self.files[number].as_mut().ok_or(Failure::NotOpen)
    }

    /// The card is first brought up to date, so that the name means what the program has last written.
    fn find(&mut self, name: &[u8], card: &mut CardFolder, now: u64) -> Result<Place, Failure> {
        self.save_files(card, now);
        match name {
            [] => card.find(self.current_folder.as_bytes()),
            [only] if is_separator(*only) => card.find(b""),
            [first, ..] if is_separator(*first) => card.find(name),
            _ => card.find(&[self.current_folder.as_bytes(), b"/", name].concat()),
        }
    }

    fn find_folder(&mut self, name: &[u8], card: &mut CardFolder, now: u64) -> Result<Place, Failure> {
        Some(self.find(name, card, now)?).filter(Place::is_folder).ok_or(Failure::NoPath)
    }

    /// A folder cannot be deleted or moved as `.`, as `..` or by no name.
    fn find_by_own_name(&mut self, name: &[u8], card: &mut CardFolder, now: u64) -> Result<Place, Failure> {
        let place = self.find(name, card, now)?;
        if matches!(split_last_part(name).1, b"" | b"." | b"..") { Err(Failure::InvalidName) } else { Ok(place) }
    }

    fn open_folder(&mut self, name: &[u8], card: &mut CardFolder, now: u64) -> Result<(), Failure> {
        self.listing.clear();
        let (name, pattern) = match split_last_part(name) {
            (folder, last) if last.contains(&b'*') || last.contains(&b'?') => (folder, last),
            _ => (name, &b"*"[..]),
        };
        let folder = self.find_folder(name, card, now)?;
        let pattern = WildMatch::new(&String::from_utf8_lossy(pattern).to_ascii_uppercase());
        let dots = [".", ".."].map(Item::folder).into_iter().filter(|_| !folder.path.is_empty());
        self.listing = dots.chain(card.list(&folder)?).filter(|item| pattern.matches(&item.name)).collect();
        Ok(())
    }

    fn next_entry(&mut self, buffer: &mut [u8]) -> u8 {
        let Some(item) = self.listing.pop_front() else { return DONE };
        let name = if item.is_folder() { format!("<{}>", item.name) } else { item.name };
        fill(buffer, &[name.as_bytes(), &[0, item.attributes], &item.length.to_le_bytes()]);
        OK
    }

    fn rename(&mut self, buffer: &[u8], card: &mut CardFolder, now: u64) -> Result<(), Failure> {
        let from = self.find_by_own_name(name_in(buffer), card, now)?;
        let to = self.find(name_in(buffer.split(|&byte| byte == 0).nth(1).unwrap_or_default()), card, now)?;
        card.rename(&from, &to, now)?;
        self.files.iter_mut().flatten().for_each(|file| file.follow_move(&from.path, Some(&to.path)));
        if let Some(rest) = path_within(&self.current_folder, &from.path) {
            self.current_folder = format!("{}{rest}", to.path);
        }
        Ok(())
    }

    /// File 0 takes the place of any that was open. Any other number stands for the lowest that is free.
    fn open(
        &mut self,
        asked: usize,
        access: Access,
        name: &[u8],
        card: &mut CardFolder,
        now: u64,
    ) -> Result<u8, Failure> {
        let free = (1..self.files.len()).find(|&number| self.files[number].is_none());
        let number = if asked == 0 { 0 } else { free.ok_or(Failure::TooManyOpen)? };
        let place = self.find(name, card, now);
        self.files[number] = None;
        let place = place?;
        self.files[number] = Some(match access {
            Access::Read => OpenFile::to_read(place, card),
            Access::Create if place.item.is_some() => Err(Failure::Exists),
            Access::Create | Access::Write => OpenFile::to_write(place, card, now),
        }?);
        Ok(if number == 0 { DONE } else { HANDLE + number as u8 })
    }
}

/// The name at the start of the buffer, which a space or any lower code ends.
fn name_in(buffer: &[u8]) -> &[u8] {
    buffer.split(|&byte| byte <= b' ').next().unwrap_or_default()
}

/// A name's folder, and the rest.
fn split_last_part(name: &[u8]) -> (&[u8], &[u8]) {
    let separator = name.iter().rposition(|&byte| is_separator(byte));
    separator.map_or((&[], name), |at| (&name[..at.max(1)], &name[at + 1..]))
}

fn fill(buffer: &mut [u8], parts: &[&[u8]]) {
    buffer.iter_mut().zip(parts.concat()).for_each(|(place, byte)| *place = byte);
}
