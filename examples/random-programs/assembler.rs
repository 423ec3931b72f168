//! Inline assembler: every mnemonic with every form of operand, labels and comments. The code is stored, not run.

use crate::program::Program;
use crate::writer::{Token, Writer};

const IMPLIED: &str =
    "BRK CLC CLD CLI CLV DEX DEY INX INY NOP PHA PHP PLA PLP RTI RTS SEC SED SEI TAX TAY TSX TXA TXS TYA";
const BRANCHES: &str = "BCC BCS BEQ BMI BNE BPL BVC BVS";
/// Mnemonics, and the forms that they take: `z` stands for a zero-page address and `w` for a longer one.
const FAMILIES: [(&str, &str); 10] = [
    ("ADC AND CMP EOR LDA ORA SBC", ALL_FORMS),
    ("ADC AND CMP EOR LDA ORA SBC STA", "z w z,X w,X z,Y w,Y (z,X) (z),Y"),
    ("ASL LSR ROL ROR", "A z w z,X w,X"),
    ("DEC INC LDY", "z w z,X w,X"),
    ("LDX", "@z z w z,Y w,Y"),
    ("STX", "z w z,Y"),
    ("STY", "z w z,X"),
    ("CPX CPY LDY BIT", "@z z w"),
    ("JMP JSR", "w"),
    ("JMP", "w (w) (z)"),
];
const ALL_FORMS: &str = "@z z w z,X w,X z,Y w,Y (z,X) (z),Y @z z w z,X w,X z,Y w,Y (z,X) (z),Y A @w (w) (w,X) (w),Y";
const LABELS: u32 = 4;
/// Well above the program and its data.
const CODE_START: u32 = 0x7000;

impl Program {
    pub fn assembler_section(&mut self) {
        let origin = CODE_START + self.random().below(0x800) + self.random().pick(&[0, 0, 0x12_0000]);
        self.add(&format!("DIM LL({LABELS});LL0=-1;LL1=-1;LL2=-1;LL3=-1"));
        let passes = self.random().between(1, 2);
        self.add(&format!("FOR K=1 TO {passes};P={origin};["));
        self.omit_separator();
        self.writer.within_assembler = true;
        for _ in 0..self.random().between(1, 8) {
            self.statement(Writer::assembler_statement);
        }
        self.writer.within_assembler = false;
        self.add("]");
        if self.random().percent(50) {
            self.omit_separator();
        }
        self.add("NEXT");
        if self.random().percent(20) {
            self.add("P=#84;[STA #80;STX #81;STY #82;RTS;]LINK #84");
        }
    }
}

impl Writer {
    fn assembler_statement(&mut self) {
        while self.random.percent(25) {
            self.symbol(":");
            self.symbol("L");
            self.symbol("L");
            self.index(LABELS);
        }
        match self.random.below(40) {
            0..=6 => self.mnemonic(IMPLIED),
            7..=12 => {
                self.mnemonic(BRANCHES);
                self.any_symbol("LL0 LL1 LL2 LL3 P P+129 P+130 P-126 P-127 P+#10002 0");
            }
            13 => self.any_symbol("LD X \\ LDZ STA :A1"),
            14 => {
                let (mnemonics, _) = self.random.pick(&FAMILIES);
                self.mnemonic(mnemonics);
                self.operand(ALL_FORMS);
            }
            _ => {
                let (mnemonics, forms) = self.random.pick(&FAMILIES);
                self.mnemonic(mnemonics);
                self.operand(forms);
            }
        }
        if self.random.percent(15) {
            let comment = self.random.pick(&["\\ +1,X", " a comment", " ]", " \\:LL0"]);
            self.symbol(comment);
        }
    }

    fn mnemonic(&mut self, mnemonics: &str) {
        let mnemonic = self.random.word(mnemonics);
        let (first, rest) = mnemonic.split_at(1);
        // A small letter at the start of a line would be its label.
        let rest = if self.random.percent(5) { rest.to_lowercase() } else { rest.to_owned() };
        self.symbol(first);
        self.symbol(&rest);
    }

    fn operand(&mut self, forms: &str) {
        for part in self.random.word(forms).chars() {
            match part {
                'z' => self.address(0xFF, 0),
                'w' if self.random.percent(30) => {
                    self.symbol("LL");
                    self.index(LABELS);
                }
                'w' => self.address(0xFFFF, 0x100),
                _ => self.token(&part.to_string(), Token::Closed),
            }
        }
    }

    fn address(&mut self, mask: u32, lowest: u32) {
        if self.random.percent(60) {
            let address = self.random.between(lowest, mask) + self.random.pick(&[0, 0, 0, 0x3_0000]);
            self.number(address);
        } else {
            // A number comes first, because a bracket or an A there would choose another form.
            self.number(lowest);
            self.symbol("|");
            self.factor();
            self.symbol("&");
            self.number(mask);
        }
    }
}
