//! The addresses that Atom programs fix, and so are the same in our firmware and in Acorn's.

pub const FILE_BLOCK: u16 = 0xC9;
pub const LAST_HEADER: u16 = 0xD4;
pub const CHECKSUM: u16 = 0xDC;
pub const LOAD_MODE: u16 = 0xDD;
/// The address of the cursor's row, and then its column.
pub const CURSOR: u16 = 0xDE;
pub const TAPE_NAME: u16 = 0xED;
pub const COMMAND_LINE: u16 = 0x0100;
pub const BRK_VECTOR: u16 = 0x0202;
pub const READ_ARGUMENTS_VECTOR: u16 = 0x0210;
pub const SET_ARGUMENTS_VECTOR: u16 = 0x0212;
pub const SHUT_VECTOR: u16 = 0x021A;
pub const SCREEN: u16 = 0x8000;

pub const UTILITY_ROM: u16 = 0xA000;
pub const BASIC_ROM: u16 = 0xC000;
pub const FLOAT_ROM: u16 = 0xD000;
/// The socket for a DOS or a card's ROM.
pub const FILING_ROM: u16 = 0xE000;
pub const KERNEL_ROM: u16 = 0xF000;
/// The sockets of the three ROMs that make a firmware.
pub const SYSTEM_SOCKETS: [u16; 3] = [BASIC_ROM, FLOAT_ROM, KERNEL_ROM];
/// The address in the jump that ends a reset, which is changed to start a card's ROM.
pub const END_OF_RESET: u16 = 0xFF95;

// The standard routines behind the operating system's vectors.
pub const POINT_IN_MODE_0: u16 = 0xF6E2;
pub const COMMAND: u16 = 0xF8EF;
/// Gives `COM?`.
pub const UNKNOWN_COMMAND: u16 = 0xF926;
pub const LOAD_FILE: u16 = 0xF96E;
pub const LOAD_FILE_UNPROMPTED: u16 = 0xF97A;
pub const SAVE_FILE: u16 = 0xFAE5;
pub const GET_BYTE: u16 = 0xFBEE;
pub const OPEN_FILE: u16 = 0xFC38;
pub const PUT_BYTE: u16 = 0xFC7C;
pub const SHUT_FILE: u16 = 0xC278;
pub const NO_FILING_SYSTEM: u16 = 0xC2AC;
pub const WRITE_CHARACTER: u16 = 0xFE52;
pub const READ_CHARACTER: u16 = 0xFE94;

// The calls that go through the vectors.
pub const OSSHUT: u16 = 0xFFCB;
pub const OSSTAR: u16 = 0xFFD7;
pub const OSRDAR: u16 = 0xFFDA;
pub const OSWRCH: u16 = 0xFFF4;
