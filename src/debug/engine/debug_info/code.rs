//! Works out, from a `.dbg` file and the source, which bytes are instructions, where they run, and whose they are.
//!
//! The file only gives each line the spans of bytes that it made. A call of a macro has one span for all of its bytes,
//! which holds the spans of the macro's own lines.

use std::collections::{BTreeMap, HashMap};

use super::label_file::is_local;
use super::records::{Line, MAX_DEPTH, Origin, Records, Span, Symbol};
use crate::chips::mos6502::LONGEST_INSTRUCTION;
use crate::debug::engine::source_map::{Routine, SourceFile, SourceInstruction, SourceLine, SourceMap};

/// A segment, and an offset in it.
type Place = (usize, i64);

/// `names` has an entry for each symbol, and `files` for each file.
pub fn map(records: &Records, names: &[Option<String>], files: Vec<SourceFile>) -> SourceMap {
    let source = Source { records, files: &files };
    let labels = source.labels_by_place(names);
    let procedures = records.scopes.iter().filter_map(|scope| Some((names[scope.label?].as_deref()?, &scope.spans)));
    let procedures = procedures.flat_map(|(name, spans)| spans.iter().map(move |&span| (&records.spans[span], name)));
    let mut procedures = Nest::of(procedures.collect());

    let (mut instructions, mut routines) = (Vec::new(), Vec::<Routine>::new());
    for (span, lines) in source.instructions() {
        let (segment, offset) = place_of(span);
        let before = labels.range((segment, 0)..=(segment, offset)).next_back();
        // After `.org`, code runs at another address than the linker's, and only its labels show which.
        let address = match before.or_else(|| labels.range((segment, offset)..=(segment, i64::MAX)).next()) {
            Some(((_, its_offset), (address, _))) => i64::from(*address) + offset - its_offset,
            None => records.segments[segment].start + offset,
        };
        let length = span.offsets.end - offset;
        let (Ok(address), Ok(last)) = (u16::try_from(address), u16::try_from(address + length - 1)) else { continue };

        let procedure = procedures.around(span).last().map(|procedure| procedure.1);
        let file = files[lines[0].1.file].name();
        let name = procedure.or(before.map(|(_, label)| label.1)).unwrap_or(&file);
        match routines.last_mut() {
            Some(routine) if routine.name == name && *routine.addresses.end() < address => {
                routine.addresses = *routine.addresses.start()..=last;
            }
            _ => routines.push(Routine { addresses: address..=last, name: name.to_owned(), subsystem: file }),
        }

        let first_to_begin = lines.iter().position(|(outer, _)| outer.offsets.start == offset).unwrap_or(0);
        let lines = lines.iter().map(|(_, line)| SourceLine { file: line.file, number: line.number }).collect();
        instructions.push(SourceInstruction { address, length: length as u16, lines, first_to_begin });
    }
    SourceMap::new(files, instructions, routines)
}

struct Source<'a> {
    records: &'a Records,
    files: &'a [SourceFile],
}

impl<'a> Source<'a> {
    /// In order of place: the span of each instruction, and the lines that made it, outermost first.
    fn instructions(&self) -> Vec<(&'a Span, Vec<(&'a Span, &'a Line)>)> {
        let mut lines: Vec<_> = self.records.lines.iter().filter(|line| line.origin != Origin::MacroArgument).collect();
        lines.sort_by_key(|line| (line.origin, line.depth));
        let spans = |line: &'a Line| line.spans.iter().map(move |&span| (&self.records.spans[span], line));
        let mut nest = Nest::of(lines.into_iter().flat_map(spans).collect());

        // A span holds no other if the next one begins after it.
        let all = nest.all.clone();
        let is_innermost = |&index: &usize| all.get(index + 1).is_none_or(|next| !holds(all[index].0, next.0));
        let innermost = (0..all.len()).filter(is_innermost).map(|index| all[index]);
        let with_lines = |(span, _): (&'a Span, &'a Line)| {
            // Such a directive is `.endrep`, which has the span of all that was repeated.
            let around = nest.around(span).iter().filter(|(_, line)| !self.is_directive(line));
            (span, around.copied().collect::<Vec<_>>())
        };
        let code = innermost.filter(|(span, line)| self.is_instruction(span, line));
        code.map(with_lines).filter(|(_, lines)| !lines.is_empty()).collect()
    }

    /// `.res`, `.asciiz` and `.incbin` leave no mark in the file, so without the source a short one passes for code.
    fn is_instruction(&self, span: &Span, line: &Line) -> bool {
        let could_be = !span.has_type && span.offsets.end - span.offsets.start <= LONGEST_INSTRUCTION.into();
        could_be && self.records.segments[span.segment].is_written && !self.is_directive(line)
    }

    fn is_directive(&self, line: &Line) -> bool {
        self.statement(line).is_some_and(|statement| statement.starts_with('.'))
    }

    /// A line's text after any label, if the source is at hand.
    fn statement(&self, line: &Line) -> Option<&str> {
        let text = self.files[line.file].text.as_ref()?.get(line.number.checked_sub(1)?)?.trim_start();
        let after_name = text.trim_start_matches(|next: char| next.is_alphanumeric() || "_@?".contains(next));
        Some(after_name.trim_start().strip_prefix(':').unwrap_or(text).trim_start())
    }

    /// The address and name of each label that marks a place in a segment, other than the cheap local ones.
    fn labels_by_place<'n>(&self, names: &'n [Option<String>]) -> BTreeMap<Place, (u16, &'n str)> {
        let mut first_places = HashMap::<usize, BTreeMap<usize, Place>>::new();
        for line in self.records.lines.iter().filter(|line| line.origin == Origin::Assembly) {
            let place = line.spans.iter().map(|&span| place_of(&self.records.spans[span])).min();
            first_places.entry(line.file).or_default().extend(place.map(|place| (line.number, place)));
        }
        let place_of_label = |symbol: &Symbol| {
            if let Some(segment) = symbol.segment {
                return Some((segment, i64::from(symbol.value?) - self.records.segments[segment].start));
            }
            // With no segment it follows an `.org`, unless `:=` has defined it. It marks the next bytes of its file.
            let line = &self.records.lines[symbol.definition?];
            let is_defined = self.statement(line).map_or(line.spans.is_empty(), |statement| statement.starts_with('='));
            let next = first_places.get(&line.file)?.range(line.number..).next()?;
            (line.origin == Origin::Assembly && !is_defined).then_some(*next.1)
        };
        let labels = self.records.symbols.iter().zip(names).filter(|(it, _)| it.is_label && !is_local(&it.name));
        labels.filter_map(|(it, name)| Some((place_of_label(it)?, (it.value?, name.as_deref()?)))).collect()
    }
}

/// Spans that lie one inside another, each with what it belongs to.
struct Nest<'a, T> {
    /// In order of place, and the outer before the inner.
    all: Vec<(&'a Span, T)>,
    passed: usize,
    open: Vec<(&'a Span, T)>,
}

impl<'a, T: Copy> Nest<'a, T> {
    /// Spans of the same bytes keep their order.
    fn of(mut all: Vec<(&'a Span, T)>) -> Self {
        all.retain(|(span, _)| !span.offsets.is_empty());
        all.sort_by_key(|(span, _)| (place_of(span), -span.offsets.end));
        Self { all, passed: 0, open: Vec::new() }
    }

    /// Those that hold this span, outermost first. Each call must be for a later span than the last.
    fn around(&mut self, span: &Span) -> &[(&'a Span, T)] {
        self.open.retain(|(outer, _)| holds(outer, span));
        for next in self.all[self.passed..].iter().take_while(|(next, _)| place_of(next) <= place_of(span)) {
            self.passed += 1;
            if holds(next.0, span) && self.open.len() < MAX_DEPTH {
                self.open.push(*next);
            }
        }
        &self.open
    }
}

fn place_of(span: &Span) -> Place {
    (span.segment, span.offsets.start)
}

fn holds(outer: &Span, inner: &Span) -> bool {
    let (bounds, offsets) = (&outer.offsets, &inner.offsets);
    outer.segment == inner.segment && bounds.start <= offsets.start && offsets.end <= bounds.end
}
