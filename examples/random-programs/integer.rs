//! Integer expressions, and the variables and memory that a program gives them.

use crate::writer::Writer;

/// The variables that statements may set. The others count loops or hold addresses.
pub const FREE_VARIABLES: &str = "ABCDEFGHOQRWXY";
const READABLE_VARIABLES: &str = "ABCDEFGHOQRWXYIJMNPSV@";
pub const STRINGS: &str = "STU";
/// Holds the address of [`VECTOR_SIZE`] bytes, and three more for a word at the end.
pub const VECTOR: char = 'V';
pub const VECTOR_SIZE: u32 = 32;
pub const ARRAYS: &str = "AA RR ZZ @@";
pub const ARRAY_SIZE: u32 = 8;

/// The depths of the three stacks, the text page and the lowest byte of the seed.
const STATE_BYTES: [u32; 5] = [0x13, 0x14, 0x15, 0x12, 0x08];

impl Writer {
    pub fn condition(&mut self) {
        self.relation();
        while self.random.percent(25) {
            let word = self.random.word("AND OR");
            self.keyword(word, 1);
            self.relation();
        }
    }

    fn relation(&mut self) {
        if self.random.percent(10) {
            self.stored_string();
            self.symbol("=");
            self.string();
            return;
        }
        self.expression();
        if self.random.percent(65) {
            self.any_symbol("= <> < > <= >= = <> < > <= >= <. >.");
            self.expression();
        }
    }

    pub fn expression(&mut self) {
        self.term();
        while self.random.percent(35) {
            self.any_symbol("+ - + - | :");
            self.term();
        }
    }

    fn term(&mut self) {
        // Only at the start of a term is the left operand of ? or ! known to be a safe address.
        if self.random.percent(6) {
            self.vector_element();
        } else {
            self.factor();
        }
        while self.random.percent(30) {
            let operator = self.random.word(if self.within_float { "* &" } else { "* * / % &" });
            self.symbol(operator);
            if matches!(operator, "/" | "%") && self.random.percent(70) {
                let divisor = self.interesting_value().max(1);
                self.number(divisor);
            } else {
                self.factor();
            }
        }
    }

    pub fn factor(&mut self) {
        if self.random.percent(15) {
            self.any_symbol("- - - +");
        }
        match self.random.below(if self.depth == 0 { 14 } else { 22 }) {
            0..=5 => self.any_variable(READABLE_VARIABLES),
            6..=9 => {
                let value = self.interesting_value();
                self.number(value);
            }
            10 => self.array_element(),
            11 | 12 => self.plain_function(),
            13 => self.peek(),
            14 => {
                self.keyword("ABS", 1);
                self.nested(Self::factor);
            }
            15 => {
                // The string takes in all the expression that follows it.
                self.bracketed(|writer| {
                    writer.symbol("CH");
                    writer.string();
                });
            }
            16 | 17 if self.floats && !self.within_assembler => self.truncated_float(),
            _ => self.bracketed(Self::condition),
        }
    }

    fn plain_function(&mut self) {
        let word = self.random.word("RND RND TOP COUNT LEN");
        self.keyword(word, 1);
        if word == "LEN" {
            self.any_variable(STRINGS);
        }
    }

    fn peek(&mut self) {
        if self.random.percent(30) {
            self.symbol("?");
            let address = self.random.pick(&STATE_BYTES);
            self.number(address);
        } else {
            self.indirection();
        }
    }

    /// A value of any size, and often one next to a power of two.
    pub fn interesting_value(&mut self) -> u32 {
        match self.random.below(4) {
            0 => self.random.below(12),
            1 => self.random.below(300),
            2 => (1_u32 << self.random.pick(&[7, 8, 15, 16, 23, 24, 30, 31])) + self.random.below(3) - 1,
            _ => self.random.bits() >> self.random.below(32),
        }
    }

    /// A factor from 0 to `size` - 1, where `size` is a power of two.
    pub fn index(&mut self, size: u32) {
        if self.depth == 0 || self.random.percent(50) {
            self.number_below(size);
        } else {
            self.bracketed(|writer| {
                writer.factor();
                writer.symbol("&");
                writer.number(size - 1);
            });
        }
    }

    pub fn array_element(&mut self) {
        self.any_symbol(ARRAYS);
        self.index(ARRAY_SIZE);
    }

    /// `V?n` or `V!n`.
    pub fn vector_element(&mut self) {
        self.variable(VECTOR);
        self.any_symbol("? !");
        self.index(VECTOR_SIZE);
    }

    /// `?(V+n)` or `!(V+n)`.
    pub fn indirection(&mut self) {
        self.any_symbol("? !");
        self.bracketed(|writer| {
            writer.variable(VECTOR);
            writer.symbol("+");
            writer.index(VECTOR_SIZE);
        });
    }

    pub fn stored_string(&mut self) {
        self.symbol("$");
        self.any_variable(STRINGS);
    }

    pub fn string(&mut self) {
        match self.random.below(5) {
            0 | 1 if !self.within_assembler => self.quoted(),
            2 => self.any_variable(STRINGS),
            _ => self.stored_string(),
        }
    }
}
