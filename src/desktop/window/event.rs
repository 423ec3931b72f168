//! What the window tells the program, and the reports from the platform that it is made from.

use std::cell::RefCell;

use atom::frontend::input::{HostKey, KeyPress};

/// A place in the window or on the screen, in pixels.
pub type Position = (f32, f32);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    KeyDown(KeyPress),
    KeyUp(HostKey),
    MouseMove(Position),
    MouseDown(Position),
    MouseUp,
    RightClick,
    /// Steps of the wheel, towards the user.
    Scroll(i32),
    FocusLost,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Report {
    /// A key went down or up.
    Key(HostKey, bool),
    /// What a press typed. It follows the `Key`, unless the platform has no name for that key.
    Typed(Typed),
    Mouse(Event),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Typed {
    /// The character of this key alone, whatever dead key came before. That of a dead key is its accent.
    pub character: char,
    pub is_dead: bool,
    pub is_non_latin_layout: bool,
}

#[derive(Clone, Copy)]
pub struct Pointer {
    pub in_window: Position,
    pub on_screen: Position,
}

thread_local! {
    /// The platforms report through callbacks, on the window's thread, which have no other way to reach the window.
    static REPORTS: RefCell<Vec<Report>> = const { RefCell::new(Vec::new()) };
}

pub fn report(report: Report) {
    REPORTS.with_borrow_mut(|reports| reports.push(report));
}

/// Passes on the reports that have been made since the last call, oldest first.
pub fn take_reports(read: impl FnOnce(&[Report])) {
    REPORTS.with_borrow_mut(|reports| read(reports.drain(..).as_slice()));
}
