//! A progress bar for long recordings.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

const STEPS: f32 = 100.0;
/// Work that is over sooner shows no bar.
const DELAY: Duration = Duration::from_millis(250);

/// Does `work`, which reports the share that is done. The bar shows only if standard error is a terminal.
pub fn with_bar<T>(verb: &str, work: impl FnOnce(&mut dyn FnMut(f32)) -> T) -> T {
    let style =
        ProgressStyle::with_template(&format!("{verb} [{{bar:25}}] {{percent:>3}}%")).expect("a valid template");
    let bar =
        ProgressBar::new(STEPS as u64).with_style(style.progress_chars("= ")).with_finish(ProgressFinish::AndClear);
    work(&mut |share| {
        if bar.elapsed() > DELAY {
            bar.set_position((share * STEPS) as u64);
        }
    })
}
