//! The desktop front end: a window on the machine, with sound, host keys, gamepads and a menu.
//!
//! [`app`] owns the window and its loop. [`Desk`] holds the library's `Player` and the parts that serve it here:
//! [`runner`] runs its frames, and [`launcher`] opens its programs. [`commands`] carries out the menu's actions.
//! [`screens`] are drawn over the picture with the kit in [`ui`], and the [`shelf`] takes the picture's place while a
//! program is being chosen.

mod alert;
#[cfg(all(test, target_os = "linux"))]
mod allocations;
mod app;
mod args;
mod clipboard;
mod commands;
mod desk;
mod display;
mod driver;
mod folders;
mod gamepad;
mod icon;
pub mod install;
mod keyboard_picture;
mod launcher;
mod microphone;
mod printout;
mod recent;
mod recordings;
mod runner;
mod scaler;
mod screens;
mod settings_file;
mod shelf;
mod signals;
mod sound;
mod status_line;
mod ui;
mod watch;
mod window;

use anyhow::Result;

pub use alert::alert_if_no_terminal;
use app::App;
pub use args::WindowArgs;
use desk::Desk;
pub use driver::{Attention, Driver};

use crate::host::RunArgs;

/// Opens the window, and returns when it is closed.
pub fn run(args: &RunArgs, window: &WindowArgs, driver: Option<Box<dyn Driver>>) -> Result<()> {
    let has_driver = driver.is_some();
    let app = App::open(Desk::new(args, window, driver)?)?;
    // Ctrl+C is the debugger's way to stop the machine.
    app.run(&*signals::watch(has_driver)?)
}
