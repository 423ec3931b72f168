//! Names for addresses: the firmware's, and the user's own, which come first.

use std::collections::BTreeMap;

use super::debug_info::{Data, DebugInfo, Label, is_local, parse_definitions};
use super::error::{Error, Result};
use crate::machine::ROM_SIZE;
use crate::machine::addresses::{BASIC_ROM, OSSHUT, UTILITY_ROM};
use crate::manual::suggestion;

/// The names that our firmware's source gives to RAM.
const WORKSPACE: &str = include_str!("../../../roms/include/memory.inc");
/// An address further than this past a label is not taken to be in that label's routine.
const MAX_ROUTINE_LENGTH: u16 = 0xFF;
/// How many of the meanings of an ambiguous name are listed.
const MAX_CHOICES: usize = 6;

#[derive(Clone, Default)]
pub struct Symbols {
    firmware: BTreeMap<String, u16>,
    /// A label file has no scopes, so one name may have several addresses.
    users: BTreeMap<String, Vec<u16>>,
    names: BTreeMap<u16, String>,
    data: BTreeMap<u16, Data>,
    /// Programs have their own uses for this RAM, so these names appear only in the firmware's instructions.
    workspace_names: BTreeMap<u16, String>,
}

impl Symbols {
    /// Our firmware's labels, and its names for RAM.
    pub(super) fn of_firmware(labels: Vec<Label>) -> Self {
        let mut symbols = Self::default();
        for (name, address) in parse_definitions(WORKSPACE) {
            symbols.firmware.insert(name.clone(), address);
            symbols.workspace_names.entry(address).or_insert(name);
        }
        for (name, address) in labels {
            symbols.name(address, &name);
            symbols.firmware.insert(name, address);
        }
        symbols
    }

    /// Only the names that are the same in any firmware: the operating system's calls, and the workspace.
    pub(super) fn of_any_firmware(&self) -> Self {
        let calls = self.iter().filter(|&(name, address)| address >= OSSHUT && name.starts_with("os"));
        let mut symbols = Self::of_firmware(calls.map(|(name, address)| (name.to_owned(), address)).collect());
        symbols.workspace_names.clear();
        symbols
    }

    /// Adds the user's names. One that an earlier file has given moves to its new address.
    pub fn add(&mut self, info: &DebugInfo) {
        let all = || info.labels.iter().chain(&info.constants);
        for (name, _) in all().filter(|(name, _)| !is_local(name)) {
            for old in self.users.remove(name).unwrap_or_default() {
                if self.name_at(old) == Some(name) {
                    self.names.remove(&old);
                }
            }
        }
        for (name, address) in all() {
            let addresses = self.users.entry(name.clone()).or_default();
            addresses.retain(|old| old != address);
            addresses.push(*address);
        }
        for (name, address) in &info.labels {
            self.name(*address, name);
        }
        self.data.extend(info.data.iter().map(|data| (data.address, data.clone())));
    }

    /// The user's variables and tables, in order of address.
    pub fn data(&self) -> impl Iterator<Item = &Data> {
        self.data.values()
    }

    /// The address that a name stands for, if any. Its outer scopes may be left out if only one label fits, and `::`
    /// before it says that it has no others.
    pub fn find(&self, name: &str) -> Result<Option<u16>> {
        let meanings = self.users_meanings(name);
        match meanings[..] {
            [] => Ok(self.firmware.get(name).copied()),
            [(_, address), ..] if meanings.iter().all(|other| other.1 == address) => Ok(Some(address)),
            _ => {
                let choices = meanings.iter().take(MAX_CHOICES).map(|(name, at)| format!("{name} at #{at:04X}"));
                Err(Error::AmbiguousName { name: name.to_owned(), choices: choices.collect::<Vec<_>>().join(" or ") })
            }
        }
    }

    /// The same, for a name that must stand for one.
    pub fn resolve(&self, name: &str) -> Result<u16> {
        self.find(name)?.ok_or_else(|| Error::UnknownName {
            name: name.to_owned(),
            suggestion: suggestion(name, self.iter().map(|(name, _)| last_part(name))),
        })
    }

    pub fn address_of(&self, name: &str) -> Option<u16> {
        self.find(name).ok()?
    }

    /// The addresses to which the user has given this very name, in the order of their file.
    pub fn given_to(&self, name: &str) -> &[u16] {
        self.users.get(name).map_or(&[], Vec::as_slice)
    }

    /// Whether the user has given this very name, which then beats any word of the debugger's own.
    pub fn is_users(&self, name: &str) -> bool {
        self.users.contains_key(name)
    }

    pub fn name_at(&self, address: u16) -> Option<&str> {
        self.names.get(&address).map(String::as_str)
    }

    /// The name for an address that is the operand of the instruction at `pc`.
    pub fn operand_name(&self, address: u16, pc: u16) -> Option<&str> {
        let in_workspace = self.workspace_names.get(&address).filter(|_| pc >= BASIC_ROM && !self.is_users_code(pc));
        in_workspace.map(String::as_str).or_else(|| self.name_at(address))
    }

    /// The nearest label at or before an address, if it is near enough for the address to be in its routine.
    pub fn label_before(&self, address: u16) -> Option<(&str, u16)> {
        // No routine runs on from one socket into the next.
        let socket = if address < UTILITY_ROM { 0 } else { address - address % ROM_SIZE as u16 };
        let mut near = self.names.range(address.saturating_sub(MAX_ROUTINE_LENGTH).max(socket)..=address);
        near.rfind(|(_, name)| !is_local(name)).map(|(&start, name)| (name.as_str(), start))
    }

    /// The address as `name` or `name+5`, if a label is near enough before it.
    pub fn locate(&self, address: u16) -> Option<String> {
        let (name, start) = self.label_before(address)?;
        Some(if start == address { name.to_owned() } else { format!("{name}+#{:X}", address - start) })
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, u16)> {
        let firmware = self.firmware.iter().filter(|(name, _)| !self.is_users(name));
        self.users_iter().chain(firmware.map(|(name, &address)| (name.as_str(), address)))
    }

    fn users_iter(&self) -> impl Iterator<Item = (&str, u16)> {
        self.users.iter().flat_map(|(name, addresses)| addresses.iter().map(|&address| (name.as_str(), address)))
    }

    fn users_meanings(&self, name: &str) -> Vec<(&str, u16)> {
        let whole = name.strip_prefix("::").or(Some(name).filter(|name| self.is_users(name)));
        let ends = |full: &str| full.strip_suffix(name).is_some_and(|scopes| scopes.ends_with("::"));
        self.users_iter().filter(|(full, _)| whole.map_or_else(|| ends(full), |whole| whole == *full)).collect()
    }

    fn is_users_code(&self, pc: u16) -> bool {
        self.label_before(pc).is_some_and(|(name, _)| self.is_users(name))
    }

    /// Makes this the name of an address, unless it has a better one.
    fn name(&mut self, address: u16, name: &str) {
        let is_inside = |old: &str| name.strip_prefix(old).is_some_and(|rest| rest.starts_with("::"));
        let is_worse = self.name_at(address).is_some_and(|old| is_local(name) || is_inside(old));
        // The linker's own symbols are mostly sizes.
        if !is_worse && !name.starts_with("__") {
            self.names.insert(address, name.to_owned());
        }
    }
}

/// A name without its scopes.
fn last_part(name: &str) -> &str {
    name.rsplit("::").next().unwrap_or(name)
}
