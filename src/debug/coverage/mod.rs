//! Code coverage: which bytes of the ROMs, and which lines of BASIC and of assembly source, a set of runs has executed.

mod lines;
mod meter;
mod roms;
mod share;
mod totals;

pub use meter::Meter;
pub use roms::Detail;
pub use share::Share;
pub use totals::Coverage;
