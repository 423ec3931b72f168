//! Finds the likeliest repair of an error, by parsing each guess at what the line was meant to say.

use super::dialect::Dialect;
use super::fault::Edit;
use super::guesses::{Failure, Guess, Kind};
use super::survey::Survey;
use crate::basic::grammar::{Access, Action, Parse, Target};

/// How many slips are looked for in one statement, and how many guesses may be built on to find them.
const MOST_SLIPS: usize = 4;
const MOST_PARTIAL_GUESSES: usize = 6;

/// A line with one error fewer.
pub struct Mended {
    pub text: Vec<u8>,
    pub parse: Parse,
    pub advice: String,
    pub is_certain: bool,
    /// Whether it is more than a last resort.
    pub is_likely: bool,
}

pub struct Mender<'a> {
    pub dialect: &'a Dialect,
    pub survey: &'a Survey,
}

impl Mender<'_> {
    pub fn mend(&self, failure: &Failure) -> Option<Mended> {
        let mut cures = Vec::new();
        let mut guesses = failure.slips();
        guesses.extend(failure.mistakes(|letter| self.survey.lacks_label(letter)));
        for _ in 0..MOST_SLIPS {
            let mut further = Vec::new();
            for guess in guesses {
                let parse = self.dialect.parse(&guess.text, failure.mode);
                let next_error = parse.errors.get(failure.index).map(|error| error.span.start);
                if next_error.is_some_and(|next| next <= failure.error().span.start) {
                    continue;
                }
                if (failure.index..failure.parse.errors.len()).contains(&parse.errors.len()) {
                    cures.push((guess, parse));
                } else if guess.kind == Kind::Slip && next_error.is_some() && further.len() < MOST_PARTIAL_GUESSES {
                    further.push((guess.text, parse));
                }
            }
            if cures.iter().any(|(guess, _)| guess.kind < Kind::LastResort) {
                break;
            }
            guesses = further.iter().flat_map(|(text, parse)| Failure { text, parse, ..*failure }.slips()).collect();
        }
        self.choose(failure.text, cures)
    }

    /// The best cure leaves the fewest errors, and then fits the rest of the program best.
    fn choose(&self, old: &[u8], cures: Vec<(Guess, Parse)>) -> Option<Mended> {
        let score =
            |(guess, parse): &(Guess, Parse)| (guess.kind == Kind::LastResort, parse.errors.len(), self.misfits(parse));
        let best = cures.iter().map(score).min()?;
        let mut equals = cures.into_iter().filter(|cure| score(cure) == best);
        let (Guess { text, kind, advice }, parse) = equals.next()?;
        let is_likely = kind < Kind::LastResort;
        let is_certain = is_likely && equals.all(|(other, _)| other.text == text);
        let advice = advice.map_or_else(|| describe(old, &text), str::to_owned);
        Some(Mended { text, parse, advice, is_certain, is_likely })
    }

    /// Counts the signs that a line, though it is BASIC, is not what this program would say.
    fn misfits(&self, parse: &Parse) -> usize {
        let strangers = parse.variables().filter(|&(variable, access, _)| match access {
            Access::Read => !self.survey.sets(variable),
            _ => !self.survey.mentions(variable),
        });
        let lost_jumps = parse.jumps().filter(|jump| {
            !matches!(jump.target, Target::Computed(_)) && self.survey.line_meant(jump.target).is_none()
        });
        let has_idle_if = parse.statements.last().is_some_and(|last| matches!(last.action, Action::If(_)));
        strangers.count() + lost_jumps.count() + 2 * usize::from(has_idle_if)
    }
}

/// Such as "write the digit 0 for the letter O".
fn describe(old: &[u8], new: &[u8]) -> String {
    let name = |text: &[u8]| match *text {
        [b' '] => "a space".to_owned(),
        [b'\t'] => "the tab".to_owned(),
        [digit @ b'0'..=b'9'] => format!("the digit {}", char::from(digit)),
        [letter] if letter.is_ascii_alphabetic() => format!("the letter {}", char::from(letter)),
        [] => "nothing".to_owned(),
        _ if text.iter().all(u8::is_ascii_graphic) => String::from_utf8_lossy(text).into_owned(),
        _ => text.escape_ascii().to_string(),
    };
    let mut changes: Vec<String> = Vec::new();
    for edit in Edit::between(0, old, new) {
        let change = format!("{} in place of {}", name(&edit.text), name(&old[edit.span]));
        if !changes.contains(&change) {
            changes.push(change);
        }
    }
    format!("write {}", changes.join(", and "))
}
