//! Turns a request to end the process into a request to quit, so that the session and the captures are kept.

use std::io;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;

/// Returns a flag that the first signal sets. A second ends the process at once.
pub fn watch(leave_ctrl_c: bool) -> io::Result<Arc<AtomicBool>> {
    let mut signals = vec![SIGTERM];
    signals.extend((!leave_ctrl_c).then_some(SIGINT));
    let is_asked = Arc::default();
    for signal in signals {
        flag::register_conditional_default(signal, Arc::clone(&is_asked))?;
        flag::register(signal, Arc::clone(&is_asked))?;
    }
    // Under nohup there is no terminal, and the signal must stay ignored. A closing terminal may send it twice.
    #[cfg(unix)]
    if io::IsTerminal::is_terminal(&io::stderr()) {
        flag::register(signal_hook::consts::SIGHUP, Arc::clone(&is_asked))?;
    }
    Ok(is_asked)
}
