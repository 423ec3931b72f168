//! Carries the Atom's sound to a device that keeps its own time.
//!
//! The wall clock paces the machine, not the sound device. The [`Mixer`]'s samples wait in a ring buffer, and on the
//! device's thread a [`Resampler`] adjusts its ratio to keep that at a steady level. So a missing or slow device never
//! stalls the machine.

mod fade;
mod mixer;
mod resampler;

pub use mixer::{Mixer, SAMPLES_PER_TICK};
pub use resampler::Resampler;
