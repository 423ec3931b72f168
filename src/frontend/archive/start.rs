//! Starts a title by the steps of its row.

use std::sync::Arc;

use anyhow::{Context, Result};

use super::titles::Title;
use crate::emulator::{Emulator, Step};
use crate::media::Tape;
use crate::storage::{HostFolder, Memory};

const READ_ONLY: &str = "the archive's folder is a write-protected card; give a copy of it to --card to write on it";

impl Title {
    /// Starts it on a machine that was built from its [`Setup::config`](super::Setup::config), and has not yet run.
    pub fn start_on(&self, atom: &mut Emulator) -> Result<()> {
        let (needs, folder) = (self.needs(), self.first_file.parent());
        if !self.row.is_rom {
            atom.insert_tape(Tape::open(&self.first_file)?, folder);
        }
        // It is the card's set of the board's ROM which offers a statement to each bank in turn.
        let needs_card_set = needs.roms.len() > 1 && atom.ram_rom_board().is_some_and(|board| board.has_sets);
        if let Some(folder) = folder.filter(|_| needs.writable_card) {
            let copy = Memory::copy_of(&HostFolder::new(folder)).with_context(|| folder.display().to_string())?;
            atom.insert_card(Arc::new(copy))?;
        } else if let Some(folder) = folder.filter(|_| needs.card || needs_card_set) {
            atom.insert_protected_card(folder, READ_ONLY)?;
        }
        // A ROM that only adds statements is left at the prompt, with the banner above it.
        let clear = (!self.row.is_rom).then_some(Step::Clear);
        atom.follow_steps(clear.into_iter().chain(self.steps()));
        Ok(())
    }

    /// A listing has no address of its own. So one that is loaded just before a page is chosen goes to that page.
    fn steps(&self) -> Vec<Step> {
        let mut steps = self.row.steps.clone();
        for (step, next) in steps.iter_mut().zip(self.row.steps.iter().skip(1)) {
            if let (Step::Load(name, address @ None), &Step::Page(page)) = (step, next)
                && self.open(name).is_some_and(|tape| tape.listing().is_some())
            {
                *address = Some(u16::from_be_bytes([page, 0]));
            }
        }
        steps
    }
}
