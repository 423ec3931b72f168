//! Expressions as Atom BASIC writes them, with the CPU's registers and the symbols as further names.

mod parse;
mod value;

pub use parse::parse;
pub use value::{Operator, Value};

use super::tracker::{Tracker, is_between_instructions};
use crate::basic::addresses::TOP;
use crate::basic::variables::{self, Array};
use crate::basic::{CR, Place, text_at};
use crate::emulator::Emulator;
use crate::emulator::internal::Internals;
use crate::machine::clock;

#[derive(Clone, Debug, PartialEq)]
pub enum Expression {
    Constant(Value),
    Register(Register),
    Figure(Figure),
    Variable(u8),
    Array(Array),
    Element(Array, Box<Self>),
    /// What is at an address.
    Memory(Shape, Box<Self>),
    Binary(Operator, Box<Self>, Box<Self>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Register {
    A,
    X,
    Y,
    S,
    P,
    Pc,
    /// This bit of P.
    Flag(u8),
}

/// What can be read, but not set.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Figure {
    Cycle,
    Frame,
    Scanline,
    Line,
    Data,
    Top,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    Byte,
    Word,
    Real,
    Text,
}

pub const NAMES: [(&str, Expression); 18] = {
    use Expression::{Figure as F, Register as R};
    [
        ("a", R(Register::A)),
        ("x", R(Register::X)),
        ("y", R(Register::Y)),
        ("s", R(Register::S)),
        ("p", R(Register::P)),
        ("pc", R(Register::Pc)),
        ("n", R(Register::Flag(7))),
        ("v", R(Register::Flag(6))),
        ("d", R(Register::Flag(3))),
        ("i", R(Register::Flag(2))),
        ("z", R(Register::Flag(1))),
        ("c", R(Register::Flag(0))),
        ("cycle", F(Figure::Cycle)),
        ("frame", F(Figure::Frame)),
        ("scanline", F(Figure::Scanline)),
        ("line", F(Figure::Line)),
        ("data", F(Figure::Data)),
        ("TOP", F(Figure::Top)),
    ]
};

/// What an expression is evaluated in.
#[derive(Clone, Copy)]
pub struct Scope<'a> {
    pub atom: &'a Emulator,
    pub tracker: &'a Tracker,
    /// The byte on the bus: in the access that a breakpoint is about, or else in the last cycle.
    pub data: u8,
}

impl<'a> Scope<'a> {
    pub fn new(atom: &'a Emulator, tracker: &'a Tracker) -> Self {
        Self { atom, tracker, data: tracker.cycles().next_back().map_or(0, |cycle| cycle.data) }
    }
}

impl Expression {
    pub fn evaluate(&self, scope: Scope<'_>) -> Result<Value, String> {
        let atom = scope.atom;
        Ok(match self {
            Self::Constant(value) => value.clone(),
            Self::Register(register) => Value::Integer(register.read(atom).into()),
            Self::Figure(figure) => Value::Integer(figure.read(scope) as i64),
            Self::Variable(name) => Value::Integer(variables::integer(atom, *name).into()),
            Self::Array(array) => {
                let unknown = || format!("{array} has no DIM that can be found; {array}(0) is its first element");
                let elements = 0..array.length(atom).ok_or_else(unknown)?;
                Value::List(elements.map(|at| Shape::of(*array).read(atom, array.element_address(atom, at))).collect())
            }
            Self::Element(array, index) => {
                Shape::of(*array).read(atom, array.element_address(atom, index.low_word(scope)?))
            }
            Self::Memory(shape, address) => shape.read(atom, address.low_word(scope)?),
            Self::Binary(operator, left, right) => operator.apply(&left.evaluate(scope)?, &right.evaluate(scope)?)?,
        })
    }

    pub fn holds(&self, scope: Scope<'_>) -> Result<bool, String> {
        Ok(self.evaluate(scope)?.integer()? != 0)
    }

    /// Sets what it names.
    pub fn assign(&self, atom: &mut Emulator, tracker: &Tracker, value: &Value) -> Result<(), String> {
        let scope = Scope::new(atom, tracker);
        let (shape, address) = match self {
            Self::Register(register) => return register.write(atom, value),
            Self::Variable(name) => {
                for (address, byte) in variables::integer_addresses(*name).into_iter().zip(Shape::Word.encode(value)?) {
                    atom.poke(address, &[byte]);
                }
                return Ok(());
            }
            Self::Element(array, index) => (Shape::of(*array), array.element_address(atom, index.low_word(scope)?)),
            Self::Memory(shape, address) => (*shape, address.low_word(scope)?),
            _ => return Err("only a register, a flag, a variable, an element or memory can be set".into()),
        };
        store(atom, address, &shape.encode(value)?)
    }

    /// BASIC ignores the rest of an address.
    fn low_word(&self, scope: Scope<'_>) -> Result<u16, String> {
        Ok(self.evaluate(scope)?.integer()? as u16)
    }
}

/// Writes all of the bytes to RAM, or none.
pub fn store(atom: &mut Emulator, address: u16, bytes: &[u8]) -> Result<(), String> {
    let ram = atom.machine().board.ram();
    if let Some(missing) = (address..=u16::MAX).take(bytes.len()).find(|&address| !ram.covers(address)) {
        return Err(format!("there is no RAM at #{missing:04X}"));
    }
    atom.poke(address, bytes);
    Ok(())
}

impl Register {
    fn read(self, atom: &Emulator) -> u16 {
        let registers = &atom.machine().cpu.registers;
        u16::from(match self {
            Self::A => registers.a,
            Self::X => registers.x,
            Self::Y => registers.y,
            Self::S => registers.s,
            Self::P => registers.status(),
            Self::Flag(bit) => registers.status() >> bit & 1,
            Self::Pc => return registers.pc,
        })
    }

    fn write(self, atom: &mut Emulator, value: &Value) -> Result<(), String> {
        if self != Self::Pc && !is_between_instructions(atom) {
            return Err("the CPU is in the middle of an instruction; `step instruction` finishes it".into());
        }
        let registers = &mut atom.machine_mut().cpu.registers;
        match self {
            Self::A => registers.a = value.byte()?,
            Self::X => registers.x = value.byte()?,
            Self::Y => registers.y = value.byte()?,
            Self::S => registers.s = value.byte()?,
            Self::P => registers.set_status(value.byte()?),
            Self::Flag(bit) => {
                registers.set_status(registers.status() & !(1 << bit) | u8::from(value.integer()? != 0) << bit);
            }
            Self::Pc => atom.parts_mut().jump_to(value.address()?),
        }
        Ok(())
    }
}

impl Figure {
    fn read(self, Scope { atom, tracker, data }: Scope<'_>) -> u64 {
        match self {
            Self::Cycle => atom.cycles(),
            Self::Frame => clock::frame_at(atom.cycles()),
            Self::Scanline => clock::beam_at(atom.cycles()).0,
            Self::Line => tracker.statement.and_then(|at| Place::at(atom, at).number).unwrap_or(0).into(),
            Self::Data => data.into(),
            Self::Top => atom.machine().board.peek_word(TOP).into(),
        }
    }
}

impl Shape {
    fn of(array: Array) -> Self {
        if array.is_real { Self::Real } else { Self::Word }
    }

    pub fn read(self, atom: &Emulator, address: u16) -> Value {
        let byte = |offset: usize| atom.peek(address.wrapping_add(offset as u16));
        match self {
            Self::Byte => Value::Integer(byte(0).into()),
            Self::Word => Value::Integer(i32::from_le_bytes(std::array::from_fn(byte)).into()),
            Self::Real => Value::Real(variables::decode_real(std::array::from_fn(byte))),
            Self::Text => Value::Text(text_at(atom, address)),
        }
    }

    fn encode(self, value: &Value) -> Result<Vec<u8>, String> {
        let too_large = || format!("{value} is too large");
        Ok(match (self, value) {
            (Self::Byte, _) => vec![value.byte()?],
            (Self::Word, _) => {
                let number = Some(value.integer()?).filter(|number| (-(1 << 31)..1 << 32).contains(number));
                (number.ok_or_else(too_large)? as u32).to_le_bytes().into()
            }
            (Self::Real, _) => variables::encode_real(value.real()?).ok_or_else(too_large)?.into(),
            (Self::Text, Value::Text(text)) => [&text[..], &[CR]].concat(),
            (Self::Text, _) => return Err(format!("{value} is not a string")),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::debug::symbols::Symbols;

    fn value_of(text: &str) -> Result<String, String> {
        let mut atom = Emulator::default();
        atom.poke(0x3000, b"\x01\x02\x03\x80HI\r");
        let mut symbols = Symbols::default();
        symbols.extend([("table".to_owned(), 0x3000)]);
        Ok(parse(text, &symbols)?.evaluate(Scope::new(&atom, &Tracker::default()))?.to_string())
    }

    #[test]
    fn operators_bind_as_they_do_on_the_atom() {
        for (text, value) in [
            ("1+2*3", "7"),
            ("-7/2", "-3"),
            ("7 % 4 + #10", "19"),
            ("#F0|#0F&3", "243"),
            ("5:1", "4"),
            ("1<2 AND 2<>2 or 3>=3", "1"),
            ("table?1+1", "3"),
            ("?table+1", "2"),
            ("!table", "-2147286527"),
            ("!table=#80030201", "1"),
            ("$(table+4)", "\"HI\""),
            ("$(table+4)=\"HI\"", "1"),
            ("1/4.0", "0.25"),
        ] {
            assert_eq!(value_of(text).as_deref(), Ok(value), "{text}");
        }
    }

    #[test]
    fn a_mistake_is_named() {
        for (text, cause) in [
            ("1/0", "division by zero"),
            ("(1", "a ) is missing"),
            ("1+", "a value is missing"),
            ("tabel", "did you mean table?"),
            ("$2800", "#2800"),
            ("28FF", "#28FF"),
            ("\"A\"+1", "not a number"),
            ("99999999999999999999", "too large"),
            ("£", "not understood"),
        ] {
            let error = value_of(text).unwrap_err();
            assert!(error.contains(cause), "{text}: {error}");
        }
    }
}
