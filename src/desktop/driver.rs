//! How a debugger takes over the running of the window's machine.

use atom::emulator::Emulator;

/// Runs the machine on the window's behalf, as a debugger must.
pub trait Driver {
    /// Runs to the start of the next frame. Returns false if it has had reason to stop.
    fn run_frame(&mut self, atom: &mut Emulator) -> bool;

    /// Called sixty times a second, whether or not the machine runs. It must not block.
    fn attend(&mut self, atom: &mut Emulator) -> Attention;

    /// The user has asked to stop in the debugger.
    fn break_in(&mut self);
}

/// What a driver wants of the window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attention {
    Run,
    Hold,
    Quit,
}
