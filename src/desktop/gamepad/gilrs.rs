//! Gamepads on Windows and macOS, through gilrs.

use std::sync::mpsc::SyncSender;

use gilrs::{Axis, EventType, Gilrs};

use super::{AXIS, Button, PadEvent, PadState};

pub fn watch(events: &SyncSender<PadEvent>) {
    let Ok(mut pads) = Gilrs::new() else { return };
    let mut state = PadState::default();
    let report = &mut |event| drop(events.send(event));
    loop {
        let Some(event) = pads.next_event_blocking(None) else { continue };
        match event.event {
            EventType::Connected => report(PadEvent::Connected(pads.gamepad(event.id).name().into())),
            EventType::Disconnected => state.release_all(report),
            EventType::ButtonPressed(switch, _) | EventType::ButtonReleased(switch, _) => {
                if let Some(button) = button_for(switch) {
                    state.set(switch as u32, button, matches!(event.event, EventType::ButtonPressed(..)), report);
                }
            }
            EventType::AxisChanged(Axis::LeftStickX, position, _) => {
                state.set_axis(AXIS, [Button::Left, Button::Right], position, report);
            }
            EventType::AxisChanged(Axis::LeftStickY, position, _) => {
                state.set_axis(AXIS + 1, [Button::Down, Button::Up], position, report);
            }
            _ => {}
        }
    }
}

fn button_for(switch: gilrs::Button) -> Option<Button> {
    use gilrs::Button as Switch;
    Some(match switch {
        Switch::DPadUp => Button::Up,
        Switch::DPadDown => Button::Down,
        Switch::DPadLeft => Button::Left,
        Switch::DPadRight => Button::Right,
        Switch::South | Switch::West => Button::Fire,
        Switch::East | Switch::North => Button::Fire2,
        Switch::Start => Button::Start,
        Switch::Select | Switch::Mode => Button::Menu,
        Switch::LeftTrigger => Button::Rewind,
        Switch::RightTrigger => Button::FastForward,
        _ => return None,
    })
}
