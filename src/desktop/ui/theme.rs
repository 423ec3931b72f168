//! The colours, as `0x00RRGGBB`, and the styles of text.

use super::font::{Style, Typeface};

pub const BACKGROUND: u32 = 0x12_15_1A;
pub const PANEL: u32 = 0x1D_22_2A;
pub const RAISED: u32 = 0x2D_34_40;
pub const EDGE: u32 = 0x3C_45_54;
pub const TEXT: u32 = 0xE9_ED_F2;
pub const MUTED: u32 = 0x9F_AA_B9;
pub const DISABLED: u32 = 0x62_6C_7A;
pub const ACCENT: u32 = 0x55_DD_7C;
pub const SELECTION: u32 = 0x1F_57_38;
pub const WARNING: u32 = 0xFF_C4_5C;
pub const RECORDING: u32 = 0xFF_6B_62;
pub const ERROR: u32 = 0xFF_80_78;
// The parts of a listing. Its keywords have the accent.
pub const LABEL: u32 = 0xE0_A0_FF;
pub const NUMBER: u32 = 0x8C_C8_FF;
pub const STRING: u32 = 0xE6_DB_9C;

pub const HEADING: Style = Style { size: 17, font: Typeface::Bold, colour: TEXT };
pub const BODY: Style = Style { size: 13, font: Typeface::Regular, colour: TEXT };
pub const SMALL: Style = Style { size: 12, font: Typeface::Regular, colour: MUTED };
pub const CODE: Style = Style { size: 12, font: Typeface::Mono, colour: TEXT };
pub const KEY_CAP: Style = Style { size: 11, font: Typeface::Regular, colour: TEXT };

pub const CORNER: i32 = 8;
pub const ROW_HEIGHT: i32 = 26;
