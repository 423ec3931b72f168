//! The host's sound devices, through cpal.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use atom::frontend::notifications::Notifications;
use atom::frontend::sound::Resampler;
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{BufferSize, Device, ErrorKind, FromSample, SampleFormat, SizedSample, Stream, StreamConfig};
use rtrb::{Producer, RingBuffer};

use super::{NO_DEVICE, RATE};

/// A stream that asks for nothing during this time is dead, and a missing device is looked for this often.
const CHECK_INTERVAL: Duration = Duration::from_secs(1);
const RETRY_INTERVAL: Duration = Duration::from_secs(2);

/// Samples in a block, of which a device holds two. With half as many, PulseAudio ran dry a few times a minute.
const BLOCK: u32 = 1024;

/// Calls a function that is generic over the type of a device's samples.
macro_rules! with_sample_type {
    ($format:expr, $function:ident $arguments:tt) => {
        match $format {
            SampleFormat::F32 => $function::<f32> $arguments,
            SampleFormat::F64 => $function::<f64> $arguments,
            SampleFormat::I8 => $function::<i8> $arguments,
            SampleFormat::I16 => $function::<i16> $arguments,
            SampleFormat::I24 => $function::<cpal::I24> $arguments,
            SampleFormat::I32 => $function::<i32> $arguments,
            SampleFormat::U8 => $function::<u8> $arguments,
            SampleFormat::U16 => $function::<u16> $arguments,
            SampleFormat::U32 => $function::<u32> $arguments,
            format => bail!("its samples are of an unknown kind, {format}"),
        }
    };
}

fn host() -> Result<cpal::Host> {
    #[cfg(target_os = "linux")]
    super::alsa::load()?;
    Ok(cpal::default_host())
}

/// Starts a stream with a short buffer or, if that is refused, with the device's own.
fn start<T>(config: StreamConfig, mut build: impl FnMut(StreamConfig) -> Result<(Stream, T)>) -> Result<(Stream, T)> {
    let (stream, ring) =
        build(StreamConfig { buffer_size: BufferSize::Fixed(BLOCK), ..config }).or_else(|_| build(config))?;
    stream.play()?;
    Ok((stream, ring))
}

/// The default output device, whichever that is from one moment to the next.
pub struct Output {
    ring: Option<Producer<f32>>,
    /// A new ring each time a device opens, and `None` when there is no device.
    changes: Receiver<Option<Producer<f32>>>,
    starting: bool,
    is_suspended: Arc<AtomicBool>,
    player: thread::Thread,
}

impl Output {
    pub fn open() -> Self {
        let (sender, changes) = mpsc::sync_channel(4);
        let is_suspended = Arc::<AtomicBool>::default();
        let for_player = Arc::clone(&is_suspended);
        let player = thread::spawn(move || keep_playing(&sender, &for_player)).thread().clone();
        Self { ring: None, changes, starting: true, is_suspended, player }
    }

    /// Closes the device within a second or two, or opens it again at once.
    pub fn set_suspended(&self, is_suspended: bool) {
        if self.is_suspended.swap(is_suspended, Relaxed) && !is_suspended {
            self.player.unpark();
        }
    }

    /// Takes up a device that has opened, and tells the user if sound has come or gone.
    pub fn follow_device(&mut self, notifications: &mut Notifications) {
        let Ok(ring) = self.changes.try_recv() else { return };
        let had_device = std::mem::replace(&mut self.ring, ring).is_some();
        match (std::mem::take(&mut self.starting), self.ring.is_some()) {
            (true, false) => notifications.warn(NO_DEVICE),
            (false, false) => notifications.warn("the sound device has gone; sound will come back with it"),
            (false, true) if !had_device => notifications.tell("Sound is on"),
            (_, true) => {}
        }
    }

    pub fn push(&mut self, sample: f32) {
        if let Some(ring) = &mut self.ring {
            // The ring is full only when the device has stopped.
            ring.push(sample).ok();
        }
    }
}

#[derive(Default)]
struct Health {
    asked_for_samples: AtomicBool,
    gone: AtomicBool,
}

/// Opens the device, and opens it again whenever it has gone.
fn keep_playing(changes: &SyncSender<Option<Producer<f32>>>, is_suspended: &AtomicBool) -> Option<()> {
    let mut absence_reported = false;
    loop {
        while is_suspended.load(Relaxed) && !absence_reported {
            thread::park();
        }
        let health = Arc::new(Health::default());
        if let Ok((_stream, ring)) = open_output(&health) {
            changes.send(Some(ring)).ok()?;
            absence_reported = false;
            // A sound server that was idle, or a wireless speaker, may take a while to ask for the first time.
            thread::sleep(RETRY_INTERVAL);
            while health.asked_for_samples.swap(false, Relaxed)
                && !health.gone.load(Relaxed)
                && !is_suspended.load(Relaxed)
            {
                thread::sleep(CHECK_INTERVAL);
            }
        } else {
            if !std::mem::replace(&mut absence_reported, true) {
                changes.send(None).ok()?;
            }
            thread::sleep(RETRY_INTERVAL);
        }
    }
}

fn open_output(health: &Arc<Health>) -> Result<(Stream, Producer<f32>)> {
    let device = host()?.default_output_device().context("there is none")?;
    let default = device.default_output_config()?;
    start(default.config(), |config| with_sample_type!(default.sample_format(), build_output(&device, config, health)))
}

fn build_output<T: SizedSample + FromSample<f32>>(
    device: &Device,
    config: StreamConfig,
    health: &Arc<Health>,
) -> Result<(Stream, Producer<f32>)> {
    let (producer, consumer) = RingBuffer::new(RATE as usize);
    let mut resampler = Resampler::new(consumer, RATE, config.sample_rate);
    let channels = usize::from(config.channels.max(1));
    let (for_data, for_errors) = (Arc::clone(health), Arc::clone(health));
    let fill = move |block: &mut [T], _: &_| {
        for_data.asked_for_samples.store(true, Relaxed);
        resampler.begin_block(block.len() / channels);
        for frame in block.chunks_mut(channels) {
            frame.fill(T::from_sample(resampler.next_sample().clamp(-1.0, 0.999)));
        }
    };
    // A healthy stream raises many other errors, and a dead one raises them without pause.
    let note_error = move |error: cpal::Error| {
        if matches!(error.kind(), ErrorKind::DeviceNotAvailable | ErrorKind::StreamInvalidated) {
            for_errors.gone.store(true, Relaxed);
        }
    };
    Ok((device.build_output_stream(config, fill, note_error, None)?, producer))
}

/// The default input device, which is open for as long as this exists.
pub struct Input {
    _stream: Stream,
    resampler: Resampler,
}

impl Input {
    pub fn open() -> Result<Self> {
        let open = || {
            let device = host()?.default_input_device().context("there is none")?;
            let default = device.default_input_config()?;
            start(default.config(), |config| with_sample_type!(default.sample_format(), build_input(&device, config)))
        };
        let (stream, resampler) = open().context("cannot open the microphone")?;
        Ok(Self { _stream: stream, resampler })
    }

    /// Fills `samples` with what has been heard, at the emulator's rate.
    pub fn read(&mut self, samples: &mut [f32]) {
        self.resampler.begin_block(samples.len());
        samples.fill_with(|| self.resampler.next_sample());
    }
}

fn build_input<T: SizedSample>(device: &Device, config: StreamConfig) -> Result<(Stream, Resampler)>
where
    f32: FromSample<T>,
{
    let (mut producer, consumer) = RingBuffer::new(config.sample_rate as usize);
    let channels = usize::from(config.channels.max(1));
    let store = move |block: &[T], _: &_| {
        for frame in block.chunks(channels) {
            producer.push(frame.iter().map(|sample| sample.to_sample::<f32>()).sum::<f32>() / channels as f32).ok();
        }
    };
    Ok((device.build_input_stream(config, store, |_| {}, None)?, Resampler::new(consumer, config.sample_rate, RATE)))
}
