//! The flags that only a window has. Each that is given overrides the settings file.

use atom::frontend::settings::{SCALES, Settings};

#[derive(clap::Args, Clone, Default)]
#[command(next_help_heading = "In a window")]
#[command(group = clap::ArgGroup::new("a_file_to_watch").multiple(true)
    .args(["program", "tape", "rom_dir", "utility_rom", "roms", "banks"]))]
#[group(conflicts_with = "headless")]
pub struct WindowArgs {
    /// Start again each time FILE, a ROM or a file of labels is saved
    #[arg(long, requires = "a_file_to_watch")]
    pub watch: bool,
    /// Times the speed of a real Atom, such as 2 or 50%
    #[arg(long, value_name = "N", value_parser = speed)]
    pub speed: Option<f64>,
    /// Pixels a dot when the window opens [default: to suit the screen]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(SCALES))]
    scale: Option<u8>,
    /// Fill the screen
    #[arg(long, visible_alias = "borderless", alias = "fullscreen")]
    full_screen: bool,
    /// Show dark gaps between the lines of the picture
    #[arg(long, alias = "scanlines")]
    scan_lines: bool,
    /// Show the picture with soft lines and a glow, as on a picture tube
    #[arg(long)]
    crt: bool,
    /// Loudness, from 0 to 100 [default: 70]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(0..=100))]
    volume: Option<u8>,
    /// Start with the sound off
    #[arg(long)]
    mute: bool,
}

impl WindowArgs {
    pub(super) fn override_settings(&self, settings: &mut Settings) {
        settings.scale = self.scale.or(settings.scale);
        settings.full_screen |= self.full_screen;
        settings.scan_lines |= self.scan_lines;
        settings.crt |= self.crt;
        settings.volume = self.volume.unwrap_or(settings.volume);
        settings.mute = self.mute || settings.mute && self.volume.is_none();
    }
}

fn speed(text: &str) -> Result<f64, &'static str> {
    let (number, unit) = text.strip_suffix('%').map_or((text.trim_end_matches('x'), 1.0), |number| (number, 100.0));
    let speed = number.parse::<f64>().ok().map(|number| number / unit).filter(|speed| (0.1..=100.0).contains(speed));
    speed.ok_or("it must be from 0.1 to 100, or from 10% to 10000%")
}
