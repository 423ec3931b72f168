//! The handlers of the commands. Each parses all of its arguments before it changes anything.

mod basic;
mod breakpoints;
mod machine;
mod memory;
mod running;

use anyhow::bail;

use super::call::{Call, Outcome, Reply};
use super::{manual, view};
use crate::debug::engine::Level;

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
        "reset" => running::reset(call),
        "where" => call.end().map(|()| Reply::Lines(view::position(call.inspect(), *call.level))),
        "break" => breakpoints::add_or_list(call),
        "watch" => breakpoints::watch(call),
        "delete" => breakpoints::delete(call),
        "list" => basic::list(call),
        "variables" => basic::variables(call),
        "stacks" => basic::stacks(call),
        "profile" => basic::profile(call),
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
        "labels" => machine::labels(call),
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
