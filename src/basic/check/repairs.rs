//! Finds the likeliest repair of an error, by parsing each guess at what the line was meant to say.

use super::causes::foreign_word;
use super::dialect::Dialect;
use super::fault::{Edit, describe};
use super::guesses::{FaultyLine, Guess, Kind};
use super::oddities::oddities;
use super::survey::Survey;
use crate::basic::grammar::{Access, Action, Parse, Span, StarCommand, Statement, Target, TokenKind};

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

/// A guess that does away with the error.
struct Cure {
    guess: Guess,
    parse: Parse,
    /// How many errors it leaves, and how many signs that it is not what this program would say.
    flaws: (usize, usize),
    /// Whether it makes the line read a variable that nothing sets, or turns much of it inside out.
    is_doubtful: bool,
    /// A second = more often begins a new statement than stands for a minus sign.
    writes_minus: bool,
}

impl Mender<'_> {
    pub fn mend(&self, faulty: &FaultyLine) -> Option<Mended> {
        if foreign_word(faulty).is_some() {
            return None;
        }
        let mut cures = Vec::new();
        let mut guesses = faulty.slips();
        guesses.extend(faulty.mistakes(|letter| self.survey.lacks_label(letter)));
        // A guess that only takes BASIC further is built on in the next round, since a statement may have several slips.
        for _ in 0..MOST_SLIPS {
            let mut further = Vec::new();
            for guess in guesses {
                let parse = self.dialect.parse(&guess.text, faulty.mode);
                let next_error = parse.errors.get(faulty.index).map(|error| error.span.start);
                if next_error.is_some_and(|next| next <= faulty.error().span.start) {
                    continue;
                }
                let has_fewer_errors = (faulty.index..faulty.parse.errors.len()).contains(&parse.errors.len());
                if has_fewer_errors {
                    cures.extend(self.judge(faulty, guess, parse));
                } else if guess.kind == Kind::Slip && next_error.is_some() && further.len() < MOST_PARTIAL_GUESSES {
                    further.push((guess.text, parse));
                }
            }
            if cures.iter().any(|cure| cure.guess.kind < Kind::LastResort) {
                break;
            }
            guesses = further.iter().flat_map(|(text, parse)| FaultyLine { text, parse, ..*faulty }.slips()).collect();
        }
        choose(faulty, cures)
    }

    /// Refuses a change that only hides the error, or that leads to something that nobody would write.
    fn judge(&self, faulty: &FaultyLine, guess: Guess, parse: Parse) -> Option<Cure> {
        let changes = Edit::between(0, faulty.text, &guess.text);
        let is_changed = |span: &Span| {
            changes
                .iter()
                .any(|change| change.span.start < span.end && span.start < change.span.start + change.text.len().max(1))
        };
        // A utility ROM's arguments are not read, nor is the assembler's comment, so anything would pass there.
        let is_hiding = |statement: &Statement| match (&statement.action, parse.tokens_in(&statement.span)) {
            (Action::Extension, [keyword]) if guess.text[keyword.span.end - 1] != b'.' => {
                is_changed(&(keyword.span.end..statement.span.end))
            }
            (Action::Extension | Action::Command(StarCommand::File), _) => is_changed(&statement.span),
            (Action::Faulty, _) => statement.span.start <= faulty.error().span.start && is_changed(&statement.span),
            (_, [.., last]) if last.kind == TokenKind::Comment && guess.advice.is_none() => {
                is_changed(&statement.span)
                    && last.span.end > faulty.error().span.start
                    && parse.keyword_of(statement).is_none()
            }
            _ => false,
        };
        // An apostrophe belongs in a string only inside a word.
        let is_in_string =
            |at: usize| parse.tokens.iter().any(|token| token.kind == TokenKind::String && token.span.contains(&at));
        let is_in_word =
            |at: usize| [at - 1, at + 1].iter().all(|&at| guess.text.get(at).is_some_and(u8::is_ascii_alphabetic));
        let is_stray =
            |change: &Edit| change.text == b"'" && is_in_string(change.span.start) && !is_in_word(change.span.start);
        let oddities = oddities(&guess.text, &parse);
        let writes = |symbols: &[u8]| {
            changes.iter().filter(|change| change.text.iter().any(|byte| symbols.contains(byte))).count()
        };
        let is_far_fetched = guess.kind < Kind::Omission && oddities.iter().any(is_changed) || writes(b"\"'") > 2;
        if is_far_fetched || changes.iter().any(is_stray) || parse.statements.iter().any(is_hiding) {
            return None;
        }
        let reads_unset = parse.variables().any(|(variable, access, span)| {
            access == Access::Read && !self.survey.sets(variable) && guess.advice.is_none() && is_changed(span)
        });
        let is_doubtful = reads_unset || writes(b"'") > 0 && changes.len() > 1;
        let (signs, writes_minus) = (oddities.len() + self.misfits(&parse), writes(b"-") > 0);
        Some(Cure { flaws: (parse.errors.len(), signs), guess, parse, is_doubtful, writes_minus })
    }

    /// Counts the names in a line that the rest of the program does not know.
    fn misfits(&self, parse: &Parse) -> usize {
        let strangers = parse.variables().filter(|&(variable, access, _)| match access {
            Access::Read => !self.survey.sets(variable),
            _ => !self.survey.sets(variable) && !self.survey.reads(variable),
        });
        let lost_jumps = parse.jumps().filter(|jump| {
            !matches!(jump.target, Target::Computed(_)) && self.survey.line_meant(jump.target).is_none()
        });
        let has_idle_if = parse.statements.last().is_some_and(|last| matches!(last.action, Action::If(_)));
        strangers.count() + lost_jumps.count() + 2 * usize::from(has_idle_if)
    }
}

/// The best cure has the fewest flaws. It is certain if no other is as good.
fn choose(faulty: &FaultyLine, mut cures: Vec<Cure>) -> Option<Mended> {
    let is_likely = |cure: &Cure| cure.guess.kind < Kind::LastResort;
    // Text after an open quote is likelier to be text than to be values after a misread apostrophe.
    let closes = |cure: &Cure| cure.guess.kind == Kind::Omission && faulty.error().span.len() > 1;
    let rank = |cure: &Cure| (!is_likely(cure), cure.flaws, !closes(cure), cure.writes_minus);
    let best = cures.remove((0..cures.len()).min_by_key(|&index| rank(&cures[index]))?);
    let is_rival = |other: &Cure| is_likely(other) && other.flaws <= best.flaws && other.guess.text != best.guess.text;
    let is_certain = best.guess.kind < Kind::Omission && !best.is_doubtful && !cures.iter().any(is_rival);
    let advice = best.guess.advice.map_or_else(|| describe(faulty.text, &best.guess.text), str::to_owned);
    Some(Mended { is_likely: is_likely(&best), text: best.guess.text, parse: best.parse, advice, is_certain })
}
