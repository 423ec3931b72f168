//! The decoders that the web page borrows from its browser, since its own would add a third to every download.
//!
//! Callers ask for the feature `web` and also for WebAssembly: the feature alone is linted on the host, with no browser.

pub mod sound;
pub mod text;
