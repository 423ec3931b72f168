//! Saves and loads every part, a chunk each.
//!
//! A snapshot, for going back in time, is the chunks of all but the tape, and is not packed. A saved state adds the
//! tape and the folder beside it, so it holds all that a run depends on.

use std::sync::Arc;

use super::parts::Parts;
use crate::filing::{Cassette, Transport};
use crate::machine::chunks::{ChunkId, ChunkReader, ChunkWriter, StateError};
use crate::state;
use crate::storage::{HostFolder, Saver};

const CONSOLE: ChunkId = ChunkId(*b"CONS", 1);
const TYPIST: ChunkId = ChunkId(*b"KEYS", 1);
const STARTER: ChunkId = ChunkId(*b"STRT", 1);
const DECK: ChunkId = ChunkId(*b"DECK", 1);
const SAVED_NAMES: ChunkId = ChunkId(*b"NAME", 1);
const OPEN_FILES: ChunkId = ChunkId(*b"OPEN", 1);
const REPLY: ChunkId = ChunkId(*b"RPLY", 1);
const COMMANDS: ChunkId = ChunkId(*b"CMND", 1);
/// The folder in which a program's other parts lie.
const BESIDE: ChunkId = ChunkId(*b"PATH", 1);

pub fn save(parts: &Parts) -> Vec<u8> {
    let (files, mut buffer) = (&parts.filing.files, Vec::new());
    snapshot_into(parts, &mut buffer);
    let chunks = &mut ChunkWriter(&mut buffer);
    if let Some(path) = files.beside.as_ref().map(|folder| folder.path("".as_ref())) {
        chunks.put(BESIDE, &path);
    }
    files.deck.cassette.iter().for_each(|cassette| cassette.save(chunks));
    state::pack(&buffer)
}

pub fn load(parts: &mut Parts, file: &[u8]) -> Result<(), StateError> {
    let mut input = state::unpack(file)?;
    let mut chunks = ChunkReader::new(&mut input);
    let adopt = read_snapshot(parts, &mut chunks)?;
    let beside: Option<String> = chunks.take_if_next(BESIDE)?;
    let cassette = Cassette::load(&mut chunks)?;
    chunks.finish()?;

    adopt(parts);
    let files = &mut parts.filing.files;
    files.beside = beside.map(|path| Arc::new(HostFolder::new(path)) as _);
    files.deck.cassette = cassette.map(Arc::new);
    files.saver.iter_mut().for_each(Saver::change_machine);
    Ok(())
}

/// Replaces the contents of `buffer` with a snapshot.
pub fn snapshot_into(Parts { machine, console, typist, filing, .. }: &Parts, buffer: &mut Vec<u8>) {
    buffer.clear();
    let chunks = &mut ChunkWriter(buffer);
    machine.save(chunks);
    chunks.put(CONSOLE, console);
    chunks.put(TYPIST, typist);
    chunks.put(STARTER, &filing.starter);
    chunks.put(DECK, &(filing.files.deck.is_real_tape, &filing.files.deck.transport));
    chunks.put(SAVED_NAMES, &filing.files.saved_names);
    chunks.put(OPEN_FILES, &filing.open_files);
    chunks.put(REPLY, &filing.reply);
    chunks.put(COMMANDS, &filing.commands);
}

/// Goes back to a snapshot that was taken with the same tape in the deck.
pub fn restore(parts: &mut Parts, mut snapshot: &[u8]) -> Result<(), StateError> {
    read_snapshot(parts, &mut ChunkReader::new(&mut snapshot)).map(|adopt| adopt(parts))
}

/// Returns what puts the snapshot in place, so that nothing changes until the whole state is known to be valid.
fn read_snapshot(parts: &Parts, chunks: &mut ChunkReader) -> Result<impl FnOnce(&mut Parts) + use<>, StateError> {
    let machine = parts.machine.load(chunks)?;
    let (console, typist, starter) = (chunks.take(CONSOLE)?, chunks.take(TYPIST)?, chunks.take(STARTER)?);
    let (is_real_tape, transport): (_, Transport) = chunks.take(DECK)?;
    StateError::check(transport.is_valid_at(machine.cycle()))?;
    let (saved_names, open_files) = (chunks.take(SAVED_NAMES)?, chunks.take(OPEN_FILES)?);
    let (reply, commands) = (chunks.take(REPLY)?, chunks.take(COMMANDS)?);
    Ok(move |parts: &mut Parts| {
        parts.filing.flush(parts.machine.cycle());
        (parts.machine, parts.console, parts.typist) = (machine, console, typist);
        parts.typist.update_keys(&mut parts.machine.board);
        let filing = &mut parts.filing;
        (filing.starter, filing.open_files, filing.reply, filing.commands) = (starter, open_files, reply, commands);
        let files = &mut filing.files;
        (files.deck.is_real_tape, files.deck.transport, files.saved_names) = (is_real_tape, transport, saved_names);
    })
}
