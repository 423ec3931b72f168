//! The `.inf` file: one line of text that gives the name and addresses of the bare data beside it.

use crate::media::error::fail;
use crate::media::text::{is_printable, text_bytes};
use crate::media::{AtomFile, Error, limits};

const NAME_COLUMNS: usize = 15;

/// The file that `inf` describes and `data` holds.
pub fn read(inf: &[u8], data: Vec<u8>) -> Result<AtomFile, Error> {
    if data.len() > limits::DATA_BYTES {
        fail!("too large: an Atom file holds {} bytes at most", limits::DATA_BYTES);
    }
    let text = text_bytes(inf);
    let mut lines = text.split(|&byte| byte == b'\r' || byte == b'\n').map(<[u8]>::trim_ascii);
    let first = lines.find(|line| !line.is_empty()).unwrap_or_default();
    let atom_form = || {
        let (word, rest) = first.split_at_checked(4)?;
        (word.eq_ignore_ascii_case(b"TAPE") && rest.first()?.is_ascii_whitespace()).then_some(())?;
        quoted(rest.trim_ascii_start()).or_else(|| unquoted(rest.trim_ascii_start()))
    };
    let Some((name, [load, exec])) = atom_form().or_else(|| bbc_form(first)) else {
        fail!("the first line of its .inf file does not give a name, a load address and an execution address in hex");
    };
    Ok(AtomFile { name: name.to_vec(), load, exec, data })
}

/// A name, and its load and execution addresses.
type Described<'a> = (&'a [u8], [u16; 2]);

fn words(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty())
}

/// Up to eight hexadecimal digits, of which the last four count.
fn address(word: &[u8]) -> Option<u16> {
    let word = str::from_utf8(word).ok()?;
    let digits = ["#", "&", "0x"].iter().find_map(|mark| word.strip_prefix(mark)).unwrap_or(word);
    u32::from_str_radix(digits, 16).ok().map(|address| address as u16)
}

fn addresses(text: &[u8]) -> Option<[u16; 2]> {
    let mut words = words(text);
    Some([address(words.next()?)?, address(words.next()?)?])
}

/// `"NAME" LOAD EXEC`, perhaps with the name's length before it.
fn quoted(text: &[u8]) -> Option<Described<'_>> {
    let open = text.iter().position(|&byte| byte == b'"')?;
    let inside = &text[open + 1..];
    let length = match text[..open].trim_ascii() {
        [] => inside.iter().position(|&byte| byte == b'"')?,
        digits => str::from_utf8(digits).ok()?.parse().ok()?,
    };
    let (name, rest) = inside.split_at_checked(length)?;
    Some((name, addresses(rest.strip_prefix(b"\"")?)?))
}

/// `NAME LOAD EXEC`. The name may hold spaces, and words that look like addresses.
fn unquoted(text: &[u8]) -> Option<Described<'_>> {
    let split_at = |at: usize| Some((text[..at].trim_ascii_end(), addresses(&text[at..])?));
    let word_ends = || (1..text.len()).filter(|&at| text[at].is_ascii_whitespace()).take(4 * NAME_COLUMNS);
    let ends_line = |&at: &usize| words(&text[at..]).nth(2).is_none_or(|word| word.eq_ignore_ascii_case(b"NEXT"));
    let in_columns =
        text.get(NAME_COLUMNS - 1..NAME_COLUMNS + 1).filter(|gap| gap.contains(&b' ')).map(|_| NAME_COLUMNS);
    (in_columns.into_iter().chain(word_ends()).filter(ends_line).find_map(split_at))
        .or_else(|| word_ends().find_map(split_at))
}

/// `$.NAME LOAD EXEC` and any other fields.
fn bbc_form(line: &[u8]) -> Option<Described<'_>> {
    let (name, addresses) = quoted(line).or_else(|| {
        let name = words(line).next()?;
        Some((name, addresses(&line[name.len()..])?))
    })?;
    Some((name.strip_prefix(b"$.").unwrap_or(name), addresses))
}

/// The name as an `.inf` file can hold it.
pub fn stored_name(name: &[u8]) -> Vec<u8> {
    name.iter().map(|&byte| if byte == b'\r' || byte == b'\n' || byte == 0 { b'?' } else { byte }).collect()
}

pub fn write(file: &AtomFile) -> Vec<u8> {
    let name = stored_name(&file.name);
    let is_word = name.iter().all(|&byte| is_printable(byte) && byte != b' ' && byte != b'"');
    let name = if is_word && (1..NAME_COLUMNS).contains(&name.len()) {
        [&name[..], &b" ".repeat(NAME_COLUMNS - name.len())].concat()
    } else {
        [format!("{:2} \"", name.len()).as_bytes(), &name, b"\" "].concat()
    };
    [b"TAPE ", &name[..], format!("{:04X}     {:04X}\n", file.load, file.exec).as_bytes()].concat()
}
