//! What every front end does, with no drawing and no call to the host: times are passed in, and files go to a storage.
//!
//! Start at [`player`], which connects the rest.

pub mod actions;
pub mod archive;
pub mod bench;
pub mod built_in;
pub mod catalogue;
pub mod colours;
pub mod commands;
pub mod controls;
pub mod data_folder;
pub mod drives;
pub mod editing;
pub mod gamepad;
#[cfg(feature = "gif")]
pub mod gif_recorder;
pub mod hardware;
mod hurry;
pub mod image;
pub mod input;
pub mod key_caps;
pub mod listing;
pub mod notifications;
pub mod opened_tape;
pub mod pace;
mod paste;
pub mod playback;
pub mod player;
pub mod program;
pub mod rewind;
pub mod scaler;
pub mod sessions;
pub mod settings;
pub mod shortcuts;
pub mod sound;
pub mod status;
mod test_recorder;
mod test_start;
pub mod text;
pub mod transcript;
pub mod tree;
