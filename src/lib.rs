//! An Acorn Atom emulator.

pub mod media;
