//! What the window needs from X11 itself, over a second connection: where each key is and when it goes up,
//! when the window needs repainting, the icon, full screen, and drawing no more than has changed.

use std::ops::Range;

use x11rb::connection::Connection;
use x11rb::errors::ConnectionError;
use x11rb::image::{BitsPerPixel, Image, ImageOrder, ScanlinePad};
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    Atom, AtomEnum, ChangeWindowAttributesAux, ClientMessageEvent, ConnectionExt as _, CreateGCAux, EventMask, PropMode,
};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

use super::keys::RawKey;
use crate::desktop::icon::Icon;

/// X11 key codes are the kernel's plus this.
const KEY_CODE_OFFSET: u8 = 8;

pub struct Platform {
    connection: RustConnection,
    root: u32,
    window: u32,
    depth: u8,
    graphics_context: u32,
}

pub fn screen_size() -> Option<(usize, usize)> {
    let (connection, screen) = x11rb::connect(None).ok()?;
    let screen = connection.setup().roots.get(screen)?;
    Some((screen.width_in_pixels.into(), screen.height_in_pixels.into()))
}

impl Platform {
    pub fn attach(window: usize) -> Option<Self> {
        let (connection, screen) = x11rb::connect(None).ok()?;
        let (root, window) = (connection.setup().roots.get(screen)?.root, window as u32);
        let wanted = EventMask::KEY_PRESS | EventMask::KEY_RELEASE | EventMask::EXPOSURE;
        let attributes = ChangeWindowAttributesAux::new().event_mask(wanted);
        connection.change_window_attributes(window, &attributes).ok()?.check().ok()?;
        // The class ties the window to the program's menu entry and icon.
        let (class, text) = (AtomEnum::WM_CLASS, AtomEnum::STRING);
        connection.change_property8(PropMode::REPLACE, window, class, text, b"acorn-atom\0acorn-atom\0").ok()?;
        let depth = connection.get_geometry(window).ok()?.reply().ok()?.depth;
        let graphics_context = connection.generate_id().ok()?;
        connection.create_gc(graphics_context, window, &CreateGCAux::new()).ok()?;
        let platform = Self { connection, root, window, depth, graphics_context };
        platform.set_icon();
        Some(platform)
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

    /// Adds the keys that have moved to `keys`, and returns whether part of the window was uncovered.
    pub fn read_events(&self, keys: &mut Vec<RawKey>) -> bool {
        if !keys.is_empty() {
            // After a round trip this connection has heard of every key that the window's own has.
            self.connection.sync().ok();
        }
        let moved = |code: u8, down| RawKey::Code(code.wrapping_sub(KEY_CODE_OFFSET), down);
        let (mut uncovered, mut released) = (false, None);
        while let Ok(Some(event)) = self.connection.poll_for_event() {
            match event {
                Event::KeyPress(key) => {
                    // A held key repeats as a release and a press at the same instant.
                    if released.take() == Some((key.detail, key.time)) {
                        keys.pop();
                    }
                    keys.push(moved(key.detail, true));
                }
                Event::KeyRelease(key) => {
                    keys.push(moved(key.detail, false));
                    released = Some((key.detail, key.time));
                }
                Event::Expose(_) => (uncovered, released) = (true, None),
                _ => {}
            }
        }
        uncovered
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
