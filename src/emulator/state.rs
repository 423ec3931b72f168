//! All that a run depends on, as plain data.

use serde::{Deserialize, Serialize};

use super::console::Console;
use super::keyboard::Typist;
use crate::filing::Deck;
use crate::machine::Machine;

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct State {
    pub machine: Machine,
    pub console: Console,
    pub typist: Typist,
    pub deck: Deck,
}

impl State {
    pub fn new(machine: Machine) -> Self {
        Self { machine, console: Console::default(), typist: Typist::default(), deck: Deck::default() }
    }
}
