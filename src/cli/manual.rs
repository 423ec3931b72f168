//! `atom manual`: the man page, made from the same descriptions as `--help`.

use std::io::{self, BufRead, Write};

use anyhow::Result;
use clap::Command;
use clap_mangen::Man;

const CLOSING_SECTIONS: &str = include_str!("manual.roff");

/// Prints one page for all the commands, each of which has a section.
pub fn run(mut command: Command) -> Result<()> {
    command.build();
    let (whole, mut page) = (Man::new(command.clone()), Vec::new());
    for part in [Man::render_title, Man::render_name_section, Man::render_synopsis_section, Man::render_options_section]
    {
        part(&whole, &mut page)?;
    }
    for command in command.get_subcommands().filter(|command| !command.is_hide_set()) {
        let (man, mut parts) = (Man::new(command.clone().mut_arg("help", |help| help.hide(true))), Vec::new());
        for part in [Man::render_synopsis_section, Man::render_description_section, Man::render_options_section] {
            part(&man, &mut parts)?;
        }
        writeln!(page, ".SH \"ATOM {}\"", command.get_name().to_uppercase())?;
        for line in parts.lines().map_while(Result::ok) {
            writeln!(page, "{}", if line.starts_with(".SH") { ".PP" } else { &line })?;
        }
    }
    Ok(io::stdout().write_all(&[&page, CLOSING_SECTIONS.as_bytes()].concat())?)
}
