//! Works out what a host file is from its contents, unpacks it, and gathers its files into a tape.

use std::cell::RefCell;
use std::collections::HashMap;
use std::io::{self, Cursor, Seek};
use std::path::Path;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

use zip::ZipArchive;

use super::cassette::signal_of;
use super::error::{ErrorKind, fail};
use super::formats::{
    Recording, TRAILER_BYTES, aiff, atm, audio, binary, csw, cut_in_header, dsk, inf, read_up_to, uef, wav,
};
use super::identify::{STATE_MAGIC, is_disc_name, strip_extension};
use super::source::{INF_BYTES, Source};
use super::text::text_bytes;
use super::unpack::{GZIP_MAGIC, Gzip, Shared, Unpacked};
use super::{AtomFile, Error, Signal, Tape, Warning, limits, listing};
use crate::storage::{HostFolder, Storage, split_backup};

/// The start of an entry, and of the directory that is all there is in an empty zip.
const ZIP_MAGICS: [&[u8]; 2] = [b"PK\x03\x04", b"PK\x05\x06"];
/// Enough to hold any of the signatures.
const HEAD_BYTES: u64 = 32;
/// How often an entry of a zip may be read from its start. M4A takes four times, and each gzip round it one more.
const PASSES: usize = 16;

impl Tape {
    /// Reads a host file. Bare data is read with the `.inf` file beside it, whichever of the two is named.
    pub fn open(path: &Path) -> Result<Self, Error> {
        Self::open_with_progress(path, |_| {})
    }

    /// Like [`open`](Self::open), but now and then tells `progress` how much has been read, from 0 to 1.
    pub fn open_with_progress(path: &Path, mut progress: impl FnMut(f32)) -> Result<Self, Error> {
        let (folder, name) = HostFolder::containing(path);
        Self::read(Source::open(&(Arc::new(folder) as _), name)?, &mut progress)
    }

    /// A tape of one file, whose bytes are all of a host file's and which is named after that.
    #[doc(hidden)]
    pub fn open_binary(path: &Path, load: u16, exec: u16) -> Result<Self, Error> {
        binary::read(path, load, exec).map(|file| Self { is_binary: true, ..Self::from_files([file]) })
    }

    /// Like [`open`](Self::open), for a file of any storage.
    pub(crate) fn open_in(storage: &Arc<dyn Storage>, name: &Path) -> Result<Self, Error> {
        Self::read(Source::open(storage, name)?, &mut |_| {})
    }

    /// Several files of a storage as one tape, on which a program finds its further parts.
    #[doc(hidden)]
    pub fn open_all(storage: &Arc<dyn Storage>, names: &[&Path]) -> Result<Self, Error> {
        if let [name] = names {
            return Self::open_in(storage, name);
        }
        let mut tape = Self::default();
        for name in names {
            tape.append(Self::open_in(storage, name)?);
            limits::check_files(tape.files.len())?;
        }
        Ok(tape)
    }

    /// Reads the contents of a host file called `name`. The name is used in errors, and to name a listing's program.
    pub fn from_bytes(name: &str, bytes: &[u8]) -> Result<Self, Error> {
        Self::read(Source::from_bytes(name, bytes), &mut |_| {})
    }

    /// The signal to play: the recording itself if the tape is one, or else its files at 300 baud.
    ///
    /// It is made afresh at each call, for which a long recording is read again from the host.
    pub fn signal(&self) -> Result<Signal, Error> {
        let Some(source) = &self.recording else { return signal_of(&self.files) };
        let reader = Reader { signals: Some(Vec::new()), ..Reader::default() }.read_source(source, &mut |_| {})?;
        Ok(Signal::join(&reader.signals.unwrap_or_default()))
    }

    fn read(source: Source, progress: &mut dyn FnMut(f32)) -> Result<Self, Error> {
        let reader = Reader::default().read_source(&source, progress)?;
        Ok(Self { recording: reader.has_recording.then_some(source), ..reader.tape })
    }
}

#[derive(Default)]
struct Reader {
    tape: Tape,
    has_recording: bool,
    /// The signal of each part so far, if the signal is wanted.
    signals: Option<Vec<Signal>>,
    disc_bytes: usize,
    text_bytes: u64,
}

type Zip<'a> = ZipArchive<Shared<'a>>;

/// A host file or an entry in one.
#[derive(Clone, Copy)]
struct Item<'a> {
    /// Without folders.
    name: &'a str,
    inf: Option<&'a [u8]>,
    depth: u32,
    is_in_zip: bool,
    /// The bytes that have been unpacked from the host file so far.
    unpacked: &'a AtomicU64,
    /// Tells the user how much of the host file has been read.
    progress: &'a dyn Fn(),
}

impl Reader {
    fn read_source(mut self, source: &Source, progress: &mut dyn FnMut(f32)) -> Result<Self, Error> {
        let named = |error: Error| error.in_file(&source.name);
        let (input, length) = source.input().map_err(|error| named(error.into()))?;
        let (input, progress) = (Mutex::new(input), RefCell::new(progress));
        let tell = || {
            let position = Shared(&input).stream_position().unwrap_or(0);
            progress.borrow_mut()((position as f32 / length.max(1) as f32).min(1.0));
        };
        let (name, inf, unpacked) = (base_name(&source.name), source.inf.as_deref(), &AtomicU64::new(0));
        let item = Item { name, inf, depth: 0, is_in_zip: false, unpacked, progress: &tell };
        self.read(Shared(&input), item).map_err(named)?;
        tell();
        Ok(self)
    }

    fn read(&mut self, mut input: Shared, item: Item) -> Result<(), Error> {
        let is_within = item.depth <= limits::NESTING;
        limits::check(is_within, format_args!("the limit for archives inside archives is {}", limits::NESTING))?;
        let mut head = Vec::new();
        read_up_to(&mut input, HEAD_BYTES, &mut head)?;
        input.rewind()?;
        // Bare data may begin with anything.
        let is_bare = item.inf.is_some();
        let keep_signal = self.signals.is_some();
        let recording = if head.starts_with(STATE_MAGIC) {
            return Err(Error::of_kind(ErrorKind::NotATape, "it is a saved state, not a tape"));
        } else if head.starts_with(GZIP_MAGIC) && !is_bare {
            return self.read_gzip(input, item);
        } else if is_zip(&head) && !is_bare && item.depth == 0 {
            // Read in place, a zip may be of any size.
            return self.read_zip(input, item);
        } else if head.starts_with(csw::MAGIC) {
            csw::read(&mut input, keep_signal)?
        } else if wav::is_wav(&head) {
            wav::read(&mut input, keep_signal, item.progress)?
        } else if aiff::is_aiff(&head) && !is_bare {
            aiff::read(&mut input, keep_signal, item.progress)?
        } else if !is_bare && let Some(format) = audio::format_of(&head, item.name)? {
            audio::read(input, format, keep_signal, item.progress)?
        } else {
            return self.read_whole(input, item);
        };
        // Packed data is checked only when its end is reached.
        read_up_to(&mut input, TRAILER_BYTES, &mut Vec::new())?;
        self.add_recording(recording)
    }

    fn read_gzip(&mut self, input: Shared, item: Item) -> Result<(), Error> {
        let name = strip_extension(item.name, "gz").unwrap_or(item.name);
        let has_leftovers = AtomicBool::new(false);
        let unpacked = Unpacked::new(item.unpacked, || Gzip::new(input, &has_leftovers))?;
        self.read(Shared(&Mutex::new(unpacked)), Item { name, depth: item.depth + 1, ..item })?;
        if has_leftovers.load(Relaxed) {
            self.tape.warnings.push(Warning::new("ignored what follows its packed data"));
        }
        Ok(())
    }

    /// Reads a file of any format that is small enough to keep in memory.
    fn read_whole(&mut self, mut input: Shared, item: Item) -> Result<(), Error> {
        let mut bytes = Vec::new();
        let is_whole = read_up_to(&mut input, limits::IMAGE_BYTES + 1, &mut bytes)?;
        limits::check_size("a file that is not a recording", bytes.len() as u64, limits::IMAGE_BYTES)?;
        let warnings_before = self.tape.warnings.count();
        match self.read_image(bytes, item) {
            Err(error) if !is_whole && error.kind != ErrorKind::PastLimit => fail!("its packed data is cut short"),
            Ok(()) if !is_whole && self.tape.warnings.count() == warnings_before => {
                self.tape.warnings.push(Warning::new("its packed data is cut short; what is there was read"));
                Ok(())
            }
            result => result,
        }
    }

    fn read_image(&mut self, bytes: Vec<u8>, item: Item) -> Result<(), Error> {
        if bytes.starts_with(uef::MAGIC) {
            return self.add_recording(uef::read(&bytes, self.signals.is_some())?);
        } else if let Some(inf) = item.inf {
            return self.add_files(vec![(inf::read(inf, bytes)?, Vec::new())], item);
        } else if is_zip(&bytes) {
            return self.read_zip(Shared(&Mutex::new(Cursor::new(bytes))), item);
        } else if is_disc(&bytes, &original_name(item.name)) {
            return self.add_disc(&bytes, item);
        }
        // The bytes of a listing can, by chance, pass for the header of an image that fits. An image is never all text.
        let (warnings, is_plain_text) = (&mut self.tape.warnings, listing::is_plain_text(&bytes));
        if !is_plain_text && let Some(images) = atm::read(&bytes, warnings)? {
            return self.add_files(images.into_iter().map(|image| (image.file, image.padding)).collect(), item);
        }
        let as_packed = |error: Error| if item.depth > 0 && error.is_bad_listing() { Error::new(error) } else { error };
        let program = listing::read(&bytes, item.name, item.is_in_zip, warnings).map_err(as_packed);
        if is_plain_text || !matches!(program, Ok(None)) {
            self.text_bytes += limits::LISTING_BYTES.min(bytes.len() as u64);
            limits::check_size("the text in a zip", self.text_bytes, limits::TEXT_BYTES)?;
        }
        match program? {
            Some(program) => {
                self.tape.listing = (item.depth == 0).then_some(bytes);
                self.add_files(vec![program], item)
            }
            None => Err(explain_unknown(&bytes, item.name)),
        }
    }

    fn read_zip(&mut self, input: Shared, item: Item) -> Result<(), Error> {
        let mut zip = Zip::new(input).map_err(|error| Error::new(format_args!("a damaged zip file: {error}")))?;
        let is_within = zip.len() <= limits::ZIP_ENTRIES;
        limits::check(is_within, format_args!("too many files: the limit for a zip is {}", limits::ZIP_ENTRIES))?;
        let claimed = zip.decompressed_size().unwrap_or(0).try_into().unwrap_or(u64::MAX);
        limits::check_size("unpacked data", claimed, limits::UNPACKED_BYTES)?;

        let path = |index| zip.name_for_index(index).and_then(Result::ok).unwrap_or_default().into_owned();
        let paths: Vec<String> = (0..zip.len()).map(path).collect();
        let sidecars: HashMap<String, usize> = (paths.iter().enumerate())
            .filter_map(|(index, path)| Some((strip_extension(path, "inf")?.to_lowercase(), index)))
            .collect();
        let (mut faults, mut others) = (Vec::new(), Vec::new());
        let mut has_tape = false;
        for (index, path) in paths.iter().enumerate().filter(|(_, path)| may_be_tape(path)) {
            let (mut warnings, first_file) = (std::mem::take(&mut self.tape.warnings), self.tape.files.len());
            let sidecar = sidecars.get(&path.to_lowercase()).copied();
            match self.read_entry(&mut zip, index, sidecar, Item { name: base_name(path), ..item }) {
                Ok(()) => has_tape = true,
                Err(error) if error.kind == ErrorKind::PastLimit => return Err(error.in_file(path)),
                Err(error) if error.kind == ErrorKind::NotATape => others.push(path),
                Err(error) => faults.push(error.in_file(path)),
            }
            for entry in &mut self.tape.entries[first_file..] {
                entry.zip_path = Some(entry.zip_path.take().map_or(path.clone(), |inner| format!("{path}/{inner}")));
            }
            warnings.append(format_args!("{path}: "), &self.tape.warnings);
            self.tape.warnings = warnings;
            (item.progress)();
        }
        if !has_tape {
            let no_tapes = Error::of_kind(ErrorKind::NotATape, "the zip file holds no tapes");
            return Err(faults.into_iter().next().unwrap_or(no_tapes));
        }
        self.tape.warnings.extend(faults.iter().map(|fault| Warning::new(format_args!("skipped {fault}"))));
        let skipped = others.first().map(|first| match others.len() {
            1 => format!("skipped {first}, which is not a tape"),
            count => format!("skipped {count} files that are not tapes, such as {first}"),
        });
        self.tape.warnings.extend(skipped.map(Warning::new));
        Ok(())
    }

    fn read_entry(&mut self, zip: &mut Zip, index: usize, sidecar: Option<usize>, item: Item) -> Result<(), Error> {
        let mut inf = Vec::new();
        if let Some(sidecar) = sidecar {
            read_up_to(&mut zip.by_index(sidecar).map_err(Error::new)?, INF_BYTES, &mut inf)?;
        }
        // An open entry borrows its archive, so each pass needs a handle of its own.
        let mut handles = vec![zip.clone(); PASSES];
        let mut handles = handles.iter_mut();
        let unpacked = Unpacked::new(item.unpacked, || {
            let handle =
                handles.next().ok_or_else(|| io::Error::other("it cannot be read in order: unzip it first"))?;
            handle.by_index(index).map_err(io::Error::other)
        })?;
        let item = Item { inf: sidecar.map(|_| &inf[..]), depth: item.depth + 1, is_in_zip: true, ..item };
        self.read(Shared(&Mutex::new(unpacked)), item)
    }

    /// Each file comes with the padding of its ATM name.
    fn add_files(&mut self, files: Vec<(AtomFile, Vec<u8>)>, item: Item) -> Result<(), Error> {
        limits::check_files(self.tape.files.len() + files.len())?;
        if let Some(signals) = &mut self.signals {
            limits::check_length(self.tape.micros)?;
            signals.push(signal_of(files.iter().map(|(file, _)| file))?);
        }
        let host_name = (files.len() == 1).then(|| item.name.to_owned());
        for (file, padding) in files {
            self.tape.add_file(file, host_name.clone(), padding);
        }
        Ok(())
    }

    fn add_disc(&mut self, image: &[u8], item: Item) -> Result<(), Error> {
        let sides = if strip_extension(&original_name(item.name), "dsd").is_some() { 2 } else { 1 };
        let dsk::Contents { disc, files, warnings } = dsk::read(image, sides)?;
        self.disc_bytes += image.len() + files.iter().map(|each| each.file.data.len()).sum::<usize>();
        limits::check_size("discs and their files", self.disc_bytes as u64, limits::DISC_BYTES)?;
        let first = self.tape.files.len();
        self.add_files(files.iter().map(|each| (each.file.clone(), Vec::new())).collect(), item)?;
        for (entry, each) in self.tape.entries[first..].iter_mut().zip(files) {
            (entry.host_name, entry.is_damaged, entry.placement) = (None, each.is_cut, Some(each.placement));
        }
        self.tape.warnings.extend(warnings);
        self.tape.discs.push(disc);
        self.tape.is_disc_image = item.depth == 0;
        Ok(())
    }

    fn add_recording(&mut self, recording: Recording) -> Result<(), Error> {
        limits::check_files(self.tape.files.len() + recording.tape.files.len())?;
        self.tape.append(recording.tape);
        if recording.is_cut {
            self.tape.warnings.push(Warning::new("the file is cut short; what is there was read"));
        }
        self.has_recording = true;
        if let Some(signals) = &mut self.signals {
            signals.extend(recording.signal);
        }
        limits::check_length(self.tape.micros)
    }
}

fn is_zip(head: &[u8]) -> bool {
    ZIP_MAGICS.iter().any(|magic| head.starts_with(magic))
}

/// The name, or for a backup that of the file that it was.
fn original_name(name: &str) -> String {
    split_backup(name.as_ref()).map_or(name.into(), |(original, _)| original.to_string_lossy().into())
}

/// A disc image has no signature, so its name must usually tell. A program that has been given such a name is not one.
fn is_disc(bytes: &[u8], name: &str) -> bool {
    let is_atm = atm::Image::parse(bytes).is_some_and(|image| image.size == bytes.len()) && atm::has_likely_name(bytes);
    is_disc_name(name) && !is_atm && !listing::is_plain_text(bytes) || dsk::is_whole_disc(bytes)
}

/// Leaves out folders, sidecars, and the hidden files that macOS adds to a zip.
fn may_be_tape(path: &str) -> bool {
    let name = base_name(path);
    !name.is_empty() && !name.starts_with("._") && name != ".DS_Store" && strip_extension(name, "inf").is_none()
}

fn base_name(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}

/// The error for a file in none of the formats, with its likely cause.
fn explain_unknown(bytes: &[u8], name: &str) -> Error {
    let cut = [(uef::MAGIC, "UEF"), (csw::MAGIC, "CSW"), (b"RIFF", "WAV")].into_iter().find(|(magic, _)| {
        bytes.len() >= 3 && (magic.starts_with(bytes) || (bytes.starts_with(magic) && bytes.len() < 12))
    });
    let named_as_image = ["atm", "tap"].iter().any(|extension| strip_extension(name, extension).is_some());
    let not_a_tape = |cause: &str| Error::of_kind(ErrorKind::NotATape, cause);
    // A web page has no command line.
    let flags = |advice| if cfg!(target_family = "wasm") { "" } else { advice };
    if bytes.trim_ascii().is_empty() {
        not_a_tape("the file is empty")
    } else if strip_extension(name, "rom").is_some() {
        not_a_tape(&format!(
            "it is a ROM, not a tape; fit it in the Machine menu{}",
            flags(", or with --rom or --rom-dir")
        ))
    } else if let Some((_, format)) = cut {
        cut_in_header(format)
    } else if bytes.len() < atm::Image::HEADER_BYTES && (named_as_image || atm::has_likely_name(bytes)) {
        atm::cut_header(bytes)
    } else if listing::is_plain_text(&text_bytes(bytes)) {
        not_a_tape("not an Atom tape: it is text, but not the numbered lines of a listing")
    } else {
        let formats = "ATM, TAP, UEF, CSW, a recording or a listing";
        let advice = flags("; --load-at runs bare machine code");
        not_a_tape(&format!("not an Atom tape: it is not {formats}, and has no .inf file beside it{advice}"))
    }
}
