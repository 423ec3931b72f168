//! The flags of `atom test` that measure coverage.

use std::path::PathBuf;

use anyhow::{Context, Result};
use atom::debug::{Coverage, Detail, find_firmware_map};
use atom::emulator::Firmware;
use atom::storage::write_atomically;

use crate::host::{FirmwareArgs, terminal};

#[derive(clap::Args)]
#[command(next_help_heading = "Coverage")]
pub struct CoverageArgs {
    /// Report the lines and ROM bytes that ran: only the lines, both, or also the routines or ranges missed
    #[arg(long, value_name = "lines|summary|routines|ranges", num_args = 0..=1, require_equals = true)]
    #[arg(default_missing_value = "summary", conflicts_with_all = ["record", "update"])]
    coverage: Option<Detail>,
    /// Fail if less than this share of the lines ran, of BASIC or of assembly source
    #[arg(long, value_name = "PERCENT", value_parser = percent, requires = "coverage")]
    min_lines: Option<f64>,
    /// Fail if less than this share of the firmware's bytes ran
    #[arg(long, value_name = "PERCENT", value_parser = percent, requires = "coverage")]
    min_rom: Option<f64>,
    /// Also write the lines that ran as an lcov trace file
    #[arg(long, value_name = "FILE", requires = "coverage")]
    pub lcov: Option<PathBuf>,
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
        if let Some(path) = &self.lcov {
            write_atomically(path, coverage.lcov().as_bytes()).with_context(|| path.display().to_string())?;
        }
        let (listed, assembled) = (coverage.listing_share(), coverage.source_share());
        let mut is_enough = self.min_lines.is_none_or(|least| least == 0.0) || listed.total + assembled.total > 0;
        if !is_enough {
            terminal::warn("there are no lines to measure: no case loads BASIC, or names a .dbg file in a labels line");
        }
        // Each language that is there must reach the share.
        for (what, share, least) in [
            ("ROM bytes", coverage.rom_share(), self.min_rom),
            ("BASIC lines", listed, self.min_lines.filter(|_| listed.total > 0)),
            ("source lines", assembled, self.min_lines.filter(|_| assembled.total > 0)),
        ] {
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
