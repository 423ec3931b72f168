//! What running a case gave.

use std::fmt;

use similar::{Algorithm, ChangeTag, capture_diff_slices};

/// How far `cycles` and `clicks` may be from the recorded number, in per cent.
const TOLERANCE: u128 = 15;

/// Something wrong with the script itself.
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
    pub fault: Option<Fault>,
}

impl Outcome {
    pub fn passed(&self) -> bool {
        self.fault.is_none() && self.observations.iter().all(Observed::holds)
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

    fn numbers(&self) -> Option<(u64, u64)> {
        let ([expected], [actual]) = (&self.expected[..], &self.actual[..]) else { return None };
        Some((expected.parse().ok()?, actual.parse().ok()?))
    }
}

/// Prints the lines of an observation, with `-` on those that were only expected and `+` on those only seen.
pub struct Difference<'a>(pub &'a Observed);

impl fmt::Display for Difference<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Observed { expected, actual, .. } = self.0;
        for operation in capture_diff_slices(Algorithm::Myers, expected, actual) {
            for change in operation.iter_changes(expected, actual) {
                let (sign, what) = match change.tag() {
                    ChangeTag::Equal => (' ', "        "),
                    ChangeTag::Delete => ('-', "expected"),
                    ChangeTag::Insert => ('+', "actual  "),
                };
                writeln!(f, "{}", format!("  {sign} {what} | {}", change.value_ref()).trim_end())?;
            }
        }
        Ok(())
    }
}
