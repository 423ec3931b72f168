//! Atom keys that the user has given to host keys and gamepad buttons.

use std::collections::BTreeMap;

use crate::emulator::Keystroke;
use crate::frontend::input::{Button, HostKey};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Remapping {
    pub keys: BTreeMap<HostKey, Keystroke>,
    pub pad: BTreeMap<Button, Keystroke>,
}

impl Remapping {
    /// `table` is `keys` or `pad`.
    pub(super) fn read(&mut self, table: &str, name: &str, stroke: &str) -> Result<(), &'static str> {
        // A small letter would otherwise be the key with SHIFT.
        let stroke = stroke.to_ascii_uppercase().parse();
        let stroke = stroke.map_err(|_| "must be an Atom key, such as \"Z\", \"SPACE\" or \"REPT\"");
        if table == "keys" {
            self.keys.insert(HostKey::named(name).ok_or("is not the name of a host key")?, stroke?);
        } else {
            self.pad.insert(Button::named(name).ok_or("is not the name of a button")?, stroke?);
        }
        Ok(())
    }

    /// Each entry's table and name, and its Atom key.
    pub(super) fn entries(&self) -> impl Iterator<Item = ([&'static str; 2], Keystroke)> {
        let keys = self.keys.iter().filter_map(|(&key, &stroke)| Some((["keys", key.name()?], stroke)));
        keys.chain(self.pad.iter().filter_map(|(button, &stroke)| Some((["pad", button.name()?], stroke))))
    }
}
