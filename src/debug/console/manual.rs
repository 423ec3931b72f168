//! The names, syntax and help of the commands, which are read from their page of the manual.

use anyhow::{Result, bail};

use crate::manual::{sections, suggestion};

const PAGE: &str = include_str!("../../../docs/debugger-commands.md");

/// A row of the page's summary.
#[derive(Clone, Copy)]
pub struct Command {
    pub name: &'static str,
    /// A one-letter name, or empty.
    alias: &'static str,
    /// Its name and its arguments.
    pub form: &'static str,
    summary: &'static str,
}

pub fn commands() -> impl Iterator<Item = Command> {
    // The rows have fixed columns. The titles between them are not indented.
    block("Summary").filter(|row| row.starts_with(' ')).map(|row| {
        let (alias, form, summary) = (row[..3].trim(), row[3..32].trim(), &row[32..]);
        Command { name: split_name(form).0, alias, form, summary }
    })
}

/// Splits a line into a command's name and its arguments. No space is needed before punctuation, as in `m#80`.
pub fn split_name(line: &str) -> (&str, &str) {
    let end = line.find(|next: char| !next.is_alphanumeric()).filter(|&end| end > 0).or_else(|| line.find(' '));
    let (name, rest) = line.split_at(end.unwrap_or(line.len()));
    (name, rest.trim_start())
}

/// Whether a line begins with the name of a command.
pub fn is_command(line: &str) -> bool {
    find(split_name(line).0).is_ok()
}

/// Finds a command by its name, its alias, or an unambiguous prefix of its name.
pub fn find(name: &str) -> Result<Command> {
    let name = match name.to_lowercase().as_str() {
        "?" => "help".to_owned(),
        // Files of commands may have this, from before there was `restart`.
        "res" => "reset".to_owned(),
        name => name.to_owned(),
    };
    if let Some(command) = commands().find(|command| command.name == name || command.alias == name) {
        return Ok(command);
    }
    let names = || commands().map(|command| command.name);
    match names().filter(|whole| whole.starts_with(&name)).collect::<Vec<_>>()[..] {
        [whole] => find(whole),
        [] => {
            let hint = Some(suggestion(&name, names())).filter(|hint| !hint.is_empty());
            bail!("there is no command {name:?}{}", hint.as_deref().unwrap_or("; `help` lists them"))
        }
        ref several => bail!("{name:?} could be {}", several.join(" or ")),
    }
}

/// What `help` says of a topic or, with none, of all the commands.
pub fn help(topic: Option<&str>) -> Result<Vec<String>> {
    let Some(name) = topic.filter(|&topic| topic != "values") else {
        return Ok(block(topic.unwrap_or("Summary")).map(String::from).collect());
    };
    let Command { name, alias, form, summary } = find(name)?;
    let title = if alias.is_empty() { form.to_owned() } else { format!("{form} (or {alias})") };
    Ok([title, format!("{summary}.")].into_iter().chain(block(name).map(String::from)).collect())
}

/// The indented lines under a heading.
fn block(heading: &str) -> impl Iterator<Item = &'static str> {
    let section = sections(PAGE).filter(move |section| section.heading == heading);
    section.flat_map(|section| section.body.lines()).filter_map(|line| line.strip_prefix("    "))
}
