//! Turns what a gamepad's driver reports into presses and releases of buttons.

use super::input::Button;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PadEvent {
    Connected(String),
    Button(Button, bool),
}

/// One pad's switches and sticks, as buttons. Several may stand for one button, which is down while any of them is.
#[derive(Default)]
pub struct PadState {
    /// Each by the device's own number for it.
    down: Vec<(u32, Button)>,
}

impl PadState {
    pub fn set(&mut self, control: u32, button: Button, down: bool, report: &mut impl FnMut(PadEvent)) {
        let was_down = self.down.iter().any(|held| held.1 == button);
        self.down.retain(|&held| held != (control, button));
        self.down.extend(down.then_some((control, button)));
        if self.down.iter().any(|held| held.1 == button) != was_down {
            report(PadEvent::Button(button, !was_down));
        }
    }

    /// Takes the position of an axis, from -1 to 1. The threshold has hysteresis, against chatter.
    pub fn set_axis(&mut self, control: u32, ends: [Button; 2], position: f32, report: &mut impl FnMut(PadEvent)) {
        for (button, reach) in [(ends[0], -position), (ends[1], position)] {
            let threshold = if self.down.contains(&(control, button)) { 0.35 } else { 0.5 };
            self.set(control, button, reach > threshold, report);
        }
    }

    pub fn release_all(&mut self, report: &mut impl FnMut(PadEvent)) {
        while let Some(&(control, button)) = self.down.last() {
            self.set(control, button, false, report);
        }
    }
}
