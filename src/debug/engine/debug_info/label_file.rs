//! Label files: what `ld65 -Ln` and VICE write, or lines of `name = $C000`.

use crate::debug::engine::error::{Error, Result};
use crate::media::internal::lines_of;

pub type Label = (String, u16);

/// ca65's cheap local labels, of which many may have one name.
pub fn is_local(name: &str) -> bool {
    name.starts_with('@')
}

/// A constant too large for an address is left out.
pub fn parse_labels(text: &str) -> Result<Vec<Label>> {
    let lines = lines_of(text).map(|(number, line)| (number, line.trim()));
    let lines = lines.filter(|(_, line)| !line.is_empty() && !line.starts_with([';', '#']));
    let labels =
        lines.map(|(line, text)| parse_definition(text).ok_or(Error::BadLabel { line })).collect::<Result<Vec<_>>>()?;
    Ok(labels.into_iter().filter_map(as_label).collect())
}

/// The same lines, picked out of assembly source.
pub fn parse_definitions(source: &str) -> impl Iterator<Item = Label> {
    source.lines().filter_map(parse_definition).filter_map(as_label)
}

fn as_label((name, value): (String, u64)) -> Option<Label> {
    Some((name, value.try_into().ok()?))
}

fn parse_definition(line: &str) -> Option<(String, u64)> {
    let line = line.split(';').next()?.replace(":=", "=").replace('=', " = ");
    let is = |word: &str, choices: [&str; 2]| choices.iter().any(|choice| word.eq_ignore_ascii_case(choice));
    let (name, address) = match line.split_whitespace().collect::<Vec<_>>()[..] {
        [name, sign, value] if is(sign, ["=", "equ"]) => {
            let digits = ["$", "#", "&", "0x"].iter().find_map(|mark| value.strip_prefix(mark));
            (name, digits.map_or_else(|| value.parse(), |digits| u64::from_str_radix(digits, 16)))
        }
        [command, address, name] if is(command, ["al", "add_label"]) => {
            let digits = address.strip_prefix("C:").or(address.strip_prefix("c:")).unwrap_or(address);
            (name, u64::from_str_radix(digits.trim_start_matches('$'), 16))
        }
        _ => return None,
    };
    let name = name.trim_start_matches('.');
    Some((name.to_owned(), address.ok()?)).filter(|_| !name.is_empty())
}
