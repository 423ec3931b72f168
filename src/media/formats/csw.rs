//! CSW files, versions 1 and 2: the length of each pulse, in samples.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::num::NonZeroU32;

use flate2::Compression;
use flate2::read::ZlibDecoder;
use flate2::write::ZlibEncoder;

use super::wav_writer::{RATE, sample_at};
use super::{Recording, little_endian, read_header};
use crate::media::cassette::FileDecoder;
use crate::media::error::fail;
use crate::media::limits::{self, PulseLimits};
use crate::media::signal::{SignalBuilder, to_micros};
use crate::media::{Error, Signal};

pub const MAGIC: &[u8] = b"Compressed Square Wave\x1A";
const PLAIN: u8 = 1;
const ZLIB: u8 = 2;
const STARTS_HIGH: u8 = 1;
/// Comes before the four bytes of a pulse that is too long for one.
const LONG_PULSE: u8 = 0;

pub fn read(input: &mut dyn Read, keep_signal: bool) -> Result<Recording, Error> {
    let (rate, compression, flags, claimed_pulses) = match read_header(input, MAGIC.len() + 2, "CSW")?[MAGIC.len()] {
        1 => {
            let fields = read_header(input, 7, "CSW")?;
            (little_endian(&fields[..2]), fields[2], fields[3], 0)
        }
        2 => {
            let fields = read_header(input, 27, "CSW")?;
            let _extension = read_header(input, fields[10].into(), "CSW")?;
            (little_endian(&fields[..4]), fields[8], fields[9], little_endian(&fields[4..8]))
        }
        other => fail!("CSW version {other} is unknown: 1 and 2 can be read"),
    };
    let Some(rate) = NonZeroU32::new(rate) else { fail!("its CSW header gives a sample rate of 0") };
    let mut input: BufReader<Box<dyn Read>> = BufReader::new(match compression {
        PLAIN => Box::new(input),
        ZLIB => Box::new(ZlibDecoder::new(input)),
        other => fail!("CSW compression {other} is unknown: 1 and 2 can be read"),
    });

    let mut signal = keep_signal.then(|| SignalBuilder::new(rate));
    if let Some(signal) = signal.as_mut().filter(|_| flags & STARTS_HIGH != 0) {
        signal.push(0);
    }
    let mut decoder = FileDecoder::default();
    let sample_micros = 1e6 / f64::from(rate.get());
    let (mut samples, mut pulses) = (0u64, 0u64);
    let mut pulse_limits = PulseLimits::new(rate, limits::PULSES);
    let is_cut = loop {
        let pulse = match read_pulse(&mut input) {
            Ok(Some(pulse)) => u64::from(pulse),
            Ok(None) => break compression == PLAIN && pulses < claimed_pulses.into(),
            Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => break true,
            Err(error) => return Err(error.into()),
        };
        (samples, pulses) = (samples + pulse, pulses + 1);
        let edge = samples as f64 * sample_micros;
        pulse_limits.add(pulse, 1)?;
        limits::check_length(edge as u64)?;
        decoder.edge(edge);
        if let Some(signal) = &mut signal {
            signal.push(pulse);
        }
    };
    Ok(Recording { tape: decoder.finish(to_micros(samples, rate))?, signal: signal.map(SignalBuilder::finish), is_cut })
}

fn read_pulse(input: &mut impl BufRead) -> io::Result<Option<u32>> {
    let Some(&first) = input.fill_buf()?.first() else { return Ok(None) };
    input.consume(1);
    let mut pulse = [first, 0, 0, 0];
    if first == LONG_PULSE {
        input.read_exact(&mut pulse)?;
    }
    Ok(Some(u32::from_le_bytes(pulse)))
}

/// Version 2, with zlib.
pub fn write(signal: &Signal, progress: &mut dyn FnMut(f32)) -> io::Result<Vec<u8>> {
    let mut packed = io::BufWriter::new(ZlibEncoder::new(Vec::new(), Compression::default()));
    let (mut count, mut written, mut flags) = (0u32, 0, 0);
    let mut edges = signal.edges().map(sample_at).peekable();
    let total = sample_at(signal.micros());
    while let Some(edge) = edges.next() {
        // The format has no empty pulses: two edges in one sample cancel out.
        if edge < total && edges.next_if_eq(&edge).is_some() {
            continue;
        }
        match edge - written {
            0 if edge == 0 => flags ^= STARTS_HIGH,
            0 => {}
            pulse => {
                match u8::try_from(pulse) {
                    Ok(short) => packed.write_all(&[short])?,
                    Err(_) => packed.write_all(&[&[LONG_PULSE][..], &(pulse as u32).to_le_bytes()].concat())?,
                }
                (count, written) = (count + 1, edge);
                if count.is_multiple_of(0x1_0000) {
                    progress(written as f32 / total as f32);
                }
            }
        }
    }
    let packed = packed.into_inner()?.finish()?;
    let maker = b"atom\0\0\0\0\0\0\0\0\0\0\0\0";
    Ok([MAGIC, &[2, 0], &RATE.to_le_bytes(), &count.to_le_bytes(), &[ZLIB, flags, 0], maker, &packed].concat())
}
