//! The requests that show and change [`Item`]s, which the protocol knows by numbers.

use anyhow::{Context, Result};
use atom::chips::mos6502::Access;
use atom::debug::engine::{Debugger, Inspector, Level};
use atom::emulator::Emulator;
use emmy_dap_types::requests::DataBreakpointInfoArguments;
use emmy_dap_types::responses::{EvaluateResponse, ScopesResponse, SetVariableResponse, VariablesResponse};
use emmy_dap_types::types::{Scope, Variable};
use serde_json::{Value, json};

use super::item::{Group, Item};
use super::memory;

/// The items with parts that the editor has been told of. An item's reference is its index plus 1.
#[derive(Default)]
pub struct Variables(Vec<Item>);

impl Variables {
    /// Nothing on the Atom is local, so every frame has the same scopes. An editor opens the first.
    pub fn scopes(&mut self, level: Level, now: Inspector) -> ScopesResponse {
        let groups = match level {
            Level::Basic => [Group::Variables, Group::Loops, Group::Labels, Group::Registers, Group::Screen],
            Level::Machine => [Group::Registers, Group::Labels, Group::Variables, Group::Loops, Group::Screen],
        };
        let scopes = groups.into_iter().map(|group| Scope {
            name: format!("{group:?}"),
            variables_reference: self.reference_to(&Item::Group(group), now),
            ..Scope::default()
        });
        ScopesResponse { scopes: scopes.filter(|scope| scope.variables_reference > 0).collect() }
    }

    pub fn parts(&mut self, reference: i64, now: Inspector) -> Result<VariablesResponse> {
        let parts = self.item(reference)?.parts(now).into_iter();
        Ok(VariablesResponse { variables: parts.map(|(name, it)| self.show(name, &it, now)).collect::<Result<_>>()? })
    }

    pub fn evaluate(&mut self, expression: &str, now: Inspector) -> Result<EvaluateResponse> {
        let Variable { value, variables_reference, memory_reference, .. } =
            self.show(String::new(), &Item::of_expression(expression, now), now)?;
        Ok(EvaluateResponse { result: value, variables_reference, memory_reference, ..EvaluateResponse::default() })
    }

    /// A part of the item that has this reference or, with none, an expression.
    pub fn find(&self, reference: Option<i64>, name: &str, now: Inspector) -> Result<Item> {
        let Some(reference) = reference.filter(|&it| it > 0) else { return Ok(Item::of_expression(name, now)) };
        let part = self.item(reference)?.parts(now).into_iter().find(|part| part.0 == name);
        Ok(part.with_context(|| format!("there is no {name}"))?.1)
    }

    /// The item itself serves as the id of its data.
    pub fn data_breakpoint_info(&self, arguments: &DataBreakpointInfoArguments, now: Inspector) -> Result<Value> {
        let item = self.find(arguments.variables_reference, &arguments.name, now)?;
        if let Err(cause) = item.trigger(Some(Access::Write), now) {
            return Ok(json!({"dataId": null, "description": cause.to_string()}));
        }
        let types = if item.trigger(None, now).is_ok() { &["write", "read", "readWrite"][..] } else { &["write"] };
        Ok(json!({"dataId": serde_json::to_string(&item)?, "description": arguments.name, "accessTypes": types}))
    }

    fn show(&mut self, name: String, item: &Item, now: Inspector) -> Result<Variable> {
        Ok(Variable {
            name,
            value: item.describe(now)?,
            evaluate_name: item.expression(),
            memory_reference: item.address(now).map(memory::reference),
            variables_reference: self.reference_to(item, now),
            ..Variable::default()
        })
    }

    fn item(&self, reference: i64) -> Result<&Item> {
        self.0.get((reference as usize).wrapping_sub(1)).with_context(|| format!("{reference} refers to nothing"))
    }

    /// It is 0 if the item has no parts.
    fn reference_to(&mut self, item: &Item, now: Inspector) -> i64 {
        if item.parts(now).is_empty() {
            return 0;
        }
        let index = self.0.iter().position(|known| known == item).unwrap_or_else(|| {
            self.0.push(item.clone());
            self.0.len() - 1
        });
        index as i64 + 1
    }
}

pub fn set(item: &Item, value: &str, debugger: &mut Debugger, atom: &mut Emulator) -> Result<SetVariableResponse> {
    item.assign(value, debugger, atom)?;
    Ok(SetVariableResponse { value: item.describe(debugger.inspect(atom))?, ..SetVariableResponse::default() })
}
