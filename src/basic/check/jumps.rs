//! A line's jumps, and what would make one fail: a target that is missing, or line numbers out of order.

use super::fault::Fault;
use super::line::{CheckedLine, readable};
use super::survey::Survey;
use crate::basic::addresses::{ERROR_HANDLER, TEXT_PAGE};
use crate::basic::grammar::{self, Jump, Mode, Span, Statement, Target, TokenKind, Variable};

/// The statements of a line up to any that selects another text page, after which a jump is into another program.
pub fn own_statements(line: &CheckedLine) -> &[Statement] {
    line.parse.statements.split(|statement| statement.action.stores_at(TEXT_PAGE)).next().unwrap_or_default()
}

/// The jumps that a line makes within its own program.
///
/// A program traps errors by pointing BASIC at a string such as `"GOTO 100"`, so in one that does, those count too.
pub fn jumps(line: &CheckedLine, survey: &Survey) -> Vec<Jump> {
    let mut jumps = Vec::new();
    for statement in own_statements(line).iter().filter(|_| line.is_basic()) {
        if let Some(jump) = statement.action.jump() {
            jumps.push(jump.clone());
        } else if let [first, .., last] = line.parse.tokens_in(&statement.span)
            && line.text[first.span.start] == b'$'
            && last.kind == TokenKind::String
            && survey.pokes(ERROR_HANDLER)
        {
            jumps.extend(jumps_in_string(&line.text, &last.span));
        }
    }
    jumps
}

fn jumps_in_string(text: &[u8], string: &Span) -> Vec<Jump> {
    // Spaces stand for all that is not the string's contents, and so the offsets are those of the line.
    let mut contents = vec![b' '; string.start + 1];
    for &byte in text.get(string.start + 1..string.end - 1).unwrap_or_default() {
        let is_second_quote = byte == b'"' && contents.last() == Some(&b'"');
        contents.push(if is_second_quote { b' ' } else { byte });
    }
    let parse = grammar::parse(&contents, Mode::Basic);
    parse.jumps().filter(|_| parse.errors.is_empty()).cloned().collect()
}

/// What would stop each jump of a line, with the offset of its statement.
pub fn lost_jumps(lines: &[CheckedLine], index: usize, survey: &Survey) -> Vec<(usize, Fault)> {
    let statements = own_statements(&lines[index]).iter().filter(|statement| lines[index].is_as_written(statement));
    let fault =
        |statement: &Statement| Some((statement.span.start, lost(lines, index, statement.action.jump()?, survey)?));
    statements.filter_map(fault).collect()
}

fn lost(lines: &[CheckedLine], index: usize, jump: &Jump, survey: &Survey) -> Option<Fault> {
    let error = |number, message: String| Fault::error(index, jump.span.clone(), number, message);
    // In a program that changes its text page, the line may be in another.
    let missing = |number, what: String| {
        if survey.pokes(TEXT_PAGE) {
            Fault::warning(index, jump.span.clone(), number, format!("there is no {what}, unless in another text page"))
        } else {
            error(number, format!("there is no {what}"))
        }
    };
    let target = survey.line_meant(jump.target).map(|target| (target, &lines[target]));
    Some(match (jump.target, target) {
        (Target::Label(letter), None) => missing(157, format!("line with the label {}", char::from(letter))),
        (Target::Line(number), None) => missing(127, format!("line {number}")),
        (Target::Line(number), Some((target, _))) if survey.search_stops_at(number) != target => {
            let higher = lines[survey.search_stops_at(number)].number;
            error(127, format!("line {number} cannot be found, since line {higher} comes before it"))
        }
        (Target::Line(number), Some((_, line))) if line.parse.label().is_some() => {
            let label = line.parse.label()?;
            let fault = error(94, format!("line {number} has a label, so a jump must name that and not its number"));
            let is_its_own = survey.line_meant(Target::Label(label)) == survey.line_meant(jump.target);
            fault.suggesting(&[label], "jump to the label", is_its_own)
        }
        (_, Some((_, line))) if line.mode == Mode::Assembler => {
            let number = grammar::parse(readable(&line.text), Mode::Basic).errors.first()?.problem.number()?;
            error(number, format!("line {} is assembler, and a jump always arrives in BASIC", line.number))
        }
        (Target::Computed(_), _) => {
            let label = label_in_capitals(&lines[index], jump, survey)?;
            let message = format!(
                "{} is a variable that is never set; a label is a small letter",
                char::from(label).to_ascii_uppercase()
            );
            error(127, message).suggesting(&[label], "jump to the label", true)
        }
        _ => return None,
    })
}

/// The label that is meant by a jump such as `GOSUB G`, if G is never set and the label is there.
fn label_in_capitals(line: &CheckedLine, jump: &Jump, survey: &Survey) -> Option<u8> {
    let [token] = line.parse.tokens_in(&jump.span) else { return None };
    let TokenKind::Variable(variable @ Variable { is_real: false, name: 1.., .. }, _) = token.kind else { return None };
    let label = b'a' + variable.name - 1;
    (!survey.sets(variable) && survey.line_meant(Target::Label(label)).is_some()).then_some(label)
}

/// A listing may hold what could not be typed: the Atom would sort the lines, and keep the last of each number.
pub fn disorder(lines: &[CheckedLine], survey: &Survey) -> impl Iterator<Item = Fault> {
    (1..).zip(lines.windows(2)).filter_map(|(index, pair)| {
        let message = match (pair[0].number, pair[1].number) {
            // Many programs give the number 0 to lines that they never jump to.
            (_, 0) => return None,
            (_, number) if survey.line_meant(Target::Line(number)) != Some(index) => {
                format!("an earlier line is numbered {number} too: delete one, or mend its number")
            }
            (previous, number) if previous > number => format!("the number is out of order, after {previous}"),
            _ => return None,
        };
        Some(Fault::warning(index, 0..0, None, message))
    })
}
