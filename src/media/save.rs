//! Writes a tape to a host file in any of the formats.

use std::collections::HashSet;
use std::io::{Cursor, Write};
use std::path::Path;

use zip::write::{SimpleFileOptions, ZipWriter};

use super::cassette::{Segment, byte_segments, file_segments, signal_of, tape_name};
use super::disc::{Disc, TRACKS};
use super::error::fail;
use super::file::{safe_host_name, stem};
use super::formats::{atm, csw, dsk, inf, uef, wav_writer};
use super::{AtomFile, Error, Signal, Tape, Warning, WavRecorder, limits, listing};
use crate::storage::write_atomically;

/// A format that a tape can be saved in.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// `.atm`: one file.
    Atm,
    /// `.tap`: ATM images in a row.
    Tap,
    /// `.uef`, not gzipped.
    Uef,
    /// `.csw`, version 2.
    Csw,
    /// `.wav`: 44,100 Hz, 8 bits, mono.
    Wav,
    /// `.bas` or `.txt`: one file as text.
    Listing,
    /// `.inf`: one file, whose bare data goes beside it under the same name without the extension.
    Inf,
    /// `.zip`: an ATM image for each file.
    Zip,
    /// `.dsk` or `.40t`: a disc of 40 tracks, as Acorn's drive takes.
    Dsk,
    /// `.ssd`: a disc of 80 tracks.
    Ssd,
    /// `.dsd`: a disc with two sides of 80 tracks.
    Dsd,
}

impl Format {
    /// The format that the extension of `path` stands for, in either case.
    pub fn from_path(path: &Path) -> Option<Self> {
        Some(match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "atm" => Self::Atm,
            "tap" => Self::Tap,
            "uef" => Self::Uef,
            "csw" => Self::Csw,
            "wav" => Self::Wav,
            "bas" | "txt" => Self::Listing,
            "inf" => Self::Inf,
            "zip" => Self::Zip,
            "dsk" | "40t" => Self::Dsk,
            "ssd" => Self::Ssd,
            "dsd" => Self::Dsd,
            _ => return None,
        })
    }

    /// Whether the format stands for the sound on a tape, and so can hold bytes that are in no file.
    pub fn holds_signal(self) -> bool {
        matches!(self, Self::Uef | Self::Csw | Self::Wav)
    }

    /// Whether the format can hold more than one file.
    pub fn holds_many_files(self) -> bool {
        !matches!(self, Self::Atm | Self::Listing | Self::Inf)
    }
}

impl Tape {
    /// Writes the tape to `path`, which is replaced only if all goes well. The warnings say what the format lost.
    ///
    /// A recording is made afresh from the files, at 300 baud, unless the tape has damage or bytes outside its files:
    /// then it is copied as it sounds. It is an error to save several files in a format that holds one.
    pub fn save(&self, path: &Path, format: Format) -> Result<Vec<Warning>, Error> {
        self.save_with_progress(path, format, |_| {})
    }

    /// Like [`save`](Self::save), but now and then tells `progress` how much has been written, from 0 to 1.
    pub fn save_with_progress(
        &self,
        path: &Path,
        format: Format,
        mut progress: impl FnMut(f32),
    ) -> Result<Vec<Warning>, Error> {
        let named = |error: Error| error.in_file(path.display());
        if format == Format::Wav {
            write_wav(&self.signal_to_save().map_err(named)?, path, &mut progress)?;
        } else {
            self.write(path, format, &mut progress).map_err(named)?;
        }
        Ok(self.losses(format))
    }

    /// A different host file name for each file's ATM image, safe on any host, for a folder or a zip.
    ///
    /// A second `GAME` is `GAME-2.atm`, and a damaged one is `GAME.damaged.atm`.
    pub fn atm_names(&self) -> Vec<String> {
        let mut taken = HashSet::new();
        let names = self.entries.iter().enumerate().map(|(index, entry)| {
            let stem = safe_host_name(self.name_asked_for(index));
            let extension = if entry.is_damaged { "damaged.atm" } else { "atm" };
            let mut name = format!("{stem}.{extension}");
            let mut copy = 1;
            // Some hosts do not tell capitals from small letters.
            while !taken.insert(name.to_ascii_uppercase()) {
                copy += 1;
                name = format!("{stem}-{copy}.{extension}");
            }
            name
        });
        names.collect()
    }

    /// What [`save`](Self::save) would write to a file of this name, for a host that has no files. An `.inf` comes
    /// without the data that goes beside it. It is no part of the stable API.
    #[doc(hidden)]
    pub fn to_bytes(&self, host_name: &str, format: Format) -> Result<Vec<u8>, Error> {
        self.encode(host_name, format, &mut |_| {})
    }

    /// Writes any format but WAV, which may be too large to build in memory.
    fn write(&self, path: &Path, format: Format, progress: &mut dyn FnMut(f32)) -> Result<(), Error> {
        let bytes = self.encode(&path.file_name().unwrap_or_default().to_string_lossy(), format, progress)?;
        if format == Format::Inf {
            let data_path = path.with_extension("");
            if data_path == path {
                fail!("the name needs the extension .inf, since the data goes beside it without one");
            }
            let written = write_atomically(&data_path, &self.files[0].data);
            written.map_err(|error| Error::from(error).in_file(data_path.display()))?;
        }
        Ok(write_atomically(path, &bytes)?)
    }

    fn encode(&self, host_name: &str, format: Format, progress: &mut dyn FnMut(f32)) -> Result<Vec<u8>, Error> {
        if self.files.is_empty() && !format.holds_signal() {
            fail!("the tape holds no files to write");
        }
        if self.files.len() > 1 && !format.holds_many_files() {
            fail!("this format holds one file, and the tape has {}", self.files.len());
        }
        Ok(match format {
            Format::Atm | Format::Tap => self.images()?.concat(),
            Format::Uef => uef::write(&self.segments_to_save()?),
            Format::Csw => csw::write(&self.signal_to_save()?, progress)?,
            Format::Wav => wav_writer::write(&self.signal_to_save()?)?,
            Format::Listing => listing::write(&self.files[0], &self.entries[0].padding, host_name),
            Format::Zip => self.zip()?,
            Format::Dsk => self.disc(host_name, (dsk::ACORN_TRACKS, 1))?.image().to_vec(),
            Format::Ssd => self.disc(host_name, (TRACKS, 1))?.image().to_vec(),
            Format::Dsd => self.disc(host_name, (TRACKS, 2))?.image().to_vec(),
            Format::Inf => inf::write(&self.files[0]),
        })
    }

    fn images(&self) -> Result<Vec<Vec<u8>>, Error> {
        self.files.iter().zip(&self.entries).map(|(file, entry)| atm::write(file, &entry.padding)).collect()
    }

    /// Whether it is a recording, and a signal made afresh from its files would lose something.
    fn must_copy_recording(&self) -> bool {
        let is_damaged = self.entries.iter().any(|entry| entry.is_damaged);
        self.recording.is_some() && (self.files.is_empty() || self.loose_bytes > 0 || is_damaged)
    }

    fn signal_to_save(&self) -> Result<Signal, Error> {
        if self.must_copy_recording() { self.signal() } else { signal_of(&self.files) }
    }

    fn segments_to_save(&self) -> Result<Vec<Segment>, Error> {
        if self.must_copy_recording() {
            return Ok(byte_segments(&self.signal()?.bytes()));
        }
        if self.recording.is_none() {
            limits::check_length(self.micros)?;
        }
        Ok(self.files.iter().flat_map(file_segments).collect())
    }

    fn zip(&self) -> Result<Vec<u8>, Error> {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for (image, name) in self.images()?.iter().zip(self.atm_names()) {
            zip.start_file(name, SimpleFileOptions::default()).map_err(Error::new)?;
            zip.write_all(image)?;
        }
        Ok(zip.finish().map_err(Error::new)?.into_inner())
    }

    /// A disc of this many tracks and sides. It keeps the title of one that it is made from, or is named after its file.
    fn disc(&self, host_name: &str, size: (usize, usize)) -> Result<Disc, Error> {
        let named_after_file = || safe_host_name(stem(host_name).as_bytes()).to_ascii_uppercase();
        let title = self.discs.first().map_or_else(named_after_file, dsk::title);
        let files = self.files.iter().zip(self.names_on_disc()).map(|(file, name)| AtomFile { name, ..file.clone() });
        dsk::write(files.zip(self.entries.iter().map(|entry| entry.placement.as_ref())), title.as_bytes(), size)
    }

    /// A name for each file that is short enough for a disc, and differs from the others of its qualifier.
    fn names_on_disc(&self) -> Vec<Vec<u8>> {
        let mut taken = HashSet::new();
        let name = |index| {
            let qualifier = self.placement(index).map_or(dsk::NO_QUALIFIER, |placement| placement.qualifier);
            let name = dsk::stored_name(self.name_asked_for(index), |name| taken.contains(&(qualifier, name.to_vec())));
            taken.insert((qualifier, name.clone()));
            name
        };
        (0..self.files.len()).map(name).collect()
    }

    /// A program in a zip asks for its parts by the names of the entries.
    fn name_asked_for(&self, index: usize) -> &[u8] {
        let host_name = self.entries[index].host_name.as_ref().filter(|_| self.files.len() > 1);
        host_name.map_or(&self.files[index].name, |name| stem(name).as_bytes())
    }

    /// Each file's name as the format holds it.
    fn stored_names(&self, format: Format) -> Vec<Vec<u8>> {
        let stored_name = match format {
            Format::Atm | Format::Tap | Format::Zip => atm::stored_name,
            Format::Uef | Format::Csw | Format::Wav => tape_name,
            Format::Inf => inf::stored_name,
            Format::Listing => <[u8]>::to_vec,
            Format::Dsk | Format::Ssd | Format::Dsd => return self.names_on_disc(),
        };
        self.files.iter().map(|file| stored_name(&file.name)).collect()
    }

    /// A warning for each thing that the format cannot hold.
    fn losses(&self, format: Format) -> Vec<Warning> {
        let mut losses = Vec::new();
        for (file, name) in self.files.iter().zip(self.stored_names(format)) {
            let label = file.label();
            let stored = AtomFile { name, data: Vec::new(), ..*file };
            if stored.name != file.name {
                losses.push(format!("{label} is stored as {}: the format cannot hold its name", stored.label()));
            }
            if format == Format::Listing && !file.is_basic() {
                losses.push(format!("{label} is not BASIC text, so the listing is mostly or all hexadecimal"));
            }
        }
        if self.loose_bytes > 0 && !format.holds_signal() {
            losses.push(format!("left out {} bytes that are in no file: UEF, CSW or WAV keeps them", self.loose_bytes));
        }
        losses.iter().map(Warning::new).collect()
    }
}

fn write_wav(signal: &Signal, path: &Path, progress: &mut dyn FnMut(f32)) -> Result<(), Error> {
    let mut recorder = WavRecorder::create(path)?;
    for (index, edge) in signal.edges().enumerate() {
        recorder.set_level(edge, index % 2 == 0)?;
        if index.is_multiple_of(0x1_0000) {
            progress(edge as f32 / signal.micros().max(1) as f32);
        }
    }
    recorder.finish(signal.micros())
}
