//! Names for addresses, and the parsing of label files.

use std::collections::BTreeMap;

use super::error::{Error, Result};
use crate::machine::addresses::{BASIC_ROM, OSSHUT};
use crate::media::internal::lines_of;

/// The names that our firmware's source gives to RAM.
const WORKSPACE: &str = include_str!("../../../roms/include/memory.inc");
/// An address further than this past a label is not taken to be in that label's routine.
const MAX_ROUTINE_LENGTH: u16 = 0xFF;

pub type Label = (String, u16);

#[derive(Clone, Default)]
pub struct Symbols {
    addresses: BTreeMap<String, u16>,
    names: BTreeMap<u16, String>,
    /// Programs have their own uses for this RAM, so these names appear only in the firmware's instructions.
    workspace_names: BTreeMap<u16, String>,
}

impl Symbols {
    /// Our firmware's labels, and its names for RAM.
    pub(super) fn of_firmware(labels: Vec<Label>) -> Self {
        let mut symbols = Self::default();
        for (name, address) in WORKSPACE.lines().filter_map(parse_definition).filter_map(as_label) {
            symbols.addresses.insert(name.clone(), address);
            symbols.workspace_names.entry(address).or_insert(name);
        }
        symbols.extend(labels);
        symbols
    }

    /// Only the names that are the same in any firmware: the operating system's calls, and the workspace.
    pub(super) fn of_any_firmware(&self) -> Self {
        let calls = self.iter().filter(|&(name, address)| address >= OSSHUT && name.starts_with("os"));
        let mut symbols = Self::of_firmware(calls.map(|(name, address)| (name.to_owned(), address)).collect());
        symbols.workspace_names.clear();
        symbols
    }

    pub fn address_of(&self, name: &str) -> Option<u16> {
        self.addresses.get(name).copied()
    }

    pub fn name_at(&self, address: u16) -> Option<&str> {
        self.names.get(&address).map(String::as_str)
    }

    /// The name for an address that is the operand of the instruction at `pc`.
    pub fn operand_name(&self, address: u16, pc: u16) -> Option<&str> {
        let in_workspace = self.workspace_names.get(&address).filter(|_| pc >= BASIC_ROM);
        in_workspace.map(String::as_str).or_else(|| self.name_at(address))
    }

    /// The address as `name` or `name+5`, if a label is near enough before it.
    pub fn locate(&self, address: u16) -> Option<String> {
        let mut near = self.names.range(address.saturating_sub(MAX_ROUTINE_LENGTH)..=address);
        let (&start, name) = near.rfind(|(_, name)| !is_local(name))?;
        Some(if start == address { name.clone() } else { format!("{name}+#{:X}", address - start) })
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, u16)> {
        self.addresses.iter().map(|(name, &address)| (name.as_str(), address))
    }

    pub fn extend(&mut self, labels: impl IntoIterator<Item = Label>) {
        for (name, address) in labels {
            if let Some(old) = self.addresses.insert(name.clone(), address)
                && self.names.get(&old) == Some(&name)
                && !is_local(&name)
            {
                self.names.remove(&old);
            }
            // The linker's own symbols are mostly sizes, and a local label must not hide a better name.
            let is_hidden = name.starts_with("__") || is_local(&name) && self.names.contains_key(&address);
            if !is_hidden {
                self.names.insert(address, name);
            }
        }
    }
}

/// ca65's cheap local labels, of which many may have one name.
fn is_local(name: &str) -> bool {
    name.starts_with('@')
}

/// Parses what `ld65 -Ln` and VICE write, or `name = $C000` lines. A constant too large for an address is left out.
pub fn parse_labels(text: &str) -> Result<Vec<Label>> {
    let lines = lines_of(text).map(|(number, line)| (number, line.trim()));
    let lines = lines.filter(|(_, line)| !line.is_empty() && !line.starts_with([';', '#']));
    let labels =
        lines.map(|(line, text)| parse_definition(text).ok_or(Error::BadLabel { line })).collect::<Result<Vec<_>>>()?;
    Ok(labels.into_iter().filter_map(as_label).collect())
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
