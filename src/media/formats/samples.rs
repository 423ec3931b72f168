//! Finds the files and the signal in sampled sound, whatever format it came in, in constant memory.

use std::num::NonZeroU32;

use super::Recording;
use crate::media::cassette::{EdgeDetector, FileDecoder};
use crate::media::error::fail;
use crate::media::limits::{self, PulseLimits};
use crate::media::signal::{SignalBuilder, to_micros};
use crate::media::{Error, Signal};

/// Below this the tone cannot be in the recording.
const LOWEST_RATE: u32 = 4800;
/// Samples are taken at least this many at a time, which is enough to choose a channel by.
const BATCH: usize = 0x8000;
/// The signal of a worn recording is kept in ticks of 4 µs, which fits a pulse in a byte.
const TICK_MICROS: u64 = 4;
const TICK_RATE: NonZeroU32 = NonZeroU32::new(250_000).unwrap();

pub struct SampleReader<'a> {
    rate: NonZeroU32,
    channels: usize,
    frames: u64,
    batch: Vec<f32>,
    chooser: ChannelChooser,
    detector: EdgeDetector,
    decoder: FileDecoder,
    /// The signal is kept exactly as sampled if that proves to be a clean square wave, and otherwise as filtered.
    square: Option<SquareWave>,
    filtered: Option<SignalBuilder>,
    progress: &'a dyn Fn(),
}

impl<'a> SampleReader<'a> {
    /// `progress` is called after each batch.
    pub fn new(rate: u32, channels: usize, keep_signal: bool, progress: &'a dyn Fn()) -> Result<Self, Error> {
        let Some(rate) = NonZeroU32::new(rate).filter(|rate| rate.get() >= LOWEST_RATE) else {
            fail!("a sample rate of {rate} Hz is too low to hold an Atom's 2400 Hz tone");
        };
        if channels == 0 {
            fail!("its header gives no channels");
        }
        Ok(Self {
            rate,
            channels,
            frames: 0,
            batch: Vec::new(),
            chooser: ChannelChooser::new(rate, channels),
            detector: EdgeDetector::new(rate.get()),
            decoder: FileDecoder::default(),
            square: keep_signal.then(|| SquareWave::new(rate)),
            filtered: keep_signal.then(|| SignalBuilder::new(TICK_RATE)),
            progress,
        })
    }

    /// Whether it was made for such sound.
    pub fn takes(&self, rate: u32, channels: usize) -> bool {
        (rate, channels) == (self.rate.get(), self.channels)
    }

    /// The length of the sound so far.
    pub fn micros(&self) -> u64 {
        to_micros(self.frames, self.rate)
    }

    /// Takes whole frames: a sample of each channel in turn, from −1 to 1.
    pub fn add(&mut self, samples: &[f32]) -> Result<(), Error> {
        self.frames += (samples.len() / self.channels) as u64;
        self.batch.extend_from_slice(samples);
        if self.batch.len() >= BATCH {
            self.read_batch();
        }
        limits::check_length(self.micros())
    }

    pub fn finish(mut self, is_cut: bool) -> Result<Recording, Error> {
        self.read_batch();
        let micros = self.micros();
        let filtered = self.filtered.map(|mut filtered| {
            filtered.push_until(micros / TICK_MICROS);
            filtered.finish()
        });
        let signal = self.square.and_then(SquareWave::finish).or(filtered);
        Ok(Recording { tape: self.decoder.finish(micros)?, signal, is_cut })
    }

    fn read_batch(&mut self) {
        self.chooser.keep_best(&mut self.batch);
        self.detector.feed(&self.batch, |edge| {
            self.decoder.edge(edge as f64);
            if let Some(filtered) = &mut self.filtered {
                filtered.push_until(edge / TICK_MICROS);
            }
        });
        self.square.take_if(|square| !self.batch.iter().all(|&sample| square.add(sample)));
        self.batch.clear();
        (self.progress)();
    }
}

/// Picks the channel that sounds most like a tape. Adding channels can cancel them, and the first may be dead.
struct ChannelChooser {
    strengths: Vec<f32>,
    chosen: usize,
    /// Both of the tape's frequencies repeat after 1/1200 s and neither after 1/4800 s. Hum does at both, hiss at none.
    lags: [usize; 2],
}

impl ChannelChooser {
    /// Only some samples are looked at. A prime step does not fall into step with the tone.
    const STEP: usize = 7;

    fn new(rate: NonZeroU32, channels: usize) -> Self {
        let lags = [1200.0, 4800.0].map(|hertz| (f64::from(rate.get()) / hertz).round() as usize);
        Self { strengths: vec![0.0; channels], chosen: 0, lags }
    }

    /// Leaves one channel of the interleaved `samples`.
    fn keep_best(&mut self, samples: &mut Vec<f32>) {
        let channels = self.strengths.len();
        if channels == 1 {
            return;
        }
        let frames = samples.len() / channels;
        for (channel, strength) in self.strengths.iter_mut().enumerate() {
            let at = |frame: usize| samples[frame * channels + channel];
            let [alike, unlike] = self.lags;
            let likeness = |frame| (at(frame) - at(frame + unlike)).powi(2) - (at(frame) - at(frame + alike)).powi(2);
            let sum: f32 = (0..frames.saturating_sub(alike)).step_by(Self::STEP).map(likeness).sum();
            *strength = *strength * 0.98 + if sum.is_finite() { sum } else { 0.0 };
        }
        for channel in 0..channels {
            if self.strengths[channel] > 2.0 * self.strengths[self.chosen].max(0.0) {
                self.chosen = channel;
            }
        }
        for frame in 0..frames {
            samples[frame] = samples[frame * channels + self.chosen];
        }
        samples.truncate(frames);
    }
}

/// A signal that is high wherever the sample is at or above zero.
struct SquareWave {
    signal: SignalBuilder,
    /// A clean wave has two, and perhaps a third for silence.
    levels: Vec<f32>,
    high: bool,
    length: u64,
    pulses: PulseLimits,
}

impl SquareWave {
    fn new(rate: NonZeroU32) -> Self {
        Self {
            signal: SignalBuilder::new(rate),
            levels: Vec::new(),
            high: false,
            length: 0,
            pulses: PulseLimits::new(rate, limits::PULSES),
        }
    }

    /// Returns whether the wave is still clean.
    fn add(&mut self, sample: f32) -> bool {
        if !self.levels.contains(&sample) {
            self.levels.push(sample);
        }
        if (sample >= 0.0) != self.high {
            if self.pulses.add(self.length, 1).is_err() {
                return false;
            }
            self.signal.push(std::mem::take(&mut self.length));
            self.high = !self.high;
        }
        self.length += 1;
        self.levels.len() <= 3
    }

    /// A wave that never crosses zero gives no signal: it has an offset, which only the filter removes.
    fn finish(mut self) -> Option<Signal> {
        let crosses_zero = self.levels.iter().any(|&level| (level < 0.0) != (self.levels[0] < 0.0));
        self.signal.push(self.length);
        (crosses_zero || self.levels.len() < 2).then(|| self.signal.finish())
    }
}
