//! What running a case gave, and the text of its `|` lines.

use similar::utils::diff_slices;
use similar::{Algorithm, ChangeTag};

use crate::debug::engine::Value;
use crate::media::internal::OddByte;

const NEW_LINE: &[u8] = b"\n\r";

/// Something that has gone wrong at a line of a script.
#[derive(Clone, Debug)]
pub struct Fault {
    pub line: usize,
    pub cause: String,
}

/// How far a number may be from the recorded one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tolerance {
    Exact,
    /// The time that BASIC takes over a line, which two firmwares cannot match to the cycle.
    Pace,
    Clicks,
    Pitch,
}

impl Tolerance {
    fn allows(self, expected: u64, actual: u64) -> bool {
        let (difference, expected) = (u128::from(expected.abs_diff(actual)), u128::from(expected));
        match self {
            Self::Exact => difference == 0,
            Self::Pace | Self::Clicks => difference * 100 <= expected * 15,
            Self::Pitch => difference <= expected.div_ceil(100),
        }
    }
}

/// What an observing command has given.
pub struct Seen {
    pub lines: Vec<String>,
    pub tolerance: Tolerance,
}

impl Seen {
    pub fn number(number: Option<u64>, tolerance: Tolerance) -> Self {
        Self { lines: number.iter().map(u64::to_string).collect(), tolerance }
    }
}

impl From<Vec<String>> for Seen {
    fn from(lines: Vec<String>) -> Self {
        Self { lines, tolerance: Tolerance::Exact }
    }
}

/// What one observing command expected, and what it saw.
#[derive(Clone, Debug)]
pub struct Observed {
    pub line: usize,
    pub command: String,
    pub expected: Vec<String>,
    pub actual: Vec<String>,
    pub(super) tolerance: Tolerance,
    /// A likely reason for a difference.
    pub note: Option<String>,
}

#[derive(Clone, Debug, Default)]
pub struct Outcome {
    pub observations: Vec<Observed>,
    /// Something wrong with the script itself.
    pub fault: Option<Fault>,
    /// A limit that has run out, a jam that the case does not expect, or the lack of one that it does.
    pub failure: Option<Fault>,
}

impl Outcome {
    pub fn passed(&self) -> bool {
        self.fault.is_none() && self.failure.is_none() && self.observations.iter().all(Observed::holds)
    }
}

impl Observed {
    pub fn holds(&self) -> bool {
        let numbers = self.numbers().filter(|_| self.tolerance != Tolerance::Exact);
        numbers.map_or(self.expected == self.actual, |(expected, actual)| self.tolerance.allows(expected, actual))
    }

    /// For the `cycles` of a `>`: the time taken, as a multiple of the recorded time.
    pub fn pace(&self) -> Option<f64> {
        let (expected, actual) = self.numbers().filter(|_| self.tolerance == Tolerance::Pace)?;
        (expected > 0 && actual > 0).then(|| actual as f64 / expected as f64)
    }

    /// Its lines, with `-` on those that were only expected and `+` on those only seen. `source` is the word
    /// for where the expected ones came from.
    pub fn difference(&self, source: &str) -> String {
        let deleted = format!("- {source}");
        let lines = diff_slices(Algorithm::Myers, &self.expected, &self.actual).into_iter().flat_map(|(tag, texts)| {
            let mark = match tag {
                ChangeTag::Equal => "",
                ChangeTag::Delete => &deleted,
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

/// An array has a line for each element.
pub fn value_lines(value: &Value) -> Vec<String> {
    match value {
        Value::List(elements) => elements.iter().map(Value::to_string).collect(),
        _ => vec![value.to_string()],
    }
}

fn line_text(codes: &[u8]) -> String {
    let show = |(index, &code): (usize, &u8)| {
        let plain = matches!(code, b'!'..=b'~') && code != b'{' || code == b' ' && index + 1 < codes.len();
        if plain { char::from(code).to_string() } else { OddByte(code).to_string() }
    };
    codes.iter().enumerate().map(show).collect()
}
