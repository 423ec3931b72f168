//! The actions that are the same in every front end: what asks for each, what it does, and what the menu shows for it.

use anyhow::Result;

use super::actions::Action;
use super::controls::Source;
use super::hardware::Part;
use super::input::{Button, HostKey, KeyPress, Modifiers};
use super::player::Player;
use super::sessions::Session;
use super::settings::{Choice, Settings};
use crate::media::internal::capitalised;

const VOLUME_STEP: i32 = 10;

/// What the menu shows for an action.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    Command,
    Unavailable,
    /// Something that goes on until it is switched off.
    Running(bool),
    Switch(bool),
    Choice(String),
}

impl Value {
    pub fn command_if(is_available: bool) -> Self {
        if is_available { Self::Command } else { Self::Unavailable }
    }

    pub fn of(action: Action, player: &Player, settings: &Settings) -> Self {
        let choice = |name: &str| Self::Choice(capitalised(name));
        match action {
            Action::RunAgain => Self::command_if(player.program.source.is_some()),
            Action::QuickLoad => Self::command_if(player.data.modified(&player.slot.file(&player.program)).is_some()),
            Action::Resume => Self::command_if(!Session::list(&player.data).is_empty()),
            Action::ForgetRemapping => Self::command_if(settings.has_remapping()),
            Action::Pause => Self::Running(player.playback.is_paused),
            Action::FastForward => Self::Running(player.playback.is_fast_forward_latched),
            Action::RecordPlay => Self::Running(player.is_recording_test()),
            Action::Microphone => Self::Switch(player.playback.has_microphone),
            Action::FullScreen => Self::Switch(settings.full_screen),
            Action::EvenPixels => Self::Switch(settings.even_pixels),
            Action::ScanLines => Self::Switch(settings.scan_lines),
            Action::NarrowBorder => Self::Switch(settings.narrow_border),
            Action::Crt => Self::Switch(settings.crt),
            Action::SoftColours => Self::Switch(settings.soft_colours),
            Action::StatusLine => Self::Switch(settings.status_line),
            Action::Mute => Self::Switch(settings.mute),
            Action::Speed => Self::Choice(format!("{:.0}%", player.playback.speed * 100.0)),
            Action::Volume => Self::Choice(format!("{}%", settings.volume)),
            Action::Layout => choice(settings.layout.name()),
            Action::Arrows => choice(settings.arrows.name()),
            Action::Monitor => choice(settings.monitor.name()),
            Action::Ram => choice(settings.machine.ram.name()),
            _ => Part::switched_by(action).map_or(Self::Command, |part| Self::Switch(settings.machine.has(part))),
        }
    }
}

pub fn shortcut_for(player: &Player, settings: &Settings, press: &KeyPress) -> Option<Action> {
    settings.shortcuts.action_for(press).or(is_control_v(player, press).then_some(Action::Paste))
}

/// CTRL-V means nothing to the firmware, but a game may be using both keys.
fn is_control_v(player: &Player, press: &KeyPress) -> bool {
    press.key == HostKey::V && press.modifiers.control && player.atom.is_waiting_for_key()
}

/// Keeps a shortcut's modifiers from the Atom. Returns whether to perform its action: only stepping repeats.
pub fn take_shortcut(player: &mut Player, settings: &Settings, press: &KeyPress, action: Action) -> bool {
    let used = settings.shortcuts.modifiers_used(press);
    let control = used.control || is_control_v(player, press);
    player.controls.keyboard.withdraw(Modifiers { control, ..used });
    !press.repeat || action == Action::Step
}

/// The gamepad's buttons that never reach the Atom.
pub fn action_of_button(button: Button) -> Option<Action> {
    match button {
        Button::Menu => Some(Action::Menu),
        Button::Rewind => Some(Action::Rewind),
        Button::FastForward => Some(Action::FastForward),
        _ => None,
    }
}

/// Does an action that needs only the player, and returns whether it was one.
///
/// `holder` is the key or button that asked, for those that last while it is down.
pub fn perform(player: &mut Player, action: Action, holder: Option<Source>) -> Result<bool> {
    match action {
        Action::Break => player.press_break(),
        Action::Pause => player.playback.is_paused ^= true,
        Action::Step => player.playback.step(),
        Action::Rewind => player.rewind.start(holder),
        Action::FastForward => player.playback.fast_forward(holder),
        Action::QuickSave => player.save_slot(player.slot)?,
        Action::QuickLoad => player.load_slot(player.slot)?,
        _ => return Ok(false),
    }
    Ok(true)
}

/// Says what a choice has become, when it was changed with no menu to show it.
pub fn tell_choice(player: &mut Player, settings: &Settings, action: Action) {
    if let Value::Choice(choice) = Value::of(action, player, settings) {
        player.notifications.tell(format!("{}: {choice}", action.label()));
    }
}

/// Flips a switch, or moves a choice on (1) or back (-1).
pub fn adjust_setting(settings: &mut Settings, action: Action, direction: i32) {
    match action {
        Action::FullScreen => settings.full_screen ^= true,
        Action::EvenPixels => settings.even_pixels ^= true,
        Action::ScanLines => settings.scan_lines ^= true,
        Action::NarrowBorder => settings.narrow_border ^= true,
        Action::Crt => settings.crt ^= true,
        Action::SoftColours => settings.soft_colours ^= true,
        Action::StatusLine => settings.status_line ^= true,
        Action::Mute => settings.mute ^= true,
        Action::Layout => settings.layout = settings.layout.step(direction),
        Action::Arrows => settings.arrows = settings.arrows.step(direction),
        Action::Monitor => settings.monitor = settings.monitor.step(direction),
        // It wraps round from 100, so that one button reaches every level, but never from 0 to full volume.
        Action::Volume if settings.volume == 100 && direction > 0 => settings.volume = VOLUME_STEP as u8,
        Action::Volume => settings.volume = (i32::from(settings.volume) + direction * VOLUME_STEP).clamp(0, 100) as u8,
        _ => {}
    }
}
