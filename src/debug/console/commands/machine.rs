//! The commands for values, the CPU and the chips, traces, symbols, keys and the screen.

use anyhow::{Context, anyhow, ensure};

use crate::debug::console::call::{Call, NO_OUTPUT, Outcome, Reply, lines_or, say};
use crate::debug::console::chips::CHIPS;
use crate::debug::console::trace::Trace;
use crate::debug::console::view;
use crate::debug::engine::{Error, Expression, Level, StackEntry, Value};
use crate::emulator::{Key, Keystroke, Monitor, encode_png};
use crate::storage::write_atomically;

const ELEMENTS_PER_LINE: usize = 8;

pub fn print(call: &mut Call) -> Outcome {
    let expression = call.last(Call::expression)?;
    let row = |(row, values): (usize, &[Value])| {
        format!("{}({}): {}", expression.text, row * ELEMENTS_PER_LINE, Value::List(values.into()))
    };
    match call.inspect().evaluate(&expression)? {
        Value::List(values) => Ok(Reply::Lines(values.chunks(ELEMENTS_PER_LINE).enumerate().map(row).collect())),
        value => say(view::value_with_hex(&value)),
    }
}

pub fn set(call: &mut Call) -> Outcome {
    let (target, value) = call.rest.split_once('=').ok_or_else(|| call.usage_error("the = is missing"))?;
    let (value, target) = (call.inspect().evaluate_text(value)?, Expression::parse(target, call.debugger.symbols())?);
    let hint = |error: &Error| if *error == Error::MidInstruction { "; `step instruction` finishes it" } else { "" };
    call.debugger.assign(call.atom, &target, &value).map_err(|error| anyhow!("{error}{}", hint(&error))).and(NO_OUTPUT)
}

pub fn assert(call: &mut Call) -> Outcome {
    let test = call.last(Call::expression)?;
    if call.inspect().evaluate(&test)?.is_true()? { NO_OUTPUT } else { Err(anyhow!("{} is not true", test.text)) }
}

pub fn calls(call: &mut Call) -> Outcome {
    let now = call.end().map(|()| call.inspect())?;
    let show = |StackEntry { address, call }| {
        let Some(call) = call else { return format!("{address:04X}  {:02X}", now.atom.peek(address)) };
        let bytes = view::hex_bytes(now, address..address + 2);
        let routine = now.symbols.locate(call.address).map(|routine| format!(", {routine}")).unwrap_or_default();
        format!("{address:04X}  {bytes}  {} at #{:04X}{routine}", call.text(now.symbols), call.address)
    };
    lines_or(now.machine_stack().into_iter().map(show).collect(), "The stack is empty.")
}

pub fn chips(call: &mut Call) -> Outcome {
    let (wanted, mut lines) = (call.last_optional(Call::word)?, Vec::new());
    for (name, describe) in
        CHIPS.into_iter().filter(|(name, _)| wanted.is_none_or(|wanted| wanted.eq_ignore_ascii_case(name)))
    {
        let margins = std::iter::once(name).chain(std::iter::repeat(""));
        lines.extend(margins.zip(describe(call.atom)).map(|(margin, line)| format!("{margin:6}{line}")));
    }
    ensure!(!lines.is_empty(), "the names are {}", CHIPS.map(|(name, _)| name).join(", "));
    Ok(Reply::Lines(lines))
}

pub fn trace(call: &mut Call) -> Outcome {
    if call.keyword("off") {
        call.end()?;
        return call.trace.take().context("there is no trace")?.flush().and(NO_OUTPUT);
    }
    let level = if call.keyword("basic") { Level::Basic } else { Level::Machine };
    let mut trace = Trace::create(&call.path()?, level, call.condition()?)?;
    trace.record(call.inspect());
    trace.flush()?;
    *call.trace = Some(trace);
    NO_OUTPUT
}

pub fn symbols(call: &mut Call) -> Outcome {
    let text = call.last_optional(Call::word)?.unwrap_or_default().to_lowercase();
    let symbols = call.debugger.symbols().iter().filter(|(name, _)| name.to_lowercase().contains(&text));
    let mut lines: Vec<String> = symbols.map(|(name, address)| format!("{address:04X}  {name}")).collect();
    lines.sort();
    lines_or(lines, "No symbol has that in its name.")
}

pub fn type_line(call: &mut Call) -> Outcome {
    call.atom.type_text(&format!("{}\n", call.rest)).map_err(Into::into).and(NO_OUTPUT)
}

pub fn press(call: &mut Call) -> Outcome {
    call.peek().ok_or_else(|| call.usage_error("no key is named"))?;
    for keystroke in keystrokes(call.rest)? {
        call.atom.press(keystroke);
    }
    NO_OUTPUT
}

pub fn hold(call: &mut Call) -> Outcome {
    let held: Vec<Key> = keystrokes(call.rest)?.into_iter().flat_map(Keystroke::keys).collect();
    for key in Key::all() {
        if held.contains(&key) { call.atom.hold(key) } else { call.atom.release(key) }
    }
    NO_OUTPUT
}

pub fn screen(call: &mut Call) -> Outcome {
    let Some(path) = call.last_optional(Call::path)? else { return say(call.atom.screen_text().trim_end()) };
    let is_png = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("png"));
    ensure!(is_png, "{}: the name of a picture must end in .png", path.display());
    let png = encode_png(&call.atom.machine().board.still_frame(), Monitor::Colour.palette());
    write_atomically(&path, &png).map_err(|error| anyhow!("{}: {error}", path.display())).and(NO_OUTPUT)
}

fn keystrokes(names: &str) -> Outcome<Vec<Keystroke>> {
    let keystroke = |name: &str| name.parse().or_else(|_| name.to_uppercase().parse::<Keystroke>());
    names.split_whitespace().map(|name| Ok(keystroke(name)?)).collect()
}
