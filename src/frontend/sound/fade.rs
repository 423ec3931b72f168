//! A sudden change of level would be heard as a click.

/// The coefficient of the one-pole filter that fades to silence or to a new volume, in about 4 ms.
const FADE: f32 = 0.995;

/// One sample's step towards `to`. It snaps to it in the end, because denormal numbers are slow.
pub fn fade(from: f32, to: f32) -> f32 {
    if (from - to).abs() < 1e-9 { to } else { to + (from - to) * FADE }
}
