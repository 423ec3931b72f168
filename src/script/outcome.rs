//! What running a case gave, and the text of its `|` lines.

use similar::utils::diff_slices;
use similar::{Algorithm, ChangeTag};

use crate::media::internal::OddByte;

/// How far `cycles` and `clicks` may be from the recorded number, in per cent.
const TOLERANCE: u128 = 15;
const NEW_LINE: &[u8] = b"\n\r";

/// Something that has gone wrong at a line of a script.
#[derive(Clone, Debug)]
pub struct Fault {
    pub line: usize,
    pub cause: String,
}

/// What one observing command expected, and what it saw.
#[derive(Clone, Debug)]
pub struct Observed {
    pub line: usize,
    pub command: String,
    pub expected: Vec<String>,
    pub actual: Vec<String>,
}

#[derive(Clone, Debug, Default)]
pub struct Outcome {
    pub observations: Vec<Observed>,
    /// Something wrong with the script itself.
    pub fault: Option<Fault>,
    /// A jam that the case does not expect, or the lack of one that it does.
    pub jam: Option<Fault>,
}

impl Outcome {
    pub fn passed(&self) -> bool {
        self.fault.is_none() && self.jam.is_none() && self.observations.iter().all(Observed::holds)
    }
}

impl Observed {
    pub fn holds(&self) -> bool {
        match self.numbers().filter(|_| matches!(self.command.trim(), "cycles" | "clicks")) {
            Some((expected, actual)) => u128::from(expected.abs_diff(actual)) * 100 <= u128::from(expected) * TOLERANCE,
            None => self.expected == self.actual,
        }
    }

    /// For `cycles`: the time taken, as a multiple of the recorded time.
    pub fn pace(&self) -> Option<f64> {
        let (expected, actual) = self.numbers().filter(|_| self.command.trim() == "cycles")?;
        (expected > 0 && actual > 0).then(|| actual as f64 / expected as f64)
    }

    /// Its lines, with `-` on those that were only expected and `+` on those only seen.
    pub fn difference(&self) -> String {
        let lines = diff_slices(Algorithm::Myers, &self.expected, &self.actual).into_iter().flat_map(|(tag, texts)| {
            let mark = match tag {
                ChangeTag::Equal => "",
                ChangeTag::Delete => "- expected",
                ChangeTag::Insert => "+ actual",
            };
            texts.iter().map(move |text| format!("  {mark:10} | {text}").trim_end().to_owned() + "\n")
        });
        lines.collect()
    }

    fn numbers(&self) -> Option<(u64, u64)> {
        let ([expected], [actual]) = (&self.expected[..], &self.actual[..]) else { return None };
        Some((expected.parse().ok()?, actual.parse().ok()?))
    }
}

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
