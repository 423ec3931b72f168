//! BASIC's workspace and entry points. Atom programs use these addresses, so every firmware has them.

pub const LINE_NUMBER: u16 = 0x01;
/// BASIC's place in the text is this byte added to [`TEXT_POINTER`].
pub const TEXT_OFFSET: u16 = 0x03;
pub const TEXT_POINTER: u16 = 0x05;
/// The five bytes that RND works on.
pub const SEED: u16 = 0x08;
/// Points just past the end of the program.
pub const TOP: u16 = 0x0D;
/// Points to the BASIC text that is run after an error.
pub const ERROR_HANDLER: u16 = 0x10;
/// The high byte of the address at which the program starts.
pub const TEXT_PAGE: u16 = 0x12;
pub const DIM_POINTER: u16 = 0x23;
/// The line that was typed at the prompt.
pub const DIRECT_LINE: u16 = 0x0100;
/// The reply to INPUT.
pub const INPUT_LINE: u16 = 0x0140;
/// Points to the routine that plots a point. CLEAR sets it, and nothing does before that.
pub const POINT_VECTOR: u16 = 0x03FE;

/// Where the program starts on an expanded Atom.
pub const EXPANDED_TEXT: u16 = 0x2900;
/// Where the program starts on an unexpanded Atom, after the screen.
pub const UNEXPANDED_TEXT: u16 = 0x8200;
/// No Atom has RAM for text from here on.
pub const TEXT_LIMIT: u16 = 0xA000;

/// The firmware begins here. Code below it is a program's own, or a utility ROM's.
pub const FIRMWARE: u16 = 0xC000;
/// The routine of NEW, and also the execution address that SAVE records.
pub const NEW_PROGRAM: u16 = 0xC2B2;
/// Where BASIC goes when a program ends, for whatever reason.
pub const PROMPT: u16 = 0xC2CF;
/// The return address that is on the stack while the prompt reads a line.
pub const RETURN_TO_PROMPT: u16 = 0xC2D4;
/// Obeys the line that is at [`DIRECT_LINE`].
pub const OBEY_LINE: u16 = 0xC2D5;
/// BASIC's handler for BRK, by which every error is raised.
pub const BASIC_BRK: u16 = 0xC9D8;
/// The BASIC text that prints `ERROR`, its number and its line.
pub const STANDARD_ERROR_HANDLER: u16 = 0xC9E7;
pub const RUN_PROGRAM: u16 = 0xCE86;
/// Obeys the star command that is at [`DIRECT_LINE`].
pub const OSCLI: u16 = 0xFFF7;
