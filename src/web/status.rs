//! All that the page shows round the picture, and that can change with no input from the user.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::machine::Machine;
use crate::emulator::Key;
use crate::media::internal::Excerpt;

/// The card for a stop has room for so many of the line's characters.
const CARD_COLUMNS: usize = 72;

#[derive(Serialize, Tsify, Clone, PartialEq)]
#[serde(rename_all = "camelCase")]
pub struct Status {
    /// It goes up whenever a program is started or resumed, and is 0 before the first.
    run: u32,
    title: String,
    /// What the program's files are named after.
    name: String,
    /// The built-in tape that it is, if it is one.
    tape: Option<&'static str>,
    /// It was started at the prompt.
    is_basic: bool,
    can_run_again: bool,
    /// The file that the machine is being kept in.
    session: Option<String>,
    labels: Vec<String>,
    is_paused: bool,
    is_muted: bool,
    /// The Atom's keys that are down.
    held: Vec<&'static str>,
    message: Option<Message>,
    stop: Option<Stop>,
}

#[derive(Serialize, Tsify, Clone, PartialEq)]
#[serde(rename_all = "camelCase")]
pub struct Message {
    text: String,
    is_warning: bool,
}

/// The line in which BASIC has stopped, with the place marked.
#[derive(Serialize, Tsify, Clone, PartialEq)]
pub struct Stop {
    before: String,
    marked: String,
    after: String,
    cause: String,
}

#[wasm_bindgen]
#[derive(Default)]
pub struct StatusReader(Option<Status>);

#[wasm_bindgen]
impl StatusReader {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// The status, unless it is as it was at the last call.
    pub fn read(&mut self, machine: &Machine) -> Result<Option<Ts<Status>>, JsError> {
        let status = Status::of(machine);
        Ok((self.0.as_ref() != Some(&status)).then(|| self.0.insert(status).into_ts()).transpose()?)
    }
}

#[wasm_bindgen]
impl Machine {
    pub fn status(&self) -> Result<Ts<Status>, JsError> {
        Ok(Status::of(self).into_ts()?)
    }
}

impl Status {
    fn of(Machine { player, settings, runs, .. }: &Machine) -> Self {
        let (program, notifications, held) = (&player.program, &player.notifications, player.controls.keyboard.held());
        let mut labels = Vec::new();
        player.status().for_each_label(settings.mute, |_, label| labels.push(label.to_string()));
        let stop = notifications.stop().and_then(|error| {
            let Excerpt { before, marked, after } = Excerpt::of(error.site.as_ref()?).within(CARD_COLUMNS);
            Some(Stop { before, marked, after, cause: error.to_string() })
        });
        Self {
            run: *runs,
            title: program.title_or_basic().into(),
            name: program.name.clone(),
            tape: program.built_in.map(|tape| tape.name),
            is_basic: program.is_none(),
            can_run_again: program.source.is_some(),
            session: player.autosave.file().map(|file| file.display().to_string()),
            labels,
            is_paused: player.playback.is_paused,
            is_muted: settings.mute,
            held: Key::all().filter(|&key| held.contains(key)).map(Key::name).collect(),
            message: notifications.showing().map(|it| Message { text: it.text.clone(), is_warning: it.is_warning }),
            stop,
        }
    }
}
