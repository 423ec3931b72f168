//! The public Atom Software Archive: its table of titles, where each one's files are, and the machine that it needs.
//!
//! Nothing here knows any title by name. All is learnt from the table and from the programs.

mod clues;
mod firmware_reads;
mod locate;
mod needs;
mod roms;
mod setup;
mod start;
mod table;
mod titles;

pub use setup::Setup;
pub use table::Row;
pub use titles::{Title, title_of_file, titles_in};
