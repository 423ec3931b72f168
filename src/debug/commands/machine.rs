//! The commands for values, the CPU and the chips, symbols, keys and the screen.

use super::{Call, NOTHING, Outcome, Reply, lines_or, say};
use crate::debug::expression::{Value, parse};
use crate::debug::stepping::Level;
use crate::debug::trace::Trace;
use crate::debug::view::{self, CHIPS};
use crate::emulator::internal::Internals;
use crate::emulator::{Key, Keystroke, Monitor, encode_png};
use crate::storage::write_atomically;

const ELEMENTS_A_LINE: usize = 8;

pub fn print(call: &mut Call<'_>) -> Outcome {
    let written = call.long_expression()?;
    call.end()?;
    let Value::List(values) = written.expression.evaluate(call.scope())? else {
        return say(written.expression.evaluate(call.scope())?.in_full());
    };
    let row = |(row, values): (usize, &[Value])| {
        format!("{}({}): {}", written.text, row * ELEMENTS_A_LINE, Value::List(values.into()))
    };
    Ok(Reply::Lines(values.chunks(ELEMENTS_A_LINE).enumerate().map(row).collect()))
}

pub fn set(call: &mut Call<'_>) -> Outcome {
    let (name, value) = call.rest.split_once('=').ok_or_else(|| call.misuse("the = is missing"))?;
    let value = call.evaluate(value)?;
    parse(name, &call.debugger.symbols)?.assign(call.atom, &call.debugger.tracker, &value)?;
    call.debugger.restart_watches(call.atom);
    NOTHING
}

pub fn assert(call: &mut Call<'_>) -> Outcome {
    let written = call.long_expression()?;
    call.end()?;
    if written.expression.holds(call.scope())? { NOTHING } else { Err(format!("{} is not true", written.text)) }
}

pub fn registers(call: &mut Call<'_>) -> Outcome {
    call.end().map(|()| Reply::Lines(view::cpu_place(call.atom, &call.debugger.tracker, &call.debugger.symbols)))
}

pub fn calls(call: &mut Call<'_>) -> Outcome {
    call.end()?;
    lines_or(view::calls(call.atom, &call.debugger.symbols), "The stack is empty.")
}

pub fn chips(call: &mut Call<'_>) -> Outcome {
    let wanted = call.optional(Call::word)?;
    call.end()?;
    let mut lines = Vec::new();
    for (name, describe) in CHIPS.into_iter().filter(|(name, _)| wanted.is_none_or(|wanted| wanted == *name)) {
        let margins = std::iter::once(name).chain(std::iter::repeat(""));
        lines.extend(margins.zip(describe(call.atom)).map(|(margin, line)| format!("{margin:6}{line}")));
    }
    if lines.is_empty() {
        return Err(format!("the names are {}", CHIPS.map(|(name, _)| name).join(", ")));
    }
    Ok(Reply::Lines(lines))
}

pub fn trace(call: &mut Call<'_>) -> Outcome {
    if call.keyword("off") {
        call.end()?;
        return call.debugger.trace.take().ok_or("there is no trace")?.flush().and(NOTHING);
    }
    let level = if call.keyword("basic") { Level::Basic } else { Level::Machine };
    let (path, condition) = (call.path()?, call.condition()?);
    let mut trace = Trace::create(&path, level, condition.map(|condition| condition.expression))?;
    trace.note(call.atom, &call.debugger.tracker, &call.debugger.symbols);
    trace.flush()?;
    call.debugger.trace = Some(trace);
    NOTHING
}

pub fn symbols(call: &mut Call<'_>) -> Outcome {
    let text = call.optional(Call::word)?.unwrap_or_default().to_lowercase();
    call.end()?;
    let symbols = call.debugger.symbols.iter().filter(|(name, _)| name.to_lowercase().contains(&text));
    let mut lines: Vec<String> = symbols.map(|(name, address)| format!("{address:04X}  {name}")).collect();
    lines.sort();
    lines_or(lines, "No symbol has that in its name.")
}

pub fn labels(call: &mut Call<'_>) -> Outcome {
    let path = call.path()?;
    call.end()?;
    say(format!("Labels loaded: {}.", call.debugger.load_labels(&path)?))
}

pub fn type_line(call: &mut Call<'_>) -> Outcome {
    call.atom.type_text(&format!("{}\n", call.rest)).map_err(|error| error.to_string()).and(NOTHING)
}

pub fn press(call: &mut Call<'_>) -> Outcome {
    call.peek().ok_or_else(|| call.misuse("no key is named"))?;
    for keystroke in keystrokes(call.rest)? {
        call.atom.press(keystroke);
    }
    NOTHING
}

pub fn hold(call: &mut Call<'_>) -> Outcome {
    let held: Vec<Key> = keystrokes(call.rest)?.into_iter().flat_map(Keystroke::keys).collect();
    for key in Key::all() {
        if held.contains(&key) { call.atom.hold(key) } else { call.atom.release(key) }
    }
    NOTHING
}

pub fn screen(call: &mut Call<'_>) -> Outcome {
    let path = call.optional(Call::path)?;
    call.end()?;
    let Some(path) = path else { return say(call.atom.screen_text().trim_end()) };
    if !path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("png")) {
        return Err(format!("{}: the name of a picture must end in .png", path.display()));
    }
    let written = write_atomically(&path, &encode_png(&call.atom.parts().still_dots(), Monitor::Colour.palette()));
    written.map_err(|error| format!("{}: {error}", path.display())).and(NOTHING)
}

fn keystrokes(names: &str) -> Result<Vec<Keystroke>, String> {
    let keystroke = |name: &str| name.parse().or_else(|_| name.to_uppercase().parse::<Keystroke>());
    names.split_whitespace().map(|name| keystroke(name).map_err(|error| error.to_string())).collect()
}
