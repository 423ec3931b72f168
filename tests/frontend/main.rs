//! What every front end does, tested with no window, no clock and no host file.

mod catalogue;
mod commands;
mod controls;
mod drives;
mod editing;
mod hardware;
mod listing;
mod notifications;
mod pace;
mod paste;
mod playback;
mod recording;
mod rig;
mod scaler;
mod sessions;
mod settings;
mod settings_text;
mod shortcuts;
