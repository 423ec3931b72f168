//! Values for watches and hovers, and the editor's debug console, which also takes the debugger's commands.

use anyhow::{Result, bail};
use atom::debug::console::{self, Completion, Console, Reply};
use atom::emulator::Emulator;
use emmy_dap_types::requests::{CompletionsArguments, EvaluateArguments};
use emmy_dap_types::responses::{CompletionsResponse, EvaluateResponse};
use emmy_dap_types::types::{CompletionItem, EvaluateArgumentsContext};

use super::session::Session;
use crate::cli::debug::repl::State;
use crate::host::terminal;

/// A value comes before a command, so `c` is the carry and not `continue`.
pub fn evaluate(arguments: &EvaluateArguments, session: &mut Session, atom: &mut Emulator) -> Result<EvaluateResponse> {
    let text = arguments.expression.trim();
    let value = session.variables.evaluate(text, session.console.debugger.inspect(atom));
    let is_typed = matches!(arguments.context, Some(EvaluateArgumentsContext::Repl));
    if value.is_ok() || !is_typed || !console::is_command(text) {
        return value;
    }
    let mut result = String::new();
    match session.console.execute(atom, text)? {
        Reply::Lines(lines) => result = terminal::escape_controls(lines.join("\n")),
        Reply::Restart => session.wanted = Some(State::Restart),
        Reply::Quit => session.wanted = Some(State::Quit),
        Reply::Source(_) => bail!("a file of commands is for the debugger at a terminal"),
    }
    Ok(EvaluateResponse { result, ..EvaluateResponse::default() })
}

pub fn complete(arguments: &CompletionsArguments, console: &Console) -> CompletionsResponse {
    let typed: String = arguments.text.chars().take((arguments.column as usize).saturating_sub(1)).collect();
    let symbols = console.symbol_names();
    // The first word may be a command or a value.
    let as_value = (!typed.contains(' ')).then(|| format!("print {typed}"));
    let words = [typed].into_iter().chain(as_value).flat_map(|line| match console::complete(&line, &symbols) {
        Completion::Words(_, words) => words,
        Completion::FileName => Vec::new(),
    });
    CompletionsResponse { targets: words.map(|label| CompletionItem { label, ..CompletionItem::default() }).collect() }
}
