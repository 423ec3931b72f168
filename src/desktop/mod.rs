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
mod commands;
mod desk;
mod display;
mod faults;
mod folders;
mod gamepad;
mod icon;
pub mod install;
mod keyboard_picture;
mod launcher;
mod microphone;
mod recent;
mod recordings;
mod runner;
mod screens;
mod shelf;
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
pub use runner::{Attention, Driver};
pub use window::ignore_input_method;

use crate::host::RunArgs;

/// Opens the window, and returns when it is closed.
pub fn run(args: &RunArgs, window: &WindowArgs, driver: Option<Box<dyn Driver>>) -> Result<()> {
    App::open(Desk::new(args, window, driver)?)?.run()
}
