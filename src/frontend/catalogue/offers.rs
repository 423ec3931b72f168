//! The offers to resume that head the shelf.

use super::item::{Formatters, Item, Target};
use super::preview;
use crate::basic;
use crate::frontend::player::Player;
use crate::frontend::sessions::Session;

/// This many of the user's newest sessions at the prompt are searched for one that holds a program.
const SESSIONS_SEARCHED: usize = 16;

/// The paused machine or else the last game, and then the last program that was typed in.
pub fn offers(player: &Player, format: Formatters) -> impl Iterator<Item = Item> {
    let mut past = Session::list(&player.data);
    past.retain(|session| !player.autosave.is_saving_to(session));
    let offer = |session: &Session| {
        let atom = player.data.machine_in(&session.file)?;
        let (title, about) = match basic::Program::current_if_whole(&atom).lines.len() {
            _ if !session.is_own_work() => (session.program.title.as_str(), "Goes on from where you left it.".into()),
            0 if basic::Program::old(&atom).lines.is_empty() => return None,
            0 => ("Your program", "BREAK or NEW has hidden it. Type OLD to bring it back.".into()),
            1 => ("Your program", "One line of BASIC, just as you left it.".into()),
            lines => ("Your program", format!("{lines} lines of BASIC, just as you left them.")),
        };
        let item = Item::new(title.into(), "", Target::Session(session.clone()));
        Some(Item { about, credit: (format.time)(session.time), picture: Some(preview::screen(&atom)), ..item })
    };
    let paused = (player.atom.cycles() > 0).then(|| Item {
        about: "It stands still while you look at the shelf.".into(),
        credit: "Paused".into(),
        picture: Some(preview::screen(&player.atom)),
        ..Item::new(player.program.title_or_basic().into(), "", Target::Machine)
    });
    let last_game = || past.iter().find(|session| !session.is_own_work()).and_then(offer);
    let typed_in = past.iter().filter(|session| session.is_own_work()).take(SESSIONS_SEARCHED).find_map(offer);
    paused.or_else(last_game).into_iter().chain(typed_in)
}
