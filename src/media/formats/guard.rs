//! Turns a panic of `symphonia` into an error. It asserts things of a file's header that a damaged one does not meet.
//!
//! WebAssembly cannot unwind, so there such a panic is not caught. The web page does not use `symphonia`.

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};

use symphonia::core::errors::{Error, Result};

thread_local! {
    static IS_GUARDED: Cell<bool> = const { Cell::new(false) };
}

pub fn guarded<T>(call: impl FnOnce() -> Result<T>) -> Result<T> {
    IS_GUARDED.set(true);
    let result = panic::catch_unwind(AssertUnwindSafe(call));
    IS_GUARDED.set(false);
    result.unwrap_or(Err(Error::DecodeError("impossible numbers")))
}

/// Keeps the present panic hook from reporting the panics of a sound decoder, which become errors.
pub fn hide_decoder_panics() {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if !IS_GUARDED.get() {
            report(panic);
        }
    }));
}
