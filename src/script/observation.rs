//! The text of `|` lines.

use crate::media::internal::OddByte;

const NEW_LINE: &[u8] = b"\n\r";

/// Output or printer text. Text that ends with a new line has an empty last line, and only empty text has none.
pub fn text_lines(mut codes: &[u8]) -> Vec<String> {
    if codes.is_empty() {
        return Vec::new();
    }
    let mut lines = Vec::new();
    while let Some(end) = codes.windows(2).position(|pair| pair == NEW_LINE) {
        lines.push(line_text(&codes[..end]));
        codes = &codes[end + 2..];
    }
    lines.push(line_text(codes));
    lines
}

/// What a line typed at the prompt gave: the output less the echo of RETURN and the next prompt.
pub fn reply_lines(codes: &[u8]) -> Vec<String> {
    let codes = codes.strip_prefix(NEW_LINE).or_else(|| codes.strip_prefix(b"\r")).unwrap_or(codes);
    text_lines(codes.strip_suffix(b">").unwrap_or(codes))
}

pub fn memory_lines(bytes: &[u8]) -> Vec<String> {
    bytes.chunks(16).map(|row| row.iter().map(|byte| format!("{byte:02X}")).collect::<Vec<_>>().join(" ")).collect()
}

fn line_text(codes: &[u8]) -> String {
    let show = |(index, &code): (usize, &u8)| {
        let plain = matches!(code, b'!'..=b'~') && code != b'{' || code == b' ' && index + 1 < codes.len();
        if plain { char::from(code).to_string() } else { OddByte(code).to_string() }
    };
    codes.iter().enumerate().map(show).collect()
}
