//! The tree of a parsed expression: evaluating it, and assigning to what it names.

use super::value::{Operator, Value};
use crate::basic::addresses::TOP;
use crate::basic::variables::{self, Array};
use crate::basic::{CR, Memory, Place, text_at};
use crate::debug::engine::error::{Error, Result};
use crate::debug::engine::tracker::{Tracker, is_between_instructions};
use crate::emulator::Emulator;
use crate::emulator::internal::Internals;
use crate::machine::clock;

#[derive(Clone, Debug, PartialEq)]
pub enum Node {
    Constant(Value),
    Register(Register),
    ReadOnly(ReadOnly),
    Variable(u8),
    Array(Array),
    Element(Array, Box<Self>),
    /// The contents of an address.
    Memory(DataType, Box<Self>),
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

/// The names that can be read, but not set.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ReadOnly {
    Cycle,
    Frame,
    Scanline,
    Line,
    Data,
    Top,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DataType {
    Byte,
    Word,
    Real,
    Text,
}

pub const NAMES: [(&str, Node); 18] = {
    use Node::{ReadOnly as F, Register as R};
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
        ("cycle", F(ReadOnly::Cycle)),
        ("frame", F(ReadOnly::Frame)),
        ("scanline", F(ReadOnly::Scanline)),
        ("line", F(ReadOnly::Line)),
        ("data", F(ReadOnly::Data)),
        ("TOP", F(ReadOnly::Top)),
    ]
};

pub fn built_in_names<'a>() -> impl Iterator<Item = &'a str> {
    NAMES.into_iter().map(|(name, _)| name)
}

/// The state that an expression can read.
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

impl Node {
    pub fn evaluate(&self, scope: Scope) -> Result<Value> {
        let atom = scope.atom;
        Ok(match self {
            Self::Constant(value) => value.clone(),
            Self::Register(register) => Value::Integer(register.read(atom).into()),
            Self::ReadOnly(name) => Value::Integer(name.read(scope) as i64),
            Self::Variable(name) => Value::Integer(variables::integer(atom, *name).into()),
            Self::Array(array) => read_array(atom, *array)?,
            Self::Element(array, index) => {
                DataType::of(*array).read(atom, array.element_address(atom, index.low_word(scope)?))
            }
            Self::Memory(data_type, address) => data_type.read(atom, address.low_word(scope)?),
            Self::Binary(operator, left, right) => operator.apply(&left.evaluate(scope)?, &right.evaluate(scope)?)?,
        })
    }

    /// Sets the register, variable or memory that it names.
    pub fn assign(&self, atom: &mut Emulator, tracker: &Tracker, value: &Value) -> Result<()> {
        let scope = Scope::new(atom, tracker);
        let (data_type, address) = match self {
            Self::Register(register) => return register.write(atom, value),
            Self::Variable(name) => {
                for (address, byte) in
                    variables::integer_addresses(*name).into_iter().zip(DataType::Word.encode(value)?)
                {
                    atom.poke(address, &[byte]);
                }
                return Ok(());
            }
            Self::Element(array, index) => (DataType::of(*array), array.element_address(atom, index.low_word(scope)?)),
            Self::Memory(data_type, address) => (*data_type, address.low_word(scope)?),
            _ => return Err(Error::NotAssignable),
        };
        write_ram(atom, address, &data_type.encode(value)?)
    }

    /// BASIC uses only the low 16 bits of an address or a subscript.
    fn low_word(&self, scope: Scope) -> Result<u16> {
        Ok(self.evaluate(scope)?.integer()? as u16)
    }
}

pub fn read_array(atom: &Emulator, array: Array) -> Result<Value> {
    let indices = 0..array.length(atom).ok_or(Error::NoDim(array))?;
    Ok(Value::List(indices.map(|at| DataType::of(array).read(atom, array.element_address(atom, at))).collect()))
}

/// Writes all of the bytes to RAM, or none.
pub fn write_ram(atom: &mut Emulator, address: u16, bytes: &[u8]) -> Result<()> {
    let ram = atom.machine().board.ram();
    if let Some(missing) = (address..=u16::MAX).take(bytes.len()).find(|&address| !ram.covers(address)) {
        return Err(Error::NoRam(missing));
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

    fn write(self, atom: &mut Emulator, value: &Value) -> Result<()> {
        if self != Self::Pc && !is_between_instructions(atom) {
            return Err(Error::MidInstruction);
        }
        let registers = &mut atom.machine_mut().cpu.registers;
        match self {
            Self::A => registers.a = value.byte()?,
            Self::X => registers.x = value.byte()?,
            Self::Y => registers.y = value.byte()?,
            Self::S => registers.s = value.byte()?,
            Self::P => registers.set_status(value.byte()?),
            Self::Flag(bit) => {
                registers.set_status(registers.status() & !(1 << bit) | u8::from(value.is_true()?) << bit);
            }
            Self::Pc => atom.parts_mut().jump_to(value.address()?),
        }
        Ok(())
    }
}

impl ReadOnly {
    fn read(self, Scope { atom, tracker, data }: Scope) -> u64 {
        match self {
            Self::Cycle => atom.cycles(),
            Self::Frame => clock::frame_at(atom.cycles()),
            Self::Scanline => clock::beam_at(atom.cycles()).0,
            Self::Line => tracker.statement.and_then(|at| Place::at(atom, at).number).unwrap_or(0).into(),
            Self::Data => data.into(),
            Self::Top => atom.peek_word(TOP).into(),
        }
    }
}

impl DataType {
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

    fn encode(self, value: &Value) -> Result<Vec<u8>> {
        let too_large = || value.error("is too large");
        Ok(match (self, value) {
            (Self::Byte, _) => vec![value.byte()?],
            (Self::Word, _) => {
                let number = Some(value.integer()?).filter(|number| (-(1 << 31)..1 << 32).contains(number));
                (number.ok_or_else(too_large)? as u32).to_le_bytes().into()
            }
            (Self::Real, _) => variables::encode_real(value.real()?).ok_or_else(too_large)?.into(),
            (Self::Text, Value::Text(text)) => [&text[..], &[CR]].concat(),
            (Self::Text, _) => return Err(value.error("is not a string")),
        })
    }
}
