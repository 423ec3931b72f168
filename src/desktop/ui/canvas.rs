//! Shapes, text and pictures, drawn into the window's pixels.

use atom::frontend::colours::mix;

use super::font::{CAP_HEIGHT, Fonts, PHASES, Style};
use super::geometry::{Point, Rect};
use super::thumbnail::Thumbnail;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

/// Takes lengths in units, and draws nothing outside its clip.
pub struct Canvas<'a> {
    pixels: &'a mut [u32],
    width: usize,
    scale: f32,
    fonts: &'a mut Fonts,
    /// In pixels.
    clip: Rect,
}

impl<'a> Canvas<'a> {
    pub fn new(pixels: &'a mut [u32], width: usize, scale: f32, fonts: &'a mut Fonts) -> Self {
        let clip = Rect::new(0, 0, width as i32, (pixels.len() / width.max(1)) as i32);
        Self { pixels, width, scale, fonts, clip }
    }

    /// The same canvas, drawing only inside `area`.
    pub fn clipped(&mut self, area: Rect) -> Canvas<'_> {
        let clip = self.clip.intersection(self.to_pixels(area));
        Canvas { pixels: self.pixels, width: self.width, scale: self.scale, fonts: self.fonts, clip }
    }

    pub fn fill(&mut self, area: Rect, colour: u32) {
        self.tint(area, colour, 255);
    }

    /// Blends a colour over what is there. Opacity runs from 0 to 255.
    pub fn tint(&mut self, area: Rect, colour: u32, opacity: u8) {
        let area = self.clip.intersection(self.to_pixels(area));
        for y in (area.y..area.bottom()).filter(|_| area.width > 0) {
            for pixel in &mut self.pixels[y as usize * self.width + area.x as usize..][..area.width as usize] {
                *pixel = mix(*pixel, colour, opacity);
            }
        }
    }

    pub fn rounded(&mut self, area: Rect, radius: i32, colour: u32) {
        self.tint_rounded(area, radius, colour, 255);
    }

    pub fn tint_rounded(&mut self, area: Rect, radius: i32, colour: u32, opacity: u8) {
        self.blend_rounded(self.to_pixels(area), radius, opacity, |_, _| colour);
    }

    /// Draws a picture to fill `area`.
    pub fn thumbnail(&mut self, area: Rect, radius: i32, thumbnail: &mut Thumbnail) {
        let area = self.to_pixels(area);
        if self.clip.intersection(area).width > 0 && area.height > 0 {
            let image = thumbnail.at_size(area.width as usize, area.height as usize);
            self.blend_rounded(area, radius, 255, |x, y| image.pixels[y * image.width + x]);
        }
    }

    /// `area` is in pixels, and `colour_at` takes a position within it.
    fn blend_rounded(&mut self, area: Rect, radius: i32, opacity: u8, colour_at: impl Fn(usize, usize) -> u32) {
        let radius = self.length(radius).min(area.width / 2).min(area.height / 2);
        let visible = self.clip.intersection(area);
        for y in visible.y..visible.bottom() {
            let down = radius - (y - area.y).min(area.bottom() - 1 - y);
            for x in visible.x..visible.right() {
                let across = radius - (x - area.x).min(area.right() - 1 - x);
                let mut covered = opacity;
                if down > 0 && across > 0 {
                    let distance = (across as f32 - 0.5).hypot(down as f32 - 0.5);
                    covered = ((radius as f32 + 0.5 - distance).clamp(0.0, 1.0) * f32::from(opacity)) as u8;
                }
                let pixel = &mut self.pixels[y as usize * self.width + x as usize];
                *pixel = mix(*pixel, colour_at((x - area.x) as usize, (y - area.y) as usize), covered);
            }
        }
    }

    pub fn text_width(&mut self, text: &str, style: Style) -> i32 {
        (self.advance(text, style) / self.scale).ceil() as i32 + 1
    }

    /// Draws one line, vertically centred in `area`. Text that is too long ends in an ellipsis.
    pub fn text(&mut self, area: Rect, align: Align, text: &str, style: Style) {
        let area = self.to_pixels(area);
        let (room, wanted) = (area.width as f32, self.advance(text, style));
        if wanted > room {
            let kept = self.bytes_that_fit(text.chars(), room, style);
            return self.write(area, area.x as f32, text[..kept].chars().chain(['…']), style);
        }
        let indent = match align {
            Align::Left => 0.0,
            Align::Centre => (room - wanted) / 2.0,
            Align::Right => room - wanted,
        };
        self.write(area, (area.x as f32 + indent).round(), text.chars(), style);
    }

    /// How many letters of a style whose letters are all of one width fit in `width`.
    pub fn columns(&mut self, width: i32, style: Style) -> usize {
        (self.length(width) as f32 / self.advance("0", style)) as usize
    }

    /// Draws pieces of text in styles of their own, one after another along a line. A piece that has a colour beside
    /// its style is highlighted and underlined in it.
    pub fn styled_text<'t>(&mut self, area: Rect, pieces: impl IntoIterator<Item = (&'t str, Style, Option<u32>)>) {
        let row = self.to_pixels(area);
        let mut pen = row.x as f32;
        for (text, style, mark) in pieces {
            let width = self.advance(text, style);
            if let Some(colour) = mark {
                let mut place = Rect { x: pen.round() as i32, width: width.round() as i32, ..row };
                self.blend_rounded(place.cut_bottom(self.length(2)), 0, 255, |_, _| colour);
                self.blend_rounded(place, 0, 70, |_, _| colour);
            }
            self.write(row, pen, text.chars(), style);
            pen += width;
        }
    }

    /// Draws a line whose end matters most, such as a path. If it is too long it loses its start.
    pub fn text_tail(&mut self, area: Rect, text: &str, style: Style) {
        let pixels = self.to_pixels(area);
        if self.advance(text, style) <= pixels.width as f32 {
            return self.text(area, Align::Left, text, style);
        }
        let kept = self.bytes_that_fit(text.chars().rev(), pixels.width as f32, style);
        self.write(pixels, pixels.x as f32, "…".chars().chain(text[text.len() - kept..].chars()), style);
    }

    /// Splits off the first line of `text` at this width, breaking at a space or a path separator if it can.
    pub fn wrap<'t>(&mut self, text: &'t str, width: i32, style: Style) -> (&'t str, &'t str) {
        let room = self.length(width) as f32;
        if self.advance(text, style) <= room {
            return (text, "");
        }
        let first = text.chars().next().map_or(0, char::len_utf8);
        let fits = self.bytes_that_fit(text.chars(), room, style).max(first);
        let end = text[..fits].rfind([' ', '/', '\\']).map_or(fits, |at| at + 1);
        (text[..end].trim_end(), &text[end..])
    }

    /// Draws text over as many lines as it needs and `area` holds.
    pub fn paragraph(&mut self, mut area: Rect, mut text: &str, style: Style) {
        let pitch = line_height(style);
        while !text.is_empty() && area.height >= pitch {
            let row = area.cut_top(pitch);
            let (line, rest) = if area.height >= pitch { self.wrap(text, row.width, style) } else { (text, "") };
            self.text(row, Align::Left, line, style);
            text = rest;
        }
    }

    pub fn paragraph_height(&mut self, width: i32, mut text: &str, style: Style) -> i32 {
        let mut lines = 0;
        while !text.is_empty() {
            text = self.wrap(text, width, style).1;
            lines += 1;
        }
        lines * line_height(style)
    }

    /// How many bytes of these characters fit in `room` pixels, beside an ellipsis.
    fn bytes_that_fit(&mut self, characters: impl Iterator<Item = char>, room: f32, style: Style) -> usize {
        let (em, mut used) = (self.em(style), self.advance("…", style));
        let fit = characters.take_while(|&character| {
            used += self.fonts.glyph(character, em, style.font, 0).advance;
            used <= room
        });
        fit.map(char::len_utf8).sum()
    }

    /// The width of text in pixels.
    fn advance(&mut self, text: &str, style: Style) -> f32 {
        let em = self.em(style);
        text.chars().map(|character| self.fonts.glyph(character, em, style.font, 0).advance).sum()
    }

    /// Draws from `pen` along a row that is given in pixels.
    fn write(&mut self, row: Rect, mut pen: f32, text: impl Iterator<Item = char>, style: Style) {
        let em = self.em(style);
        let baseline = row.y + f32::midpoint(row.height as f32, f32::from(em) * CAP_HEIGHT).round() as i32;
        for character in text {
            let glyph = self.fonts.glyph(character, em, style.font, (pen.fract() * f32::from(PHASES)) as u8);
            for (y, line) in (baseline + glyph.top..).zip(glyph.coverage.chunks(glyph.width.max(1))) {
                for (x, &covered) in (pen as i32 + glyph.left..).zip(line) {
                    if covered != 0 && self.clip.contains(Point { x, y }) {
                        let pixel = &mut self.pixels[y as usize * self.width + x as usize];
                        *pixel = mix(*pixel, style.colour, covered);
                    }
                }
            }
            pen += glyph.advance;
        }
    }

    fn em(&self, style: Style) -> u16 {
        self.length(style.size.into()) as u16
    }

    fn length(&self, units: i32) -> i32 {
        (units as f32 * self.scale).round() as i32
    }

    fn to_pixels(&self, area: Rect) -> Rect {
        let (x, y) = (self.length(area.x), self.length(area.y));
        Rect::new(x, y, self.length(area.right()) - x, self.length(area.bottom()) - y)
    }
}

fn line_height(style: Style) -> i32 {
    i32::from(style.size) * 7 / 5
}

#[cfg(test)]
mod tests {
    use atom::frontend::image::Image;

    use super::super::theme::BODY;
    use super::*;

    #[test]
    fn nothing_is_drawn_outside_the_clip() {
        let (mut pixels, mut fonts) = (vec![0; 40 * 40], Fonts::default());
        let mut canvas = Canvas::new(&mut pixels, 40, 2.0, &mut fonts);
        let mut canvas = canvas.clipped(Rect::new(5, 5, 10, 10));
        let everywhere = Rect::new(-30, -30, 80, 80);
        canvas.rounded(everywhere, 9, 1);
        canvas.thumbnail(everywhere, 3, &mut Thumbnail::new(Image { width: 1, height: 1, pixels: vec![2] }));
        canvas.text(everywhere, Align::Centre, "MMMMM", BODY);
        for (index, &pixel) in pixels.iter().enumerate() {
            assert_eq!(pixel != 0, (10..30).contains(&(index % 40)) && (10..30).contains(&(index / 40)));
        }
    }

    #[test]
    fn wrapping_breaks_at_spaces_and_always_advances() {
        let (mut pixels, mut fonts) = ([0], Fonts::default());
        let mut canvas = Canvas::new(&mut pixels, 1, 1.0, &mut fonts);
        let width = canvas.text_width("one two thr", BODY);
        assert_eq!(canvas.wrap("one two three", width, BODY), ("one two", "three"));
        assert_eq!(canvas.wrap("été", 0, BODY), ("é", "té"));
    }
}
