//! For any other platform, where the window does without native calls.

pub enum Platform {}

pub fn screen_size() -> Option<(usize, usize)> {
    None
}

impl Platform {
    pub fn attach(_window: usize) -> Option<Self> {
        None
    }

    pub fn set_full_screen(&mut self, _on: bool) -> Option<()> {
        match *self {}
    }
}
