//! What the window needs from Windows itself: DPI awareness, the icon, full screen, and the input that minifb loses.

use atom::frontend::input::{HostKey, is_non_latin};
use windows::Win32::Foundation::{HWND, LPARAM, LRESULT, POINT, WPARAM};
use windows::Win32::Graphics::Gdi::{
    GetMonitorInfoW, MONITOR_DEFAULTTONEAREST, MONITORINFO, MonitorFromWindow, ScreenToClient,
};
use windows::Win32::UI::Input::KeyboardAndMouse::{
    ReleaseCapture, SetCapture, ToUnicode, VIRTUAL_KEY, VK_F4, VK_MENU, VK_S, VK_SPACE,
};
use windows::Win32::UI::Shell::{DefSubclassProc, SetWindowSubclass};
use windows::Win32::UI::WindowsAndMessaging::{
    CreateIcon, DefWindowProcW, GWL_STYLE, GetCursorPos, GetSystemMetrics, GetWindowLongW, GetWindowPlacement,
    ICON_BIG, ICON_SMALL, KF_ALTDOWN, KF_EXTENDED, SM_CXSCREEN, SM_CYSCREEN, SWP_FRAMECHANGED, SWP_NOMOVE, SWP_NOSIZE,
    SendMessageW, SetProcessDPIAware, SetWindowLongW, SetWindowPlacement, SetWindowPos, WINDOWPLACEMENT, WM_CHAR,
    WM_DEADCHAR, WM_KEYDOWN, WM_KEYUP, WM_LBUTTONDOWN, WM_LBUTTONUP, WM_RBUTTONDOWN, WM_SETICON, WM_SYSCHAR,
    WM_SYSDEADCHAR, WM_SYSKEYDOWN, WM_SYSKEYUP, WS_OVERLAPPEDWINDOW,
};

use super::event::{Event, Pointer, Report, Typed, report};
use crate::desktop::icon::Icon;

pub struct Platform {
    window: HWND,
    /// The window's style and place before it filled the screen.
    framed: Option<(i32, WINDOWPLACEMENT)>,
}

/// Without this, a screen that is set to more than 100% stretches the window and blurs it.
pub fn set_dpi_aware() {
    // SAFETY: it has no preconditions.
    _ = unsafe { SetProcessDPIAware() };
}

pub fn screen_size() -> Option<(usize, usize)> {
    set_dpi_aware();
    // SAFETY: it has no preconditions.
    let [width, height] = [SM_CXSCREEN, SM_CYSCREEN].map(|side| unsafe { GetSystemMetrics(side) } as usize);
    (width > 0).then_some((width, height))
}

/// Sees each of the window's messages before minifb does.
unsafe extern "system" fn intercept(
    window: HWND,
    message: u32,
    wparam: WPARAM,
    lparam: LPARAM,
    _: usize,
    _: usize,
) -> LRESULT {
    // These hold the coordinates of a click. For a key, the high word holds flags.
    let (low, high) = (lparam.0 as i16, (lparam.0 >> 16) as i16);
    let (key, has_flag) = (VIRTUAL_KEY(wparam.0 as u16), |flag: u32| high as u32 & flag != 0);
    match message {
        // SAFETY: the message is passed on as it came. Windows then asks the window to close.
        WM_SYSKEYDOWN if key == VK_F4 && has_flag(KF_ALTDOWN) => {
            return unsafe { DefWindowProcW(window, message, wparam, lparam) };
        }
        WM_KEYDOWN | WM_SYSKEYDOWN | WM_KEYUP | WM_SYSKEYUP if key == VK_MENU => {
            let alt = if has_flag(KF_EXTENDED) { HostKey::RightAlt } else { HostKey::LeftAlt };
            report(Report::Key(alt, matches!(message, WM_KEYDOWN | WM_SYSKEYDOWN)));
        }
        WM_CHAR | WM_SYSCHAR | WM_DEADCHAR | WM_SYSDEADCHAR => {
            report_character(wparam.0 as u32, matches!(message, WM_DEADCHAR | WM_SYSDEADCHAR));
            return LRESULT(0);
        }
        WM_LBUTTONDOWN => {
            // SAFETY: the window is this thread's. It will now hear of the release, wherever that happens.
            unsafe { SetCapture(window) };
            report(Report::Mouse(Event::MouseDown((low.into(), high.into()))));
        }
        WM_LBUTTONUP => {
            // SAFETY: it has no preconditions.
            _ = unsafe { ReleaseCapture() };
            report(Report::Mouse(Event::MouseUp));
        }
        WM_RBUTTONDOWN => report(Report::Mouse(Event::RightClick)),
        _ => {}
    }
    // SAFETY: the message is passed on as it came.
    unsafe { DefSubclassProc(window, message, wparam, lparam) }
}

fn report_character(code: u32, is_dead: bool) {
    if is_dead {
        // This uses up the accent, which Windows would otherwise put on the next key's letter.
        character_of(VK_SPACE);
    }
    if let Some(character) = char::from_u32(code) {
        let is_non_latin_layout = character_of(VK_S).is_some_and(is_non_latin);
        report(Report::Typed(Typed { character, is_dead, is_non_latin_layout }));
    }
}

/// Types a key with no modifiers, for the layout alone to see.
fn character_of(key: VIRTUAL_KEY) -> Option<char> {
    let mut text = [0; 4];
    // SAFETY: both arrays outlive the call, which is given the length of the text.
    let length = unsafe { ToUnicode(key.0.into(), 0, Some(&[0; 256]), &mut text, 0) };
    char::from_u32(text[0].into()).filter(|_| length > 0)
}

impl Platform {
    pub fn attach(window: usize) -> Option<Self> {
        let window = Some(HWND(window as *mut _)).filter(|window| !window.is_invalid())?;
        for (kind, size) in [(ICON_SMALL, 16), (ICON_BIG, 48)] {
            let colours: Vec<u8> = Icon::Atom.pixels(size).flat_map(u32::to_le_bytes).collect();
            let (mask, side) = (vec![0; size * size / 8], size as i32);
            // SAFETY: the mask has a bit for each pixel, in rows of whole words, and the colours have four bytes.
            unsafe {
                if let Ok(icon) = CreateIcon(None, side, side, 1, 32, mask.as_ptr(), colours.as_ptr()) {
                    SendMessageW(window, WM_SETICON, Some(WPARAM(kind as usize)), Some(LPARAM(icon.0 as isize)));
                }
            }
        }
        // SAFETY: the window is this thread's, and the function keeps no data.
        unsafe { SetWindowSubclass(window, Some(intercept), 0, 0) }.as_bool().then_some(Self { window, framed: None })
    }

    pub fn pointer(&self) -> Option<Pointer> {
        let (mut point, position) = (POINT::default(), |point: POINT| (point.x as f32, point.y as f32));
        // SAFETY: the window is this thread's, and the point outlives the calls.
        unsafe {
            GetCursorPos(&raw mut point).ok()?;
            let on_screen = position(point);
            ScreenToClient(self.window, &raw mut point)
                .as_bool()
                .then(|| Pointer { in_window: position(point), on_screen })
        }
    }

    /// Returns `None` if it could not be done.
    pub fn set_full_screen(&mut self, on: bool) -> Option<()> {
        if on { self.fill_monitor() } else { self.restore_frame() }.ok()
    }

    fn fill_monitor(&mut self) -> windows::core::Result<()> {
        let mut place = WINDOWPLACEMENT { length: size_of::<WINDOWPLACEMENT>() as u32, ..Default::default() };
        let mut monitor = MONITORINFO { cbSize: size_of::<MONITORINFO>() as u32, ..Default::default() };
        // SAFETY: the window is this thread's, and each structure states its size.
        unsafe {
            GetWindowPlacement(self.window, &raw mut place)?;
            GetMonitorInfoW(MonitorFromWindow(self.window, MONITOR_DEFAULTTONEAREST), &raw mut monitor).ok()?;
            let (style, area) = (GetWindowLongW(self.window, GWL_STYLE), monitor.rcMonitor);
            self.framed = Some((style, place));
            SetWindowLongW(self.window, GWL_STYLE, style & !(WS_OVERLAPPEDWINDOW.0 as i32));
            let (width, height) = (area.right - area.left, area.bottom - area.top);
            SetWindowPos(self.window, None, area.left, area.top, width, height, SWP_FRAMECHANGED)
        }
    }

    fn restore_frame(&mut self) -> windows::core::Result<()> {
        let (style, place) = self.framed.take().ok_or_else(windows::core::Error::empty)?;
        // SAFETY: as in `fill_monitor`.
        unsafe {
            SetWindowLongW(self.window, GWL_STYLE, style);
            SetWindowPlacement(self.window, &raw const place)?;
            SetWindowPos(self.window, None, 0, 0, 0, 0, SWP_FRAMECHANGED | SWP_NOMOVE | SWP_NOSIZE)
        }
    }
}
