//! The assembler and the disassembler, against each other and the CPU.

use atom::chips::mos6502::{OPCODES, Opcode};
use atom::debug::engine::{Debugger, Error, Instruction, Keyboard, Symbols, assemble};
use atom::emulator::{Emulator, Registers};

const HERE: u16 = 0x3000;

fn bytes_of(atom: &Emulator, text: &str) -> Result<Vec<u8>, Error> {
    let debugger = Debugger::new(None, Keyboard::Unattended);
    assemble(text, HERE, |text| debugger.inspect(atom).evaluate_text(text))
}

#[test]
fn what_is_disassembled_assembles_to_the_same_instruction() {
    let mut atom = Emulator::default();
    for (opcode, &Opcode { mnemonic, mode }) in (0..=u8::MAX).zip(OPCODES.iter()) {
        for operand in [[0x00, 0x00], [0x80, 0x00], [0x7F, 0xFF]] {
            let bytes = &[opcode, operand[0], operand[1]][..mode.length().into()];
            atom.poke(HERE, bytes);
            let text = Instruction::at(&atom, HERE).text(&Symbols::default());
            let again = bytes_of(&atom, &text).unwrap();
            let Opcode { mnemonic: name, mode: same_mode } = OPCODES[usize::from(again[0])];
            assert!(name.eq_ignore_ascii_case(mnemonic) && same_mode == mode && again[1..] == bytes[1..], "{text}");
            assert!(again[0] == opcode || mnemonic.to_lowercase() == mnemonic, "{text}");
        }
    }
}

/// The lengths of the addressing modes are checked against the CPU, which has its own bus vectors.
#[test]
fn each_instruction_is_as_long_as_the_cpu_takes_it_to_be() {
    for (opcode, &Opcode { mnemonic, mode }) in (0..=u8::MAX).zip(OPCODES.iter()) {
        if !["BRK", "JMP", "JSR", "RTI", "RTS", "jam"].contains(&mnemonic) {
            let mut atom = Emulator::default();
            atom.poke(HERE, &[opcode, 0, 0]);
            atom.set_registers(Registers { pc: HERE, ..atom.registers() });
            atom.run_by_cycles(10, |atom, _| atom.machine().cpu.is_at_instruction());
            assert_eq!(atom.registers().pc, HERE + mode.length(), "{opcode:02X}");
        }
    }
}

#[test]
fn a_mistake_is_named() {
    let atom = Emulator::default();
    for (text, cause) in [
        ("LDZ 1", "mnemonic"),
        ("é€", "mnemonic"),
        ("STA @1", "does not take"),
        ("LDA", "does not take"),
        ("STX #1234,Y", "does not take"),
        ("LDA @256", "byte"),
        ("LDA (#100),Y", "byte"),
        ("BNE #3082", "too far"),
    ] {
        assert!(bytes_of(&atom, text).unwrap_err().to_string().contains(cause), "{text}");
    }
}
