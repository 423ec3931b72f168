//! For any other platform, where the window does without native calls.

use super::event::Pointer;

pub enum Platform {}

pub fn screen_size() -> Option<(usize, usize)> {
    None
}

impl Platform {
    pub fn attach(_window: usize) -> Option<Self> {
        None
    }

    pub fn pointer(&self) -> Option<Pointer> {
        match *self {}
    }

    pub fn set_full_screen(&mut self, _on: bool) -> Option<()> {
        match *self {}
    }
}
