//! Ctrl+C, a kill or a closed terminal asks a run to end in good order, so that its session and its files are kept.

use std::ffi::c_int;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};
use std::time::Duration;
use std::{io, thread};

use signal_hook::consts::{SIGINT, TERM_SIGNALS};
use signal_hook::flag;
use signal_hook::low_level::emulate_default_handler;

/// Signals that come closer together than this are one request: `timeout` and a closing terminal each send two.
const REPEAT_TIME: Duration = Duration::from_millis(500);
/// A run that is still there this long after the request is stuck, as on a pipe that nobody reads.
const TIME_TO_END: Duration = Duration::from_secs(30);

/// The number of the signal that has come, or 0.
static CAUGHT: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);
static IS_CTRL_C_TAKEN: AtomicBool = AtomicBool::new(false);

/// From now on a signal only makes [`must_end`] true. A second one ends the process at once.
pub fn catch() -> io::Result<()> {
    let has_been_asked = Arc::<AtomicBool>::default();
    let is_taken = |signal| signal == SIGINT && IS_CTRL_C_TAKEN.load(Ordering::Relaxed);
    for &signal in TERM_SIGNALS.iter().filter(|&&signal| !is_taken(signal)) {
        flag::register_conditional_default(signal, Arc::clone(&has_been_asked))?;
        flag::register_usize(signal, Arc::clone(&CAUGHT), signal as usize)?;
    }
    #[cfg(unix)]
    catch_hang_up()?;
    thread::spawn(move || {
        while !must_end() {
            thread::sleep(REPEAT_TIME);
        }
        thread::sleep(REPEAT_TIME);
        has_been_asked.store(true, Ordering::Relaxed);
        thread::sleep(TIME_TO_END);
        pass_on();
    });
    Ok(())
}

/// Under `nohup` the signal is being ignored, and it stays so.
#[cfg(unix)]
fn catch_hang_up() -> io::Result<()> {
    use nix::libc::{SIG_IGN, SIGHUP, signal};
    // SAFETY: it sets no handler. It gives the action that it has replaced.
    if unsafe { signal(SIGHUP, SIG_IGN) } != SIG_IGN {
        flag::register_usize(SIGHUP, Arc::clone(&CAUGHT), SIGHUP as usize)?;
    }
    Ok(())
}

/// Makes Ctrl+C set this flag, and not end the run. To be called before [`catch`].
pub fn take_ctrl_c(is_pressed: Arc<AtomicBool>) -> io::Result<()> {
    IS_CTRL_C_TAKEN.store(true, Ordering::Relaxed);
    flag::register(SIGINT, is_pressed).map(drop)
}

pub fn must_end() -> bool {
    CAUGHT.load(Ordering::Relaxed) != 0
}

/// If a signal has come, lets it end the process, so that a shell can see why the run stopped.
pub fn pass_on() {
    if must_end() {
        emulate_default_handler(CAUGHT.load(Ordering::Relaxed) as c_int).ok();
    }
}
