//! The flags that say what machine to build.

use std::path::PathBuf;

use anyhow::Result;
use atom::emulator::{Config, Firmware, Ram, Seed};

#[derive(clap::Args, Clone, Default)]
#[command(next_help_heading = "Machine")]
pub struct FirmwareArgs {
    /// Use your own abasic.rom, akernel.rom and afloat.rom from this folder
    #[arg(long, value_name = "DIR")]
    pub rom_dir: Option<PathBuf>,
    /// Fit a ROM at #A000
    #[arg(long, value_name = "FILE")]
    pub utility_rom: Option<PathBuf>,
}

impl FirmwareArgs {
    pub fn firmware(&self) -> Result<Firmware> {
        let firmware = self.rom_dir.as_deref().map(Firmware::from_folder).transpose()?.unwrap_or_default();
        Ok(match &self.utility_rom {
            Some(path) => firmware.with_utility_rom(path)?,
            None => firmware,
        })
    }
}

#[derive(clap::Args, Clone, Default)]
#[command(next_help_heading = "Machine")]
pub struct MachineArgs {
    #[command(flatten)]
    pub firmware: FirmwareArgs,
    /// The unexpanded, the fully expanded or the modern machine [default: full]
    #[arg(long, value_name = "2k|12k|full")]
    pub ram: Option<Ram>,
    /// The bytes at #08-#0C that RND starts from [default: random in a window, else 41544F4D01]
    #[arg(long, value_name = "HEX")]
    pub seed: Option<Seed>,
    /// Leave #B400 empty, with no AtoMMC card
    #[arg(long)]
    pub no_card: bool,
    /// Show the specks made when the CPU uses video RAM
    #[arg(long)]
    pub snow: bool,
}

impl MachineArgs {
    /// The flags that were given, but are ignored when a saved state is loaded.
    pub fn flags_that_a_state_overrides(&self) -> impl Iterator<Item = &'static str> {
        let flags = [
            ("--rom-dir", self.firmware.rom_dir.is_some()),
            ("--utility-rom", self.firmware.utility_rom.is_some()),
            ("--ram", self.ram.is_some()),
            ("--seed", self.seed.is_some()),
            ("--no-card", self.no_card),
        ];
        flags.into_iter().filter_map(|(flag, is_given)| is_given.then_some(flag))
    }

    pub fn config(&self) -> Result<Config> {
        let mut config = Config::default();
        config.firmware = self.firmware.firmware()?;
        config.ram = self.ram.unwrap_or_default();
        config.seed = self.seed.unwrap_or_default();
        config.card = !self.no_card;
        config.snow = self.snow;
        Ok(config)
    }
}
