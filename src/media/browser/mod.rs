//! The decoders that the web page borrows from its browser, since its own would add a third to every download.

pub mod sound;
pub mod text;
