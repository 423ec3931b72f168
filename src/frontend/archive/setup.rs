//! The machine for a title, and what the user should be told if that is not all that the title needs.

use std::path::Path;

use anyhow::Result;

use super::titles::Title;
use crate::emulator::{Config, ExtraRom, Ram};
use crate::machine::GIVE_ACORNS_ROMS;

const CARD_IS_A_COPY: &str = "its card is a copy in memory; give a folder to --card to keep what it writes";

pub struct Setup<'a> {
    title: &'a Title,
    pub config: Config,
    /// Why it cannot run as it should, each with what to do.
    pub obstacles: Vec<String>,
    /// The same for ROMs that it only seems to need.
    guesses: Vec<String>,
}

impl<'a> Setup<'a> {
    /// Adds what the title needs to the user's machine. `keeps_rom` if the user has named the utility ROM for it.
    pub fn new(title: &'a Title, config: &Config, keeps_rom: bool) -> Result<Self> {
        let needs = title.needs();
        let (obstacles, guesses) = Default::default();
        let mut setup = Self { title, config: config.clone(), obstacles, guesses };
        setup.config.ram = match config.ram {
            _ if title.row.needs_full_ram => Ram::Full,
            // Nearly all were written for the expanded Atom, and the table does not mark those that were not.
            Ram::Unexpanded => Ram::Expanded,
            chosen => chosen,
        };
        if let Some(hardware) = needs.lacking {
            setup.obstacles.push(format!("it needs {hardware}, which atom does not have"));
        }
        if title.row.is_rom {
            setup.fit_rom(&title.first_file)?;
        } else if !keeps_rom {
            match setup.fit_roms(&needs.roms)? {
                Some(lack) if needs.are_roms_guessed => setup.guesses.push(format!("it may need {lack}")),
                lack => setup.obstacles.extend(lack.map(|lack| format!("it needs {lack}"))),
            }
        }
        if needs.calls_dos {
            setup.guesses.push("it may need a DOS at #E000, where most of its calls go".into());
        }
        if let Some(line) = needs.strange_line.filter(|_| !keeps_rom) {
            setup.guesses.push(format!("it may need a utility ROM that atom does not know, for line {line}"));
        }
        if setup.config.firmware.is_built_in() {
            let read = needs.firmware_read.map(|address| {
                format!("it reads #{address:04X} in Acorn's ROMs, where the built-in firmware has other bytes")
            });
            let matrix = needs.has_matrix.then(|| "its arrays of several dimensions need Acorn's ROMs".into());
            setup.obstacles.extend(read.or(matrix).map(|cause| format!("{cause}; {GIVE_ACORNS_ROMS}")));
        }
        Ok(setup)
    }

    /// Fits as many as it can, and returns what is still lacking, with what to do.
    fn fit_roms(&mut self, names: &[String]) -> Result<Option<String>> {
        let advice = "give it with --utility-rom, or in the Machine menu";
        let Some(name) = names.first() else {
            let is_needed = self.title.row.is_marked_for_a_rom();
            return Ok(is_needed.then(|| format!("a utility ROM, and does not show which; {advice}")));
        };
        if names.len() > 1 && !self.config.firmware.extra(ExtraRom::RamRom)?.is_empty() {
            self.config.firmware = self.config.firmware.clone().with_board()?;
            return Ok(None);
        }
        let image = self.title.roms.image(name);
        image.as_deref().map(|image| self.fit_rom(image)).transpose()?;
        Ok(if names.len() > 1 {
            let advice = "that takes your own ramrom.rom, in the folder of --rom-dir or of the Machine menu";
            Some(format!("the utility ROMs {} at once; {advice}", names.join(" and ")))
        } else {
            image.is_none().then(|| format!("the utility ROM {name}, which this copy of the archive lacks; {advice}"))
        })
    }

    fn fit_rom(&mut self, image: &Path) -> Result<()> {
        self.config.firmware = self.config.firmware.clone().with_utility_rom(image)?;
        Ok(())
    }

    /// What may yet stop it, though many such titles run well enough.
    pub fn doubts(&self) -> impl Iterator<Item = String> {
        let missing = &self.title.missing;
        let missing = (!missing.is_empty()).then(|| format!("this copy of the archive lacks {}", missing.join(", ")));
        let is_bad = |note: &&String| note.starts_with("Broken") || note.starts_with("Needs");
        let notes = self.title.row.notes.iter().filter(is_bad).map(|note| format!("its note is: {note}"));
        self.guesses.iter().cloned().chain(missing).chain(notes)
    }

    /// The obstacles, the doubts and what will not be kept, each with the title's name.
    pub fn warnings(&self) -> impl Iterator<Item = String> {
        let loss = self.title.needs().writable_card.then(|| CARD_IS_A_COPY.into());
        self.obstacles
            .iter()
            .cloned()
            .chain(self.doubts())
            .chain(loss)
            .map(|warning| format!("{}: {warning}", self.title.row.name))
    }
}
