//! The one opcode table, for the CPU, the assembler and the disassembler.

#[allow(clippy::wildcard_imports, reason = "the table uses every operation")]
use super::alu::*;
use super::bus::Bus;
use super::execution::Mode::{
    Absolute as Abs, AbsoluteX as AbsX, AbsoluteY as AbsY, Accumulator as Acc, Immediate as Imm, Implied as Imp,
    Indirect as Ind, IndirectX as IndX, IndirectY as IndY, Relative as Rel, ZeroPage as Zp, ZeroPageX as ZpX,
    ZeroPageY as ZpY,
};
use super::execution::{Execution, Mode};
use super::registers::{DECIMAL, INTERRUPT_DISABLE, OVERFLOW};

// The opcodes by which a debugger follows the stack.
pub const BRK: u8 = 0x00;
pub const JSR: u8 = 0x20;
pub const TXS: u8 = 0x9A;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opcode {
    /// In lower case if the opcode is undocumented.
    pub mnemonic: &'static str,
    pub mode: Mode,
}

/// Makes [`OPCODES`] and `obey` from rows of a mnemonic, what it does, and its opcode in each mode.
///
/// The compiler checks that each of the 256 opcodes comes once.
macro_rules! instructions {
    (|$cpu:ident, $mode:ident, $r:ident| $($mnemonic:ident $action:expr => $($opcode:literal $of:ident),+;)+) => {
        pub static OPCODES: [Opcode; 256] = {
            let mut table = [Opcode { mnemonic: "", mode: Imp }; 256];
            $($(table[$opcode] = Opcode { mnemonic: stringify!($mnemonic), mode: $of };)+)+
            table
        };

        /// Fetches an instruction and obeys it. If the bus declines it, only PC has changed.
        #[inline(always)]
        pub fn obey($cpu: &mut Execution<'_, impl Bus>) -> Option<()> {
            match $cpu.read_near($cpu.pc) {
                $($($opcode => {
                    $cpu.pc = $cpu.pc.wrapping_add(1);
                    #[allow(unused_variables, reason = "not every instruction needs them")]
                    let ($mode, $r) = ($of, &*$cpu.registers);
                    $action;
                    // Here in each arm, the compiler can settle this test.
                    if std::mem::take(&mut $cpu.has_moved_stack) {
                        $cpu.bus.stack_moved($cpu.registers.s);
                    }
                })+)+
            }
            Some(())
        }
    };
}

instructions! { |cpu, mode, r|
    LDA cpu.load(mode, lda)?  => 0xA9 Imm, 0xA5 Zp, 0xB5 ZpX, 0xAD Abs, 0xBD AbsX, 0xB9 AbsY, 0xA1 IndX, 0xB1 IndY;
    LDX cpu.load(mode, ldx)?  => 0xA2 Imm, 0xA6 Zp, 0xB6 ZpY, 0xAE Abs, 0xBE AbsY;
    LDY cpu.load(mode, ldy)?  => 0xA0 Imm, 0xA4 Zp, 0xB4 ZpX, 0xAC Abs, 0xBC AbsX;
    STA cpu.store(mode, r.a)? => 0x85 Zp, 0x95 ZpX, 0x8D Abs, 0x9D AbsX, 0x99 AbsY, 0x81 IndX, 0x91 IndY;
    STX cpu.store(mode, r.x)? => 0x86 Zp, 0x96 ZpY, 0x8E Abs;
    STY cpu.store(mode, r.y)? => 0x84 Zp, 0x94 ZpX, 0x8C Abs;

    ADC cpu.load(mode, adc)? => 0x69 Imm, 0x65 Zp, 0x75 ZpX, 0x6D Abs, 0x7D AbsX, 0x79 AbsY, 0x61 IndX, 0x71 IndY;
    SBC cpu.load(mode, sbc)? => 0xE9 Imm, 0xE5 Zp, 0xF5 ZpX, 0xED Abs, 0xFD AbsX, 0xF9 AbsY, 0xE1 IndX, 0xF1 IndY;
    AND cpu.load(mode, and)? => 0x29 Imm, 0x25 Zp, 0x35 ZpX, 0x2D Abs, 0x3D AbsX, 0x39 AbsY, 0x21 IndX, 0x31 IndY;
    ORA cpu.load(mode, ora)? => 0x09 Imm, 0x05 Zp, 0x15 ZpX, 0x0D Abs, 0x1D AbsX, 0x19 AbsY, 0x01 IndX, 0x11 IndY;
    EOR cpu.load(mode, eor)? => 0x49 Imm, 0x45 Zp, 0x55 ZpX, 0x4D Abs, 0x5D AbsX, 0x59 AbsY, 0x41 IndX, 0x51 IndY;
    CMP cpu.load(mode, cmp)? => 0xC9 Imm, 0xC5 Zp, 0xD5 ZpX, 0xCD Abs, 0xDD AbsX, 0xD9 AbsY, 0xC1 IndX, 0xD1 IndY;
    CPX cpu.load(mode, cpx)? => 0xE0 Imm, 0xE4 Zp, 0xEC Abs;
    CPY cpu.load(mode, cpy)? => 0xC0 Imm, 0xC4 Zp, 0xCC Abs;
    BIT cpu.load(mode, bit)? => 0x24 Zp, 0x2C Abs;

    ASL cpu.modify(mode, asl)? => 0x0A Acc, 0x06 Zp, 0x16 ZpX, 0x0E Abs, 0x1E AbsX;
    LSR cpu.modify(mode, lsr)? => 0x4A Acc, 0x46 Zp, 0x56 ZpX, 0x4E Abs, 0x5E AbsX;
    ROL cpu.modify(mode, rol)? => 0x2A Acc, 0x26 Zp, 0x36 ZpX, 0x2E Abs, 0x3E AbsX;
    ROR cpu.modify(mode, ror)? => 0x6A Acc, 0x66 Zp, 0x76 ZpX, 0x6E Abs, 0x7E AbsX;
    INC cpu.modify(mode, inc)? => 0xE6 Zp, 0xF6 ZpX, 0xEE Abs, 0xFE AbsX;
    DEC cpu.modify(mode, dec)? => 0xC6 Zp, 0xD6 ZpX, 0xCE Abs, 0xDE AbsX;

    INX cpu.implied(|r| r.x = inc(r, r.x))                   => 0xE8 Imp;
    INY cpu.implied(|r| r.y = inc(r, r.y))                   => 0xC8 Imp;
    DEX cpu.implied(|r| r.x = dec(r, r.x))                   => 0xCA Imp;
    DEY cpu.implied(|r| r.y = dec(r, r.y))                   => 0x88 Imp;
    TAX cpu.implied(|r| ldx(r, r.a))                         => 0xAA Imp;
    TAY cpu.implied(|r| ldy(r, r.a))                         => 0xA8 Imp;
    TXA cpu.implied(|r| lda(r, r.x))                         => 0x8A Imp;
    TYA cpu.implied(|r| lda(r, r.y))                         => 0x98 Imp;
    TSX cpu.implied(|r| ldx(r, r.s))                         => 0xBA Imp;
    CLC cpu.implied(|r| r.carry = false)                     => 0x18 Imp;
    SEC cpu.implied(|r| r.carry = true)                      => 0x38 Imp;
    SEI cpu.implied(|r| r.set_flag(INTERRUPT_DISABLE, true)) => 0x78 Imp;
    CLD cpu.implied(|r| r.set_flag(DECIMAL, false))          => 0xD8 Imp;
    SED cpu.implied(|r| r.set_flag(DECIMAL, true))           => 0xF8 Imp;
    CLV cpu.implied(|r| r.set_flag(OVERFLOW, false))         => 0xB8 Imp;
    NOP cpu.implied(|_| {})                                  => 0xEA Imp;
    PHA cpu.push_register(r.a)                               => 0x48 Imp;
    PHP cpu.push_register(r.status())                        => 0x08 Imp;
    PLA cpu.pull_register(lda)                               => 0x68 Imp;

    BPL cpu.branch(!r.negative())?     => 0x10 Rel;
    BMI cpu.branch(r.negative())?      => 0x30 Rel;
    BVC cpu.branch(!r.flag(OVERFLOW))? => 0x50 Rel;
    BVS cpu.branch(r.flag(OVERFLOW))?  => 0x70 Rel;
    BCC cpu.branch(!r.carry)?          => 0x90 Rel;
    BCS cpu.branch(r.carry)?           => 0xB0 Rel;
    BNE cpu.branch(!r.zero())?         => 0xD0 Rel;
    BEQ cpu.branch(r.zero())?          => 0xF0 Rel;
    JMP cpu.jmp()                      => 0x4C Abs;
    JMP cpu.jmp_indirect()?            => 0x6C Ind;
    JSR cpu.jsr()                      => 0x20 Abs;
    RTS cpu.rts()?                     => 0x60 Imp;
    BRK cpu.brk()                      => 0x00 Imp;

    TXS cpu.moving_stack().implied(|r| r.s = r.x) => 0x9A Imp;
    CLI cpu.cli()?                                => 0x58 Imp;
    PLP cpu.plp()?                                => 0x28 Imp;
    RTI cpu.rti()?                                => 0x40 Imp;

    slo cpu.modify(mode, slo)? => 0x07 Zp, 0x17 ZpX, 0x0F Abs, 0x1F AbsX, 0x1B AbsY, 0x03 IndX, 0x13 IndY;
    rla cpu.modify(mode, rla)? => 0x27 Zp, 0x37 ZpX, 0x2F Abs, 0x3F AbsX, 0x3B AbsY, 0x23 IndX, 0x33 IndY;
    sre cpu.modify(mode, sre)? => 0x47 Zp, 0x57 ZpX, 0x4F Abs, 0x5F AbsX, 0x5B AbsY, 0x43 IndX, 0x53 IndY;
    rra cpu.modify(mode, rra)? => 0x67 Zp, 0x77 ZpX, 0x6F Abs, 0x7F AbsX, 0x7B AbsY, 0x63 IndX, 0x73 IndY;
    dcp cpu.modify(mode, dcp)? => 0xC7 Zp, 0xD7 ZpX, 0xCF Abs, 0xDF AbsX, 0xDB AbsY, 0xC3 IndX, 0xD3 IndY;
    isc cpu.modify(mode, isc)? => 0xE7 Zp, 0xF7 ZpX, 0xEF Abs, 0xFF AbsX, 0xFB AbsY, 0xE3 IndX, 0xF3 IndY;
    lax cpu.load(mode, lax)?   => 0xA7 Zp, 0xB7 ZpY, 0xAF Abs, 0xBF AbsY, 0xA3 IndX, 0xB3 IndY;
    anc cpu.load(mode, anc)?   => 0x0B Imm, 0x2B Imm;
    alr cpu.load(mode, alr)?   => 0x4B Imm;
    arr cpu.load(mode, arr)?   => 0x6B Imm;
    ane cpu.load(mode, ane)?   => 0x8B Imm;
    lxa cpu.load(mode, lxa)?   => 0xAB Imm;
    sbx cpu.load(mode, sbx)?   => 0xCB Imm;
    sbc cpu.load(mode, sbc)?   => 0xEB Imm;

    sax cpu.store(mode, r.a & r.x)?        => 0x87 Zp, 0x97 ZpY, 0x8F Abs, 0x83 IndX;
    sha cpu.store_masked(mode, r.a & r.x)? => 0x9F AbsY, 0x93 IndY;
    shx cpu.store_masked(mode, r.x)?       => 0x9E AbsY;
    shy cpu.store_masked(mode, r.y)?       => 0x9C AbsX;
    tas cpu.tas()?                         => 0x9B AbsY;

    las cpu.moving_stack().load(mode, las)? => 0xBB AbsY;

    nop cpu.implied(|_| {})  => 0x1A Imp, 0x3A Imp, 0x5A Imp, 0x7A Imp, 0xDA Imp, 0xFA Imp;
    nop cpu.load(mode, nop)? => 0x80 Imm, 0x82 Imm, 0x89 Imm, 0xC2 Imm, 0xE2 Imm, 0x04 Zp, 0x44 Zp, 0x64 Zp,
                                0x14 ZpX, 0x34 ZpX, 0x54 ZpX, 0x74 ZpX, 0xD4 ZpX, 0xF4 ZpX, 0x0C Abs,
                                0x1C AbsX, 0x3C AbsX, 0x5C AbsX, 0x7C AbsX, 0xDC AbsX, 0xFC AbsX;
    jam cpu.jam()            => 0x02 Imp, 0x12 Imp, 0x22 Imp, 0x32 Imp, 0x42 Imp, 0x52 Imp,
                                0x62 Imp, 0x72 Imp, 0x92 Imp, 0xB2 Imp, 0xD2 Imp, 0xF2 Imp;
}
