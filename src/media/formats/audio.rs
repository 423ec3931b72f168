//! Reads FLAC, MP3, Ogg, M4A and AAC recordings as a stream, through `symphonia`.

use std::io::{self, Read, Seek, SeekFrom};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use symphonia::core::codecs::audio::well_known::{CODEC_ID_AAC, CODEC_ID_MP1, CODEC_ID_MP2, CODEC_ID_OPUS};
use symphonia::core::codecs::audio::{AudioDecoder, AudioDecoderOptions};
use symphonia::core::errors::Error as AudioError;
use symphonia::core::formats::probe::Hint;
use symphonia::core::formats::{FormatOptions, FormatReader, Track, TrackType};
use symphonia::core::io::{MediaSource, MediaSourceStream, MediaSourceStreamOptions};
use symphonia::core::meta::MetadataOptions;
use symphonia::core::packet::Packet;

use super::guard::guarded;
use super::samples::SampleReader;
use super::{Recording, cut_in_header};
use crate::media::error::fail;
use crate::media::identify::strip_extension;
use crate::media::signal::clock_time;
use crate::media::unpack::Shared;
use crate::media::{Error, Warning, limits};

const M4A: &str = "M4A";
/// A packet counts as at least this many samples against the limit, so that a flood of empty ones ends too.
const LEAST_SAMPLES: usize = 256;

/// Sound that is known by its first bytes, and cannot be read.
const OTHER_FORMATS: [(&[u8], &str); 9] = [
    (b"\x1A\x45\xDF\xA3", "WebM or Matroska"),
    (b"\x30\x26\xB2\x75\x8E\x66", "WMA"),
    (b"caff\0\x01", "CAF"),
    (b".snd\0\0\0", "AU"),
    (b"riff\x2E\x91\xCF\x11", "Wave64"),
    (b"#!AMR\n", "AMR"),
    (b"Creative Voice File", "VOC"),
    (b"\xFF\xFD", "MP2"),
    (b"wvpk", "WavPack"),
];

/// The name of the format, if the file with these first bytes is for [`read`]. Sound in any other is an error.
pub fn format_of(head: &[u8], name: &str) -> Result<Option<&'static str>, Error> {
    /// Where the first packet of an Ogg file begins.
    const OGG_CODEC: usize = 28;
    let is_named = |extension| strip_extension(name, extension).is_some();
    Ok(match head {
        [b'f', b'L', b'a', b'C', 0 | 0x80, 0, 0, 34, ..] => Some("FLAC"),
        [b'O', b'g', b'g', b'S', 0, 2, ..] if head.get(OGG_CODEC..OGG_CODEC + 4) == Some(b"Spee") => {
            return Err(cannot_decode("Speex"));
        }
        [b'O', b'g', b'g', b'S', 0, 2, ..] => Some("Ogg"),
        [0, _, _, _, b'f', b't', b'y', b'p', ..] => Some(M4A),
        [b'I', b'D', b'3', 2..=4, ..] => Some("MP3"),
        // The signatures that are left are short enough to be the name in an ATM header.
        _ if is_named("atm") || is_named("tap") => None,
        [0xFF, 0xE2 | 0xE3 | 0xF2 | 0xF3 | 0xFA | 0xFB, ..] => Some("MP3"),
        [0xFF, 0xF0 | 0xF1 | 0xF8 | 0xF9, ..] => Some("AAC"),
        _ => match OTHER_FORMATS.iter().find(|(magic, _)| head.starts_with(magic)) {
            Some((_, other)) => return Err(cannot_decode(other)),
            // It may have been cut from a longer one in the middle of a frame.
            None => (is_named("mp3") && !head.is_empty()).then_some("MP3"),
        },
    })
}

fn cannot_decode(what: &str) -> Error {
    Error::new(format_args!("{what} sound cannot be read: convert the recording to WAV or FLAC"))
}

/// `format` is what [`format_of`] gave. `progress` is called now and then.
pub fn read(input: Shared, format: &str, keep_signal: bool, progress: &dyn Fn()) -> Result<Recording, Error> {
    #[cfg(feature = "web")]
    if cfg!(target_family = "wasm") {
        return crate::media::browser::sound::read(input);
    }
    let explain = |error| match error {
        AudioError::IoError(error) if error.kind() == io::ErrorKind::UnexpectedEof => cut_in_header(format),
        AudioError::IoError(error) => error.into(),
        error => Error::new(format_args!("the {format} file is cut short, damaged or unusual ({error})")),
    };
    let since_packet = AtomicU64::new(0);
    let source = Source { input, may_seek: format == M4A, since_packet: &since_packet };
    let stream = MediaSourceStream::new(Box::new(source), MediaSourceStreamOptions::default());
    let mut container = guarded(|| {
        symphonia::default::get_probe().probe(
            &Hint::new(),
            stream,
            FormatOptions::default(),
            MetadataOptions::default(),
        )
    })
    .map_err(explain)?;

    let mut track = TrackDecoder::new(&*container, format)?;
    let mut reader: Option<SampleReader> = None;
    let (mut samples, mut total_samples, mut first_loss) = (Vec::new(), 0, None);
    let is_cut = loop {
        since_packet.store(0, Relaxed);
        total_samples += samples.len().max(LEAST_SAMPLES) as u64;
        limits::check_samples(total_samples)?;
        samples.clear();
        let packet = match guarded(|| container.next_packet()) {
            Ok(Some(packet)) if packet.track_id == track.track.id => packet,
            Ok(Some(_)) => continue,
            Ok(None) => break first_loss.is_none() && track.stated_end().is_some_and(|end| track.end < Some(end)),
            // Ogg files that have been joined end to end.
            Err(AudioError::ResetRequired) => {
                track = TrackDecoder::new(&*container, format)?;
                continue;
            }
            Err(AudioError::IoError(error)) if error.kind() == io::ErrorKind::UnexpectedEof => break true,
            Err(error) => return Err(explain(error)),
        };
        let time = reader.as_ref().map_or(0, SampleReader::micros);
        let follows_on = track.follow(&packet);
        let sound = guarded(|| track.decoder.decode(&packet));
        if !follows_on || sound.is_err() {
            first_loss.get_or_insert(time);
        }
        let Ok(sound) = sound else { continue };
        let (rate, channels) = (sound.spec().rate(), sound.spec().channels().count());
        let reader = match &mut reader {
            Some(reader) if reader.takes(rate, channels) => reader,
            Some(_) => fail!("its sample rate or its channels change at {}: split it there", clock_time(time)),
            None => reader.insert(SampleReader::new(rate, channels, keep_signal, progress)?),
        };
        sound.copy_to_vec_interleaved(&mut samples);
        reader.add(&samples)?;
    };
    let Some(reader) = reader else { fail!("the {format} file holds no sound that can be decoded") };
    let mut recording = reader.finish(is_cut)?;
    let loss = first_loss.map(|time| format!("some of its {format} sound is damaged, first at {}", clock_time(time)));
    recording.tape.warnings.extend(loss.map(Warning::new));
    Ok(recording)
}

/// The track that is being read, and how far it has got.
struct TrackDecoder {
    track: Track,
    decoder: Box<dyn AudioDecoder>,
    /// Where the last packet ended, in the track's own units of time.
    end: Option<i64>,
}

impl TrackDecoder {
    fn new(container: &dyn FormatReader, format: &str) -> Result<Self, Error> {
        let track = container.default_track(TrackType::Audio);
        let Some((track, codec)) = track.and_then(|track| Some((track, track.codec_params.as_ref()?.audio()?))) else {
            fail!("the {format} file holds no sound that can be decoded");
        };
        // Trimming to the stated length would drop all but the first of several MP3 files that have been joined.
        let options = AudioDecoderOptions::default().gapless(false);
        let decoder =
            guarded(|| symphonia::default::get_codecs().make_audio_decoder(codec, &options)).map_err(|_| {
                cannot_decode(&match codec.codec {
                    CODEC_ID_OPUS => "Opus".into(),
                    CODEC_ID_MP1 | CODEC_ID_MP2 => "MP2".into(),
                    CODEC_ID_AAC => "HE-AAC or surround AAC".into(),
                    _ => format!("this kind of {format}"),
                })
            })?;
        Ok(Self { track: track.clone(), decoder, end: None })
    }

    /// Notes a packet, and returns whether it follows the last with no gap. Those that fail a checksum are left out.
    fn follow(&mut self, packet: &Packet) -> bool {
        let length = [packet.trim_start, packet.dur, packet.trim_end].map(|part| part.get().cast_signed());
        let (start, end) = (packet.pts.get(), length.into_iter().fold(packet.pts.get(), i64::saturating_add));
        self.end.replace(end).is_none_or(|expected| start <= expected)
    }

    /// Where the header says that the track ends.
    fn stated_end(&self) -> Option<i64> {
        self.track.num_frames.map(u64::cast_signed)
    }
}

struct Source<'a, 'b> {
    input: Shared<'a>,
    /// Only M4A has to. The others would seek just to find their tags and their length, which is slow in an archive.
    may_seek: bool,
    /// The bytes read since the last packet. Tags, pictures and indexes are all kept in memory, so this has a limit.
    since_packet: &'b AtomicU64,
}

impl Read for Source<'_, '_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.input.read(buffer)?;
        let total = self.since_packet.fetch_add(length as u64, Relaxed);
        limits::check_tags(total).map(|()| length).map_err(io::Error::other)
    }
}

impl Seek for Source<'_, '_> {
    fn seek(&mut self, position: SeekFrom) -> io::Result<u64> {
        self.input.seek(position)
    }
}

impl MediaSource for Source<'_, '_> {
    fn is_seekable(&self) -> bool {
        self.may_seek
    }

    fn byte_len(&self) -> Option<u64> {
        None
    }
}
