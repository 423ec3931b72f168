//! What the window needs from macOS itself: the size of the screen, and full screen.

use objc2::MainThreadMarker;
use objc2::rc::Retained;
use objc2_app_kit::{NSScreen, NSWindow, NSWindowCollectionBehavior, NSWindowStyleMask};

pub struct Platform {
    window: Retained<NSWindow>,
}

/// In points, as windows are measured here.
pub fn screen_size() -> Option<(usize, usize)> {
    let size = NSScreen::mainScreen(MainThreadMarker::new()?)?.frame().size;
    Some((size.width as usize, size.height as usize))
}

impl Platform {
    pub fn attach(window: usize) -> Option<Self> {
        // SAFETY: the window's handle is its NSWindow, which is open.
        let window = unsafe { Retained::retain(window as *mut NSWindow) }?;
        window.setCollectionBehavior(NSWindowCollectionBehavior::FullScreenPrimary);
        Some(Self { window })
    }

    pub fn set_full_screen(&mut self, on: bool) -> Option<()> {
        // The green button may have done it already.
        if self.window.styleMask().contains(NSWindowStyleMask::FullScreen) != on {
            self.window.toggleFullScreen(None);
        }
        Some(())
    }
}
