//! Draws a program's faults: the listing beside the picture, and the card that says where the program has stopped.

use atom::basic::Diagnosis;
use atom::basic::check::Severity;
use atom::frontend::actions::Action;
use atom::frontend::listing::{Ink, Listing};
use atom::media::internal::Excerpt;

use super::desk::Desk;
use super::ui::{Align, Canvas, Rect, Style, theme, widgets};

/// Room for a typed line of 64 characters.
const WIDEST_LISTING: i32 = 520;
const LISTING_STYLE: Style = theme::CODE.sized(11);
const ROW_HEIGHT: i32 = 16;
const CARD_WIDTH: i32 = 720;

fn colour_of(severity: Severity) -> u32 {
    if severity == Severity::Error { theme::ERROR } else { theme::WARNING }
}

fn style_of(ink: Ink) -> Style {
    LISTING_STYLE.coloured(match ink {
        Ink::LineNumber | Ink::Remark => theme::MUTED,
        Ink::Plain | Ink::Variable => theme::TEXT,
        Ink::Keyword => theme::ACCENT,
        Ink::Label => theme::LABEL,
        Ink::Number => theme::NUMBER,
        Ink::String => theme::STRING,
        Ink::Cause(severity) => colour_of(severity),
    })
}

/// Takes the right of `area`.
pub fn draw_listing(canvas: &mut Canvas, area: &mut Rect, listing: &mut Listing, desk: &Desk) {
    let mut sheet = area.cut_right((area.width * 11 / 20).min(WIDEST_LISTING));
    let canvas = &mut canvas.clipped(sheet);
    canvas.fill(sheet, theme::PANEL);
    let mut heading = sheet.cut_top(32).inset(10, 0);
    widgets::hint_at_right(canvas, &mut heading, desk.settings.shortcuts.label(Action::Listing), "Close", 0);
    let worst = listing.faults().iter().map(|fault| fault.severity).min();
    canvas.text(
        heading,
        Align::Left,
        &listing.summary(),
        theme::BODY.bold().coloured(worst.map_or(theme::TEXT, colour_of)),
    );
    canvas.fill(sheet.cut_top(1), theme::EDGE);
    widgets::hints(canvas, sheet.cut_bottom(28).inset(10, 0), [("Shift+PageUp", "Back"), ("Shift+PageDown", "On")]);

    let mut sheet = sheet.inset(0, 4);
    let track = sheet.cut_right(10).inset(3, 0);
    let page = listing.page(canvas.columns(sheet.width, LISTING_STYLE), (sheet.height / ROW_HEIGHT) as usize);
    for row in &page.rows {
        let place = sheet.cut_top(ROW_HEIGHT);
        if row.is_stop {
            canvas.tint(place, theme::ERROR, 28);
        }
        let pieces =
            row.pieces.iter().map(|piece| (piece.text.as_str(), style_of(piece.ink), piece.mark.map(colour_of)));
        canvas.styled_text(place, pieces);
    }
    if page.lines.len() < listing.line_count() {
        widgets::scroll_bar(canvas, track, page.lines.start, page.lines.len(), listing.line_count());
        for fault in listing.faults() {
            let y = track.y + (track.height as usize * fault.line / listing.line_count()) as i32;
            canvas.fill(Rect { y, height: 2, ..track }.inset(-2, 0), colour_of(fault.severity));
        }
    }
}

/// It lies at the top of `area`, over the picture's border, since the Atom's own report and prompt may be at the foot.
pub fn draw_card(canvas: &mut Canvas, area: Rect, error: &Diagnosis, desk: &Desk) {
    let Some(site) = &error.site else { return };
    let (cause, style) = (error.to_string(), theme::SMALL.coloured(theme::WARNING));
    let mut area = area.inset(4, 3).centred(CARD_WIDTH, area.height);
    let height = canvas.paragraph_height(area.width - 20, &cause, style);
    let card = area.cut_top(height + 27);
    widgets::panel(canvas, card);

    let mut inside = card.inset(10, 3);
    let mut row = inside.cut_top(21);
    let key = desk.settings.shortcuts.label(Action::Listing);
    if !key.is_empty() {
        widgets::hint_at_right(canvas, &mut row, key, "Listing", 0);
    }
    let Excerpt { before, marked, after } = Excerpt::of(site).within(canvas.columns(row.width - 8, theme::CODE));
    let pieces = [(&before, None), (&marked, Some(theme::ERROR)), (&after, None)];
    canvas.styled_text(row.inset(0, 2), pieces.map(|(text, mark)| (text.as_str(), theme::CODE, mark)));
    canvas.paragraph(inside, &cause, style);
}
