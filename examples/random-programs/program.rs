//! A whole program: its lines, and the frame that lets it carry on after each error.
//!
//! A program is a few subroutines and then a run of sections. Each section puts the number of the next in Z, and the
//! error handler prints the error and goes there. So every jump is forwards, but for loops that count.

use crate::float::FLOAT_ARRAYS;
use crate::integer::{ARRAY_SIZE, ARRAYS, FREE_VARIABLES, VECTOR, VECTOR_SIZE};
use crate::random::Random;
use crate::statements::STRING_SIZE;
use crate::writer::Writer;

/// Acorn's BASIC goes wrong in a statement of more than 127 characters.
const LONGEST_LINE: usize = 120;
/// More line numbers than a section can use. With this many, either byte of a number is often a CR.
const SECTION_SPAN: u32 = 832;

pub struct Program {
    pub writer: Writer,
    /// What to type to each INPUT, in order.
    pub replies: Vec<String>,
    /// The line number and any label of each subroutine so far.
    pub subroutines: Vec<(u32, Option<char>)>,
    lines: Vec<(u32, String)>,
    /// What joins the next statement to the last line, if that can take more.
    joint: Option<&'static str>,
    next_number: u32,
    labels: std::ops::RangeInclusive<char>,
}

impl Program {
    pub fn generate(seed: u64) -> Self {
        let mut program = Self {
            writer: Writer::new(Random::new(seed)),
            replies: Vec::new(),
            subroutines: Vec::new(),
            lines: Vec::new(),
            joint: None,
            next_number: 1,
            labels: 'a'..='y', // z is kept for a jump that fails.
        };
        program.prologue();
        for _ in 0..program.random().below(4) {
            program.subroutine();
        }
        let sections = program.random().between(4, 12);
        for section in 1..=sections {
            program.start_line(section * SECTION_SPAN);
            program.add(&format!("Z={}", (section + 1) * SECTION_SPAN));
            program.section();
        }
        program.start_line((sections + 1) * SECTION_SPAN);
        program.epilogue();
        program
    }

    pub fn listing(&self) -> String {
        // A digit would join the line number.
        let gap = |text: &str| if text.is_empty() || text.starts_with(|c: char| c.is_ascii_digit()) { " " } else { "" };
        let lines: Vec<_> = self.lines.iter().map(|(number, text)| format!("{number}{}{text}\n", gap(text))).collect();
        lines.concat()
    }

    fn prologue(&mut self) {
        // Printing is far quicker with the screen off, and the output is seen all the same.
        if self.random().percent(90) {
            self.add("PRINT$21");
        }
        self.add(&format!("DIM E(40),S{STRING_SIZE},T{STRING_SIZE},U{STRING_SIZE},{VECTOR}{}", VECTOR_SIZE + 8));
        self.add(r#"$E="P.""<""?0,!1&#FFFF"">""';GOTO Z";?16=E;?17=E/256;$S="";$T="ATOM";$U=$T"#);
        for array in ARRAYS.split(' ') {
            self.add(&format!("DIM {array}({})", ARRAY_SIZE - 1));
        }
        if self.writer.floats {
            for array in FLOAT_ARRAYS.split(' ') {
                self.add(&format!("FDIM {array}({})", ARRAY_SIZE - 1));
            }
            self.add("%A=PI;%B=1/3;%C=-1E3/7;%X=RND/RND;%Y=RND;%Z=2;%@=.5");
        }
        for name in FREE_VARIABLES.chars() {
            let value = self.writer.interesting_value();
            let sign = self.random().pick(&["", "", "-"]);
            self.add(&format!("{name}={sign}#{value:X}"));
        }
        self.add(&format!("GOTO {SECTION_SPAN}"));
    }

    fn epilogue(&mut self) {
        if self.random().percent(10) {
            // Lets the standard handler report a last error.
            self.add("?16=#E7;?17=#C9");
            self.statement(Writer::fault);
            self.end_line();
        }
        self.add("END");
    }

    /// Lines to type at the prompt afterwards, which add, replace and delete lines and then list some.
    pub fn edits(&mut self) -> Vec<String> {
        let first = SECTION_SPAN * self.random().between(1, 4);
        let mut typed = Vec::new();
        for _ in 0..3 {
            let (number, text) = (first + self.random().below(16), self.random().pick(&["", "", " ", "aEND", " REM"]));
            typed.push(format!("{number}{text}"));
        }
        typed.push(format!("{}{first},{}", self.random().pick(&["L.", "LIST "]), first + 20));
        typed
    }

    fn section(&mut self) {
        match self.random().below(40) {
            0..=4 => self.assembler_section(),
            5..=8 => self.graphics_section(),
            9 => self.input_section(),
            10 => self.overflow_section(),
            _ => self.block(0),
        }
        if self.random().percent(15) {
            self.statement(Writer::fault);
            self.end_line();
        }
    }

    pub fn random(&mut self) -> &mut Random {
        &mut self.writer.random
    }

    /// Adds the statement that `write` gives.
    pub fn statement(&mut self, write: impl Fn(&mut Writer)) {
        let text = self.writer.compose(LONGEST_LINE, write);
        self.add(&text);
    }

    /// Adds a statement, to the last line or on a new one.
    pub fn add(&mut self, statement: &str) {
        let share_line = self.random().percent(60);
        match (self.joint, self.lines.last_mut()) {
            (Some(joint), Some((_, line))) if share_line && line.len() + statement.len() < LONGEST_LINE => {
                line.push_str(joint);
                line.push_str(statement);
            }
            _ => {
                // Acorn's FIF, first on its line and false, takes a CR in the line's number for the end of the line.
                let at_risk = self.next_number as u8 == b'\r' && statement.trim_start().starts_with("FI");
                self.lines.push((self.next_number, format!("{}{statement}", if at_risk { ";" } else { "" })));
                self.next_number += self.random().between(1, 3);
            }
        }
        self.joint = Some(";");
    }

    /// Lets the next statement follow the last with no semicolon, as it may after DO or a bracket.
    pub fn omit_separator(&mut self) {
        self.joint = Some("");
    }

    pub fn end_line(&mut self) {
        self.joint = None;
    }

    /// A number for a line that is to come after `statements` more statements.
    pub fn number_after(&self, statements: u32) -> u32 {
        self.next_number + 3 * statements
    }

    /// Puts the next statement at the start of line `number`.
    pub fn start_line(&mut self, number: u32) {
        assert!(number >= self.next_number, "line {number} is out of order");
        self.next_number = number;
        self.end_line();
    }

    /// A label that no line has yet, about half the time.
    pub fn maybe_label(&mut self) -> Option<char> {
        if self.random().percent(50) { self.labels.next() } else { None }
    }
}
