//! Floating-point expressions and statements. They use only what is exact: the four operators, comparison and
//! conversion, and numbers that the format holds. Other functions, and other numbers in print, may differ in the last
//! place.

use crate::integer::{ARRAY_SIZE, VECTOR, VECTOR_SIZE};
use crate::writer::{Token, Writer};

const VARIABLES: &str = "@ABCXYZ";
pub const FLOAT_ARRAYS: &str = "%AA %ZZ";

impl Writer {
    pub fn float_assignment(&mut self) {
        self.float_variable();
        self.symbol("=");
        self.float_expression();
    }

    pub fn float_comparison(&mut self) {
        self.float_expression();
        self.any_symbol("= <> < > <= >=");
        self.float_expression();
    }

    /// Prints numbers of up to nine digits, which come out as they went in.
    pub fn float_print(&mut self) {
        self.keyword("FPRINT", 2);
        for _ in 0..self.random.below(4) {
            match self.random.below(4) {
                0 => self.quoted(),
                1 => self.symbol("'"),
                _ => {
                    self.symbol(",");
                    self.float_sign();
                    let digits = self.random.below(1_000_000_000) >> self.random.below(30);
                    let exponent = self.random.below(50).cast_signed() - 30;
                    self.token(&format!("{digits}E{exponent}"), Token::Real);
                }
            }
        }
    }

    /// A floating-point factor where an integer is wanted.
    pub fn truncated_float(&mut self) {
        match self.random.below(5) {
            0 | 1 => self.float_variable(),
            2 => {
                self.keyword("SGN", 2);
                self.nested(Self::float_factor);
            }
            _ => {
                self.symbol("%");
                self.bracketed(Self::float_expression);
            }
        }
    }

    fn float_variable(&mut self) {
        if self.random.percent(75) {
            self.symbol("%");
            self.any_variable(VARIABLES);
        } else if self.random.percent(80) {
            self.any_symbol(FLOAT_ARRAYS);
            self.integer_within_float(|writer| writer.index(ARRAY_SIZE));
        } else {
            // The vector's floating-point bytes lie after those that integer statements fill with anything.
            self.symbol("%!");
            self.bracketed(|writer| {
                writer.variable(VECTOR);
                writer.symbol("+");
                writer.number(VECTOR_SIZE + 4);
            });
        }
    }

    pub fn float_expression(&mut self) {
        self.float_factor();
        while self.random.percent(50) {
            self.any_symbol("+ - * /");
            self.float_factor();
        }
    }

    fn float_sign(&mut self) {
        if self.random.percent(20) {
            // After a space, Acorn's ROM reads the operand as an integer.
            let sign = self.random.word("- - - +");
            self.token(sign, Token::Tight);
        }
    }

    fn float_factor(&mut self) {
        self.float_sign();
        match self.random.below(if self.depth == 0 { 12 } else { 18 }) {
            0..=4 => self.float_variable(),
            5..=7 => {
                let number = self.exact_number();
                self.token(&number, Token::Real);
            }
            8 => self.keyword("PI", 1),
            9 => self.any_variable("ABCXY"),
            10 => self.keyword("RND", 2),
            11 => self.exact_function(),
            12 | 13 => {
                let word = self.random.word("ABS SGN");
                self.keyword(word, 2);
                self.nested(Self::float_factor);
            }
            14 => {
                self.keyword("FLT", 1);
                self.integer_within_float(|writer| writer.nested(Self::factor));
            }
            _ => self.bracketed(Self::float_expression),
        }
    }

    fn exact_function(&mut self) {
        if self.random.percent(50) {
            self.keyword("SQR", 2);
            let root = self.random.below(0x1_0000) >> self.random.below(16);
            self.token(&(root * root).to_string(), Token::Real);
        } else {
            self.keyword("VAL", 1);
            let (sign, number) = (self.random.pick(&["", " ", "-", "+ "]), self.exact_number());
            let rest = self.random.pick(&["", " 1", "X", "+2"]);
            self.symbol(&format!("\"{sign}{number}{rest}\""));
        }
    }

    fn exact_number(&mut self) -> String {
        match self.random.below(4) {
            0 => self.interesting_value().to_string(),
            1 => format!("{}E{}", self.random.below(400), self.random.word("0 1 +2 03 7")),
            2 => self.random.word(".5 0.25 2. 00.750 125E-3 1.5E1").to_owned(),
            _ => (f64::from(self.random.below(4000)) / 16.0).to_string(),
        }
    }

    fn integer_within_float(&mut self, write: impl FnOnce(&mut Self)) {
        let outer = std::mem::replace(&mut self.within_float, true);
        write(self);
        self.within_float = outer;
    }
}
