//! The bus cycles of each kind of instruction, dummy reads and writes included.

use super::Sequence;
use super::registers::{BREAK, INTERRUPT_DISABLE, Registers};

const STACK_PAGE: u16 = 0x0100;
const NMI_VECTOR: u16 = 0xFFFA;
const RESET_VECTOR: u16 = 0xFFFC;
const IRQ_VECTOR: u16 = 0xFFFE;

/// The bus as an instruction sees it. The interrupt lines are as they were at the end of the last cycle.
pub trait Cycles {
    fn read(&mut self, address: u16) -> u8;
    fn read_program(&mut self, address: u16) -> u8;
    fn write(&mut self, address: u16, data: u8);
    fn irq(&mut self) -> bool;
    fn nmi_pending(&self) -> bool;
}

#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    ZeroPage,
    ZeroPageX,
    ZeroPageY,
    Absolute,
    AbsoluteX,
    AbsoluteY,
    IndirectX,
    IndirectY,
}

pub struct Execution<'a, C> {
    pub registers: Registers,
    pub next: Sequence,
    pub bus: &'a mut C,
}

impl<'a, C: Cycles> Execution<'a, C> {
    #[inline(always)]
    pub fn new(registers: Registers, bus: &'a mut C) -> Self {
        Self { registers, next: Sequence::Instruction, bus }
    }

    #[inline(always)]
    pub fn finish(self) -> (Registers, Sequence) {
        (self.registers, self.next)
    }

    #[inline(always)]
    pub fn sequence(&mut self, sequence: Sequence) {
        self.next = Sequence::Instruction;
        match sequence {
            Sequence::Instruction => self.instruction(),
            Sequence::Interrupt => {
                self.idle();
                self.idle();
                self.interrupt(self.registers.status() & !BREAK);
            }
            Sequence::Reset => {
                self.idle();
                self.idle();
                for _ in 0..3 {
                    self.read_stack();
                    self.registers.s = self.registers.s.wrapping_sub(1);
                }
                self.enter(RESET_VECTOR);
            }
            Sequence::Jammed => {
                self.bus.read(0xFFFF);
                self.next = Sequence::Jammed;
            }
        }
    }

    #[inline(always)]
    pub fn implied(&mut self, operation: impl FnOnce(&mut Registers)) {
        self.poll();
        self.idle();
        operation(&mut self.registers);
    }

    #[inline(always)]
    pub fn immediate(&mut self, operation: impl FnOnce(&mut Registers, u8)) {
        self.poll();
        let operand = self.fetch();
        operation(&mut self.registers, operand);
    }

    #[inline(always)]
    pub fn load(&mut self, mode: Mode, operation: impl FnOnce(&mut Registers, u8)) {
        let address = self.address(mode, false);
        self.poll();
        let operand = self.bus.read(address);
        operation(&mut self.registers, operand);
    }

    #[inline(always)]
    pub fn store(&mut self, mode: Mode, value: u8) {
        let address = self.address(mode, true);
        self.poll();
        self.bus.write(address, value);
    }

    #[inline(always)]
    pub fn modify(&mut self, mode: Mode, operation: impl FnOnce(&mut Registers, u8) -> u8) {
        let address = self.address(mode, true);
        let operand = self.bus.read(address);
        self.bus.write(address, operand);
        self.poll();
        let result = operation(&mut self.registers, operand);
        self.bus.write(address, result);
    }

    /// SHA, SHX and SHY, in which the value and the address's high byte fight over an internal bus.
    #[inline(always)]
    pub fn store_masked(&mut self, mode: Mode, value: u8) {
        let index = if mode == Mode::AbsoluteX { self.registers.x } else { self.registers.y };
        let [low, high] = self.address(mode, true).to_le_bytes();
        let crossed = low < index;
        let value = value & high.wrapping_add(u8::from(!crossed));
        self.poll();
        self.bus.write(u16::from_le_bytes([low, if crossed { value } else { high }]), value);
    }

    #[inline(always)]
    pub fn tas(&mut self) {
        self.registers.s = self.registers.a & self.registers.x;
        self.store_masked(Mode::AbsoluteY, self.registers.s);
    }

    /// A taken branch polls again only if it crosses a page.
    #[inline(always)]
    pub fn branch(&mut self, taken: bool) {
        self.poll();
        let offset = self.fetch() as i8;
        if taken {
            self.idle();
            let from = self.registers.pc;
            self.registers.pc = from.wrapping_add_signed(offset.into());
            if (from ^ self.registers.pc) > 0xFF {
                self.poll();
                self.bus.read(in_page_of(from, self.registers.pc));
            }
        }
    }

    #[inline(always)]
    pub fn push_register(&mut self, value: u8) {
        self.idle();
        self.poll();
        self.push(value);
    }

    #[inline(always)]
    pub fn pull_register(&mut self, operation: impl FnOnce(&mut Registers, u8)) {
        self.idle();
        self.read_stack();
        self.poll();
        let value = self.pull();
        operation(&mut self.registers, value);
    }

    #[inline(always)]
    pub fn jmp(&mut self) {
        let low = self.fetch();
        self.poll();
        self.registers.pc = u16::from_le_bytes([low, self.fetch()]);
    }

    #[inline(always)]
    pub fn jmp_indirect(&mut self) {
        let pointer = self.fetch_word();
        let low = self.bus.read(pointer);
        self.poll();
        self.registers.pc = u16::from_le_bytes([low, self.bus.read(in_page_of(pointer, pointer.wrapping_add(1)))]);
    }

    #[inline(always)]
    pub fn jsr(&mut self) {
        let low = self.fetch();
        self.read_stack();
        self.push_pc();
        self.poll();
        self.registers.pc = u16::from_le_bytes([low, self.fetch()]);
    }

    #[inline(always)]
    pub fn rts(&mut self) {
        self.idle();
        self.read_stack();
        let address = u16::from_le_bytes([self.pull(), self.pull()]);
        self.poll();
        self.bus.read(address);
        self.registers.pc = address.wrapping_add(1);
    }

    #[inline(always)]
    pub fn rti(&mut self) {
        self.idle();
        self.read_stack();
        let status = self.pull();
        self.registers.set_status(status);
        let low = self.pull();
        self.poll();
        self.registers.pc = u16::from_le_bytes([low, self.pull()]);
    }

    #[inline(always)]
    pub fn brk(&mut self) {
        self.fetch();
        self.interrupt(self.registers.status());
    }

    #[inline(always)]
    pub fn jam(&mut self) {
        self.idle();
        self.bus.read(0xFFFF);
        self.bus.read(0xFFFE);
        self.bus.read(0xFFFE);
        self.next = Sequence::Jammed;
    }

    /// The last five cycles of BRK, IRQ and NMI. An NMI takes over whichever began.
    #[inline(always)]
    fn interrupt(&mut self, status: u8) {
        self.push_pc();
        let vector = if self.bus.nmi_pending() { NMI_VECTOR } else { IRQ_VECTOR };
        self.push(status);
        self.enter(vector);
    }

    #[inline(always)]
    fn enter(&mut self, vector: u16) {
        self.registers.set_flag(INTERRUPT_DISABLE, true);
        self.registers.pc = u16::from_le_bytes([self.bus.read(vector), self.bus.read(vector + 1)]);
    }

    /// Decides, before an instruction's last cycle, whether an interrupt follows it.
    #[inline(always)]
    fn poll(&mut self) {
        if self.bus.nmi_pending() || self.bus.irq() && !self.registers.interrupts_disabled() {
            self.next = Sequence::Interrupt;
        }
    }

    /// Makes the cycles that find the operand's address.
    #[inline(always)]
    fn address(&mut self, mode: Mode, will_write: bool) -> u16 {
        let Registers { x, y, .. } = self.registers;
        let (base, index) = match mode {
            Mode::ZeroPage => return self.fetch().into(),
            Mode::ZeroPageX => return self.zero_page_indexed(x).into(),
            Mode::ZeroPageY => return self.zero_page_indexed(y).into(),
            Mode::Absolute => return self.fetch_word(),
            Mode::IndirectX => {
                let pointer = self.zero_page_indexed(x);
                return self.read_pointer(pointer);
            }
            Mode::AbsoluteX => (self.fetch_word(), x),
            Mode::AbsoluteY => (self.fetch_word(), y),
            Mode::IndirectY => {
                let pointer = self.fetch();
                (self.read_pointer(pointer), y)
            }
        };
        // The CPU reads before it has carried into the high byte. Only a load that needs no carry keeps that byte.
        let address = base.wrapping_add(index.into());
        if will_write || (base ^ address) > 0xFF {
            self.bus.read(in_page_of(base, address));
        }
        address
    }

    #[inline(always)]
    fn zero_page_indexed(&mut self, index: u8) -> u8 {
        let base = self.fetch();
        self.bus.read(base.into());
        base.wrapping_add(index)
    }

    #[inline(always)]
    fn read_pointer(&mut self, pointer: u8) -> u16 {
        u16::from_le_bytes([self.bus.read(pointer.into()), self.bus.read(pointer.wrapping_add(1).into())])
    }

    #[inline(always)]
    pub fn fetch(&mut self) -> u8 {
        let byte = self.bus.read_program(self.registers.pc);
        self.registers.pc = self.registers.pc.wrapping_add(1);
        byte
    }

    #[inline(always)]
    fn fetch_word(&mut self) -> u16 {
        u16::from_le_bytes([self.fetch(), self.fetch()])
    }

    /// Reads the next byte of the program and drops it.
    #[inline(always)]
    fn idle(&mut self) {
        self.bus.read_program(self.registers.pc);
    }

    #[inline(always)]
    fn read_stack(&mut self) -> u8 {
        self.bus.read(STACK_PAGE | u16::from(self.registers.s))
    }

    #[inline(always)]
    fn pull(&mut self) -> u8 {
        self.registers.s = self.registers.s.wrapping_add(1);
        self.read_stack()
    }

    #[inline(always)]
    fn push(&mut self, value: u8) {
        self.bus.write(STACK_PAGE | u16::from(self.registers.s), value);
        self.registers.s = self.registers.s.wrapping_sub(1);
    }

    #[inline(always)]
    fn push_pc(&mut self) {
        let [low, high] = self.registers.pc.to_le_bytes();
        self.push(high);
        self.push(low);
    }
}

#[inline(always)]
fn in_page_of(page: u16, address: u16) -> u16 {
    page & 0xFF00 | address & 0x00FF
}
