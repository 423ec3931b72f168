//! The debugger's state, the operations that change the machine, and the loop that runs it a cycle at a time.

use std::path::{Path, PathBuf};

use super::breakpoints::Breakpoints;
use super::code_profile::{CodeProfile, RoutineProfile};
use super::debug_info::DebugInfo;
use super::error::{Error, Result};
use super::expression::{self, Expression, Scope, Value};
use super::firmware_map::FirmwareMap;
use super::inspector::Inspector;
use super::profile::Profile;
use super::source_map::SourceMap;
use super::stepping::{Keyboard, Motion, Run, Stop, Unit};
use super::symbols::Symbols;
use super::timeline::Timeline;
use super::tracker::Tracker;
use crate::basic::Program;
use crate::basic::addresses::PROMPT;
use crate::emulator::{Emulator, Registers};
use crate::machine::clock;

/// It borrows the machine for each call, because a window may own it, and may change or replace it between calls.
pub struct Debugger {
    pub breakpoints: Breakpoints,
    pub profile: Profile,
    code_profile: CodeProfile,
    timeline: Timeline,
    run: Option<Run>,
    keyboard: Keyboard,
    map: FirmwareMap,
    has_our_firmware: bool,
    /// What each of the user's label files holds.
    label_files: Vec<(PathBuf, DebugInfo)>,
    source: SourceMap,
    /// The user's labels, and those that apply to the machine's present ROMs.
    symbols: Symbols,
}

impl Debugger {
    /// `map` is for firmware that is built from our sources, but is not the built-in one.
    pub fn new(map: Option<FirmwareMap>, keyboard: Keyboard) -> Self {
        Self {
            breakpoints: Breakpoints::default(),
            profile: Profile::default(),
            code_profile: CodeProfile::default(),
            timeline: Timeline::default(),
            run: None,
            keyboard,
            map: map.unwrap_or_else(FirmwareMap::built_in),
            has_our_firmware: false,
            label_files: Vec::new(),
            source: SourceMap::default(),
            symbols: Symbols::default(),
        }
    }

    /// Forgets the last machine's run, history and profiles, and keeps the breakpoints and labels. `map` is as for `new`.
    pub fn start_afresh(&mut self, map: Option<FirmwareMap>) {
        (self.map, self.timeline, self.run) = (map.unwrap_or_else(FirmwareMap::built_in), Timeline::default(), None);
        self.clear_profiles();
    }

    pub fn clear_profiles(&mut self) {
        (self.profile, self.code_profile) = Default::default();
    }

    /// The routines that have run, those with the most cycles of their own first.
    pub fn code_profile(&self) -> Vec<RoutineProfile> {
        self.code_profile.routines(|address| {
            let routine = self.source.routine_at(address).map(|routine| routine.name.as_str());
            routine.or_else(|| Some(self.symbols.label_before(address)?.0))
        })
    }

    /// Takes in outside changes to the machine, such as a key press or a loaded state. Running in either direction
    /// does this itself; a client calls it before it inspects or changes a machine that others may have touched.
    pub fn sync(&mut self, atom: &mut Emulator) {
        if self.timeline.sync(atom) {
            // A saved state brings its own ROMs.
            self.has_our_firmware = self.map.describes(atom);
            self.gather_labels();
            self.profile.forget_addresses();
            self.restart_watches(atom);
        }
    }

    pub fn inspect<'a>(&'a self, atom: &'a Emulator) -> Inspector<'a> {
        let (symbols, tracker) = (&self.symbols, &self.timeline.tracker);
        Inspector { atom, symbols, source: &self.source, tracker, has_our_firmware: self.has_our_firmware }
    }

    pub fn symbols(&self) -> &Symbols {
        &self.symbols
    }

    pub fn source_map(&self) -> &SourceMap {
        &self.source
    }

    pub fn label_files(&self) -> impl Iterator<Item = &Path> {
        self.label_files.iter().map(|(path, _)| path.as_path())
    }

    /// Takes in what a label file holds, in place of anything that it held before.
    pub fn set_labels(&mut self, file: &Path, info: DebugInfo) {
        match self.label_files.iter_mut().find(|(path, _)| path == file) {
            Some((_, old)) => *old = info,
            None => self.label_files.push((file.to_owned(), info)),
        }
        self.gather_labels();
    }

    fn gather_labels(&mut self) {
        let ours = &self.map.symbols;
        self.symbols = if self.has_our_firmware { ours.clone() } else { ours.of_any_firmware() };
        self.source = SourceMap::default();
        for (_, info) in &self.label_files {
            self.symbols.add(info);
            self.source.extend(&info.source);
        }
    }

    /// Starts a run that makes this motion so many times, in place of any other. [`Self::run_frames`] carries it out.
    pub fn resume(&mut self, atom: &Emulator, motion: Motion, times: usize) {
        self.run = Some(Run::new(motion, times, atom, self.keyboard));
    }

    pub fn is_running(&self) -> bool {
        self.run.is_some()
    }

    /// Drops the run at once, even in the middle of an instruction. [`Motion::Pause`] finishes the instruction.
    pub fn cancel_run(&mut self) {
        self.run = None;
    }

    /// Carries on with the run until it stops, or until this many more frames have begun, so that the client can
    /// attend to its user. `observe` is called after each cycle, for tracing.
    pub fn run_frames(&mut self, atom: &mut Emulator, frames: u64, mut observe: impl FnMut(Inspector)) -> Option<Stop> {
        self.sync(atom);
        let mut run = self.run.take()?;
        let end = clock::frame_start(clock::frame_at(atom.cycles()) + frames);
        let mut stop = None;
        while stop.is_none() && atom.cycles() < end {
            let checkpoint = self.timeline.next_checkpoint(atom);
            let limit = checkpoint.map_or(end, |checkpoint| checkpoint.min(end));
            let mut advance = |atom: &mut Emulator| {
                atom.run_by_cycles(u64::MAX, |atom, cycle| {
                    self.timeline.tracker.observe(atom, cycle);
                    if checkpoint.is_none() {
                        self.profile.count(atom, &self.timeline.tracker);
                        self.code_profile.count(atom, &self.timeline.tracker);
                    }
                    observe(self.inspect(atom));
                    let hits = self.breakpoints.test(atom, &self.timeline.tracker);
                    stop = hits.map(Stop::Breakpoints).or_else(|| run.test(atom, &self.timeline.tracker, &self.source));
                    stop.is_some() || atom.cycles() >= limit
                })
            };
            if let Some(checkpoint) = checkpoint {
                // This time has been run before. Restoring the checkpoint repeats the input that came at that cycle.
                atom.replay_silently(advance);
                if atom.cycles() == checkpoint {
                    self.timeline.go_to(atom, checkpoint);
                }
            } else if advance(atom) {
                // The host's files were used: that cannot be replayed, and may have replaced the program.
                self.profile.forget_addresses();
                self.timeline.record(atom);
            } else if self.timeline.is_checkpoint_due(atom) {
                self.timeline.record(atom);
            }
        }
        if stop == Some(Stop::Completed(Motion::Start)) {
            // The reset and the loading are no part of the program.
            self.code_profile = CodeProfile::default();
        }
        self.timeline.release(atom);
        self.run = stop.is_none().then_some(run);
        stop
    }

    /// Goes back by so many units or, with no unit, by so many stops at breakpoints.
    pub fn go_back(&mut self, atom: &mut Emulator, unit: Option<Unit>, count: usize) -> Stop {
        self.sync(atom);
        self.breakpoints.restart_watches(None);
        let (mut breakpoints, source) = (self.breakpoints.clone(), &self.source);
        let matcher = move |atom: &Emulator, tracker: &Tracker| match unit {
            Some(unit) => unit.begins(atom, tracker, source).then_some(Stop::SteppedBack(unit)),
            None => breakpoints.test(atom, tracker).map(Stop::Breakpoints),
        };
        let stop = self.timeline.go_back(atom, count, &matcher);
        self.restart_watches(atom);
        stop.unwrap_or(Stop::StartOfHistory)
    }

    /// Sends BASIC to its prompt, queues RUN and clears the profiles.
    pub fn restart_program(&mut self, atom: &mut Emulator) -> Result<()> {
        if Program::current(atom).lines.is_empty() {
            return Err(Error::NoProgram);
        }
        atom.cancel_paste();
        atom.set_registers(Registers { pc: PROMPT, s: u8::MAX, ..atom.registers() });
        atom.paste("RUN\n");
        self.timeline.tracker.statement = None;
        self.clear_profiles();
        Ok(())
    }

    pub fn press_break(&mut self, atom: &mut Emulator) {
        atom.press_break();
        self.timeline.tracker.statement = None;
    }

    /// Sets the register, flag, variable or memory that `target` names.
    pub fn assign(&mut self, atom: &mut Emulator, target: &Expression, value: &Value) -> Result<()> {
        target.root.assign(atom, &self.timeline.tracker, value).map(|()| self.restart_watches(atom))
    }

    pub fn write_memory(&mut self, atom: &mut Emulator, address: u16, bytes: &[u8]) -> Result<()> {
        expression::write_ram(atom, address, bytes).map(|()| self.restart_watches(atom))
    }

    /// A watch must not stop for a change that the program did not make.
    fn restart_watches(&mut self, atom: &Emulator) {
        self.breakpoints.restart_watches(Some(Scope::new(atom, &self.timeline.tracker)));
    }
}
