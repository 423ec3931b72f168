//! Files of bytes: FIN, FOUT, BGET, BPUT, PTR, EXT and SHUT.
//!
//! The cassette system ignores names and handles and needs no SHUT, and programs written for it are as careless. So an
//! unknown handle means the file opened last, and a file is written soon after its last byte, shut or not.

use serde::{Deserialize, Serialize};

use super::Filing;
use super::guest::{BAD_NAME, CANNOT_SAVE, END_OF_FILE, string_at, zero_page};
use super::whole_files::is_good_name;
use crate::machine::Machine;
use crate::machine::addresses::{
    CHECKSUM, NO_FILING_SYSTEM, OSRDAR, READ_ARGUMENTS_VECTOR, SET_ARGUMENTS_VECTOR, SHUT_FILE, SHUT_VECTOR,
};
use crate::machine::clock::SECOND;
use crate::media::AtomFile;

/// The first is the only one that the cassette system gives.
const HANDLES: std::ops::Range<u8> = 13..21;
const NAME_OF_UNNAMED: &[u8] = b"DATA";
const LONGEST_FILE: usize = 0xFFFF;
const WRITE_DELAY: u64 = SECOND / 2;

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
        let name = if given.is_empty() { NAME_OF_UNNAMED.to_vec() } else { given };
        let empty = AtomFile { name, load: 0, exec: 0, data: Vec::new() };
        self.flush(now);
        self.state.channels.retain(|channel| channel.file.name != empty.name);

        let file = if !is_output {
            self.data_to_read(empty, machine)
        } else if !self.saves_to_folder(machine) {
            return;
        } else if !is_good_name(&empty.name) {
            return self.fail(machine, BAD_NAME);
        } else if self.store(&empty, now, true) {
            Some(empty)
        } else {
            return self.fail(machine, CANNOT_SAVE);
        };
        if file.is_none() && self.signal_may_have_more() {
            return self.state.channels.retain(|channel| channel.is_output);
        }
        registers.a = registers.test(file.map_or(0, |file| self.add_channel(file, is_output)));
        machine.return_with(registers);
    }

    /// Bare bytes on the tape have no name. They come before any file but one that has just been saved.
    fn data_to_read(&mut self, empty: AtomFile, machine: &mut Machine) -> Option<AtomFile> {
        let now = machine.cycle();
        let loose = self.cassette.as_ref().and_then(|cassette| cassette.loose_data(self.counter(now)));
        match loose.filter(|_| !self.state.saved_names.contains(&empty.name)) {
            Some(_) if self.state.real_tape => None,
            Some((data, end)) => {
                self.move_tape(end, false, &mut machine.board);
                Some(AtomFile { data, ..empty })
            }
            None => self.find(&empty.name, now).map(|found| AtomFile { name: empty.name, ..found.file }),
        }
    }

    /// With every handle in use, the file opened first gives up its own.
    fn add_channel(&mut self, file: AtomFile, is_output: bool) -> u8 {
        let channels = &mut self.state.channels;
        let free = HANDLES.into_iter().find(|&handle| channels.iter().all(|channel| channel.handle != handle));
        let handle = free.unwrap_or_else(|| channels.remove(0).handle);
        channels.push(Channel { handle, is_output, file, pointer: 0, changed_at: None });
        handle
    }

    fn channel(&mut self, handle: u8, is_output: bool) -> Option<&mut Channel> {
        let channels = &mut self.state.channels;
        let named = channels.iter().position(|channel| channel.handle == handle && (channel.is_output || !is_output));
        let index = named.or_else(|| channels.iter().rposition(|channel| channel.is_output == is_output))?;
        channels.get_mut(index)
    }

    pub(super) fn get_byte(&mut self, machine: &mut Machine) {
        let mut registers = machine.cpu.registers;
        let Some(channel) = self.channel(registers.y, false) else { return };
        let Some(&byte) = channel.file.data.get(channel.pointer) else { return self.fail(machine, END_OF_FILE) };
        channel.pointer += 1;
        registers.a = registers.test(byte);
        add_to_checksum(machine, byte);
        machine.return_with(registers);
    }

    pub(super) fn put_byte(&mut self, machine: &mut Machine) {
        let registers = machine.cpu.registers;
        let Some(channel) = self.channel(registers.y, true) else { return };
        if channel.pointer >= LONGEST_FILE {
            return self.fail(machine, CANNOT_SAVE);
        }
        let data = &mut channel.file.data;
        data.resize(data.len().max(channel.pointer + 1), 0);
        data[channel.pointer] = registers.a;
        channel.pointer += 1;
        channel.changed_at.get_or_insert(machine.cycle());
        add_to_checksum(machine, registers.a);
        machine.return_with(registers);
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

    /// Writes every file that has changed, and says whether that worked. One that failed is tried again at its SHUT.
    pub fn flush(&mut self, now: u64) -> bool {
        const NOT_BY_TIME: u64 = u64::MAX - WRITE_DELAY;
        let mut channels = std::mem::take(&mut self.state.channels);
        for channel in channels.iter_mut().filter(|channel| channel.changed_at.is_some()) {
            channel.changed_at = (!self.store(&channel.file, now, false)).then_some(NOT_BY_TIME);
        }
        self.state.channels = channels;
        self.state.channels.iter().all(|channel| channel.changed_at.is_none())
    }
}

fn add_to_checksum(machine: &mut Machine, byte: u8) {
    let sum = machine.board.peek(CHECKSUM).wrapping_add(byte);
    machine.board.poke(CHECKSUM, &[sum]);
}
