//! Puts BASIC that was typed in lower case into capitals. Strings, remarks, labels and lines of data keep their case.

use std::collections::HashSet;

use super::syntax::{self, Reading};
use super::{Line, Report};

/// The two ways to read a line that may begin with a label.
struct Readings {
    unlabelled: Option<Reading>,
    labelled: Option<Reading>,
}

pub(super) fn repair(lines: &mut [Line], report: &mut Report) {
    let read = |line: &Line| Readings {
        unlabelled: syntax::read(&line.text),
        labelled: syntax::without_label(&line.text).and_then(syntax::read),
    };
    let readings: Vec<Readings> = lines.iter().map(read).collect();
    // A line that is right as it stands, with a label, proves nothing however else it could be read.
    let is_proof = |(line, readings): (&Line, &Readings)| match &readings.labelled {
        Some(reading) if reading.text == line.text[1..] => false,
        _ => readings.labelled.iter().chain(&readings.unlabelled).any(|reading| reading.has_small_keyword),
    };
    if !lines.iter().zip(&readings).any(is_proof) {
        return;
    }

    let targets: HashSet<u8> = (readings.iter().flat_map(|both| both.labelled.iter().chain(&both.unlabelled)))
        .flat_map(|reading| reading.jumps.iter().map(|&at| reading.text[at]))
        .collect();
    let first_letters: HashSet<u8> = lines.iter().filter_map(|line| line.text.first().copied()).collect();
    for (line, readings) in lines.iter_mut().zip(readings) {
        let (label_length, mut reading) = match (readings.labelled, readings.unlabelled) {
            (Some(labelled), Some(_)) if targets.contains(&line.text[0]) => (1, labelled),
            (_, Some(unlabelled)) => (0, unlabelled),
            (Some(labelled), None) => (1, labelled),
            (None, None) => {
                if line.text.split(|&byte| byte == b'"').step_by(2).flatten().skip(1).any(u8::is_ascii_lowercase) {
                    report.line(line, "left in lower case, since it does not read as BASIC");
                }
                continue;
            }
        };
        // With no such label, the letter is a variable that holds a line number.
        for &at in &reading.jumps {
            if reading.has_small_keyword && !first_letters.contains(&reading.text[at]) {
                reading.text[at].make_ascii_uppercase();
            }
        }
        if reading.text != line.text[label_length..] {
            line.text[label_length..].copy_from_slice(&reading.text);
            report.line(line, "put lower-case BASIC in capitals");
        }
    }
}
