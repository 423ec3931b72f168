//! The front door: an Atom with its tape and folder, that can be typed on, run, watched and saved.
//!
//! It is deterministic. It reads no clock and no randomness, so the same calls give the same run.

mod api;
mod card;
mod config;
mod console;
mod cpu;
mod discs;
mod error;
mod expansion;
mod firmware;
pub(crate) mod history;
mod jam;
mod keystroke;
mod parts;
mod picture;
mod ram_rom;
mod state;
mod trial;
mod type_ahead;
mod typist;

pub use api::TapeStatus;
pub use config::{Config, Seed};
pub use cpu::Registers;
#[doc(hidden)]
pub use discs::LoadedDrive;
pub(crate) use discs::covers_controller;
pub use error::Error;
pub use expansion::{Device, Expansion};
#[doc(hidden)]
pub use firmware::ExtraRom;
pub use firmware::Firmware;
#[doc(hidden)]
pub use jam::Jam;
pub use keystroke::Keystroke;
pub use parts::Emulator;
pub(crate) use picture::encode_png;
pub use picture::{Monitor, Picture};

pub use crate::filing::Notice;
#[doc(hidden)]
pub use crate::filing::{Origin, Step};
pub use crate::machine::{Joystick, Key, Ram, SAMPLE_RATE};

/// CPU cycles in a second.
pub const SECOND: u64 = crate::machine::clock::SECOND;
