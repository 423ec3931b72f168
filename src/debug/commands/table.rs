//! Every command: its names, its form, its help and what obeys it.

use super::{Call, Outcome, Reply, basic, breaking, help, machine, memory, running};
use crate::debug::view::suggestion;

pub struct Command {
    pub name: &'static str,
    /// A short name, or nothing.
    pub alias: &'static str,
    pub arguments: &'static str,
    pub summary: &'static str,
    pub details: &'static str,
    pub obey: fn(&mut Call<'_>) -> Outcome,
    /// Whether an empty line does it again.
    pub repeats: bool,
    /// The words that its first argument may be.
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

const fn command(
    name: &'static str,
    arguments: &'static str,
    summary: &'static str,
    obey: fn(&mut Call<'_>) -> Outcome,
) -> Command {
    Command { name, alias: "", arguments, summary, details: "", obey, repeats: false, keywords: &[] }
}

const EVENTS: &[&str] = &["line", "error", "execute", "read", "write", "access", "interrupt", "brk"];

#[rustfmt::skip]
pub static GROUPS: [(&str, &[Command]); 6] = [
    ("Running", &[
        command("continue", "[SECONDS]", "Run to a breakpoint, or for so long", running::go_on).alias("c").repeats()
            .details(help::CONTINUE),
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
        command("where", "", "Show where the machine has stopped", running::show_place).alias("w"),
    ]),
    ("Stopping", &[
        command("break", "[EVENT [if TEST]]", "Set a breakpoint, or list them", breaking::add).alias("b")
            .keywords(EVENTS).details(help::BREAK),
        command("watch", "VALUE [if TEST]", "Stop when a variable, array or string changes", breaking::watch)
            .details(help::WATCH),
        command("delete", "N...|all", "Remove breakpoints and watches", breaking::delete).keywords(&["all"]),
    ]),
    ("BASIC", &[
        command("list", "[FIRST [LAST]]", "List the program, with the place marked", basic::list).alias("l")
            .details("With no number it shows the lines round the present one. * marks a breakpoint."),
        command("variables", "", "Show the variables, strings and arrays in use", basic::show_variables).alias("v")
            .details(help::VARIABLES),
        command("stacks", "", "Show the open FOR, DO and GOSUB statements", basic::show_stacks)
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
        command("memory", "FIRST [LAST]", "Show bytes", memory::show).alias("m"),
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
        command("help", "[COMMAND|values]", "Show this list, or more about one command", help::show).alias("h"),
        command("quit", "", "Leave", quit).alias("q"),
    ]),
];

pub fn all() -> impl Iterator<Item = &'static Command> {
    GROUPS.iter().flat_map(|group| group.1)
}

/// A line as a command's name and its arguments. The name needs no space after it if a sign follows.
pub fn split_name(line: &str) -> (&str, &str) {
    let end = line.find(|next: char| !next.is_alphanumeric()).filter(|&end| end > 0).or_else(|| line.find(' '));
    let (name, rest) = line.split_at(end.unwrap_or(line.len()));
    (name, rest.trim_start())
}

/// By its name or its alias, or by a beginning that no other has.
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

fn source(call: &mut Call<'_>) -> Outcome {
    let path = call.path()?;
    call.end().map(|()| Reply::Source(path))
}

fn quit(call: &mut Call<'_>) -> Outcome {
    call.end().map(|()| Reply::Quit)
}
