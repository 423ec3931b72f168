//! A window for the error that ends a run which has no terminal, as after a double-click.

use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use anyhow::{Error, Result};
use atom::frontend::input::HostKey;

use super::ui::{Align, Canvas, Fonts, Point, Rect, theme, widgets};
use super::window::{self, Event, Window};

/// In units.
const SIZE: (i32, i32) = (480, 190);

/// The window closes by itself, in case it was a script that started the program.
const TIMEOUT: Duration = Duration::from_secs(60);
const POLL_INTERVAL: Duration = Duration::from_millis(5);

/// Shows the error in a window, unless a person or a program is there to read standard error.
pub fn alert_if_no_terminal(error: &Error) {
    let has_reader = io::stdin().is_terminal() || io::stderr().is_terminal();
    #[cfg(unix)]
    let has_reader = has_reader || is_read_by_a_program();
    if !has_reader {
        // If there is no display either, standard error is all that there is.
        show(&format!("{error:#}")).ok();
    }
}

#[cfg(unix)]
fn is_read_by_a_program() -> bool {
    use std::os::fd::AsFd;
    use std::os::unix::fs::{FileTypeExt, MetadataExt};

    let stream = io::stderr().as_fd().try_clone_to_owned().and_then(|stream| std::fs::File::from(stream).metadata());
    stream.is_ok_and(|stream| {
        // Desktops send the errors of what they start to systemd's journal, whose socket this variable identifies.
        let is_journal = std::env::var("JOURNAL_STREAM") == Ok(format!("{}:{}", stream.dev(), stream.ino()));
        stream.file_type().is_fifo() || stream.file_type().is_socket() && !is_journal
    })
}

fn show(message: &str) -> Result<()> {
    let scale = window::screen_size().map_or(1, |(_, height)| (height / 900).max(1));
    let size = (SIZE.0 as usize * scale, SIZE.1 as usize * scale);
    let mut window = Window::open("Error", size, false)?;
    let (mut pixels, mut fonts, mut events) = (vec![0; size.0 * size.1], Fonts::default(), Vec::new());
    let button = draw(&mut Canvas::new(&mut pixels, size.0, scale as f32, &mut fonts), message);

    let dismisses = |event: Event| match event {
        Event::KeyDown(press) => {
            matches!(press.key, HostKey::Enter | HostKey::NumPadEnter | HostKey::Escape | HostKey::Space)
        }
        Event::MouseDown((x, y)) => button.contains(Point { x: x as i32 / scale as i32, y: y as i32 / scale as i32 }),
        _ => false,
    };
    let opened = Instant::now();
    while window.is_open() && opened.elapsed() < TIMEOUT && !events.drain(..).any(dismisses) {
        if window.needs_repaint() {
            window.present(&pixels, size)?;
        }
        std::thread::sleep(POLL_INTERVAL);
        window.poll(&mut events);
    }
    Ok(())
}

/// Returns where the button is.
fn draw(canvas: &mut Canvas, message: &str) -> Rect {
    let mut area = Rect::new(0, 0, SIZE.0, SIZE.1);
    canvas.fill(area, theme::PANEL);
    area = area.inset(20, 16);
    let sign = area.cut_left(50).cut_top(34).cut_left(34);
    canvas.rounded(sign, 17, theme::WARNING);
    canvas.text(sign, Align::Centre, "!", theme::HEADING.sized(22).coloured(theme::BACKGROUND));
    canvas.text(area.cut_top(34), Align::Left, "The Atom cannot go on", theme::HEADING);
    let button = area.cut_bottom(30).cut_right(110);
    widgets::button(canvas, button, "Enter", "Close", true);
    canvas.paragraph(area, message, theme::BODY);
    button
}
