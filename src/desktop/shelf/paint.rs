//! Draws a page of the shelf: the search and the sections on top, the grid, and beside it the chosen item's details.

use atom::frontend::catalogue::{Item, Target};
use atom::media::internal::counted;

use super::grid::{CAPTION_HEIGHT, PADDING};
use super::page::Page;
use super::thumbnails::Picture;
use crate::desktop::ui::{Align, Canvas, Point, Rect, Style, theme, widgets};

const MARGIN: i32 = 14;
const HEADER_HEIGHT: i32 = 50;
const TABS_HEIGHT: i32 = 30;
const TAB_PADDING: i32 = 20;
const SCROLL_BAR_WIDTH: i32 = 12;
const KEY_GAP: i32 = 6;

const CAPTION: Style = theme::SMALL.coloured(theme::TEXT);
const FINE_PRINT: Style = theme::SMALL.sized(11);

/// The word ATOM, in blocks like those of the Atom's lowest graphics mode.
const LOGO: [&str; 5] = [
    " ###  #####  ###  #   #",
    "#   #   #   #   # ## ##",
    "#####   #   #   # # # #",
    "#   #   #   #   # #   #",
    "#   #   #    ###  #   #",
];
const LOGO_BLOCK: i32 = 4;

/// A part that can be clicked, other than a cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Control {
    Back,
    Basic,
    Section(usize),
    ScrollBar,
    /// The large picture.
    Chosen,
    Instructions,
}

#[derive(Default)]
pub struct Controls {
    /// Where each was last drawn.
    places: Vec<(Rect, Control)>,
    pub hovered: Option<Control>,
}

impl Controls {
    pub fn at(&self, point: Point) -> Option<Control> {
        self.places.iter().find(|place| place.0.contains(point)).map(|place| place.1)
    }

    /// Records where a control is, and returns whether the pointer is on it.
    fn add(&mut self, area: Rect, control: Control) -> bool {
        self.places.push((area, control));
        self.hovered == Some(control)
    }
}

pub fn page(canvas: &mut Canvas, mut area: Rect, page: &mut Page, controls: &mut Controls) {
    controls.places.clear();
    canvas.fill(area, theme::BACKGROUND);
    header(canvas, area.cut_top(HEADER_HEIGHT), page, controls);
    let Some((item, picture)) = page.cell(page.grid.chosen) else { return empty_page(canvas, area, page) };
    details(canvas, area.cut_right((area.width * 3 / 10).clamp(220, 340)), item, picture, controls);
    if page.grid.sections.iter().filter(|section| !section.is_compact).count() > 1 {
        tabs(canvas, area.cut_top(TABS_HEIGHT + 6).inset(MARGIN, 0), page, controls);
    }
    grid(canvas, area, page, controls);
}

fn header(canvas: &mut Canvas, mut area: Rect, page: &Page, controls: &mut Controls) {
    canvas.fill(area, theme::PANEL);
    canvas.fill(area.cut_bottom(1), theme::RAISED);
    area = area.inset(MARGIN, 10);
    let basic = area.cut_right(104);
    let is_hovered = controls.add(basic, Control::Basic);
    widgets::button(canvas, basic, if page.is_searching() { "" } else { "Esc" }, "BASIC", is_hovered);
    area.cut_right(10);
    let programs = page.catalogue.program_count();
    let prompt = format!("Type to search {}", counted(programs, "program"));
    widgets::field(canvas, area.cut_right((area.width / 2).clamp(230, 320)), &page.search, &prompt);

    if !page.catalogue.name.is_empty() {
        let back = area.cut_left(32);
        widgets::button(canvas, back, "", "←", controls.add(back, Control::Back));
        return canvas.text(area.inset(10, 0), Align::Left, &page.catalogue.name, theme::HEADING);
    }
    let logo = area.cut_left(LOGO[0].len() as i32 * LOGO_BLOCK);
    let top = logo.centred(logo.width, LOGO.len() as i32 * LOGO_BLOCK).y;
    for (y, row) in (top..).step_by(LOGO_BLOCK as usize).zip(LOGO) {
        for (x, _) in (logo.x..).step_by(LOGO_BLOCK as usize).zip(row.bytes()).filter(|block| block.1 != b' ') {
            canvas.fill(Rect::new(x, y, LOGO_BLOCK, LOGO_BLOCK), theme::ACCENT);
        }
    }
    canvas.text(area.inset(12, 0), Align::Left, "The tape shelf", theme::BODY.coloured(theme::MUTED));
}

/// One tab for each section. If the names do not fit they are cut to one word, and then the row scrolls.
fn tabs(canvas: &mut Canvas, mut area: Rect, page: &Page, controls: &mut Controls) {
    area.cut_top(8);
    area.cut_bottom(4);
    let sections = page.grid.sections.iter().enumerate().filter(|(_, section)| !section.is_compact);
    let mut measure = |name: &str| canvas.text_width(name, theme::SMALL) + TAB_PADDING;
    let mut tabs: Vec<_> = sections.map(|(index, section)| (index, &*section.name, measure(&section.name))).collect();
    let width_of = |tabs: &[(usize, &str, i32)]| tabs.iter().map(|tab| tab.2).sum::<i32>();
    if width_of(&tabs) > area.width {
        for tab in &mut tabs {
            tab.1 = tab.1.rsplit(['/', '\\']).next().and_then(|name| name.split(' ').next()).unwrap_or(tab.1);
            tab.2 = measure(tab.1) - TAB_PADDING / 4;
        }
    }
    let chosen = page.grid.chosen_section();
    // The tab after the chosen one is kept in view, so that the mouse can get to them all.
    let last = tabs.iter().position(|tab| tab.0 > chosen).unwrap_or(tabs.len() - 1);
    let first = (0..last).find(|&first| width_of(&tabs[first..=last]) <= area.width).unwrap_or(last);
    for &(index, name, width) in &tabs[first..] {
        if width > area.width {
            break;
        }
        let tab = area.cut_left(width);
        let is_hovered = controls.add(tab, Control::Section(index));
        if index == chosen || is_hovered {
            canvas.rounded(tab, 12, if index == chosen { theme::SELECTION } else { theme::RAISED });
        }
        canvas.text(tab, Align::Centre, name, if index == chosen { CAPTION } else { theme::SMALL });
    }
}

fn grid(canvas: &mut Canvas, mut area: Rect, page: &mut Page, controls: &mut Controls) {
    let bar = area.cut_right(SCROLL_BAR_WIDTH);
    area.cut_left(MARGIN - PADDING);
    page.grid.set_view(area);
    if let Some((y, height)) = page.grid.thumb() {
        let colour = if controls.add(bar, Control::ScrollBar) { theme::MUTED } else { theme::EDGE };
        canvas.rounded(Rect { y, height, ..bar }.inset(4, 3), 2, colour);
    }
    let mut canvas = canvas.clipped(area);
    for (index, place) in page.grid.headings_in_view() {
        let (section, mut place) = (&page.grid.sections[index], place.inset(PADDING, 0));
        place.cut_top(4);
        let width = canvas.text_width(&section.name, theme::BODY.bold()).min(place.width - 40);
        canvas.text(place.cut_left(width + 8), Align::Left, &section.name, theme::BODY.bold());
        canvas.text(place, Align::Left, &section.cells.to_string(), theme::SMALL.coloured(theme::DISABLED));
    }
    for (cell, place) in page.grid.cells_in_view().collect::<Vec<_>>() {
        let is_chosen = cell == page.grid.chosen;
        if let Some((item, picture)) = page.cell(cell) {
            let draw = if item.is_offer() { offer } else { tile };
            draw(&mut canvas, place, item, picture, is_chosen);
        }
    }
}

fn details(canvas: &mut Canvas, mut area: Rect, item: &Item, picture: &mut Picture, controls: &mut Controls) {
    canvas.fill(area, theme::PANEL);
    canvas.fill(area.cut_left(1), theme::RAISED);
    area = area.inset(MARGIN, MARGIN);
    let frame = area.cut_top(area.width * 3 / 4);
    controls.add(frame, Control::Chosen);
    thumbnail(canvas, frame, item, picture);
    area.cut_top(10);
    for (text, style, gap) in [(&item.title, theme::HEADING, 4), (&item.about, theme::BODY, 10)] {
        let height = canvas.paragraph_height(area.width, text, style);
        canvas.paragraph(area.cut_top(height), text, style);
        area.cut_top(gap);
    }
    if let Some(title) = item.catalogued() {
        if title.instructions.is_some() {
            let button = area.cut_top(28);
            widgets::button(canvas, button, "?", "Instructions", controls.add(button, Control::Instructions));
            area.cut_top(10);
        }
        for note in &title.row.notes {
            let height = canvas.paragraph_height(area.width, note, theme::SMALL);
            canvas.paragraph(area.cut_top((height + 4).min(area.height)), note, theme::SMALL);
        }
    }
    if let Target::Program(program) = &item.target {
        keys(canvas, &mut area, &program.keys);
    }
    let height = canvas.paragraph_height(area.width, &item.credit, FINE_PRINT);
    if height < area.height {
        canvas.paragraph(area.cut_bottom(height), &item.credit, FINE_PRINT);
    }
}

fn empty_page(canvas: &mut Canvas, area: Rect, page: &Page) {
    let (message, advice) = if page.is_searching() {
        (format!("Nothing here is called “{}”", page.search), "Esc shows everything again.")
    } else {
        ("There are no Atom programs in this folder".into(), "Backspace goes to the built-in tapes.")
    };
    let mut area = area.centred(area.width - 2 * MARGIN, 150);
    cassette(canvas, area.cut_top(80).centred(96, 60));
    canvas.text(area.cut_top(30), Align::Centre, &message, theme::HEADING);
    canvas.text(area.cut_top(22), Align::Centre, advice, theme::BODY.coloured(theme::MUTED));
}

fn highlight(canvas: &mut Canvas, place: Rect) {
    canvas.rounded(place, theme::CORNER + 1, theme::ACCENT);
    canvas.rounded(place.inset(2, 2), theme::CORNER - 1, theme::SELECTION);
}

fn tile(canvas: &mut Canvas, place: Rect, item: &Item, picture: &mut Picture, is_chosen: bool) {
    if is_chosen {
        highlight(canvas, place);
    }
    let mut inside = place.inset(PADDING, 0);
    inside.cut_top(PADDING);
    let caption = inside.cut_bottom(CAPTION_HEIGHT + 3).cut_top(CAPTION_HEIGHT + 1);
    thumbnail(canvas, inside, item, picture);
    let is_tight = canvas.text_width(&item.title, CAPTION) > caption.width;
    canvas.text(caption.inset(-2, 0), Align::Centre, &item.title, if is_tight { CAPTION.sized(11) } else { CAPTION });
}

fn offer(canvas: &mut Canvas, place: Rect, item: &Item, picture: &mut Picture, is_chosen: bool) {
    let place = place.inset(PADDING, 0);
    let place = Rect { y: place.y + 4, height: place.height - 4, ..place };
    if is_chosen {
        highlight(canvas, place);
    } else {
        canvas.rounded(place, theme::CORNER, theme::RAISED);
    }
    let mut inside = place.inset(7, 7);
    thumbnail(canvas, inside.cut_left(inside.height * 4 / 3), item, picture);
    inside.cut_left(7);
    canvas.text(inside.cut_top(inside.height / 2), Align::Left, &item.title, CAPTION);
    let verb = FINE_PRINT.coloured(theme::ACCENT);
    let width = canvas.text_width("Resume", verb) + 6;
    canvas.text(inside.cut_left(width), Align::Left, "Resume", verb);
    if canvas.text_width(&item.credit, FINE_PRINT) <= inside.width {
        canvas.text(inside, Align::Left, &item.credit, FINE_PRINT);
    }
}

fn thumbnail(canvas: &mut Canvas, frame: Rect, item: &Item, picture: &mut Picture) {
    canvas.rounded(frame, 5, theme::RAISED);
    let inside = frame.inset(1, 1);
    let sign = frame.centred(frame.width * 2 / 5, frame.width / 4);
    match (picture, &item.target) {
        (Picture::Ready(thumbnail), _) => canvas.thumbnail(inside, 4, thumbnail),
        (Picture::Pending, _) => canvas.rounded(inside, 4, 0),
        (Picture::Missing, Target::File(path)) if path.is_dir() => {
            canvas.rounded(Rect { y: sign.y - sign.height / 6, width: sign.width * 2 / 5, ..sign }, 4, theme::WARNING);
            canvas.rounded(sign, 4, theme::WARNING);
        }
        (Picture::Missing, _) => cassette(canvas, sign),
    }
}

fn cassette(canvas: &mut Canvas, body: Rect) {
    canvas.rounded(body, body.height / 8, theme::DISABLED);
    let window = body.centred(body.width * 2 / 3, body.height * 3 / 8);
    canvas.rounded(window, window.height, theme::BACKGROUND);
    for x in [window.x, window.right() - window.height] {
        let reel = Rect::new(x, window.y, window.height, window.height);
        canvas.rounded(reel.inset(reel.width / 5, reel.width / 5), reel.width, theme::MUTED);
    }
}

/// Draws each key beside what it does, until `area` is full.
fn keys(canvas: &mut Canvas, area: &mut Rect, keys: &[(String, String)]) {
    for (key, purpose) in keys {
        let cap = widgets::key_cap_width(canvas, key);
        let height = canvas.paragraph_height(area.width - cap - KEY_GAP, purpose, theme::SMALL);
        if height > area.height {
            return;
        }
        let mut row = area.cut_top(height + KEY_GAP);
        widgets::key_cap(canvas, Rect { y: row.y - 1, height: 18, ..row.cut_left(cap) }, key);
        row.cut_left(KEY_GAP);
        canvas.paragraph(row, purpose, theme::SMALL);
    }
}
