//! The Intel 8271 floppy disc controller, with two drives and no DMA.
//!
//! It follows the data sheet, and has not been compared with a real chip. Bytes move at their true rate, but a seek and
//! the wait for a sector take almost no time. It knows only tracks of ten 256-byte sectors in order, so bad tracks,
//! deleted data, the scan commands and those for 128-byte sectors are left out.

mod drive;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub use drive::{Drive, SECTOR_BYTES, TRACK_BYTES, TRACK_SECTORS};

use crate::chips::saved_fields;

// The registers. The data register is at any address from its own up to 7.
pub const STATUS: u8 = 0;
pub const COMMAND: u8 = 0;
pub const RESULT: u8 = 1;
pub const PARAMETER: u8 = 1;
pub const RESET: u8 = 2;
pub const DATA: u8 = 4;

// The status.
pub const BUSY: u8 = 0x80;
pub const RESULT_FULL: u8 = 0x10;
pub const INTERRUPT: u8 = 0x08;
pub const DATA_REQUEST: u8 = 0x04;

// The commands, less the two bits that select a drive.
const WRITE_DATA: u8 = 0x0B;
const WRITE_DELETED_DATA: u8 = 0x0F;
const READ_DATA: u8 = 0x13;
const READ_ANY_DATA: u8 = 0x17;
const READ_ID: u8 = 0x1B;
const VERIFY: u8 = 0x1F;
const FORMAT: u8 = 0x23;
const SEEK: u8 = 0x29;
const READ_DRIVE_STATUS: u8 = 0x2C;
const SPECIFY: u8 = 0x35;
const WRITE_SPECIAL: u8 = 0x3A;
const READ_SPECIAL: u8 = 0x3D;

// The results.
const DONE: u8 = 0x00;
const LATE: u8 = 0x0A;
const NOT_READY: u8 = 0x10;
const WRITE_PROTECTED: u8 = 0x12;
const SECTOR_NOT_FOUND: u8 = 0x18;

// The special registers.
const IDLE_TURNS: u8 = 0x0F;
pub const TRACK_REGISTERS: [u8; 2] = [0x12, 0x1A];
pub const OUTPUT_PORT: u8 = 0x23;

// The output port. A command has the same two bits for selecting.
const SELECTS: [u8; 2] = [0x40, 0x80];
const SELECT: u8 = SELECTS[0] | SELECTS[1];
pub const SIDE: u8 = 0x20;
pub const MOTOR: u8 = 0x08;

// A drive's status.
const AT_TRACK_0: u8 = 0x02;
const READY: [u8; 2] = [0x04, 0x40];
const IS_PROTECTED: u8 = 0x08;
const INDEX: u8 = 0x10;

// Times, in cycles of 1 MHz.
const BYTE_TIME: u32 = 64;
const SEARCH_TIME: u32 = 300;
const RELEASE_TIME: u32 = 16;
const TURN_TIME: u32 = 200_000;
const INDEX_TIME: u32 = 4_000;

/// This many idle turns stands for never.
const NEVER: u8 = 15;
const ID_BYTES: usize = 4;
/// What a sector holds once it has been formatted.
const FILLER: u8 = 0xE5;

/// Where a command has got to, and so what the timer waits for. A saved state holds these by their order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
enum Phase {
    /// No command has the drive. The timer counts the idle turns.
    #[default]
    Idle,
    /// The head is on its way to a track or a sector.
    Searching,
    /// The program must move a byte before the next is due.
    Moving,
    /// This result is about to be given.
    Ending(u8),
    /// Busy falls a moment after the interrupt, so a program that polls it takes the interrupt first.
    Releasing,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct I8271 {
    status: u8,
    result: u8,
    data: u8,
    special: [u8; 32],
    output_port: u8,
    is_held_in_reset: bool,
    command: u8,
    /// A command that uses the drive has its track first, and its number of sectors third.
    parameters: [u8; 5],
    parameters_given: u8,
    phase: Phase,
    /// The cycles until the phase ends.
    timer: Option<u32>,
    bytes_moved: u16,
    /// The cycles since the index hole passed.
    angle: u32,
}

saved_fields!(I8271 {
    status,
    result,
    data,
    special,
    output_port,
    is_held_in_reset,
    command,
    parameters,
    parameters_given,
    phase,
    timer,
    bytes_moved,
    angle
});

impl I8271 {
    /// What a read would give, or `None` if there is no register to read.
    pub fn peek(&self, register: u8) -> Option<u8> {
        match register {
            STATUS => Some(self.status),
            RESULT => Some(self.result),
            DATA.. => Some(self.data),
            _ => None,
        }
    }

    pub fn read(&mut self, register: u8) -> Option<u8> {
        match register {
            RESULT => self.status &= !(RESULT_FULL | INTERRUPT),
            DATA.. => self.status &= !(INTERRUPT | DATA_REQUEST),
            _ => {}
        }
        self.peek(register)
    }

    pub fn write(&mut self, register: u8, data: u8, drives: &mut [impl Drive; 2]) {
        let is_busy = self.status & BUSY != 0;
        match register {
            COMMAND if !is_busy && !self.is_held_in_reset => self.begin_command(data, drives),
            PARAMETER if is_busy && self.parameters_given < self.parameters_needed() => {
                self.parameters[usize::from(self.parameters_given)] = data;
                self.parameters_given += 1;
                self.execute_if_complete(drives);
            }
            RESET => {
                self.is_held_in_reset = data & 1 != 0;
                if self.is_held_in_reset {
                    self.abandon_command();
                }
            }
            DATA.. => (self.data, self.status) = (data, self.status & !(INTERRUPT | DATA_REQUEST)),
            _ => {}
        }
    }

    /// A pulse on the reset pin. The special registers are kept.
    pub fn reset(&mut self) {
        self.is_held_in_reset = false;
        self.abandon_command();
    }

    pub fn advance(&mut self, mut cycles: u64, drives: &mut [impl Drive; 2]) {
        self.angle = ((u64::from(self.angle) + cycles) % u64::from(TURN_TIME)) as u32;
        while let Some(timer) = self.timer.take_if(|timer| u64::from(*timer) <= cycles) {
            cycles -= u64::from(timer);
            self.end_phase(drives);
        }
        self.timer = self.timer.map(|timer| timer - cycles as u32);
    }

    /// For how many cycles the status, and so the interrupt, stays as it is unless the chip is accessed.
    pub fn quiet_cycles(&self) -> u64 {
        self.timer.map_or(u64::MAX, |timer| timer.saturating_sub(1).into())
    }

    /// The level of the INT pin.
    pub fn interrupt(&self) -> bool {
        self.status & INTERRUPT != 0
    }

    /// Whether a command is using a drive.
    pub fn is_working(&self) -> bool {
        self.phase != Phase::Idle
    }

    /// The last command, and as many of its parameters as it has been given.
    pub fn command(&self) -> impl Iterator<Item = u8> {
        std::iter::once(self.command).chain(self.parameters.into_iter().take(self.parameters_given.into()))
    }

    pub fn special(&self, register: u8) -> u8 {
        let stored = self.special.get(usize::from(register)).copied();
        if register == OUTPUT_PORT { self.output_port } else { stored.unwrap_or(0) }
    }

    /// The drive that the output port selects, if it selects just one.
    pub fn selected(&self) -> Option<usize> {
        SELECTS.iter().position(|&select| select == self.output_port & SELECT)
    }

    fn set_special(&mut self, register: u8, value: u8) {
        if register == OUTPUT_PORT {
            self.output_port = value;
        } else if let Some(stored) = self.special.get_mut(usize::from(register)) {
            *stored = value;
        }
    }

    fn abandon_command(&mut self) {
        (self.status, self.output_port, self.phase, self.timer) = (0, 0, Phase::Idle, None);
    }

    fn operation(&self) -> u8 {
        self.command & !SELECT
    }

    fn parameters_needed(&self) -> u8 {
        match self.operation() {
            SEEK | READ_SPECIAL => 1,
            WRITE_SPECIAL => 2,
            WRITE_DATA | WRITE_DELETED_DATA | READ_DATA | READ_ANY_DATA | READ_ID | VERIFY => 3,
            SPECIFY => 4,
            FORMAT => 5,
            _ => 0,
        }
    }

    fn begin_command(&mut self, command: u8, drives: &mut [impl Drive; 2]) {
        (self.command, self.parameters_given, self.status) = (command, 0, self.status | BUSY);
        if command & SELECT != self.output_port & SELECT {
            self.output_port = command & SELECT | self.output_port & SIDE;
        }
        if self.operation() != WRITE_SPECIAL {
            self.timer = None;
        }
        self.execute_if_complete(drives);
    }

    fn execute_if_complete(&mut self, drives: &mut [impl Drive; 2]) {
        if self.parameters_given < self.parameters_needed() {
            return;
        }
        let [register, values @ .., _] = self.parameters;
        match self.operation() {
            SPECIFY => (register..=u8::MAX).zip(values).for_each(|(register, value)| self.set_special(register, value)),
            WRITE_SPECIAL => self.set_special(register, values[0]),
            READ_SPECIAL => self.give_result(self.special(register)),
            READ_DRIVE_STATUS => {
                let status = self.read_drive_status(drives);
                self.give_result(status);
            }
            // A command that is not known does nothing.
            _ if self.parameters_given == 0 => {}
            _ => return self.seek(drives),
        }
        self.release();
    }

    fn give_result(&mut self, result: u8) {
        (self.result, self.status) = (result, self.status | RESULT_FULL);
    }

    fn release(&mut self) {
        (self.status, self.phase) = (self.status & !BUSY, Phase::Idle);
        if self.operation() != WRITE_SPECIAL {
            let turns = self.special(IDLE_TURNS) >> 4;
            self.timer = (turns != NEVER).then_some(u32::from(turns) * TURN_TIME);
        }
    }

    fn read_drive_status(&self, drives: &mut [impl Drive; 2]) -> u8 {
        let Some(number) = self.selected() else { return 0 };
        let (is_ready, drive) = (self.ready_drive(drives).is_some(), &mut drives[number]);
        drive.acknowledge();
        let signals = [
            (AT_TRACK_0, drive.track() == 0),
            (READY[number], is_ready),
            (IS_PROTECTED, drive.is_protected()),
            (INDEX, is_ready && self.angle < INDEX_TIME),
        ];
        signals.into_iter().filter_map(|(bit, is_set)| is_set.then_some(bit)).sum()
    }

    fn ready_drive(&self, drives: &[impl Drive; 2]) -> Option<usize> {
        self.selected().filter(|&number| self.output_port & MOTOR != 0 && drives[number].is_loaded())
    }

    /// The head is stepped blind from the track that it is believed to be on. Only track 0 can be sensed.
    fn seek(&mut self, drives: &mut [impl Drive; 2]) {
        if let Some(number) = self.ready_drive(drives) {
            let (drive, wanted) = (&mut drives[number], self.parameters[0]);
            let steps = i16::from(wanted) - i16::from(self.special(TRACK_REGISTERS[number]));
            drive.move_head(if wanted == 0 { 0 } else { (i16::from(drive.track()) + steps).clamp(0, 0xFF) as u8 });
            self.set_special(TRACK_REGISTERS[number], wanted);
        }
        self.bytes_moved = 0;
        self.wait(Phase::Searching, SEARCH_TIME);
    }

    fn wait(&mut self, phase: Phase, cycles: u32) {
        (self.phase, self.timer) = (phase, Some(cycles));
    }

    fn end_phase(&mut self, drives: &mut [impl Drive; 2]) {
        match self.phase {
            Phase::Idle => self.output_port &= SIDE,
            Phase::Searching | Phase::Moving => {
                if let Some(result) = self.transfer(drives) {
                    self.status &= !(INTERRUPT | DATA_REQUEST);
                    self.wait(Phase::Ending(result), BYTE_TIME);
                }
            }
            Phase::Ending(result) => {
                self.give_result(result);
                self.status |= INTERRUPT;
                self.wait(Phase::Releasing, RELEASE_TIME);
            }
            Phase::Releasing => self.release(),
        }
    }

    /// Finishes with the byte that was due, if there is one, and goes on to the next. Gives a result if the command ends.
    fn transfer(&mut self, drives: &mut [impl Drive; 2]) -> Option<u8> {
        let Some(number) = self.ready_drive(drives) else { return Some(NOT_READY) };
        let (drive, operation) = (&mut drives[number], self.operation());
        let writes_sectors = matches!(operation, WRITE_DATA | WRITE_DELETED_DATA);
        if drive.is_protected() && (writes_sectors || operation == FORMAT) {
            return Some(WRITE_PROTECTED);
        }
        if self.phase == Phase::Moving {
            if self.status & DATA_REQUEST != 0 {
                return Some(LATE);
            }
            if writes_sectors {
                drive.write(self.side(), self.offset(), self.data);
            }
            self.bytes_moved = self.bytes_moved.saturating_add(1);
            if usize::from(self.bytes_moved).is_multiple_of(SECTOR_BYTES) {
                self.wait(Phase::Searching, SEARCH_TIME);
                return None;
            }
        }
        if usize::from(self.bytes_moved) < self.length() {
            return self.offer_byte(drive);
        }
        if operation == FORMAT {
            (0..TRACK_BYTES).for_each(|offset| drive.write(self.side(), offset, FILLER));
        }
        Some(DONE)
    }

    /// Asks the program to take or give the next byte. Gives a result if the disc has no such byte.
    fn offer_byte(&mut self, drive: &impl Drive) -> Option<u8> {
        let moved = usize::from(self.bytes_moved);
        let byte = if matches!(self.operation(), READ_ID | FORMAT) {
            let id = [drive.track(), 0, (moved / ID_BYTES % TRACK_SECTORS) as u8, 1];
            drive.read(self.side(), 0).map(|_| id[moved % ID_BYTES])
        } else {
            drive.read(self.side(), self.offset()).filter(|_| drive.track() == self.parameters[0])
        };
        let Some(byte) = byte else { return Some(SECTOR_NOT_FOUND) };
        if self.operation() == VERIFY {
            self.bytes_moved += SECTOR_BYTES as u16;
            self.wait(Phase::Searching, SEARCH_TIME);
        } else {
            (self.data, self.status) = (byte, self.status | INTERRUPT | DATA_REQUEST);
            self.wait(Phase::Moving, BYTE_TIME);
        }
        None
    }

    fn side(&self) -> usize {
        usize::from(self.output_port & SIDE != 0)
    }

    /// Where on the track the next byte of a read or a write lies.
    fn offset(&self) -> usize {
        usize::from(self.parameters[1]) * SECTOR_BYTES + usize::from(self.bytes_moved)
    }

    /// How many bytes the command moves. The top three bits of a number of sectors give their size.
    fn length(&self) -> usize {
        let count = usize::from(self.parameters[2]);
        match self.operation() {
            SEEK => 0,
            READ_ID => count * ID_BYTES,
            FORMAT => (count & 0x1F) * ID_BYTES,
            _ => (count & 0x1F) * SECTOR_BYTES,
        }
    }
}
