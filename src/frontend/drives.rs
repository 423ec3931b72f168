//! The two disc drives as a person works them: what each shows, and what can be done with it.

use anyhow::{Context, Result};

use super::data_folder::DISCS;
use super::opened_tape::OpenedTape;
use super::player::Player;
use super::program::Program;
use crate::emulator::{Emulator, Notice, Origin};
use crate::media::internal::{Disc, blank_disc, disc_title};
use crate::storage::ImageFile;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    /// The front end has the user choose a file, for [`Player::insert_disc`].
    Insert,
    NewBlank,
    Protect,
    /// For a disc whose changes cannot reach its own file.
    Copy,
    Eject,
}

impl Control {
    /// What can be done with a drive as it is now.
    pub fn all_for(atom: &Emulator, drive: usize) -> &'static [Self] {
        match atom.drive(drive) {
            None => &[Self::Insert, Self::NewBlank],
            Some(loaded) if loaded.is_kept => &[Self::Insert, Self::NewBlank, Self::Protect, Self::Eject],
            Some(_) => &[Self::Insert, Self::NewBlank, Self::Copy, Self::Eject],
        }
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::Insert => "Insert a disc…",
            Self::NewBlank => "New blank disc",
            Self::Protect => "Write-protected",
            Self::Copy => "Make a copy to write on",
            Self::Eject => "Eject",
        }
    }
}

/// The name of the disc in a drive, and a line about it.
pub fn describe(atom: &Emulator, drive: usize) -> Option<(String, String)> {
    let loaded = atom.drive(drive)?;
    let name = loaded.path.and_then(|path| path.file_name()).map_or("A disc".into(), |name| name.to_string_lossy());
    let about = match disc_title(loaded.disc) {
        _ if !loaded.is_kept && loaded.is_protected => "Write-protected".to_owned(),
        _ if !loaded.is_kept => "Changes do not reach its file".to_owned(),
        title if title.is_empty() => "No title".to_owned(),
        title => title,
    };
    Some((name.into_owned(), about))
}

impl Player {
    /// Changes the disc in a drive, and leaves the machine running as it is.
    pub fn insert_disc(&mut self, drive: usize, opened: &OpenedTape) -> Result<()> {
        opened.insert_as_disc(self.emulator_mut(), drive)?;
        opened.warnings().for_each(|warning| self.notifications.warn(warning));
        self.follow_change_of_disc();
        Ok(())
    }

    pub fn work_drive(&mut self, drive: usize, control: Control) -> Result<()> {
        let loaded = self.atom.drive(drive).context("the drive is empty");
        match control {
            Control::Insert => return Ok(()),
            Control::NewBlank => self.insert_new_file(drive, "disc", blank_disc())?,
            Control::Copy => {
                let loaded = loaded?;
                let stem =
                    loaded.path.and_then(|path| path.file_stem()).map_or("disc".into(), |it| it.to_string_lossy());
                self.insert_new_file(drive, &Program::titled(&stem).name, loaded.disc.clone())?;
            }
            Control::Protect => {
                let is_protected = loaded?.is_protected;
                self.emulator_mut().protect_disc(drive, !is_protected);
            }
            Control::Eject => self.emulator_mut().eject_disc(drive),
        }
        self.follow_change_of_disc();
        Ok(())
    }

    fn insert_new_file(&mut self, drive: usize, name: &str, disc: Disc) -> Result<()> {
        self.emulator_mut().fit_disc_pack()?;
        let file = self.data.write_numbered(DISCS, name, disc.extension(), disc.image())?;
        self.notifications.add_notice(Notice::Saved { path: self.data.path(&file), backup: None });
        Ok(self.atom.insert_disc(drive, disc, Origin::File(ImageFile::new(self.data.0.clone(), &file)))?)
    }

    /// Going back would bring the old disc back, under the new one's name.
    fn follow_change_of_disc(&mut self) {
        self.rewind.clear();
        self.autosave.touch(&self.atom);
    }
}
