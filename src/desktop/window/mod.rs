//! The host's window: pixels go in, and key and mouse events come out, alike on every platform.
//! minifb opens and reads it. What minifb lacks, such as full screen, comes from a `platform` module for each system.

mod event;
mod key_names;
mod keys;
mod mouse;
#[cfg_attr(target_os = "linux", path = "x11.rs")]
#[cfg_attr(target_os = "macos", path = "cocoa.rs")]
#[cfg_attr(windows, path = "win32.rs")]
#[cfg_attr(not(any(target_os = "linux", target_os = "macos", windows)), path = "plain.rs")]
mod platform;
#[cfg(target_os = "linux")]
mod xkb;
#[cfg(target_os = "linux")]
mod xlib;

use std::ops::Range;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow};
use minifb::{InputCallback, Key, ScaleMode, WindowOptions};

pub use event::{Event, Position};
use event::{Report, Typed, report};
use keys::KeyReader;
use mouse::Mouse;
use platform::Platform;
pub use platform::screen_size;

/// Where the platform does not say that the window was uncovered, it is repainted this often.
const REPAINT_INTERVAL: Duration = Duration::from_secs(1);

fn title(subject: &str) -> String {
    let subject = subject.replace(char::is_control, "");
    if subject.is_empty() { "Acorn Atom".into() } else { format!("{subject} - Acorn Atom") }
}

/// Keeps Xlib from the desktop's input method. The window has no use for one, and fails to open if it is not running.
///
/// # Safety
///
/// No other thread may be running, since this changes the environment.
pub unsafe fn ignore_input_method() {
    unsafe { std::env::remove_var("XMODIFIERS") };
}

fn open_native(title: &str, size: (usize, usize), options: WindowOptions) -> Result<minifb::Window, String> {
    #[cfg(target_os = "linux")]
    if let Some(fault) = platform::screen_fault() {
        return Err(fault);
    }
    minifb::Window::new(title, size.0, size.1, options).map_err(why_not_opened)
}

fn why_not_opened(error: minifb::Error) -> String {
    #[cfg(target_os = "linux")]
    if let Some(fault) = platform::connection_fault() {
        return fault;
    }
    match error {
        minifb::Error::WindowCreate(cause) if cause.contains("load Xlib") => "the library libX11 is missing".into(),
        minifb::Error::WindowCreate(cause) if cause.contains("load XCursor") => {
            "the library libXcursor is missing".into()
        }
        minifb::Error::WindowCreate(cause) => cause.trim_end_matches('.').into(),
        other => other.to_string(),
    }
}

/// Reports the keys that minifb reads.
struct KeyReporter;

impl InputCallback for KeyReporter {
    fn add_char(&mut self, code: u32) {
        // On macOS a dead key gives none, so the characters are read from the event itself.
        if let Some(character) = char::from_u32(code).filter(|_| !cfg!(target_os = "macos")) {
            report(Report::Typed(Typed { character, ..Typed::default() }));
        }
    }

    fn set_key_state(&mut self, key: Key, down: bool) {
        if let Some(key) = key_names::from_minifb(key) {
            report(Report::Key(key, down));
        }
        #[cfg(target_os = "macos")]
        if let Some(typed) = platform::typed_by_current_event() {
            report(Report::Typed(typed));
        }
    }
}

pub struct Window {
    native: minifb::Window,
    platform: Option<Platform>,
    /// What the title names, before the name of this program.
    subject: String,
    keys: KeyReader,
    #[cfg_attr(not(target_os = "linux"), allow(dead_code))]
    keys_by_position: bool,
    mouse: Mouse,
    is_pointer_hidden: bool,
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
        let mut native = open_native(&title(subject), size, options).map_err(|cause| {
            anyhow!("cannot open a window: {cause}. Use --terminal or --headless to run without one")
        })?;
        #[cfg(target_os = "linux")]
        xlib::catch_errors(&native);
        native.set_target_fps(0);
        let platform = Platform::attach(native.get_window_handle() as usize);
        if !cfg!(target_os = "linux") || platform.is_none() {
            native.set_input_callback(Box::new(KeyReporter));
        }
        Ok(Self {
            native,
            platform,
            subject: subject.into(),
            keys: KeyReader::default(),
            keys_by_position: false,
            mouse: Mouse::new(),
            is_pointer_hidden: false,
            active: false,
            is_full_screen: borderless,
            framed_size: None,
            last_presented: None,
            events: Vec::with_capacity(64),
        })
    }

    pub fn is_open(&self) -> bool {
        #[cfg(target_os = "linux")]
        if xlib::has_failed() {
            return false;
        }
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
    /// Only X11 has the choice: the others always go by position.
    pub fn name_keys_by_position(&mut self, by_position: bool) {
        self.keys_by_position = by_position;
    }

    /// Chooses whether the pointer vanishes when it is left alone.
    pub fn set_pointer_hiding(&mut self, hiding: bool) {
        let hidden = hiding && self.mouse.is_idle();
        if std::mem::replace(&mut self.is_pointer_hidden, hidden) != hidden {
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
        // minifb's sense is inverted on macOS, and it does not follow the focus there.
        let active = self.native.is_active() || cfg!(target_os = "macos");
        let has_lost_focus = std::mem::replace(&mut self.active, active) && !active;
        #[cfg(target_os = "linux")]
        if let Some(x11) = &mut self.platform {
            if has_lost_focus {
                // A press that was read after the loss would stay down for good.
                x11.catch_up();
            }
            let uncovered = x11.read_events(self.keys_by_position);
            self.last_presented = self.last_presented.filter(|_| !uncovered);
        }
        self.events.extend(self.mouse.read_pointer(&self.native, || self.platform.as_ref()?.pointer()));
        event::take_reports(|reports| self.keys.read(reports, &mut self.events));
        if self.platform.is_none() {
            self.mouse.read_buttons(&self.native, &mut self.events);
        }
        self.events.extend(self.mouse.read_wheel(&self.native));
        if has_lost_focus {
            self.keys.lose_focus(&mut self.events);
        }
    }
}
