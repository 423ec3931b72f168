//! Presses keys for a program that it knows nothing about.

use atom::emulator::{Emulator, Joystick, Key, Keystroke};

use crate::random::Random;

/// A letter is a number to INPUT too, as it names a variable.
const CHOICES: &str = "1 1 2 2 3 5 10 Y Y N";
const WORDS: &str = "ATOM ACORN NORTH YES";
/// A question wants an address if it has one of the first words, or if its last line is one of the second.
const ABOUT_ADDRESSES: [&str; 3] = ["ADDRESS", "ADRES", "ASSEMBLE"];
const ENDS_OF_A_RANGE: [&str; 2] = ["FROM?", "TO?"];
/// Three rows of the screen.
const LONGEST_QUESTION: usize = 96;
/// RAM that few programs use. Each address is a page above the last, so that two of them make a range.
const FREE_RAM: u32 = 0x5000;
const FREE_PAGES: u32 = 0x20;
const SINGLE_KEYS: &str = "    \n\n\n1123YYN";
const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
const USUAL_KEYS: &str = "SPACE SPACE SPACE RETURN RETURN SHIFT CTRL REPT 0 1 1 2 S Y";

/// What any other question is answered with. The wrong kind can stop a sound program, or be refused for ever.
#[derive(Clone, Copy)]
pub enum Replies {
    /// As for a menu, or for yes or no.
    Choices,
    /// Words, and numbers of two digits, such as a size or a square of a board.
    Longer,
    /// From 1 to 5, which few questions refuse and which are safe to divide by.
    SmallNumbers,
}

pub struct Hands {
    random: Random,
    replies: Replies,
    /// The end of what has been written since the last reply.
    question: Vec<u8>,
    addresses_given: u32,
    is_key_due: bool,
}

impl Hands {
    pub fn new(seed: u64, replies: Replies) -> Self {
        Self { random: Random::new(seed), replies, question: Vec::new(), addresses_given: 0, is_key_due: false }
    }

    pub fn read(&mut self, output: &[u8]) {
        self.question.extend(output);
        self.question.drain(..self.question.len().saturating_sub(LONGEST_QUESTION));
    }

    /// Answers a program that waits for a key: with a line if it has just asked, as INPUT does. For one that scans the
    /// keyboard, a key or a switch of the joystick is down for every other turn.
    pub fn take_turn(&mut self, atom: &mut Emulator) {
        atom.release_all();
        self.is_key_due ^= true;
        if atom.is_idle() && self.question.ends_with(b"?") {
            atom.paste(&(self.reply() + "\n"));
        } else if atom.is_idle() {
            let keys = if self.random.percent(25) { LETTERS } else { SINGLE_KEYS };
            let character = self.random.character(keys);
            atom.paste(&character.to_string());
            self.question.clear();
            // A finger is still on the key when the read returns, and some programs scan for it then.
            if let Some(stroke) = Keystroke::from_char(character) {
                atom.hold(stroke.key);
            }
        } else if self.is_key_due && self.random.percent(20) {
            let chosen = self.random.below(5);
            let [up, down, left, right, fire] = [0, 1, 2, 3, 4].map(|switch| switch == chosen);
            atom.set_joystick(Joystick { up, down, left, right, fire });
        } else if self.is_key_due {
            let keys: Vec<_> = Key::all().filter(|key| ![Key::ESC, Key::LOCK].contains(key)).collect();
            let usual = Key::named(self.random.word(USUAL_KEYS)).filter(|_| self.random.percent(60));
            atom.hold(usual.unwrap_or_else(|| self.random.pick(&keys)));
        }
    }

    fn reply(&mut self) -> String {
        let question = String::from_utf8_lossy(&std::mem::take(&mut self.question)).to_uppercase();
        let wants_address = ABOUT_ADDRESSES.iter().any(|word| question.contains(word))
            || question.lines().last().is_some_and(|line| ENDS_OF_A_RANGE.contains(&line.trim()));
        match self.replies {
            _ if wants_address => {
                self.addresses_given += 1;
                format!("#{:X}", FREE_RAM + self.addresses_given % FREE_PAGES * 0x100)
            }
            Replies::Longer if self.random.percent(25) => self.random.word(WORDS).into(),
            Replies::Longer if self.random.percent(70) => self.random.between(10, 99).to_string(),
            Replies::Longer => self.random.between(3, 9).to_string(),
            Replies::SmallNumbers => self.random.between(1, 5).to_string(),
            Replies::Choices if self.random.percent(15) => self.random.character(LETTERS).into(),
            Replies::Choices => self.random.word(CHOICES).into(),
        }
    }
}
