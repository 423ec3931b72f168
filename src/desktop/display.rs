//! Lays the window out and paints it, skipping what has not changed.

use anyhow::Result;
use atom::emulator::Picture;
use atom::frontend::actions::Action;
use atom::frontend::key_caps::Cap;
use atom::frontend::listing::Listing;
use atom::frontend::scaler::{Layout, Scaler};
use atom::frontend::status::Status;
use atom::machine::KeySet;

use super::desk::Desk;
use super::faults;
use super::keyboard_picture;
use super::screens::Screen;
use super::shelf::Shelf;
use super::status_line::{self, StatusLine};
use super::ui::{self, Canvas, Fonts, Point, Rect, theme, widgets};
use super::window::{Position, Window};

const KEYBOARD_MARGIN: i32 = 8;
const HINTS_HEIGHT: i32 = 24;

/// The size of a window that shows the whole picture at this scale.
pub fn window_size(scale: u8, status_line: bool) -> (usize, usize) {
    let (width, height) = (Picture::WIDTH * usize::from(scale), Picture::HEIGHT * usize::from(scale));
    let status_height = (status_line::HEIGHT as f32 * ui::scale_for(width, height)).ceil() as usize;
    (width, height + if status_line { status_height } else { 0 })
}

/// What the parts around the picture depend on, of all that can change with no input from the user.
#[derive(Clone, Copy, PartialEq)]
struct Surround {
    size: (usize, usize),
    message_revision: u32,
    status: Status,
    is_at_prompt: bool,
    /// The keys that are down, while the keyboard is shown.
    keyboard: Option<KeySet>,
}

#[derive(Default)]
pub struct Display {
    pixels: Vec<u32>,
    /// Pixels per unit, as last painted.
    scale: f32,
    fonts: Fonts,
    scaler: Scaler,
    status_line: StatusLine,
    painted: Option<Surround>,
    /// All but the status line, in units.
    room: Rect,
    keyboard: Option<Rect>,
    /// There is one while it is shown.
    listing: Option<Listing>,
    /// A message is drawn over the picture.
    has_note: bool,
}

impl Display {
    /// To be called after each input that may have changed the settings, the shelf or a screen.
    pub fn invalidate(&mut self) {
        self.painted = None;
    }

    pub fn point_at(&self, (x, y): Position) -> Point {
        let scale = if self.pixels.is_empty() { 1.0 } else { self.scale };
        Point { x: (x / scale) as i32, y: (y / scale) as i32 }
    }

    pub fn button_at(&self, point: Point) -> Option<Action> {
        self.status_line.buttons.iter().find(|button| button.0.contains(point)).map(|button| button.1)
    }

    pub fn cap_at(&self, point: Point) -> Option<Cap> {
        keyboard_picture::caps(self.keyboard?).find(|cap| cap.1.contains(point)).map(|cap| cap.0.cap)
    }

    /// Scrolls the listing, if it is shown, and says whether it is.
    pub fn move_listing(&mut self, scroll: impl FnOnce(&mut Listing)) -> bool {
        self.invalidate();
        self.listing.as_mut().map(scroll).is_some()
    }

    fn follow_listing(&mut self, desk: &Desk) {
        let (atom, stop) = (desk.atom(), desk.player.notifications.stop());
        if !desk.view.shows_listing || desk.view.shows_shelf {
            self.listing = None;
        } else if self.listing.get_or_insert_with(|| Listing::new(atom, stop)).follow(atom, stop) {
            self.invalidate();
        }
    }

    pub fn paint(
        &mut self,
        window: &mut Window,
        desk: &Desk,
        shelf: Option<&mut Shelf>,
        screen: Option<&mut Box<dyn Screen>>,
    ) -> Result<()> {
        self.follow_listing(desk);
        let size = window.size();
        let surround = Surround {
            size,
            message_revision: desk.player.notifications.revision(),
            status: desk.status(),
            is_at_prompt: self.status_line.follow_prompt(desk.atom()),
            keyboard: desk.view.shows_keyboard.then(|| desk.player.controls.keyboard.held()),
        };
        let still = desk.player.playback.is_held.then(|| desk.atom().machine().board.still_frame());
        let dots = still.as_deref().unwrap_or(desk.atom().picture().dots());
        let surround_changed = self.painted.replace(surround) != Some(surround);
        if !surround_changed && (shelf.is_some() || self.scaler.has_drawn(dots)) {
            return if window.needs_repaint() { window.present(&self.pixels, size) } else { Ok(()) };
        }

        let card = desk.player.notifications.stop().filter(|_| shelf.is_none() && self.listing.is_none());
        let repaint_all = surround_changed || screen.is_some() || self.has_note || card.is_some();
        if repaint_all {
            self.paint_surround(size, desk);
        }
        if shelf.is_none() {
            self.scaler.draw(dots, &mut self.pixels);
        }
        let mut canvas = Canvas::new(&mut self.pixels, size.0, self.scale, &mut self.fonts);
        if let Some(shelf) = shelf {
            shelf.draw(&mut canvas.clipped(self.room), self.room, desk);
        }
        if let Some(error) = card {
            faults::draw_card(&mut canvas, self.room, error, desk);
        }
        if let Some(screen) = screen {
            screen.draw(&mut canvas.clipped(self.room), self.room, desk);
        }
        if let Some(message) = desk.player.notifications.showing().filter(|_| self.has_note) {
            status_line::draw_note(&mut canvas, self.room, message);
        }
        if repaint_all {
            window.present(&self.pixels, size)
        } else {
            window.present_rows(&self.pixels, size, &self.scaler.dirty_rows)
        }
    }

    fn paint_surround(&mut self, (width, height): (usize, usize), desk: &Desk) {
        let scale = ui::scale_for(width, height);
        if std::mem::replace(&mut self.scale, scale).to_bits() != scale.to_bits() {
            // The glyphs of the old size are of no more use.
            self.fonts = Fonts::default();
        }
        self.pixels.resize(width * height, 0);
        let mut canvas = Canvas::new(&mut self.pixels, width, scale, &mut self.fonts);
        let mut area = Rect::new(0, 0, (width as f32 / scale).ceil() as i32, (height as f32 / scale).ceil() as i32);

        self.status_line.buttons.clear();
        let fitted =
            desk.settings.status_line && self.status_line.draw(&mut canvas, area.cut_bottom(status_line::HEIGHT), desk);
        self.has_note = !fitted && desk.player.notifications.showing().is_some();
        self.room = area;
        self.keyboard = desk.view.shows_keyboard.then(|| draw_keyboard(&mut canvas, &mut area, desk));
        if let Some(listing) = &mut self.listing {
            faults::draw_listing(&mut canvas, &mut area, listing, desk);
        }
        let pixels = |units: i32, most: usize| ((units as f32 * scale).round() as usize).min(most);
        let mut layout = Layout::new(pixels(area.width, width), pixels(area.height, height), &desk.settings);
        layout.stride = width;
        // Beside the keyboard or the listing a small window would have room for only one pixel a dot.
        layout.even &= !desk.view.shows_keyboard && self.listing.is_none();
        self.scaler.reset(layout);
    }
}

/// Takes the bottom of `area` for the keyboard and the program's keys, and returns where the keyboard is.
fn draw_keyboard(canvas: &mut Canvas, area: &mut Rect, desk: &Desk) -> Rect {
    let hint_rows = desk.player.program.keys.len().div_ceil(3) as i32;
    let mut sheet = area.cut_bottom(keyboard_picture::HEIGHT + hint_rows * HINTS_HEIGHT + 2 * KEYBOARD_MARGIN);
    canvas.fill(sheet, theme::PANEL);
    sheet = sheet.inset(4, KEYBOARD_MARGIN);
    for row in 0..hint_rows as usize {
        let place = sheet.cut_top(HINTS_HEIGHT).centred(756, HINTS_HEIGHT).inset(2, 0);
        widgets::hints(canvas, Rect { y: place.y - 3, ..place }, desk.player.program.key_hints().skip(3 * row).take(3));
    }
    let held = desk.player.controls.keyboard.held();
    keyboard_picture::draw(canvas, sheet, desk, |cap| matches!(cap, Cap::Key(key) if held.contains(key)));
    sheet
}
