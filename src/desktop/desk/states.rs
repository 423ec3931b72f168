//! Saving and loading states, in slots and in files.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use atom::emulator::Emulator;
use atom::media::internal::read_file;

use super::Desk;
use crate::desktop::folders::{self, STATE_EXTENSION};

pub const SLOTS: usize = 8;

/// The machine that a state holds, only to be looked at.
pub fn machine_in_state(path: &Path) -> Option<Emulator> {
    let mut atom = Emulator::default();
    atom.load_state(&read_file(path).ok()?).ok()?;
    Some(atom)
}

impl Desk {
    /// The folder for states that the user names, which is made so that it can be browsed.
    pub(super) fn states_folder(&self) -> PathBuf {
        let folder = self.folders.states();
        if fs::create_dir_all(&folder).is_ok() { folder } else { self.last_folder.clone() }
    }

    pub fn save_state(&mut self, path: &Path) -> Result<()> {
        folders::write(path, &self.atom().save_state())
    }

    pub(super) fn load_state(&mut self, path: &Path) -> Result<()> {
        self.interfere().load_state(&read_file(path)?).with_context(|| path.display().to_string())?;
        self.controls.reset();
        Ok(())
    }

    /// Each program has slots of its own.
    pub fn slot_path(&self, slot: usize) -> PathBuf {
        self.folders.states().join(&self.program.name).join(format!("slot-{}.{STATE_EXTENSION}", slot + 1))
    }

    pub fn save_slot(&mut self, slot: usize) -> Result<()> {
        self.save_state(&self.slot_path(slot))?;
        self.slot = slot;
        self.messages.tell(format!("Saved in slot {}", slot + 1));
        Ok(())
    }

    pub fn load_slot(&mut self, slot: usize) -> Result<()> {
        let path = self.slot_path(slot);
        ensure!(path.exists(), "slot {} is empty", slot + 1);
        // A slip of the finger must not cost a typed-in program.
        self.keep_session_before_leaving()?;
        self.load_state(&path)?;
        if self.is_own_work() {
            self.keeping.start_another_file();
        }
        self.history.clear();
        self.show_shelf(false);
        self.slot = slot;
        self.messages.tell(format!("Loaded slot {}", slot + 1));
        Ok(())
    }
}
