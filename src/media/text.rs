//! Bytes to text: the files that people type, and the Atom's own codes.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

const CTRL_Z: char = '\x1A';

/// The text of any typed file, without a byte-order mark or a closing CTRL-Z.
pub fn decode_text(bytes: &[u8]) -> String {
    decode(bytes).0
}

/// The same text, for a file in which a byte above 127 may be an Atom's code: only UTF-16 is changed, to UTF-8.
pub(super) fn text_bytes(bytes: &[u8]) -> Vec<u8> {
    let (text, encoding) = decode(bytes);
    encode(encoding, &text)
}

/// Undoes [`text_bytes`]: the bytes of a file that has this text, and the encoding and byte-order mark of `old_file`.
pub(super) fn encode_like(old_file: &[u8], text: &[u8]) -> Vec<u8> {
    let mark = &old_file[..Encoding::for_bom(old_file).map_or(0, |(_, length)| length)];
    let unit = match decode(old_file).1 {
        encoding if encoding == UTF_16LE => u16::to_le_bytes,
        encoding if encoding == UTF_16BE => u16::to_be_bytes,
        _ => return [mark, text].concat(),
    };
    mark.iter().copied().chain(String::from_utf8_lossy(text).encode_utf16().flat_map(unit)).collect()
}

/// Undoes [`decode_text`]: the bytes of a file that has this text, and the encoding and line ends of `old_file`.
pub fn encode_text_like(old_file: &[u8], text: &str) -> Vec<u8> {
    let (old_text, encoding) = decode(old_file);
    let has_cr_lf = old_text.split_inclusive('\n').next().is_some_and(|line| line.ends_with("\r\n"));
    let text = if has_cr_lf { text.replace("\r\n", "\n").replace('\n', "\r\n") } else { text.to_owned() };
    encode_like(old_file, &encode(encoding, &text))
}

/// Any Unicode becomes UTF-8, and so does text that has gained a character that Windows-1252 lacks.
fn encode(encoding: &Encoding, text: &str) -> Vec<u8> {
    Some(text).filter(|_| encoding == WINDOWS_1252).and_then(to_windows_1252).unwrap_or_else(|| text.into())
}

fn to_windows_1252(text: &str) -> Option<Vec<u8>> {
    #[cfg(feature = "web")]
    if cfg!(target_family = "wasm") {
        return super::browser::text::to_windows_1252(text);
    }
    let (bytes, _, lacks_character) = WINDOWS_1252.encode(text);
    (!lacks_character).then(|| bytes.into_owned())
}

fn to_text(encoding: &'static Encoding, bytes: &[u8]) -> String {
    #[cfg(feature = "web")]
    if cfg!(target_family = "wasm") {
        return super::browser::text::to_text(encoding, bytes);
    }
    encoding.decode_without_bom_handling(bytes).0.into_owned()
}

/// What is not Unicode is taken as Windows-1252, which has a character for every byte and so loses none.
fn decode(bytes: &[u8]) -> (String, &'static Encoding) {
    let (encoding, mark_length) = Encoding::for_bom(bytes).unwrap_or(match bytes {
        [1..=0x7F, 0, 1..=0x7F, 0, 1..=0x7F, 0, ..] => (UTF_16LE, 0),
        [0, 1..=0x7F, 0, 1..=0x7F, 0, 1..=0x7F, ..] => (UTF_16BE, 0),
        _ => (UTF_8, 0),
    });
    let (encoding, bytes) = match &bytes[mark_length..] {
        // A tool that knows no UTF-16 may have added a last byte.
        units if encoding != UTF_8 => (encoding, &units[..units.len() & !1]),
        bytes => (str::from_utf8(bytes).map_or(WINDOWS_1252, |_| UTF_8), bytes),
    };
    let mut text = to_text(encoding, bytes);
    let content = text.trim_end_matches([CTRL_Z, '\0', '\r', '\n']).len();
    text.truncate(text[content..].find(CTRL_Z).map_or(text.len(), |end| content + end));
    (text, encoding)
}

/// Each line with its number, from 1, whether lines end with LF, CR LF or CR.
pub fn lines_of(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.trim_start_matches('\u{FEFF}').lines().flat_map(|line| line.split('\r')))
}

/// Such as `1 error` or `2 errors`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// With a capital for its first letter, if that is ASCII.
pub fn capitalised(text: &str) -> String {
    let mut text = text.to_owned();
    text.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
    text
}

/// Prints a byte that cannot be shown as a character, as `{XX}`.
#[derive(derive_more::Display)]
#[display("{{{_0:02X}}}")]
pub struct OddByte(pub u8);

/// Whether the byte is a visible ASCII character or a space.
pub fn is_printable(byte: u8) -> bool {
    matches!(byte, b' '..=b'~')
}

/// The Atom's text in a form that is safe to show: each byte that is not printable ASCII is an [`OddByte`].
pub fn printable(bytes: &[u8]) -> String {
    let show = |&byte: &u8| if is_printable(byte) { char::from(byte).to_string() } else { OddByte(byte).to_string() };
    bytes.iter().map(show).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_encoding_gives_the_same_text() {
        let utf16: Vec<u8> = "\u{FEFF}# A £1".encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in ["\u{FEFF}# A £1".as_bytes(), b"# A \xA31\x1A", &utf16, &utf16[2..], &[&utf16[..], b"\n"].concat()]
        {
            assert_eq!(decode_text(bytes), "# A £1", "{bytes:?}");
        }
    }

    #[test]
    fn a_changed_file_keeps_its_other_bytes() {
        let utf16 = |text: &str, unit: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(unit).collect::<Vec<_>>();
        let files = |value: &str| {
            let text = format!("# A é\nv = {value}\n");
            let marked = format!("\u{FEFF}{}", text.replace('\n', "\r\n"));
            let mixed = [b"# \xE9\x81\n", text.as_bytes()].concat();
            [utf16(&marked, u16::to_le_bytes), utf16(&text, u16::to_be_bytes), mixed, marked.into(), text.into()]
        };
        for (before, after) in files("1").iter().zip(files("2")) {
            assert_eq!(encode_text_like(before, &decode_text(before).replace('1', "2").replace('\r', "")), after);
        }
        assert_eq!(encode_text_like(b"# \xE9", "# é Ж"), "# é Ж".as_bytes());
    }

    #[test]
    fn bytes_that_are_not_unicode_are_kept_even_after_a_byte_order_mark() {
        let bytes: Vec<u8> = (0..=255).collect();
        assert_eq!(text_bytes(&bytes), bytes);
        assert_eq!(text_bytes(&[b"\xEF\xBB\xBF", &bytes[..]].concat()), bytes);
    }
}
