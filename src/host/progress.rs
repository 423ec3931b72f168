//! A progress bar for long recordings.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

const WIDTH: usize = 25;
/// Work that is over sooner shows no bar.
const PATIENCE: Duration = Duration::from_millis(250);

/// Does `work`, which reports the share that is done. The bar shows only if standard error is a terminal.
pub fn with_bar<T>(verb: &str, work: impl FnOnce(&mut dyn FnMut(f32)) -> T) -> T {
    let (is_terminal, start) = (io::stderr().is_terminal(), Instant::now());
    let mut shown = String::new();
    // A bar that cannot be drawn is no reason to stop.
    let draw = |line: &str| drop(write!(io::stderr(), "{line}\r"));
    let result = work(&mut |share| {
        if is_terminal && start.elapsed() > PATIENCE {
            let filled = "=".repeat((share * WIDTH as f32) as usize);
            let line = format!("{verb} [{filled:WIDTH$}] {:3.0}%", share * 100.0);
            if line != shown {
                draw(&line);
                shown = line;
            }
        }
    });
    if !shown.is_empty() {
        draw(&" ".repeat(shown.len()));
    }
    result
}
