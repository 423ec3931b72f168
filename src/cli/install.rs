//! `atom install` and `atom uninstall`.

use anyhow::Result;

use crate::desktop::install::{self, Installed, Places};
use crate::host::terminal;

pub fn install() -> Result<()> {
    let Installed { places, obstacle } = install::install()?;
    let Some(obstacle) = obstacle else {
        return report(
            "Added",
            &places,
            "Acorn Atom is in the menu of programs, and a double-click runs an .atm file.",
        );
    };
    report("Added", &places, "Acorn Atom is in the menu of programs.")?;
    terminal::warn(format_args!("the type of .atm files could not be registered: {obstacle}"));
    Ok(())
}

pub fn uninstall() -> Result<()> {
    let places = install::uninstall()?;
    let outcome = if places.is_empty() {
        "Nothing was installed."
    } else {
        "The program itself, its settings and all that you saved are still there."
    };
    report("Removed", &places, outcome)
}

fn report(verb: &str, places: &Places, outcome: &str) -> Result<()> {
    places.iter().try_for_each(|place| terminal::print(format_args!("{verb} {place}\n")))?;
    Ok(terminal::print(format_args!("{outcome}\n"))?)
}
