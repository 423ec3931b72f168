//! Saved states as a grid of pictures: the running program's slots, or the sessions that can be resumed.

use std::path::Path;

use anyhow::Result;
use atom::frontend::data_folder::Slot;
use atom::frontend::image::Image;
use atom::frontend::input::HostKey;
use atom::frontend::sessions::Session;

use super::{Input, Reply, Screen};
use crate::desktop::desk::Desk;
use crate::desktop::folders::ago;
use crate::desktop::ui::{Align, Canvas, Point, Rect, Thumbnail, theme, widgets};

const COLUMNS: usize = 4;
const ON_A_PAGE: usize = 8;
const CAPTION_HEIGHT: i32 = 38;

enum Purpose {
    Save,
    Load,
    Resume(Vec<Session>),
}

struct Tile {
    title: String,
    /// When it was saved, or why it cannot be used.
    note: String,
    picture: Option<Thumbnail>,
}

pub struct States {
    purpose: Purpose,
    tiles: Vec<Tile>,
    chosen: usize,
    /// The tiles that were last drawn, and where.
    places: Vec<(usize, Rect)>,
}

impl States {
    pub fn sessions(desk: &Desk) -> Self {
        let sessions = Session::list(&desk.player.data);
        let tiles = sessions.iter().map(|each| tile(&each.file, each.program.title_or_basic().into(), desk)).collect();
        Self { purpose: Purpose::Resume(sessions), tiles, chosen: 0, places: Vec::new() }
    }

    pub fn slots(desk: &Desk, saves: bool) -> Self {
        let (purpose, player) = (if saves { Purpose::Save } else { Purpose::Load }, &desk.player);
        let tiles = Slot::all().map(|slot| tile(&slot.file(&player.program), format!("Slot {}", slot.number()), desk));
        Self { purpose, tiles: tiles.collect(), chosen: player.slot.0, places: Vec::new() }
    }

    fn step(&mut self, by: isize) {
        self.chosen = self.chosen.checked_add_signed(by).filter(|&to| to < self.tiles.len()).unwrap_or(self.chosen);
    }

    fn point_at(&mut self, point: Point) -> bool {
        let found = self.places.iter().find(|place| place.1.contains(point));
        found.inspect(|place| self.chosen = place.0).is_some()
    }

    fn choose(&self, desk: &mut Desk) -> Result<()> {
        match &self.purpose {
            Purpose::Save => desk.player.save_slot(Slot(self.chosen)),
            Purpose::Load => desk.player.load_slot(Slot(self.chosen)).map(|()| desk.view.shows_shelf = false),
            Purpose::Resume(sessions) => sessions.get(self.chosen).map_or(Ok(()), |session| desk.resume(session)),
        }
    }
}

fn tile(file: &Path, title: String, desk: &Desk) -> Tile {
    let atom = desk.player.data.machine_in(file);
    let picture = atom.map(|atom| Thumbnail::new(Image::of_picture(atom.picture(), desk.settings.colours())));
    let note = match desk.player.data.modified(file) {
        Some(time) if picture.is_some() => ago(time),
        Some(_) => "Cannot be read".into(),
        None => "Empty".into(),
    };
    Tile { title, note, picture }
}

impl Screen for States {
    fn handle(&mut self, input: Input, desk: &mut Desk) -> Result<Reply> {
        match input {
            Input::Key(HostKey::Enter) => return self.choose(desk).map(|()| Reply::Close),
            Input::Key(HostKey::Left) => self.step(-1),
            Input::Key(HostKey::Right) => self.step(1),
            Input::Key(HostKey::Up) | Input::Scroll(..=0) => self.step(-(COLUMNS as isize)),
            Input::Key(HostKey::Down) | Input::Scroll(1..) => self.step(COLUMNS as isize),
            Input::Text(digit @ '1'..='8') => self.step(digit as isize - '1' as isize - self.chosen as isize),
            Input::Hover(point) => _ = self.point_at(point),
            Input::Click(point) if self.point_at(point) => return self.choose(desk).map(|()| Reply::Close),
            _ => {}
        }
        Ok(Reply::Stay)
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, _: &Desk) {
        let (heading, verb) = match self.purpose {
            Purpose::Save => ("Save in a slot", "Save"),
            Purpose::Load => ("Load from a slot", "Load"),
            Purpose::Resume(_) => ("Resume a session", "Resume"),
        };
        let pages = self.tiles.len().div_ceil(ON_A_PAGE);
        let page = if pages > 1 { format!(", page {} of {pages}", self.chosen / ON_A_PAGE + 1) } else { String::new() };
        let width = ((area.width - 52) / COLUMNS as i32).min(172);
        let height = (width - 12) * 3 / 4 + 6 + CAPTION_HEIGHT;
        let size = (width * COLUMNS as i32 + 32, 2 * height + 90);
        let inside =
            widgets::dialog(canvas, area, size, &format!("{heading}{page}"), &[("Enter", verb), ("Esc", "Close")]);

        self.places.clear();
        let first = self.chosen / ON_A_PAGE * ON_A_PAGE;
        for (index, tile) in self.tiles.iter_mut().enumerate().skip(first).take(ON_A_PAGE) {
            let (column, row) = ((index % COLUMNS) as i32, (index % ON_A_PAGE / COLUMNS) as i32);
            let place = Rect::new(inside.x + column * width, inside.y + row * height, width, height);
            self.places.push((index, place));
            if index == self.chosen {
                canvas.rounded(place, 6, theme::SELECTION);
            }
            let mut frame = place.inset(6, 0);
            frame.cut_top(6);
            let mut caption = frame.cut_bottom(CAPTION_HEIGHT).inset(1, 3);
            match &mut tile.picture {
                Some(picture) => canvas.thumbnail(frame, 0, picture),
                None => canvas.fill(frame, theme::BACKGROUND),
            }
            canvas.text(caption.cut_top(17), Align::Left, &tile.title, theme::BODY);
            canvas.text(caption, Align::Left, &tile.note, theme::SMALL.sized(11));
        }
    }
}
