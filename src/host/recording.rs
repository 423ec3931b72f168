//! The cassette output on its way to a WAV file.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use atom::emulator::{Emulator, Notice};
use atom::media::WavRecorder;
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
        Ok(())
    }

    /// An earlier recording may be the only copy of a program, so it is kept.
    pub fn finish(self) -> Result<()> {
        let Self { path, recorder, micros, .. } = self;
        let (folder, name) = HostFolder::containing(&path);
        let _lock = folder.lock("".as_ref());
        if !folder.entry(name).is_ok_and(|old| old.kind == Kind::File && old.length > 0) {
            return Ok(recorder.finish(micros)?);
        }
        let backup = folder.back_up(name).with_context(|| format!("cannot back up {}", path.display()))?;
        recorder.finish(micros).inspect_err(|_| _ = folder.remove(&backup))?;
        terminal::warn(Notice::Saved { backup: Some(folder.path(&backup)), path });
        Ok(())
    }

    fn advance_to(&mut self, cycle: u64) {
        self.micros += cycle.saturating_sub(self.last_cycle);
        self.last_cycle = cycle;
    }
}
