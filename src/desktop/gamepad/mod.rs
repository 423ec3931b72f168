//! Gamepads. All that are plugged in act as one, and they may come and go at any time.

#[cfg_attr(target_os = "linux", path = "evdev.rs")]
#[cfg_attr(not(target_os = "linux"), path = "gilrs.rs")]
mod devices;

use std::sync::mpsc::{self, Receiver};

use atom::frontend::input::Button;

/// Added to the number of an axis, to tell it from a button.
const AXIS: u32 = 1 << 16;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PadEvent {
    Connected(String),
    Button(Button, bool),
}

/// Starts a thread that reads the gamepads.
pub fn listen() -> Receiver<PadEvent> {
    let (sender, receiver) = mpsc::sync_channel(256);
    std::thread::spawn(move || devices::watch(&sender));
    receiver
}

/// One pad's switches and sticks, as buttons. Several may stand for one button, which is down while any of them is.
#[derive(Default)]
struct PadState {
    /// Each by the device's own number for it.
    down: Vec<(u32, Button)>,
}

impl PadState {
    fn set(&mut self, control: u32, button: Button, down: bool, report: &mut impl FnMut(PadEvent)) {
        let was_down = self.down.iter().any(|held| held.1 == button);
        self.down.retain(|&held| held != (control, button));
        self.down.extend(down.then_some((control, button)));
        if self.down.iter().any(|held| held.1 == button) != was_down {
            report(PadEvent::Button(button, !was_down));
        }
    }

    /// Takes the position of an axis, from -1 to 1. The threshold has hysteresis, against chatter.
    fn set_axis(&mut self, control: u32, ends: [Button; 2], position: f32, report: &mut impl FnMut(PadEvent)) {
        for (button, reach) in [(ends[0], -position), (ends[1], position)] {
            let threshold = if self.down.contains(&(control, button)) { 0.35 } else { 0.5 };
            self.set(control, button, reach > threshold, report);
        }
    }

    fn release_all(&mut self, report: &mut impl FnMut(PadEvent)) {
        while let Some(&(control, button)) = self.down.last() {
            self.set(control, button, false, report);
        }
    }
}
