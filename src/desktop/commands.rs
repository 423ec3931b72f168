//! Carries out the actions of the menu and the shortcuts, and gives the value that the menu shows for each.

use anyhow::{Context, Result};
use arboard::Clipboard;
use atom::frontend::actions::Action;
use atom::frontend::controls::Source;
use atom::frontend::data_folder::CAPTURES;
use atom::frontend::hardware::{Hardware, Part};
use atom::frontend::program::Program;
use atom::frontend::sessions::Session;
use atom::frontend::settings::{Choice, Settings};
use atom::frontend::{image, text};

use super::desk::Desk;
use super::launcher;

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

pub fn value(desk: &Desk, action: Action) -> Value {
    let Desk { player, runner, settings, view, .. } = desk;
    let command = |available| if available { Value::Command } else { Value::Unavailable };
    let choice = |name: &str| Value::Choice(name[..1].to_uppercase() + &name[1..]);
    match action {
        Action::RunAgain => command(player.program.source.is_some()),
        Action::Debug => command(runner.driver.is_some()),
        Action::QuickLoad => command(player.data.modified(&player.slot.file(&player.program)).is_some()),
        Action::Resume => command(!Session::list(&player.data).is_empty()),
        Action::ForgetRemapping => command(settings.has_remapping()),
        Action::Pause => Value::Running(player.playback.is_paused),
        Action::FastForward => Value::Running(player.playback.is_fast_forward_latched),
        Action::ShowKeyboard => Value::Running(view.shows_keyboard),
        Action::Listing => Value::Running(view.shows_listing),
        Action::RecordGif => Value::Running(runner.recordings.gif.is_some()),
        Action::RecordWav => Value::Running(runner.recordings.wav.is_some()),
        Action::RecordPlay => Value::Running(player.is_recording_test()),
        Action::Microphone => Value::Switch(player.playback.has_microphone),
        Action::FullScreen => Value::Switch(settings.full_screen),
        Action::EvenPixels => Value::Switch(settings.even_pixels),
        Action::ScanLines => Value::Switch(settings.scan_lines),
        Action::NarrowBorder => Value::Switch(settings.narrow_border),
        Action::Crt => Value::Switch(settings.crt),
        Action::SoftColours => Value::Switch(settings.soft_colours),
        Action::StatusLine => Value::Switch(settings.status_line),
        Action::Mute => Value::Switch(settings.mute),
        Action::Speed => Value::Choice(format!("{:.0}%", player.playback.speed * 100.0)),
        Action::Volume => Value::Choice(format!("{}%", settings.volume)),
        Action::Layout => choice(settings.layout.name()),
        Action::Arrows => choice(settings.arrows.name()),
        Action::Monitor => choice(settings.monitor.name()),
        Action::Ram => choice(settings.machine.ram.name()),
        _ => Part::switched_by(action).map_or(Value::Command, |part| Value::Switch(settings.machine.has(part))),
    }
}

/// Flips a switch, or moves a choice on (1) or back (-1).
pub fn adjust(desk: &mut Desk, action: Action, direction: i32) {
    let machine = &desk.settings.machine;
    if let Some(switched) = Part::switched_by(action).map(|part| machine.switched(part)) {
        return desk.report(switched).into_iter().for_each(|hardware| desk.change_machine(hardware));
    }
    match action {
        Action::Ram => desk.change_machine(Hardware { ram: machine.ram.step(direction), ..machine.clone() }),
        Action::Speed => desk.player.playback.change_speed(direction),
        Action::Microphone => {
            let switched = desk.runner.microphone.switch(!desk.player.playback.has_microphone, &mut desk.player);
            desk.report(switched);
        }
        _ => desk.change_settings(|settings| adjust_setting(settings, action, direction)),
    }
}

/// Does an action that opens no screen. `holder` is the key or button that asked, for those that last while it is down.
pub fn perform(desk: &mut Desk, action: Action, holder: Option<Source>) -> Result<()> {
    let Desk { player, runner, clipboard, settings, view, .. } = desk;
    match action {
        Action::Shelf => view.shows_shelf ^= true,
        Action::RunAgain => desk.run_again()?,
        Action::Debug => {
            runner.driver.as_mut().context("start the Atom with `atom debug` to use the debugger")?.break_in();
        }
        Action::Break => player.press_break(),
        Action::SwitchOn => desk.start(&Program::none(), None)?,
        Action::Restart => desk.restart()?,
        Action::Quit => player.save_before_leaving().map(|()| view.is_quitting = true)?,
        Action::Pause => player.playback.is_paused ^= true,
        Action::Step => player.playback.step(),
        Action::Rewind => player.rewind.start(holder),
        Action::FastForward => player.playback.fast_forward(holder),
        Action::QuickSave => player.save_slot(player.slot)?,
        Action::QuickLoad => player.load_slot(player.slot).map(|()| view.shows_shelf = false)?,
        Action::Paste => {
            let text = open(clipboard)?.get_text().ok().filter(|text| !text.is_empty());
            player.paste(&text.context("there is no text on the clipboard")?)?;
        }
        Action::CopyScreen => {
            copy(clipboard, &text::screen(&player.atom))?;
            player.notifications.tell("Copied the screen");
        }
        Action::CopyProgram => {
            let listing = text::listing(&player.atom)?;
            copy(clipboard, &listing)?;
            player.notifications.tell(format!("Copied the program: {} lines", listing.lines().count()));
        }
        Action::ShowKeyboard => view.shows_keyboard ^= true,
        Action::Listing => view.shows_listing ^= true,
        Action::ForgetRemapping => {
            desk.change_settings(|settings| (settings.remapping, settings.programs) = Default::default());
            desk.player.notifications.tell("The keys and buttons are as usual again");
        }
        Action::Screenshot => {
            let png = image::png(player.atom.picture(), settings.colours());
            let written = player.data.write_numbered(CAPTURES, &player.program.name, "png", &png);
            player.notifications.report_saved(written.map(|file| player.data.path(file)));
        }
        Action::RecordGif if runner.recordings.gif.is_some() => runner.recordings.end_gif(player),
        Action::RecordGif => runner.recordings.start_gif(player, settings.colours())?,
        Action::RecordWav if runner.recordings.wav.is_some() => runner.recordings.end_wav(player),
        Action::RecordWav => runner.recordings.start_wav(player)?,
        Action::RecordPlay if player.is_recording_test() => player.end_test(),
        // A test never reads the settings.
        Action::RecordPlay if desk.launcher.has_roms_from_settings()? => player.start_test_from_here()?,
        Action::RecordPlay => player.start_test(launcher::read_tape(&player.program)?, &desk.launcher.config()?)?,
        _ => {
            adjust(desk, action, 1);
            if let Value::Choice(choice) = value(desk, action) {
                desk.player.notifications.tell(format!("{}: {choice}", action.label()));
            }
        }
    }
    Ok(())
}

fn open(clipboard: &mut Option<Clipboard>) -> Result<&mut Clipboard> {
    let opened = clipboard.take().map_or_else(Clipboard::new, Ok).context("cannot reach the clipboard")?;
    Ok(clipboard.insert(opened))
}

fn copy(clipboard: &mut Option<Clipboard>, text: &str) -> Result<()> {
    open(clipboard)?.set_text(text).context("cannot write to the clipboard")
}

fn adjust_setting(settings: &mut Settings, action: Action, direction: i32) {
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
