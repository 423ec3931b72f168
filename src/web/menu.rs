//! The actions that the page offers: what its menu shows for each, and the doing of those that need no browser.

use anyhow::Result;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::machine::Machine;
use crate::frontend::actions::{Action, Item, MENUS};
use crate::frontend::commands::{self, Value};
use crate::frontend::controls::Source;
use crate::frontend::hardware::Part;
use crate::frontend::program::Program;
use crate::frontend::settings::Choice;
use crate::frontend::tree::file_name;

#[derive(Serialize, Tsify)]
pub struct Menu {
    title: &'static str,
    rows: Vec<MenuRow>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct MenuRow {
    action: &'static str,
    label: &'static str,
    help: String,
    shortcut: String,
    #[tsify(type = r#""command" | "unavailable" | "running" | "switch" | "choice""#)]
    kind: &'static str,
    is_on: bool,
    choice: String,
    /// Only the page can do it, and the row is left out if the page has no way to.
    is_for_page: bool,
}

/// Whether the action is done here, and not by the page or not at all.
fn is_for_machine(action: Action) -> bool {
    use Action as A;
    let is_command = matches!(action, A::RunAgain | A::Break | A::SwitchOn | A::Restart | A::QuickSave | A::QuickLoad);
    let is_time = matches!(action, A::Pause | A::Step | A::Rewind | A::FastForward | A::Speed);
    let is_hardware = matches!(action, A::Ram | A::OwnFirmware | A::UtilityRom | A::Snow);
    let is_picture =
        matches!(action, A::EvenPixels | A::ScanLines | A::Crt | A::NarrowBorder | A::Monitor | A::SoftColours);
    is_command || is_time || is_hardware || is_picture || matches!(action, A::Layout | A::Arrows | A::Volume | A::Mute)
}

/// An item's label and help, which differ from the desktop's where a browser does.
fn wording(item: &Item) -> (&'static str, &'static str) {
    match item.action {
        Action::RunAgain => (item.label, "Starts the program afresh."),
        Action::OwnFirmware => (item.label, "Your ROMs, not the built-in ones. They stay in this browser."),
        Action::RomFolder => ("Choose its ROMs…", "abasic.rom and akernel.rom, with any afloat.rom and dosrom.rom."),
        Action::LoadStateFile => (item.label, "A state from this page, or from the desktop program."),
        Action::Listing => ("Edit the program", "The program beside the machine, with its faults marked."),
        Action::Mute => (item.label, "Silences the speaker."),
        _ => (item.label, item.help),
    }
}

#[wasm_bindgen]
impl Machine {
    pub fn menus(&self) -> Result<Vec<Ts<Menu>>, JsError> {
        let menu = |&(title, items): &(_, &[Item])| Menu { title, rows: items.iter().map(|it| self.row(it)).collect() };
        Ok(MENUS.iter().map(|each| menu(each).into_ts()).collect::<Result<_, _>>()?)
    }

    /// Does an action, or else returns the name of one for the page to do. It lasts while any `pointer` is down.
    pub fn perform(&mut self, action: &str, pointer: Option<u8>) -> Option<String> {
        self.dispatch(Action::named(action)?, pointer.map(Source::Finger))
    }

    /// Flips a switch, or moves a choice on (1) or back (-1).
    pub fn adjust(&mut self, action: &str, direction: i32) {
        if let Some(action) = Action::named(action) {
            self.adjust_value(action, direction);
        }
    }
}

impl Machine {
    fn row(&self, item: &Item) -> MenuRow {
        let (kind, is_on, choice) = match Value::of(item.action, &self.player, &self.settings) {
            Value::Command => ("command", false, String::new()),
            Value::Unavailable => ("unavailable", false, String::new()),
            Value::Running(is_on) => ("running", is_on, String::new()),
            Value::Switch(is_on) => ("switch", is_on, String::new()),
            Value::Choice(choice) => ("choice", false, choice),
        };
        let (label, help) = wording(item);
        let fitted = self.settings.machine.utility_rom.as_deref().filter(|_| item.action == Action::UtilityRom);
        MenuRow {
            action: item.name,
            label,
            help: fitted.map_or_else(|| help.into(), file_name),
            shortcut: self.settings.shortcuts.label(item.action).into(),
            kind,
            is_on,
            choice,
            is_for_page: self.left_to_page(item.action).is_some(),
        }
    }

    /// The page also has to ask for ROMs before they can be switched on.
    fn left_to_page(&self, action: Action) -> Option<String> {
        let needs_file = self.settings.machine.part_to_ask_for(action).is_some();
        (needs_file || !is_for_machine(action)).then(|| action.name().into())
    }

    pub(super) fn dispatch(&mut self, action: Action, holder: Option<Source>) -> Option<String> {
        self.left_to_page(action).or_else(|| {
            let done = self.carry_out(action, holder);
            self.player.notifications.report(done);
            None
        })
    }

    fn carry_out(&mut self, action: Action, holder: Option<Source>) -> Result<()> {
        match action {
            Action::RunAgain | Action::Restart => self.restart()?,
            Action::SwitchOn => self.start(&Program::none(), None)?,
            _ if commands::perform(&mut self.player, action, holder)? => {}
            _ => {
                self.adjust_value(action, 1);
                commands::tell_choice(&mut self.player, &self.settings, action);
            }
        }
        Ok(())
    }

    fn adjust_value(&mut self, action: Action, direction: i32) {
        match (action, Part::switched_by(action)) {
            (Action::Speed, _) => self.player.playback.change_speed(direction),
            (Action::Ram, _) => self.change_settings(|it| it.machine.ram = it.machine.ram.step(direction)),
            (_, Some(part)) => self.change_settings(|it| it.machine.set(part, !it.machine.has(part))),
            _ => self.change_settings(|settings| commands::adjust_setting(settings, action, direction)),
        }
        // The rest of the hardware waits for the next machine.
        if action == Action::Snow {
            self.player.emulator_mut().set_snow(self.settings.machine.has_snow);
        }
    }
}
