//! The 8255 parallel interface in mode 0. The strobed modes 1 and 2 are left out: their bits are ignored.

use crate::chips::saved_fields;

pub const PORT_A: usize = 0;
pub const PORT_B: usize = 1;
pub const PORT_C: usize = 2;
pub const CONTROL: usize = 3;

const MODE_WORD: u8 = 0x80;
const A_IS_INPUT: u8 = 0x10;
const C_HIGH_IS_INPUT: u8 = 0x08;
const B_IS_INPUT: u8 = 0x02;
const C_LOW_IS_INPUT: u8 = 0x01;

#[derive(Clone, Debug, PartialEq)]
pub struct I8255 {
    latches: [u8; 3],
    /// A 1 for each line that is an output.
    outputs: [u8; 3],
}

saved_fields!(I8255 { latches, outputs });

impl I8255 {
    /// The chip just after this mode word, which clears every latch.
    pub fn with_mode(word: u8) -> Self {
        let lines = |input: u8, lines: u8| if word & input == 0 { lines } else { 0 };
        let port_c = lines(C_HIGH_IS_INPUT, 0xF0) | lines(C_LOW_IS_INPUT, 0x0F);
        Self { latches: [0; 3], outputs: [lines(A_IS_INPUT, 0xFF), lines(B_IS_INPUT, 0xFF), port_c] }
    }

    /// The levels on a port's lines, given what drives them from outside. This is also what a read gives.
    #[inline(always)]
    pub fn pins(&self, port: usize, outside: u8) -> u8 {
        self.latches[port] & self.outputs[port] | outside & !self.outputs[port]
    }

    /// A 1 for each line of the port that is an output.
    pub fn directions(&self, port: usize) -> u8 {
        self.outputs[port]
    }

    /// Whether this write sets the directions, and not a port or one bit of port C.
    pub fn is_mode_word(register: usize, data: u8) -> bool {
        register == CONTROL && data & MODE_WORD != 0
    }

    #[inline(always)]
    pub fn write(&mut self, register: usize, data: u8) {
        if let Some(latch) = self.latches.get_mut(register) {
            *latch = data;
        } else if Self::is_mode_word(register, data) {
            *self = Self::with_mode(data);
        } else {
            let bit = data >> 1 & 7;
            self.latches[PORT_C] = self.latches[PORT_C] & !(1 << bit) | (data & 1) << bit;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_direction_bit_rules_its_own_lines() {
        for (word, expected) in [
            (0x80, [0x00, 0x00, 0x00]),
            (0x90, [0xFF, 0x00, 0x00]),
            (0x82, [0x00, 0xFF, 0x00]),
            (0x88, [0x00, 0x00, 0xF0]),
            (0x81, [0x00, 0x00, 0x0F]),
        ] {
            let chip = I8255::with_mode(word);
            assert_eq!([PORT_A, PORT_B, PORT_C].map(|port| chip.pins(port, 0xFF)), expected, "mode word {word:02X}");
        }
    }

    #[test]
    fn a_mode_word_clears_the_outputs() {
        let mut chip = I8255::with_mode(0x8A);
        chip.write(PORT_A, 0xF3);
        assert_eq!(chip.pins(PORT_A, 0), 0xF3);
        chip.write(CONTROL, 0x8A);
        assert_eq!(chip.pins(PORT_A, 0xFF), 0);
    }

    #[test]
    fn a_bit_command_moves_one_line_of_port_c() {
        let mut chip = I8255::with_mode(0x80);
        chip.write(PORT_C, 0x0F);
        chip.write(CONTROL, 0x74);
        chip.write(CONTROL, 0x0F);
        assert_eq!(chip.pins(PORT_C, 0), 0x8B);
    }
}
