//! What the window needs from macOS itself: the size of the screen, full screen, and the input that minifb loses.

use std::ptr::NonNull;

use atom::frontend::input::is_non_latin;
use block2::RcBlock;
use objc2::rc::Retained;
use objc2::runtime::AnyObject;
use objc2::{MainThreadMarker, MainThreadOnly};
use objc2_app_kit::{
    NSApplication, NSEvent, NSEventMask, NSEventModifierFlags, NSEventType, NSScreen, NSWindow,
    NSWindowCollectionBehavior, NSWindowStyleMask,
};
use objc2_foundation::{NSPoint, NSString};

use super::event::{Event, Pointer, Position, Report, Typed, report};
use crate::desktop::install::answer_requests;

pub struct Platform {
    window: Retained<NSWindow>,
    click_monitor: Retained<AnyObject>,
}

/// In points, as windows are measured here.
pub fn screen_size() -> Option<(usize, usize)> {
    let size = NSScreen::mainScreen(MainThreadMarker::new()?)?.frame().size;
    Some((size.width as usize, size.height as usize))
}

/// What the event that is being handled types, if it is the press of a key.
pub fn typed_by_current_event() -> Option<Typed> {
    let event = NSApplication::sharedApplication(MainThreadMarker::new()?).currentEvent();
    let event = event.filter(|event| event.r#type() == NSEventType::KeyDown)?;
    let first = |text: Option<Retained<NSString>>| text?.to_string().chars().next();
    let modifiers = event.modifierFlags() & (NSEventModifierFlags::Shift | NSEventModifierFlags::Option);
    // Unlike `characters`, neither of these depends on an earlier dead key. The second gives a dead key's own accent.
    let character = first(event.charactersByApplyingModifiers(modifiers)).or_else(|| {
        first(event.charactersIgnoringModifiers()).filter(|_| !modifiers.contains(NSEventModifierFlags::Option))
    })?;
    let is_dead = first(event.characters()).is_none();
    Some(Typed { character, is_dead, is_non_latin_layout: is_non_latin(character) })
}

/// Turns a point that is measured up from the window's foot into one measured down from the top of its contents.
fn position_in(window: &NSWindow, point: NSPoint) -> Position {
    let mut contents = window.frame();
    // minifb allows for a title bar even in full screen, where there is none.
    if !is_full_screen(window) {
        contents = NSWindow::contentRectForFrameRect_styleMask(contents, NSWindowStyleMask::Titled, window.mtm());
    }
    (point.x as f32, (contents.size.height - point.y) as f32)
}

fn is_full_screen(window: &NSWindow) -> bool {
    window.styleMask().contains(NSWindowStyleMask::FullScreen)
}

fn report_click(window: &NSWindow, event: &NSEvent) {
    let position = position_in(window, event.locationInWindow());
    // The title bar lies above the contents.
    let is_inside = event.windowNumber() == window.windowNumber() && position.1 >= 0.0;
    report(Report::Mouse(match event.r#type() {
        NSEventType::LeftMouseDown if is_inside => Event::MouseDown(position),
        NSEventType::RightMouseDown if is_inside => Event::RightClick,
        NSEventType::LeftMouseUp => Event::MouseUp,
        _ => return,
    }));
}

impl Platform {
    pub fn attach(window: usize) -> Option<Self> {
        // SAFETY: the window's handle is its NSWindow, which is open.
        let window = unsafe { Retained::retain(window as *mut NSWindow) }?;
        window.setCollectionBehavior(NSWindowCollectionBehavior::FullScreenPrimary);
        answer_requests(window.mtm());
        let clicked = window.clone();
        let handler = RcBlock::new(move |event: NonNull<NSEvent>| {
            // SAFETY: the event lasts for the call.
            report_click(&clicked, unsafe { event.as_ref() });
            event.as_ptr()
        });
        let clicks = NSEventMask::LeftMouseDown | NSEventMask::LeftMouseUp | NSEventMask::RightMouseDown;
        // SAFETY: the handler returns the event that it was given.
        let click_monitor = unsafe { NSEvent::addLocalMonitorForEventsMatchingMask_handler(clicks, &handler) }?;
        Some(Self { window, click_monitor })
    }

    #[allow(clippy::unnecessary_wraps)]
    pub fn pointer(&self) -> Option<Pointer> {
        let at = NSEvent::mouseLocation();
        let in_window = position_in(&self.window, self.window.convertPointFromScreen(at));
        Some(Pointer { in_window, on_screen: (at.x as f32, at.y as f32) })
    }

    pub fn set_full_screen(&mut self, on: bool) -> Option<()> {
        // The green button may have done it already.
        if is_full_screen(&self.window) != on {
            self.window.toggleFullScreen(None);
        }
        Some(())
    }
}

impl Drop for Platform {
    fn drop(&mut self) {
        // SAFETY: it is the monitor that was added, and is removed once.
        unsafe { NSEvent::removeMonitor(&self.click_monitor) };
    }
}
