//! Carries out the actions that need the desktop, and leaves the rest to `frontend::commands`.

use anyhow::{Context, Result};
use arboard::Clipboard;
use atom::frontend::actions::Action;
use atom::frontend::commands::{self, Value};
use atom::frontend::controls::Source;
use atom::frontend::data_folder::CAPTURES;
use atom::frontend::hardware::{Hardware, Part};
use atom::frontend::program::Program;
use atom::frontend::settings::Choice;
use atom::frontend::{image, text};

use super::desk::Desk;
use super::launcher;

pub fn value(desk: &Desk, action: Action) -> Value {
    let Desk { player, runner, settings, view, .. } = desk;
    match action {
        Action::Debug => Value::command_if(runner.driver.is_some()),
        Action::ShowKeyboard => Value::Running(view.shows_keyboard),
        Action::Listing => Value::Running(view.shows_listing),
        Action::RecordGif => Value::Running(runner.recordings.gif.is_some()),
        Action::RecordWav => Value::Running(runner.recordings.wav.is_some()),
        _ => Value::of(action, player, settings),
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
        _ => desk.change_settings(|settings| commands::adjust_setting(settings, action, direction)),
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
        Action::SwitchOn => desk.start(&Program::none(), None)?,
        Action::Restart => desk.restart()?,
        Action::Quit => player.save_before_leaving().map(|()| view.is_quitting = true)?,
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
            if !commands::perform(player, action, holder)? {
                adjust(desk, action, 1);
                commands::tell_choice(&mut desk.player, &desk.settings, action);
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
