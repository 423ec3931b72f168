//! The debugger, and the coverage of test runs.
//!
//! The [`engine`] controls and inspects a machine, and answers with values. The [`console`] is a client of it that
//! takes command lines and answers with text. Neither costs the machine anything until it is used.

pub mod console;
mod coverage;
pub mod engine;
mod host_files;

pub use coverage::{Coverage, Detail, Meter, Share};
pub use host_files::{
    debug_file_beside, doubt_about, find_firmware_map, firmware_map_files, load_labels, read_debug_info,
};
