//! Saved states: all that a run depends on, ROMs and tape included.
//!
//! A file is the magic, a version (2 bytes), a CRC-32 (4 bytes) of the rest, and then a zlib stream of the postcard
//! form of the parts. Numbers are low byte first. Any change to a type that is saved needs a new version, a reader
//! for the old one, and a sample in `tests/data/states`.

use std::io::Read;
use std::path::PathBuf;
use std::sync::Arc;

use flate2::Compression;
use flate2::read::{ZlibDecoder, ZlibEncoder};
use serde::Serialize;

use super::error::Error;
use super::parts::Parts;
use crate::machine::Machine;
use crate::media::internal::STATE_MAGIC;
use crate::storage::HostFolder;

const VERSION: u16 = 1;
/// More than a machine with the longest tape.
const LARGEST_CONTENTS: u64 = 1 << 30;

pub fn save(parts: &Parts) -> Vec<u8> {
    let (files, mut packed) = (&parts.filing.files, Vec::new());
    let beside = files.beside.as_ref().map(|folder| folder.path("".as_ref()));
    let contents = encode(&(values(parts, beside), &files.deck.cassette), Vec::new());
    ZlibEncoder::new(&contents[..], Compression::fast()).read_to_end(&mut packed).expect("memory can be read");
    [STATE_MAGIC, &VERSION.to_le_bytes(), &crc32fast::hash(&packed).to_le_bytes(), &packed].concat()
}

pub fn load(parts: &mut Parts, file: &[u8]) -> Result<(), Error> {
    let rest = file.strip_prefix(STATE_MAGIC).ok_or_else(|| Error::new("not a saved state"))?;
    let (&[low, high, crc @ ..], packed) = rest.split_first_chunk::<6>().ok_or_else(damaged)?;
    match u16::from_le_bytes([low, high]) {
        VERSION if crc32fast::hash(packed) == u32::from_le_bytes(crc) => {}
        0..=VERSION => return Err(damaged()),
        version => {
            let cause =
                format!("the state is from a newer release: it has version {version}, and this reads {VERSION}");
            return Err(Error::new(cause));
        }
    }
    let mut contents = Vec::new();
    ZlibDecoder::new(packed).take(LARGEST_CONTENTS).read_to_end(&mut contents).map_err(|_| damaged())?;
    let (beside, cassette) = adopt(parts, &contents)?;
    let files = &mut parts.filing.files;
    (files.beside, files.deck.cassette) = (beside.map(|path| Arc::new(HostFolder::new(path)) as _), cassette);
    files.saver.iter_mut().for_each(crate::storage::Saver::change_machine);
    parts.filing.starter.loaded_at = None;
    Ok(())
}

/// Replaces the contents of `buffer` with a state for [`restore`]: quick, not packed, and without the tape.
pub fn snapshot_into(parts: &Parts, buffer: &mut Vec<u8>) {
    buffer.clear();
    *buffer = encode(&(values(parts, None), parts.filing.starter.loaded_at), std::mem::take(buffer));
}

/// Goes back to a snapshot that was taken with the same tape in the deck.
pub fn restore(parts: &mut Parts, snapshot: &[u8]) -> Result<(), Error> {
    parts.filing.starter.loaded_at = adopt(parts, snapshot)?.1;
    Ok(())
}

fn values(Parts { machine, console, typist, filing, .. }: &Parts, beside: Option<PathBuf>) -> impl Serialize {
    let (files, starter) = (&filing.files, &filing.starter);
    let tape = (files.deck.is_real_tape, beside, &files.deck.transport, &starter.next_load, &files.saved_names);
    (machine, console, typist, &starter.chosen, tape, &filing.open_files, &filing.reply, &filing.commands)
}

fn adopt<Rest: serde::de::DeserializeOwned>(parts: &mut Parts, bytes: &[u8]) -> Result<(Option<PathBuf>, Rest), Error> {
    let (machine, bytes) = postcard::take_from_bytes::<Box<Machine>>(bytes).map_err(|_| damaged())?;
    let (console, typist, chosen, tape, calls, rest) = postcard::from_bytes(bytes).map_err(|_| damaged())?;
    if !machine.is_sound() {
        return Err(damaged());
    }
    parts.filing.flush(parts.machine.cycle());
    let (options, filing) = (parts.machine.board.options(), &mut parts.filing);
    (parts.machine, parts.console, parts.typist, filing.starter.chosen) = (*machine, console, typist, chosen);
    parts.machine.board.set_options(options);
    let (files, beside);
    files = &mut filing.files;
    (files.deck.is_real_tape, beside, files.deck.transport, filing.starter.next_load, files.saved_names) = tape;
    (filing.open_files, filing.reply, filing.commands) = calls;
    Ok((beside, rest))
}

fn encode(value: &impl Serialize, buffer: Vec<u8>) -> Vec<u8> {
    postcard::to_extend(value, buffer).expect("a state is plain data")
}

fn damaged() -> Error {
    Error::new("the state is damaged or cut short")
}
