//! Serves the firmware's file calls from the tape in the deck and from a storage, and starts programs.
//!
//! It hooks the standard routines at their fixed addresses, from outside, so it works with Acorn's ROMs too. A call
//! that it passes on goes to the firmware's own cassette code, and the deck plays when that code listens.

mod call;
mod cassette;
mod commands;
mod deck;
mod delay;
mod disc_files;
mod disc_starter;
mod files;
mod folder;
mod hooks;
mod microphone;
mod notice;
mod open_files;
mod starter;
mod steps;
mod whole_files;

pub use cassette::Cassette;
pub use deck::{Deck, Transport};
pub use disc_files::Origin;
pub use disc_starter::{SHOW_CATALOGUE, commands_to_start};
pub use hooks::{Filing, HOOKS, may_use_storage};
pub use notice::Notice;
pub use starter::load_program;
pub use steps::Step;
