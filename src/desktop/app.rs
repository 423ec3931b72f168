//! The window's loop: reads events and sends each where it belongs, runs the ticks that are due, and paints.

use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use anyhow::Result;
use atom::frontend::actions::Action;
use atom::frontend::commands::{action_of_button, shortcut_for, take_shortcut};
use atom::frontend::controls::Source;
use atom::frontend::gamepad::PadEvent;
use atom::frontend::input::{HostKey, KeyPress};
use atom::frontend::key_caps::Cap;
use atom::frontend::pace::Pacer;
use atom::frontend::settings::Layout;

use super::commands;
use super::desk::Desk;
use super::display::{self, Display};
use super::gamepad;
use super::launcher::Opened;
use super::screens::{Deck, Drives, Files, Help, Menu, Purpose, Remap, Reply, Screen, SoundSource, States};
use super::shelf::Shelf;
use super::ui::{Input, LINES_A_STEP, Point};
use super::window::{self, Event, Window};
use crate::host::signals;

pub struct App {
    desk: Desk,
    window: Window,
    display: Display,
    shelf: Shelf,
    /// Whether the desk showed the shelf when it was last asked.
    was_at_shelf: bool,
    /// The menu or dialog that lies over the picture or the shelf.
    screen: Option<Box<dyn Screen>>,
    pads: Receiver<PadEvent>,
}

impl App {
    pub fn open(desk: Desk) -> Result<Self> {
        // About two thirds of the screen's height.
        let suitable =
            || window::screen_size().map_or(2, |(width, height)| (width / 480).min(height / 340).clamp(2, 8));
        let scale = desk.settings.scale.unwrap_or_else(|| suitable() as u8);
        let window = Window::open(shown_program(&desk), display::window_size(scale, desk.settings.status_line), false)?;
        let (display, shelf, pads) = (Display::default(), Shelf::default(), gamepad::listen());
        let mut app = Self { desk, window, display, shelf, was_at_shelf: false, screen: None, pads };
        app.follow_requests();
        Ok(app)
    }

    /// Runs until the window is closed or a signal comes. The session is kept even after a fault.
    pub fn run(mut self) -> Result<()> {
        let ran = self.run_loop();
        ran.and(self.desk.runner.finish(self.desk.player, &self.desk.settings))
    }

    fn run_loop(&mut self) -> Result<()> {
        let clock = Instant::now();
        let (mut pacer, mut events) = (Pacer::default(), Vec::with_capacity(64));
        while !self.desk.view.is_quitting && !signals::must_end() && self.stays_open()? {
            self.window.poll(&mut events);
            for event in events.drain(..) {
                self.handle(event);
                self.follow_requests();
            }
            while let Ok(event) = self.pads.try_recv() {
                self.handle_pad(event);
                self.follow_requests();
            }
            self.update_window()?;

            let due = pacer.take_due(clock.elapsed());
            for _ in 0..due {
                // A debugger must execute no command after `quit` or a failure.
                if !self.desk.view.is_quitting {
                    self.tick(clock.elapsed(), due == 1);
                }
            }
            if due > 0 {
                let shelf = self.desk.view.shows_shelf.then_some(&mut self.shelf);
                self.display.paint(&mut self.window, &self.desk, shelf, self.screen.as_mut())?;
            }
            std::thread::sleep(pacer.until_next(clock.elapsed()));
        }
        Ok(())
    }

    /// A close button cannot be refused. So if it would lose the user's work, a new window opens with the warning.
    fn stays_open(&mut self) -> Result<bool> {
        if !self.window.is_open() {
            let saved = self.desk.player.save_before_leaving();
            if self.desk.report(saved).is_some() {
                return Ok(false);
            }
            self.window = Window::open(shown_program(&self.desk), self.window.size(), false)?;
            self.desk.player.release_all();
            self.display.invalidate();
        }
        Ok(true)
    }

    fn tick(&mut self, now: Duration, has_time: bool) {
        let may_run =
            !self.desk.view.shows_shelf && self.screen.as_ref().is_none_or(|screen| screen.lets_machine_run());
        self.desk.tick(now, may_run, has_time);
        self.follow_requests();
        if self.desk.view.shows_shelf && self.shelf.tick(&self.desk) {
            self.display.invalidate();
        }
    }

    /// Whether keys go to the Atom, with neither the shelf nor a screen in the way.
    fn is_at_machine(&self) -> bool {
        self.screen.is_none() && !self.desk.view.shows_shelf
    }

    /// Shows what the desk has asked for. This follows each event, so that the next one goes to what is now showing.
    fn follow_requests(&mut self) {
        if let Some(opened) = self.desk.view.to_shelve.take() {
            self.desk.view.shows_shelf = true;
            self.show(None);
            match opened {
                Opened::Folder(folder) => self.shelf.add_folder(&folder, &mut self.desk),
                Opened::List(tape) | Opened::Program(tape, _) => self.shelf.add_tape(tape),
            }
        }
        if std::mem::take(&mut self.desk.view.asks_sound_source) {
            self.show(Some(Box::new(SoundSource::default())));
        }
        if std::mem::replace(&mut self.was_at_shelf, self.desk.view.shows_shelf) != self.was_at_shelf {
            self.display.invalidate();
            if self.was_at_shelf {
                self.desk.player.release_all();
                self.shelf.refresh(&self.desk);
            }
        }
    }

    fn update_window(&mut self) -> Result<()> {
        self.window.set_subject(shown_program(&self.desk));
        self.window.set_full_screen(self.desk.settings.full_screen)?;
        self.window.name_keys_by_position(self.desk.settings.layout == Layout::Position && self.is_at_machine());
        self.window.set_pointer_hiding(self.desk.settings.full_screen && self.is_at_machine());
        Ok(())
    }

    fn handle(&mut self, event: Event) {
        match event {
            Event::KeyDown(press) => self.key_down(&press),
            Event::KeyUp(key) => self.desk.player.release(Source::Host(key)),
            Event::MouseMove(position) => self.send(Input::Hover(self.display.point_at(position))),
            Event::MouseDown(position) => self.click(self.display.point_at(position)),
            Event::MouseUp => self.desk.player.release(Source::Mouse),
            Event::RightClick => self.perform(Action::Menu, None),
            Event::Scroll(steps) if self.is_at_machine() => {
                self.display.move_listing(|listing| listing.scroll(LINES_A_STEP * steps as isize));
            }
            Event::Scroll(steps) => self.send(Input::Scroll(steps)),
            Event::FocusLost => self.desk.player.release_all(),
        }
    }

    fn key_down(&mut self, press: &KeyPress) {
        let action = shortcut_for(&self.desk.player, &self.desk.settings, press);
        if let Some(action) = action.filter(|_| !self.screen_takes_every_key()) {
            if take_shortcut(&mut self.desk.player, &self.desk.settings, press, action) {
                self.perform(action, Some(Source::Host(press.key)));
            }
        } else if self.is_at_machine() {
            // A game may be using SHIFT with REPT, which is Page Down.
            let pages = match press.key {
                HostKey::PageUp if press.modifiers.shift => Some(-1),
                HostKey::PageDown if press.modifiers.shift && self.desk.atom().is_waiting_for_key() => Some(1),
                _ => None,
            };
            if !pages.is_some_and(|pages| self.display.move_listing(|listing| listing.turn_pages(pages))) {
                self.desk.player.key_down(press, &self.desk.settings);
            }
        } else {
            match press.key {
                // A choice must not be made twice by a key that is merely slow to come up.
                HostKey::Enter | HostKey::NumPadEnter | HostKey::Escape if press.repeat => {}
                HostKey::NumPadEnter => self.send(Input::Key(HostKey::Enter)),
                HostKey::Other(_) => {}
                key => self.send(Input::Key(key)),
            }
            if let Some(character) = press.composed.or(press.character).filter(|_| !press.modifiers.control) {
                if press.composed.is_some() {
                    // The accent has been typed already, and now gives way to what it has become.
                    self.send(Input::Key(HostKey::Backspace));
                }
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
            Some(Cap::Key(key)) => self.desk.player.controls.click(key, Source::Mouse),
            None => {}
        }
    }

    fn handle_pad(&mut self, event: PadEvent) {
        let button = match event {
            PadEvent::Connected(name) => return self.desk.player.notifications.tell(format!("Gamepad: {name}")),
            PadEvent::Button(button, false) => return self.desk.player.release(Source::Pad(button)),
            PadEvent::Button(button, true) => button,
        };
        if let Some(action) = action_of_button(button) {
            self.perform(action, Some(Source::Pad(button)));
        } else if self.is_at_machine() {
            self.desk.player.button_down(button, &self.desk.settings);
        } else if self.screen_takes_every_key() {
            self.send(Input::Button(button));
        } else if let Some(key) = button.key_in_menus() {
            self.send(Input::Key(key));
        }
    }

    fn screen_takes_every_key(&self) -> bool {
        self.screen.as_ref().is_some_and(|screen| screen.takes_every_key())
    }

    /// Gives an input to the screen or else to the shelf, if either is showing.
    fn send(&mut self, input: Input) {
        let screen: &mut dyn Screen = match &mut self.screen {
            Some(screen) if input == Input::Key(HostKey::Escape) && !screen.takes_every_key() => {
                return self.show(None);
            }
            Some(screen) => screen.as_mut(),
            None if self.desk.view.shows_shelf => &mut self.shelf,
            None => return,
        };
        let reply = screen.handle(input, &mut self.desk);
        match self.desk.report(reply).unwrap_or(Reply::Stay) {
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
        let desk = &mut self.desk;
        desk.view.shows_shelf &= !action.leaves_shelf();
        if let Some(part) = desk.settings.machine.part_to_ask_for(action) {
            let files = Files::new(Purpose::Fit(part, action), desk);
            return self.show(Some(Box::new(files)));
        }
        let screen: Box<dyn Screen> = match action {
            Action::Menu if self.screen.is_some() => return self.show(None),
            Action::Menu => Box::new(Menu::default()),
            Action::Open => Box::new(Files::new(Purpose::Open, desk)),
            Action::Deck => Box::new(Deck::default()),
            Action::Drives => Box::new(Drives::default()),
            Action::SaveSlot | Action::LoadSlot => Box::new(States::slots(desk, action == Action::SaveSlot)),
            Action::Resume => Box::new(States::sessions(desk)),
            Action::SaveStateFile => Box::new(Files::new(Purpose::SaveState, desk)),
            Action::LoadStateFile => Box::new(Files::new(Purpose::LoadState, desk)),
            Action::Help => Box::new(Help::new(desk)),
            Action::Tutorial => Box::new(Help::at("Tutorial")),
            Action::Remap => Box::new(Remap::default()),
            _ => {
                let performed = commands::perform(desk, action, holder);
                desk.report(performed);
                return if action.leaves_screen_open() { self.display.invalidate() } else { self.show(None) };
            }
        };
        self.show(Some(screen));
    }

    fn show(&mut self, screen: Option<Box<dyn Screen>>) {
        if screen.is_some() {
            self.desk.player.release_all();
        }
        self.screen = screen;
        self.display.invalidate();
    }
}

fn shown_program(desk: &Desk) -> &str {
    if desk.view.shows_shelf { "" } else { &desk.player.program.title }
}
