//! The shift register. Its clock idles high; it shifts out as the clock falls and in as it rises.

use crate::chips::saved_fields;

const EDGES_IN_A_SHIFT: u8 = 16;

/// Bits 4 to 2 of ACR.
#[derive(Clone, Copy)]
pub struct ShiftMode(pub u8);

impl ShiftMode {
    pub fn is_off(self) -> bool {
        self.0 == 0b000
    }

    pub fn uses_timer2(self) -> bool {
        matches!(self.0, 0b001 | 0b100 | 0b101)
    }

    fn uses_cpu_clock(self) -> bool {
        self.0 & 0b011 == 0b010
    }

    fn uses_cb1(self) -> bool {
        self.0 & 0b011 == 0b011
    }

    fn shifts_out(self) -> bool {
        self.0 & 0b100 != 0
    }

    fn is_endless(self) -> bool {
        self.0 == 0b100
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Shifter {
    pub register: u8,
    edges_left: u8,
    /// Edges on their way, a bit for each coming cycle with the next in bit 0.
    coming_edges: u8,
    last_bit_out: bool,
}

saved_fields!(Shifter { register, edges_left, coming_edges, last_bit_out });

impl Shifter {
    pub fn start(&mut self, mode: ShiftMode) {
        if self.edges_left == 0 && !mode.is_off() {
            self.edges_left = EDGES_IN_A_SHIFT;
        }
    }

    pub fn stop(&mut self) {
        (self.edges_left, self.coming_edges) = (0, 0);
    }

    /// Whether the register or timer 2 needs every tick.
    pub fn is_busy(&self, mode: ShiftMode) -> bool {
        self.coming_edges != 0 || mode.uses_timer2() || mode.uses_cpu_clock() && self.edges_left > 0
    }

    /// Returns whether a shift has just ended.
    pub fn tick(&mut self, mode: ShiftMode, timer2_expired: bool, cb2: bool) -> bool {
        let ended = self.coming_edges & 1 != 0 && self.edge(mode, !self.clock(), cb2);
        self.coming_edges >>= 1;
        if timer2_expired {
            self.coming_edges |= 0b10;
        } else if mode.uses_cpu_clock() && self.edges_left > 0 {
            self.coming_edges |= 0b01;
        }
        ended
    }

    /// CB1 has been moved from outside. Returns whether a shift has just ended.
    pub fn outside_edge(&mut self, mode: ShiftMode, rising: bool, cb2: bool) -> bool {
        mode.uses_cb1() && self.edge(mode, rising, cb2)
    }

    /// The level of CB1, if the register drives it.
    pub fn clock_output(&self, mode: ShiftMode) -> Option<bool> {
        (!mode.is_off() && !mode.uses_cb1()).then_some(self.clock())
    }

    /// The level of CB2, if the register drives it.
    pub fn data_output(&self, mode: ShiftMode) -> Option<bool> {
        mode.shifts_out().then_some(self.last_bit_out)
    }

    fn clock(&self) -> bool {
        self.edges_left.is_multiple_of(2)
    }

    fn edge(&mut self, mode: ShiftMode, rising: bool, cb2: bool) -> bool {
        if self.edges_left == 0 {
            return false;
        }
        if mode.shifts_out() && !rising {
            self.last_bit_out = self.register & 0x80 != 0;
            self.register = self.register.rotate_left(1);
        } else if !mode.shifts_out() && rising {
            self.register = self.register << 1 | u8::from(cb2);
        }
        self.edges_left -= 1;
        if mode.is_endless() {
            self.start(mode);
        }
        self.edges_left == 0
    }
}
