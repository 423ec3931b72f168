//! The table of commands, with the names, syntax, help and handler of each.

use super::call::{Call, Outcome, Reply, say};
use super::commands::{basic, breakpoints, machine, memory, running};
use super::help;
use crate::debug::engine::suggestion;

type Handler = fn(&mut Call) -> Outcome;

pub struct Command {
    pub name: &'static str,
    /// A one-letter name, or empty.
    pub alias: &'static str,
    pub arguments: &'static str,
    pub summary: &'static str,
    pub details: &'static str,
    pub handler: Handler,
    /// Whether an empty line repeats it.
    pub repeats: bool,
    /// The words that completion offers for its first argument.
    pub keywords: &'static [&'static str],
}

impl Command {
    pub fn form(&self) -> String {
        format!("{} {}", self.name, self.arguments).trim_end().to_owned()
    }

    const fn alias(self, alias: &'static str) -> Self {
        Self { alias, ..self }
    }

    const fn details(self, details: &'static str) -> Self {
        Self { details, ..self }
    }

    const fn repeats(self) -> Self {
        Self { repeats: true, ..self }
    }

    const fn keywords(self, keywords: &'static [&'static str]) -> Self {
        Self { keywords, ..self }
    }
}

const fn command(name: &'static str, arguments: &'static str, summary: &'static str, handler: Handler) -> Command {
    Command { name, alias: "", arguments, summary, details: "", handler, repeats: false, keywords: &[] }
}

const EVENTS: &[&str] = &["line", "error", "execute", "read", "write", "access", "interrupt", "brk"];

#[rustfmt::skip]
static GROUPS: [(&str, &[Command]); 6] = [
    ("Running", &[
        command("continue", "[SECONDS]", "Run to a breakpoint, or for so long", running::continue_running)
            .alias("c").repeats().details(help::CONTINUE),
        command("step", "[UNIT] [N]", "Run one statement, instruction or other unit", running::step).alias("s").repeats()
            .keywords(&["cycle", "instruction", "scanline", "frame", "statement", "line", "code", "over", "out"])
            .details(help::STEP),
        command("next", "[N]", "Step, and run through a GOSUB or a JSR", running::next).alias("n").repeats(),
        command("finish", "", "Run until this GOSUB or JSR returns", running::finish).alias("f").repeats(),
        command("until", "EVENT [if TEST]", "Run to an event, as `break` names them", running::until).alias("u").repeats()
            .keywords(EVENTS),
        command("back", "[UNIT|break] [N]", "Step backwards, or run back to a breakpoint", running::back).repeats()
            .keywords(&["cycle", "instruction", "scanline", "frame", "statement", "line", "code", "break"])
            .details(help::BACK),
        command("run", "", "Run the BASIC program from its start", running::run),
        command("reset", "", "Press BREAK, and stay stopped", running::reset),
        command("where", "", "Show where the machine has stopped", running::position).alias("w"),
    ]),
    ("Stopping", &[
        command("break", "[EVENT [if TEST]]", "Set a breakpoint, or list them", breakpoints::add_or_list).alias("b")
            .keywords(EVENTS).details(help::BREAK),
        command("watch", "VALUE [if TEST]", "Stop when a variable, array or string changes", breakpoints::watch)
            .details(help::WATCH),
        command("delete", "N...|all", "Remove breakpoints and watches", breakpoints::delete).keywords(&["all"]),
    ]),
    ("BASIC", &[
        command("list", "[FIRST [LAST]]", "List the program, with the place marked", basic::list).alias("l")
            .details("With no number it shows the lines round the present one. * marks a breakpoint."),
        command("variables", "", "Show the variables, strings and arrays in use", basic::variables).alias("v")
            .details(help::VARIABLES),
        command("stacks", "", "Show the open FOR, DO and GOSUB statements", basic::stacks)
            .details("The innermost of each kind comes first.\nWith other ROMs than the built-in ones it can only count them."),
        command("profile", "[N|clear]", "Show the lines that have taken most cycles", basic::profile).keywords(&["clear"])
            .details(help::PROFILE),
    ]),
    ("The machine", &[
        command("registers", "", "Show the registers and the next instruction", machine::registers).alias("r")
            .details("The flags are nvdizc, with a dot for each that is clear. `set` changes them."),
        command("disassemble", "[FIRST [LAST]]", "Show instructions", memory::disassemble).alias("d")
            .details("The syntax is the Atom's own. Undocumented instructions are in lower case."),
        command("assemble", "ADDRESS CODE", "Put instructions in RAM", memory::assemble).alias("a")
            .details(help::ASSEMBLE),
        command("memory", "FIRST [LAST]", "Show bytes", memory::dump).alias("m"),
        command("poke", "ADDRESS BYTES", "Put bytes or strings in RAM", memory::poke),
        command("fill", "FIRST LAST BYTES", "Fill RAM with a pattern", memory::fill),
        command("search", "FIRST LAST BYTES", "Find bytes or a string", memory::search)
            .details("For example: search #2900 TOP \"GOTO\" or search 0 #9FFF #20 #F4 #FF"),
        command("calls", "", "Show the 6502's stack, and the calls in it", machine::calls),
        command("chips", "[NAME]", "Show the 6502, 6847, beam, 8255 or 6522", machine::chips)
            .keywords(&["6502", "6847", "beam", "8255", "6522"]),
        command("trace", "[basic] FILE [if TEST]", "Write what runs to a file, until `trace off`", machine::trace)
            .keywords(&["basic", "off"]).details(help::TRACE),
        command("symbols", "[TEXT]", "List the symbols whose names hold this text", machine::symbols),
        command("labels", "FILE", "Load names from a ca65 or VICE label file", machine::labels)
            .details("Its lines are `al 002800 .start`, as `ld65 -Ln` writes them, or `start = $2800`."),
    ]),
    ("Keyboard and screen", &[
        command("type", "TEXT", "Queue keystrokes, and RETURN after them", machine::type_line)
            .details("They are made as the machine runs, so `continue` usually comes next."),
        command("press", "KEY...", "Queue keystrokes, such as A ESC CTRL+G", machine::press),
        command("hold", "[KEY...]", "Hold these keys down, and let others go", machine::hold),
        command("screen", "[FILE]", "Show the text, or write the picture as a PNG", machine::screen),
    ]),
    ("Values and the debugger", &[
        command("print", "VALUE", "Show a value; see `help values`", machine::print).alias("p"),
        command("set", "NAME=VALUE", "Change a register, a variable or memory", machine::set)
            .details("For example: set x=#80, set pc=start, set N=10, set ?#80=0, set $S=\"YES\""),
        command("assert", "TEST", "Fail unless this is true", machine::assert)
            .details("From a file or a pipe, a failure ends the debugger with status 1."),
        command("source", "FILE", "Obey the commands in a file", source),
        command("help", "[COMMAND|values]", "Show this list, or more about one command", show_help).alias("h"),
        command("quit", "", "Leave", quit).alias("q"),
    ]),
];

pub fn all() -> impl Iterator<Item = &'static Command> {
    GROUPS.iter().flat_map(|group| group.1)
}

/// Splits a line into a command's name and its arguments. No space is needed before punctuation, as in `m#80`.
pub fn split_name(line: &str) -> (&str, &str) {
    let end = line.find(|next: char| !next.is_alphanumeric()).filter(|&end| end > 0).or_else(|| line.find(' '));
    let (name, rest) = line.split_at(end.unwrap_or(line.len()));
    (name, rest.trim_start())
}

/// Finds a command by its name, its alias, or an unambiguous prefix of its name.
pub fn find(name: &str) -> Result<&'static Command, String> {
    let name = if name == "?" { "help".to_owned() } else { name.to_lowercase() };
    if let Some(command) = all().find(|command| command.name == name || command.alias == name) {
        return Ok(command);
    }
    match all().filter(|command| command.name.starts_with(&name)).collect::<Vec<_>>()[..] {
        [command] => Ok(command),
        [] => {
            let hint = Some(suggestion(&name, all().map(|command| command.name))).filter(|hint| !hint.is_empty());
            Err(format!("there is no command {name:?}{}", hint.as_deref().unwrap_or("; `help` lists them")))
        }
        ref several => {
            let names: Vec<&str> = several.iter().map(|command| command.name).collect();
            Err(format!("{name:?} could be {}", names.join(" or ")))
        }
    }
}

fn show_help(call: &mut Call) -> Outcome {
    match call.last_optional(Call::word)? {
        None => {
            let mut lines = Vec::new();
            for (title, commands) in GROUPS {
                lines.push(title.to_owned());
                lines.extend(commands.iter().map(|it| format!(" {:1} {:28} {}", it.alias, it.form(), it.summary)));
            }
            say(format!("{}\n{}", lines.join("\n"), help::FOOTER))
        }
        Some("values") => say(help::VALUES),
        Some(name) => {
            let command = find(name)?;
            let alias = if command.alias.is_empty() { String::new() } else { format!(" (or {})", command.alias) };
            say(format!("{}{alias}\n{}.\n{}", command.form(), command.summary, command.details).trim_end())
        }
    }
}

fn source(call: &mut Call) -> Outcome {
    call.last(Call::path).map(Reply::Source)
}

fn quit(call: &mut Call) -> Outcome {
    call.end().map(|()| Reply::Quit)
}
