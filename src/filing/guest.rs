//! Reading a call's arguments from the Atom, and answering it.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::Filing;
use crate::machine::addresses::{BRK_VECTOR, COMMAND, OSWRCH};
use crate::machine::{Board, Machine};

pub const CR: u8 = 0x0D;

/// A word to write, and an error number.
pub type Failure = (&'static str, u8);

pub const BAD_SUM: Failure = ("SUM", 6);
pub const BAD_NAME: Failure = ("NAME", 118);
pub const NOT_FOUND: Failure = ("NOT FOUND", 165);
pub const CANNOT_SAVE: Failure = ("CANNOT SAVE", 199);
pub const END_OF_FILE: Failure = ("END OF FILE", 223);

/// Text that is being written through the Atom's own vector, a call for each character.
#[derive(Clone, Serialize, Deserialize)]
pub struct Reply {
    text: VecDeque<u8>,
    error: Option<u8>,
    /// Tells the return from one of those calls from a new command.
    stack_pointer: u8,
}

impl Filing {
    /// Writes the text and then returns from the call.
    pub(super) fn reply(&mut self, machine: &mut Machine, text: Vec<u8>) {
        self.begin_reply(machine, text.into(), None);
    }

    pub(super) fn fail(&mut self, machine: &mut Machine, (word, number): Failure) {
        self.begin_reply(machine, word.bytes().collect(), Some(number));
    }

    fn begin_reply(&mut self, machine: &mut Machine, text: VecDeque<u8>, error: Option<u8>) {
        self.state.reply = Some(Reply { text, error, stack_pointer: machine.cpu.registers.s });
        self.go_on_replying(machine);
    }

    /// Takes the next step of a reply, and says whether there was one to take.
    pub(super) fn go_on_replying(&mut self, machine: &mut Machine) -> bool {
        let mut registers = machine.cpu.registers;
        let Some(mut reply) = self.state.reply.take().filter(|reply| reply.stack_pointer == registers.s) else {
            return false;
        };
        let (pushed, address) = match (reply.text.pop_front(), reply.error) {
            (Some(character), _) => {
                registers.a = character;
                self.state.reply = Some(reply);
                ((COMMAND - 1).to_be_bytes().to_vec(), OSWRCH)
            }
            // As if a BRK had pushed an address whose low byte is the error number.
            (None, Some(number)) => (vec![0, number, registers.status()], machine.board.peek_word(BRK_VECTOR)),
            (None, None) => {
                machine.return_with(registers);
                return true;
            }
        };
        for byte in pushed {
            machine.board.poke(0x100 | u16::from(registers.s), &[byte]);
            registers.s = registers.s.wrapping_sub(1);
        }
        registers.pc = address;
        machine.jump(registers);
        true
    }
}

/// The string at an address, less its CR.
pub fn string_at(board: &Board, address: u16) -> Vec<u8> {
    (0..=255).map(|offset| board.peek(address.wrapping_add(offset))).take_while(|&byte| byte != CR).collect()
}

/// Bytes from page zero, where addresses wrap round.
pub fn zero_page<const N: usize>(board: &Board, start: u8) -> [u8; N] {
    std::array::from_fn(|offset| board.peek(start.wrapping_add(offset as u8).into()))
}
