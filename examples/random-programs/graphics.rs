//! Pictures: a mode, and points and lines on the screen and off it.

use crate::program::Program;
use crate::writer::Writer;

impl Program {
    pub fn graphics_section(&mut self) {
        self.statement(|writer| {
            writer.symbol("CLEAR");
            let mode = writer.random.pick(&[0, 0, 1, 2, 3, 4, 9, 257]);
            writer.number(mode);
        });
        self.add("MOVE 9,9");
        let coloured = self.random().percent(40);
        for _ in 0..self.random().between(2, 8) {
            if coloured && self.random().percent(50) {
                self.statement(|writer| {
                    writer.keyword("COLOUR", 1);
                    writer.factor();
                });
            }
            self.statement(Writer::plot);
        }
        self.add("PLOT 14,9,9;X=!#5A;Y=!#5F&#FFFF;W=?#B000");
    }
}

impl Writer {
    fn plot(&mut self) {
        let word = self.random.word("MOVE DRAW PLOT PLOT PLOT");
        self.symbol(word);
        if word == "PLOT" {
            self.index(32);
            self.symbol(",");
        }
        self.coordinate();
        self.symbol(",");
        self.coordinate();
    }

    /// Never far from the screen, since every point of a line takes time.
    fn coordinate(&mut self) {
        if self.random.percent(20) {
            self.symbol("-");
        }
        let size = self.random.pick(&[8, 64, 64, 128, 256, 512]);
        self.index(size);
    }
}
