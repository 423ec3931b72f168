//! Decides, frame by frame, which of the Atom's keys are down.
//!
//! Games and typing want opposite things. A game must see each key for just as long as it is held. The firmware takes
//! one key in six frames, and only after all keys were up, so it would lose most of what a quick typist does. So a
//! press is shown live while the machine is busy, and is also *owed* to the firmware, which is handed what it is owed
//! one key at a time whenever it waits for one. A program that scans the keyboard itself cancels the debt.

use crate::emulator::{Key, Keystroke};
use crate::frontend::input::{Button, HostKey};
use crate::machine::KeySet;

/// The shortest press that a program is shown, in frames.
const SHORTEST_PRESS: u32 = 4;

/// A key is handed over with one frame of no keys, then this many of the key: enough to outlast the firmware's pause.
const HAND_OVER_FRAMES: u32 = 8;

/// A shorter gap between two waits is only the echo of a character.
const ECHO_FRAMES: u32 = 3;

/// What is typed ahead is forgotten when the machine has been busy for this long.
const TYPE_AHEAD_FRAMES: u32 = 300;

/// BASIC reads this row after every statement, to look for ESC. The joystick is on it too.
const ESCAPE_ROW: u16 = 1;

/// A program that is to be deaf to ESC selects one of the six rows beyond these, which have no keys.
const ROWS_WITH_KEYS: u16 = 0x3FF;

/// What holds a key down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Host(HostKey),
    Pad(Button),
    Mouse,
    /// A click on SHIFT, CTRL or REPT, which holds it for the next key.
    Latch(Key),
}

/// Whether a stroke settles the state of SHIFT and CTRL, as a typed character does, or goes with those that are held.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shifting {
    Exact,
    AsHeld,
}

struct Press {
    source: Source,
    stroke: Keystroke,
    /// Where the stroke differs from the SHIFT and CTRL that were held as it began.
    forced: [Option<bool>; 2],
    down: bool,
    owed: bool,
    shown: bool,
    frames_shown: u32,
}

impl Press {
    fn wants_showing(&self) -> bool {
        self.down || self.frames_shown < SHORTEST_PRESS
    }
}

struct Modifier {
    source: Source,
    key: Key,
    down: bool,
    frames_shown: u32,
}

#[derive(Default)]
pub struct Keyboard {
    /// Oldest first.
    presses: Vec<Press>,
    modifiers: Vec<Modifier>,
    /// The frames so far of handing over the first press that is owed.
    handing_over: Option<u32>,
    /// Frames since the firmware last waited for a key, and the rows that have been read in those.
    busy_frames: u32,
    rows_scanned: u16,
}

impl Keyboard {
    pub fn press(&mut self, source: Source, mut stroke: Keystroke, shifting: Shifting) {
        if matches!(stroke.key, Key::SHIFT | Key::CTRL | Key::REPT) {
            self.modifiers.push(Modifier { source, key: stroke.key, down: true, frames_shown: 0 });
            return;
        }
        self.modifiers.retain(|modifier| modifier.down);
        let (shift, ctrl) = (self.held().contains(Key::SHIFT), self.held().contains(Key::CTRL));
        if shifting == Shifting::AsHeld {
            stroke.shift |= shift;
            stroke.ctrl |= ctrl;
        }
        let forced = [(stroke.shift, shift), (stroke.ctrl, ctrl)].map(|(want, held)| (want != held).then_some(want));
        self.presses.push(Press { source, stroke, forced, down: true, owed: true, shown: false, frames_shown: 0 });
    }

    /// Returns whether the source held a key of the matrix.
    pub fn release(&mut self, source: Source) -> bool {
        let held_one = self.presses.iter().any(|press| press.source == source && press.down);
        self.presses.iter_mut().filter(|press| press.source == source).for_each(|press| press.down = false);
        self.modifiers.iter_mut().filter(|held| held.source == source).for_each(|held| held.down = false);
        held_one
    }

    /// Lets go of every key. What has been typed still arrives.
    pub fn release_all(&mut self) {
        self.presses.iter_mut().for_each(|press| press.down = false);
        self.modifiers.clear();
    }

    /// Drops what was typed for a machine that has now been reset or replaced.
    pub fn forget_typing(&mut self) {
        self.presses.retain(|press| press.down);
        self.presses.iter_mut().for_each(|press| press.owed = false);
        (self.handing_over, self.busy_frames, self.rows_scanned) = (None, 0, 0);
    }

    /// The keys that the user is holding.
    pub fn held(&self) -> KeySet {
        let mut keys = KeySet::default();
        self.modifiers.iter().filter(|held| held.down).for_each(|held| keys.set(held.key, true));
        self.presses.iter().filter(|press| press.down).for_each(|press| keys.set(press.stroke.key, true));
        keys
    }

    pub fn owes_keys(&self) -> bool {
        self.presses.iter().any(|press| press.owed)
    }

    /// Whether the running program has read more of the keyboard than the row that the joystick shares.
    pub fn program_scans_keys(&self) -> bool {
        self.rows_scanned & ROWS_WITH_KEYS & !ESCAPE_ROW != 0
    }

    /// The keys for the next frame, given whether the firmware now waits for one and the rows read in the last frame.
    pub fn next_frame(&mut self, waiting: bool, rows_read: u16) -> KeySet {
        if waiting {
            (self.busy_frames, self.rows_scanned) = (0, 0);
        } else {
            // In the frame that ends a wait, the firmware did the reading.
            self.rows_scanned |= if self.busy_frames > 0 { rows_read } else { 0 };
            self.busy_frames = self.busy_frames.saturating_add(1);
        }
        let keys = self.hand_over(waiting).unwrap_or_else(|| self.show_live());
        self.presses.retain(|press| press.owed || press.shown || press.wants_showing());
        self.modifiers.retain(|held| held.down || held.frames_shown < SHORTEST_PRESS);
        keys
    }

    fn hand_over(&mut self, waiting: bool) -> Option<KeySet> {
        if self.handing_over.take_if(|frames| !waiting || *frames > HAND_OVER_FRAMES).is_some_and(|frames| frames > 1) {
            let read = self.presses.iter_mut().find(|press| press.owed)?;
            (read.owed, read.shown, read.frames_shown) = (false, true, SHORTEST_PRESS);
        }
        let stroke = self.presses.iter().find(|press| waiting && press.owed)?.stroke;
        let frames = self.handing_over.get_or_insert(0);
        *frames += 1;
        self.presses.iter_mut().for_each(|press| press.shown = false);
        self.modifiers.retain(|held| held.down);
        let mut keys = KeySet::default();
        stroke.keys().for_each(|key| keys.set(key, *frames > 1));
        Some(keys)
    }

    fn show_live(&mut self) -> KeySet {
        if self.busy_frames >= ECHO_FRAMES {
            self.choose_presses_to_show();
        } else {
            // A key that came back now would be read a second time.
            for press in &mut self.presses {
                press.shown &= press.wants_showing();
                press.frames_shown = if press.shown || press.owed { press.frames_shown } else { SHORTEST_PRESS };
            }
        }
        let mut keys = KeySet::default();
        for held in &mut self.modifiers {
            held.frames_shown = held.frames_shown.saturating_add(1);
            keys.set(held.key, true);
        }
        for press in self.presses.iter_mut().filter(|press| press.shown) {
            press.frames_shown = press.frames_shown.saturating_add(1);
            keys.set(press.stroke.key, true);
            let as_typed = [Some(press.stroke.shift), Some(press.stroke.ctrl)];
            for (key, forced) in
                [Key::SHIFT, Key::CTRL].into_iter().zip(if press.down { press.forced } else { as_typed })
            {
                keys.set(key, forced.unwrap_or(keys.contains(key)));
            }
        }
        keys
    }

    /// Shows what is held. Taps too short to be seen are drawn out, one after another.
    fn choose_presses_to_show(&mut self) {
        let spent = self.program_scans_keys() || self.busy_frames > TYPE_AHEAD_FRAMES;
        let (mut tap_under_way, mut just_let_go, mut escaped) = (false, KeySet::default(), 0);
        for (index, press) in self.presses.iter_mut().enumerate() {
            let key = press.stroke.key;
            if press.shown && !press.wants_showing() {
                just_let_go.set(key, true);
            }
            let must_queue = tap_under_way || just_let_go.contains(key);
            press.shown = press.wants_showing() && (press.shown || !must_queue);
            tap_under_way |= press.wants_showing() && !(press.down && press.shown);
            if press.shown || press.frames_shown > 0 {
                press.owed &= !spent;
            }
            if press.shown && press.frames_shown == 0 && key == Key::ESC {
                escaped = index + 1;
            }
        }
        // ESC stops the program, and what was typed before it is not meant for the prompt.
        self.presses[..escaped].iter_mut().for_each(|press| press.owed = false);
    }
}
