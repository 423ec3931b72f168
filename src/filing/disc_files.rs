//! The files that the discs in the drives have come from, and writing their changes back.
//!
//! The machine only ever changes the disc in its drive, which goes back in time with it. The file follows a moment later.

use std::mem::take;
use std::path::{Path, PathBuf};

use super::files::Files;
use super::notice::Notice;
use crate::machine::clock::SECOND;
use crate::machine::{Board, Drive};
use crate::media::internal::{Disc, is_disc_name};
use crate::storage::{ImageFile, Saved};

/// A file is written once its disc has been left alone for this long, so that it holds the whole of a save.
const QUIET_TIME: u64 = SECOND / 4;
/// Nor does it wait longer than this for a program that never stops writing.
const LONGEST_DELAY: u64 = 10 * SECOND;

/// Where a disc comes from, and so what becomes of its changes.
pub enum Origin {
    /// They stay in the drive.
    Private,
    /// It is write-protected, since this zip or gzip file cannot be changed.
    Packed(PathBuf),
    /// They go to this file. If that cannot be written, the disc is write-protected.
    File(ImageFile),
}

#[derive(Clone, Default)]
pub struct DiscFiles {
    sources: [Option<Source>; 2],
    /// The cycle in which a disc that has a file was last seen to have been written, or 0.
    pub last_write: u64,
    /// How many times a disc has been put in or taken out.
    pub changes: u32,
}

#[derive(Clone)]
struct Source {
    path: PathBuf,
    /// It is there only if it may be written.
    file: Option<ImageFile>,
    /// The disc as it was when it last had nothing to write.
    clean: Disc,
    /// The cycles of the first and the last write since then.
    unsaved: Option<(u64, u64)>,
    has_told_of_save: bool,
}

impl Source {
    fn new(path: PathBuf, file: Option<ImageFile>, disc: &Disc) -> Self {
        Self { path, file, clean: disc.clone(), unsaved: None, has_told_of_save: false }
    }

    /// A failure is tried again after the next write, and when the disc leaves its drive.
    fn write(&mut self, disc: &Disc, notices: &mut Vec<Notice>) {
        self.unsaved = None;
        let Some(file) = self.file.as_ref().filter(|_| *disc != self.clean) else { return };
        match file.rewrite(self.clean.image(), disc.image()) {
            Ok(saved) => {
                self.clean = disc.clone();
                if let Some(Saved { path, backup }) = saved.filter(|it| it.backup.is_some() || !self.has_told_of_save) {
                    notices.push(Notice::Saved { path, backup });
                    self.has_told_of_save = true;
                }
            }
            Err(cause) => notices.push(Notice::Problem(format!("cannot save {}: {cause}", self.path.display()))),
        }
    }
}

impl DiscFiles {
    pub fn path(&self, drive: usize) -> Option<&Path> {
        self.sources[drive].as_ref().map(|source| &*source.path)
    }

    /// Whether what is written to this drive's disc reaches a file.
    pub fn is_kept(&self, drive: usize) -> bool {
        self.sources[drive].as_ref().is_some_and(|source| source.file.is_some())
    }

    /// Changes the disc in a drive, or takes it out.
    pub fn insert(&mut self, drive: usize, disc: Option<(Disc, Origin)>, files: &mut Files, board: &mut Board) {
        self.flush(files, board);
        let (disc, origin) = disc.unzip();
        let (path, file, fault) = match origin.unwrap_or(Origin::Private) {
            Origin::Private => (None, None, None),
            Origin::Packed(path) => (Some(path), None, Some("it is inside a packed file".to_owned())),
            // A machine with nowhere to save writes nothing at all.
            Origin::File(file) if files.saver.is_none() => (Some(file.path()), None, None),
            Origin::File(file) if self.is_kept(1 - drive) && self.path(1 - drive) == Some(&file.path()) => {
                (Some(file.path()), None, Some("it is in the other drive too".to_owned()))
            }
            Origin::File(file) => match file.check_writable() {
                Ok(()) => (Some(file.path()), Some(file), None),
                Err(cause) => (Some(file.path()), None, Some(cause.to_string())),
            },
        };
        if let Some((path, cause)) = path.as_ref().zip(fault.as_ref()) {
            files.notices.push(Notice::Problem(format!("{}: the disc is write-protected: {cause}", path.display())));
        }
        self.sources[drive] = path.zip(disc.as_ref()).map(|(path, disc)| Source::new(path, file, disc));
        self.changes += 1;
        board.wires.drives[drive].insert(disc);
        board.wires.drives[drive].is_protected = fault.is_some();
    }

    /// Leaves the discs in their drives, but keeps what is written to them from their files.
    pub fn detach(&mut self) {
        self.sources = Default::default();
    }

    pub fn begin_frame(&mut self, files: &mut Files, board: &mut Board) {
        let now = board.cycle();
        self.write_if(files, board, |(first, last)| now >= (last + QUIET_TIME).min(first + LONGEST_DELAY), false);
    }

    pub fn flush(&mut self, files: &mut Files, board: &mut Board) {
        self.write_if(files, board, |_| true, true);
    }

    fn write_if(&mut self, files: &mut Files, board: &mut Board, is_due: impl Fn((u64, u64)) -> bool, retries: bool) {
        if files.saver.as_ref().is_none_or(|saver| saver.is_replaying) {
            return;
        }
        let now = board.cycle();
        for (source, drive) in self.sources.iter_mut().zip(&mut board.wires.drives) {
            let Some(source) = source.as_mut().filter(|source| source.file.is_some()) else { continue };
            if take(&mut drive.is_written) {
                source.unsaved = Some((source.unsaved.map_or(now, |(first, _)| first), now));
                self.last_write = now;
            }
            if let Some(disc) = drive.disc().filter(|_| source.unsaved.map_or(retries, &is_due)) {
                source.write(disc, &mut files.notices);
            }
        }
    }

    /// The machine has gone back in time, or has repeated its past. Whatever is on its discs has been written before.
    pub fn forget_writes(&mut self, drives: &mut [Drive; 2]) {
        for (source, drive) in self.sources.iter_mut().zip(drives) {
            drive.is_written = false;
            if let Some((source, disc)) = source.as_mut().zip(drive.disc()) {
                (source.clean, source.unsaved) = (disc.clone(), None);
            }
        }
    }

    /// What a saved state holds, if any disc has come from a file.
    pub fn paths(&self) -> Option<[Option<&Path>; 2]> {
        Some([0, 1].map(|drive| self.path(drive))).filter(|paths| paths.iter().any(Option::is_some))
    }

    /// A saved state has been loaded, whose discs came from these files.
    ///
    /// A state may be anyone's, so it cannot choose what is written. Its disc goes back to its file only if the user
    /// has that file in a drive now, or it is a disc image that holds just the same.
    pub fn follow_state(&mut self, paths: [Option<PathBuf>; 2], files: &mut Files, drives: &[Drive; 2]) {
        let old = take(&mut self.sources);
        for ((source, path), drive) in self.sources.iter_mut().zip(paths).zip(drives) {
            let Some((path, disc)) = path.zip(drive.disc()) else { continue };
            let in_drive = old.iter().flatten().find(|old| old.path == path).and_then(|old| old.file.clone());
            let is_same =
                |file: &ImageFile| is_disc_name(&path.to_string_lossy()) && file.holds(disc.image()).unwrap_or(false);
            let file = in_drive.or_else(|| image_at(&path, files).filter(is_same));
            if file.is_none() && !drive.is_protected {
                let problem = "is not as it was when the state was saved, so changes to the disc will not reach it";
                files.notices.push(Notice::Problem(format!("{} {problem}", path.display())));
            }
            *source = Some(Source::new(path, file, disc));
        }
        self.changes += 1;
    }
}

/// A browser has no host files, and keeps its discs in the storage.
fn image_at(path: &Path, files: &Files) -> Option<ImageFile> {
    if cfg!(target_family = "wasm") {
        files.saver.as_ref().map(|saver| ImageFile::new(saver.storage.clone(), path))
    } else {
        Some(ImageFile::on_host(path))
    }
}
