//! One line of a vector file: `PC A X Y S P [PIN…] | CYCLE… | PC A X Y S P`.
//!
//! A CYCLE is an address, `s` (SYNC), `r` or `w`, and the data. A PIN such as `irq=0-0,6-` gives the cycles in which
//! that line is low. `?` is any read, and `??` any value of a register. Bits 4 and 5 of P are not compared.

use std::ops::RangeInclusive;

use atom::chips::mos6502::{Access, BusCycle, Registers};

#[derive(Clone, Copy, PartialEq)]
pub enum Pin {
    Irq,
    Nmi,
    Reset,
}

pub struct Vector {
    pub before: Registers,
    pub spans: Vec<(Pin, RangeInclusive<usize>)>,
    pub cycles: Vec<Option<BusCycle>>,
    after: Vec<Option<u16>>,
}

fn hex(field: &str) -> Option<u16> {
    u16::from_str_radix(field, 16).ok()
}

#[allow(clippy::option_option, reason = "the outer is a parse failure, the inner a wildcard")]
fn or_wildcard<T>(field: &str, parse: impl Fn(&str) -> Option<T>) -> Option<Option<T>> {
    if field.starts_with('?') { Some(None) } else { parse(field).map(Some) }
}

fn cycle(field: &str) -> Option<BusCycle> {
    let access = match field.get(4..5)? {
        "s" => Access::Fetch,
        "r" => Access::Read,
        "w" => Access::Write,
        _ => return None,
    };
    Some(BusCycle { access, address: hex(&field[..4])?, data: hex(&field[5..])? as u8 })
}

impl Vector {
    pub fn parse(line: &str) -> Option<Self> {
        let parts: Vec<Vec<&str>> = line.split('|').map(|part| part.split_whitespace().collect()).collect();
        let [start, cycles, after] = &parts[..] else { return None };

        let values: Vec<u16> = start.get(..6)?.iter().map(|field| hex(field)).collect::<Option<_>>()?;
        let mut before = Registers::default();
        before.pc = values[0];
        [before.a, before.x, before.y, before.s] = [1, 2, 3, 4].map(|index| values[index] as u8);
        before.set_status(values[5] as u8);

        let mut spans = Vec::new();
        for field in &start[6..] {
            let (name, list) = field.split_once('=')?;
            let pin = [("irq", Pin::Irq), ("nmi", Pin::Nmi), ("res", Pin::Reset)].iter().find(|pin| pin.0 == name)?.1;
            for span in list.split(',') {
                let (first, last) = span.split_once('-')?;
                spans.push((pin, first.parse().ok()?..=if last.is_empty() { usize::MAX } else { last.parse().ok()? }));
            }
        }
        let cycles = cycles.iter().map(|field| or_wildcard(field, cycle)).collect::<Option<_>>()?;
        let after = after.iter().map(|field| or_wildcard(field, hex)).collect::<Option<Vec<_>>>()?;
        (after.len() == 6).then_some(Self { before, spans, cycles, after })
    }

    pub fn is_low(&self, pin: Pin, cycle: usize) -> bool {
        self.spans.iter().any(|span| span.0 == pin && span.1.contains(&cycle))
    }

    pub fn check_after(&self, r: &Registers) -> Result<(), String> {
        let actual = [r.pc, r.a.into(), r.x.into(), r.y.into(), r.s.into(), r.status().into()];
        let unstored = [0, 0, 0, 0, 0, 0x30];
        let agree = (0..6).all(|index| self.after[index].is_none_or(|value| value | unstored[index] == actual[index]));
        if agree { Ok(()) } else { Err(format!("the registers ended as {actual:02X?}")) }
    }
}
