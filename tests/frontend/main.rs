//! What every front end does, tested with no window, no clock and no host file.

mod notifications;
mod playback;
mod recording;
mod rig;
mod sessions;
mod text;
