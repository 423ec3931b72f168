//! The view of an Atom's memory through which BASIC's state is read.

/// Memory that can be read without side effects. A function from an address to a byte is one.
pub trait Memory {
    fn peek(&self, address: u16) -> u8;

    /// Two bytes, low byte first.
    fn peek_word(&self, address: u16) -> u16 {
        u16::from_le_bytes([self.peek(address), self.peek(address.wrapping_add(1))])
    }
}

impl<F: Fn(u16) -> u8> Memory for F {
    fn peek(&self, address: u16) -> u8 {
        self(address)
    }
}
