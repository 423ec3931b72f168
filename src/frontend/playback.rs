//! Pause, speed and fast forward: which frames run in a tick. A tick is one frame's length of real time.

use smart_default::SmartDefault;

use super::controls::Source;

const SPEEDS: [f64; 9] = [0.1, 0.25, 0.5, 0.75, 1.0, 1.5, 2.0, 4.0, 8.0];

/// A tick may hurry this many frames even if it is late, so that a busy host still gains on the wait.
const LEAST_HURRIED_FRAMES: u32 = 12;

/// What the front end does with a frame's picture and sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Frame {
    /// It is one of those that the speed calls for. It is recorded, and heard if there is a [`Playback::sound_speed`].
    Paced,
    /// It is an extra one, run to cut a wait short. It is neither recorded nor heard.
    Hurried,
}

#[derive(SmartDefault)]
pub struct Playback {
    /// Times the speed of a real Atom.
    #[default(1.0)]
    pub speed: f64,
    pub is_paused: bool,
    /// A debugger has stopped the machine.
    pub is_held: bool,
    /// The front end feeds live sound to the cassette input, so no frame can be hurried.
    pub has_microphone: bool,
    is_step_due: bool,
    /// The key or button that is held down for fast forward.
    pub(super) fast_forward_holder: Option<Source>,
    /// Fast forward has been switched on from the menu.
    pub is_fast_forward_latched: bool,
    /// The part of a frame that earlier ticks have left over.
    fraction: f64,
    /// The present tick, if the machine runs in it.
    tick: Option<Tick>,
}

struct Tick {
    speed: f64,
    is_step: bool,
    frames_due: u32,
    paced: u32,
    hurried: u32,
}

impl Playback {
    /// Goes to the next (1) or the previous (-1) of the usual speeds.
    pub fn change_speed(&mut self, direction: i32) {
        let place = SPEEDS.iter().position(|&speed| speed >= self.speed).unwrap_or(SPEEDS.len() - 1);
        self.speed = SPEEDS[(place as i32 + direction).rem_euclid(SPEEDS.len() as i32) as usize];
    }

    /// Pauses, and has the next tick run one frame.
    pub fn step(&mut self) {
        (self.is_paused, self.is_step_due) = (true, true);
    }

    /// Fast-forwards until `holder` is released. With none, switches fast forward on or off.
    pub fn fast_forward(&mut self, holder: Option<Source>) {
        self.is_fast_forward_latched = holder.is_none() && !self.is_fast_forward_latched;
        self.fast_forward_holder = holder.or(self.fast_forward_holder);
    }

    pub fn is_fast(&self) -> bool {
        self.fast_forward_holder.is_some() || self.is_fast_forward_latched
    }

    /// `fast_forward` is what the speed is multiplied by while fast-forwarding.
    pub fn begin_tick(&mut self, may_run: bool, fast_forward: f64) {
        let is_step = std::mem::take(&mut self.is_step_due);
        self.tick = (may_run && !self.is_held && (is_step || !self.is_paused)).then(|| {
            let speed = if is_step { 1.0 } else { self.speed * if self.is_fast() { fast_forward } else { 1.0 } };
            let frames = self.fraction + speed;
            self.fraction = frames.fract();
            Tick { speed, is_step, frames_due: frames as u32, paced: 0, hurried: 0 }
        });
    }

    /// Whether the machine runs in this tick. Below true speed, some such ticks have no frame.
    pub fn is_running(&self) -> bool {
        self.tick.is_some()
    }

    /// The speed at which this tick's sound is played, unless the tick is silent.
    pub fn sound_speed(&self) -> Option<f64> {
        self.tick.as_ref().filter(|tick| tick.is_step || !self.is_fast()).map(|tick| tick.speed)
    }

    /// The tick's next frame, if it has another. Frames above true speed are dropped once the tick `is_late`.
    pub fn next_frame(&mut self, is_late: bool, should_hurry: bool) -> Option<Frame> {
        let tick = self.tick.as_mut().filter(|_| !self.is_held)?;
        if tick.paced < tick.frames_due && (tick.paced == 0 || !is_late) {
            tick.paced += 1;
            return Some(Frame::Paced);
        }
        tick.hurried += 1;
        let has_time = !is_late || tick.hurried <= LEAST_HURRIED_FRAMES;
        (should_hurry && has_time && !tick.is_step && !self.has_microphone).then_some(Frame::Hurried)
    }
}
