//! The tapes that are built into the program. `build.rs` lists each `tapes/NAME.atm`.

/// How alike two names must be, from 0 to 1, for one to be offered in place of the other.
const NEAR_ENOUGH: f64 = 0.5;

pub struct BuiltIn {
    /// Without `.atm`.
    pub name: &'static str,
    pub image: &'static [u8],
}

pub static ALL: &[BuiltIn] = include!(concat!(env!("OUT_DIR"), "/built_in.rs"));

/// The tape with this name, in either case and with or without `.atm`.
pub fn find(name: &str) -> Option<&'static BuiltIn> {
    let name = bare(name);
    ALL.iter().find(|tape| tape.name == name)
}

/// The tape that a mistyped name most likely means.
pub fn nearest(name: &str) -> Option<&'static BuiltIn> {
    let name = bare(name);
    let scored = ALL.iter().map(|tape| (strsim::normalized_damerau_levenshtein(tape.name, &name), tape));
    scored.filter(|(score, _)| *score >= NEAR_ENOUGH).max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, tape)| tape)
}

fn bare(name: &str) -> String {
    name.to_ascii_lowercase().trim_end_matches(".atm").to_owned()
}
