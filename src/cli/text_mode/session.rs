//! The Atom on a terminal's whole screen, at its true speed. It is a front end, as the window is.

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use atom::emulator::{Emulator, Notice};
use atom::frontend::actions::Action;
use atom::frontend::data_folder::DataFolder;
use atom::frontend::notifications::Notifications;
use atom::frontend::pace::Pacer;
use atom::frontend::player::Player;
use atom::frontend::settings::Settings;
use atom::media::internal::Excerpt;
use atom::storage::HostFolder;
use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use super::captions::Captions;
use super::keys::Keys;
use super::raw_mode::RawMode;
use super::screen::Screen;
use crate::host::{self, Captures, RunArgs, signals};

/// The part of a tick that may be spent running flat out.
const FLAT_OUT_TIME: Duration = Duration::from_millis(12);
const OWN_KEYS: [(&str, &str); 2] = [("Ctrl+C", "quit"), ("F12", "BREAK")];

struct Session {
    player: Player,
    settings: Settings,
    captures: Captures,
    keys: Keys,
    captions: Captions,
    first_error: Option<Notice>,
}

/// Runs until the user quits.
pub fn run(args: &RunArgs, cycles: Option<u64>) -> Result<(Emulator, Option<Notice>)> {
    let data = DataFolder(Arc::new(HostFolder::new(host::data_folder().context("cannot find the home folder")?)));
    let (atom, program, warnings) = host::start_without_window(args, &args.machine.for_play(args.machine.config()?))?;
    // They are also on standard error, which is hidden until the run ends.
    let mut notifications = Notifications::new(|_| {}, |path| path.display().to_string());
    for warning in warnings {
        notifications.warn(warning);
    }

    let end = atom.cycles().saturating_add(cycles.unwrap_or(u64::MAX));
    let mut settings = Settings { monitor: args.monitor.unwrap_or_default(), ..Settings::default() };
    // No message may offer a key that only the window has.
    settings.shortcuts.set(Action::Listing, None);
    let captures = Captures::create(args, &atom)?;
    let player = Player::new(atom, program, data, notifications);
    let mut session =
        Session { player, settings, captures, keys: Keys::default(), captions: Captions::default(), first_error: None };
    let ran = session.run_loop(end);

    let Session { mut player, settings, captures, first_error, .. } = session;
    let saved = player.autosave.save(&player.atom);
    let finished = captures.finish(&mut player.atom, settings.monitor);
    ran.and(finished).and(saved).map(|()| (player.atom, first_error))
}

impl Session {
    fn run_loop(&mut self, end: u64) -> Result<()> {
        let mode = RawMode::enter().context("cannot take over the terminal")?;
        let (clock, mut pacer, mut screen) = (Instant::now(), Pacer::default(), Screen::new());
        let hints = OWN_KEYS.into_iter().chain(self.player.program.key_hints());
        let hints = hints.map(|(key, purpose)| format!("{key}: {purpose}")).collect::<Vec<_>>().join("   ");
        while !signals::must_end() && self.player.atom.cycles() < end {
            for event in mode.events.try_iter() {
                match event.context("cannot read the terminal")? {
                    Event::Key(KeyEvent {
                        code: KeyCode::Char('c' | 'd'), modifiers: KeyModifiers::CONTROL, ..
                    }) => {
                        return Ok(());
                    }
                    Event::Resize(..) => screen = Screen::new(),
                    event => self.handle(event),
                }
            }
            let due = pacer.take_due(clock.elapsed());
            (0..due).try_for_each(|_| self.tick(clock.elapsed(), due == 1))?;
            screen.draw(
                &self.player.atom,
                self.settings.monitor,
                &self.captions,
                &self.messages(screen.width),
                &hints,
            )?;
            std::thread::sleep(pacer.until_next(clock.elapsed()));
        }
        Ok(())
    }

    fn handle(&mut self, event: Event) {
        match event {
            Event::Key(KeyEvent { kind: KeyEventKind::Release, .. }) => {}
            Event::Key(KeyEvent { code: KeyCode::F(12), .. }) => self.player.press_break(),
            Event::Key(key) => self.keys.strike(key, &mut self.player, &self.settings),
            Event::Paste(text) => {
                let pasted = self.player.paste(&text);
                self.player.notifications.report(pasted);
            }
            _ => {}
        }
    }

    /// `has_time` is false while ticks are being caught up.
    fn tick(&mut self, now: Duration, has_time: bool) -> Result<()> {
        let Self { player, captures, .. } = self;
        let deadline = Instant::now() + if has_time { FLAT_OUT_TIME } else { Duration::ZERO };
        player.begin_tick(true, &self.settings);
        while player.next_frame(Instant::now() >= deadline).is_some() {
            player.atom.run_frames(1);
            captures.capture(&mut player.atom)?;
            player.end_frame(&captures.samples, &captures.output, &captures.printed);
            self.captions.add(&captures.output, player.atom.machine().board.video().mode().graphics);
        }
        for notice in player.atom.take_notices() {
            match notice {
                Notice::BasicError { .. } => _ = self.first_error.get_or_insert(notice),
                _ => player.notifications.add_notice(notice),
            }
        }
        player.end_tick(now, false);
        self.keys.tick(player);
        Ok(())
    }

    fn messages(&self, width: usize) -> Vec<String> {
        let notifications = &self.player.notifications;
        let stop = notifications
            .stop()
            .and_then(|stop| Some(format!("{}\n{stop}", Excerpt::of(stop.site.as_ref()?).within(width))));
        stop.into_iter().chain(notifications.showing().map(|message| message.text.clone())).collect()
    }
}
