//! CSW files, versions 1 and 2: the length of each pulse, in samples.

use std::io::{self, Read, Write};
use std::num::NonZeroU32;

use flate2::Compression;
use flate2::read::ZlibDecoder;
use flate2::write::ZlibEncoder;

use super::wav_writer::{RATE, sample_at};
use super::{EdgeDecoder, Recording, little_endian, read_header, read_up_to};
use crate::media::error::fail;
use crate::media::signal::{SignalBuilder, to_micros};
use crate::media::{Error, Signal, limits};

pub const MAGIC: &[u8] = b"Compressed Square Wave\x1A";
const PLAIN: u8 = 1;
const ZLIB: u8 = 2;
const STARTS_HIGH: u8 = 1;
/// Comes before the four bytes of a pulse that is too long for one.
const LONG_PULSE: u8 = 0;
const CHUNK: u64 = 0x1_0000;

struct Header {
    rate: NonZeroU32,
    compression: u8,
    flags: u8,
    /// Version 1 does not give the number.
    pulses: u32,
}

pub fn read(input: &mut dyn Read, keep_signal: bool) -> Result<Recording, Error> {
    let header = read_csw_header(input)?;
    match header.compression {
        PLAIN => read_pulses(input, &header, keep_signal),
        ZLIB => read_pulses(&mut ZlibDecoder::new(input), &header, keep_signal),
        other => fail!("CSW compression {other} is unknown: 1 and 2 can be read"),
    }
}

fn read_csw_header(input: &mut dyn Read) -> Result<Header, Error> {
    let (rate, compression, flags, pulses) = match read_header(input, MAGIC.len() + 2, "CSW")?[MAGIC.len()] {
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
    Ok(Header { rate, compression, flags, pulses })
}

fn read_pulses(input: &mut dyn Read, header: &Header, keep_signal: bool) -> Result<Recording, Error> {
    let mut signal = keep_signal.then(|| SignalBuilder::new(header.rate));
    if let Some(signal) = signal.as_mut().filter(|_| header.flags & STARTS_HIGH != 0) {
        signal.push(0);
    }
    let mut decoder = EdgeDecoder::default();
    let sample_micros = 1e6 / f64::from(header.rate.get());
    let (mut samples, mut pulses) = (0u64, 0u64);
    let mut buffer = Vec::new();
    let is_whole = loop {
        let left_over = buffer.len();
        let is_whole = read_up_to(input, CHUNK, &mut buffer)?;
        let is_last = ((buffer.len() - left_over) as u64) < CHUNK;
        let mut rest = &buffer[..];
        loop {
            let pulse;
            (pulse, rest) = match *rest {
                [LONG_PULSE, a, b, c, d, ref after @ ..] => {
                    let pulse = u32::from_le_bytes([a, b, c, d]);
                    limits::check_length(to_micros(samples + u64::from(pulse), header.rate))?;
                    (pulse, after)
                }
                [] | [LONG_PULSE, ..] => break,
                [pulse, ref after @ ..] => (pulse.into(), after),
            };
            samples += u64::from(pulse);
            pulses += 1;
            decoder.edge(samples as f64 * sample_micros);
            if let Some(signal) = &mut signal {
                signal.push(pulse.into());
            }
        }
        buffer = rest.to_vec();
        limits::check_pulses(pulses)?;
        limits::check_length(to_micros(samples, header.rate))?;
        if is_last {
            break is_whole && buffer.is_empty();
        }
    };
    let (micros, signal) = (to_micros(samples, header.rate), signal.map(SignalBuilder::finish));
    let lacks_pulses = header.compression == PLAIN && pulses < header.pulses.into();
    Ok(Recording { contents: decoder.finish(micros)?, signal }.warn_if_cut(!is_whole || lacks_pulses))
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
                if count.is_multiple_of(CHUNK as u32) {
                    progress(written as f32 / total as f32);
                }
            }
        }
    }
    let packed = packed.into_inner()?.finish()?;
    let maker = b"atom\0\0\0\0\0\0\0\0\0\0\0\0";
    Ok([MAGIC, &[2, 0], &RATE.to_le_bytes(), &count.to_le_bytes(), &[ZLIB, flags, 0], maker, &packed].concat())
}
