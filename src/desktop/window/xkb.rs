//! The X server's keyboard layout: what each key is called, and what it types.
//!
//! minifb's own reading is of no use. It loses dead keys with the key after them, and every key that a US keyboard lacks.

use atom::frontend::input::{HostKey, is_non_latin};
use x11rb::connection::RequestConnection;
use x11rb::protocol::xkb::{self, ConnectionExt as _, GetMapRequest, KeySymMap, KeyType, MapPart, PerClientFlag};
use x11rb::protocol::xproto::KeyPressEvent;
use x11rb::rust_connection::RustConnection;
use xkeysym::Keysym;

use super::event::Typed;
use super::key_names;

/// X11's key codes are the kernel's plus this.
const CODE_OFFSET: u8 = 8;

/// The code of the key that is S on a US keyboard, and a letter of the layout's alphabet on every other.
const HOME_ROW_KEY: u8 = 39;

/// The accents of the dead keys, in the order of their symbols from `dead_grave`.
const DEAD_ACCENTS: &str = "`´^~¯˘˙¨˚˝ˇ¸˛";

/// Asks that key events name their group, and that a held key repeat with no releases.
pub fn enable(connection: &RustConnection) -> Option<()> {
    connection.xkb_use_extension(1, 0).ok()?.reply().ok()?.supported.then_some(())?;
    let (flag, none) = (PerClientFlag::DETECTABLE_AUTO_REPEAT, xkb::BoolCtrl::default());
    connection.xkb_per_client_flags(xkb::ID::USE_CORE_KBD.into(), flag, flag, none, none, none).ok()?.reply().ok()?;
    Some(())
}

/// A key has a symbol for each group and level. The groups are the layouts that the user switches between, and the
/// key's type says which level each combination of modifiers chooses.
pub struct Keymap {
    types: Vec<KeyType>,
    keys: Vec<KeySymMap>,
    first_code: u8,
}

impl Keymap {
    pub fn fetch(connection: &RustConnection) -> Option<Self> {
        let (device_spec, full) = (xkb::ID::USE_CORE_KBD.into(), MapPart::KEY_TYPES | MapPart::KEY_SYMS);
        let request = GetMapRequest { device_spec, full, ..GetMapRequest::default() };
        let reply = connection.send_trait_request_with_reply(request).ok()?.reply().ok()?;
        Some(Self { types: reply.map.types_rtrn?, keys: reply.map.syms_rtrn?, first_code: reply.first_key_sym })
    }

    /// The key's name: by what is on its cap, or by where it is on a US keyboard.
    pub fn name(&self, press: &KeyPressEvent, by_position: bool) -> HostKey {
        let (code, group) = (press.detail, group_of(press));
        let position = key_names::from_position(code.wrapping_sub(CODE_OFFSET));
        let cap = |group| {
            // The keypad has its digits on the second level.
            let digit = self.symbol(code, group, 1).filter(|symbol| symbol.is_keypad_key());
            digit.and_then(key_names::from_symbol).or_else(|| key_names::from_symbol(self.symbol(code, group, 0)?))
        };
        let name = if by_position {
            position.or_else(|| cap(group))
        } else if self.is_non_latin(group) && position.and_then(HostKey::us_character).is_some() {
            // Its Latin letter is that of the user's other layout, if there is one.
            (0..4).filter_map(cap).find(|key| key.is_letter()).or(position)
        } else {
            cap(group)
        };
        name.unwrap_or(HostKey::Other(code))
    }

    pub fn typed(&self, press: &KeyPressEvent) -> Option<Typed> {
        let (key, group) = self.key(press.detail, group_of(press))?;
        let kind = self.types.get(usize::from(*key.kt_index.get(group)?))?;
        let modifiers = u16::from(press.state) & u16::from(kind.mods_mask);
        let entry = kind.map.iter().find(|entry| entry.active && u16::from(entry.mods_mask) == modifiers);
        let symbol = self.symbol(press.detail, group, entry.map_or(0, |entry| entry.level))?;
        let accent = DEAD_ACCENTS.chars().nth(symbol.raw().wrapping_sub(Keysym::dead_grave.raw()) as usize);
        let is_non_latin_layout = self.is_non_latin(group_of(press));
        Some(Typed { character: accent.or(symbol.key_char())?, is_dead: accent.is_some(), is_non_latin_layout })
    }

    fn is_non_latin(&self, group: usize) -> bool {
        self.symbol(HOME_ROW_KEY, group, 0).and_then(Keysym::key_char).is_some_and(is_non_latin)
    }

    fn symbol(&self, code: u8, group: usize, level: u8) -> Option<Keysym> {
        let (key, group) = self.key(code, group).filter(|(key, _)| level < key.width)?;
        key.syms.get(group * usize::from(key.width) + usize::from(level)).copied().map(Keysym::new)
    }

    /// The key, and which of its groups serves. One that is the same in every layout has only one.
    fn key(&self, code: u8, group: usize) -> Option<(&KeySymMap, usize)> {
        let key = self.keys.get(usize::from(code.checked_sub(self.first_code)?))?;
        Some((key, group.checked_rem(usize::from(key.group_info & 0x0F))?))
    }
}

fn group_of(press: &KeyPressEvent) -> usize {
    usize::from(u16::from(press.state) >> 13 & 3)
}
