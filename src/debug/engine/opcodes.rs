//! The mnemonic and addressing mode of each opcode. Undocumented ones are in lower case.

use std::sync::LazyLock;

pub const BRK: u8 = 0x00;
pub const JSR: u8 = 0x20;
pub const TXS: u8 = 0x9A;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Implied,
    Accumulator,
    Immediate,
    ZeroPage,
    ZeroPageX,
    ZeroPageY,
    Absolute,
    AbsoluteX,
    AbsoluteY,
    Indirect,
    IndirectX,
    IndirectY,
    Relative,
}

/// Eight opcodes a row, from #00.
const TABLE: &str = "
    BRK      ORA:(x)  jam      slo:(x)  nop:z    ORA:z    ASL:z    slo:z
    PHP      ORA:@    ASL:A    anc:@    nop:w    ORA:w    ASL:w    slo:w
    BPL:r    ORA:(y)  jam      slo:(y)  nop:zx   ORA:zx   ASL:zx   slo:zx
    CLC      ORA:wy   nop      slo:wy   nop:wx   ORA:wx   ASL:wx   slo:wx
    JSR:w    AND:(x)  jam      rla:(x)  BIT:z    AND:z    ROL:z    rla:z
    PLP      AND:@    ROL:A    anc:@    BIT:w    AND:w    ROL:w    rla:w
    BMI:r    AND:(y)  jam      rla:(y)  nop:zx   AND:zx   ROL:zx   rla:zx
    SEC      AND:wy   nop      rla:wy   nop:wx   AND:wx   ROL:wx   rla:wx
    RTI      EOR:(x)  jam      sre:(x)  nop:z    EOR:z    LSR:z    sre:z
    PHA      EOR:@    LSR:A    alr:@    JMP:w    EOR:w    LSR:w    sre:w
    BVC:r    EOR:(y)  jam      sre:(y)  nop:zx   EOR:zx   LSR:zx   sre:zx
    CLI      EOR:wy   nop      sre:wy   nop:wx   EOR:wx   LSR:wx   sre:wx
    RTS      ADC:(x)  jam      rra:(x)  nop:z    ADC:z    ROR:z    rra:z
    PLA      ADC:@    ROR:A    arr:@    JMP:(w)  ADC:w    ROR:w    rra:w
    BVS:r    ADC:(y)  jam      rra:(y)  nop:zx   ADC:zx   ROR:zx   rra:zx
    SEI      ADC:wy   nop      rra:wy   nop:wx   ADC:wx   ROR:wx   rra:wx
    nop:@    STA:(x)  nop:@    sax:(x)  STY:z    STA:z    STX:z    sax:z
    DEY      nop:@    TXA      ane:@    STY:w    STA:w    STX:w    sax:w
    BCC:r    STA:(y)  jam      sha:(y)  STY:zx   STA:zx   STX:zy   sax:zy
    TYA      STA:wy   TXS      tas:wy   shy:wx   STA:wx   shx:wy   sha:wy
    LDY:@    LDA:(x)  LDX:@    lax:(x)  LDY:z    LDA:z    LDX:z    lax:z
    TAY      LDA:@    TAX      lxa:@    LDY:w    LDA:w    LDX:w    lax:w
    BCS:r    LDA:(y)  jam      lax:(y)  LDY:zx   LDA:zx   LDX:zy   lax:zy
    CLV      LDA:wy   TSX      las:wy   LDY:wx   LDA:wx   LDX:wy   lax:wy
    CPY:@    CMP:(x)  nop:@    dcp:(x)  CPY:z    CMP:z    DEC:z    dcp:z
    INY      CMP:@    DEX      sbx:@    CPY:w    CMP:w    DEC:w    dcp:w
    BNE:r    CMP:(y)  jam      dcp:(y)  nop:zx   CMP:zx   DEC:zx   dcp:zx
    CLD      CMP:wy   nop      dcp:wy   nop:wx   CMP:wx   DEC:wx   dcp:wx
    CPX:@    SBC:(x)  nop:@    isc:(x)  CPX:z    SBC:z    INC:z    isc:z
    INX      SBC:@    NOP      sbc:@    CPX:w    SBC:w    INC:w    isc:w
    BEQ:r    SBC:(y)  jam      isc:(y)  nop:zx   SBC:zx   INC:zx   isc:zx
    SED      SBC:wy   nop      isc:wy   nop:wx   SBC:wx   INC:wx   isc:wx";

pub static OPCODES: LazyLock<Vec<(&str, Mode)>> = LazyLock::new(|| {
    let entries = TABLE.split_whitespace().map(|entry| entry.split_once(':').unwrap_or((entry, "")));
    entries.map(|(mnemonic, mode)| (mnemonic, Mode::from_code(mode))).collect()
});

impl Mode {
    /// The bytes of an instruction, with its opcode.
    pub fn length(self) -> u16 {
        match self {
            Self::Implied | Self::Accumulator => 1,
            Self::Absolute | Self::AbsoluteX | Self::AbsoluteY | Self::Indirect => 3,
            _ => 2,
        }
    }

    fn from_code(code: &str) -> Self {
        match code {
            "" => Self::Implied,
            "A" => Self::Accumulator,
            "@" => Self::Immediate,
            "z" => Self::ZeroPage,
            "zx" => Self::ZeroPageX,
            "zy" => Self::ZeroPageY,
            "w" => Self::Absolute,
            "wx" => Self::AbsoluteX,
            "wy" => Self::AbsoluteY,
            "(w)" => Self::Indirect,
            "(x)" => Self::IndirectX,
            "(y)" => Self::IndirectY,
            "r" => Self::Relative,
            _ => unreachable!("the table has no mode {code}"),
        }
    }
}
