//! Animated GIFs of the picture.

use std::borrow::Cow;
use std::io::Write;

use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};

use super::pace::FRAME;
use crate::chips::mc6847::{HEIGHT, WIDTH};

/// Browsers slow down frames shorter than two hundredths of a second, so every other frame is kept.
const FRAMES_APART: u32 = 2;
const ZOOM: usize = 2;

pub struct GifRecorder<W: Write> {
    encoder: Encoder<W>,
    /// The latest picture, which is written when its duration is known, and the last that was written.
    showing: Vec<u8>,
    written: Vec<u8>,
    enlarged: Vec<u8>,
    frames: u32,
    hundredths_written: u64,
}

impl<W: Write> GifRecorder<W> {
    pub fn new(writer: W, palette: &[[u8; 3]], picture: &[u8]) -> Result<Self, EncodingError> {
        let mut encoder = Encoder::new(writer, (WIDTH * ZOOM) as u16, (HEIGHT * ZOOM) as u16, palette.as_flattened())?;
        encoder.set_repeat(Repeat::Infinite)?;
        let showing = picture.to_vec();
        Ok(Self { encoder, showing, written: Vec::new(), enlarged: Vec::new(), frames: 0, hundredths_written: 0 })
    }

    pub fn add_frame(&mut self, picture: &[u8]) -> Result<(), EncodingError> {
        self.frames += 1;
        if self.frames.is_multiple_of(FRAMES_APART) && picture != self.showing {
            self.write_showing()?;
            self.showing.copy_from_slice(picture);
        }
        Ok(())
    }

    pub fn finish(mut self) -> Result<W, EncodingError> {
        self.write_showing()?;
        self.encoder.into_inner()
    }

    /// Writes the band of rows that differ from the last picture written.
    fn write_showing(&mut self) -> Result<(), EncodingError> {
        let differs =
            |&y: &usize| self.written.get(y * WIDTH..(y + 1) * WIDTH) != Some(&self.showing[y * WIDTH..][..WIDTH]);
        let (top, bottom) = ((0..HEIGHT).find(differs).unwrap_or(0), (0..HEIGHT).rfind(differs).unwrap_or(0) + 1);
        self.enlarged.clear();
        for row in self.showing[top * WIDTH..bottom * WIDTH].chunks(WIDTH).flat_map(|row| [row; ZOOM]) {
            self.enlarged.extend(row.iter().flat_map(|&dot| [dot; ZOOM]));
        }
        let hundredths = ((FRAME * self.frames).as_millis() as u64 / 10).saturating_sub(self.hundredths_written).max(2);
        self.hundredths_written += hundredths;
        self.written.clone_from(&self.showing);
        self.encoder.write_frame(&Frame {
            delay: hundredths.min(u16::MAX.into()) as u16,
            dispose: DisposalMethod::Keep,
            top: (top * ZOOM) as u16,
            width: (WIDTH * ZOOM) as u16,
            height: ((bottom - top) * ZOOM) as u16,
            buffer: Cow::Borrowed(&self.enlarged),
            ..Frame::default()
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_animation_keeps_time_and_stores_only_what_moves() {
        let mut picture = vec![0; WIDTH * HEIGHT];
        let mut recorder = GifRecorder::new(Vec::new(), &[[0x12, 0x34, 0x56]; 16], &picture).unwrap();
        for frame in 0..600 {
            picture[WIDTH * 100 + frame / 6] = 3;
            recorder.add_frame(&picture).unwrap();
        }
        let bytes = recorder.finish().unwrap();
        let decoder = gif::Decoder::new(&bytes[..]).unwrap();
        assert_eq!(decoder.global_palette().unwrap()[..3], [0x12, 0x34, 0x56]);
        let frames: Vec<_> = decoder.into_iter().map(Result::unwrap).collect();
        assert_eq!((frames.len(), frames.iter().map(|frame| frame.delay).sum::<u16>()), (101, 1001));
        assert_eq!((frames[0].height, frames[1].top, frames[1].height), (480, 200, 2));
        assert_eq!(frames[1].buffer[..3], [3, 3, 0]);
    }
}
