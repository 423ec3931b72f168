//! What a window and a headless run share: a machine started as the flags say, and the files that it writes.

use std::path::PathBuf;

use anyhow::{Context, Result};
use atom::emulator::{Config, Emulator, Monitor};
use atom::media::{Tape, write_atomically};

use super::run::Args;

pub struct Session {
    pub atom: Emulator,
    pub monitor: Monitor,
    screenshot: Option<PathBuf>,
}

impl Session {
    pub fn new(args: &Args, config: &Config) -> Result<Self> {
        let mut atom = Emulator::new(config);
        if let Some(path) = args.tape() {
            atom.start(Tape::open(path)?.files().first().context("no file")?);
        }
        atom.type_text(args.keys.as_deref().unwrap_or_default())?;
        Ok(Self { atom, monitor: args.monitor.unwrap_or_default(), screenshot: args.screenshot.clone() })
    }

    pub fn capture(&mut self) -> Result<()> {
        self.atom.take_output();
        Ok(())
    }

    pub fn finish(self) -> Result<()> {
        if let Some(path) = &self.screenshot {
            write_atomically(path, &self.atom.picture().to_png(self.monitor))?;
        }
        Ok(())
    }
}
