//! Builds the machine that the settings choose. Their paths are names in the browser's data folder.

use anyhow::{Context, Result};
use js_sys::Math;

use super::files::Files;
use crate::emulator::{Config, Emulator, Firmware, Seed};
use crate::frontend::hardware::Hardware;
use crate::frontend::notifications::Notifications;

/// A machine whose saves go to the data folder. If its ROMs cannot be read, it has the built-in ones.
pub fn new_machine(hardware: &Hardware, files: &Files, notifications: &mut Notifications) -> Emulator {
    let firmware = firmware(hardware, files).context("the machine goes without your ROMs");
    let mut atom = Emulator::new(&config(hardware, notifications.report(firmware).unwrap_or_default()));
    atom.set_storage(Some(files.data().0));
    atom
}

/// It has a random seed, since a real Atom's RAM starts at random. `card` is only the AtoMMC's status and joystick.
pub fn config(hardware: &Hardware, firmware: Firmware) -> Config {
    let seed = Seed::new(std::array::from_fn(|_| (Math::random() * 256.0) as u8)).unwrap_or_default();
    Config { seed, card: true, sound: true, ..hardware.config_with(firmware) }
}

pub fn firmware(hardware: &Hardware, files: &Files) -> Result<Firmware> {
    let folder = hardware.rom_dir.as_deref().filter(|_| hardware.uses_own_firmware);
    let firmware = folder.map(|folder| Firmware::from_storage(files, folder)).transpose()?.unwrap_or_default();
    let Some(utility) = &hardware.utility_rom else { return Ok(firmware) };
    firmware.with_utility_image(&files.data().read(utility)?).with_context(|| utility.display().to_string())
}
