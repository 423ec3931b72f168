//! What the Atom prints while a window is open, as one text file in the data folder.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::Result;
use atom::frontend::data_folder::{DataFolder, PRINTOUTS};
use atom::frontend::notifications::Notifications;

use super::folders;
use crate::host::{Codes, TextFile};

/// Printing that begins after such a pause is announced again.
const LONG_PAUSE: Duration = Duration::from_secs(5);

#[derive(Default)]
pub struct Printout {
    file: Option<(PathBuf, TextFile)>,
    last_printed: Option<Instant>,
    /// The file could not be written, and the user has been told once.
    has_failed: bool,
}

impl Printout {
    pub fn print(&mut self, codes: &[u8], data: &DataFolder, notifications: &mut Notifications) {
        if !self.has_failed {
            let written = self.write(codes, data, notifications);
            self.has_failed = notifications.report(written).is_none();
        }
    }

    fn write(&mut self, codes: &[u8], data: &DataFolder, notifications: &mut Notifications) -> Result<()> {
        let (path, file) = if let Some(open) = &mut self.file {
            open
        } else {
            let path = folders::new_numbered(data, PRINTOUTS, "printout", "txt")?;
            self.file.insert((path.clone(), TextFile::create(&path, Codes::Shown)?))
        };
        file.write(codes)?;
        if self.last_printed.replace(Instant::now()).is_none_or(|last| last.elapsed() > LONG_PAUSE) {
            notifications.tell(format!("Printing to {}", folders::shown(path)));
        }
        Ok(())
    }
}
