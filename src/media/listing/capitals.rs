//! Puts BASIC that was typed in lower case into capitals. Strings, remarks, labels and lines of data keep their case.

use std::collections::HashSet;

use super::rows::{Line, Report};
use super::shape;
use crate::basic::grammar::{Access, TokenKind};

/// A line as BASIC must have it.
struct Reading {
    text: Vec<u8>,
    /// Whether a keyword was in lower case, where it could hardly be anything else.
    has_small_keyword: bool,
    starts_with_keyword: bool,
    /// Where `text` has a small letter after GOTO or GOSUB.
    jumps: Vec<usize>,
}

impl Reading {
    fn of(text: &[u8], has_label: bool) -> Option<Self> {
        let parse = shape::read(text, has_label)?;
        let has_small_keyword = parse.tokens.iter().any(|token| {
            let (word, rest) = (&text[token.span.clone()], &text[token.span.end..]);
            match token.kind {
                // "remove" and "remember" are more likely words in a line of data.
                TokenKind::Keyword("REM") if rest.first().is_some_and(u8::is_ascii_alphabetic) => false,
                TokenKind::Keyword(_) => word.iter().any(u8::is_ascii_lowercase),
                TokenKind::Mnemonic(_) => {
                    word.iter().all(u8::is_ascii_lowercase) && matches!(rest.trim_ascii(), [b'@' | b'#', ..])
                }
                _ => false,
            }
        });
        let jumps = parse.tokens.iter().filter(|token| matches!(token.kind, TokenKind::Label(_, Access::Read)));
        Some(Self {
            text: parse.in_capitals(text),
            has_small_keyword,
            starts_with_keyword: parse.statements.first().is_some_and(|first| parse.keyword_of(first).is_some()),
            jumps: jumps.map(|token| token.span.start).collect(),
        })
    }
}

/// The two ways to read a line that may begin with a label.
struct Readings {
    unlabelled: Option<Reading>,
    labelled: Option<Reading>,
}

fn outside_strings(text: &[u8]) -> impl Iterator<Item = &u8> {
    text.split(|&byte| byte == b'"').step_by(2).flatten()
}

pub fn repair(lines: &mut [Line], report: &mut Report) {
    let read =
        |line: &Line| Readings { unlabelled: Reading::of(&line.text, false), labelled: Reading::of(&line.text, true) };
    let readings: Vec<Readings> = lines.iter().map(read).collect();
    // Only a listing with a lower-case keyword is repaired. A line that is correct as a label and capitals has none.
    let has_small_keyword = |(line, readings): (&Line, &Readings)| match &readings.labelled {
        Some(reading) if reading.text == line.text => false,
        _ => readings.labelled.iter().chain(&readings.unlabelled).any(|reading| reading.has_small_keyword),
    };
    if !lines.iter().zip(&readings).any(has_small_keyword) {
        return;
    }

    let targets: HashSet<u8> = (readings.iter().flat_map(|both| both.labelled.iter().chain(&both.unlabelled)))
        .flat_map(|reading| reading.jumps.iter().map(|&at| reading.text[at]))
        .collect();
    let sure_labels: HashSet<u8> = (lines.iter().zip(&readings))
        .filter(|(_, both)| both.labelled.is_some() && both.unlabelled.is_none())
        .map(|(line, _)| line.text[0])
        .collect();
    let possible_labels: HashSet<u8> = (lines.iter().zip(&readings))
        .filter(|(_, both)| both.labelled.is_some() || both.unlabelled.is_none())
        .filter_map(|(line, _)| line.text.first().copied())
        .collect();
    let assigned: HashSet<u8> =
        lines.iter().flat_map(|line| line.text.windows(2)).filter(|pair| pair[1] == b'=').map(|pair| pair[0]).collect();
    // `if?a=1` begins with IF and not with the label `i`. Otherwise the letter is a label if some line jumps to
    // it and no other line must have it.
    let has_label = |text: &[u8], labelled: &Reading, unlabelled: &Reading| {
        let is_jumped_to = targets.contains(&text[0]) && !sure_labels.contains(&text[0]);
        match (labelled.starts_with_keyword, unlabelled.starts_with_keyword) {
            _ if text.get(1).is_some_and(u8::is_ascii_uppercase) => true,
            (false, true) => false,
            (false, false) if text.get(1) == text.first() && text.get(2) != Some(&b'=') => false,
            _ => is_jumped_to,
        }
    };
    for (line, readings) in lines.iter_mut().zip(readings) {
        let mut reading = match (readings.labelled, readings.unlabelled) {
            (Some(labelled), Some(unlabelled)) if has_label(&line.text, &labelled, &unlabelled) => {
                // Whoever types the rest of a line in capitals means its small first letter as a label.
                if !outside_strings(&line.text).any(u8::is_ascii_uppercase) {
                    let letter = char::from(line.text[0]);
                    let advice = "if it is not one, type a capital";
                    report.line(line, format_args!("took the first '{letter}' for a label; {advice}"));
                }
                labelled
            }
            (_, Some(reading)) | (Some(reading), None) => reading,
            (None, None) => {
                if outside_strings(&line.text).skip(1).any(u8::is_ascii_lowercase) {
                    report.line(line, "left in lower case, since it does not read as BASIC");
                }
                continue;
            }
        };
        // With no such label, the letter is a variable that holds a line number.
        for &at in &reading.jumps {
            if assigned.contains(&reading.text[at]) && !possible_labels.contains(&reading.text[at]) {
                reading.text[at].make_ascii_uppercase();
            }
        }
        if reading.text != line.text {
            line.text = reading.text;
            report.line(line, "put lower-case BASIC in capitals");
        }
    }
}
