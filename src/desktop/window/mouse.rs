//! Follows what minifb only lets us poll: the pointer, the wheel and, where no platform reports them, the buttons.

use std::time::{Duration, Instant};

use minifb::{MouseButton, MouseMode};

use super::event::{Event, Pointer, Position};

/// A pointer has moved once it is this many pixels from where it rested. Typing can shake it by less.
const LEAST_MOVEMENT: f32 = 4.0;

/// XWayland learns where the pointer is only when a window opens under it, and that looks like a movement.
const SETTLING_TIME: Duration = Duration::from_millis(300);

const IDLE_TIME: Duration = Duration::from_secs(2);

pub struct Mouse {
    opened: Instant,
    polled: Option<Position>,
    /// On the screen, so that a window that is placed, moved or resized under the pointer does not move it.
    resting_place: Option<Position>,
    last_moved: Option<Instant>,
    left: bool,
    right: bool,
    /// Touchpads scroll by fractions of a step.
    scrolled: f32,
}

impl Mouse {
    pub fn new() -> Self {
        let opened = Instant::now();
        Self { opened, polled: None, resting_place: None, last_moved: None, left: false, right: false, scrolled: 0.0 }
    }

    pub fn is_idle(&self) -> bool {
        self.last_moved.is_none_or(|time| time.elapsed() >= IDLE_TIME)
    }

    /// `locate` asks the platform, which knows better than minifb where the pointer is but takes longer to say.
    pub fn read_pointer(&mut self, native: &minifb::Window, locate: impl FnOnce() -> Option<Pointer>) -> Option<Event> {
        let polled = native.get_mouse_pos(MouseMode::Pass).filter(|&polled| self.polled != Some(polled))?;
        self.polled = Some(polled);
        let Pointer { in_window: (x, y), on_screen } =
            locate().unwrap_or(Pointer { in_window: polled, on_screen: polled });
        let rest = self.resting_place.get_or_insert(on_screen);
        if (on_screen.0 - rest.0).hypot(on_screen.1 - rest.1) < LEAST_MOVEMENT {
            return None;
        }
        *rest = on_screen;
        let (width, height) = native.get_size();
        let is_inside = (0.0..width as f32).contains(&x) && (0.0..height as f32).contains(&y);
        (is_inside && self.opened.elapsed() >= SETTLING_TIME).then(|| {
            self.last_moved = Some(Instant::now());
            Event::MouseMove((x, y))
        })
    }

    /// This misses a click that begins and ends between two calls.
    pub fn read_buttons(&mut self, native: &minifb::Window, events: &mut Vec<Event>) {
        let (left, right) = (native.get_mouse_down(MouseButton::Left), native.get_mouse_down(MouseButton::Right));
        if std::mem::replace(&mut self.left, left) != left {
            let position = native.get_mouse_pos(MouseMode::Discard);
            events.extend(if left { position.map(Event::MouseDown) } else { Some(Event::MouseUp) });
        }
        if !std::mem::replace(&mut self.right, right) && right {
            events.push(Event::RightClick);
        }
    }

    pub fn read_wheel(&mut self, native: &minifb::Window) -> Option<Event> {
        // Windows counts twelve to a step.
        let step = if cfg!(windows) { 12.0 } else { 1.0 };
        self.scrolled -= native.get_scroll_wheel().map_or(0.0, |(_, up)| up / step);
        let steps = self.scrolled as i32;
        self.scrolled = self.scrolled.fract();
        (steps != 0).then_some(Event::Scroll(steps))
    }
}
