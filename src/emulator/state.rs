//! Saves and loads every part, a chunk each.
//!
//! A snapshot, for going back in time, is the chunks of all but the tape, and is not packed. A saved state adds the
//! tape and the folder beside it, so it holds all that a run depends on.

use std::sync::Arc;

use super::error::Error;
use super::parts::Emulator;
use crate::filing::{Cassette, Transport};
use crate::machine::chunks::{ChunkId, ChunkReader, ChunkWriter, StateError};
use crate::state;
use crate::storage::{HostFolder, Saver, path_from_bytes, path_to_bytes};

const CONSOLE: ChunkId = ChunkId(*b"CONS", 1);
const TYPIST: ChunkId = ChunkId(*b"KEYS", 1);
const STARTER: ChunkId = ChunkId(*b"STRT", 1);
const DECK: ChunkId = ChunkId(*b"DECK", 1);
const SAVED_NAMES: ChunkId = ChunkId(*b"NAME", 1);
const OPEN_FILES: ChunkId = ChunkId(*b"OPEN", 1);
const REPLY: ChunkId = ChunkId(*b"RPLY", 1);
const COMMANDS: ChunkId = ChunkId(*b"CMND", 1);
/// A load or a save that is taking its time. Older states lack it.
const WHOLE_FILES: ChunkId = ChunkId(*b"XFER", 1);
/// It is there only while there are such keystrokes.
const TYPE_AHEAD: ChunkId = ChunkId(*b"TYPE", 1);
/// It is there only while a title of the archive has steps to come.
const STEPS: ChunkId = ChunkId(*b"STEP", 1);
/// The folder in which a program's other parts lie.
const BESIDE: ChunkId = ChunkId(*b"PATH", 1);
/// The files that the discs in the drives came from.
const DISC_FILES: ChunkId = ChunkId(*b"DISC", 1);
/// The folder that is the memory card.
const CARD_FOLDER: ChunkId = ChunkId(*b"SLOT", 1);

/// The limit for pasted text, and for queued keystrokes.
const LONGEST_QUEUE: u64 = 16 << 20;
/// An open file may hold every byte of the longest tape.
const LONGEST_OPEN_FILES: u64 = 4 << 20;

/// # Saved states
impl Emulator {
    /// The whole machine at this very cycle, with its ROMs and its tape, as a file that later releases will also load.
    pub fn save_state(&self) -> Vec<u8> {
        let mut buffer = Vec::new();
        self.snapshot_into(&mut buffer);
        let chunks = &mut ChunkWriter(&mut buffer);
        self.folder_beside().iter().for_each(|path| chunks.put(BESIDE, &path_to_bytes(path)));
        if let Some(paths) = self.filing.discs.paths() {
            chunks.put(DISC_FILES, &paths.map(|path| path.map(path_to_bytes)));
        }
        self.saved_card().iter().for_each(|card| chunks.put(CARD_FOLDER, card));
        self.deck().cassette.iter().for_each(|cassette| cassette.save(chunks));
        state::pack(&buffer)
    }

    /// Goes on from a saved state. The folder, and whether pictures and sound are made, stay as they are.
    ///
    /// A state that is damaged, or comes from a later release, is refused and changes nothing.
    pub fn load_state(&mut self, file: &[u8]) -> Result<(), Error> {
        load(self, file, false).map_err(Error::new)
    }
}

#[doc(hidden)]
impl Emulator {
    /// Like [`load_state`](Self::load_state), for a state that this user has saved: its card can be written if it could.
    pub fn load_own_state(&mut self, file: &[u8]) -> Result<(), Error> {
        load(self, file, true).map_err(Error::new)
    }

    /// Replaces the contents of `buffer` with a snapshot.
    pub fn snapshot_into(&self, buffer: &mut Vec<u8>) {
        buffer.clear();
        let (chunks, filing) = (&mut ChunkWriter(buffer), &self.filing);
        self.machine.save(chunks);
        chunks.put(CONSOLE, &self.console);
        chunks.put(TYPIST, &self.typist);
        chunks.put(STARTER, &filing.starter);
        chunks.put(DECK, &(filing.files.deck.is_real_tape, &filing.files.deck.transport));
        chunks.put(SAVED_NAMES, &filing.files.saved_names);
        chunks.put(OPEN_FILES, &filing.open_files);
        chunks.put(REPLY, &filing.reply);
        chunks.put(COMMANDS, &filing.commands);
        chunks.put(WHOLE_FILES, &filing.whole_files);
        if !self.type_ahead.is_empty() {
            chunks.put(TYPE_AHEAD, &self.type_ahead);
        }
        if !filing.steps.0.is_empty() {
            chunks.put(STEPS, &filing.steps);
        }
    }

    /// Goes back to a snapshot that was taken with the same tape in the deck.
    pub fn restore(&mut self, mut snapshot: &[u8]) -> Result<(), StateError> {
        read_snapshot(self, &mut ChunkReader::of_snapshot(&mut snapshot)).map(|adopt| adopt(self))
    }
}

fn load(atom: &mut Emulator, file: &[u8], is_trusted: bool) -> Result<(), StateError> {
    let mut input = state::unpack(file)?;
    let mut chunks = ChunkReader::new(&mut input);
    let adopt = read_snapshot(atom, &mut chunks)?;
    let beside = chunks.take_if_next(BESIDE)?.map(path_from_bytes);
    let disc_files: [Option<Vec<u8>>; 2] = chunks.take_if_next(DISC_FILES)?.unwrap_or_default();
    let card = chunks.take_if_next(CARD_FOLDER)?;
    let cassette = Cassette::load(&mut chunks)?;
    chunks.finish()?;

    adopt(atom);
    atom.follow_state_to_card(card, is_trusted);
    let files = &mut atom.filing.files;
    files.beside = beside.map(|path| Arc::new(HostFolder::new(path)) as _);
    files.deck.cassette = cassette.map(Arc::new);
    let disc_files = disc_files.map(|path| path.map(path_from_bytes));
    atom.filing.discs.follow_state(disc_files, files, &atom.machine.board.wires.drives);
    files.saver.iter_mut().for_each(Saver::change_machine);
    Ok(())
}

/// Returns what puts the snapshot in place, so that nothing changes until the whole state is known to be valid.
fn read_snapshot(atom: &Emulator, chunks: &mut ChunkReader) -> Result<impl FnOnce(&mut Emulator) + use<>, StateError> {
    let mut machine = atom.machine.load(chunks)?;
    let (console, typist) = (chunks.take_within(CONSOLE, LONGEST_QUEUE)?, chunks.take_within(TYPIST, LONGEST_QUEUE)?);
    let starter = chunks.take(STARTER)?;
    let (is_real_tape, transport): (_, Transport) = chunks.take(DECK)?;
    chunks.check_limit(transport.is_valid_at(machine.cycle()))?;
    let (saved_names, open_files) = (chunks.take(SAVED_NAMES)?, chunks.take_within(OPEN_FILES, LONGEST_OPEN_FILES)?);
    let (reply, commands) = (chunks.take(REPLY)?, chunks.take(COMMANDS)?);
    let whole_files = chunks.take_if_next(WHOLE_FILES)?.unwrap_or_default();
    let type_ahead = chunks.take_next_within(TYPE_AHEAD, LONGEST_QUEUE)?.unwrap_or_default();
    let steps = chunks.take_if_next(STEPS)?.unwrap_or_default();
    Ok(move |atom: &mut Emulator| {
        atom.flush_files();
        machine.board.wires.card = atom.machine.board.wires.card.take();
        (*atom.machine, atom.console, atom.typist, atom.type_ahead) = (machine, console, typist, type_ahead);
        atom.forget_disc_writes();
        atom.typist.update_keys(&mut atom.machine.board);
        let filing = &mut atom.filing;
        (filing.starter, filing.open_files, filing.reply, filing.commands) = (starter, open_files, reply, commands);
        (filing.whole_files, filing.steps) = (whole_files, steps);
        let files = &mut filing.files;
        (files.deck.is_real_tape, files.deck.transport, files.saved_names) = (is_real_tape, transport, saved_names);
    })
}
