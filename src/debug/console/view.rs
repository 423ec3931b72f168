//! The text that several commands share: why and where the machine has stopped, its registers, and values.

use std::ops::Range;

use crate::basic::{Diagnosis, Place, Site};
use crate::chips::mos6502::{Access, BusCycle, Registers, Sequence};
use crate::debug::engine::{
    Change, Event, Hit, Inspector, Instruction, Level, Motion, Stop, TIME_LIMIT_SECONDS, Unit, Value,
};
use crate::media::internal::{Excerpt, printable};

/// How many changed elements of a watched array are named.
const MAX_CHANGES: usize = 8;

/// Says why the machine has stopped, and where. It also sets `level` to the one that suits the stop.
pub fn stop(stop: &Stop, now: Inspector, level: &mut Level) -> Vec<String> {
    *level = stop.level().unwrap_or(now.level());
    [reasons(stop, now), position(now, *level)].concat()
}

/// Why the machine has stopped, unless that is only because it has done as it was asked.
pub fn reasons(stop: &Stop, now: Inspector) -> Vec<String> {
    let numbered = |(number, hit): &(usize, Hit)| {
        let kind = if matches!(hit.event, Event::Watch(..)) { "Watch" } else { "Breakpoint" };
        format!("{kind} {number}: {}", describe_hit(hit, now))
    };
    match stop {
        Stop::Completed(Motion::Step(Unit::Cycle)) if now.is_at_start_of(Unit::Instruction) => {
            vec![format!("   it made: {}", bus_cycles(now))]
        }
        Stop::Completed(_) | Stop::SteppedBack(_) | Stop::ProgramEnded => Vec::new(),
        Stop::Reached(hit) => vec![format!("Until: {}", describe_hit(hit, now))],
        Stop::Breakpoints(hits) => hits.iter().map(numbered).collect(),
        Stop::BasicError(number) => vec![describe_event(&Event::Error(*number), now)],
        Stop::Jammed => vec!["The CPU has jammed. `back` goes back, and `reset` presses BREAK.".into()],
        Stop::WaitingForKey => vec!["The Atom waits for a key.".into()],
        Stop::TimeLimit => vec![format!("Still running after {TIME_LIMIT_SECONDS} seconds.")],
        Stop::StartOfHistory => vec!["This is as far back as the history goes.".into()],
    }
}

/// An error that a run has gone past. BASIC's own report gives no cause, and may name the wrong line.
pub fn passed_error(error: &Diagnosis) -> Vec<String> {
    let excerpt = error.site.as_ref().map(|site| Excerpt::of(site).to_string()).unwrap_or_default();
    [error.headline()].into_iter().chain(excerpt.lines().map(|line| format!("    {line}"))).collect()
}

pub fn describe_hit(hit: &Hit, now: Inspector) -> String {
    let failure = hit.condition_error.as_ref().map(|error| format!("; its condition failed: {error}"));
    describe_event(&hit.event, now) + &failure.unwrap_or_default()
}

fn describe_event(event: &Event, now: Inspector) -> String {
    match event {
        Event::Execute(address) => format!("execute #{address:04X}"),
        Event::Access(pc, BusCycle { access, address, data }) => {
            let (verb, direction) = if *access == Access::Read { ("read", "from") } else { ("wrote", "to") };
            format!("the instruction at #{pc:04X} {verb} #{data:02X} {direction} #{address:04X}")
        }
        Event::Interrupt => "an interrupt".into(),
        Event::Brk => "BRK".into(),
        Event::Line(number) => format!("line {number}"),
        Event::Error(_) => now.atom.diagnose().to_string(),
        Event::Watch(name, statement, changes) => {
            let describe = |Change { index, old, new }: &Change| {
                format!("{name}{} from {old} to {new}", index.map(|index| format!("({index})")).unwrap_or_default())
            };
            let changes: Vec<String> = changes.iter().take(MAX_CHANGES).map(describe).collect();
            format!("{} changed {}", statement.as_ref().map_or("something".into(), Place::name), changes.join(", "))
        }
    }
}

/// Where the machine is, in the terms of this level.
pub fn position(now: Inspector, level: Level) -> Vec<String> {
    if level == Level::Basic {
        if let Some(Site { line, is_typed, span }) = now.error_site() {
            return excerpt((!is_typed).then_some(line.number), ' ', &line.text, span);
        }
        return now.statement().map_or_else(|| vec!["BASIC is at its prompt.".into()], |at| marked_line(&at, ' '));
    }
    let mut lines = vec![format!("=> {}", next_instruction(now))];
    if !now.is_at_start_of(Unit::Instruction) {
        lines.push(format!("   so far: {}", bus_cycles(now)));
    }
    for &line in now.source.at(now.cpu().registers.pc).iter().flat_map(|instruction| &instruction.lines) {
        let text = now.source.text(line).map(|text| format!("  {}", source_text(text.trim()))).unwrap_or_default();
        lines.push(format!("   {}:{}{text}", now.source.files()[line.file].name(), line.number));
    }
    lines
}

/// A line of source, with spaces for its tabs.
pub fn source_text(text: &str) -> String {
    const TAB: usize = 8;
    text.split('\t')
        .map(str::to_owned)
        .reduce(|line, next| {
            let width = (line.chars().count() / TAB + 1) * TAB;
            format!("{line:width$}{next}")
        })
        .unwrap_or_default()
}

/// A BASIC line with an arrow and, if it has several statements, a second line that underlines this one.
pub fn marked_line(place: &Place, margin: char) -> Vec<String> {
    let (text, extent) = (&place.line.text, place.extent());
    let has_others =
        text[..extent.start].iter().skip(1).any(|&byte| byte != b' ') || extent.end < text.trim_ascii_end().len();
    let mut lines = excerpt(place.number, margin, text, extent);
    lines.truncate(1 + usize::from(has_others));
    lines
}

/// A BASIC line with an arrow, and a second line that underlines a part of it.
fn excerpt(number: Option<u16>, margin: char, text: &[u8], span: Range<usize>) -> Vec<String> {
    let number = number.map_or_else(|| ">".to_owned(), |number| number.to_string());
    Excerpt::new(&format!("=>{margin}{number:>5}"), text, span).to_string().lines().map(Into::into).collect()
}

pub fn statement(place: &Place) -> String {
    format!("{}: {}", place.name(), printable(place.statement()))
}

/// What the CPU is doing or is about to do, with its registers and the name of its routine.
pub fn next_instruction(now: Inspector) -> String {
    let pc = now.cpu().registers.pc;
    let action = match now.cpu().sequence() {
        Sequence::Instruction => instruction(now, Instruction::at(now.atom, pc)),
        Sequence::Interrupt => format!("{pc:04X}  (an interrupt)"),
        Sequence::Reset => format!("{pc:04X}  (reset)"),
        Sequence::Jammed => format!("{pc:04X}  (jammed)"),
    };
    let routine = now.symbols.locate(pc).map(|routine| format!("  {routine}")).unwrap_or_default();
    format!("{action:37} {}{routine}", registers(now.cpu().registers))
}

/// An instruction's address, bytes and assembly language.
pub fn instruction(now: Inspector, instruction: Instruction) -> String {
    let bytes = hex_bytes(now, (0..instruction.mode.length()).map(|offset| instruction.address.wrapping_add(offset)));
    format!("{:04X}  {bytes:8}  {}", instruction.address, instruction.text(now.symbols))
}

/// All but the program counter. A flag that is clear is shown as a dot.
pub fn registers(registers: Registers) -> String {
    let flag = |(bit, name): (u8, char)| if registers.status() >> bit & 1 == 1 { name } else { '.' };
    let flags: String = [7, 6, 3, 2, 1, 0].into_iter().zip("nvdizc".chars()).map(flag).collect();
    format!("a={:02X} x={:02X} y={:02X} s={:02X} {flags}", registers.a, registers.x, registers.y, registers.s)
}

pub fn bus_cycles(now: Inspector) -> String {
    let cycles = now.bus_cycles().map(|cycle| {
        let verb = match cycle.access {
            Access::Fetch => "fetch",
            Access::Read => "read",
            Access::Write => "write",
        };
        format!("{verb} {:04X}={:02X}", cycle.address, cycle.data)
    });
    cycles.collect::<Vec<_>>().join(", ")
}

pub fn hex_bytes(now: Inspector, addresses: impl Iterator<Item = u16>) -> String {
    addresses.map(|address| format!("{:02X}", now.atom.peek(address))).collect::<Vec<_>>().join(" ")
}

/// A value, followed by its hexadecimal form if it is an integer that looks different in that.
pub fn value_with_hex(value: &Value) -> String {
    match *value {
        Value::Integer(number @ 10..) => format!("{number} (#{number:X})"),
        Value::Integer(number @ -0x8000_0000..0) => format!("{number} (#{:X})", number as u32),
        _ => value.to_string(),
    }
}
