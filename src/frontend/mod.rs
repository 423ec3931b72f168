//! What every front end does, with no drawing and no call to the host.

pub mod actions;
pub mod built_in;
pub mod catalogue;
pub mod controls;
pub mod image;
pub mod input;
pub mod rewind;
pub mod settings;
pub mod shortcuts;
