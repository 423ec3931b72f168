//! Reads WAV recordings as a stream.
//!
//! The RIFF chunks are read here and not by `hound`, because recorders that were stopped or piped leave wrong lengths
//! and part samples, which it refuses.

use std::io::{self, Read};
use std::num::NonZeroU32;

use super::{Recording, cut_in_header, little_endian, read_header, read_up_to};
use crate::media::cassette::{EdgeDetector, FileDecoder};
use crate::media::error::fail;
use crate::media::signal::{SignalBuilder, to_micros};
use crate::media::{Error, Signal, limits};

const PCM: u32 = 1;
const FLOAT: u32 = 3;
const EXTENSIBLE: u32 = 0xFFFE;
/// Below this the tone cannot be in the recording.
const LOWEST_RATE: u32 = 4800;
const CHUNK_BYTES: usize = 0x1_0000;
/// The signal of a worn recording is kept in ticks of 4 µs, which fits a pulse in a byte.
const TICK_MICROS: u64 = 4;
const TICK_RATE: NonZeroU32 = NonZeroU32::new(250_000).unwrap();

pub fn is_wav(head: &[u8]) -> bool {
    (head.starts_with(b"RIFF") || head.starts_with(b"RF64")) && head.get(8..12) == Some(b"WAVE")
}

struct SampleLayout {
    rate: NonZeroU32,
    channels: usize,
    sample_bytes: usize,
    is_float: bool,
}

pub fn read(input: &mut dyn Read, keep_signal: bool) -> Result<Recording, Error> {
    let (layout, claimed) = find_data(input)?;
    let frame_bytes = layout.channels * layout.sample_bytes;
    let chunk_bytes = (CHUNK_BYTES.div_ceil(frame_bytes) * frame_bytes) as u64;
    // A recorder that never finished the file leaves one of these as the length.
    let claimed = (![0, 0x7FFF_FFFF, u32::MAX].contains(&claimed)).then_some(u64::from(claimed));
    let mut input = input.take(claimed.unwrap_or(u64::MAX));

    let mut chooser = ChannelChooser::new(&layout);
    let mut detector = EdgeDetector::new(layout.rate.get());
    let mut decoder = FileDecoder::default();
    // The signal is kept exactly as sampled if that proves to be a clean square wave, and otherwise as filtered.
    let mut square = keep_signal.then(|| SquareWave::new(layout.rate));
    let mut filtered = keep_signal.then(|| SignalBuilder::new(TICK_RATE));
    let (mut bytes, mut samples, mut total_bytes) = (Vec::new(), Vec::new(), 0);
    let micros = loop {
        bytes.clear();
        read_up_to(&mut input, chunk_bytes, &mut bytes)?;
        total_bytes += bytes.len() as u64;
        let micros = to_micros(total_bytes / frame_bytes as u64, layout.rate);
        limits::check_length(micros)?;
        layout.decode(&bytes[..bytes.len() - bytes.len() % frame_bytes], &mut samples);
        chooser.keep_best(&mut samples);
        detector.feed(&samples, |edge| {
            decoder.edge(edge as f64);
            if let Some(filtered) = &mut filtered {
                filtered.push_until(edge / TICK_MICROS);
            }
        });
        square.take_if(|square| !samples.iter().all(|&sample| square.add(sample)));
        if (bytes.len() as u64) < chunk_bytes {
            break micros;
        }
    };
    let filtered = filtered.map(|mut filtered| {
        filtered.push_until(micros / TICK_MICROS);
        filtered.finish()
    });
    let signal = square.and_then(SquareWave::finish).or(filtered);
    Ok(Recording {
        tape: decoder.finish(micros)?,
        signal,
        is_cut: claimed.is_some_and(|claimed| total_bytes < claimed),
    })
}

/// Reads up to the first sample, and gives the length that the `data` chunk claims.
fn find_data(input: &mut dyn Read) -> Result<(SampleLayout, u32), Error> {
    read_header(input, 12, "WAV")?;
    let mut layout = None;
    let mut header_bytes = 0;
    loop {
        let header = read_header(input, 8, "WAV")?;
        let length = little_endian(&header[4..]);
        let mut to_skip = u64::from(length).next_multiple_of(2);
        match &header[..4] {
            b"data" => return Ok((layout.ok_or_else(|| Error::new("its WAV header has no format"))?, length)),
            b"fmt " => {
                let fields = read_header(input, length.clamp(16, 40) as usize, "WAV")?;
                to_skip = to_skip.saturating_sub(fields.len() as u64);
                layout = Some(SampleLayout::parse(&fields)?);
            }
            _ => {}
        }
        let skipped = io::copy(&mut input.take(to_skip.min(limits::IMAGE_BYTES)), &mut io::sink())?;
        header_bytes += 8 + skipped;
        limits::check_size("a WAV header", header_bytes, limits::IMAGE_BYTES)?;
        if skipped < to_skip {
            return Err(cut_in_header("WAV"));
        }
    }
}

impl SampleLayout {
    fn parse(fields: &[u8]) -> Result<Self, Error> {
        let format = match (little_endian(&fields[..2]), fields.get(24..26)) {
            (EXTENSIBLE, Some(inner)) => little_endian(inner),
            (format, _) => format,
        };
        let [channels, rate, bits] = [2..4, 4..8, 14..16].map(|field| little_endian(&fields[field]));
        let sample_bytes = bits.div_ceil(8) as usize;
        match (format, sample_bytes) {
            (PCM, 1..=4) | (FLOAT, 4 | 8) => {}
            (PCM | FLOAT, _) => fail!("WAV samples of {bits} bits cannot be read"),
            _ => fail!("WAV format #{format:X} is compressed: save the recording as PCM"),
        }
        let Some(rate) = NonZeroU32::new(rate).filter(|rate| rate.get() >= LOWEST_RATE) else {
            fail!("a sample rate of {rate} Hz is too low to hold an Atom's 2400 Hz tone");
        };
        if channels == 0 {
            fail!("its WAV header gives no channels");
        }
        Ok(Self { rate, channels: channels as usize, sample_bytes, is_float: format == FLOAT })
    }

    /// Replaces `samples` with those in `bytes`, from −1 to 1.
    fn decode(&self, bytes: &[u8], samples: &mut Vec<f32>) {
        fn each<const N: usize>(bytes: &[u8], samples: &mut Vec<f32>, sample: impl Fn([u8; N]) -> f32) {
            samples.clear();
            samples.extend(bytes.as_chunks().0.iter().copied().map(sample));
        }
        let scaled = |bytes: [u8; 4]| i32::from_le_bytes(bytes) as f32 / -(i32::MIN as f32);
        match (self.sample_bytes, self.is_float) {
            (1, _) => each(bytes, samples, |[byte]| scaled([0, 0, 0, byte ^ 0x80])),
            (2, _) => each(bytes, samples, |[low, high]| scaled([0, 0, low, high])),
            (3, _) => each(bytes, samples, |[low, middle, high]| scaled([0, low, middle, high])),
            (4, false) => each(bytes, samples, scaled),
            (4, true) => each(bytes, samples, f32::from_le_bytes),
            _ => each(bytes, samples, |bytes| f64::from_le_bytes(bytes) as f32),
        }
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

    fn new(layout: &SampleLayout) -> Self {
        let lags = [1200.0, 4800.0].map(|hertz| (f64::from(layout.rate.get()) / hertz).round() as usize);
        Self { strengths: vec![0.0; layout.channels], chosen: 0, lags }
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
}

impl SquareWave {
    fn new(rate: NonZeroU32) -> Self {
        Self { signal: SignalBuilder::new(rate), levels: Vec::new(), high: false, length: 0 }
    }

    /// Returns whether the wave is still clean.
    fn add(&mut self, sample: f32) -> bool {
        if !self.levels.contains(&sample) {
            self.levels.push(sample);
        }
        if (sample >= 0.0) != self.high {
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
