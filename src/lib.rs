//! An Acorn Atom emulator.
