//! Windows: file types in the user's registry, and shortcuts in the Start menu.

#[cfg(windows)]
pub mod system;

use super::{EMULATOR, FILE_TYPES, FileType};
use crate::desktop::icon::Icon;

/// A string under `HKEY_CURRENT_USER\Software\Classes`.
#[derive(Debug, PartialEq, Eq)]
struct Value {
    key: String,
    /// Empty for the key's own value.
    name: String,
    text: String,
}

/// The key that describes a type and says how to open it, which is wholly ours.
fn class(kind: &FileType) -> String {
    format!("AcornAtom.{}", kind.extension)
}

fn class_values(kind: &FileType, program: &str, icon: &str) -> [Value; 4] {
    let value =
        |key: &str, name: &str, text: &str| Value { key: class(kind) + key, name: name.into(), text: text.into() };
    [
        value("", "", kind.description),
        value(r"\DefaultIcon", "", icon),
        value(r"\shell\open", "FriendlyAppName", EMULATOR.title),
        value(r"\shell\open\command", "", &format!("\"{program}\" \"%1\"")),
    ]
}

/// What ties the extensions to the classes. Other programs have values in the same keys.
fn extension_values() -> impl Iterator<Item = Value> {
    FILE_TYPES.iter().flat_map(|kind| {
        let key = format!(".{}", kind.extension);
        let offer = Value { key: format!(r"{key}\OpenWithProgids"), name: class(kind), text: String::new() };
        let default = Value { key, name: String::new(), text: class(kind) };
        [Some(offer), Some(default).filter(|_| !kind.is_shared)].into_iter().flatten()
    })
}

/// A header, sixteen bytes about each picture, and then the pictures.
fn ico(icon: Icon) -> Vec<u8> {
    const SIZES: [usize; 4] = [16, 32, 48, 256];
    let pictures = SIZES.map(|size| icon.png(size));
    let mut file = vec![0, 0, 1, 0, SIZES.len() as u8, 0];
    let mut offset = file.len() + 16 * SIZES.len();
    for (size, picture) in SIZES.into_iter().zip(&pictures) {
        // 256 is written as 0. There is one plane, of 32 bits.
        file.extend([size as u8, size as u8, 0, 0, 1, 0, 32, 0]);
        file.extend([picture.len(), offset].map(|number| (number as u32).to_le_bytes()).concat());
        offset += picture.len();
    }
    [file, pictures.concat()].concat()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_atoms_own_extensions_are_taken() {
        let defaults = extension_values().filter(|value| value.name.is_empty());
        let defaults: Vec<_> = defaults.map(|value| value.key + "=" + &value.text).collect();
        assert_eq!(defaults, [".atm=AcornAtom.atm", ".atomstate=AcornAtom.atomstate", ".40t=AcornAtom.40t"]);
        assert!(extension_values().any(|value| value.key == r".tap\OpenWithProgids" && value.name == "AcornAtom.tap"));
    }

    #[test]
    fn paths_with_spaces_are_quoted() {
        let [.., open] = class_values(&FILE_TYPES[0], r"C:\My Tools\atom.exe", "");
        assert_eq!((&*open.key, &*open.text), (r"AcornAtom.atm\shell\open\command", r#""C:\My Tools\atom.exe" "%1""#));
    }

    #[test]
    fn an_icon_file_points_at_its_pictures() {
        let file = ico(Icon::Atom);
        let number_at = |at: usize| u32::from_le_bytes(file[at..at + 4].try_into().unwrap()) as usize;
        assert_eq!(file[number_at(18)..][..number_at(14)], Icon::Atom.png(16));
        assert_eq!(file[number_at(66)..], Icon::Atom.png(256));
    }
}
