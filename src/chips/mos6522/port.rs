//! One side of the chip: eight lines, and the two control lines (CA1 and CA2, or CB1 and CB2).

use smart_default::SmartDefault;

use crate::chips::saved_fields;

// The port's half of PCR.
const LINE1_RISING: u8 = 0b0001;
const LINE2_INDEPENDENT: u8 = 0b0010;
const LINE2_RISING: u8 = 0b0100;
const LINE2_IS_OUTPUT: u8 = 0b1000;
const LINE2_MODE: u8 = 0b1110;
const HANDSHAKE: u8 = 0b1000;
const PULSE: u8 = 0b1010;
const LOW: u8 = 0b1100;
const HIGH: u8 = 0b1110;

#[derive(Clone, Debug, PartialEq, SmartDefault)]
pub struct Port {
    pub output: u8,
    pub direction: u8,
    #[default(0xFF)]
    pub input: u8,
    #[default(0xFF)]
    latched: u8,
    /// Its half of PCR.
    pub control: u8,
    #[default(true)]
    pub line1: bool,
    #[default(true)]
    pub line2_input: bool,
    /// Line 2 is low for a handshake or a pulse.
    strobing: bool,
}

saved_fields!(Port { output, direction, input, latched, control, line1, line2_input, strobing });

impl Port {
    pub fn pins(&self) -> u8 {
        self.read_mixed(false)
    }

    /// A read of port A.
    pub fn read_pins(&self, latching: bool) -> u8 {
        if latching { self.latched } else { self.pins() }
    }

    /// A read of port B, whose outputs always come from the register.
    pub fn read_mixed(&self, latching: bool) -> u8 {
        self.output & self.direction | if latching { self.latched } else { self.input } & !self.direction
    }

    pub fn set_control(&mut self, control: u8) {
        self.strobing &= (control ^ self.control) & LINE2_MODE == 0;
        self.control = control;
    }

    pub fn line2(&self) -> bool {
        match self.control & LINE2_MODE {
            HANDSHAKE | PULSE => !self.strobing,
            LOW => false,
            HIGH => true,
            _ => self.line2_input,
        }
    }

    /// Whether an access to the port leaves line 2's flag alone.
    pub fn line2_is_independent(&self) -> bool {
        self.control & (LINE2_IS_OUTPUT | LINE2_INDEPENDENT) == LINE2_INDEPENDENT
    }

    pub fn handshake(&mut self) {
        self.strobing = matches!(self.control & LINE2_MODE, HANDSHAKE | PULSE);
    }

    pub fn is_pulsing(&self) -> bool {
        self.strobing && self.control & LINE2_MODE == PULSE
    }

    pub fn end_pulse(&mut self) {
        self.strobing &= !self.is_pulsing();
    }

    /// Returns whether this is the active edge.
    pub fn drive_line1(&mut self, level: bool) -> bool {
        let active = level != self.line1 && level == (self.control & LINE1_RISING != 0);
        self.line1 = level;
        if active {
            self.latched = self.pins();
            self.strobing = self.is_pulsing();
        }
        active
    }

    /// Returns whether the line is an input and this is its active edge.
    pub fn drive_line2(&mut self, level: bool) -> bool {
        let active = level != self.line2_input && level == (self.control & LINE2_RISING != 0);
        self.line2_input = level;
        active && self.control & LINE2_IS_OUTPUT == 0
    }
}
