//! Decides, frame by frame, which of the Atom's keys are down.
//!
//! Games and typing need opposite things. A game must see each key for exactly as long as it is held. The firmware
//! reads one key in six frames, and only after all keys were up, so it would lose most of what a quick typist types.
//! So while the machine is busy a press is shown live, and is also queued as type-ahead. Whenever the firmware waits
//! for a key, the queue is typed to it one key at a time. A program that scans the keyboard itself consumes the queue.

use crate::emulator::{Key, Keystroke};
use crate::frontend::input::{Button, HostKey, Modifiers};
use crate::machine::KeySet;

/// The shortest press that a program is shown, in frames.
const SHORTEST_PRESS: u32 = 4;

/// A queued key is typed as one frame with no keys, then this many with the key, to outlast the firmware's debounce.
const TYPING_FRAMES: u32 = 8;

/// If the firmware is busy for fewer frames than this between two keys, it is only echoing a character.
const ECHO_FRAMES: u32 = 3;

/// What is typed ahead is forgotten when the machine has been busy for this long.
const TYPE_AHEAD_FRAMES: u32 = 300;

/// A key that is down for longer than this is being held, and not typed.
const LONGEST_TYPED_PRESS: u32 = 15;

/// How long the host's Shift or Ctrl is kept from a program, in case a shortcut's key follows. Once it has been
/// played with, it is not kept back again.
const SHORTCUT_FRAMES: u32 = 20;

/// BASIC reads this row after every statement, to look for ESC. The joystick is on it too.
const ESCAPE_ROW: u16 = 1;

/// A program that disables ESC selects one of the six rows beyond these, which have no keys.
const ROWS_WITH_KEYS: u16 = 0x3FF;

/// What holds a key down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Host(HostKey),
    Pad(Button),
    Mouse,
    /// One of several on a touch screen.
    Finger(u8),
    /// A click on SHIFT, CTRL or REPT, which holds it for the next key.
    Latch(Key),
}

impl Source {
    /// Whether it is a host key that gives one of these modifiers.
    fn gives(self, modifiers: Modifiers) -> bool {
        match self {
            Self::Host(HostKey::LeftShift | HostKey::RightShift) => modifiers.shift,
            Self::Host(HostKey::LeftCtrl | HostKey::RightCtrl) => modifiers.control,
            _ => false,
        }
    }
}

/// Whether a keystroke sets SHIFT and CTRL itself, as a typed character does, or takes those that are held.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shifting {
    Exact,
    AsHeld,
}

struct Press {
    source: Source,
    stroke: Keystroke,
    /// SHIFT and CTRL, where the keystroke needs them otherwise than they were held when it began.
    forced: [Option<bool>; 2],
    down: bool,
    /// The firmware has yet to read it.
    queued: bool,
    /// It is down in the matrix now.
    shown: bool,
    frames_shown: u32,
}

impl Press {
    fn must_be_shown(&self) -> bool {
        self.down || self.frames_shown < SHORTEST_PRESS
    }

    /// Whether it works one of the joystick's switches as a player would: held, or from an arrow key or the gamepad.
    /// Nothing else tells a program that reads only the joystick from BASIC looking for ESC.
    fn steers(&self) -> bool {
        use HostKey::{Down, Left, Right, Up};
        let is_switch = "3GQ-".chars().filter_map(Keystroke::from_char).any(|switch| switch.key == self.stroke.key);
        let is_direction = matches!(self.source, Source::Pad(_) | Source::Host(Up | Down | Left | Right));
        is_switch && (is_direction || self.frames_shown > LONGEST_TYPED_PRESS)
    }
}

struct Modifier {
    source: Source,
    key: Key,
    down: bool,
    /// The frames that are left before it is shown, unless it is released or another key is pressed first.
    delay: u32,
    frames_shown: u32,
}

#[derive(Default)]
pub struct Keyboard {
    /// Oldest first.
    presses: Vec<Press>,
    modifiers: Vec<Modifier>,
    /// The modifiers that the running program has been shown since they were last part of a shortcut.
    played: KeySet,
    /// For how many frames the first queued press has been typed.
    typing_frames: Option<u32>,
    /// Frames since the firmware last waited for a key.
    busy_frames: u32,
    /// A bit for each row that has been read in those frames.
    rows_scanned: u16,
    /// Whether the joystick's keys have been played with in those frames.
    is_steered: bool,
}

impl Keyboard {
    pub fn press(&mut self, source: Source, mut stroke: Keystroke, shifting: Shifting) {
        if matches!(stroke.key, Key::SHIFT | Key::CTRL | Key::REPT) {
            let is_play = self.played.contains(stroke.key) || self.presses.iter().any(|press| press.down);
            let may_begin_shortcut = source.gives(Modifiers { shift: true, control: true, command: false });
            let delay = if may_begin_shortcut && !is_play { SHORTCUT_FRAMES } else { 0 };
            self.modifiers.push(Modifier { source, key: stroke.key, down: true, delay, frames_shown: 0 });
            return;
        }
        self.modifiers.retain(|modifier| modifier.down);
        self.modifiers.iter_mut().for_each(|held| held.delay = 0);
        let (shift, ctrl) = (self.held().contains(Key::SHIFT), self.held().contains(Key::CTRL));
        if shifting == Shifting::AsHeld {
            stroke.shift |= shift;
            stroke.ctrl |= ctrl;
        }
        let forced = [(stroke.shift, shift), (stroke.ctrl, ctrl)].map(|(want, held)| (want != held).then_some(want));
        self.presses.push(Press { source, stroke, forced, down: true, queued: true, shown: false, frames_shown: 0 });
    }

    /// Returns whether the source held a key of the matrix.
    pub fn release(&mut self, source: Source) -> bool {
        let held_one = self.presses.iter().any(|press| press.source == source && press.down);
        self.presses.iter_mut().filter(|press| press.source == source).for_each(|press| press.down = false);
        self.modifiers.iter_mut().filter(|held| held.source == source).for_each(|held| held.down = false);
        held_one
    }

    /// Takes back the host's Shift or Ctrl, which has turned out to be part of a shortcut.
    pub fn withdraw(&mut self, modifiers: Modifiers) {
        for held in self.modifiers.extract_if(.., |held| held.down && held.source.gives(modifiers)) {
            self.played.set(held.key, false);
        }
    }

    /// Releases every key. What has been typed still arrives.
    pub fn release_all(&mut self) {
        self.presses.iter_mut().for_each(|press| press.down = false);
        self.modifiers.clear();
    }

    /// Drops what was typed for a machine that has now been reset or replaced.
    pub fn clear_type_ahead(&mut self) {
        self.presses.retain(|press| press.down);
        self.presses.iter_mut().for_each(|press| press.queued = false);
        // The firmware may look for SHIFT or CTRL as it starts.
        self.modifiers.iter_mut().for_each(|held| held.delay = 0);
        (self.typing_frames, self.busy_frames, self.rows_scanned, self.is_steered) = (None, 0, 0, false);
    }

    /// The keys that the user is holding.
    pub fn held(&self) -> KeySet {
        let mut keys = KeySet::default();
        self.modifiers.iter().filter(|held| held.down).for_each(|held| keys.set(held.key, true));
        self.presses.iter().filter(|press| press.down).for_each(|press| keys.set(press.stroke.key, true));
        keys
    }

    pub fn has_type_ahead(&self) -> bool {
        self.presses.iter().any(|press| press.queued)
    }

    /// Whether the running program has read more of the keyboard than the row that the joystick shares.
    pub fn program_scans_keys(&self) -> bool {
        self.rows_scanned & ROWS_WITH_KEYS & !ESCAPE_ROW != 0
    }

    /// The keys for the next frame, given whether the firmware now waits for one and the rows read in the last frame.
    pub fn next_frame(&mut self, waiting: bool, rows_read: u16) -> KeySet {
        if waiting {
            (self.busy_frames, self.rows_scanned, self.is_steered, self.played) = (0, 0, false, KeySet::default());
        } else {
            // In the frame that ends a wait, the firmware did the reading.
            self.rows_scanned |= if self.busy_frames > 0 { rows_read } else { 0 };
            self.busy_frames = self.busy_frames.saturating_add(1);
        }
        let keys = self.type_queued_key(waiting).unwrap_or_else(|| self.show_live());
        self.presses.retain(|press| press.queued || press.shown || press.must_be_shown());
        self.modifiers.retain(|held| held.down || held.frames_shown < SHORTEST_PRESS);
        keys
    }

    fn type_queued_key(&mut self, waiting: bool) -> Option<KeySet> {
        if self.typing_frames.take_if(|frames| !waiting || *frames > TYPING_FRAMES).is_some_and(|frames| frames > 1) {
            let read = self.presses.iter_mut().find(|press| press.queued)?;
            (read.queued, read.shown, read.frames_shown) = (false, true, SHORTEST_PRESS);
        }
        let stroke = self.presses.iter().find(|press| waiting && press.queued)?.stroke;
        let frames = self.typing_frames.get_or_insert(0);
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
            // Show nothing new yet: the firmware would read a key that reappeared now a second time.
            for press in &mut self.presses {
                press.shown &= press.must_be_shown();
                press.frames_shown = if press.shown || press.queued { press.frames_shown } else { SHORTEST_PRESS };
            }
        }
        let mut keys = KeySet::default();
        for held in &mut self.modifiers {
            held.delay = if held.down { held.delay.saturating_sub(1) } else { 0 };
            if held.delay == 0 {
                held.frames_shown = held.frames_shown.saturating_add(1);
                keys.set(held.key, true);
                self.played.set(held.key, true);
            }
        }
        for press in self.presses.iter_mut().filter(|press| press.shown) {
            press.frames_shown = press.frames_shown.saturating_add(1);
            keys.set(press.stroke.key, true);
            let as_typed = [Some(press.stroke.shift), Some(press.stroke.ctrl)];
            let forced = if press.down { press.forced } else { as_typed };
            for (key, forced) in [Key::SHIFT, Key::CTRL].into_iter().zip(forced) {
                keys.set(key, forced.unwrap_or(keys.contains(key)));
            }
        }
        keys
    }

    /// Shows what is held. Taps too short for a program to see are lengthened, one after another.
    fn choose_presses_to_show(&mut self) {
        self.is_steered |= self.presses.iter().any(|press| press.queued && press.steers());
        let is_consumed = self.program_scans_keys() || self.is_steered || self.busy_frames > TYPE_AHEAD_FRAMES;
        let (mut tap_under_way, mut just_released, mut escaped) = (false, KeySet::default(), 0);
        for (index, press) in self.presses.iter_mut().enumerate() {
            let key = press.stroke.key;
            if press.shown && !press.must_be_shown() {
                just_released.set(key, true);
            }
            let must_wait = tap_under_way || just_released.contains(key);
            press.shown = press.must_be_shown() && (press.shown || !must_wait);
            tap_under_way |= press.must_be_shown() && !(press.down && press.shown);
            if press.shown || press.frames_shown > 0 {
                press.queued &= !is_consumed;
            }
            if press.shown && press.frames_shown == 0 && key == Key::ESC {
                escaped = index + 1;
            }
        }
        // ESC stops the program, and what was typed before it is not meant for the prompt.
        self.presses[..escaped].iter_mut().for_each(|press| press.queued = false);
    }
}
