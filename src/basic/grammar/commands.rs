//! Star commands, which take the rest of the line, semicolons and all. The cassette system's are in `roms/os/commands.s`.

use super::parser::{Parser, Result};
use super::problems::Problem;
use super::tree::{Action, StarCommand, TokenKind};
use crate::basic::CR;
use crate::basic::keywords::STAR_COMMANDS;

/// What the DOS and the card ROM add. They take names without quotes too, and any other word as a file to run.
const DISC_AND_CARD_COMMANDS: [&str; 24] = [
    "DIR", "INFO", "DELETE", "LOCK", "UNLOCK", "SET", "DRIVE", "TITLE", "USE", "EXEC", "SHUT", "GO", "SPOOL", "VDU",
    "CWD", "HELP", "MKDIR", "REN", "RMDIR", "CFG", "PBD", "PBV", "FATINFO", "CRC",
];

impl Parser<'_> {
    /// What follows the star.
    pub fn star_command(&mut self) -> Result<Action> {
        let command = self.command_name();
        let start = self.at;
        let result = command.and_then(|command| self.command_arguments(command).map(|()| Action::Command(command)));
        // The arguments are one token, which keeps the case of a name.
        self.parse.tokens.retain(|token| token.span.start < start);
        self.at = start;
        self.take(self.text.len() - start, TokenKind::String);
        result
    }

    fn command_name(&mut self) -> Result<StarCommand> {
        // A full stop alone is short for the first command.
        let cassette = if self.peek() == b'.' { Some((STAR_COMMANDS[0], 1)) } else { self.find(&STAR_COMMANDS) };
        let cassette = cassette.map(|(name, length)| match name {
            // Only a disc or card takes a drive or a pattern.
            "CAT" if !self.text[self.at + length..].trim_ascii().is_empty() => (StarCommand::DiscOrCard(name), length),
            _ => (StarCommand::Cassette(name), length),
        });
        let other = self.find(&DISC_AND_CARD_COMMANDS).map(|(name, length)| (StarCommand::DiscOrCard(name), length));
        // `*MONITOR` is a file, and not `*MON`.
        let is_whole = |length: usize| self.ahead(length - 1) == b'.' || !self.ahead(length).is_ascii_alphabetic();
        match cassette.into_iter().chain(other).find(|&(_, length)| is_whole(length)) {
            Some((command, length)) => {
                self.take(length, TokenKind::Command(command));
                Ok(command)
            }
            None if self.peek().is_ascii_alphanumeric() => Ok(StarCommand::File),
            None => self.fail(Problem::UnknownCommand),
        }
    }

    fn command_arguments(&mut self, command: StarCommand) -> Result {
        let addresses = match command {
            StarCommand::Cassette("LOAD" | "RUN" | "FLOAD") => 0..=1,
            StarCommand::Cassette("SAVE") => 2..=3,
            StarCommand::DiscOrCard(_) | StarCommand::File => return Ok(()),
            StarCommand::Cassette("DOS") if self.ahead(0) != CR => return self.fail(Problem::UnknownCommand),
            StarCommand::Cassette(_) => {
                return if self.peek() == CR { Ok(()) } else { self.fail(Problem::BadArguments) };
            }
        };
        // Without quotes, the first word is a name to a disc or card, and an address to the cassette system.
        let is_quoted = self.quoted(Problem::BadArguments)?;
        let bare_name = if is_quoted { 0 } else { self.run_length(0, |byte| !b" \"\r".contains(&byte)) };
        self.at += bare_name;
        let mut count = 0;
        // As on the original, the seven characters between 9 and A pass for digits.
        while count < *addresses.end() && matches!(self.peek(), b'0'..=b'F') {
            self.at += self.run_length(0, |byte| matches!(byte, b'0'..=b'F'));
            count += 1;
        }
        let has_enough = count + usize::from(bare_name > 0) >= *addresses.start();
        if has_enough && self.peek() == CR { Ok(()) } else { self.fail(Problem::BadArguments) }
    }
}
