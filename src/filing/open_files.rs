//! Data files, which are read and written a byte at a time: FIN, FOUT, BGET, BPUT, PTR, EXT and SHUT.
//!
//! The cassette system ignores names and handles and needs no SHUT, and programs written for it are as careless. So an
//! unknown handle means the file opened last, bytes with no file open belong to `DATA`, and a file is written soon
//! after its last byte, shut or not.

use serde::{Deserialize, Serialize};

use super::call::{Answer, CANNOT_SAVE, END_OF_FILE, Failure, Outcome, zero_page};
use super::files::Files;
use super::whole_files::check_name;
use crate::basic::{Memory, text_at};
use crate::chips::saved_fields;
use crate::machine::addresses::{
    CHECKSUM, NO_FILING_SYSTEM, OSRDAR, READ_ARGUMENTS_VECTOR, SET_ARGUMENTS_VECTOR, SHUT_FILE, SHUT_VECTOR,
};
use crate::machine::clock::SECOND;
use crate::machine::{Board, Machine};
use crate::media::AtomFile;
use crate::storage::Writing;

/// The first is the only one that the cassette system gives.
const HANDLES: std::ops::Range<u8> = 13..21;
/// Marks a file that is used without having been opened.
const NO_HANDLE: u8 = 0;
const NAME_OF_UNNAMED: &[u8] = b"DATA";
const LONGEST_FILE: usize = 0xFFFF;
const WRITE_DELAY: u64 = SECOND / 2;
/// In place of the time of a change that could not be written, so that it is not tried again on every frame.
const WRITE_FAILED: u64 = u64::MAX - WRITE_DELAY;

/// In the order in which they were opened.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct OpenFiles(Vec<OpenFile>);

#[derive(Clone)]
struct OpenFile {
    handle: u8,
    is_output: bool,
    /// Loose bytes from the tape, which are in no file, have an empty name.
    file: AtomFile,
    pointer: usize,
    /// The cycle of the first change that has not been written.
    changed_at: Option<u64>,
}

saved_fields!(OpenFile { handle, is_output, file, pointer, changed_at });

impl OpenFiles {
    pub fn open(&mut self, files: &mut Files, machine: &mut Machine) -> Outcome {
        let (mut registers, board) = (machine.cpu.registers, &mut machine.board);
        let is_output = registers.status() & 1 == 0;
        let given = text_at(board, u16::from_le_bytes(zero_page(board, registers.x)));
        let name = if given.is_empty() { NAME_OF_UNNAMED } else { &given };
        self.make_way_for(name, files, board.cycle());

        let file = if files.refuses_to_open {
            None
        } else if !is_output {
            self.data_to_read(name, files, board)
        } else if files.saves_to_folder(board) {
            check_name(name)?;
            let empty = data_file(name, Vec::new());
            files.save(&empty, board.cycle(), Writing::Afresh)?;
            Some(empty)
        } else {
            return Ok(Answer::PassOn);
        };
        if file.is_none() && files.deck.signal_may_have_more() {
            self.0.retain(|open| open.is_output);
            return Ok(Answer::PassOn);
        }
        registers.a = registers.test(file.map_or(0, |file| self.add(None, file, is_output)));
        Ok(Answer::Return(registers))
    }

    /// Shuts any file of this name, and any that is used without having been opened.
    fn make_way_for(&mut self, name: &[u8], files: &mut Files, now: u64) {
        _ = self.flush(files, now);
        self.0.retain(|open| open.file.name != name && open.handle != NO_HANDLE);
    }

    /// Takes the first there is of: a file just saved, loose bytes ahead on the tape, a file of this name, and loose
    /// bytes from the tape's start.
    fn data_to_read(&mut self, name: &[u8], files: &mut Files, board: &mut Board) -> Option<AtomFile> {
        let is_just_saved = files.is_just_saved(name);
        if !is_just_saved && let Some(data) = self.rest_of_loose_data() {
            return Some(data_file(b"", data));
        }
        let loose = |counter| Some((counter, files.deck.cassette.as_ref()?.loose_data(counter)?));
        let ahead = loose(files.deck.counter(board.cycle())).filter(|_| !is_just_saved);
        if ahead.is_none()
            && let Some(data) = files.find_data(name, board.cycle())
        {
            return Some(data_file(name, data));
        }
        let (counter, (data, end)) = ahead.or_else(|| loose(0))?;
        if files.deck.is_real_tape {
            if files.deck.has_motor() {
                files.deck.stop_at(counter, board);
            }
            return None;
        }
        files.deck.stop_at(end, board);
        Some(data_file(b"", data))
    }

    /// Nothing on a tape says where one data file ends, so the next begins where the reading stopped.
    fn rest_of_loose_data(&mut self) -> Option<Vec<u8>> {
        let open = self.0.remove(self.0.iter().position(|open| open.file.name.is_empty())?);
        open.file.data.get(open.pointer..).filter(|rest| !rest.is_empty()).map(<[u8]>::to_vec)
    }

    /// Returns the handle. With every one in use, the file opened first gives up its own.
    fn add(&mut self, handle: Option<u8>, file: AtomFile, is_output: bool) -> u8 {
        let free = HANDLES.into_iter().find(|&handle| self.0.iter().all(|open| open.handle != handle));
        let handle = handle.or(free).unwrap_or_else(|| self.0.remove(0).handle);
        self.0.push(OpenFile { handle, is_output, file, pointer: 0, changed_at: None });
        handle
    }

    /// The index of the file that a handle means, for writing or for reading.
    fn index_of(&self, handle: u8, is_output: bool) -> Option<usize> {
        let has_handle = |open: &OpenFile| open.handle == handle && (open.is_output || !is_output);
        let by_handle = self.0.iter().position(has_handle).filter(|_| handle != NO_HANDLE);
        by_handle.or_else(|| self.0.iter().rposition(|open| open.is_output == is_output))
    }

    pub fn get_byte(&mut self, files: &mut Files, machine: &mut Machine) -> Outcome {
        let mut registers = machine.cpu.registers;
        if self.index_of(registers.y, false).is_none() {
            self.read_without_opening(files, &mut machine.board);
        }
        let Some(index) = self.index_of(registers.y, false) else { return Ok(Answer::PassOn) };
        let open = &mut self.0[index];
        let byte = *open.file.data.get(open.pointer).ok_or(END_OF_FILE)?;
        open.pointer += 1;
        registers.a = registers.test(byte);
        add_to_checksum(&mut machine.board, byte);
        Ok(Answer::Return(registers))
    }

    /// The reader may be a program's own loader, so it gets the signal if there is one.
    fn read_without_opening(&mut self, files: &mut Files, board: &mut Board) {
        let (deck, now) = (&mut files.deck, board.cycle());
        let tape_has_more = deck.cassette.as_ref().is_some_and(|cassette| cassette.has_more(deck.counter(now)));
        if tape_has_more || deck.signal_may_have_more() {
            return files.notices.extend(deck.play_next_byte(board).err());
        }
        self.make_way_for(NAME_OF_UNNAMED, files, now);
        if let Some(found) = files.find(NAME_OF_UNNAMED, now) {
            self.add(Some(NO_HANDLE), data_file(NAME_OF_UNNAMED, found.file.data), false);
        }
    }

    /// With no file opened, the byte is kept and the firmware sends it too: a program may only want the delay.
    pub fn put_byte(&mut self, files: &mut Files, machine: &mut Machine) -> Outcome {
        let (registers, now) = (machine.cpu.registers, machine.cycle());
        if self.index_of(registers.y, true).is_none() && files.saves_to_folder(&machine.board) {
            self.make_way_for(NAME_OF_UNNAMED, files, now);
            let empty = data_file(NAME_OF_UNNAMED, Vec::new());
            self.add(Some(NO_HANDLE), empty.clone(), true);
            files.save(&empty, now, Writing::Afresh)?;
        }
        let Some(index) = self.index_of(registers.y, true) else { return Ok(Answer::PassOn) };
        if self.0[index].pointer >= LONGEST_FILE {
            files.warn(&self.0[index].file, format_args!("is full: a data file holds {LONGEST_FILE} bytes at most"));
            return Err(CANNOT_SAVE);
        }
        if self.0[index].changed_at == Some(WRITE_FAILED) {
            self.flush(files, now)?;
        }
        let open = &mut self.0[index];
        open.file.data.resize(open.file.data.len().max(open.pointer + 1), 0);
        open.file.data[open.pointer] = registers.a;
        open.pointer += 1;
        open.changed_at.get_or_insert(now);
        if open.handle == NO_HANDLE {
            return Ok(Answer::PassOn);
        }
        add_to_checksum(&mut machine.board, registers.a);
        Ok(Answer::Return(registers))
    }

    /// Handle 0 shuts every file. The standard routine only returns, so it is left to do so.
    pub fn shut(&mut self, files: &mut Files, machine: &Machine) -> Outcome {
        if machine.board.peek_word(SHUT_VECTOR) != SHUT_FILE {
            return Ok(Answer::PassOn);
        }
        let (handle, flushed) = (machine.cpu.registers.y, self.flush(files, machine.cycle()));
        self.0.retain(|open| handle != 0 && open.handle != handle);
        flushed.map(|()| Answer::PassOn)
    }

    /// OSRDAR and OSSTAR, for PTR and EXT, which the cassette system does not have.
    pub fn arguments(&mut self, machine: &mut Machine) -> Answer {
        let (registers, board) = (machine.cpu.registers, &mut machine.board);
        let is_read = registers.pc == OSRDAR;
        let vector = board.peek_word(if is_read { READ_ARGUMENTS_VECTOR } else { SET_ARGUMENTS_VECTOR });
        let open = self.0.iter_mut().find(|open| open.handle == registers.y);
        let Some(open) = open.filter(|_| vector == NO_FILING_SYSTEM) else { return Answer::PassOn };
        if is_read {
            let value = if registers.a == 0 { open.pointer } else { open.file.data.len() };
            board.poke(registers.x.into(), &value.to_le_bytes()[..3]);
        } else {
            let [low, middle, high] = zero_page(board, registers.x);
            open.pointer = u32::from_le_bytes([low, middle, high, 0]) as usize;
        }
        Answer::Return(registers)
    }

    pub fn flush_when_due(&mut self, files: &mut Files, now: u64) {
        if self.0.iter().any(|open| open.changed_at.is_some_and(|at| now >= at.saturating_add(WRITE_DELAY))) {
            _ = self.flush(files, now);
        }
    }

    /// Writes every file that has changed. One that fails is tried again at its next BPUT or SHUT, where the program
    /// can be given the error.
    pub fn flush(&mut self, files: &mut Files, now: u64) -> Result<(), Failure> {
        let mut result = Ok(());
        for open in self.0.iter_mut().filter(|open| open.changed_at.is_some()) {
            let saved = files.save(&open.file, now, Writing::More);
            open.changed_at = saved.is_err().then_some(WRITE_FAILED);
            result = result.and(saved);
        }
        result
    }
}

fn data_file(name: &[u8], data: Vec<u8>) -> AtomFile {
    AtomFile { name: name.into(), load: 0, exec: 0, data }
}

fn add_to_checksum(board: &mut Board, byte: u8) {
    board.poke(CHECKSUM, &[board.peek(CHECKSUM).wrapping_add(byte)]);
}
