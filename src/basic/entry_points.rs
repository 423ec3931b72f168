//! The addresses in the ROMs that are the same in our firmware as in Acorn's.

use std::ops::RangeInclusive;

use super::addresses::FIRMWARE;

/// The firmware's builder writes a line for each address that the sources fix: four hexadecimal digits and a name.
const FIXED: &[u8] = include_bytes!("../../roms/fixed.txt");
/// It also writes a line such as `al 00C2CF .prompt` for each label.
const LABELS: &[u8] = include_bytes!("../../roms/firmware.lbl");

/// For each address from the firmware's first. It is worked out by the compiler, as the CPU's loop looks in it.
static IS_FIXED: [bool; 0x4000] = {
    let (mut table, mut at) = ([false; 0x4000], 0);
    while at < FIXED.len() {
        if at == 0 || FIXED[at - 1] == b'\n' {
            table[(hexadecimal(FIXED, at) - FIRMWARE) as usize] = true;
        }
        at += 1;
    }
    table
};

const LINK: u16 = address_of(b" .link_statement");
/// In bytes, to the end of the jump by which it calls the program's code.
const LINK_LENGTH: u16 = 28;

/// These end in the prompt, or in another program: NEW, END, RUN and reset.
const WAYS_OUT: [u16; 10] = [0xC2B2, 0xC2B6, 0xC2CA, 0xC2CF, 0xC2D5, 0xC2F2, 0xCD98, 0xCD9B, 0xCE86, 0xFF3F];

/// The tables that have the same bytes as Acorn's: the floating-point ROM's signature, the colours, those of the
/// graphics modes, the masks of points, and the CPU's vectors.
const FIXED_DATA: [RangeInclusive<u16>; 5] =
    [0xD000..=0xD001, 0xDF4E..=0xDF51, 0xF6D3..=0xF6E1, 0xF7C9..=0xF7D0, 0xFFFA..=0xFFFF];

/// Whether the address is in BASIC, floating point or the operating system.
#[inline(always)]
pub fn is_in_firmware(address: u16) -> bool {
    matches!(address, 0xC000..0xE000 | 0xF000..)
}

/// Whether our firmware has at this address what a program written for Acorn's expects.
#[inline(always)]
pub fn is_fixed(address: u16) -> bool {
    IS_FIXED.get(usize::from(address.wrapping_sub(FIRMWARE))) == Some(&true)
}

/// Whether a program that reads this address gets the same byte as from Acorn's ROMs.
pub fn is_fixed_data(address: u16) -> bool {
    FIXED_DATA.iter().any(|table| table.contains(&address))
}

/// Whether the address is in our firmware's routine for LINK.
#[inline(always)]
pub fn is_in_link(address: u16) -> bool {
    address.wrapping_sub(LINK) < LINK_LENGTH
}

/// Whether a LINK to this address leaves the program for good.
pub fn never_returns(address: u16) -> bool {
    WAYS_OUT.contains(&address)
}

/// The four digits at this offset.
const fn hexadecimal(text: &[u8], at: usize) -> u16 {
    let Ok(digits) = str::from_utf8(text.split_at(at).1.split_at(4).0) else { panic!("the builder writes ASCII") };
    let Ok(number) = u16::from_str_radix(digits, 16) else { panic!("the builder writes four digits") };
    number
}

/// The address on the line of the labels that ends so.
const fn address_of(ending: &[u8]) -> u16 {
    let (mut at, mut matched) = (0, 0);
    while matched < ending.len() {
        (at, matched) = if LABELS[at + matched] == ending[matched] { (at, matched + 1) } else { (at + 1, 0) };
    }
    hexadecimal(LABELS, at - 4)
}
