//! The files that are written while the machine runs: animations, sound, recorded plays and the printout.

mod gif;
mod play;

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use atom::emulator::{Emulator, Monitor, Picture};
use atom::frontend::controls::FrameInput;
use atom::storage::Draft;

use self::gif::GifRecorder;
use self::play::PlayRecorder;
use super::folders::{self, Folders};
use crate::host::{Codes, TextFile, WavFile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Gif,
    Wav,
    Play,
}

impl Kind {
    pub const ALL: [Self; 3] = [Self::Gif, Self::Wav, Self::Play];
}

#[derive(Default)]
pub struct Captures {
    gif: Option<(PathBuf, GifRecorder<BufWriter<File>>, Draft)>,
    wav: Option<(PathBuf, WavFile)>,
    play: Option<PlayRecorder>,
    printout: Option<TextFile>,
    /// The printout could not be written, and the user has been told.
    printer_is_jammed: bool,
}

impl Captures {
    pub fn is_recording(&self, kind: Kind) -> bool {
        match kind {
            Kind::Gif => self.gif.is_some(),
            Kind::Wav => self.wav.is_some(),
            Kind::Play => self.play.is_some(),
        }
    }

    /// The file will be in `folder`, with `name` and a number.
    pub fn start(&mut self, kind: Kind, folder: &Path, name: &str, atom: &Emulator, monitor: Monitor) -> Result<()> {
        match kind {
            Kind::Gif => {
                let path = new_file(folder, name, "gif")?;
                let draft = written(Draft::new(&path), &path)?;
                let file = BufWriter::new(written(draft.file().try_clone(), &path)?);
                let gif = written(
                    GifRecorder::new(file, &atom::frontend::image::palette(monitor), atom.picture().dots()),
                    &path,
                )?;
                self.gif = Some((path, gif, draft));
            }
            Kind::Wav => {
                let path = new_file(folder, name, "wav")?;
                self.wav = Some((path.clone(), WavFile::create(&path)?));
            }
            Kind::Play => self.play = Some(PlayRecorder::new(folder.into(), name.into(), atom)),
        }
        Ok(())
    }

    /// Returns the finished file, if there was such a recording.
    pub fn end(&mut self, kind: Kind, atom: &Emulator) -> Result<Option<PathBuf>> {
        let ended = match kind {
            Kind::Gif => self.gif.take().map(|(path, gif, draft)| {
                written(written(gif.finish(), &path)?.flush().and_then(|()| draft.finish()), &path)?;
                Ok(path)
            }),
            Kind::Wav => self.wav.take().map(|(path, wav)| wav.finish().map(|()| path)),
            Kind::Play => self.play.take().map(|play| play.finish(atom)),
        };
        ended.transpose()
    }

    /// A recording that cannot be written is given up, so that it fails only once.
    pub fn add_picture(&mut self, picture: Picture) -> Result<()> {
        let Some((path, gif, _)) = &mut self.gif else { return Ok(()) };
        written(gif.add_frame(picture.dots()), path).inspect_err(|_| self.gif = None)
    }

    pub fn add_sound(&mut self, samples: &[i16]) -> Result<()> {
        let Some((_, wav)) = &mut self.wav else { return Ok(()) };
        wav.write(samples).inspect_err(|_| self.wav = None)
    }

    pub fn add_input(&mut self, input: FrameInput) {
        if let Some(play) = &mut self.play {
            play.add_frame(input);
        }
    }

    /// Returns whether a play is being recorded.
    pub fn add_break(&mut self) -> bool {
        self.play.as_mut().map(PlayRecorder::add_break).is_some()
    }

    /// Adds to the printout, and returns its path if this has begun it.
    pub fn print(&mut self, codes: &[u8], folders: &Folders) -> Result<Option<PathBuf>> {
        if std::mem::replace(&mut self.printer_is_jammed, true) {
            return Ok(None);
        }
        let path = self.printout.is_none().then(|| new_file(&folders.printouts(), "printout", "txt")).transpose()?;
        if let Some(path) = &path {
            self.printout = Some(TextFile::create(path, Codes::Shown)?);
        }
        self.printout.iter_mut().try_for_each(|printout| printout.write(codes))?;
        self.printer_is_jammed = false;
        Ok(path)
    }
}

fn new_file(folder: &Path, name: &str, extension: &str) -> Result<PathBuf> {
    let path = folders::next_numbered(folder, name, extension);
    folders::make_folder_for(&path).map(|()| path)
}

fn written<T, E: std::error::Error + Send + Sync + 'static>(result: Result<T, E>, path: &Path) -> Result<T> {
    result.with_context(|| format!("cannot write {}", path.display()))
}
