//! The window's loop: reads events and sends each where it belongs, runs the ticks that are due, and paints.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use anyhow::Result;
use atom::emulator::Key as AtomKey;
use atom::frontend::actions::Action;
use atom::frontend::controls::{Shifting, Source};
use atom::frontend::input::{Button, HostKey, KeyPress};
use atom::frontend::settings::Layout;

use super::desk::{Desk, Request};
use super::display::{self, Display};
use super::gamepad::{self, PadEvent};
use super::keyboard_picture::Cap;
use super::pace::Pacer;
use super::screens::{Input, Listening, Menu, Reply, Screen};
use super::shelf::Shelf;
use super::ui::Point;
use super::window::{self, Event, Window};

/// A click that begins and ends between two polls is lost, so poll often while there is something to click.
const CLICK_INTERVAL: Duration = Duration::from_millis(3);

pub struct App {
    desk: Desk,
    window: Window,
    display: Display,
    shelf: Shelf,
    /// Whether the desk showed the shelf at the last look.
    was_at_shelf: bool,
    /// It lies over the picture or the shelf.
    screen: Option<Box<dyn Screen>>,
    pads: Receiver<PadEvent>,
    /// The desk's revision when the window last followed its title and settings.
    followed: Option<u32>,
}

impl App {
    pub fn open(desk: Desk) -> Result<Self> {
        // About two thirds of the screen's height.
        let suitable =
            || window::screen_size().map_or(2, |(width, height)| (width / 480).min(height / 340).clamp(2, 8));
        let scale = desk.settings.scale.unwrap_or_else(|| suitable() as u8);
        let window = Window::open(&desk.title(), display::window_size(scale, desk.settings.status_line), false)?;
        let (display, shelf, pads) = (Display::new(), Shelf::new(), gamepad::listen());
        let mut app = Self { desk, window, display, shelf, was_at_shelf: false, screen: None, pads, followed: None };
        app.follow_requests();
        Ok(app)
    }

    /// Runs until the window is closed or `must_end` is set. The session is kept even after a fault.
    pub fn run(mut self, must_end: &AtomicBool) -> Result<()> {
        let ran = self.run_loop(must_end);
        ran.and(self.desk.finish())
    }

    fn run_loop(&mut self, must_end: &AtomicBool) -> Result<()> {
        let (mut pacer, mut events) = (Pacer::new(Instant::now()), Vec::with_capacity(64));
        while self.window.is_open() && !self.desk.is_quitting && !must_end.load(Ordering::Relaxed) {
            self.window.poll(&mut events);
            for event in events.drain(..) {
                self.handle(event);
                self.follow_requests();
            }
            while let Ok(event) = self.pads.try_recv() {
                self.handle_pad(event);
                self.follow_requests();
            }
            self.follow_desk()?;

            let due = pacer.take_due(Instant::now());
            for _ in 0..due {
                self.tick(due == 1);
            }
            if due > 0 {
                let shelf = self.desk.shows_shelf().then_some(&mut self.shelf);
                self.display.paint(&mut self.window, &self.desk, shelf, self.screen.as_mut())?;
            }
            let rest = pacer.until_next(Instant::now());
            let clickable = !self.is_at_machine() || self.desk.shows_keyboard || self.window.pointer_moved_recently();
            std::thread::sleep(if clickable { rest.min(CLICK_INTERVAL) } else { rest });
        }
        Ok(())
    }

    fn tick(&mut self, has_time: bool) {
        let may_run = !self.desk.shows_shelf() && self.screen.as_ref().is_none_or(|screen| screen.lets_machine_run());
        self.desk.tick(may_run, has_time);
        self.follow_requests();
        if self.desk.shows_shelf() && self.shelf.tick(&self.desk) {
            self.display.invalidate();
        }
    }

    /// Whether keys go to the Atom, with neither the shelf nor a screen in the way.
    fn is_at_machine(&self) -> bool {
        self.screen.is_none() && !self.desk.shows_shelf()
    }

    /// Shows what the desk has asked for, before the next key can go astray.
    fn follow_requests(&mut self) {
        if let Some(request) = self.desk.request.take() {
            self.desk.show_shelf(!matches!(request, Request::AskAboutMicrophone));
            self.show(None);
            match request {
                Request::ShelveFolder(folder) => self.shelf.add_folder(&folder, &mut self.desk),
                Request::ShelveTape(tape) => self.shelf.add_tape(tape),
                Request::AskAboutMicrophone => self.show(Some(Box::new(Listening::default()))),
            }
        }
        if !std::mem::replace(&mut self.was_at_shelf, self.desk.shows_shelf()) && self.desk.shows_shelf() {
            self.desk.release_all();
            self.shelf.refresh(&self.desk);
        }
    }

    fn follow_desk(&mut self) -> Result<()> {
        if self.followed.replace(self.desk.revision()) != Some(self.desk.revision()) {
            self.window.set_title(&self.desk.title());
            if self.window.is_borderless() != self.desk.settings.full_screen {
                self.window.set_borderless(self.desk.settings.full_screen)?;
            }
        }
        self.window.name_keys_by_position(self.desk.settings.layout == Layout::Position && self.is_at_machine());
        self.window.set_pointer_hiding(self.desk.settings.full_screen && self.is_at_machine());
        Ok(())
    }

    fn handle(&mut self, event: Event) {
        match event {
            Event::KeyDown(press) => self.key_down(&press),
            Event::KeyUp(key) => self.desk.release(Source::Host(key)),
            Event::MouseMove(position) => self.send(Input::Hover(self.display.point_at(position))),
            Event::MouseDown(position) => self.click(self.display.point_at(position)),
            Event::MouseUp => self.desk.release(Source::Mouse),
            Event::RightClick => self.perform(Action::Menu, None),
            Event::Scroll(steps) => self.send(Input::Scroll(steps)),
            Event::FocusLost => self.desk.release_all(),
        }
    }

    fn key_down(&mut self, press: &KeyPress) {
        let action = self.desk.shortcut_for(press).filter(|_| !self.screen_takes_every_key());
        if let Some(action) = action {
            if !press.repeat || action == Action::Step {
                self.perform(action, Some(Source::Host(press.key)));
            }
        } else if self.is_at_machine() {
            self.desk.key_down(press);
        } else {
            match press.key {
                // A choice must not be made twice by a key that is merely slow to come up.
                HostKey::Enter | HostKey::NumPadEnter | HostKey::Escape if press.repeat => {}
                HostKey::NumPadEnter => self.send(Input::Key(HostKey::Enter)),
                HostKey::Other(_) => {}
                key => self.send(Input::Key(key)),
            }
            if let Some(character) = press.character.filter(|_| !press.modifiers.control) {
                self.send(Input::Text(character));
            }
        }
    }

    fn click(&mut self, point: Point) {
        if let Some(action) = self.display.button_at(point) {
            return self.perform(action, None);
        }
        if !self.is_at_machine() {
            return self.send(Input::Click(point));
        }
        match self.display.cap_at(point) {
            Some(Cap::Break) => self.perform(Action::Break, None),
            Some(Cap::Key(key @ (AtomKey::SHIFT | AtomKey::CTRL | AtomKey::REPT))) => self.desk.controls.latch(key),
            Some(Cap::Key(key)) => self.desk.press(Source::Mouse, key.into(), Shifting::AsHeld),
            None => {}
        }
    }

    fn handle_pad(&mut self, event: PadEvent) {
        let button = match event {
            PadEvent::Connected(name) => return self.desk.messages.tell(format!("Gamepad: {name}")),
            PadEvent::Button(button, false) => return self.desk.release(Source::Pad(button)),
            PadEvent::Button(button, true) => button,
        };
        let key = match button {
            Button::Menu => return self.perform(Action::Menu, None),
            Button::Rewind => return self.perform(Action::Rewind, Some(Source::Pad(button))),
            Button::FastForward => return self.perform(Action::FastForward, Some(Source::Pad(button))),
            _ if self.is_at_machine() => return self.desk.button_down(button),
            _ if self.screen_takes_every_key() => return self.send(Input::Button(button)),
            Button::Up => HostKey::Up,
            Button::Down => HostKey::Down,
            Button::Left => HostKey::Left,
            Button::Right => HostKey::Right,
            Button::Fire | Button::Start => HostKey::Enter,
            Button::Fire2 => HostKey::Escape,
        };
        self.send(Input::Key(key));
    }

    fn screen_takes_every_key(&self) -> bool {
        self.screen.as_ref().is_some_and(|screen| screen.takes_every_key())
    }

    /// Gives an input to the screen or else to the shelf, if either is showing.
    fn send(&mut self, input: Input) {
        let screen: &mut dyn Screen = match &mut self.screen {
            Some(screen) => screen.as_mut(),
            None if self.desk.shows_shelf() => &mut self.shelf,
            None => return,
        };
        match screen.handle(&input, &mut self.desk) {
            Reply::Stay => self.display.invalidate(),
            Reply::Close => self.show(None),
            Reply::Show(next) => self.show(Some(next)),
            Reply::Do(action) => {
                self.show(None);
                self.perform(action, None);
            }
        }
    }

    /// `holder` is the key or button that asked, for the actions that last while it is down.
    fn perform(&mut self, action: Action, holder: Option<Source>) {
        let next = match action {
            Action::Menu => self.screen.is_none().then(|| Box::new(Menu::default()) as _),
            _ => self.desk.perform(action, holder),
        };
        if next.is_some() || !action.leaves_screen_open() {
            self.show(next);
        }
    }

    fn show(&mut self, screen: Option<Box<dyn Screen>>) {
        if screen.is_some() {
            self.desk.release_all();
        }
        self.screen = screen;
        self.display.invalidate();
    }
}
