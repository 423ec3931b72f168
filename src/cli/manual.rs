//! `atom manual`: the man page, made from the same descriptions as `--help`.

use std::io::{self, Write};

use anyhow::Result;
use clap::Command;
use clap_mangen::Man;

const CLOSING_SECTIONS: &str = r#".SH "EXIT STATUS"
0 if all went well, 1 if something failed or differed, and 2 for wrong usage.
.SH FILES
.TP
.I ~/.config/atom/settings.toml
The window's settings. XDG_CONFIG_HOME moves it.
.TP
.I ~/.local/share/atom
What the Atom saves, with states, captures and printouts. XDG_DATA_HOME moves it.
.PP
On macOS both are in
.IR "~/Library/Application Support/atom" .
.SH EXAMPLES
.TP
.B atom breakout
Plays a built-in game. F1 opens the menu.
.TP
.B atom \-\-watch game.bas
Runs a listing, and runs it again each time it is saved.
.TP
.B atom \-\-headless \-\-type \(aqPRINT 6*7\en\(aq
Types a line with no window, and prints the screen.
"#;

pub fn run(command: Command) -> Result<()> {
    Ok(io::stdout().write_all(page(command)?.as_bytes())?)
}

/// One page for all the commands, each of which has a section.
fn page(command: Command) -> io::Result<String> {
    let mut command = command.disable_help_subcommand(true);
    command.build();
    let whole = Man::new(command.clone());
    let parts =
        [Man::render_title, Man::render_name_section, Man::render_synopsis_section, Man::render_options_section];
    let mut page = parts.into_iter().map(|part| rendered(&whole, part)).collect::<io::Result<String>>()?;
    for command in command.get_subcommands().filter(|command| !command.is_hide_set()) {
        let man = Man::new(command.clone().mut_arg("help", |help| help.hide(true)));
        page.extend([".SH \"ATOM ", &command.get_name().to_uppercase(), "\"\n"]);
        for part in [Man::render_synopsis_section, Man::render_description_section, Man::render_options_section] {
            let text = rendered(&man, part)?;
            page.extend(text.lines().flat_map(|line| [if line.starts_with(".SH") { ".PP" } else { line }, "\n"]));
        }
    }
    Ok(page + CLOSING_SECTIONS)
}

fn rendered(man: &Man, part: fn(&Man, &mut dyn Write) -> io::Result<()>) -> io::Result<String> {
    let mut roff = Vec::new();
    part(man, &mut roff)?;
    String::from_utf8(roff).map_err(io::Error::other)
}
