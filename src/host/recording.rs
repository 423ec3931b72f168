//! The cassette output on its way to a WAV file.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use atom::emulator::{Emulator, Notice};
use atom::media::{self, WavRecorder};
use atom::storage::{HostFolder, Kind, Storage};

use crate::host::terminal;

/// It keeps its own clock, which does not go back when the machine is rewound.
pub struct Recording {
    path: PathBuf,
    recorder: WavRecorder,
    micros: u64,
    last_cycle: u64,
    high: bool,
}

impl Recording {
    pub fn create(path: &Path, atom: &Emulator) -> Result<Self> {
        let recorder = WavRecorder::create(path)?;
        Ok(Self { path: path.to_owned(), recorder, micros: 0, last_cycle: atom.cycles(), high: false })
    }

    pub fn take_from(&mut self, atom: &mut Emulator) -> Result<()> {
        for edge in atom.machine_mut().board.recorded_edges().drain(..) {
            self.advance_to(edge);
            self.high = !self.high;
            self.recorder.set_level(self.micros, self.high)?;
        }
        self.advance_to(atom.cycles());
        // An interrupted run may not be given the time to write hours of silence.
        Ok(self.recorder.catch_up(self.micros)?)
    }

    /// An earlier recording may be the only copy of a program, so it is kept.
    pub fn finish(self) -> Result<()> {
        replace_with_backup(self.path, || self.recorder.finish(self.micros))
    }

    fn advance_to(&mut self, cycle: u64) {
        self.micros += cycle.saturating_sub(self.last_cycle);
        self.last_cycle = cycle;
    }
}

/// Has `finish` put a new file at `path`. Any that was there is kept as a backup, and the user is told.
pub fn replace_with_backup(path: PathBuf, finish: impl FnOnce() -> Result<(), media::Error>) -> Result<()> {
    let (folder, name) = HostFolder::containing(&path);
    let _lock = folder.lock("".as_ref());
    if !folder.entry(name).is_ok_and(|old| old.kind == Kind::File && old.length > 0) {
        return Ok(finish()?);
    }
    let backup = folder.back_up(name).with_context(|| format!("cannot back up {}", path.display()))?;
    finish().inspect_err(|_| _ = folder.remove(&backup))?;
    terminal::warn(Notice::Saved { backup: Some(folder.path(&backup)), path });
    Ok(())
}
