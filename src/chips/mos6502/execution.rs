//! The bus cycles of each kind of instruction, dummy reads and writes included.
//!
//! For speed all of it is inlined into one loop. Operations are function pointers, since their `inline(always)` is
//! obeyed where that of a generic function's is not.

use serde::{Deserialize, Serialize};

use super::bus::{Bus, NmiLatch, NmiPhase};
use super::registers::{BREAK, INTERRUPT_DISABLE, Registers};

const STACK_PAGE: u16 = 0x0100;
const NMI_VECTOR: u16 = 0xFFFA;
const RESET_VECTOR: u16 = 0xFFFC;
const IRQ_VECTOR: u16 = 0xFFFE;
/// Marks an access that the bus may decline. An instruction that has one gives `None` then.
const ANYWHERE: bool = true;

/// A run of cycles that the CPU makes as a unit. Saved states number them in this order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Sequence {
    #[default]
    Instruction,
    Interrupt,
    Reset,
    /// The endless read after a jam opcode.
    Jammed,
}

/// An addressing mode.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Implied,
    Accumulator,
    Immediate,
    ZeroPage,
    ZeroPageX,
    ZeroPageY,
    Absolute,
    AbsoluteX,
    AbsoluteY,
    Indirect,
    IndirectX,
    IndirectY,
    Relative,
}

impl Mode {
    /// The bytes of an instruction, with its opcode.
    pub fn length(self) -> u16 {
        match self {
            Self::Implied | Self::Accumulator => 1,
            Self::Absolute | Self::AbsoluteX | Self::AbsoluteY | Self::Indirect => 3,
            _ => 2,
        }
    }

    /// Whether the operand is neither in the instruction itself nor in page zero.
    #[inline(always)]
    fn is_anywhere(self) -> bool {
        !matches!(self, Self::Immediate | Self::ZeroPage | Self::ZeroPageX | Self::ZeroPageY)
    }
}

pub struct Execution<'a, B> {
    /// PC is held apart, so that it can stay in a host register while the rest are in memory.
    pub pc: u16,
    pub registers: &'a mut Registers,
    pub has_moved_stack: bool,
    pub next: Sequence,
    nmi: &'a mut NmiLatch,
    nmi_phase: NmiPhase,
    pub bus: &'a mut B,
}

impl<'a, B: Bus> Execution<'a, B> {
    #[inline(always)]
    pub fn new(registers: &'a mut Registers, nmi: &'a mut NmiLatch, bus: &'a mut B) -> Self {
        let (next, nmi_phase) = (Sequence::Instruction, NmiPhase::Sampling);
        Self { pc: registers.pc, registers, has_moved_stack: false, next, nmi, nmi_phase, bus }
    }

    /// Puts PC back, and returns the sequence that comes next.
    #[inline(always)]
    pub fn finish(self) -> Sequence {
        self.registers.pc = self.pc;
        self.next
    }

    /// Makes a sequence that is not an instruction.
    #[inline(always)]
    pub fn special_sequence(&mut self, sequence: Sequence) {
        match sequence {
            Sequence::Instruction => {}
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
                    self.moving_stack().registers.s = self.registers.s.wrapping_sub(1);
                }
                self.enter(RESET_VECTOR);
            }
            Sequence::Jammed => {
                self.read_near(0xFFFF);
                self.next = Sequence::Jammed;
            }
        }
    }

    /// Comes before anything that changes S.
    #[inline(always)]
    pub fn moving_stack(&mut self) -> &mut Self {
        self.has_moved_stack = true;
        self
    }

    #[inline(always)]
    pub fn implied(&mut self, operation: fn(&mut Registers)) {
        self.poll();
        self.idle();
        operation(self.registers);
    }

    #[inline(always)]
    pub fn load(&mut self, mode: Mode, operation: fn(&mut Registers, u8)) -> Option<()> {
        let address = self.address(mode, false)?;
        self.poll();
        let operand = self.read(address, mode.is_anywhere())?;
        operation(self.registers, operand);
        Some(())
    }

    #[inline(always)]
    pub fn store(&mut self, mode: Mode, value: u8) -> Option<()> {
        let address = self.address(mode, true)?;
        self.poll();
        self.write(address, value, mode.is_anywhere())
    }

    #[inline(always)]
    pub fn modify(&mut self, mode: Mode, operation: fn(&mut Registers, u8) -> u8) -> Option<()> {
        if mode == Mode::Accumulator {
            self.implied(|_| {});
            let operand = self.registers.a;
            self.registers.a = operation(self.registers, operand);
            return Some(());
        }
        let address = self.address(mode, true)?;
        let operand = self.read(address, mode.is_anywhere())?;
        self.write(address, operand, mode.is_anywhere())?;
        self.poll();
        let result = operation(&mut { *self.registers }, operand);
        self.write(address, result, mode.is_anywhere())?;
        // The registers change only once the bus has taken the write.
        operation(self.registers, operand);
        Some(())
    }

    /// SHA, SHX and SHY, in which the value and the address's high byte fight over an internal bus.
    #[inline(always)]
    pub fn store_masked(&mut self, mode: Mode, value: u8) -> Option<()> {
        let index = if mode == Mode::AbsoluteX { self.registers.x } else { self.registers.y };
        let [low, high] = self.address(mode, true)?.to_le_bytes();
        let crossed = low < index;
        let value = value & high.wrapping_add(u8::from(!crossed));
        self.poll();
        self.write(u16::from_le_bytes([low, if crossed { value } else { high }]), value, ANYWHERE)
    }

    #[inline(always)]
    pub fn tas(&mut self) -> Option<()> {
        let value = self.registers.a & self.registers.x;
        self.store_masked(Mode::AbsoluteY, value).map(|()| self.moving_stack().registers.s = value)
    }

    /// A taken branch polls again only if it crosses a page.
    #[inline(always)]
    pub fn branch(&mut self, taken: bool) -> Option<()> {
        self.poll();
        let offset = self.fetch() as i8;
        if taken {
            self.idle();
            let from = self.pc;
            self.pc = from.wrapping_add_signed(offset.into());
            if (from ^ self.pc) > 0xFF {
                self.poll();
                self.read(in_page_of(from, self.pc), ANYWHERE)?;
            }
        }
        Some(())
    }

    #[inline(always)]
    pub fn push_register(&mut self, value: u8) {
        self.idle();
        self.poll();
        self.push(value);
    }

    #[inline(always)]
    pub fn pull_register(&mut self, operation: fn(&mut Registers, u8)) {
        self.idle();
        self.read_stack();
        self.poll();
        let value = self.pull();
        operation(self.registers, value);
    }

    #[inline(always)]
    pub fn jmp(&mut self) {
        let low = self.fetch();
        self.finish_jump(low);
    }

    #[inline(always)]
    fn finish_jump(&mut self, low: u8) {
        self.poll();
        let from = self.pc;
        self.pc = u16::from_le_bytes([low, self.fetch()]);
        self.bus.jumped(from, self.pc, false);
    }

    #[inline(always)]
    pub fn jmp_indirect(&mut self) -> Option<()> {
        let pointer = self.fetch_word();
        let low = self.read(pointer, ANYWHERE)?;
        self.poll();
        let from = self.pc.wrapping_sub(1);
        self.pc = u16::from_le_bytes([low, self.read(in_page_of(pointer, pointer.wrapping_add(1)), ANYWHERE)?]);
        self.bus.jumped(from, self.pc, true);
        Some(())
    }

    #[inline(always)]
    pub fn jsr(&mut self) {
        let low = self.fetch();
        self.read_stack();
        self.push_pc();
        self.finish_jump(low);
    }

    #[inline(always)]
    pub fn rts(&mut self) -> Option<()> {
        self.idle();
        self.read_stack();
        let s = self.registers.s;
        let address =
            u16::from_le_bytes([self.read_stack_at(s.wrapping_add(1)), self.read_stack_at(s.wrapping_add(2))]);
        self.poll();
        self.read(address, ANYWHERE)?;
        (self.pc, self.moving_stack().registers.s) = (address.wrapping_add(1), s.wrapping_add(2));
        Some(())
    }

    #[inline(always)]
    pub fn cli(&mut self) -> Option<()> {
        self.bus.try_unmask()?;
        self.implied(|r| r.set_flag(INTERRUPT_DISABLE, false));
        Some(())
    }

    #[inline(always)]
    pub fn plp(&mut self) -> Option<()> {
        self.bus.try_unmask()?;
        self.pull_register(Registers::set_status);
        Some(())
    }

    #[inline(always)]
    pub fn rti(&mut self) -> Option<()> {
        self.bus.try_unmask()?;
        self.idle();
        self.read_stack();
        let status = self.pull();
        self.registers.set_status(status);
        let low = self.pull();
        self.poll();
        self.pc = u16::from_le_bytes([low, self.pull()]);
        Some(())
    }

    #[inline(always)]
    pub fn brk(&mut self) {
        self.fetch();
        self.interrupt(self.registers.status());
    }

    #[inline(always)]
    pub fn jam(&mut self) {
        self.idle();
        self.read_near(0xFFFF);
        self.read_near(0xFFFE);
        self.read_near(0xFFFE);
        self.next = Sequence::Jammed;
    }

    /// The last five cycles of BRK, IRQ and NMI. An NMI takes over whichever began.
    #[inline(always)]
    fn interrupt(&mut self, status: u8) {
        self.push_pc();
        let is_nmi = B::CAN_INTERRUPT && self.nmi.is_pending;
        self.nmi_phase = if is_nmi { NmiPhase::Sampling } else { NmiPhase::Blind };
        self.push(status);
        self.nmi_phase = if is_nmi { NmiPhase::Clearing } else { NmiPhase::Blind };
        self.enter(if is_nmi { NMI_VECTOR } else { IRQ_VECTOR });
    }

    #[inline(always)]
    fn enter(&mut self, vector: u16) {
        self.registers.set_flag(INTERRUPT_DISABLE, true);
        let low = self.read_near(vector);
        self.nmi_phase = NmiPhase::Sampling;
        self.pc = u16::from_le_bytes([low, self.read_near(vector + 1)]);
    }

    /// Decides, before an instruction's last cycle, whether an interrupt follows it.
    #[inline(always)]
    fn poll(&mut self) {
        if B::CAN_INTERRUPT && self.nmi.is_pending || self.bus.irq() && !self.registers.interrupts_disabled() {
            self.next = Sequence::Interrupt;
        }
    }

    /// Makes the cycles that find the operand's address.
    #[inline(always)]
    fn address(&mut self, mode: Mode, will_write: bool) -> Option<u16> {
        let Registers { x, y, .. } = *self.registers;
        let (base, index) = match mode {
            Mode::Implied | Mode::Accumulator | Mode::Indirect | Mode::Relative => unreachable!("it has no operand"),
            Mode::Immediate => return Some(self.advance_pc()),
            Mode::ZeroPage => return Some(self.fetch().into()),
            Mode::ZeroPageX => return Some(self.zero_page_indexed(x).into()),
            Mode::ZeroPageY => return Some(self.zero_page_indexed(y).into()),
            Mode::Absolute => return Some(self.fetch_word()),
            Mode::IndirectX => {
                let pointer = self.zero_page_indexed(x);
                return Some(self.read_pointer(pointer));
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
            self.read(in_page_of(base, address), ANYWHERE)?;
        }
        Some(address)
    }

    #[inline(always)]
    fn zero_page_indexed(&mut self, index: u8) -> u8 {
        let base = self.fetch();
        self.read_near(base.into());
        base.wrapping_add(index)
    }

    #[inline(always)]
    fn read_pointer(&mut self, pointer: u8) -> u16 {
        u16::from_le_bytes([self.read_near(pointer.into()), self.read_near(pointer.wrapping_add(1).into())])
    }

    #[inline(always)]
    pub fn fetch(&mut self) -> u8 {
        let address = self.advance_pc();
        self.read_near(address)
    }

    /// Moves PC on by one, and returns where it was.
    #[inline(always)]
    fn advance_pc(&mut self) -> u16 {
        let address = self.pc;
        self.pc = address.wrapping_add(1);
        address
    }

    /// A read of page zero, the stack, the vectors or the instruction's own bytes, which no bus declines.
    #[inline(always)]
    pub fn read_near(&mut self, address: u16) -> u8 {
        self.read(address, false).unwrap_or(0)
    }

    #[inline(always)]
    fn read(&mut self, address: u16, is_anywhere: bool) -> Option<u8> {
        let data = if is_anywhere { self.bus.try_read(address)? } else { self.bus.read(address) };
        self.sample_nmi();
        Some(data)
    }

    #[inline(always)]
    fn write(&mut self, address: u16, data: u8, is_anywhere: bool) -> Option<()> {
        if is_anywhere {
            self.bus.try_write(address, data)?;
        } else {
            self.bus.write(address, data);
        }
        self.sample_nmi();
        Some(())
    }

    #[inline(always)]
    fn sample_nmi(&mut self) {
        if B::CAN_INTERRUPT {
            self.nmi.sample(self.bus.nmi(), self.nmi_phase);
        }
    }

    #[inline(always)]
    fn fetch_word(&mut self) -> u16 {
        u16::from_le_bytes([self.fetch(), self.fetch()])
    }

    /// Reads the next byte of the program and drops it.
    #[inline(always)]
    fn idle(&mut self) {
        self.read_near(self.pc);
    }

    #[inline(always)]
    fn read_stack(&mut self) -> u8 {
        self.read_stack_at(self.registers.s)
    }

    #[inline(always)]
    fn read_stack_at(&mut self, s: u8) -> u8 {
        self.read_near(STACK_PAGE | u16::from(s))
    }

    #[inline(always)]
    fn pull(&mut self) -> u8 {
        self.moving_stack().registers.s = self.registers.s.wrapping_add(1);
        self.read_stack()
    }

    #[inline(always)]
    fn push(&mut self, value: u8) {
        self.write(STACK_PAGE | u16::from(self.registers.s), value, false);
        self.moving_stack().registers.s = self.registers.s.wrapping_sub(1);
    }

    #[inline(always)]
    fn push_pc(&mut self) {
        let [low, high] = self.pc.to_le_bytes();
        self.push(high);
        self.push(low);
    }
}

#[inline(always)]
fn in_page_of(page: u16, address: u16) -> u16 {
    page & 0xFF00 | address & 0x00FF
}
