//! The statements that leave the flow of control alone: assignments, strings and printing.

use crate::integer::{FREE_VARIABLES, STRINGS};
use crate::writer::Writer;

/// The most characters that a string variable ever holds: a copy of 16 at most is put no more than 31 bytes in.
pub const STRING_SIZE: u32 = 48;

impl Writer {
    pub fn simple_statement(&mut self) {
        match self.random.below(20) {
            0..=3 if self.floats => self.float_assignment(),
            4 if self.floats => self.float_print(),
            5..=10 => self.print(),
            11 | 12 => self.string_assignment(),
            13 => self.rare_statement(),
            _ => self.assignment(),
        }
    }

    fn assignment(&mut self) {
        if self.random.percent(15) {
            self.array_element();
        } else {
            if self.random.percent(15) {
                self.keyword("LET", 1);
            }
            match self.random.below(8) {
                0 => self.vector_element(),
                1 => self.indirection(),
                _ => self.any_variable(FREE_VARIABLES),
            }
        }
        self.symbol("=");
        self.expression();
    }

    fn string_assignment(&mut self) {
        let name = self.random.character(STRINGS);
        self.symbol("$");
        self.variable(name);
        match self.random.below(4) {
            0 => {
                // Appends to a short string, and overwrites the end of a long one.
                self.symbol("+");
                self.keyword("LEN", 1);
                self.variable(name);
                self.symbol("&31=");
                self.quoted();
            }
            1 => {
                let source = self.random.character(STRINGS);
                self.symbol("=$");
                self.variable(source);
                self.symbol("+");
                self.keyword("LEN", 1);
                self.variable(source);
                self.any_symbol("/2 &3 %5");
            }
            _ => {
                self.symbol("=");
                self.string();
            }
        }
    }

    fn rare_statement(&mut self) {
        match self.random.below(3) {
            0 => {
                self.variable('@');
                self.symbol("=");
                let width = self.random.pick(&[0, 1, 3, 8, 12, 260]);
                self.number(width);
            }
            1 => {
                self.symbol("!8=");
                self.expression();
            }
            _ => self.symbol(""),
        }
    }

    fn print(&mut self) {
        self.keyword("PRINT", 1);
        let mut after_expression = false;
        for _ in 0..self.random.below(5) {
            let item = self.random.below(10);
            // Otherwise a number could carry on the expression before it.
            if after_expression && item >= 6 {
                self.symbol(",");
            }
            match item {
                0 | 1 => self.quoted(),
                2 | 3 => self.symbol("'"),
                4 => self.stored_string(),
                5 => {
                    self.symbol("$");
                    self.index(128);
                    self.symbol("|32");
                }
                6 => {
                    self.symbol("&");
                    self.expression();
                }
                _ => self.expression(),
            }
            after_expression = item >= 4;
        }
    }
}
