//! Gamepads. All that are plugged in act as one, and they may come and go at any time.

#[cfg_attr(target_os = "linux", path = "evdev.rs")]
#[cfg_attr(not(target_os = "linux"), path = "gilrs.rs")]
mod devices;

use std::sync::mpsc::{self, Receiver};

use atom::frontend::gamepad::{PadEvent, PadState};
use atom::frontend::input::Button;

/// Added to the number of an axis, to tell it from a button.
const AXIS: u32 = 1 << 16;

/// Starts a thread that reads the gamepads.
pub fn listen() -> Receiver<PadEvent> {
    let (sender, receiver) = mpsc::sync_channel(256);
    std::thread::spawn(move || devices::watch(&sender));
    receiver
}
