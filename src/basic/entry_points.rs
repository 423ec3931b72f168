//! The addresses in the ROMs that are the same in our firmware as in Acorn's.

/// The firmware's builder writes a line for each address that the sources fix: four hexadecimal digits and a name.
const FIXED: &str = include_str!("../../roms/fixed.txt");

/// These end in the prompt, or in another program: NEW, END, RUN and reset.
const WAYS_OUT: [u16; 10] = [0xC2B2, 0xC2B6, 0xC2CA, 0xC2CF, 0xC2D5, 0xC2F2, 0xCD98, 0xCD9B, 0xCE86, 0xFF3F];

/// Whether the address is in BASIC, floating point or the operating system.
pub fn is_in_firmware(address: u16) -> bool {
    matches!(address, 0xC000..0xE000 | 0xF000..)
}

/// Whether our firmware has at this address what a program written for Acorn's expects.
pub fn is_fixed(address: u16) -> bool {
    FIXED.contains(&format!("{address:04X} "))
}

/// Whether a LINK to this address leaves the program for good.
pub fn never_returns(address: u16) -> bool {
    WAYS_OUT.contains(&address)
}
