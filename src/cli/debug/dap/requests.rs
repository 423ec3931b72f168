//! Takes a session's requests, and hands each to the file for its subject.

use std::time::Duration;

use anyhow::{Result, bail};
use atom::debug::engine::Motion;
use atom::emulator::Emulator;
use emmy_dap_types::requests::{SetExpressionArguments, SetVariableArguments, VariablesArguments};
use serde_json::{Value, json};

use super::breakpoints::Wanted;
use super::client::{self, Next, Request, THREAD};
use super::running::Stride;
use super::session::Session;
use super::{evaluation, memory, sources, stack, variables};
use crate::cli::debug::repl::State;

/// Answers requests until none comes within `timeout`, or the machine is to run.
pub fn poll(session: &mut Session, atom: &mut Emulator, timeout: Duration) -> State {
    let was_running = session.console.is_running();
    loop {
        session.report(atom);
        if let Some(state) = session.wanted.take() {
            return state;
        }
        let pauses = std::mem::take(&mut session.wants_pause);
        if pauses {
            session.console.pause(atom);
        }
        if session.console.is_running() && (pauses || !was_running) {
            return State::Resumed;
        }
        match session.requests.next(if session.console.is_running() { Duration::ZERO } else { timeout }) {
            // An editor ends the process as soon as this is answered, so the run's files must be written first.
            Next::Request(request) if request.command == "disconnect" => {
                session.requests.put_back(request);
                return State::Quit;
            }
            Next::Request(request) => {
                session.console.debugger.sync(atom);
                request.respond(answer(&request, session, atom));
            }
            Next::NotYet => return if session.console.is_running() { State::Running } else { State::Stopped },
            Next::End => return State::Quit,
        }
    }
}

fn answer(request: &Request, session: &mut Session, atom: &mut Emulator) -> Result<Value> {
    let (level, now) = (session.console.level, session.console.debugger.inspect(atom));
    match request.command.as_str() {
        "threads" => Ok(json!({"threads": [{"id": THREAD, "name": "Atom"}]})),
        "stackTrace" => request.call(|it| Ok(stack::trace(&it, level, &session.sources, now))),
        "source" => Ok(json!(sources::listing_of_memory(now))),
        "scopes" => Ok(json!(session.variables.scopes(level, now))),
        "variables" => request.call(|it: VariablesArguments| session.variables.parts(it.variables_reference, now)),
        "setVariable" => request.call(|it: SetVariableArguments| {
            let item = session.variables.find(
                Some(it.variables_reference),
                &it.name,
                session.console.debugger.inspect(atom),
            )?;
            variables::set(&item, &it.value, &mut session.console.debugger, atom)
        }),
        "setExpression" => request.call(|it: SetExpressionArguments| {
            let item = session.variables.find(None, &it.expression, session.console.debugger.inspect(atom))?;
            variables::set(&item, &it.value, &mut session.console.debugger, atom)
        }),
        "evaluate" => request.call(|it| evaluation::evaluate(&it, session, atom)),
        "completions" => request.call(|it| Ok(evaluation::complete(&it, &session.console))),
        "readMemory" => request.call(|it| memory::read(&it, now)),
        "writeMemory" => request.call(|it| memory::write(&it, &mut session.console.debugger, atom)),
        "disassemble" => request.call(|it| memory::disassemble(&it, now)),
        "dataBreakpointInfo" => request.call(|it| session.variables.data_breakpoint_info(&it, now)),
        "setBreakpoints" => Ok(set_breakpoints(Wanted::rows(request.arguments()?), session, atom)),
        "setFunctionBreakpoints" => Ok(set_breakpoints(Wanted::functions(request.arguments()?), session, atom)),
        "setInstructionBreakpoints" => Ok(set_breakpoints(Wanted::instructions(request.arguments()?), session, atom)),
        "setDataBreakpoints" => Ok(set_breakpoints(Wanted::data(request.arguments()?), session, atom)),
        "setExceptionBreakpoints" => Ok(set_breakpoints(Wanted::exceptions(request.arguments()?), session, atom)),
        _ => control(request, session, atom).map(|()| json!({})),
    }
}

fn set_breakpoints(wanted: Wanted, session: &mut Session, atom: &Emulator) -> Value {
    json!(session.breakpoints.replace(wanted, &session.sources, &mut session.console.debugger, atom))
}

/// The requests that start, move and stop the machine. Their answers say nothing.
fn control(request: &Request, session: &mut Session, atom: &mut Emulator) -> Result<()> {
    let level = session.console.level;
    let stride = || request.arguments().map(|arguments| Stride::new(&arguments, level));
    match request.command.as_str() {
        // The editor sets its breakpoints when it hears this, and then says that it has done.
        "launch" => client::event("initialized", json!({})),
        "configurationDone" => session.start(atom),
        "restart" => session.wanted = Some(State::Restart),
        "pause" => session.wants_pause = true,
        "continue" => session.resume(atom, Motion::Continue),
        "next" => session.resume(atom, stride()?.step_over()),
        "stepIn" => session.resume(atom, stride()?.step_in()),
        "stepOut" => session.resume(atom, stride()?.step_out(atom)),
        "stepBack" => session.go_back(atom, Some(stride()?.unit_back())),
        "reverseContinue" => session.go_back(atom, None),
        other => bail!("the request {other} is not supported"),
    }
    Ok(())
}
