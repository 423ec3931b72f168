//! An Acorn Atom emulator.

#[doc(hidden)]
pub mod chips;
pub mod media;
