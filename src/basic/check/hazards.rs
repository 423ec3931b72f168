//! Warnings about statements that are good BASIC, but need something that no path to them supplies.

use std::collections::BTreeSet;

use super::fault::Fault;
use super::flow::{Exit, Path, State};
use super::line::CheckedLine;
use super::silent_slips::misread_command;
use super::survey::Survey;
use crate::basic::entry_points::{is_fixed, is_in_firmware};
use crate::basic::grammar::{Access, Action, Mode, StarCommand, Statement, TokenKind, Variable};
use crate::basic::utility_roms::UtilityRom;

/// The faults of the statements that can be reached. Each that would recur is given at its first place only.
pub fn hazards(lines: &[CheckedLine], paths: &[Option<Path>], survey: &Survey) -> Vec<Fault> {
    let in_use = rom_statements(lines);
    let mut faults = Vec::new();
    let mut said = BTreeSet::new();
    for (index, (line, path)) in lines.iter().zip(paths).enumerate() {
        let states = path.iter().flat_map(|path| &path.states);
        for (statement, &state) in line.parse.statements.iter().zip(states) {
            faults.extend(unmatched(index, statement, state));
            let is_file = statement.action == Action::Command(StarCommand::File);
            if let Some(fault) = is_file.then(|| misread_command(index, line, statement)).flatten() {
                faults.push(fault);
                continue;
            }
            let wants =
                [lacking(index, line, statement, state, &in_use), unset_address(index, line, statement, survey)];
            let wants = wants.into_iter().flatten().chain(arrays_with_no_dim(index, line, statement, state));
            faults.extend(wants.filter(|fault| said.insert(fault.message.clone())));
        }
    }
    faults
        .extend(lines.last().zip(paths.last()).and_then(|(line, path)| no_end(lines.len() - 1, line, path.as_ref()?)));
    faults
}

/// The keywords of the utility ROMs' statements that can be reached.
pub fn rom_statements(lines: &[CheckedLine]) -> Vec<&'static str> {
    let keywords = lines.iter().flat_map(|line| line.reached().filter_map(|statement| rom_keyword(line, statement)));
    keywords.collect::<BTreeSet<_>>().into_iter().collect()
}

fn rom_keyword(line: &CheckedLine, statement: &Statement) -> Option<&'static str> {
    let keyword = (statement.action == Action::Extension).then(|| line.parse.keyword_of(statement))??;
    UtilityRom::ALL.iter().any(|rom| rom.statements().contains(&keyword)).then_some(keyword)
}

fn unmatched(index: usize, statement: &Statement, state: State) -> Option<Fault> {
    let (number, message) = match statement.action {
        Action::Next(_) if state.open_fors == 0 => (230, "NEXT has no FOR that is still open".to_owned()),
        Action::Next(Some(counter)) if !state.has_counted_with(counter) => {
            (230, format!("NEXT {counter} has no FOR {counter}"))
        }
        Action::Until(_) if state.open_dos == 0 => (198, "UNTIL has no DO that is still open".to_owned()),
        Action::Return if !state.is_in_subroutine => (31, "RETURN is reached with no GOSUB".to_owned()),
        Action::Return if state.has_fallen_in => {
            (31, "the program can run on into this subroutine with no GOSUB: is an END missing before it?".to_owned())
        }
        _ => return None,
    };
    Some(Fault::warning(index, statement.span.clone(), number, message))
}

/// What a statement needs of the machine.
fn lacking(index: usize, line: &CheckedLine, statement: &Statement, state: State, in_use: &[&str]) -> Option<Fault> {
    let (number, message) = match statement.action {
        Action::Plot if !state.can_plot => (None, "PLOT or DRAW with no CLEAR before it can crash the Atom".to_owned()),
        Action::Link(address) | Action::Call(address) => {
            let address = address.address().filter(|&address| is_in_firmware(address) && !is_fixed(address))?;
            (
                None,
                format!(
                    "#{address:04X} is a routine of Acorn's ROMs that the built-in firmware lacks; it needs --rom-dir"
                ),
            )
        }
        Action::Command(StarCommand::DiscOrCard(name)) => (Some(48), format!("*{name} needs a disc or a card")),
        Action::Command(StarCommand::File) => {
            (Some(48), "this is no * command, so it works only if there is a file of that name to run".to_owned())
        }
        Action::Extension => {
            let keyword = rom_keyword(line, statement)?;
            let roms: Vec<String> = UtilityRom::likeliest(keyword, in_use).iter().map(ToString::to_string).collect();
            (Some(94), format!("{keyword} is not in Atom BASIC: it needs the utility ROM {}", roms.join(" or ")))
        }
        _ => return None,
    };
    Some(Fault::warning(index, statement.span.clone(), number, message))
}

fn arrays_with_no_dim(
    index: usize,
    line: &CheckedLine,
    statement: &Statement,
    state: State,
) -> impl Iterator<Item = Fault> {
    let is_dim = matches!(statement.action, Action::Dim(_));
    line.parse.tokens_in(&statement.span).iter().filter_map(move |token| match token.kind {
        TokenKind::Variable(array, _) if array.is_array && !is_dim && !state.has_dimensioned(array) => {
            let (number, keyword) = if array.is_real { (None, "FDIM") } else { (Some(134), "DIM") };
            Some(Fault::warning(index, token.span.clone(), number, format!("the array {array} has had no {keyword}")))
        }
        _ => None,
    })
}

/// `$A="X"`, `INPUT $A` and `A?1=0` store wherever A happens to point.
fn unset_address(index: usize, line: &CheckedLine, statement: &Statement, survey: &Survey) -> Option<Fault> {
    let tokens = line.parse.tokens_in(&statement.span);
    let is_dollar = |at: usize| line.text[tokens[at].span.clone()] == *b"$";
    let address = match statement.action {
        Action::Poke { .. } => tokens.first(),
        _ if line.parse.keyword_of(statement) == Some("INPUT") => {
            tokens.get(1 + (0..tokens.len()).find(|&at| is_dollar(at))?)
        }
        _ => tokens.get(1).filter(|_| is_dollar(0)),
    }?;
    let TokenKind::Variable(variable @ Variable { is_array: false, .. }, Access::Read) = address.kind else {
        return None;
    };
    let message = || format!("{variable} has had no DIM and is never set, so this stores at an unknown address");
    (!survey.sets(variable)).then(|| Fault::warning(index, address.span.clone(), None, message()))
}

fn no_end(index: usize, line: &CheckedLine, path: &Path) -> Option<Fault> {
    let has_exit = |wanted| path.exits.iter().any(|&(exit, _)| exit == wanted);
    let last = line.parse.statements.last().map(|statement| &statement.action);
    let message = match last {
        Some(Action::Faulty | Action::Extension) => return None,
        _ if has_exit(Exit::NextLine) => "the program runs off its end: it must finish with END",
        Some(Action::Link(_)) if has_exit(Exit::PerhapsNextLine) => {
            "if the machine code returns, the program runs off its end"
        }
        _ => return None,
    };
    let fault = Fault::warning(index, line.text.len()..line.text.len(), 94, message);
    // After these, an END on the same line would not always be obeyed.
    let hides_rest =
        |statement: &Statement| matches!(statement.action, Action::If(_) | Action::Remark | Action::Command(_));
    // A line with an error may have lost its end, or have a quote still open.
    if line.parse.statements.iter().any(hides_rest) || line.parse.mode == Mode::Assembler || !line.faults.is_empty() {
        return Some(fault);
    }
    Some(match path.states.last() {
        Some(state) if state.is_in_subroutine => fault.suggesting(b";RETURN", "add RETURN, or END", false),
        _ => fault.suggesting(b";END", "add END", false),
    })
}
