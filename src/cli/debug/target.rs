//! What is being debugged: the flags that start its machine, and the files that describe its code.

use std::path::PathBuf;

use anyhow::Result;
use atom::debug::engine::{Debugger, Keyboard};
use atom::debug::{debug_file_beside, find_firmware_map, load_labels};
use atom::emulator::Emulator;

use crate::host::{self, RunArgs, terminal};

#[derive(Clone)]
pub struct Target {
    pub run: RunArgs,
    labels: Vec<PathBuf>,
}

impl Target {
    pub fn new(mut run: RunArgs, labels: &[PathBuf]) -> Self {
        run.other_inputs.add("--labels", labels);
        Self { run, labels: labels.to_vec() }
    }

    pub fn debugger(&self, keyboard: Keyboard) -> Result<Debugger> {
        let mut debugger = Debugger::new(None, keyboard);
        self.reload(&mut debugger)?;
        self.labels.iter().try_for_each(|path| load_labels(&mut debugger, path).map(drop))?;
        Ok(debugger)
    }

    /// Puts a new machine in this one's place, unless it cannot be started.
    pub fn restart_headless(&self, atom: &mut Emulator) -> Result<()> {
        // The new machine may read what this one has only just written.
        atom.flush_files();
        host::start_headless(&self.run).map(|new| *atom = new)
    }

    /// Makes a debugger ready for a machine that has been started afresh, and reads its labels again.
    pub fn reload(&self, debugger: &mut Debugger) -> Result<()> {
        let firmware = &self.run.machine.firmware;
        debugger.start_afresh(find_firmware_map(&firmware.firmware()?, firmware.rom_dir.as_deref())?);
        let beside = self.run.tape().into_iter().chain(firmware.single_roms()).filter_map(|it| debug_file_beside(it));
        let beside: Vec<PathBuf> = beside.flat_map(std::path::absolute).collect();
        let asked_for = debugger.label_files().map(PathBuf::from).filter(|path| !beside.contains(path));
        let asked_for: Vec<PathBuf> = asked_for.collect();
        for path in &beside {
            // Nobody has asked for this file, so a fault in it stops nothing.
            load_labels(debugger, path).err().into_iter().for_each(terminal::warn);
        }
        asked_for.iter().try_for_each(|path| load_labels(debugger, path).map(drop))
    }
}
