//! Gamepads and joysticks on Linux, read from the kernel's event devices.

use std::collections::HashMap;
use std::fs;
use std::path::PathBuf;
use std::sync::mpsc::SyncSender;
use std::thread;
use std::time::{Duration, SystemTime};

use evdev::{AbsoluteAxisCode as Axis, Device, EventSummary, InputEvent, KeyCode};

use super::{AXIS, Button, PadEvent, PadState};

const FOLDER: &str = "/dev/input";

/// Looks for new devices now and then, and gives each pad a thread.
pub fn watch(events: &SyncSender<PadEvent>) {
    // A device that is plugged in again has the same name, but a new time.
    let mut tried: HashMap<PathBuf, SystemTime> = HashMap::new();
    let mut folder_time = None;
    let mut scans_left = 0;
    loop {
        let time = fs::metadata(FOLDER).and_then(|folder| folder.modified()).ok();
        if std::mem::replace(&mut folder_time, time) != time {
            // Permission to read a device comes a moment after the device does.
            scans_left = 3;
        }
        if scans_left > 0 {
            scans_left -= 1;
            open_new_pads(&mut tried, events);
        }
        thread::sleep(Duration::from_secs(1));
    }
}

fn open_new_pads(tried: &mut HashMap<PathBuf, SystemTime>, events: &SyncSender<PadEvent>) {
    for entry in fs::read_dir(FOLDER).into_iter().flatten().flatten() {
        let Ok(time) = entry.metadata().and_then(|node| node.modified()) else { continue };
        if !entry.file_name().as_encoded_bytes().starts_with(b"event") || tried.get(&entry.path()) == Some(&time) {
            continue;
        }
        let Ok(device) = Device::open(entry.path()) else { continue };
        tried.insert(entry.path(), time);
        let has = |key| device.supported_keys().is_some_and(|keys| keys.contains(key));
        if has(KeyCode::BTN_SOUTH) || has(KeyCode::BTN_TRIGGER) {
            let events = events.clone();
            thread::spawn(move || read_pad(device, &mut |event| drop(events.send(event))));
        }
    }
}

fn read_pad(mut device: Device, report: &mut impl FnMut(PadEvent)) {
    report(PadEvent::Connected(device.name().unwrap_or("Gamepad").into()));
    let axes = device.get_absinfo().into_iter().flatten();
    let ranges = axes.map(|(axis, range)| (axis, range.minimum(), range.maximum())).collect();
    let mut pad = Pad { ranges, state: PadState::default() };
    while let Ok(events) = device.fetch_events() {
        events.for_each(|event| pad.handle(event, report));
    }
    pad.state.release_all(report);
}

struct Pad {
    ranges: Vec<(Axis, i32, i32)>,
    state: PadState,
}

impl Pad {
    fn handle(&mut self, event: InputEvent, report: &mut impl FnMut(PadEvent)) {
        match event.destructure() {
            EventSummary::Key(_, key, value) => {
                if let Some(button) = button_for(key) {
                    self.state.set(key.0.into(), button, value != 0, report);
                }
            }
            EventSummary::AbsoluteAxis(_, axis, value) => {
                let ends = match axis {
                    Axis::ABS_X | Axis::ABS_HAT0X => [Button::Left, Button::Right],
                    Axis::ABS_Y | Axis::ABS_HAT0Y => [Button::Up, Button::Down],
                    _ => return,
                };
                if let Some(&(_, low, high)) = self.ranges.iter().find(|range| range.0 == axis) {
                    let position = 2.0 * (value as f32 - low as f32) / (high as f32 - low as f32) - 1.0;
                    self.state.set_axis(AXIS + u32::from(axis.0), ends, position, report);
                }
            }
            _ => {}
        }
    }
}

/// Plain USB pads and joysticks number their buttons from `BTN_TRIGGER`.
fn button_for(key: KeyCode) -> Option<Button> {
    Some(match key {
        KeyCode::BTN_DPAD_UP => Button::Up,
        KeyCode::BTN_DPAD_DOWN => Button::Down,
        KeyCode::BTN_DPAD_LEFT => Button::Left,
        KeyCode::BTN_DPAD_RIGHT => Button::Right,
        KeyCode::BTN_SOUTH | KeyCode::BTN_WEST | KeyCode::BTN_TRIGGER | KeyCode::BTN_THUMB2 => Button::Fire,
        KeyCode::BTN_EAST | KeyCode::BTN_NORTH | KeyCode::BTN_THUMB | KeyCode::BTN_TOP => Button::Fire2,
        KeyCode::BTN_START | KeyCode::BTN_BASE4 => Button::Start,
        KeyCode::BTN_SELECT | KeyCode::BTN_MODE | KeyCode::BTN_BASE3 => Button::Menu,
        KeyCode::BTN_TL | KeyCode::BTN_TOP2 => Button::Rewind,
        KeyCode::BTN_TR | KeyCode::BTN_PINKIE => Button::FastForward,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use evdev::EventType;

    use super::*;

    #[test]
    fn a_stick_a_hat_and_a_button_become_buttons_which_unplugging_releases() {
        let ranges = vec![(Axis::ABS_X, 0, 255), (Axis::ABS_HAT0X, -1, 1), (Axis::ABS_Y, -32768, 32767)];
        let (mut pad, mut events) = (Pad { ranges, state: PadState::default() }, Vec::new());
        let axis = |axis: Axis, value| InputEvent::new(EventType::ABSOLUTE.0, axis.0, value);
        let wobble = [128, 60, 70, 60].map(|value| axis(Axis::ABS_X, value));
        let stick_to_hat = [axis(Axis::ABS_HAT0X, -1), axis(Axis::ABS_X, 128), axis(Axis::ABS_HAT0X, 1)];
        let more = [axis(Axis::ABS_Y, -30000), InputEvent::new(EventType::KEY.0, KeyCode::BTN_SOUTH.0, 1)];
        for event in wobble.into_iter().chain(stick_to_hat).chain(more) {
            pad.handle(event, &mut |event| events.push(event));
        }
        pad.state.release_all(&mut |event| events.push(event));
        let expected = [(Button::Left, true), (Button::Left, false)].into_iter();
        let expected = expected.chain([Button::Right, Button::Up, Button::Fire].map(|button| (button, true)));
        let expected = expected.chain([Button::Fire, Button::Up, Button::Right].map(|button| (button, false)));
        assert_eq!(events, expected.map(|(button, down)| PadEvent::Button(button, down)).collect::<Vec<_>>());
    }
}
