//! What the shelf offers.

pub mod archive;
