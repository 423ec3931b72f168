//! Takes the terminal over, and gives it back as it was however the run ends.

use std::sync::mpsc::{self, Receiver};
use std::{io, panic, thread};

use crossterm::cursor::{Hide, Show};
use crossterm::event::{self, DisableBracketedPaste, EnableBracketedPaste, Event};
use crossterm::execute;
use crossterm::style::ResetColor;
use crossterm::terminal::{self, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen};

/// While it lives, keys come one by one and the terminal shows its spare screen.
pub struct RawMode {
    pub events: Receiver<io::Result<Event>>,
}

impl RawMode {
    pub fn enter() -> io::Result<Self> {
        // A panic's message would be lost with the spare screen.
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            leave();
            report(info);
        }));
        terminal::enable_raw_mode()?;
        let (sender, events) = mpsc::channel();
        let mode = Self { events };
        execute!(io::stdout(), EnterAlternateScreen, Hide, DisableLineWrap)?;
        // A terminal that lacks this gives what is pasted as keys.
        execute!(io::stdout(), EnableBracketedPaste).ok();
        // A read may never return once the terminal has hung up, so it has a thread of its own.
        thread::spawn(move || while sender.send(event::read()).is_ok() {});
        Ok(mode)
    }
}

impl Drop for RawMode {
    fn drop(&mut self) {
        leave();
    }
}

/// It can fail only if the terminal has gone.
fn leave() {
    if terminal::is_raw_mode_enabled().unwrap_or(true) {
        execute!(io::stdout(), ResetColor, EnableLineWrap, Show, LeaveAlternateScreen, DisableBracketedPaste).ok();
        terminal::disable_raw_mode().ok();
    }
}
