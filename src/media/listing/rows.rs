//! The rows of a listing's text, which are not always its BASIC lines: a line may be wrapped, and a row be a title.

/// Commands that are typed before or after a listing, and are no part of it.
const COMMANDS: [&[u8]; 6] = [b"", b"NEW", b"LIST", b"L.", b"RUN", b"OLD"];

/// The rows of a text whose lines end with LF, CR LF or CR.
pub fn split_rows(text: &[u8]) -> Vec<Vec<u8>> {
    let rows = text.split(|&byte| byte == b'\n').flat_map(|row| {
        let end = row.iter().rposition(|&byte| byte != b'\r').map_or(0, |last| last + 1);
        row[..end].split(|&byte| byte == b'\r')
    });
    rows.map(<[u8]>::to_vec).collect()
}

/// The number that a row begins with, after any spaces and tabs, and all that follows it.
pub fn split_number(row: &[u8]) -> Option<(u32, &[u8])> {
    let row = &row[row.iter().position(|&byte| byte != b' ' && byte != b'\t')?..];
    let (digits, text) = row.split_at(row.iter().take_while(|byte| byte.is_ascii_digit()).count());
    let number = digits.iter().fold(0u32, |sum, digit| sum.saturating_mul(10).saturating_add((digit - b'0').into()));
    (!digits.is_empty()).then_some((number, text))
}

pub fn is_comment(row: &[u8]) -> bool {
    row.trim_ascii_start().starts_with(b"//")
}

/// A row copied from the screen begins with BASIC's prompt.
pub fn without_prompt(row: &[u8]) -> &[u8] {
    row.trim_ascii_start().strip_prefix(b">").unwrap_or(row)
}

pub fn is_command(row: &[u8]) -> bool {
    COMMANDS.iter().any(|command| without_prompt(row).trim_ascii().eq_ignore_ascii_case(command))
}
