//! What serves the firmware's file calls: the tape in the deck, and folders on the host.

mod deck;
mod program;

pub use deck::Deck;
pub use program::{basic_page, load_program};
