//! Recordings of a play: as an animation, and as a test that `atom test` replays.

#[cfg(feature = "gif")]
mod gif;
mod test_script;

#[cfg(feature = "gif")]
pub use self::gif::GifRecorder;
pub use test_script::TestRecorder;
