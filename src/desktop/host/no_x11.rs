//! Stands in for the X11 extras on the platforms that have no X server.

use super::RawKey;

pub enum X11 {}

impl X11 {
    pub fn screen_size() -> Option<(usize, usize)> {
        None
    }

    pub fn attach(_window: usize) -> Option<Self> {
        None
    }

    pub fn read_events(&self, _keys: &mut Vec<RawKey>) -> bool {
        match *self {}
    }

    pub fn set_full_screen(&self, _on: bool) -> bool {
        match *self {}
    }
}
