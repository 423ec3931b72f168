//! The handlers of the commands. Each parses all of its arguments before it changes anything.

mod basic;
mod breakpoints;
mod code;
mod files;
mod machine;
mod memory;
mod running;

use anyhow::bail;

pub use self::breakpoints::following_labels;
use super::call::{Call, NO_OUTPUT, Outcome, Reply};
use super::{manual, view};
use crate::debug::engine::Level;

/// How many lines `list` and `profile` show, unless they are told.
const DEFAULT_LINES: usize = 20;

/// The commands that an empty line repeats.
pub const REPEATING: [&str; 6] = ["continue", "step", "next", "finish", "until", "back"];

pub fn execute(call: &mut Call) -> Outcome {
    match call.command.name {
        "continue" => running::continue_running(call),
        "step" => running::step(call),
        "next" => running::next(call),
        "finish" => running::finish(call),
        "until" => running::until(call),
        "back" => running::back(call),
        "run" => running::run(call),
        "restart" => call.end().map(|()| Reply::Restart),
        "reset" => running::reset(call),
        "where" => call.end().map(|()| Reply::Lines(view::position(call.inspect(), *call.level))),
        "break" => breakpoints::add_or_list(call),
        "watch" => breakpoints::watch(call),
        "delete" => breakpoints::delete(call),
        "list" => list(call),
        "variables" => basic::variables(call),
        "stacks" => basic::stacks(call),
        "profile" => profile(call),
        "registers" => call.end().map(|()| Reply::Lines(view::position(call.inspect(), Level::Machine))),
        "disassemble" => memory::disassemble(call),
        "assemble" => memory::assemble(call),
        "memory" => memory::dump(call),
        "poke" => memory::poke(call),
        "fill" => memory::fill(call),
        "search" => memory::search(call),
        "calls" => machine::calls(call),
        "chips" => machine::chips(call),
        "trace" => machine::trace(call),
        "symbols" => machine::symbols(call),
        "labels" => files::labels(call),
        "load" => files::load(call),
        "save" => files::save(call),
        "type" => machine::type_line(call),
        "press" => machine::press(call),
        "hold" => machine::hold(call),
        "screen" => machine::screen(call),
        "print" => machine::print(call),
        "set" => machine::set(call),
        "assert" => machine::assert(call),
        "source" => call.last(Call::path).map(Reply::Source),
        "help" => manual::help(call.last_optional(Call::word)?).map(Reply::Lines),
        "quit" => call.end().map(|()| Reply::Quit),
        name => bail!("the manual lists {name}, but it has no handler"),
    }
}

/// Assembly source if that is asked for or is where the machine has stopped, and otherwise BASIC.
fn list(call: &mut Call) -> Outcome {
    let (first, now) = (call.source_line()?, call.inspect());
    let is_in_source = *call.level == Level::Machine && now.source.at(now.cpu().registers.pc).is_some();
    if first.is_some() || is_in_source && call.peek().is_none() {
        return call.end().and_then(|()| code::list(call, first, DEFAULT_LINES));
    }
    basic::list(call, DEFAULT_LINES)
}

/// By routine if that is asked for or only machine code has run, and otherwise by line of BASIC.
fn profile(call: &mut Call) -> Outcome {
    if call.keyword("clear") {
        return call.end().map(|()| call.debugger.clear_profiles()).and(NO_OUTPUT);
    }
    let is_about_code = *call.level == Level::Machine || call.inspect().program().lines.is_empty();
    let is_by_routine = call.keyword("code") || is_about_code && call.debugger.profile.lines().is_empty();
    let count = call.last_optional(Call::count)?.unwrap_or(DEFAULT_LINES);
    if is_by_routine { code::profile(call, count) } else { basic::profile(call, count) }
}
