//! A thing that an editor can show as a variable: its value, its parts, and how to change it or stop on it.

use anyhow::{Result, bail, ensure};
use atom::basic::Place;
use atom::basic::stacks::Frame;
use atom::basic::variables::{integer, letter};
use atom::chips::mos6502::Access;
use atom::debug::console::view;
use atom::debug::engine::{Data, Debugger, Expression, Inspector, OWN_SCOPE, REGISTERS, Trigger, Value};
use atom::emulator::Emulator;
use serde::{Deserialize, Serialize};

const TIMES: [&str; 3] = ["cycle", "frame", "scanline"];

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum Item {
    Group(Group),
    Expression(String),
    /// Or a flag, or the time.
    Register(String),
    /// One or two bytes are shown as a number, and more as a table.
    Bytes {
        address: u16,
        size: u16,
    },
    Text(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Group {
    Variables,
    Loops,
    Registers,
    Labels,
    Screen,
}

impl Item {
    /// A label of data stands for what is there, which is more use than its address.
    pub fn of_expression(text: &str, now: Inspector) -> Self {
        let name = text.trim();
        let address = now.symbols.address_of(name).filter(|_| !REGISTERS.contains(&name));
        // A constant may happen to equal the address.
        let data = now.symbols.data().find(|data| Some(data.address) == address && data.name.ends_with(name));
        data.map_or_else(|| Self::Expression(text.to_owned()), Self::of_data)
    }

    fn of_data(&Data { address, size, .. }: &Data) -> Self {
        Self::Bytes { address, size }
    }

    /// The expression that gives its value.
    pub fn expression(&self) -> Option<String> {
        match self {
            Self::Expression(text) => Some(text.clone()),
            Self::Register(name) => Some(format!("{OWN_SCOPE}{name}")),
            Self::Bytes { address, size: 1 } => Some(format!("?#{address:04X}")),
            Self::Bytes { address, size: 2 } => Some(format!("!#{address:04X}&#FFFF")),
            _ => None,
        }
    }

    pub fn value(&self, now: Inspector) -> Result<Option<Value>> {
        Ok(self.expression().map(|text| now.evaluate_text(&text)).transpose()?)
    }

    pub fn describe(&self, now: Inspector) -> Result<String> {
        Ok(match (self, self.value(now)?) {
            (Self::Register(name), Some(Value::Integer(pc))) if name == "pc" => format!("#{pc:04X}"),
            (_, Some(value)) => view::value_with_hex(&value),
            (Self::Bytes { address, size }, _) => format!("{size} bytes at #{address:04X}"),
            (Self::Text(text), _) => text.clone(),
            _ => String::new(),
        })
    }

    /// Where to open a view of memory: at its bytes, or at the address that it holds.
    pub fn address(&self, now: Inspector) -> Option<u16> {
        match (self, self.value(now).ok()?) {
            (Self::Bytes { address, .. }, _) => Some(*address),
            (_, Some(Value::Integer(number))) => number.try_into().ok(),
            _ => None,
        }
    }

    /// Its parts, each with its name.
    pub fn parts(&self, now: Inspector) -> Vec<(String, Self)> {
        match (self, self.value(now)) {
            (Self::Group(group), _) => group.items(now),
            (&Self::Bytes { address, size: size @ 3.. }, _) => {
                let addresses = (address..=u16::MAX).take(size.into()).enumerate();
                addresses.map(|(index, address)| (index.to_string(), Self::Bytes { address, size: 1 })).collect()
            }
            (Self::Expression(array), Ok(Some(Value::List(elements)))) => {
                let names = (0..elements.len()).map(|index| format!("{}({index})", array.trim()));
                names.map(|name| (name.clone(), Self::Expression(name))).collect()
            }
            _ => Vec::new(),
        }
    }

    pub fn assign(&self, text: &str, debugger: &mut Debugger, atom: &mut Emulator) -> Result<()> {
        let value = debugger.inspect(atom).evaluate_text(text)?;
        match (self, self.expression()) {
            (&Self::Bytes { address, size: 2 }, _) => {
                debugger.write_memory(atom, address, &value.address()?.to_le_bytes())?;
            }
            (_, Some(target)) => debugger.assign(atom, &Expression::parse(&target, debugger.symbols())?, &value)?,
            _ => bail!("this cannot be set"),
        }
        Ok(())
    }

    /// What stops at an access to it. BASIC's values are only watched for changes, so that a stop has its statement.
    pub fn trigger(&self, access: Option<Access>, now: Inspector) -> Result<Trigger> {
        match self {
            &Self::Bytes { address, size } => {
                Ok(Trigger::Access(access, address..=address.saturating_add(size.saturating_sub(1))))
            }
            Self::Expression(text) => {
                ensure!(access == Some(Access::Write), "only a change of this can be watched");
                Ok(Trigger::Watch(Expression::parse(text, now.symbols)?, self.value(now)?))
            }
            _ => bail!("only a variable or memory can be watched"),
        }
    }
}

impl Group {
    fn items(self, now: Inspector) -> Vec<(String, Item)> {
        match self {
            Self::Variables => {
                let names = now.variables_with_zeros().into_iter().flat_map(|variable| {
                    let string = variable.string.map(|_| format!("${}", variable.name));
                    [variable.name].into_iter().chain(string)
                });
                names.map(|name| (name.clone(), Item::Expression(name))).collect()
            }
            Self::Loops => now.basic_stacks().into_iter().flatten().filter_map(|it| open_loop(it, now)).collect(),
            Self::Registers => {
                REGISTERS.into_iter().chain(TIMES).map(|name| (name.into(), Item::Register(name.into()))).collect()
            }
            Self::Labels => {
                let in_ram = now.symbols.data().filter(|data| now.atom.machine().board.is_ram(data.address));
                in_ram.map(|data| (data.name.clone(), Item::of_data(data))).collect()
            }
            Self::Screen => {
                let row = |(row, text): (usize, &str)| (format!("{row:02}"), Item::Text(text.into()));
                now.atom.screen_text().lines().enumerate().map(row).collect()
            }
        }
    }
}

fn open_loop(frame: Frame, now: Inspector) -> Option<(String, Item)> {
    let (name, text) = match frame {
        Frame::For { variable, limit, step, .. } => {
            (format!("FOR {}", letter(variable)), format!("{} TO {limit} STEP {step}", integer(now.atom, variable)))
        }
        Frame::Do { resume } => ("DO".into(), view::statement(&Place::at(now.atom, resume))),
        Frame::Gosub { .. } => return None,
    };
    Some((name, Item::Text(text)))
}
