//! The flags of `atom test` that measure coverage.

use anyhow::Result;
use atom::debug::{Coverage, Detail, find_firmware_map};
use atom::emulator::Firmware;

use crate::host::{FirmwareArgs, terminal};

#[derive(clap::Args)]
#[command(next_help_heading = "Coverage")]
pub struct CoverageArgs {
    /// Report the BASIC lines and ROM bytes that ran: only the lines, both, or also the routines or ranges missed
    #[arg(long, value_name = "lines|summary|routines|ranges", num_args = 0..=1, require_equals = true)]
    #[arg(default_missing_value = "summary", conflicts_with_all = ["record", "update"])]
    coverage: Option<Detail>,
    /// Fail if less than this share of the listings' lines ran
    #[arg(long, value_name = "PERCENT", value_parser = percent, requires = "coverage")]
    min_lines: Option<f64>,
    /// Fail if less than this share of the firmware's bytes ran
    #[arg(long, value_name = "PERCENT", value_parser = percent, requires = "coverage")]
    min_rom: Option<f64>,
}

impl CoverageArgs {
    pub fn start(&self, firmware: &Firmware, args: &FirmwareArgs) -> Result<Option<Coverage>> {
        if self.coverage.is_none() {
            return Ok(None);
        }
        let map = find_firmware_map(firmware, args.rom_dir.as_deref())?;
        Ok(Some(Coverage::new(firmware, map)))
    }

    /// Prints the report, and returns whether enough has run.
    pub fn report(&self, coverage: &Coverage) -> Result<bool> {
        terminal::print(coverage.report(self.coverage.unwrap_or(Detail::Summary)))?;
        let mut is_enough = true;
        for (what, share, least) in
            [("ROM bytes", coverage.rom_share(), self.min_rom), ("BASIC lines", coverage.line_share(), self.min_lines)]
        {
            if let Some(least) = least.filter(|&least| share.percent() < least) {
                let (run, total) = (share.run, share.total);
                terminal::warn(format_args!("{run} of {total} {what} ran, which is less than {least}%"));
                is_enough = false;
            }
        }
        Ok(is_enough)
    }
}

fn percent(text: &str) -> Result<f64, &'static str> {
    let number = text.trim_end_matches('%').parse().ok();
    number.filter(|number| (0.0..=100.0).contains(number)).ok_or("it must be a number from 0 to 100")
}
