//! Files of bytes: FIN, FOUT, BGET, BPUT, PTR, EXT and SHUT.
//!
//! The cassette system ignores names and handles and needs no SHUT, and programs written for it are as careless. So an
//! unknown handle means the file opened last, bytes with no file open belong to `DATA`, and a file is written soon
//! after its last byte, shut or not.

use serde::{Deserialize, Serialize};

use super::guest::{BAD_NAME, CANNOT_SAVE, END_OF_FILE, string_at, zero_page};
use super::whole_files::is_good_name;
use super::{Filing, Writing, folder};
use crate::machine::Machine;
use crate::machine::addresses::{
    CHECKSUM, NO_FILING_SYSTEM, OSRDAR, READ_ARGUMENTS_VECTOR, SET_ARGUMENTS_VECTOR, SHUT_FILE, SHUT_VECTOR,
};
use crate::machine::clock::SECOND;
use crate::media::AtomFile;

/// The first is the only one that the cassette system gives.
const HANDLES: std::ops::Range<u8> = 13..21;
/// Marks a file that is used without having been opened.
const NO_HANDLE: u8 = 0;
const NAME_OF_UNNAMED: &[u8] = b"DATA";
const LONGEST_FILE: usize = 0xFFFF;
const WRITE_DELAY: u64 = SECOND / 2;
/// In place of the time of a change that could not be written, so that it is not tried again on every frame.
const WRITE_FAILED: u64 = u64::MAX - WRITE_DELAY;

#[derive(Clone, Serialize, Deserialize)]
pub struct Channel {
    handle: u8,
    is_output: bool,
    file: AtomFile,
    pointer: usize,
    /// The cycle of the first change that the host's file lacks.
    changed_at: Option<u64>,
}

impl Filing {
    pub(super) fn open(&mut self, machine: &mut Machine) {
        let mut registers = machine.cpu.registers;
        let (now, is_output) = (machine.cycle(), registers.status() & 1 == 0);
        let given = string_at(&machine.board, u16::from_le_bytes(zero_page(&machine.board, registers.x)));
        let empty = self.begin_again(if given.is_empty() { NAME_OF_UNNAMED } else { &given }, now);

        let file = if !is_output {
            self.data_to_read(empty, machine)
        } else if !self.saves_to_folder(machine) {
            return;
        } else if !is_good_name(&empty.name) {
            return self.fail(machine, BAD_NAME);
        } else if self.store(&empty, now, Writing::Afresh) {
            Some(empty)
        } else {
            return self.fail(machine, CANNOT_SAVE);
        };
        if file.is_none() && self.signal_may_have_more() {
            return self.state.channels.retain(|channel| channel.is_output);
        }
        registers.a = registers.test(file.map_or(0, |file| self.add_channel(None, file, is_output)));
        machine.return_with(registers);
    }

    /// Shuts any file of this name, and any that was never opened. Gives an empty file.
    fn begin_again(&mut self, name: &[u8], now: u64) -> AtomFile {
        self.flush(now);
        self.state.channels.retain(|channel| channel.file.name != name && channel.handle != NO_HANDLE);
        AtomFile { name: name.into(), load: 0, exec: 0, data: Vec::new() }
    }

    /// Bare bytes on the tape have no name. Those that lie ahead come before any file but one that has just been saved.
    fn data_to_read(&mut self, empty: AtomFile, machine: &mut Machine) -> Option<AtomFile> {
        let now = machine.cycle();
        let is_just_saved = self.state.saved_names.contains(&empty.name);
        if !is_just_saved && let Some(data) = self.rest_of_loose_data() {
            return Some(AtomFile { name: Vec::new(), data, ..empty });
        }
        let loose = |counter| Some((counter, self.cassette.as_ref()?.loose_data(counter)?));
        let ahead = loose(self.counter(now)).filter(|_| !is_just_saved);
        let named = || {
            let bare = || folder::bare_bytes(&*self.folder.as_ref()?.storage, &empty.name);
            self.find(&empty.name, now).map(|found| found.file.data).or_else(bare)
        };
        if let Some(data) = ahead.is_none().then(named).flatten() {
            return Some(AtomFile { data, ..empty });
        }
        let (counter, (data, end)) = ahead.or_else(|| loose(0))?;
        if self.state.real_tape {
            if self.has_motor() {
                self.move_tape(counter, false, &mut machine.board);
            }
            return None;
        }
        self.move_tape(end, false, &mut machine.board);
        Some(AtomFile { name: Vec::new(), data, ..empty })
    }

    /// Nothing on a tape says where one data file ends, so the next begins where the reading stopped.
    fn rest_of_loose_data(&mut self) -> Option<Vec<u8>> {
        let index = self.state.channels.iter().position(|channel| channel.file.name.is_empty())?;
        let channel = self.state.channels.remove(index);
        channel.file.data.get(channel.pointer..).filter(|rest| !rest.is_empty()).map(<[u8]>::to_vec)
    }

    /// With every handle in use, the file opened first gives up its own.
    fn add_channel(&mut self, handle: Option<u8>, file: AtomFile, is_output: bool) -> u8 {
        let channels = &mut self.state.channels;
        let free = HANDLES.into_iter().find(|&handle| channels.iter().all(|channel| channel.handle != handle));
        let handle = handle.or(free).unwrap_or_else(|| channels.remove(0).handle);
        channels.push(Channel { handle, is_output, file, pointer: 0, changed_at: None });
        handle
    }

    fn channel(&mut self, handle: u8, is_output: bool) -> Option<&mut Channel> {
        let channels = &mut self.state.channels;
        let is_named = |channel: &Channel| channel.handle == handle && (channel.is_output || !is_output);
        let named = channels.iter().position(is_named).filter(|_| handle != NO_HANDLE);
        let index = named.or_else(|| channels.iter().rposition(|channel| channel.is_output == is_output))?;
        channels.get_mut(index)
    }

    pub(super) fn get_byte(&mut self, machine: &mut Machine) {
        let mut registers = machine.cpu.registers;
        if self.channel(registers.y, false).is_none() {
            self.read_without_opening(machine);
        }
        let Some(channel) = self.channel(registers.y, false) else { return };
        let Some(&byte) = channel.file.data.get(channel.pointer) else { return self.fail(machine, END_OF_FILE) };
        channel.pointer += 1;
        registers.a = registers.test(byte);
        add_to_checksum(machine, byte);
        machine.return_with(registers);
    }

    /// It may be a loader, so it gets the signal if there is one.
    fn read_without_opening(&mut self, machine: &mut Machine) {
        let now = machine.cycle();
        let tape_has_more = self.cassette.as_ref().is_some_and(|cassette| cassette.has_more(self.counter(now)));
        if tape_has_more || self.signal_may_have_more() {
            return self.play_next_byte(machine);
        }
        let empty = self.begin_again(NAME_OF_UNNAMED, now);
        if let Some(found) = self.find(NAME_OF_UNNAMED, now) {
            self.add_channel(Some(NO_HANDLE), AtomFile { data: found.file.data, ..empty }, false);
        }
    }

    /// With no file opened, the byte is kept and the firmware sends it too: a program may only want the delay.
    pub(super) fn put_byte(&mut self, machine: &mut Machine) {
        let (registers, now) = (machine.cpu.registers, machine.cycle());
        if self.channel(registers.y, true).is_none() && self.saves_to_folder(machine) {
            let empty = self.begin_again(NAME_OF_UNNAMED, now);
            let is_stored = self.store(&empty, now, Writing::Afresh);
            self.add_channel(Some(NO_HANDLE), empty, true);
            if !is_stored {
                return self.fail(machine, CANNOT_SAVE);
            }
        }
        let Some(channel) = self.channel(registers.y, true) else { return };
        let (was_opened, is_full) = (channel.handle != NO_HANDLE, channel.pointer >= LONGEST_FILE);
        if is_full || channel.changed_at == Some(WRITE_FAILED) && !self.flush(now) {
            return self.fail(machine, CANNOT_SAVE);
        }
        let Some(channel) = self.channel(registers.y, true) else { return };
        let data = &mut channel.file.data;
        data.resize(data.len().max(channel.pointer + 1), 0);
        data[channel.pointer] = registers.a;
        channel.pointer += 1;
        channel.changed_at.get_or_insert(now);
        if was_opened {
            add_to_checksum(machine, registers.a);
            machine.return_with(registers);
        }
    }

    /// Handle 0 shuts every file. The standard routine only returns, so it is left to do so.
    pub(super) fn shut(&mut self, machine: &mut Machine) {
        if machine.board.peek_word(SHUT_VECTOR) != SHUT_FILE {
            return;
        }
        let (handle, all_written) = (machine.cpu.registers.y, self.flush(machine.cycle()));
        self.state.channels.retain(|channel| handle != 0 && channel.handle != handle);
        if !all_written {
            self.fail(machine, CANNOT_SAVE);
        }
    }

    /// OSRDAR and OSSTAR, which the cassette system does not have.
    pub(super) fn file_arguments(&mut self, machine: &mut Machine) {
        let registers = machine.cpu.registers;
        let is_read = registers.pc == OSRDAR;
        let vector = machine.board.peek_word(if is_read { READ_ARGUMENTS_VECTOR } else { SET_ARGUMENTS_VECTOR });
        let channel = self.state.channels.iter_mut().find(|channel| channel.handle == registers.y);
        let Some(channel) = channel.filter(|_| vector == NO_FILING_SYSTEM) else { return };
        if is_read {
            let value = if registers.a == 0 { channel.pointer } else { channel.file.data.len() };
            machine.board.poke(registers.x.into(), &value.to_le_bytes()[..3]);
        } else {
            let [low, middle, high] = zero_page(&machine.board, registers.x);
            channel.pointer = u32::from_le_bytes([low, middle, high, 0]) as usize;
        }
        machine.return_with(registers);
    }

    /// Called as each frame begins.
    pub fn flush_when_due(&mut self, now: u64) {
        if self.state.channels.iter().any(|channel| channel.changed_at.is_some_and(|at| now >= at + WRITE_DELAY)) {
            self.flush(now);
        }
    }

    /// Writes every file that has changed, and says whether that worked. One that failed is tried again at its next
    /// BPUT or SHUT, which can give an error.
    pub fn flush(&mut self, now: u64) -> bool {
        let mut channels = std::mem::take(&mut self.state.channels);
        for channel in channels.iter_mut().filter(|channel| channel.changed_at.is_some()) {
            channel.changed_at = (!self.store(&channel.file, now, Writing::More)).then_some(WRITE_FAILED);
        }
        self.state.channels = channels;
        self.state.channels.iter().all(|channel| channel.changed_at.is_none())
    }
}

fn add_to_checksum(machine: &mut Machine, byte: u8) {
    let sum = machine.board.peek(CHECKSUM).wrapping_add(byte);
    machine.board.poke(CHECKSUM, &[sum]);
}
