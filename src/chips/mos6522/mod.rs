//! The 6522 versatile interface adapter, whole: ports, latching, handshakes, both timers and the shift register.
//!
//! [`Via::tick`] defines a cycle; the CPU's access comes after it. [`Via::advance`] gives the same result for many
//! cycles, and passes over those in which only the counters move.

mod port;
mod shifter;
#[cfg(test)]
mod tests;
mod timers;

use port::Port;
use shifter::{ShiftMode, Shifter};
use timers::{Timer1, Timer2};

use super::saved_fields;

pub const ORB: u8 = 0x0;
pub const ORA: u8 = 0x1;
pub const DDRB: u8 = 0x2;
pub const DDRA: u8 = 0x3;
pub const T1C_L: u8 = 0x4;
pub const T1C_H: u8 = 0x5;
pub const T1L_L: u8 = 0x6;
pub const T1L_H: u8 = 0x7;
pub const T2C_L: u8 = 0x8;
pub const T2C_H: u8 = 0x9;
pub const SR: u8 = 0xA;
pub const ACR: u8 = 0xB;
pub const PCR: u8 = 0xC;
pub const IFR: u8 = 0xD;
pub const IER: u8 = 0xE;

// Bits of IFR and IER.
const CA2_FLAG: u8 = 0x01;
const CA1_FLAG: u8 = 0x02;
const SR_FLAG: u8 = 0x04;
const CB2_FLAG: u8 = 0x08;
const CB1_FLAG: u8 = 0x10;
const T2_FLAG: u8 = 0x20;
const T1_FLAG: u8 = 0x40;
const ANY_FLAG: u8 = 0x80;

// Bits of ACR.
const LATCH_A: u8 = 0x01;
const LATCH_B: u8 = 0x02;
const T2_COUNTS_PULSES: u8 = 0x20;
const T1_FREE_RUNS: u8 = 0x40;
const T1_ON_PB7: u8 = 0x80;

const PB6: u8 = 0x40;
const PB7: u8 = 0x80;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Via {
    a: Port,
    b: Port,
    timer1: Timer1,
    timer2: Timer2,
    shifter: Shifter,
    acr: u8,
    ifr: u8,
    ier: u8,
    /// The flags of time-outs in this very cycle, which an access cannot clear.
    fresh_flags: u8,
}

saved_fields!(Via { a, b, timer1, timer2, shifter, acr, ifr, ier, fresh_flags });

impl Via {
    /// Leaves the counters, their latches and the shift register alone.
    pub fn reset(&mut self) {
        for register in [ORB, ORA, DDRB, DDRA, ACR, PCR] {
            self.write(register, 0);
        }
        (self.ifr, self.ier, self.timer1.armed, self.timer2.armed) = (0, 0, false, false);
    }

    #[inline]
    pub fn irq(&self) -> bool {
        self.ifr & self.ier != 0
    }

    /// One cycle of the clock.
    pub fn tick(&mut self) {
        self.fresh_flags = 0;
        if self.timer1.tick() {
            self.fresh_flags |= T1_FLAG;
            self.timer1.armed = self.acr & T1_FREE_RUNS != 0;
            self.timer1.output = !self.timer1.output || self.acr & T1_ON_PB7 == 0;
        }
        let mode = self.shift_mode();
        if self.timer2.tick(mode.uses_timer2()) {
            self.fresh_flags |= T2_FLAG;
        }
        self.timer2.counts_pulses = self.acr & T2_COUNTS_PULSES != 0;
        if self.shifter.tick(mode, self.timer2.low_byte_expired, self.b.line2_input) {
            self.ifr |= SR_FLAG;
        }
        self.ifr |= self.fresh_flags;
        self.a.end_pulse();
        self.b.end_pulse();
    }

    /// The same as that many ticks.
    pub fn advance(&mut self, mut cycles: u64) {
        while cycles > 0 {
            let quiet = self.quiet_cycles().min(cycles);
            if quiet == 0 {
                self.tick();
                cycles -= 1;
            } else {
                self.fresh_flags = 0;
                self.timer1.pass(quiet);
                self.timer2.pass(quiet);
                cycles -= quiet;
            }
        }
    }

    /// IRQ is sure to stay high for this many cycles, unless the chip is accessed or an input moves.
    pub fn cycles_without_irq(&self) -> u64 {
        if self.ier & (T1_FLAG | T2_FLAG | SR_FLAG) == 0 { u64::MAX } else { self.quiet_cycles() }
    }

    /// How many ticks from now will do nothing but move the counters.
    #[inline]
    pub fn quiet_cycles(&self) -> u64 {
        let changing_mode = self.timer2.counts_pulses != (self.acr & T2_COUNTS_PULSES != 0);
        if changing_mode || self.shifter.is_busy(self.shift_mode()) || self.a.is_pulsing() || self.b.is_pulsing() {
            return 0;
        }
        self.timer1.quiet_cycles().min(self.timer2.quiet_cycles())
    }

    /// What a read would give, without its side effects.
    pub fn peek(&self, register: u8) -> u8 {
        match register {
            ORB => self.with_pb7(self.b.read_mixed(self.acr & LATCH_B != 0)),
            DDRB => self.b.direction,
            DDRA => self.a.direction,
            T1C_L => self.timer1.counter.to_le_bytes()[0],
            T1C_H => self.timer1.counter.to_le_bytes()[1],
            T1L_L => self.timer1.latch[0],
            T1L_H => self.timer1.latch[1],
            T2C_L => self.timer2.counter.to_le_bytes()[0],
            T2C_H => self.timer2.counter.to_le_bytes()[1],
            SR => self.shifter.register,
            ACR => self.acr,
            PCR => self.b.control << 4 | self.a.control,
            IFR => self.ifr | if self.irq() { ANY_FLAG } else { 0 },
            IER => self.ier | ANY_FLAG,
            _ => self.a.read_pins(self.acr & LATCH_A != 0),
        }
    }

    pub fn read(&mut self, register: u8) -> u8 {
        let data = self.peek(register);
        match register {
            ORB => self.clear_b_flags(),
            ORA => self.access_a(),
            T1C_L => self.clear(T1_FLAG),
            T2C_L => self.clear(T2_FLAG),
            SR => self.start_shift(),
            _ => {}
        }
        data
    }

    pub fn write(&mut self, register: u8, data: u8) {
        match register {
            ORB => {
                self.change_port_b(|port| port.output = data);
                self.clear_b_flags();
                self.b.handshake();
            }
            ORA => {
                self.a.output = data;
                self.access_a();
            }
            DDRB => self.change_port_b(|port| port.direction = data),
            DDRA => self.a.direction = data,
            T1C_L | T1L_L => self.timer1.latch[0] = data,
            T1C_H | T1L_H => {
                self.timer1.latch[1] = data;
                self.clear(T1_FLAG);
                if register == T1C_H {
                    self.timer1.start();
                    self.timer1.output = self.acr & T1_ON_PB7 == 0;
                }
            }
            T2C_L => self.timer2.latch = data,
            T2C_H => {
                self.clear(T2_FLAG);
                self.timer2.start(data);
            }
            SR => {
                self.shifter.register = data;
                self.start_shift();
            }
            ACR => self.write_acr(data),
            PCR => {
                self.a.set_control(data & 0x0F);
                self.b.set_control(data >> 4);
            }
            IFR => self.clear(data),
            IER if data & ANY_FLAG != 0 => self.ier |= data & !ANY_FLAG,
            IER => self.ier &= !data,
            _ => self.a.output = data,
        }
    }

    pub fn port_a(&self) -> u8 {
        self.a.pins()
    }

    pub fn port_b(&self) -> u8 {
        self.with_pb7(self.b.pins())
    }

    pub fn ca2(&self) -> bool {
        self.a.line2()
    }

    pub fn cb1(&self) -> bool {
        self.shifter.clock_output(self.shift_mode()).unwrap_or(self.b.line1)
    }

    pub fn cb2(&self) -> bool {
        self.shifter.data_output(self.shift_mode()).unwrap_or(self.b.line2())
    }

    /// Drives the lines of port A that are inputs. One that nothing drives is 1.
    pub fn drive_port_a(&mut self, levels: u8) {
        self.a.input = levels;
    }

    pub fn drive_port_b(&mut self, levels: u8) {
        self.change_port_b(|port| port.input = levels);
    }

    pub fn drive_ca1(&mut self, level: bool) {
        self.ifr |= if self.a.drive_line1(level) { CA1_FLAG } else { 0 };
    }

    pub fn drive_ca2(&mut self, level: bool) {
        self.ifr |= if self.a.drive_line2(level) { CA2_FLAG } else { 0 };
    }

    pub fn drive_cb1(&mut self, level: bool) {
        let mode = self.shift_mode();
        if level != self.b.line1 && self.shifter.outside_edge(mode, level, self.b.line2_input) {
            self.ifr |= SR_FLAG;
        }
        self.ifr |= if self.b.drive_line1(level) { CB1_FLAG } else { 0 };
    }

    pub fn drive_cb2(&mut self, level: bool) {
        self.ifr |= if self.b.drive_line2(level) { CB2_FLAG } else { 0 };
    }

    fn write_acr(&mut self, data: u8) {
        self.acr = data;
        if self.fresh_flags & T1_FLAG != 0 && data & T1_FREE_RUNS == 0 {
            self.timer1.armed = false;
        }
        self.timer1.output |= data & T1_ON_PB7 == 0;
        if self.shift_mode().is_off() {
            self.shifter.stop();
            self.clear(SR_FLAG);
        }
    }

    fn change_port_b(&mut self, change: impl FnOnce(&mut Port)) {
        let before = self.b.pins();
        change(&mut self.b);
        if before & !self.b.pins() & PB6 != 0 && self.timer2.count_pulse() {
            self.ifr |= T2_FLAG;
        }
    }

    fn with_pb7(&self, port: u8) -> u8 {
        if self.acr & T1_ON_PB7 == 0 { port } else { port & !PB7 | u8::from(self.timer1.output) << 7 }
    }

    fn access_a(&mut self) {
        self.clear(CA1_FLAG | if self.a.line2_is_independent() { 0 } else { CA2_FLAG });
        self.a.handshake();
    }

    fn clear_b_flags(&mut self) {
        self.clear(CB1_FLAG | if self.b.line2_is_independent() { 0 } else { CB2_FLAG });
    }

    fn start_shift(&mut self) {
        self.clear(SR_FLAG);
        self.shifter.start(self.shift_mode());
    }

    fn clear(&mut self, flags: u8) {
        self.ifr &= !flags | self.fresh_flags;
    }

    fn shift_mode(&self) -> ShiftMode {
        ShiftMode(self.acr >> 2 & 7)
    }
}
