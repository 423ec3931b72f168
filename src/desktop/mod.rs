//! The desktop front end: a window on the machine, with sound, host keys, gamepads and a menu.
//!
//! [`app`] owns the window and its loop. [`Desk`] is the machine with all that the user can do to it, and knows no
//! window. [`screens`] are what is drawn over the picture with the kit in [`ui`]; they work on the desk.
//! The [`shelf`] takes the picture's place while a program is being chosen.

mod alert;
#[cfg(all(test, target_os = "linux"))]
mod allocations;
mod app;
mod args;
mod capture;
mod desk;
mod display;
mod folders;
mod gamepad;
mod icon;
pub mod install;
mod keyboard_picture;
mod pace;
mod program;
mod recent;
mod scaler;
mod screens;
mod settings_file;
mod shelf;
mod signals;
mod sound;
mod status;
mod ui;
mod watch;
mod window;

use anyhow::Result;
use atom::emulator::Emulator;

pub use alert::alert_if_no_terminal;
use app::App;
pub use args::WindowArgs;
use desk::Desk;

use crate::host::RunArgs;

/// Runs the machine on the window's behalf, as a debugger must.
pub trait Driver {
    /// Runs to the start of the next frame. Returns false if it has had reason to stop.
    fn run_frame(&mut self, atom: &mut Emulator) -> bool;

    /// Called sixty times a second, whether or not the machine runs. It must not block.
    fn attend(&mut self, atom: &mut Emulator) -> Attention;

    /// The user has asked to stop in the debugger.
    fn break_in(&mut self);
}

/// What a driver wants of the window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attention {
    Run,
    Hold,
    Quit,
}

/// Opens the window, and returns when it is closed.
pub fn run(session: &RunArgs, window: &WindowArgs, driver: Option<Box<dyn Driver>>) -> Result<()> {
    let has_driver = driver.is_some();
    let app = App::open(Desk::new(session, window, driver)?)?;
    // Ctrl+C is the debugger's way to stop the machine.
    app.run(&*signals::watch(has_driver)?)
}
