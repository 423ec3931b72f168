//! The host's clipboard.

use anyhow::{Context, Result};

/// It is opened when first used and then kept open, because under X11 copied text lasts only that long.
#[derive(Default)]
pub struct Clipboard(Option<arboard::Clipboard>);

impl Clipboard {
    pub fn text(&mut self) -> Result<String> {
        self.open()?.get_text().ok().filter(|text| !text.is_empty()).context("there is no text on the clipboard")
    }

    pub fn set_text(&mut self, text: &str) -> Result<()> {
        self.open()?.set_text(text).context("cannot write to the clipboard")
    }

    fn open(&mut self) -> Result<&mut arboard::Clipboard> {
        let clipboard = self.0.take().map_or_else(arboard::Clipboard::new, Ok).context("cannot reach the clipboard")?;
        Ok(self.0.insert(clipboard))
    }
}
