//! Writing to a terminal. Text may come from other people's files, so it must never act as an escape sequence.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;
use std::sync::OnceLock;
use std::time::Duration;

use atom::basic::Diagnosis;
use atom::media::internal::{Excerpt, OddByte};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

static DIVERSION: OnceLock<fn(&dyn Display)> = OnceLock::new();

/// The text with each control character but a line feed made visible.
pub fn escape_controls(text: impl Display) -> String {
    escape_controls_but(text, "\n")
}

/// The text with each control character that is not one of `kept` made visible.
pub fn escape_controls_but(text: impl Display, kept: &str) -> String {
    let is_plain = |c: char| !c.is_control() || kept.contains(c);
    let show = |c: char| if is_plain(c) { c.to_string() } else { OddByte(c as u8).to_string() };
    text.to_string().chars().map(show).collect()
}

/// Whether a file name on the command line stands for standard output.
pub fn is_standard_output(path: &Path) -> bool {
    path == Path::new("-")
}

/// Writes to standard output. Unlike `print!`, it does not panic on a broken pipe.
pub fn print(text: impl Display) -> io::Result<()> {
    let mut out = io::stdout().lock();
    out.write_all(escape_controls(text).as_bytes())?;
    out.flush()
}

/// From now on [`warn`] gives its lines to this function.
pub fn divert_warnings(to: fn(&dyn Display)) {
    DIVERSION.get_or_init(|| to);
}

/// Writes one line to standard error.
pub fn warn(message: impl Display) {
    if let Some(divert) = DIVERSION.get() {
        return divert(&message);
    }
    // There is nowhere left to report a failure.
    let _ = writeln!(io::stderr(), "atom: {}", escape_controls(message).replace('\n', " "));
}

/// Writes the cause of an error in BASIC to standard error, and its line with the place marked.
pub fn explain(error: &Diagnosis) {
    warn(error.headline());
    if let Some(site) = &error.site {
        let _ = writeln!(io::stderr(), "{}", textwrap::indent(&Excerpt::of(site).to_string(), "    "));
    }
}

/// Does `work`, which reports the share that is done. A bar shows it if it is slow and standard error is a terminal.
pub fn with_progress<T>(verb: &str, work: impl FnOnce(&mut dyn FnMut(f32)) -> T) -> T {
    let template = format!("{verb} [{{bar:25}}] {{percent:>3}}%");
    let style = ProgressStyle::with_template(&template).expect("a valid template").progress_chars("= ");
    let bar = ProgressBar::new(100).with_style(style).with_finish(ProgressFinish::AndClear);
    work(&mut |share| {
        if bar.elapsed() > Duration::from_millis(250) {
            bar.set_position((share * 100.0) as u64);
        }
    })
}
