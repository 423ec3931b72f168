//! Keeps the CPU busy for as long as a memory card takes to move a file.
//!
//! Programs rely on that time: their timers run out in it, and their interrupts are served. No firmware has a routine
//! of the right length, so the CPU is given a loop on its own stack. It is ordinary code, which an interrupt can break
//! into and a saved state holds. It ends by entering the hooked routine again.

use super::call::push_and_jump;
use crate::chips::mos6502::Registers;
use crate::machine::Machine;

const CYCLES_A_BYTE: u64 = 49;
const LOOP_BYTES: u8 = 12;

/// It goes round once for each count in Y and X, the high and low bytes.
fn code(caller: Registers) -> [u8; LOOP_BYTES as usize] {
    let [low, high] = caller.pc.to_le_bytes();
    [
        0x2A, // again: ROL A: with A clear, a carry takes nine turns to come back
        0x90, 0xFD, // BCC again
        0xCA, // DEX
        0xD0, 0xFA, // BNE again
        0x88, // DEY
        0xD0, 0xF7, // BNE again
        0x4C, low, high, // JMP to the routine
    ]
}

/// Starts the loop in place of the routine that the CPU is about to enter, and gives its length in cycles.
///
/// There is none for an empty file, or where the stack has no room.
pub fn begin(bytes: u16, machine: &mut Machine) -> Option<u64> {
    let caller = machine.cpu.registers;
    let below = caller.s.checked_sub(LOOP_BYTES).filter(|_| bytes > 0)?;
    let mut registers = caller;
    (registers.a, registers.x, registers.y) = (0, bytes as u8, bytes.div_ceil(256) as u8);
    registers.set_status(caller.status() | 1);
    let mut pushed = code(caller);
    pushed.reverse();
    push_and_jump(machine, registers, &pushed, 0x101 + u16::from(below));
    Some(u64::from(bytes) * CYCLES_A_BYTE)
}

/// Whether the loop that was begun with these registers is still on the stack. An interrupt may never come back to it.
pub fn is_under_way(caller: Registers, machine: &Machine) -> bool {
    let below = caller.s.wrapping_sub(LOOP_BYTES);
    machine.cpu.registers.s <= below && (1..=LOOP_BYTES).map(|depth| machine.stack_byte(below, depth)).eq(code(caller))
}

/// Whether that loop has just ended.
pub fn is_over(caller: Registers, machine: &Machine) -> bool {
    let now = machine.cpu.registers;
    (now.pc, now.s) == (caller.pc, caller.s.wrapping_sub(LOOP_BYTES)) && is_under_way(caller, machine)
}
