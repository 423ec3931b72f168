//! Xlib, which minifb uses, ends the process when the X server goes or the window is destroyed. This makes it return, so
//! that the run can first keep its session and finish its files.

use std::ffi::{c_int, c_void};
use std::ptr::null_mut;
use std::sync::atomic::{AtomicBool, Ordering};

use libloading::Library;
use raw_window_handle::{HasDisplayHandle, RawDisplayHandle};

type Pointer = *mut c_void;
type SetErrorHandler = unsafe extern "C" fn(extern "C" fn(Pointer, Pointer) -> c_int) -> Pointer;
type SetIoErrorHandler = unsafe extern "C" fn(extern "C" fn(Pointer) -> c_int) -> Pointer;
type SetExitHandler = unsafe extern "C" fn(Pointer, extern "C" fn(Pointer, Pointer), Pointer);

static HAS_FAILED: AtomicBool = AtomicBool::new(false);

/// Whether the newest window has been lost.
pub fn has_failed() -> bool {
    HAS_FAILED.load(Ordering::Relaxed)
}

/// It does nothing with a libX11 from before 1.7, which cannot go on without its server.
pub fn catch_errors(window: &minifb::Window) -> Option<()> {
    HAS_FAILED.store(false, Ordering::Relaxed);
    let RawDisplayHandle::Xlib(handle) = window.display_handle().ok()?.as_raw() else { return None };
    // SAFETY: minifb keeps this library loaded and this display open, and the types are those of Xlib.h.
    unsafe {
        let xlib = Library::new("libX11.so.6").ok()?;
        xlib.get::<SetExitHandler>(b"XSetIOErrorExitHandler").ok()?(handle.display?.as_ptr(), go_on, null_mut());
        xlib.get::<SetIoErrorHandler>(b"XSetIOErrorHandler").ok()?(note_failure);
        xlib.get::<SetErrorHandler>(b"XSetErrorHandler").ok()?(note_refused_request);
    }
    Some(())
}

extern "C" fn go_on(_display: Pointer, _data: Pointer) {}

extern "C" fn note_failure(_display: Pointer) -> c_int {
    HAS_FAILED.store(true, Ordering::Relaxed);
    0
}

extern "C" fn note_refused_request(display: Pointer, _error: Pointer) -> c_int {
    note_failure(display)
}
