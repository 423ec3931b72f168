//! What can be shown over the Atom's picture. A screen takes all input, and under most the machine is stopped.

mod deck;
mod drives;
mod files;
mod help;
mod instructions;
mod menu;
mod remap;
mod sound_source;
mod states;

use anyhow::Result;
use atom::frontend::actions::Action;

pub use deck::Deck;
pub use drives::Drives;
pub use files::{Files, Purpose};
pub use help::Help;
pub use instructions::Instructions;
pub use menu::Menu;
pub use remap::Remap;
pub use sound_source::SoundSource;
pub use states::States;

use super::desk::Desk;
use super::ui::{Canvas, Input, Rect};

pub enum Reply {
    Stay,
    Close,
    /// Closes the screen and performs the action.
    Do(Action),
    /// Replaces the screen with another.
    Show(Box<dyn Screen>),
}

pub trait Screen {
    /// A failure is shown to the user, and the screen stays. Esc closes a screen without being given to it.
    fn handle(&mut self, input: Input, desk: &mut Desk) -> Result<Reply>;

    /// Draws over `area`, which is all of the window but the status line. It is called again after each input.
    fn draw(&mut self, canvas: &mut Canvas, area: Rect, desk: &Desk);

    /// Whether even Esc, shortcuts and gamepad buttons go to `handle`, and are not acted on.
    fn takes_every_key(&self) -> bool {
        false
    }

    /// Whether the machine goes on running under the screen.
    fn lets_machine_run(&self) -> bool {
        false
    }
}
