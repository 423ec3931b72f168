//! What the program's commands share, with a window or without: the flags, starting a machine, captures, the terminal.

mod args;
mod captures;
mod opening;
mod outputs;
mod recording;
pub mod signals;
mod startup;
pub mod terminal;
mod text_file;
pub mod vdu;

pub use args::{FirmwareArgs, RunArgs};
pub use captures::Captures;
#[cfg(feature = "window")]
pub use opening::{is_state, open_program};
pub use opening::{open_tape, open_tape_and_warn};
pub use outputs::FilesInUse;
#[cfg(feature = "window")]
pub use startup::{config_for, new_machine, start, title_to_start};
pub use startup::{data_folder, start_headless, start_without_window};
pub use text_file::TextFile;
