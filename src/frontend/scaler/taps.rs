//! Where each pixel along one axis of the enlarged picture gets its colour.

use std::f64::consts::TAU;

/// How much of its light the gap between two scan lines loses, out of 255.
const GAP_SHADE: f64 = 120.0;
/// The same, midway between two of a tube's lines.
const TUBE_SHADE: f64 = 135.0;
/// How long a tube's beam takes to change its brightness, in dots.
const BEAM_RISE: f64 = 0.75;

/// A pixel has the colour of a dot, blended with the next if it straddles the two.
#[derive(Clone, Copy)]
pub struct Tap {
    pub dot: u16,
    pub next_weight: u8,
    /// How much the gap between lines darkens it.
    pub shade: u8,
}

/// How one dot gives way to the next.
#[derive(Clone, Copy, PartialEq)]
pub enum Edge {
    Sharp,
    /// Sharply, after a dark gap.
    Gap,
    /// Gradually, as along a tube's line.
    Blurred,
    /// Through a gradual darkening, as from one of a tube's lines to the next.
    Fading,
}

/// A tap for each of `pixels` pixels, centred on a line of `dots` dots.
pub fn taps(pixels: usize, dots: usize, zoom: f64, edge: Edge) -> Vec<Tap> {
    let cut_off = ((dots as f64 * zoom - pixels as f64) / 2.0).floor().max(0.0);
    // Each pixel is the mean of this much of the line, in pixels.
    let span = if edge == Edge::Blurred { (BEAM_RISE * zoom).max(1.0) } else { 1.0 };
    let tap = |pixel: usize| {
        let start = pixel as f64 + cut_off + (1.0 - span) / 2.0;
        let dot = ((start / zoom) as usize).min(dots - 1);
        let dot_end = (dot + 1) as f64 * zoom;
        let overlap = |from: f64, to: f64| (to.min(start + span) - from.max(start)).max(0.0) / span;
        let next_weight = if dot + 1 < dots { overlap(dot_end, f64::MAX) } else { 0.0 };
        let shade = match edge {
            Edge::Gap => GAP_SHADE * overlap(dot_end - (zoom / 3.0).max(1.0), dot_end),
            // It is darkest on a line's last pixel, and not between two, so that it shows at two pixels a line.
            Edge::Fading => TUBE_SHADE * f64::midpoint(1.0, (TAU * (start + 1.0) / zoom).cos()).powi(2),
            Edge::Sharp | Edge::Blurred => 0.0,
        };
        Tap { dot: dot as u16, next_weight: (next_weight * 255.0) as u8, shade: shade as u8 }
    };
    (0..pixels).map(tap).collect()
}
