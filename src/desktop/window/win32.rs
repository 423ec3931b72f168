//! What the window needs from Windows itself: DPI awareness, the icon and full screen.

use windows::Win32::Foundation::{HWND, LPARAM, WPARAM};
use windows::Win32::Graphics::Gdi::{GetMonitorInfoW, MONITOR_DEFAULTTONEAREST, MONITORINFO, MonitorFromWindow};
use windows::Win32::UI::WindowsAndMessaging::{
    CreateIcon, GWL_STYLE, GetSystemMetrics, GetWindowLongW, GetWindowPlacement, ICON_BIG, ICON_SMALL, SM_CXSCREEN,
    SM_CYSCREEN, SWP_FRAMECHANGED, SWP_NOMOVE, SWP_NOSIZE, SendMessageW, SetProcessDPIAware, SetWindowLongW,
    SetWindowPlacement, SetWindowPos, WINDOWPLACEMENT, WM_SETICON, WS_OVERLAPPEDWINDOW,
};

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
        Some(Self { window, framed: None })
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
