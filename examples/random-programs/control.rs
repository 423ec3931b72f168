//! Conditions, loops, jumps, subroutines and input.

use crate::integer::FREE_VARIABLES;
use crate::program::Program;
use crate::writer::Writer;

/// The counters of the loops at each level of nesting.
const FOR_COUNTERS: [char; 2] = ['I', 'J'];
const DO_COUNTERS: [char; 2] = ['M', 'N'];
/// Typing is slow.
const LONGEST_REPLY: usize = 12;

impl Program {
    pub fn block(&mut self, level: usize) {
        let may_loop = level < FOR_COUNTERS.len();
        for _ in 0..self.random().between(1, 4) {
            match self.random().below(20) {
                0 | 1 if may_loop => self.for_loop(level),
                2 if may_loop => self.do_loop(level),
                3..=5 => self.conditional(Writer::simple_statement),
                6 => self.skip(),
                7 | 8 => self.call(),
                9 if self.random().percent(30) => {
                    self.add("REM;A=1/0 \"");
                    self.end_line();
                }
                _ => self.statement(Writer::simple_statement),
            }
        }
    }

    fn conditional(&mut self, consequence: impl Fn(&mut Writer)) {
        self.statement(|writer| {
            if writer.floats && writer.random.percent(40) {
                writer.keyword("FIF", 2);
                writer.float_comparison();
            } else {
                writer.keyword("IF", 1);
                writer.condition();
            }
            // With nothing between, a statement that begins with an operator would carry on the condition.
            match writer.random.below(4) {
                0 => writer.symbol(";"),
                1 => writer.symbol("PRINT\"Y\";"),
                _ => writer.keyword("THEN", 1),
            }
            consequence(writer);
        });
        self.end_line();
    }

    fn for_loop(&mut self, level: usize) {
        let counter = FOR_COUNTERS[level];
        let step = i64::from(self.random().pick(&[1, 1, 1, 2, 100, 70_000, -1, -3, -256]));
        // Far enough from the ends of the range that the counter cannot wrap round.
        let first = i64::from(self.writer.interesting_value().cast_signed() / 2) * self.random().pick(&[1, -1]);
        let last = first + step * i64::from(self.random().below(4)) + self.random().pick(&[0, 0, 1, -1]);
        self.statement(|writer| {
            writer.keyword("FOR", 1);
            writer.variable(counter);
            writer.symbol("=");
            writer.signed_number(first);
            writer.keyword("TO", 1);
            writer.signed_number(last);
            if step != 1 || writer.random.percent(20) {
                writer.keyword("STEP", 1);
                writer.signed_number(step);
            }
        });
        self.block(level + 1);
        let abandoned_loop = self.random().percent(10);
        if abandoned_loop {
            self.add("FOR K=1 TO 9");
        }
        self.statement(|writer| {
            writer.keyword("NEXT", 1);
            if abandoned_loop || writer.random.percent(50) {
                writer.variable(counter);
            }
        });
    }

    fn do_loop(&mut self, level: usize) {
        let counter = DO_COUNTERS[level];
        let turns = self.random().between(1, 3);
        self.add(&format!("{counter}=0"));
        self.statement(|writer| writer.keyword("DO", 1));
        if self.random().percent(70) {
            self.omit_separator();
        }
        self.add(&format!("{counter}={counter}+1"));
        self.block(level + 1);
        self.statement(|writer| {
            if writer.floats && writer.random.percent(30) {
                writer.keyword("FUNTIL", 2);
            } else {
                writer.keyword("UNTIL", 1);
                if writer.random.percent(50) {
                    writer.condition();
                    writer.keyword("OR", 1);
                }
            }
            writer.variable(counter);
            writer.symbol(&format!(">={turns}"));
        });
    }

    /// May jump over the next statement.
    fn skip(&mut self) {
        let (number, label) = (self.number_after(2), self.maybe_label());
        self.conditional(|writer| {
            writer.keyword("GOTO", 1);
            writer.destination(number, label);
        });
        self.statement(Writer::simple_statement);
        self.landing(number, label);
    }

    /// Begins the line that a jump goes to.
    fn landing(&mut self, number: u32, label: Option<char>) {
        self.start_line(number);
        if let Some(label) = label {
            // An error on this line could be reported at any line, so it does nothing that can fail.
            let statement = self.random().pick(&["", "W=W+1", " REM"]);
            self.add(&format!("{label}{statement}"));
            self.end_line();
        } else {
            self.statement(Writer::simple_statement);
        }
    }

    pub fn subroutine(&mut self) {
        let (number, label) = (self.number_after(10), self.maybe_label());
        self.landing(number, label);
        self.conditional(|writer| writer.keyword("RETURN", 1));
        self.call();
        self.statement(Writer::simple_statement);
        self.statement(|writer| writer.keyword("RETURN", 1));
        self.subroutines.push((number, label));
    }

    fn call(&mut self) {
        if !self.subroutines.is_empty() {
            let (number, label) = self.writer.random.pick(&self.subroutines);
            self.statement(|writer| {
                writer.keyword("GOSUB", 3);
                writer.destination(number, label);
            });
        }
    }

    /// Fills one of the three stacks, counting in W until that is an error.
    pub fn overflow_section(&mut self) {
        self.add("W=0");
        let number = self.number_after(0);
        self.start_line(number);
        let statement = self.random().pick(&["GOSUB", "DO GOTO", "FOR K=W TO 0;GOTO"]);
        self.add(&format!("W=W+1;{statement}{number}"));
    }

    /// Reads one line. It comes first in its section, so no error can skip it.
    pub fn input_section(&mut self) {
        let kind = self.writer.random.below(if self.writer.floats { 3 } else { 2 });
        self.statement(|writer| {
            if kind == 2 {
                writer.keyword("FINPUT", 3);
            } else {
                writer.keyword("INPUT", 2);
            }
            if writer.random.percent(50) {
                writer.quoted();
            }
            match kind {
                0 => writer.any_variable(FREE_VARIABLES),
                1 => writer.stored_string(),
                _ => writer.symbol("%A"),
            }
        });
        let write = if kind == 2 { Writer::float_expression } else { Writer::expression };
        // Quoted text would be copied over the reply while that is being read.
        let reply = self.writer.compose(LONGEST_REPLY, write).replace('"', "");
        self.replies.push(if reply.contains("CH") || reply.contains('V') { "1".to_owned() } else { reply });
    }
}

impl Writer {
    fn signed_number(&mut self, value: i64) {
        if value < 0 {
            self.symbol("-");
        }
        self.number(value.unsigned_abs() as u32);
    }

    fn destination(&mut self, number: u32, label: Option<char>) {
        match label {
            Some(label) => self.symbol(&label.to_string()),
            None if self.random.percent(20) => self.symbol(&format!("({}+#10001)", number - 1)),
            None => self.number(number),
        }
    }
}
