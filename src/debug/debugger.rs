//! The debugger's own state, and the loop in which it runs the machine a cycle at a time.

use super::basic::{Profile, show_place};
use super::breakpoints::Breakpoints;
use super::expression::Scope;
use super::stepping::{Level, Order, Run, Stop, Unit};
use super::symbols::{Label, Symbols, read_labels};
use super::timeline::Timeline;
use super::trace::Trace;
use super::tracker::Tracker;
use super::{FirmwareMap, view};
use crate::basic::Place;
use crate::emulator::Emulator;
use crate::emulator::internal::Internals;
use crate::machine::clock;

/// Whether keys may come while the machine runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keyboard {
    Attended,
    /// Only queued keys come. So a run ends when the machine waits for another, or has gone on too long.
    Unattended,
}

/// It must be given the same machine each time. Others may change that machine between calls, or replace it.
pub struct Debugger {
    pub(super) level: Level,
    pub(super) tracker: Tracker,
    pub(super) breakpoints: Breakpoints,
    pub(super) profile: Profile,
    pub(super) trace: Option<Trace>,
    pub(super) symbols: Symbols,
    /// Whether the machine has our firmware.
    pub(super) knows_firmware: bool,
    /// The command that goes on from the last one.
    pub(super) sequel: String,
    map: FirmwareMap,
    user_labels: Vec<Label>,
    keyboard: Keyboard,
    timeline: Timeline,
    run: Option<Run>,
}

impl Debugger {
    /// `map` is for firmware that is built from our sources, but is not the built-in one.
    pub fn new(map: Option<FirmwareMap>, keyboard: Keyboard) -> Self {
        Self {
            level: Level::Machine,
            tracker: Tracker::default(),
            breakpoints: Breakpoints::default(),
            profile: Profile::default(),
            trace: None,
            symbols: Symbols::default(),
            knows_firmware: false,
            sequel: String::new(),
            map: map.unwrap_or_else(FirmwareMap::built_in),
            user_labels: Vec::new(),
            keyboard,
            timeline: Timeline::default(),
            run: None,
        }
    }

    /// A new machine begins a run: to its program's first statement or instruction, or to the prompt. Of any other,
    /// this says where it is.
    pub fn start(&mut self, atom: &mut Emulator) -> Vec<String> {
        self.rejoin(atom);
        if atom.cycles() > 0 {
            return self.report(atom, Stop::default());
        }
        self.begin(Order::Start, 1, atom);
        Vec::new()
    }

    /// Returns how many there are in the file.
    pub fn load_labels(&mut self, path: &std::path::Path) -> Result<usize, String> {
        let labels = read_labels(path)?;
        let count = labels.len();
        self.add_labels(labels);
        Ok(count)
    }

    /// Whether a command has begun a run, which [`Self::run_frames`] has yet to finish.
    pub fn is_running(&self) -> bool {
        self.run.is_some()
    }

    pub fn prompt(&self) -> &'static str {
        if self.level == Level::Basic { "basic> " } else { "6502> " }
    }

    /// The command that an empty line stands for at a terminal.
    pub fn sequel(&self) -> &str {
        &self.sequel
    }

    /// Has the run end with the present instruction.
    pub fn interrupt(&mut self, atom: &Emulator) {
        if self.is_running() {
            self.begin(Order::Spend(0), 1, atom);
        }
    }

    /// Goes on with the run until this many more frames have begun. If it ends sooner, says why and where.
    pub fn run_frames(&mut self, atom: &mut Emulator, frames: u64) -> Result<Vec<String>, String> {
        self.rejoin(atom);
        let Some(mut run) = self.run.take() else { return Ok(Vec::new()) };
        let end = clock::frame_start(clock::frame_at(atom.cycles()) + frames);
        let mut stop = None;
        while stop.is_none() && atom.cycles() < end {
            stop = match self.timeline.next_checkpoint(atom) {
                Some(checkpoint) => self.run_again(atom, &mut run, checkpoint, end),
                None => self.run_afresh(atom, &mut run, end),
            };
        }
        self.timeline.leave(atom);
        if let Some(mut trace) = self.trace.take() {
            trace.flush()?;
            self.trace = Some(trace);
        }
        self.run = stop.is_none().then_some(run);
        Ok(stop.map(|stop| self.report(atom, stop)).unwrap_or_default())
    }

    fn run_afresh(&mut self, atom: &mut Emulator, run: &mut Run, end: u64) -> Option<Stop> {
        let mut stop = None;
        let has_used_host = atom.run_by_cycles(u64::MAX, |atom, made| {
            self.tracker.see(atom, made);
            self.profile.count(atom, &self.tracker);
            stop = self.test(atom, run);
            stop.is_some() || atom.cycles() >= end
        });
        if has_used_host {
            self.profile.forget_places();
        }
        if has_used_host || self.timeline.is_mark_due(atom) {
            self.timeline.mark(atom, &self.tracker);
        }
        stop
    }

    /// Runs through time that has been run before, as far as the next checkpoint at most.
    fn run_again(&mut self, atom: &mut Emulator, run: &mut Run, checkpoint: u64, end: u64) -> Option<Stop> {
        let mut stop = None;
        atom.replay_silently(|atom| {
            atom.run_by_cycles(u64::MAX, |atom, made| {
                self.tracker.see(atom, made);
                stop = self.test(atom, run);
                stop.is_some() || atom.cycles() >= end.min(checkpoint)
            })
        });
        if atom.cycles() == checkpoint {
            self.timeline.go_to(atom, &mut self.tracker, checkpoint);
            self.timeline.leave(atom);
        }
        stop
    }

    #[inline]
    fn test(&mut self, atom: &Emulator, run: &mut Run) -> Option<Stop> {
        if let Some(trace) = &mut self.trace {
            trace.note(atom, &self.tracker, &self.symbols);
        }
        self.breakpoints.test(atom, &self.tracker).or_else(|| run.test(atom, &self.tracker))
    }

    pub(super) fn begin(&mut self, order: Order, times: usize, atom: &Emulator) {
        self.run = Some(Run::new(order, times, atom, self.keyboard == Keyboard::Unattended));
    }

    /// Goes back by so many units or, with no unit, by so many stops at breakpoints.
    pub(super) fn go_back(&mut self, atom: &mut Emulator, unit: Option<Unit>, count: usize) -> Vec<String> {
        let (timeline, tracker) = (&mut self.timeline, &mut self.tracker);
        let stop = if let Some(unit) = unit {
            let finder = || move |atom: &Emulator, tracker: &Tracker| unit.begins(atom, tracker).then_some(());
            timeline.go_back(atom, tracker, count, finder).map(|()| Stop { causes: Vec::new(), level: unit.level() })
        } else {
            self.breakpoints.restart_watches(None);
            timeline.go_back(atom, tracker, count, || {
                let mut breakpoints = self.breakpoints.clone();
                move |atom: &Emulator, tracker: &Tracker| breakpoints.test(atom, tracker)
            })
        };
        self.restart_watches(atom);
        self.report(atom, stop.unwrap_or_else(|| Stop::because("This is as far back as the history goes.", None)))
    }

    /// Takes account of what has been done to the machine since it was last run.
    pub(super) fn rejoin(&mut self, atom: &mut Emulator) {
        if self.timeline.rejoin(atom, &mut self.tracker) {
            // A saved state brings its own ROMs.
            self.knows_firmware = self.map.describes(atom);
            let ours = &self.map.symbols;
            self.symbols = if self.knows_firmware { ours.clone() } else { ours.of_any_firmware() };
            self.symbols.extend(self.user_labels.clone());
            self.profile.forget_places();
            self.restart_watches(atom);
        }
    }

    /// A change that the program did not make is no reason to stop.
    pub(super) fn restart_watches(&mut self, atom: &Emulator) {
        self.breakpoints.restart_watches(Some(Scope::new(atom, &self.tracker)));
    }

    pub(super) fn add_labels(&mut self, labels: Vec<Label>) {
        self.symbols.extend(labels.clone());
        self.user_labels.extend(labels);
    }

    /// Where the machine is, in the terms of the present level.
    pub(super) fn place(&self, atom: &Emulator) -> Vec<String> {
        match (self.level, self.tracker.statement) {
            (Level::Machine, _) => view::cpu_place(atom, &self.tracker, &self.symbols),
            (Level::Basic, Some(statement)) => show_place(&Place::at(atom, statement), ' '),
            (Level::Basic, None) => vec!["BASIC is at its prompt.".to_owned()],
        }
    }

    fn report(&mut self, atom: &Emulator, stop: Stop) -> Vec<String> {
        let is_in_basic = self.tracker.statement.is_some() || atom.is_waiting_for_key();
        let doing = if is_in_basic && !self.tracker.is_in_machine_code { Level::Basic } else { Level::Machine };
        self.level = stop.level.unwrap_or(doing);
        [stop.causes, self.place(atom)].concat()
    }
}
