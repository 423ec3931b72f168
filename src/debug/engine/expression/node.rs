//! The tree of a parsed expression: evaluating it, and assigning to what it names.

use super::value::{Value, apply};
use crate::basic::addresses::TOP;
use crate::basic::variables::{self, Array};
use crate::basic::{CR, Memory, Place, text_at};
use crate::debug::engine::error::{Error, Result};
use crate::debug::engine::registers::{REGISTERS, Register};
use crate::debug::engine::tracker::Tracker;
use crate::emulator::Emulator;
use crate::machine::clock;

#[derive(Clone, Debug, PartialEq)]
pub enum Node {
    Constant(Value),
    Register(Register),
    /// One of [`READ_ONLY`].
    BuiltIn(&'static str),
    Variable(u8),
    Array(Array),
    Element(Array, Box<Self>),
    /// The contents of an address.
    Memory(DataType, Box<Self>),
    Binary(&'static str, Box<Self>, Box<Self>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DataType {
    Byte,
    Word,
    Real,
    Text,
}

/// The debugger's own words, other than the registers. A label of the same name hides one.
pub const READ_ONLY: [&str; 6] = ["cycle", "frame", "scanline", "line", "data", "TOP"];

pub fn built_in_names<'a>() -> impl Iterator<Item = &'a str> {
    REGISTERS.into_iter().chain(READ_ONLY)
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
            Self::Register(register) => Value::Integer(register.read(atom.registers()).into()),
            Self::BuiltIn(name) => Value::Integer(read_built_in(name, scope) as i64),
            Self::Variable(name) => Value::Integer(variables::integer(atom, *name).into()),
            Self::Array(array) => read_array(atom, *array)?,
            Self::Element(array, index) => {
                DataType::of(*array).read(atom, array.element_address(atom, index.low_word(scope)?))
            }
            Self::Memory(data_type, address) => data_type.read(atom, address.low_word(scope)?),
            Self::Binary(operator, left, right) => apply(operator, &left.evaluate(scope)?, &right.evaluate(scope)?)?,
        })
    }

    /// Sets the register, variable or memory that it names.
    pub fn assign(&self, atom: &mut Emulator, tracker: &Tracker, value: &Value) -> Result<()> {
        let scope = Scope::new(atom, tracker);
        let (data_type, address) = match self {
            Self::Register(register) => return write_register(atom, *register, value),
            Self::Variable(name) => {
                let bytes = DataType::Word.encode(value)?;
                for (address, byte) in variables::integer_addresses(*name).into_iter().zip(bytes) {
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
    let board = &atom.machine().board;
    if let Some(missing) = (address..=u16::MAX).take(bytes.len()).find(|&address| !board.is_ram(address)) {
        return Err(Error::NoRam(missing));
    }
    atom.poke(address, bytes);
    Ok(())
}

fn read_built_in(name: &str, Scope { atom, tracker, data }: Scope) -> u64 {
    match name {
        "cycle" => atom.cycles(),
        "frame" => clock::frame_at(atom.cycles()),
        "scanline" => clock::beam_at(atom.cycles()).0,
        "line" => tracker.statement.and_then(|at| Place::at(atom, at).number).unwrap_or(0).into(),
        "data" => data.into(),
        "TOP" => atom.peek_word(TOP).into(),
        _ => unreachable!("the parser takes the name from READ_ONLY"),
    }
}

fn write_register(atom: &mut Emulator, register: Register, value: &Value) -> Result<()> {
    let number = match register.name() {
        "pc" => value.address()?,
        _ if !atom.is_between_instructions() => return Err(Error::MidInstruction),
        _ if register.is_flag() => value.is_true()?.into(),
        _ => value.byte()?.into(),
    };
    let mut registers = atom.registers();
    register.write(&mut registers, number);
    atom.set_registers(registers);
    Ok(())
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
