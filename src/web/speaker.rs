//! The sound device's end of the ring buffer.
//!
//! A page with no special headers can share no memory with its audio thread. So the worklet
//! (`web/page/play/worklet.ts`) has an instance of this module to itself, and calls these functions, which deal in
//! numbers alone and so need none of the generated JavaScript.

use std::cell::RefCell;

use rtrb::{Producer, RingBuffer};
use wasm_bindgen::prelude::*;

use crate::emulator::SAMPLE_RATE;
use crate::frontend::sound::Resampler;

thread_local! {
    static SPEAKER: RefCell<Option<(Producer<f32>, Resampler)>> = const { RefCell::new(None) };
}

/// Starts afresh, for a device that takes `rate` samples a second.
#[wasm_bindgen]
pub fn speaker_open(rate: u32) {
    let (producer, consumer) = RingBuffer::new(SAMPLE_RATE as usize);
    SPEAKER.set(Some((producer, Resampler::new(consumer, SAMPLE_RATE, rate))));
}

#[wasm_bindgen]
pub fn speaker_push(sample: f32) {
    SPEAKER.with_borrow_mut(|speaker| speaker.as_mut().map(|(ring, _)| ring.push(sample)));
}

#[wasm_bindgen]
pub fn speaker_begin_block(length: usize) {
    SPEAKER.with_borrow_mut(|speaker| speaker.as_mut().map(|(_, resampler)| resampler.begin_block(length)));
}

#[wasm_bindgen]
pub fn speaker_next_sample() -> f32 {
    SPEAKER.with_borrow_mut(|speaker| speaker.as_mut().map_or(0.0, |(_, resampler)| resampler.next_sample()))
}
