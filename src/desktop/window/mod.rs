//! The host's window: pixels go in, and key and mouse events come out, alike on every platform.
//! minifb opens and reads it. What minifb lacks, such as full screen, comes from a `platform` module for each system.

mod keys;
#[cfg_attr(target_os = "linux", path = "x11.rs")]
#[cfg_attr(target_os = "macos", path = "cocoa.rs")]
#[cfg_attr(windows, path = "win32.rs")]
#[cfg_attr(not(any(target_os = "linux", target_os = "macos", windows)), path = "plain.rs")]
mod platform;

use std::cell::RefCell;
use std::ops::Range;
use std::rc::Rc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow};
use atom::frontend::input::{HostKey, KeyPress};
use minifb::{InputCallback, Key, MouseButton, MouseMode, ScaleMode, WindowOptions};

use keys::{KeyReader, RawKey};
use platform::Platform;
pub use platform::screen_size;

/// Where the platform does not say that the window was uncovered, it is repainted this often.
const REPAINT_INTERVAL: Duration = Duration::from_secs(1);

const POINTER_IDLE_TIME: Duration = Duration::from_secs(2);

/// A place in the window, in pixels.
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

fn title(subject: &str) -> String {
    let subject = subject.replace(char::is_control, "");
    if subject.is_empty() { "Acorn Atom".into() } else { format!("{subject} - Acorn Atom") }
}

struct KeyCollector(Rc<RefCell<Vec<RawKey>>>);

impl InputCallback for KeyCollector {
    fn add_char(&mut self, code: u32) {
        self.0.borrow_mut().extend(char::from_u32(code).map(RawKey::Character));
    }

    fn set_key_state(&mut self, key: Key, down: bool) {
        self.0.borrow_mut().extend(keys::host_key(key).map(|key| RawKey::Key(key, down)));
    }
}

#[derive(Default)]
struct Mouse {
    position: Option<Position>,
    last_moved: Option<Instant>,
    hidden: bool,
    left: bool,
    right: bool,
    /// Touchpads scroll by fractions of a step.
    scrolled: f32,
}

pub struct Window {
    native: minifb::Window,
    platform: Option<Platform>,
    /// What the title names, before the name of this program.
    subject: String,
    raw_keys: Rc<RefCell<Vec<RawKey>>>,
    keys: KeyReader,
    mouse: Mouse,
    active: bool,
    is_full_screen: bool,
    /// The size to restore, while a borderless window stands in for full screen.
    framed_size: Option<(usize, usize)>,
    last_presented: Option<Instant>,
    /// Events that were read while presenting.
    events: Vec<Event>,
}

impl Window {
    pub fn open(subject: &str, size: (usize, usize), borderless: bool) -> Result<Self> {
        #[cfg(windows)]
        platform::set_dpi_aware();
        let options = WindowOptions {
            resize: true,
            borderless,
            title: !borderless,
            scale_mode: ScaleMode::UpperLeft,
            ..WindowOptions::default()
        };
        let mut native = minifb::Window::new(&title(subject), size.0, size.1, options)
            .map_err(|_| anyhow!("cannot open a window: there is no display. Use --headless to run without one"))?;
        native.set_target_fps(0);
        let raw_keys = Rc::new(RefCell::new(Vec::with_capacity(64)));
        native.set_input_callback(Box::new(KeyCollector(Rc::clone(&raw_keys))));
        // A pointer that happens to lie where the window opens must not count as a movement.
        native.update();
        let mouse = Mouse { position: native.get_mouse_pos(MouseMode::Discard), ..Mouse::default() };
        Ok(Self {
            platform: Platform::attach(native.get_window_handle() as usize),
            native,
            subject: subject.into(),
            raw_keys,
            keys: KeyReader::default(),
            mouse,
            active: false,
            is_full_screen: borderless,
            framed_size: None,
            last_presented: None,
            events: Vec::with_capacity(64),
        })
    }

    pub fn is_open(&self) -> bool {
        self.native.is_open()
    }

    pub fn size(&self) -> (usize, usize) {
        let (width, height) = self.native.get_size();
        (width.max(1), height.max(1))
    }

    pub fn set_subject(&mut self, subject: &str) {
        if self.subject != subject {
            self.subject = subject.into();
            self.native.set_title(&title(subject));
            // Otherwise X11 would hear of the title only after the next picture.
            self.native.update();
            self.read_events();
        }
    }

    /// Where the platform has no full screen, this window is replaced by a borderless one of the size of the screen.
    pub fn set_full_screen(&mut self, on: bool) -> Result<()> {
        let is_change = on != self.is_full_screen;
        if is_change && self.platform.as_mut().and_then(|platform| platform.set_full_screen(on)).is_none() {
            let before = self.size();
            let size = if on { screen_size() } else { self.framed_size };
            *self = Self::open(&self.subject, size.unwrap_or(before), on)?;
            if on {
                self.native.set_position(0, 0);
                self.framed_size = Some(before);
            }
            self.events.push(Event::FocusLost);
        }
        self.is_full_screen = on;
        Ok(())
    }

    /// Chooses whether keys are named by where they are on a US keyboard, rather than by what is on their caps.
    pub fn name_keys_by_position(&mut self, by_position: bool) {
        self.keys.name_by_position(by_position && self.has_x11(), &mut self.events);
    }

    /// Whether the pointer has moved in the window in the last two seconds, so that a click may be coming.
    pub fn pointer_moved_recently(&self) -> bool {
        self.mouse.last_moved.is_some_and(|time| time.elapsed() < POINTER_IDLE_TIME)
    }

    /// Chooses whether the pointer vanishes when it is left alone.
    pub fn set_pointer_hiding(&mut self, hiding: bool) {
        let hidden = hiding && !self.pointer_moved_recently();
        if std::mem::replace(&mut self.mouse.hidden, hidden) != hidden {
            self.native.set_cursor_visibility(!hidden);
        }
    }

    /// Whether the window has to be presented again, even if its picture is unchanged.
    pub fn needs_repaint(&self) -> bool {
        self.last_presented.is_none_or(|time| !self.has_x11() && time.elapsed() >= REPAINT_INTERVAL)
    }

    pub fn present(&mut self, pixels: &[u32], size: (usize, usize)) -> Result<()> {
        self.present_rows(pixels, size, std::slice::from_ref(&(0..size.1)))
    }

    /// Presents pixels that differ from the last only in these bands of rows.
    #[cfg_attr(not(target_os = "linux"), allow(unused_variables))]
    pub fn present_rows(&mut self, pixels: &[u32], size: (usize, usize), bands: &[Range<usize>]) -> Result<()> {
        #[cfg(target_os = "linux")]
        if let Some(x11) = &self.platform {
            let whole = self.last_presented.replace(Instant::now()).is_none().then_some(0..size.1);
            let bands = whole.as_ref().map_or(bands, std::slice::from_ref);
            return x11.draw(pixels, size.0, bands).context("cannot draw in the window");
        }
        self.native.update_with_buffer(pixels, size.0, size.1).context("cannot draw in the window")?;
        self.last_presented = Some(Instant::now());
        self.read_events();
        Ok(())
    }

    /// Adds what has happened since the last call to `events`.
    pub fn poll(&mut self, events: &mut Vec<Event>) {
        self.native.update();
        self.read_events();
        events.append(&mut self.events);
    }

    fn has_x11(&self) -> bool {
        cfg!(target_os = "linux") && self.platform.is_some()
    }

    fn read_events(&mut self) {
        let mut raw_keys = self.raw_keys.borrow_mut();
        #[cfg(target_os = "linux")]
        if let Some(x11) = &self.platform {
            let uncovered = x11.read_events(&mut raw_keys);
            self.last_presented = self.last_presented.filter(|_| !uncovered);
        }
        self.keys.read(&raw_keys, &mut self.events);
        raw_keys.clear();
        drop(raw_keys);
        self.read_mouse();

        // minifb's sense is inverted on macOS, and it does not follow the focus there.
        let active = self.native.is_active() || cfg!(target_os = "macos");
        if std::mem::replace(&mut self.active, active) && !active {
            self.keys.release_all(&mut self.events);
            self.events.push(Event::FocusLost);
        }
    }

    fn read_mouse(&mut self) {
        let (mouse, events) = (&mut self.mouse, &mut self.events);
        let position = self.native.get_mouse_pos(MouseMode::Discard);
        if std::mem::replace(&mut mouse.position, position) != position {
            mouse.last_moved = Some(Instant::now());
            events.extend(position.map(Event::MouseMove));
        }
        let left = self.native.get_mouse_down(MouseButton::Left);
        if std::mem::replace(&mut mouse.left, left) != left {
            events.extend(if left { position.map(Event::MouseDown) } else { Some(Event::MouseUp) });
        }
        let right = self.native.get_mouse_down(MouseButton::Right);
        if !std::mem::replace(&mut mouse.right, right) && right {
            events.push(Event::RightClick);
        }
        // Windows counts twelve to a step.
        let step = if cfg!(windows) { 12.0 } else { 1.0 };
        mouse.scrolled -= self.native.get_scroll_wheel().map_or(0.0, |(_, up)| up / step);
        if mouse.scrolled.abs() >= 1.0 {
            events.push(Event::Scroll(mouse.scrolled as i32));
            mouse.scrolled = mouse.scrolled.fract();
        }
    }
}
