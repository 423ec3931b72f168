//! What the window needs from X11 itself, over a second connection: keys and clicks, when the window needs
//! repainting, the icon, full screen, and drawing no more than has changed.

use std::ops::Range;

use atom::frontend::input::HostKey;
use x11rb::connection::Connection;
use x11rb::errors::ConnectionError;
use x11rb::image::{BitsPerPixel, Image, ImageOrder, ScanlinePad};
use x11rb::protocol::Event as XEvent;
use x11rb::protocol::xproto::{
    Atom, AtomEnum, ChangeWindowAttributesAux, ClientMessageEvent, ConnectionExt as _, CreateGCAux, CreateWindowAux,
    EventMask, KeyPressEvent, PropMode, Screen, WindowClass,
};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

use super::event::{Event, Pointer, Report, report};
use super::xkb::{self, Keymap};
use crate::desktop::icon::Icon;

const LEFT_BUTTON: u8 = 1;
const RIGHT_BUTTON: u8 = 3;
const WHEEL_UP: u8 = 4;
const WHEEL_DOWN: u8 = 5;

pub struct Platform {
    connection: RustConnection,
    root: u32,
    window: u32,
    depth: u8,
    graphics_context: u32,
    /// By key code, the name under which a key went down. The layout may have changed by the time that it goes up.
    held: [Option<HostKey>; 256],
}

/// Why the X server cannot be reached, if it cannot.
pub fn connection_fault() -> Option<String> {
    let variable = |name| std::env::var_os(name).filter(|value| !value.is_empty());
    Some(match variable("DISPLAY") {
        Some(name) => format!("the display {} cannot be reached: {}", name.display(), x11rb::connect(None).err()?),
        None if variable("WAYLAND_DISPLAY").is_some() => {
            "under Wayland it needs XWayland, and DISPLAY is not set".into()
        }
        None => "there is no display".into(),
    })
}

/// Why the screen will not do, if it will not. This must be asked first, because minifb crashes on such a screen.
pub fn screen_fault() -> Option<String> {
    let depth = screen()?.root_depth;
    (depth < 24).then(|| format!("the display has {depth}-bit colour, and 24-bit is needed"))
}

pub fn screen_size() -> Option<(usize, usize)> {
    screen().map(|screen| (screen.width_in_pixels.into(), screen.height_in_pixels.into()))
}

fn screen() -> Option<Screen> {
    let (connection, screen) = x11rb::connect(None).ok()?;
    connection.setup().roots.get(screen).cloned()
}

impl Platform {
    pub fn attach(window: usize) -> Option<Self> {
        let (connection, screen) = x11rb::connect(None).ok()?;
        let (root, window) = (connection.setup().roots.get(screen)?.root, window as u32);
        xkb::enable(&connection)?;
        let wanted = EventMask::KEY_PRESS | EventMask::KEY_RELEASE | EventMask::EXPOSURE;
        let attributes = ChangeWindowAttributesAux::new().event_mask(wanted);
        connection.change_window_attributes(window, &attributes).ok()?.check().ok()?;
        // The class ties the window to the program's menu entry and icon.
        let (class, text) = (AtomEnum::WM_CLASS, AtomEnum::STRING);
        connection.change_property8(PropMode::REPLACE, window, class, text, b"acorn-atom\0acorn-atom\0").ok()?;
        let depth = connection.get_geometry(window).ok()?.reply().ok()?.depth;
        let graphics_context = connection.generate_id().ok()?;
        connection.create_gc(graphics_context, window, &CreateGCAux::new()).ok()?;
        let platform = Self { connection, root, window, depth, graphics_context, held: [None; 256] };
        platform.set_icon();
        platform.catch_clicks()?;
        Some(platform)
    }

    /// Only one connection may hear a window's buttons, and minifb's does. So an invisible window is laid over it.
    fn catch_clicks(&self) -> Option<()> {
        let (cover, side) = (self.connection.generate_id().ok()?, i16::MAX as u16);
        let (class, wanted) = (WindowClass::INPUT_ONLY, EventMask::BUTTON_PRESS | EventMask::BUTTON_RELEASE);
        let attributes = CreateWindowAux::new().event_mask(wanted);
        self.connection.create_window(0, cover, self.window, 0, 0, side, side, 0, class, 0, &attributes).ok()?;
        self.connection.map_window(cover).ok()?.check().ok()
    }

    fn set_icon(&self) -> Option<()> {
        let pictures = [16, 32, 64].map(|size| [size as u32; 2].into_iter().chain(Icon::Atom.pixels(size)));
        let (name, pictures) = (self.atom("_NET_WM_ICON")?, pictures.into_iter().flatten().collect::<Vec<_>>());
        let request =
            self.connection.change_property32(PropMode::REPLACE, self.window, name, AtomEnum::CARDINAL, &pictures);
        request.ok()?.check().ok()
    }

    /// Draws bands of rows from a buffer as wide as the window.
    pub fn draw(&self, pixels: &[u32], width: usize, bands: &[Range<usize>]) -> Result<(), ConnectionError> {
        let order = if cfg!(target_endian = "big") { ImageOrder::MsbFirst } else { ImageOrder::LsbFirst };
        for band in bands {
            let bytes: &[u8] = bytemuck::cast_slice(&pixels[band.start * width..band.end * width]);
            let (width, height) = (width as u16, band.len() as u16);
            let image =
                Image::new(width, height, ScanlinePad::Pad32, self.depth, BitsPerPixel::B32, order, bytes.into())?;
            #[cfg(test)]
            let _uncounted = crate::desktop::allocations::Uncounted::begin();
            image.put(&self.connection, self.window, self.graphics_context, 0, band.start as i16)?;
        }
        self.connection.flush()
    }

    /// Reports the keys and clicks that have come, and returns whether part of the window was uncovered.
    pub fn read_events(&mut self, keys_by_position: bool) -> bool {
        // The layout can change at any time, so it is fetched afresh whenever there are presses to read.
        let (mut uncovered, mut keymap) = (false, None);
        while let Ok(Some(event)) = self.connection.poll_for_event() {
            match event {
                XEvent::KeyPress(press) => {
                    if let Some(keymap) = keymap.get_or_insert_with(|| Keymap::fetch(&self.connection)) {
                        self.report_press(&press, keymap, keys_by_position);
                    }
                }
                XEvent::KeyRelease(release) => self.report_release(release.detail),
                XEvent::ButtonPress(press) => report(Report::Mouse(match press.detail {
                    LEFT_BUTTON => Event::MouseDown((press.event_x.into(), press.event_y.into())),
                    RIGHT_BUTTON => Event::RightClick,
                    WHEEL_UP => Event::Scroll(-1),
                    WHEEL_DOWN => Event::Scroll(1),
                    _ => continue,
                })),
                XEvent::ButtonRelease(release) if release.detail == LEFT_BUTTON => {
                    report(Report::Mouse(Event::MouseUp));
                }
                XEvent::Expose(_) => uncovered = true,
                _ => {}
            }
        }
        uncovered
    }

    fn report_press(&mut self, press: &KeyPressEvent, keymap: &Keymap, by_position: bool) {
        let key = keymap.name(press, by_position);
        if self.held[usize::from(press.detail)] != Some(key) {
            self.report_release(press.detail);
        }
        self.held[usize::from(press.detail)] = Some(key);
        report(Report::Key(key, true));
        if let Some(typed) = keymap.typed(press) {
            report(Report::Typed(typed));
        }
    }

    fn report_release(&mut self, code: u8) {
        if let Some(key) = self.held[usize::from(code)].take() {
            report(Report::Key(key, false));
        }
    }

    /// Waits until this connection has heard of all that happened before now.
    pub fn catch_up(&self) {
        self.connection.sync().ok();
    }

    pub fn pointer(&self) -> Option<Pointer> {
        let at = self.connection.query_pointer(self.window).ok()?.reply().ok()?;
        Some(Pointer { in_window: (at.win_x.into(), at.win_y.into()), on_screen: (at.root_x.into(), at.root_y.into()) })
    }

    /// Asks the window manager for full screen, or for an end to it. Returns `None` if there is none that can do it.
    pub fn set_full_screen(&mut self, on: bool) -> Option<()> {
        const FROM_AN_APPLICATION: u32 = 1;
        let full_screen = self.atom("_NET_WM_STATE_FULLSCREEN")?;
        let list =
            self.connection.get_property(false, self.root, self.atom("_NET_SUPPORTED")?, AtomEnum::ATOM, 0, 4096);
        list.ok()?.reply().ok()?.value32()?.find(|&supported| supported == full_screen)?;
        let request = [on.into(), full_screen, 0, FROM_AN_APPLICATION, 0];
        let message = ClientMessageEvent::new(32, self.window, self.atom("_NET_WM_STATE")?, request);
        let manager = EventMask::SUBSTRUCTURE_REDIRECT | EventMask::SUBSTRUCTURE_NOTIFY;
        self.connection.send_event(false, self.root, manager, message).ok()?.check().ok()
    }

    fn atom(&self, name: &str) -> Option<Atom> {
        Some(self.connection.intern_atom(false, name.as_bytes()).ok()?.reply().ok()?.atom)
    }
}
