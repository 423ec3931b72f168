//! `atom help`: a command's usage, or part of the reference to Atom BASIC.

use std::io::Write;

use anstyle::Style;
use anyhow::Result;
use atom::basic::reference;
use atom::manual::{self, Face, Layout, Span};
use clap::Command;
use clap::error::ErrorKind;

use crate::host::terminal;

const COLUMNS: usize = 80;

#[derive(clap::Args)]
pub struct Args {
    /// A command; a BASIC keyword, operator or error number; or a subject, such as tutorial. `topics` lists those
    #[arg(allow_hyphen_values = true)]
    topic: Vec<String>,
}

pub fn run(args: &Args, mut atom: Command) -> Result<()> {
    atom.build();
    let topic = args.topic.join(" ");
    if topic.is_empty() {
        return Ok(atom.print_help()?);
    }
    // LIST is BASIC's, and only `list` the command. Other commands answer to either case.
    let is_basic = reference::topics().iter().any(|entry| entry.title.eq_ignore_ascii_case(&topic));
    if let Some(command) = atom.find_subcommand_mut(if is_basic { topic.clone() } else { topic.to_lowercase() }) {
        return Ok(command.print_help()?);
    }
    let mut layout = Layout::new(COLUMNS);
    if let Err(mut cause) = reference::answer(&topic, &mut layout) {
        if let Some(command) = manual::nearest(&topic, atom.get_subcommands().map(Command::get_name)) {
            cause = format!("there is no command {topic:?}; did you mean {command}?");
        }
        clap::Error::raw(ErrorKind::InvalidValue, terminal::escape_controls(cause + "\n")).exit();
    }
    // This leaves the styles out, unless a terminal is there to show them.
    let mut out = anstream::stdout().lock();
    for line in layout.lines {
        writeln!(out, "{}", line.iter().map(styled).collect::<String>())?;
    }
    Ok(())
}

fn styled(span: &Span) -> String {
    let style = match span.face {
        Face::Heading => Style::new().bold().underline(),
        Face::Code => Style::new().bold(),
        Face::ColumnHeading => Style::new().italic(),
        Face::Prose | Face::Cell | Face::Output => Style::new(),
    };
    format!("{style}{}{style:#}", span.text)
}
